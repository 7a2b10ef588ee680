"""Returns freed memory to the operating system, so that a long-lived process holds only what it uses."""

from __future__ import annotations

import contextlib
import ctypes
import gc
import platform
import threading
import time
from collections.abc import Iterator

TRIM_INTERVAL_S = 3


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
