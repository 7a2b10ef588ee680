"""Building the view of one interview that the review page shows.

A blind rater's view is assembled from what they may see, and not by removing fields from the full view.
"""

from __future__ import annotations

from datetime import datetime
from typing import Any, Literal

from mensetsu.admin.imports.accept import IMPORTED_TEXT_PRODUCER
from mensetsu.admin.review.blindness import note_shown, seen_by, why_not_blind
from mensetsu.admin.review.listings import Listings, Result
from mensetsu.admin.review.results import ExaminerRating, NotBlind, Stage
from mensetsu.admin.review.reviews import (
    Basis,
    Comment,
    Correction,
    Labels,
    Review,
    Reviews,
    may_adjudicate,
    refusal_to_rate,
)
from mensetsu.data.levels import Function
from mensetsu.data.records import (
    Accommodation,
    Analysis,
    Ending,
    Outcome,
    Passage,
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
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.proctoring import Event, events_in
from mensetsu.data.store.results import result_row

GIVEN = {"typed": "typed", "button": "button", IMPORTED_TEXT_PRODUCER: "transcribed"}
"""The value of `TurnView.given` for each transcript producer. Any other producer means `spoken`."""
FAULTS = {"device": "device", "none": "recognition", IMPORTED_TEXT_PRODUCER: None}
"""The value of `TurnView.fault` for each producer of a failed transcript. Any other means `no_signal`."""


class EarlierRecording(Record):
    """What a candidate said in a turn before they had to start again. It is not transcribed or rated."""

    audio_url: str
    duration_s: float


class TurnView(Record):
    """One question and its answer, as the review page shows them. A blind rater gets null from `plan` onwards."""

    number: int
    question: str
    original_question: str | None
    """An imported question before correction, or null if it has not been corrected."""
    question_audio_url: str | None
    asked_at: datetime
    answered_at: datetime | None
    audio_url: str | None
    recording: Recording | None
    earlier_recordings: list[EarlierRecording]
    earlier_texts: tuple[str, ...]
    """Typed answers that came too late, or from a page that another had taken over from. They are not rated."""
    absent: bool
    """Whether the turn was silent because nobody was there."""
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
    other_languages: tuple[Passage, ...] = ()
    """The passages of `response` that are in another language, and so are not rated."""
    labels: Labels
    plan: Plan | None = None
    wording: Question | None = None
    transcript: Transcript | None = None
    """The live transcript. The interviewer acted on this and on `analysis` during the interview."""
    analysis: Analysis | None = None
    final_transcript: Transcript | None = None
    final_analysis: Analysis | None = None
    corrected_analysis: Analysis | None = None
    corrected_function: Function | None = None
    """The function label that the machine's rating follows. One that came in an imported file is not followed."""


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
    basis: Basis
    not_blind: NotBlind | None
    """Why a level that the caller gives now would not count as blind, or null if it would."""
    seen_by: list[str] | None
    """For an admin, the examiners who have been shown the level, and so cannot rate the interview blind."""
    turns: list[TurnView]
    ratings: list[Rating | ExaminerRating]
    """The machine's ratings, oldest first, followed by people's."""
    corrections: list[Correction]
    comments: list[Comment]
    events: list[Event]
    """What happened besides the answers, such as pasting. It tells nothing of the level, so blind raters see it too."""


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
        "other_languages": settled.other_languages,
    }


def _turn(session: Session, turn: Turn, review: Review, veiled: bool) -> TurnView:
    url, imported = f"/api/v1/sessions/{session.id}/turns/{turn.number}", session.ending is Ending.IMPORTED
    derived = ("transcript", "analysis", "final_transcript", "final_analysis", "corrected_analysis")
    machine = {name: getattr(turn, name) for name in (*derived, "corrected_function")}
    machine |= {} if imported else {"plan": turn.plan, "wording": turn.question}
    return TurnView(
        number=turn.number,
        question=turn.settled.question.text,
        original_question=None if turn.corrected_question is None else turn.question.text,
        question_audio_url=f"{url}/question" if turn.question_recording or not imported else None,
        asked_at=turn.asked_at,
        answered_at=turn.answered_at,
        audio_url=f"{url}/audio" if turn.recording else None,
        recording=turn.recording,
        earlier_recordings=[
            EarlierRecording(audio_url=f"{url}/audio?earlier={index}", duration_s=each.duration_s)
            for index, each in enumerate(turn.earlier_recordings)
        ],
        earlier_texts=turn.earlier_texts,
        absent=turn.presence == "absent" and not turn.corrected_transcript,
        labels=review.labels(turn.number),
        **_answer(turn),
        **({} if veiled else machine),
    )


def session_view(store: Store, user: User, session_id: str) -> SessionView:
    """Return an interview as `user` may see it. A blind rater is not shown the machine's judgements."""
    session = store.sessions.get(session_id)
    # The result is read after the session, so that one drawn for blind rating a moment ago is treated as blind.
    sitting = store.sittings.get(session.sitting_id)
    result, review = Listings(store).of_session(sitting, user, session_id), Reviews(store).shown_to(user, session_id)
    note_shown(store, user, [result])
    veiled, stage = bool(result.veiled), result.stage or Stage.UNRATED
    rated = stage not in (Stage.UNRATED, Stage.MARKING, Stage.SET_ASIDE)
    may = May(
        correct=rated,
        rate=rated and not refusal_to_rate(user, stage, veiled, review.ratings),
        adjudicate=rated and may_adjudicate(user, stage, review.ratings),
    )
    with store.database.read() as connection:
        not_blind = why_not_blind(connection, user, result_row(connection, session_id), may.adjudicate)
        viewers = seen_by(connection, session_id) if user.role is Role.ADMIN else None
        events = events_in(connection, session_id)
    return SessionView(
        **session.model_dump(exclude={"turns", "ratings", *(("ending", "closing") if veiled else ())}),
        demo=sitting.demo,
        result=result,
        may=may,
        basis=Basis.of(stage, result.flags, review.ratings),
        not_blind=not_blind,
        seen_by=viewers,
        turns=[_turn(session, turn, review, veiled) for turn in session.turns],
        ratings=[*(() if veiled else session.ratings), *review.ratings],
        corrections=review.corrections,
        comments=review.comments,
        events=events,
    )
