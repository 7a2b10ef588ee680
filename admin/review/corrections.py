"""Correcting a transcript, and the machine's rating of what has been corrected."""

from __future__ import annotations

from typing import Any, Literal

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.review.reviews import Changes, Reviews
from mensetsu.admin.review.text_edits import merged, retimed
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.records import Analysis, Ending, Outcome, Transcript, Turn
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store.accounts import User
from mensetsu.data.store.audit import SERVER
from mensetsu.interview.rating import rate_session
from mensetsu.interview.service import TurnService
from mensetsu.language.language import Language
from mensetsu.scoring.integrity.passages import corrected_passages

Saved = Literal["saved", "merged", "clashed"]


def _corrected(turn: Turn, text: str | None, outcome: Outcome | None, language: Language) -> Transcript:
    """Return a turn's transcript with this text and outcome. A text of None clashed, and changes neither."""
    original, current = turn.final_transcript or turn.transcript, turn.settled.transcript
    assert original is not None and current is not None
    if text is None or (text.strip() == current.text.strip() and outcome in (None, current.outcome)):
        return current
    text = text.strip()
    changes = {
        "text": text,
        "words": retimed(original, text),
        "other_languages": corrected_passages(current, text, language),
        "outcome": outcome or (Outcome.ANSWERED if any(map(str.isalnum, text)) else Outcome.SILENT),
    }
    return original.model_copy(update={**changes, "request": None, "problem": None})


def _turn_values(turn: Turn, changes: Changes, transcript: Transcript) -> dict[str, Any]:
    """Return the columns of a turn that a correction changes, each of which the machine's rating depends on."""
    values: dict[str, Any] = {}
    if transcript != turn.settled.transcript:
        values["corrected_transcript"] = transcript.model_dump(mode="json")
    if changes.question is not None and changes.question != turn.settled.question.text:
        values["corrected_question"] = changes.question
    if "function" in changes.model_fields_set and changes.function != turn.corrected_function:
        values["corrected_function"] = changes.function
    return values


def correct(
    service: TurnService, user: User, session_id: str, number: int, changes: Changes, was: str | None, seen: Seen
) -> Saved:
    """Save an examiner's correction of a turn, unless a field that they have `seen` has changed since.

    Two people may edit different words of one answer, so that text is merged instead. `was` is the text that the
    examiner began from.
    """
    if not changes.model_fields_set:
        raise InputError("body: give a response, an outcome, a question, a function or appropriate")
    if changes.response is not None and was is None:
        raise InputError("was: send the text that you began from, so that no colleague's correction is lost")
    reviews = Reviews(service.store)
    while True:
        # The write goes ahead only if no correction has come since this read, so the checks below still hold then.
        latest, review = reviews.latest_correction(session_id), reviews.shown_to(user, session_id)
        session = service.store.sessions.get(session_id)
        turn = next((each for each in session.turns if each.number == number), None)
        if not turn or not (current := turn.settled.transcript):
            raise NotFoundError(f"turn {number} has no answer", "turn_unanswered", turn=number)
        if changes.question is not None and session.ending is not Ending.IMPORTED:
            raise RefusedError("question_not_heard", "question: only an imported interview's can be corrected")
        text: str | None = current.text
        if changes.response is not None:
            text = changes.response if was == text else merged(str(was), current.text, changes.response)
        transcript = _corrected(turn, text, changes.outcome, service.packs[session.language].language)
        stored = {"question": turn.settled.question.text, "response": current.text, "outcome": current.outcome}
        wanted = {**changes.model_dump(exclude_unset=True), "outcome": transcript.outcome}
        require_unchanged(seen, {**stored, **dict(review.labels(number))}, wanted)
        values = _turn_values(turn, changes, transcript)
        if reviews.correct(user.name, session_id, latest, number, changes, values, clashed=text is None):
            return "clashed" if text is None else "saved" if changes.response in (None, text) else "merged"


def rate_again(service: TurnService, by: str, session_id: str) -> None:
    """Rate a corrected session again, after judging each answer from the first corrected one on.

    Of what people gave, it reads the corrected words and each question's task, but no level and no verdict.
    """
    reviews = Reviews(service.store)
    while True:
        latest = reviews.latest_correction(session_id)
        session = service.store.sessions.get(session_id)
        if not (session.ratings and session.ending):
            raise RefusedError("not_rated_yet", "the interview is still going on, or is still being heard")
        turns, analyses = list[Turn](), dict[int, Analysis]()
        for turn in session.turns:
            if turn.analysis and (analyses or turn.corrected_transcript):
                analyses[turn.number] = service.analyzers[session.language].analyse(
                    [each.settled for each in (*turns, turn)]
                )
            turns.append(turn.model_copy(update={"corrected_analysis": analyses.get(turn.number)}))
        corrected, pack = session.model_copy(update={"turns": tuple(turns)}), service.packs[session.language]
        ending, rating = rate_session(corrected, session.ending, service.engines.rater, pack)
        changed = None if rating == session.ratings[-1] else rating
        if reviews.rate_again(by, session_id, latest, analyses, ending, changed):
            return


def rate_again_step(service: TurnService, session_id: str) -> bool:
    """Do the background job that rates a session again after corrections. It has one step."""
    if Reviews(service.store).is_stale(session_id):
        service.engines.priority.wait_until_idle()
        rate_again(service, SERVER, session_id)
    return False
