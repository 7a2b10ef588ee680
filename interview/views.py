"""What a candidate may see of their session: never a verdict, and a level only after a trial."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal

from mensetsu.data.records import Ending, Move, Phase, Rating, Record, Session, State, Turn
from mensetsu.data.store import Store
from mensetsu.interview.analysis.moves import SPOKEN_WORDS
from mensetsu.interview.pauses import Cause, cause_of, pause_message
from mensetsu.interview.planning.progress import analysis_of, elapsed_s
from mensetsu.language.packs.pack import Pack

USUAL_TURNS = 20
"""The typical length of an interview, which sets the pace of the progress bar."""
NEVER_STUDIED_TURNS = 3
"""The number of opening turns, not counting faults, in which the "never studied" button is offered."""


class NextQuestion(Record):
    turn: int
    question: str
    audio_url: str
    ruby: list[tuple[str, str]]
    """The question in pieces, each with the reading to show above it or with ""."""
    card: dict[str, str] | None
    """A role play's card, by page language."""
    card_id: str | None
    card_ruby: list[tuple[str, str]] = []
    """The card in the language of the test, in pieces as `ruby` is."""
    picture_url: str | None = None
    """The picture to show with the question, as a `data:` URL. Only a client that asked for pictures gets one."""
    progress: float
    minutes_left: int
    """The most minutes that the interview still takes, roughly. It is 0 at the closing question."""
    answer_length: Literal["short", "long"]
    """How much to say. It follows the kind of question, which the candidate hears anyway, and never its level."""
    offers_never_studied: bool
    """Whether to offer the button "never studied". If so, pressing it is sure to end the interview."""


class Place(Record):
    """A candidate's place in the queue for a speaking seat."""

    place: int
    """The position in the queue, where 1 is the next to get a seat."""
    wait_s: float
    """The wait if everyone ahead uses their whole time limit."""


class Standing(Record):
    """Where an interview stands, as its candidate sees it."""

    state: State
    queue: Place | None = None
    """Set while the candidate waits for a speaking seat. The interview's clock has not started."""
    next: NextQuestion | None = None
    language: str
    typed_answers: bool
    questions_as_text: bool
    """Whether the page shows the question's text. The text is sent either way."""
    paused_for: Cause | None = None
    ended_by_staff: bool = False
    message: str | None = None
    """What the interviewer says at a pause or at the end."""
    message_ruby: list[tuple[str, str]] = []
    message_audio_url: str | None = None
    rating: Rating | None = None
    rating_pending: bool = False
    """Whether a finished trial interview still waits for the final pass to rate it."""


class Admission(Standing):
    """Where an interview stands, with the id and the token that the page needs to answer it."""

    id: str
    token: str


def message_of(session: Session, pack: Pack) -> str | None:
    return pause_message(session, pack) if session.state is State.PAUSED else session.closing


def _offers_never_studied(earlier: Sequence[Turn]) -> bool:
    """Return whether the candidate has only just begun. Every word counts, so that the answer betrays no verdict."""
    analyses = [each for each in map(analysis_of, earlier) if each.move is not Move.FAULT]
    return len(analyses) < NEVER_STUDIED_TURNS and sum(each.words for each in analyses) < SPOKEN_WORDS


def _next_question(session: Session, asked: Turn, pack: Pack, speech: str) -> NextQuestion:
    earlier, card = session.turns[: asked.number - 1], asked.question.card
    picture = pack.pictures.get(asked.question.picture or "")
    is_last, used_s = asked.plan.phase is Phase.WIND_DOWN, min(elapsed_s(earlier), session.time_limit_s)
    # The length is not known in advance, so the bar slows down and never fills early.
    share = max(1 - 0.15 ** (len(earlier) / USUAL_TURNS), used_s / session.time_limit_s)
    return NextQuestion(
        turn=asked.number,
        question=asked.question.text,
        audio_url=f"{speech}/{asked.number}.wav",
        ruby=pack.ruby(asked.question.text),
        card=card,
        card_id=f"{session.language}.{asked.plan.topic}" if card else None,
        card_ruby=pack.ruby(card[session.language]) if card and session.language in card else [],
        picture_url=picture.url if picture else None,
        progress=0.97 if is_last else round(0.95 * share, 2),
        minutes_left=0 if is_last else max(1, math.ceil((session.time_limit_s - used_s) / 60)),
        answer_length="long" if asked.plan.function.difficulty == "difficult" else "short",
        offers_never_studied=_offers_never_studied(earlier),
    )


def state_alone(session: Session) -> Standing:
    return Standing(**session.model_dump(include={"state", "language", "typed_answers", "questions_as_text"}))


def standing(session: Session, store: Store, pack: Pack, after: int | None = None) -> Standing:
    """Return where the session stands, or where it stood once turn `after` was answered."""
    speech = f"/api/v1/speech/{store.sessions.speech_key(session.id)}"
    view = state_alone(session)
    after = len(session.turns) - (session.state is State.ASKING) if after is None else after
    asked = session.turns[after] if after < len(session.turns) else None
    if asked:
        question = _next_question(session, asked, pack, speech)
        return view.model_copy(update={"state": State.ASKING, "next": question})
    message = message_of(session, pack)
    rating = session.ratings[0] if session.ratings and not session.candidate_id else None
    said = (
        {"message": message, "message_ruby": pack.ruby(message), "message_audio_url": f"{speech}/0.wav"}
        if message
        else {}
    )
    pending = session.state is State.FINISHED and not session.ratings and not session.candidate_id
    why = {
        "paused_for": cause_of(session.turns[-1]) if session.state is State.PAUSED else None,
        "ended_by_staff": session.ending is Ending.ABANDONED,
    }
    return view.model_copy(update={**said, **why, "rating": rating, "rating_pending": pending})
