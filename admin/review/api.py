"""Reviewing one interview. Each change answers with the interview as the caller may now see it."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import ConfigDict, Field, StrictBool

from mensetsu.admin.dependencies import Served, TheSitting
from mensetsu.admin.review import corrections
from mensetsu.admin.review.listings import Listings, Page, Queued, QueueSearch
from mensetsu.admin.review.reviews import Changes, Reviews
from mensetsu.admin.review.view import SessionView, session_view
from mensetsu.admin.sittings.api import Erased
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.terms import NO_NUL, Prose
from mensetsu.web.access import Admin, Audited, Staff, Stored, staff

router = APIRouter(prefix="/sessions/{session_id}", dependencies=[Depends(staff)])
Text = Annotated[str, Field(max_length=MAX_TEXT_CHARS, pattern=NO_NUL)]


class NewCorrection(Changes):
    response: Text | None = None
    was: Text | None = None
    """With a response: the text that it was edited from."""


class Corrected(SessionView):
    saved: corrections.Saved


class NewComment(Record):
    text: Prose
    turn: int | None = None


class NewRating(Record):
    model_config = ConfigDict(extra="forbid")

    level: Level | None
    """Null says that the interview cannot be rated."""
    adjudicate: StrictBool = False
    comment: Prose | None = None


class Draw(Record):
    blind: StrictBool


@router.get("")
def session(session_id: str, user: Staff, store: Stored) -> SessionView:
    store.sessions.audit(user.name, "session.view", session_id)
    return session_view(store, user, session_id)


@router.post("/turns/{number}/corrections")
def correct(session_id: str, number: int, body: NewCorrection, user: Staff, store: Stored) -> Corrected:
    """Correct a transcript or a turn's labels. The original and every earlier correction are kept."""
    changes = Changes(**body.model_dump(exclude={"was"}, exclude_unset=True))
    saved = corrections.correct(store, user.name, session_id, number, changes, body.was)
    return Corrected(saved=saved, **dict(session_view(store, user, session_id)))


@router.post("/comments")
def comment(session_id: str, body: NewComment, user: Staff, store: Stored) -> SessionView:
    if body.turn is not None and not 1 <= body.turn <= len(store.sessions.get(session_id).turns):
        raise InputError("turn: the interview has no such turn")
    Reviews(store).comment(user.name, session_id, body.text, body.turn)
    return session_view(store, user, session_id)


@router.post("/ratings")
def rate(session_id: str, body: NewRating, user: Staff, store: Stored) -> SessionView:
    """Give a level, as an examiner or as the adjudicator."""
    Reviews(store).rate(user, session_id, body.level, body.adjudicate, body.comment)
    return session_view(store, user, session_id)


@router.post("/rate-again")
def rate_again(session_id: str, user: Staff, server: Served, store: Stored) -> SessionView:
    """Have the machine rate the corrected text now. A job does so anyway, soon after the last correction."""
    corrections.rate_again(server.when_ready(), user.name, session_id)
    return session_view(store, user, session_id)


@router.put("/blind")
def draw(session_id: str, body: Draw, user: Admin, store: Stored) -> SessionView:
    """Put this interview to blind double rating, or take it out, as when there is no second examiner."""
    Reviews(store).draw(user.name, session_id, body.blind)
    return session_view(store, user, session_id)


@router.delete("")
def erase(session_id: str, user: Admin, store: Stored) -> Erased:
    """Erase whoever sat it, with all their attempts. This is how a trial, which has no candidate, is erased."""
    return Erased(interviews=Erasure(store).holder_of(user.name, session_id))


@router.get("/sittings/{sitting_id}/queue")
def queue(sitting: TheSitting, search: Annotated[QueueSearch, Query()], user: Staff, audit: Audited) -> Page[Queued]:
    """What awaits a person, with whatever could change a placement first."""
    # A view can cost a later rating its blindness. A bare count shows no level, unless it is a count by level or class.
    if search.limit or search.level or search.class_name:
        audit("queue.view", sitting.id)
    return Listings(audit.store).queue(sitting, user, search)
