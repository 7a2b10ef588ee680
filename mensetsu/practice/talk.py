"""The state of a practice conversation, which the client keeps, and the result of one turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple
from zlib import crc32

from pydantic import Field

from mensetsu.data.errors import InputError
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.language.language import Language
from mensetsu.practice.pack import LineKind
from mensetsu.speech.tts.synthesis import sentences

if TYPE_CHECKING:
    from mensetsu.language.dictionary import DictionaryEntry
    from mensetsu.practice.corrections import TextCorrection

MAX_LINE_CHARS = 1_000
MAX_REMEMBERED = 800
"""The number of sentences and templates remembered to avoid repeats: enough for well over a hundred turns."""
HISTORY_LINES = 5
MAX_STOCK_BYTES = 21
"""The maximum length of a stock sentence, such as "Of course.", which the partner may repeat.

It is counted in UTF-8 bytes, so that one limit suits both English and Japanese.
"""

Name = Annotated[str, Field(max_length=60)]
Text = Annotated[str, Field(max_length=2 * MAX_LINE_CHARS)]
Count = Annotated[int, Field(ge=0, lt=2**32)]

PracticeMove = Literal[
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
"""The kind of a practice turn: what the learner's line did or asked for. "talk" is ordinary conversation."""


def checksum(text: str) -> int:
    """Return the number under which `Talk.said` remembers a text."""
    return crc32(text.encode(errors="replace"))


def band_number(name: str, language: Language) -> int:
    """Return the number, counted from 1, of a band such as B1 or of the band that suits a tested level such as IM."""
    wanted = name.strip().upper()
    if wanted in language.bands:
        return language.bands.index(wanted) + 1
    if wanted not in list(Level):
        choices = f"use one of {' '.join(language.bands)}, or a tested level such as IM"
        raise InputError(f"level: {name[:20]!r} is not a level of {language.name}: {choices}")
    steps = list(dict.fromkeys(level.cefr for level in Level))
    return min(max(steps.index(Level(wanted).cefr), 1), len(language.bands))


def _distinctive_sentences(text: str) -> list[str]:
    return [each for each in sentences(text) if len(each.encode(errors="replace")) > MAX_STOCK_BYTES]


class Talk(Record):
    """The whole state of a practice conversation. Send it back unchanged with the next request."""

    language: Name
    band: Count
    """The band at which the partner now speaks, counted from 1."""
    chosen_band: Count
    """The band that the learner started from, or last asked for."""
    grammar: Name | None = None
    """The id of the grammar item that is being practised, if any."""
    seed: Count
    turn: Count = 0
    coping: int = Field(default=0, ge=-100, le=100)
    """The count of signs of ease, minus signs of difficulty. At `tutor.COPING_STEP` either way, the band moves."""
    subjects: tuple[Name, ...] = Field(default=(), max_length=100)
    """The ids of the subjects that have been discussed, with the latest last."""
    stay: Count = 0
    """The number of turns spent on the latest subject, or 0 once it has been left."""
    scene: LineKind = "any"
    """The mood of the learner's line that the last question followed up."""
    followed: bool = False
    """Whether the partner's last question followed up on what the learner had said."""
    said: tuple[Count, ...] = Field(default=(), max_length=MAX_REMEMBERED)
    """Checksums of the sentences and templates that the partner has used."""
    history: tuple[Text, ...] = Field(default=(), max_length=HISTORY_LINES)
    """The last few lines of the conversation, ending with the partner's."""
    question: Text = ""
    """The question in the partner's last reply, which still awaits an answer."""
    own_answer: Text = ""
    """The partner's own answer to `question`."""
    slow: bool = False
    """Whether the learner's last line asked for slower speech."""
    exercise: Text | None = None
    """The sentence that the learner is to reword, if an exercise is open. It is one of the pack's `rewordings`."""
    tries: Count = 0
    """The attempts left at an exercise that the learner asked for. It is 0 for one that was only offered."""

    @property
    def subject(self) -> str | None:
        """The id of the current subject, if there is one."""
        return self.subjects[-1] if self.subjects and self.stay else None

    def repeats(self, text: str) -> bool:
        """Return whether the partner has already said any sentence of a text, apart from short stock ones."""
        return any(map(self.has_said, _distinctive_sentences(text)))

    def has_said(self, text: str) -> bool:
        return checksum(text) in self.said

    def but(self, **changes: object) -> Talk:
        """Return a copy with some fields changed."""
        return self.model_copy(update=changes)

    def having_said(self, text: str, *rows: str) -> Talk:
        """Return a copy that remembers a text's sentences, and the given templates, as used."""
        return self.but(
            said=(*self.said, *map(checksum, dict.fromkeys((*_distinctive_sentences(text), *rows))))[-MAX_REMEMBERED:]
        )


class PracticeTurn(NamedTuple):
    """The result of one practice turn: the partner's reply, any corrections, and the conversation's new state."""

    talk: Talk
    reply: str
    move: PracticeMove
    corrections: Sequence[TextCorrection] = ()
    entry: DictionaryEntry | None = None
    """The dictionary entry, if the learner asked what a word means."""
    offer: str | None = None
    """An invitation to say a sentence another way, which the learner may ignore."""

    def shown(self, language: Language) -> dict[str, Any]:
        """Return the turn as a dict to send as JSON, without the conversation's state."""
        return {
            "reply": self.reply,
            "corrections": [each._asdict() for each in self.corrections],
            "move": self.move,
            "band": language.bands[self.talk.band - 1],
            "entry": self.entry._asdict() if self.entry else None,
            "offer": self.offer,
        }
