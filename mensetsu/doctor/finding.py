"""The result type of the installation checks."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    """One line of the report of `mensetsu doctor`."""

    check: str
    state: Literal["ok", "note", "problem"]
    """The severity. A "note" is for something optional, such as a GPU, or something that the first use will fix."""
    detail: str
    mend: str | None = None
    """Advice on how to fix it."""


def first_line(error: BaseException) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
