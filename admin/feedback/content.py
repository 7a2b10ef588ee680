"""A language pack's `feedback.yaml`: what a report may quote, and what it suggests practising."""

from __future__ import annotations

import re
from functools import cache

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.data.levels import Function, Major
from mensetsu.language.language import PackModel


class Content(PackModel):
    """One language's content for feedback. Grammar items are given by id, and must be ones that can be practised."""

    private: re.Pattern[str]
    """A pattern for normalised speech about something sad or private."""
    others: re.Pattern[str]
    """A pattern for a normalised sentence that tells of another person."""
    tasks: dict[Function, str]
    next: dict[Major, tuple[str, ...]]


@cache
def content_of(code: str) -> Content:
    return Content.model_validate(read_yaml(PACKS / code / "feedback.yaml"))
