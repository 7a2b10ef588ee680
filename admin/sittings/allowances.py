"""Applying a change of a candidate's accommodations to the interview that they are in the middle of."""

from __future__ import annotations

from sqlalchemy import Connection, select

from mensetsu.admin.placement.typed_answers import is_typed
from mensetsu.data.records import Accommodation, State, Turn
from mensetsu.data.store.candidates import current_attempt
from mensetsu.data.store.schema import sessions, turns
from mensetsu.data.terms import Candidate, Sitting, conditions_of
from mensetsu.interview.planning.progress import elapsed_s

SWITCHES = ("typed_answers", "questions_as_text")


def apply_to_interview(connection: Connection, sitting: Sitting, before: Candidate, after: Candidate) -> None:
    """Change the conditions of a candidate's interview in progress, if any, as their accommodations have changed.

    The rest stay as they were when it began. An accommodation that is taken away stays on record if it has been used.
    """
    going_on = current_attempt(after) & (sessions.c.state != State.FINISHED)
    if not (session := connection.execute(select(sessions).where(going_on)).first()):
        return
    stored = connection.execute(select(turns).where(turns.c.session_id == session.id)).mappings()
    asked, new = list(map(Turn.model_validate, stored)), conditions_of(sitting, after)
    limit_s = session.time_limit_s - before.extra_time_s + after.extra_time_s
    used = {
        Accommodation.EXTRA_TIME: elapsed_s(asked) > limit_s,
        Accommodation.QUESTIONS_AS_TEXT: bool(asked),
        Accommodation.TYPED_ANSWERS: any(map(is_typed, asked)),
    }
    on_record = {*new.accommodations, *filter(used.get, session.accommodations)}
    values = {name: getattr(new, name) for name in SWITCHES if getattr(before, name) != getattr(after, name)}
    values |= {"time_limit_s": limit_s, "accommodations": [each for each in Accommodation if each in on_record]}
    connection.execute(sessions.update().where(going_on), values)
