"""Says how much memory is left, and returns what is freed, so that a long-lived process holds only what it uses."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import platform
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

TRIM_INTERVAL_S = 3
CGROUP = Path("/sys/fs/cgroup")


def available_memory() -> int:
    """Return the bytes that can be taken without swapping, and without passing a container's limit."""
    available = psutil.virtual_memory().available
    with contextlib.suppress(OSError, ValueError, KeyError):  # There is no container, or its limit is "max".
        held = dict(line.split() for line in (CGROUP / "memory.stat").read_text().splitlines())
        available = min(available, int((CGROUP / "memory.max").read_text()) - int(held["anon"]))
    return available


@contextlib.contextmanager
def loading() -> Iterator[None]:
    """Keep the garbage collector from what the block imports and loads: a million objects, which stay for good."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def start_memory_trimmer() -> None:
    """Start a thread that calls glibc's `malloc_trim` every few seconds. Do nothing with another C library.

    glibc keeps the memory that each thread frees, so a process would otherwise stay at the sum of its threads' peaks.
    """

    def trim() -> None:
        while True:
            time.sleep(TRIM_INTERVAL_S)
            libc.malloc_trim(0)

    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        threading.Thread(target=trim, name="trim", daemon=True).start()
