"""What a check reports."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    check: str
    state: Literal["ok", "note", "problem"]
    """A note is for what interviews can do without, such as a GPU, or what the first use will put right."""
    detail: str
    mend: str | None = None


def first_line(error: BaseException) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__)
