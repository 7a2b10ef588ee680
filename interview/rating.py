"""The one entry point for rating a stored session: at its end, after the final pass, an import or a correction."""

from __future__ import annotations

import logging

from mensetsu.data.interviews import InterviewNotes, interview_of, whisper_models
from mensetsu.data.provenance import short_hash
from mensetsu.data.records import Ending, Rating, Session
from mensetsu.interview.crashes import NO_CRASH
from mensetsu.interview.planning.planner import plan_next
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Rater
from mensetsu.scoring.rater.rating import NOTES, with_shared_answers
from mensetsu.speech.asr.whisper_files import whisper_hash

RATER_TRIES = 2

log = logging.getLogger(__name__)


def rate_session(session: Session, ending: Ending, rater: Rater, pack: Pack) -> tuple[Ending, Rating]:
    """Rate a session from its latest transcripts. Return the ending that they support, and the rating.

    Of any earlier rating, only the marks on answers that other candidates share carry over.
    """
    ending = _confirmed_ending(session, ending, pack)
    interview = interview_of(session.model_copy(update={"ending": ending, "ratings": ()}))
    notes = (interview.machine or InterviewNotes()).model_copy(update={"whisper": _whisper_of(session)})
    rating = rater.rate(interview.model_copy(update={"machine": notes}))
    shared = session.ratings[-1].marked.get("recited", ()) if session.ratings else ()
    return ending, with_shared_answers(rating, shared)


def first_rating(session: Session, ending: Ending, rater: Rater, pack: Pack) -> tuple[Ending, Rating]:
    """Rate a session as `rate_session` does. If the rater keeps crashing, give no level, and flag it for a person."""
    for _ in range(RATER_TRIES):
        try:
            return rate_session(session, ending, rater, pack)
        except NO_CRASH:
            raise
        except Exception:
            log.exception("The rater crashed on session %s.", session.id)
    return ending, Rating(
        id=session.id,
        level=None,
        score=None,
        interval=None,
        cefr=None,
        flags=("not_ratable", "faults"),
        notes=(NOTES["faults"],),
        accommodations=session.accommodations,
    )


def _whisper_of(session: Session) -> str | None:
    """Return the hash of the Whisper model that transcribed a session. A mixture has one that no validation covers."""
    hashes = sorted({whisper_hash(name) for name in whisper_models(session)})
    return short_hash(hashes) if len(hashes) > 1 else next(iter(hashes), None)


def _confirmed_ending(session: Session, ending: Ending, pack: Pack) -> Ending:
    """Return MISHEARD if the interview was cut short for a beginner, and better transcripts no longer justify that.

    The two endings for beginners give the lowest level outright, so they must not rest on a recogniser's slip.
    """
    reanalysed = any(turn.final_analysis or turn.corrected_analysis for turn in session.turns)
    if ending not in (Ending.BEGINNER, Ending.SELF_DECLARED) or not reanalysed:
        return ending
    again = plan_next([turn.settled for turn in session.turns], pack, session.time_limit_s, session.seed)
    return ending if again is ending else Ending.MISHEARD
