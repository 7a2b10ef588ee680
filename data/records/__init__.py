"""The immutable records that the parts of the system exchange and the store saves."""

from mensetsu.data.records.answers import (
    MIN_WORD_CONFIDENCE,
    Delivery,
    Move,
    Outcome,
    Passage,
    Recording,
    TimedWord,
    Transcript,
)
from mensetsu.data.records.base import Record
from mensetsu.data.records.ratings import Accommodation, Aspect, ErrorMark, FormUsed, Rating, Task
from mensetsu.data.records.sessions import Ending, Seating, Session, State
from mensetsu.data.records.turns import (
    Analysis,
    Estimate,
    Likeness,
    Mention,
    MentionKind,
    Override,
    Phase,
    Plan,
    Question,
    TaskKind,
    Turn,
    Verdict,
)

__all__ = [
    "MIN_WORD_CONFIDENCE",
    "Accommodation",
    "Analysis",
    "Aspect",
    "Delivery",
    "Ending",
    "ErrorMark",
    "Estimate",
    "FormUsed",
    "Likeness",
    "Mention",
    "MentionKind",
    "Move",
    "Outcome",
    "Override",
    "Passage",
    "Phase",
    "Plan",
    "Question",
    "Rating",
    "Record",
    "Recording",
    "Seating",
    "Session",
    "State",
    "Task",
    "TaskKind",
    "TimedWord",
    "Transcript",
    "Turn",
    "Verdict",
]
