"""Decides when an interview pauses: after a run of faults, or when nobody seems to be there.

Silence alone cannot tell a beginner from an empty room. So a silent recording that came with no other sign of the
candidate counts only if they then go on. The turn after a pause follows their tap, and so it does count.
"""

from __future__ import annotations

from itertools import takewhile
from typing import Literal

from mensetsu.data.records import Move, Session, Turn
from mensetsu.data.records.turns import Presence
from mensetsu.data.store.sessions import Trouble
from mensetsu.interview.planning.planner import MAX_TURNS
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.language.packs.pack import Pack

FAULTS_BEFORE_PAUSE, SILENCES_BEFORE_PAUSE = 3, 2
NO_RECOGNIZER = "none"
"""The producer of the transcript that stands in for one which the server failed to make."""

Cause = Literal["absent", "server", "fault"]
"""Why a turn is a fault: nobody was there, the server failed, or the recording did."""


def presence_of(session: Session, present: bool | None) -> Presence:
    """Return the presence to store with a recording. `present` is the client's word on it, or None if it gave none."""
    just_resumed = 0 < session.resumed_after == len(session.turns) - 1
    return "present" if (just_resumed if present is None else present) else "unknown"


def cause_of(turn: Turn) -> Cause:
    """Return why a turn whose move is FAULT has that move."""
    if turn.presence == "absent":
        return "absent"
    unheard = turn.transcript is not None and turn.transcript.producer == NO_RECOGNIZER
    return "server" if unheard or analysis_of(turn).crashed else "fault"


def pause_message(session: Session, pack: Pack) -> str:
    """Return what the interviewer says in a paused session."""
    phrases = {"absent": pack.phrases.paused_absent, "server": pack.phrases.paused_server, "fault": pack.phrases.paused}
    return phrases[cause_of(session.turns[-1])][0]


def _since_resuming(session: Session) -> list[Turn]:
    return [turn for turn in session.turns[session.resumed_after :] if turn.analysis]


def _last_moves(session: Session, count: int) -> list[Move]:
    return [analysis_of(turn).move for turn in _since_resuming(session)[-count:]]


def _is_unattended(turn: Turn) -> bool:
    return turn.presence == "absent" or (turn.presence == "unknown" and analysis_of(turn).move is Move.SILENCE)


def unattended_turns(session: Session) -> list[Turn]:
    """Return the silent turns since the last sign of the candidate, latest first. A fault is no such sign."""
    latest = reversed(_since_resuming(session))
    run = takewhile(lambda turn: _is_unattended(turn) or analysis_of(turn).move is Move.FAULT, latest)
    return list(filter(_is_unattended, run))


def must_pause(session: Session, would_end: bool) -> bool:
    """Return whether a session whose turns are all analysed must pause. No unattended silence may end it."""
    if len(session.turns) >= MAX_TURNS:
        return False
    silent = unattended_turns(session)
    if silent and silent[0] is session.turns[-1] and (would_end or len(silent) >= SILENCES_BEFORE_PAUSE):
        return True
    return _last_moves(session, FAULTS_BEFORE_PAUSE) == [Move.FAULT] * FAULTS_BEFORE_PAUSE


def audio_trouble(session: Session) -> Trouble | None:
    """Return the audio problem to show on the live board. One silence is no problem: the candidate may be at a loss."""
    if _last_moves(session, 1) == [Move.FAULT]:
        return "fault" if cause_of(session.turns[-1]) == "fault" else None
    return "silence" if _last_moves(session, 2) == [Move.SILENCE] * 2 else None
