"""Progress output on standard error: a live bar in a terminal, and an update about every 30 s in a log."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def track(items: Iterable[T], description: str) -> Iterable[T]:
    """Iterate over `items` while showing a progress bar."""
    return tqdm(items, description, mininterval=0.2 if sys.stderr.isatty() else 30, maxinterval=60, delay=1)


def say(message: str) -> None:
    """Print a message to standard error without breaking a progress bar."""
    tqdm.write(message, file=sys.stderr)
