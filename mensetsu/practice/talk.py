"""The whole state of a conversation, which its client keeps, and what a turn gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple
from zlib import crc32

from pydantic import Field

from mensetsu.data.errors import InputError
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.language.language import Language
from mensetsu.practice.pack import Mood
from mensetsu.speech.tts.synthesis import sentences

if TYPE_CHECKING:
    from mensetsu.language.dictionary import Entry
    from mensetsu.practice.corrections import Correction

MAX_LINE_CHARS = 1_000
REMEMBERED = 800
"""Sentences and wordings that are not used again: those of well over a hundred turns."""
HISTORY_LINES = 5
STOCK_BYTES = 21
"""A sentence no longer than this, such as "Of course.", may come again. Bytes even out the scripts."""

Name = Annotated[str, Field(max_length=60)]
Text = Annotated[str, Field(max_length=2 * MAX_LINE_CHARS)]
Count = Annotated[int, Field(ge=0, lt=2**32)]

Move = Literal[
    "opening",
    "talk",
    "empty",
    "unheard",
    "too_long",
    "other_language",
    "unsuitable",
    "distress",
    "repeat",
    "slower",
    "easier",
    "harder",
    "dont_know",
    "decline",
    "goodbye",
    "meaning",
    "exercise",
    "rewording",
]


def mark(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def band_named(name: str, language: Language) -> int:
    """A band, or the one that suits a tested level, counted from 1."""
    wanted = name.strip().upper()
    if wanted in language.bands:
        return language.bands.index(wanted) + 1
    if wanted not in list(Level):
        choices = f"use one of {' '.join(language.bands)}, or a tested level such as IM"
        raise InputError(f"level: {name[:20]!r} is not a level of {language.name}: {choices}")
    steps = list(dict.fromkeys(level.cefr for level in Level))
    return min(max(steps.index(Level(wanted).cefr), 1), len(language.bands))


def _telling(text: str) -> list[str]:
    return [each for each in sentences(text) if len(each.encode(errors="replace")) > STOCK_BYTES]


class Talk(Record):
    language: Name
    band: Count
    chosen_band: Count
    """The one that the learner started from or last asked for."""
    grammar: Name | None = None
    seed: Count
    turn: Count = 0
    coping: int = Field(default=0, ge=-100, le=100)
    subjects: tuple[Name, ...] = Field(default=(), max_length=100)
    """Those talked about, with the latest last."""
    stay: Count = 0
    """Turns on the latest subject, or none once it has been left."""
    scene: Mood = "any"
    """The mood of the learner's line that the last question followed up."""
    followed: bool = False
    """The last question followed up the learner's own words."""
    said: tuple[Count, ...] = Field(default=(), max_length=REMEMBERED)
    history: tuple[Text, ...] = Field(default=(), max_length=HISTORY_LINES)
    """The last few lines, ending with the partner's."""
    question: Text = ""
    """The part of the last reply that still waits for an answer."""
    own_answer: Text = ""
    """The partner's, to that question."""
    slow: bool = False
    exercise: Text | None = None
    """A sentence of the pack's rewordings."""
    tries: Count = 0
    """Those left at an exercise that the learner asked for. One that was only offered has none."""

    @property
    def subject(self) -> str | None:
        return self.subjects[-1] if self.subjects and self.stay else None

    def repeats(self, text: str) -> bool:
        return any(map(self.has_said, _telling(text)))

    def has_said(self, text: str) -> bool:
        return mark(text) in self.said

    def but(self, **changes: object) -> Talk:
        return self.model_copy(update=changes)

    def having_said(self, text: str, *rows: str) -> Talk:
        return self.but(said=(*self.said, *map(mark, dict.fromkeys((*_telling(text), *rows))))[-REMEMBERED:])


class Turn(NamedTuple):
    talk: Talk
    reply: str
    move: Move
    corrections: Sequence[Correction] = ()
    entry: Entry | None = None
    offer: str | None = None
    """An invitation to say a sentence another way, which the learner may ignore."""

    def shown(self, language: Language) -> dict[str, Any]:
        """For a program or a page."""
        return {
            "reply": self.reply,
            "corrections": [each._asdict() for each in self.corrections],
            "move": self.move,
            "band": language.bands[self.talk.band - 1],
            "entry": self.entry._asdict() if self.entry else None,
            "offer": self.offer,
        }
