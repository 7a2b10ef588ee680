"""Decides which events call for a person. They flag a result, and never touch its rating."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from mensetsu.data.records import Move
from mensetsu.data.store.proctoring import Event, events_in
from mensetsu.data.store.schema import turns

AWAY_S = 10
"""How long the page must be left during one question for that to be more than a glance at another window."""
HABIT_QUESTIONS = 3
"""At how many answered questions leaving the page, or reading the question, is a habit and not a mishap."""
PASTED_CHARS = 30
"""How much pasted text, in all, is more than a name."""
FAR_FLAG = "far_from_scores"


def flags_of(events: Sequence[Event], answered: Collection[int]) -> list[str]:
    """Return the flags that events raise. `answered` are the turns that the candidate answered in words.

    A screen lock stops the microphone, so its turn has no answer. A change of device before any answer changes nothing.
    """
    away_s = defaultdict[int, float](float)
    for event in events:
        away_s[event.turn] += (event.seconds or 0) if event.kind == "left_page" else 0
    read = {each.turn for each in events if each.kind == "text_shown"}
    conditions = {
        "device_changed": any(each.kind == "device_changed" and each.turn > 1 for each in events),
        "outside_network": any(each.kind == "outside_network" for each in events),
        "left_page": sum(away_s[turn] >= AWAY_S for turn in answered) >= HABIT_QUESTIONS,
        "pasted": sum(each.characters or 0 for each in events if each.kind == "pasted") >= PASTED_CHARS,
        "text_shown": len(read.intersection(answered)) >= HABIT_QUESTIONS,
    }
    return [name for name, holds in conditions.items() if holds]


def conduct_flags(connection: Connection, result: Row[Any]) -> list[str]:
    """Return the flags of a result that its rater cannot raise. far_scores.py sets `FAR_FLAG`, which is only kept."""
    return _event_flags(connection, result.session_id) + ([FAR_FLAG] if FAR_FLAG in (result.flags or ()) else [])


def _event_flags(connection: Connection, session_id: str) -> list[str]:
    if not (events := events_in(connection, session_id)):
        return []
    analysed = select(turns.c.number, turns.c.analysis).where(turns.c.session_id == session_id)
    rows = connection.execute(analysed.where(turns.c.analysis.is_not(None)))
    return flags_of(events, {number for number, analysis in rows if analysis["move"] == Move.ANSWER})
