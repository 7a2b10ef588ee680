"""Building the view of one interview that the review page shows.

A blind rater's view is assembled from what they may see, and not by removing fields from the full view.
"""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from mensetsu.admin.imports.accept import IMPORTED_TEXT_PRODUCER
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

GIVEN = {"typed": "typed", "button": "button", IMPORTED_TEXT_PRODUCER: "transcribed"}
"""The value of `TurnView.given` for each transcript producer. Any other producer means `spoken`."""
FAULTS = {"device": "device", "none": "recognition"}
"""The value of `TurnView.fault` for each producer of a failed transcript. Any other means `no_signal`."""


class TurnView(Record):
    """One question and its answer, as the review page shows them. A blind rater gets null from `plan` onwards."""

    number: int
    question: str
    question_audio_url: str | None
    asked_at: datetime
    answered_at: datetime | None
    audio_url: str | None
    recording: Recording | None
    given: Literal["spoken", "typed", "button", "transcribed"] | None = None
    """How the answer was given. `transcribed` means that its text came from an imported file."""
    response: str | None = None
    """The answer's text as it is rated, including any correction."""
    original: str | None = None
    """The transcript before correction, or null if it has not been corrected."""
    outcome: Outcome | None = None
    fault: Literal["device", "recognition", "no_signal"] | None = None
    words: tuple[TimedWord, ...] = ()
    """The words of `response`, timed from the start of the audio at `audio_url`."""
    labels: Labels
    plan: Plan | None = None
    wording: Question | None = None
    transcript: Transcript | None = None
    """The live transcript. The interviewer acted on this and on `analysis` during the interview."""
    analysis: Analysis | None = None
    final_transcript: Transcript | None = None
    final_analysis: Analysis | None = None
    corrected_analysis: Analysis | None = None


class May(Record):
    """The actions that the caller may take on an interview."""

    correct: bool
    rate: bool
    adjudicate: bool


class SessionView(Record):
    """One interview with its result and its review, as far as the caller may see them."""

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
    """The machine's ratings, oldest first, followed by people's."""
    corrections: list[Correction]
    comments: list[Comment]


def _answer(turn: Turn) -> dict[str, Any]:
    """Return the fields of `TurnView` that describe a turn's answer, or no fields if it has no transcript."""
    uncorrected, settled = turn.final_transcript or turn.transcript, turn.settled.transcript
    if not (uncorrected and settled):
        return {}
    return {
        "given": GIVEN.get(uncorrected.producer, "spoken"),
        "response": settled.text,
        "original": uncorrected.text if turn.corrected_transcript else None,
        "outcome": settled.outcome,
        "fault": FAULTS.get(uncorrected.producer, "no_signal") if uncorrected.outcome is Outcome.FAULT else None,
        "words": settled.words,
    }


def _turn(session: Session, turn: Turn, review: Review, veiled: bool) -> TurnView:
    url, imported = f"/api/v1/sessions/{session.id}/turns/{turn.number}", session.ending is Ending.IMPORTED
    derived = ("transcript", "analysis", "final_transcript", "final_analysis", "corrected_analysis")
    machine = {name: getattr(turn, name) for name in derived}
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


def _blind_review(review: Review, name: str) -> Review:
    """Return the part of a review that the blind rater `name` may see.

    That is their own entries, and colleagues' corrections of the transcript. Colleagues' levels, labels and comments
    are judgements, so they are hidden.
    """

    def visible_part(each: Correction) -> Correction:
        changes = Changes(**each.changes.model_dump(include={"response", "outcome"}, exclude_unset=True))
        return each if each.by == name else each.model_copy(update={"changes": changes})

    return Review(
        ratings=[each for each in review.ratings if each.by == name],
        corrections=[each for each in map(visible_part, review.corrections) if each.changes.model_fields_set],
        comments=[each for each in review.comments if each.by == name],
    )


def session_view(store: Store, user: User, session_id: str) -> SessionView:
    """Return an interview as `user` may see it. A blind rater is not shown the machine's judgements."""
    session = store.sessions.get(session_id)
    sitting, review = store.sittings.get(session.sitting_id), Reviews(store).of(session_id)
    # The result is read last, so that a session drawn for blind rating a moment ago is still treated as blind.
    result = Listings(store).of_session(sitting, user, session_id)
    veiled, stage = bool(result.veiled), result.stage or Stage.UNRATED
    if veiled and stage is not Stage.ADJUDICATION:
        review = _blind_review(review, user.name)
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
