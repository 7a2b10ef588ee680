"""Keeps a long-lived process's memory to what it uses."""

from __future__ import annotations

import ctypes
import platform
import threading
import time

EVERY_S = 3


def give_back_freed_memory() -> None:
    """glibc keeps what each thread has freed, so a process would stay at the sum of all its threads' peaks."""

    def trim() -> None:
        while True:
            time.sleep(EVERY_S)
            libc.malloc_trim(0)

    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        threading.Thread(target=trim, name="trim", daemon=True).start()
