"""The form of an interview: the topics, role plays and pictures that it may use, and the questions that it must ask."""

from __future__ import annotations

from typing import Literal

from mensetsu.data.levels import Function, Major
from mensetsu.data.records.base import Record

MAX_REQUIRED = 5

Part = Literal["topics", "role_plays", "pictures"]
PARTS: tuple[Part, ...] = ("topics", "role_plays", "pictures")


class RequiredQuestion(Record):
    """A question that every candidate of a sitting is asked, word for word."""

    text: str
    function: Function
    level: Major
    simpler: str | None = None
    """A wording one level down, which is asked after a breakdown."""


class SittingForm(Record):
    """What a sitting's interviews ask. Each of the `PARTS` lists ids from the language pack, or is None for all."""

    topics: tuple[str, ...] | None = None
    role_plays: tuple[str, ...] | None = None
    pictures: tuple[str, ...] | None = None
    required: tuple[RequiredQuestion, ...] = ()

    def offers(self, part: Part, name: str) -> bool:
        """Return whether the topic, role play or picture with this id may be used."""
        chosen: tuple[str, ...] | None = getattr(self, part)
        return chosen is None or name in chosen


class Form(SittingForm):
    """The form of one interview."""

    shows_pictures: bool = False
    """Whether the candidate can be shown a picture. If not, a picture task is asked in its spoken alternative."""
