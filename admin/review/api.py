"""Routes for the review queue, and for viewing, correcting, rating and erasing one interview.

Each route that edits an interview returns it as the caller may now see it.
"""

from typing import Annotated

from fastapi import APIRouter, Depends, Query
from pydantic import ConfigDict, Field, StrictBool

from mensetsu.admin.dependencies import Served, TheSitting
from mensetsu.admin.edits import Seen
from mensetsu.admin.review import corrections
from mensetsu.admin.review.blind_draw import DrawPreview, preview_draw
from mensetsu.admin.review.blindness import note_listed
from mensetsu.admin.review.listings import Page
from mensetsu.admin.review.reviews import Changes, Reviews
from mensetsu.admin.review.view import SessionView, session_view
from mensetsu.admin.sittings.api import Erased
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.admin.triage.forecast import Forecast, forecast
from mensetsu.admin.triage.queue import Queued, QueueSearch, queue_page
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.terms import NO_NUL, Prose
from mensetsu.web.access import Admin, Audited, Staff, Stored, admin, staff

router = APIRouter(dependencies=[Depends(staff)])
Text = Annotated[str, Field(max_length=MAX_TEXT_CHARS, pattern=NO_NUL)]


class NewCorrection(Changes):
    """A correction of one turn. Only the fields that are sent change."""

    response: Text | None = None
    was: Text | None = None
    """The text that `response` was edited from. It is required with `response`, to detect concurrent edits."""
    question: Text | None = None
    """The question as it was asked. Only an imported interview's can be corrected."""
    seen: Seen = {}
    """It may name the turn's `question`, `response`, `outcome`, `function` and `appropriate`."""


class Corrected(SessionView):
    """An interview after a correction. `saved` says whether that was merged or clashed with a colleague's."""

    saved: corrections.Saved


class NewComment(Record):
    text: Prose
    turn: int | None = None


class NewRating(Record):
    model_config = ConfigDict(extra="forbid")

    level: Level | None
    """The level to give, or null if the interview cannot be rated."""
    adjudicate: StrictBool = False
    comment: Prose | None = None
    seen: Seen = {}
    """It may name the fields of the session's `basis`."""


class Draw(Record):
    """Whether an interview is to be rated blind by two examiners."""

    blind: StrictBool
    seen: Seen = {}
    """It may name the result's `stage`."""


@router.get("/sessions/{session_id}")
def session(session_id: str, user: Staff, store: Stored) -> SessionView:
    """Return an interview with its turns, ratings, corrections and comments, as far as you may see them."""
    store.sessions.audit(user.name, "session.view", session_id)
    return session_view(store, user, session_id)


@router.post("/sessions/{session_id}/turns/{number}/corrections")
def correct(session_id: str, number: int, body: NewCorrection, user: Staff, server: Served, store: Stored) -> Corrected:
    """Correct a turn's answer, question or labels. The original and every earlier correction are kept."""
    changes = Changes(**body.model_dump(exclude={"was", "seen"}, exclude_unset=True))
    saved = corrections.correct(server.service, user, session_id, number, changes, body.was, body.seen)
    return Corrected(saved=saved, **dict(session_view(store, user, session_id)))


@router.post("/sessions/{session_id}/comments")
def comment(session_id: str, body: NewComment, user: Staff, store: Stored) -> SessionView:
    """Add a comment on one turn, or on the whole interview."""
    if body.turn is not None and not 1 <= body.turn <= len(store.sessions.get(session_id).turns):
        raise InputError("turn: the interview has no such turn")
    Reviews(store).comment(user.name, session_id, body.text, body.turn)
    return session_view(store, user, session_id)


@router.post("/sessions/{session_id}/ratings")
def rate(session_id: str, body: NewRating, user: Staff, store: Stored) -> SessionView:
    """Give the interview a level, as an examiner or as the adjudicator."""
    Reviews(store).rate(user, session_id, body.level, body.adjudicate, body.comment, body.seen)
    return session_view(store, user, session_id)


@router.post("/sessions/{session_id}/rate-again")
def rate_again(session_id: str, user: Staff, server: Served, store: Stored) -> SessionView:
    """Have the machine rate the corrected transcript now. Otherwise it does so soon after the last correction."""
    corrections.rate_again(server.when_ready(), user.name, session_id)
    return session_view(store, user, session_id)


@router.put("/sessions/{session_id}/blind")
def draw(session_id: str, body: Draw, user: Admin, store: Stored) -> SessionView:
    """Add this interview to blind double rating, or remove it, for example when there is no second examiner."""
    Reviews(store).draw(user.name, session_id, body.blind, body.seen)
    return session_view(store, user, session_id)


@router.get("/sittings/{sitting_id}/blind-draw", dependencies=[Depends(admin)])
def blind_draw(sitting: TheSitting, store: Stored, share: Annotated[float, Query(ge=0, le=1)] = 1) -> DrawPreview:
    """Count the interviews that this `blind_share` would add to blind rating, and those that examiners have seen."""
    return preview_draw(store, sitting.id, share)


@router.delete("/sessions/{session_id}")
def erase(session_id: str, user: Admin, store: Stored) -> Erased:
    """Erase the person who sat this interview, with all their attempts. Use this to erase a trial interview."""
    return Erased(interviews=Erasure(store).holder_of(user.name, session_id))


@router.get("/sittings/{sitting_id}/queue")
def queue(sitting: TheSitting, search: Annotated[QueueSearch, Query()], user: Staff, audit: Audited) -> Page[Queued]:
    """List the interviews that await review, starting with those whose review could change a placement."""
    # A request for only the total is not logged, unless it filters by level or class and so could reveal a level.
    if search.limit or search.level or search.class_name or search.section:
        audit("queue.view", sitting.id)
    page = queue_page(audit.store, sitting, user, search)
    note_listed(audit.store, user, sitting.id, search, page.items)
    return page


@router.get("/sittings/{sitting_id}/review-forecast")
def review_forecast(sitting: TheSitting, user: Staff, store: Stored) -> Forecast:
    """Return how many candidates are expected to be in the wrong class, now and after each further hour of review."""
    return forecast(store, sitting, user)
