"""Importing a library without the optional packages that it would load merely because they are installed."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.abc import MetaPathFinder
from typing import Any


class _Hider(MetaPathFinder, threading.local):
    """A finder that reports a package as missing, to one thread alone."""

    hidden = ""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        if name == self.hidden:
            raise ModuleNotFoundError(f"{name} is not wanted here", name=name)


_HIDER = _Hider()
sys.meta_path.insert(0, _HIDER)


@contextmanager
def without(package: str) -> Iterator[None]:
    """Make this thread's imports of a package fail, unless it is already loaded."""
    before, _HIDER.hidden = _HIDER.hidden, package
    try:
        yield
    finally:
        _HIDER.hidden = before
