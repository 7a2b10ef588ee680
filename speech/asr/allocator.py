"""Sets up the C library's allocator for Whisper on a CPU."""

import ctypes
import platform

M_TRIM_THRESHOLD, M_MMAP_MAX, M_ARENA_MAX = -1, -4, -8
"""The names of the settings of glibc's `mallopt`."""
KEPT_BYTES = 2**29


def reuse_large_blocks() -> None:
    """Make glibc reuse freed blocks of any size, in this whole process. Call it before any thread is started.

    glibc otherwise maps each block over 32 MB afresh. The encoder needs one in every layer, and on a 30 s window the
    page faults take a third of its time.
    """
    if platform.libc_ver()[0] == "glibc":
        for setting, value in ((M_ARENA_MAX, 1), (M_MMAP_MAX, 0), (M_TRIM_THRESHOLD, KEPT_BYTES)):
            ctypes.CDLL(None).mallopt(setting, value)
