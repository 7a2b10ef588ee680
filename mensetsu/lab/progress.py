"""Progress on standard error: a bar in a terminal, and a plain line now and then in a log."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def track(items: Iterable[T], description: str) -> Iterable[T]:
    return tqdm(items, description, mininterval=0.2 if sys.stderr.isatty() else 30, maxinterval=60, delay=1)


def say(message: str) -> None:
    tqdm.write(message, file=sys.stderr)
