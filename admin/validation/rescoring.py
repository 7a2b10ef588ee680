"""Scoring blindly rated interviews with the version in use, so that earlier blind ratings count for it.

The score is what this version would have given unaided: it sees no examiner's correction, and hears and judges the
answers again if that part of it has changed. It serves validation and calibration alone, and changes no one's result.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from contextlib import suppress

from mensetsu.admin.calibration.records import Reading
from mensetsu.admin.imports.accept import IMPORTED_TEXT_PRODUCER
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.rating_summary import unadjusted_scores
from mensetsu.data.records import Rating, Session, Transcript, Turn
from mensetsu.data.store.database import upsert
from mensetsu.data.store.results import result_row
from mensetsu.data.store.validations import validation_scores
from mensetsu.interview.rating import rate_session
from mensetsu.interview.service import TurnService
from mensetsu.runtime.engines import Clip, CrashError

HEARING = {"whisper", "delivery", "speech"}
"""The parts of a version that make a transcript."""
RATING_ONLY = {"rater", "detector", "scale"}
"""The parts of a version that have no say in a turn's verdict."""
UNCORRECTED = {name: None for name in Turn.model_fields if name.startswith("corrected_")}


def _heard_again(service: TurnService, turn: Turn, language: str) -> Transcript | None:
    """Transcribe a turn's recording again. Return None if the recording is lost, or crashes an engine."""
    assert turn.recording is not None
    engines = service.engines
    try:
        samples = engines.codec.decode(service.store.recordings.read(turn.recording)).samples
    except (InputError, CrashError):
        return None
    with suppress(CrashError):
        model = engines.whisper.final if engines.whisper else None
        return engines.final_recognizer.transcribe([Clip(samples, language, model=model)])[0]
    return None


def _rate_unaided(service: TurnService, session: Session) -> Generator[None, None, Rating | None]:
    """Rate a session as if it had just been held, yielding between turns. Return None if it cannot be heard again."""
    rater, language = service.engines.rater, session.language
    changed = set(rater.provenance(language).changed_from(session.ratings[0].parts))
    turns = list[Turn]()
    for stored in session.turns:
        turn = stored.model_copy(update=UNCORRECTED)
        said = turn.settled.transcript
        if said and turn.recording and changed & HEARING and said.producer != IMPORTED_TEXT_PRODUCER:
            if not (transcript := _heard_again(service, turn, language)):
                return None
            turn = turn.model_copy(update={"final_transcript": transcript})
            yield
        if turn.analysis and changed - RATING_ONLY:
            analysis = service.analyzers[language].analyse([each.settled for each in (*turns, turn)])
            turn = turn.model_copy(update={"final_analysis": analysis})
            yield
        turns.append(turn)
    assert session.ending is not None
    unaided = session.model_copy(update={"turns": tuple(turns), "ratings": ()})
    return rate_session(unaided, session.ending, rater, service.packs[language])[1]


def rescore(service: TurnService, session_id: str) -> Iterator[None]:
    """Store a session's score by the version in use. It yields after each costly piece, so that other work can run."""
    with suppress(NotFoundError):  # Anyone may be erased at any moment.
        session = service.store.sessions.get(session_id)
        rating = yield from _rate_unaided(service, session)
        provenance, reading = service.engines.rater.provenance(session.language), rating and Reading.of(rating)
        version, scores = provenance.version, unadjusted_scores(rating) if rating else {"score": None}
        scores |= {"rater": provenance.parts["rater"], "reading": reading and reading.model_dump(mode="json")}
        with service.store.database.write(session_id) as connection:
            result_row(connection, session_id)
            insert = upsert(connection, validation_scores).on_conflict_do_nothing()
            connection.execute(insert, {"session_id": session_id, "version": version, "scores": scores})
    yield
