"""Whether an interview's answers were spoken or typed. A level that rests on typing must not read as one of speech."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from sqlalchemy import Connection, select

from mensetsu.data.records import Outcome, Turn
from mensetsu.data.store.schema import turns

Answers = Literal["spoken", "typed", "mixed"]
"""How an interview's answers were given. Silences, faults and buttons are no answers."""
TYPED = "typed"
"""The producer of a typed answer's transcript."""
WITH_WORDS = (Outcome.ANSWERED, Outcome.OTHER_LANGUAGE)


def is_typed(turn: Turn) -> bool:
    return bool(turn.transcript and turn.transcript.producer == TYPED and turn.transcript.outcome in WITH_WORDS)


def answers_of(connection: Connection, session_ids: Sequence[str | None]) -> dict[str, Answers]:
    """Return how each of these sessions was answered, leaving out those with no answer."""
    producer, outcome = (turns.c.transcript[name].as_string() for name in ("producer", "outcome"))
    query = select(turns.c.session_id, producer).where(turns.c.session_id.in_(session_ids), outcome.in_(WITH_WORDS))
    found: dict[str, Answers] = {}
    for session_id, given_by in connection.execute(query):
        kind: Answers = "typed" if given_by == TYPED else "spoken"
        found[session_id] = kind if found.get(session_id, kind) == kind else "mixed"
    return found
