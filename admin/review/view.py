"""An interview as an examiner reviews it. A blind rater's copy is built from what may be shown, not by taking away."""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from mensetsu.admin.imports.accept import TYPED_OUT
from mensetsu.admin.review.listings import Listings, Result
from mensetsu.admin.review.results import ExaminerRating, Stage
from mensetsu.admin.review.reviews import Changes, Comment, Correction, Labels, Review, Reviews, may_adjudicate
from mensetsu.data.records import (
    Accommodation,
    Analysis,
    Ending,
    Outcome,
    Plan,
    Question,
    Rating,
    Record,
    Recording,
    Session,
    State,
    TimedWord,
    Transcript,
    Turn,
)
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import User

GIVEN = {"typed": "typed", "button": "button", TYPED_OUT: "transcribed"}
FAULTS = {"device": "device", "none": "recognition"}


class TurnView(Record):
    number: int
    question: str
    question_audio_url: str | None
    asked_at: datetime
    answered_at: datetime | None
    audio_url: str | None
    recording: Recording | None
    given: Literal["spoken", "typed", "button", "transcribed"] | None = None
    response: str | None = None
    """As it is rated: corrected, if it has been."""
    original: str | None = None
    """What was heard, where a correction has taken its place."""
    outcome: Outcome | None = None
    fault: Literal["device", "recognition", "no_signal"] | None = None
    words: tuple[TimedWord, ...] = ()
    """Of `response`, timed from the start of `audio_url`."""
    labels: Labels
    plan: Plan | None = None
    wording: Question | None = None
    transcript: Transcript | None = None
    """What the interviewer acted on, as is `analysis`."""
    analysis: Analysis | None = None
    final_transcript: Transcript | None = None
    final_analysis: Analysis | None = None
    corrected_analysis: Analysis | None = None


class May(Record):
    correct: bool
    rate: bool
    adjudicate: bool


class SessionView(Record):
    id: str
    sitting_id: str
    candidate_id: str | None
    candidate_name: str | None
    language: str
    state: State
    started_at: datetime
    time_limit_s: float
    typed_answers: bool
    questions_as_text: bool
    accommodations: tuple[Accommodation, ...]
    consent_text: str | None
    versions: dict[str, Any]
    demo: bool
    ending: Ending | None = None
    closing: str | None = None
    result: Result
    may: May
    turns: list[TurnView]
    ratings: list[Rating | ExaminerRating]
    """The machine's, oldest first, and then people's."""
    corrections: list[Correction]
    comments: list[Comment]


def _answer(turn: Turn) -> dict[str, Any]:
    heard, settled = turn.final_transcript or turn.transcript, turn.settled.transcript
    if not (heard and settled):
        return {}
    return {
        "given": GIVEN.get(heard.producer, "spoken"),
        "response": settled.text,
        "original": heard.text if turn.corrected_transcript else None,
        "outcome": settled.outcome,
        "fault": FAULTS.get(heard.producer, "no_signal") if heard.outcome is Outcome.FAULT else None,
        "words": settled.words,
    }


def _turn(session: Session, turn: Turn, review: Review, veiled: bool) -> TurnView:
    url, imported = f"/api/v1/sessions/{session.id}/turns/{turn.number}", session.ending is Ending.IMPORTED
    opinions = ("transcript", "analysis", "final_transcript", "final_analysis", "corrected_analysis")
    machine = {name: getattr(turn, name) for name in opinions}
    machine |= {} if imported else {"plan": turn.plan, "wording": turn.question}
    return TurnView(
        number=turn.number,
        question=turn.question.text,
        question_audio_url=f"{url}/question" if turn.question_recording or not imported else None,
        asked_at=turn.asked_at,
        answered_at=turn.answered_at,
        audio_url=f"{url}/audio" if turn.recording else None,
        recording=turn.recording,
        labels=review.labels(turn.number),
        **_answer(turn),
        **({} if veiled else machine),
    )


def _own(review: Review, name: str) -> Review:
    """Of a colleague's work, only what they heard is shown. Their labels and comments are judgements."""

    def heard(each: Correction) -> Correction:
        changes = Changes(**each.changes.model_dump(include={"response", "outcome"}, exclude_unset=True))
        return each if each.by == name else each.model_copy(update={"changes": changes})

    return Review(
        ratings=[each for each in review.ratings if each.by == name],
        corrections=[each for each in map(heard, review.corrections) if each.changes.model_fields_set],
        comments=[each for each in review.comments if each.by == name],
    )


def session_view(store: Store, user: User, session_id: str) -> SessionView:
    session = store.sessions.get(session_id)
    sitting, review = store.sittings.get(session.sitting_id), Reviews(store).of(session_id)
    # Read last, so that a session drawn for blind rating a moment ago is veiled.
    result = Listings(store).of_session(sitting, user, session_id)
    veiled, stage = bool(result.veiled), result.stage or Stage.UNRATED
    if veiled and stage is not Stage.ADJUDICATION:
        review = _own(review, user.name)
    rated = stage not in (Stage.UNRATED, Stage.MARKING, Stage.SET_ASIDE)
    return SessionView(
        **session.model_dump(exclude={"turns", "ratings", *(("ending", "closing") if veiled else ())}),
        demo=sitting.demo,
        result=result,
        may=May(
            correct=rated,
            rate=rated and not any(each.producer == "adjudicator" for each in review.ratings),
            adjudicate=rated and may_adjudicate(user, stage, review.ratings),
        ),
        turns=[_turn(session, turn, review, veiled) for turn in session.turns],
        ratings=[*(() if veiled else session.ratings), *review.ratings],
        corrections=review.corrections,
        comments=review.comments,
    )
