"""The records of an import: its steps and problems, and the segments of speech in a recording."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import ConfigDict, Field, computed_field, model_validator

from mensetsu.admin.review.reviews import Labels
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.data.levels import Level
from mensetsu.data.records import Record, Turn
from mensetsu.data.store.database import hashed
from mensetsu.data.terms import NO_NUL

MAX_SEGMENTS = 5_000
MAX_SEGMENT_S = 280
"""The max length of a segment, in seconds. It stays under the five minutes that an answer may last."""
END_TOLERANCE_S = 3
"""How many seconds a segment may run past the end of the recording, as a last subtitle that stays on screen does."""

Step = Literal["splitting", "marking", "hearing", "done", "failed"]
"""The steps of a recording's import: finding the speech, waiting for a person to mark speakers, and transcribing.

Transcription is stored and sent as "hearing".
"""
Channel = Literal["left", "right"]
Speaker = Literal["interviewer", "candidate", "neither"]
Problem = Literal[
    "unreadable", "too_long", "no_speech", "one_channel", "channels_alike", "candidate_speaks_first", "times_outside"
]
"""The reason that a recording's import failed (the first three), or that a person must mark its speakers."""


class Segment(Record):
    """A stretch of speech in the recording of a whole interview."""

    model_config = ConfigDict(allow_inf_nan=False, extra="forbid")

    start_s: float = Field(ge=0)
    end_s: float
    speaker: Speaker | None = None
    """Who is speaking, or null if that has not been marked yet. Segments marked `neither` are left out."""
    text: Annotated[str, Field(max_length=MAX_TEXT_CHARS, pattern=NO_NUL)] | None = None
    """The words spoken, if they are known. Otherwise the recogniser transcribes the segment."""
    proposed: Literal["interviewer", "candidate"] | None = None
    """Whose voice it seems to be, until a person marks it. `speaker` has the same only if that is nearly certain."""
    confidence: float | None = Field(default=None, ge=0, le=1)
    """The estimated probability that the voice is the `proposed` one's."""

    @model_validator(mode="after")
    def _has_length(self) -> Segment:
        if not 0 < self.end_s - self.start_s <= MAX_SEGMENT_S:
            raise ValueError(f"a segment must end after it starts, and within {MAX_SEGMENT_S} s")
        return self

    def is_outside(self, duration_s: float) -> bool:
        """Return whether the segment runs past the end of a recording of this length."""
        return self.end_s > duration_s + END_TOLERANCE_S


class Proposal(Record):
    """How the speakers of a recording from one microphone were proposed."""

    separation: float
    """How many standard deviations lie between the two voices."""
    basis: Literal["voices", "guess", "marks"]
    """Whether the voices differ clearly, are too alike to be trusted, or were learned from a person's marks."""


class Intake(Record):
    """The status of one recording's import."""

    session_id: str
    step: Step
    candidate_channel: Channel | None = None
    """The stereo channel that holds the candidate, or null if the channels are not used to tell speakers apart."""
    problem: Problem | None = None
    cause: str | None = None
    """The decoder's code for why a recording is `unreadable`, such as `audio_cut_off`."""
    duration_s: float | None = None
    segments: list[Segment] = []
    proposal: Proposal | None = None
    heard: dict[int, str] = Field(default={}, exclude=True)
    """The words of short segments that were transcribed to see whether they are backchannels, by index."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def revision(self) -> str:
        """A digest of the segments, which changes whenever someone marks one."""
        return hashed(" ".join(each.model_dump_json() for each in self.segments))[:16]


class ImportedInterview(NamedTuple):
    """One validated interview, ready to be stored. An interview that came as a recording has no turns yet."""

    session_id: str
    candidate_id: str
    name: str
    turns: Sequence[Turn] = ()
    labels: Sequence[Labels] = ()
    level: Level | None = None
    channel: Channel | None = None
    segments: Sequence[Segment] = ()
