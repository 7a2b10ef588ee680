"""Routes with which an admin views and changes one candidate. All but erasure return the candidate's details."""

from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import APIRouter, Depends

from mensetsu.admin.dependencies import Served, Server
from mensetsu.admin.edits import Seen
from mensetsu.admin.placement import moves
from mensetsu.admin.placement.release import Releases
from mensetsu.admin.review.listings import Listings, Result
from mensetsu.admin.sittings.api import Erased, Setup
from mensetsu.admin.sittings.candidates import CandidateChanges
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.admin.sittings.roster_api import Linked, LinkSetup, linked
from mensetsu.data.records import Accommodation, Record, State
from mensetsu.data.store import Store
from mensetsu.data.terms import Allowances, Count, Name, Prose, Window, window_of
from mensetsu.web.access import Admin, Audited, Stored, admin

router = APIRouter(prefix="/candidates/{key}", dependencies=[Depends(admin)])


class Dossier(Linked):
    """A candidate's full details: their link, when they may begin, their result, and the result of each attempt."""

    window: Window
    result: Result
    attempts: list[Result]


class Decision(Record):
    """The fields of the candidate and of their `result` that a decision about them rests on."""

    seen: Seen = {}


class ChangedAllowances(Allowances):
    seen: Seen = {}


class Why(Decision):
    """The optional reason for a reset or a retake."""

    reason: Prose | None = None
    """The reason, which is stored as a comment on the earlier interview."""


class Move(Decision):
    """The class to move a candidate to, and the reason."""

    class_name: Name
    section: Count | None = None
    """The section. Without one, they get a seat in the smallest that has room."""
    reason: Prose


UNCONDITIONAL = Why()
"""The body of a request that sends none."""


def _dossier(store: Store, key: str, link_setup: Setup) -> Dossier:
    candidate = store.candidates.get(key)
    sitting = store.sittings.get(candidate.sitting_id)
    return Dossier(
        **dict(linked(candidate, link_setup)),
        window=window_of(sitting, candidate),
        result=Listings(store).of_candidate(sitting, key)[0],
        attempts=Listings(store).of_candidate(sitting, key, every_attempt=True),
    )


@contextmanager
def _ending_current_interview(server: Server, store: Store, key: str) -> Iterator[None]:
    """End the candidate's interview in progress, if any, once the block has set it aside.

    In the other order, a refused request would still end it, and its rating would count for a moment.
    """
    begun = store.candidates.session_of(store.candidates.get(key))
    service = server.when_ready() if begun and begun[1] is not State.FINISHED else None
    yield
    if begun and service:
        service.abandon(begun[0])


@router.get("")
def candidate(key: str, link_setup: LinkSetup, audit: Audited) -> Dossier:
    """Return a candidate's details, access code, result and attempts."""
    found = _dossier(audit.store, key, link_setup)
    audit("candidate.view", found.sitting_id, key)
    return found


@router.patch("")
def allow(key: str, body: ChangedAllowances, user: Admin, link_setup: LinkSetup, store: Stored) -> Dossier:
    """Set a candidate's accommodations, later closing time, or hold against erasure.

    A change of accommodations also applies to an interview in progress.
    """
    CandidateChanges(store).allow(user.name, key, body.model_dump(exclude_unset=True, exclude={"seen"}), body.seen)
    return _dossier(store, key, link_setup)


@router.post("/code")
def replace_code(
    key: str, user: Admin, link_setup: LinkSetup, store: Stored, body: Decision = UNCONDITIONAL
) -> Dossier:
    """Replace a lost access code. The old code and link stop working, as does a page that was opened with them."""
    CandidateChanges(store).replace_code(user.name, key, body.seen)
    return _dossier(store, key, link_setup)


@router.post("/reset")
def reset(
    key: str, user: Admin, link_setup: LinkSetup, server: Served, store: Stored, body: Why = UNCONDITIONAL
) -> Dossier:
    """Set the candidate's latest interview aside, ending it if necessary, and let their code start a new one.

    The old interview is kept, but no longer counts.
    """
    with _ending_current_interview(server, store, key):
        CandidateChanges(store).restart(user.name, key, Accommodation.RESET, body.reason, body.seen)
    return _dossier(store, key, link_setup)


@router.post("/retake")
def retake(key: str, user: Admin, link_setup: LinkSetup, store: Stored, body: Why = UNCONDITIONAL) -> Dossier:
    """Let the candidate's code start another interview. The previous result stands until the new one has a level."""
    CandidateChanges(store).restart(user.name, key, Accommodation.RETAKE, body.reason, body.seen)
    return _dossier(store, key, link_setup)


@router.delete("/retake")
def cancel_retake(
    key: str, user: Admin, link_setup: LinkSetup, server: Served, store: Stored, body: Decision = UNCONDITIONAL
) -> Dossier:
    """Cancel a retake that has not been rated. If it has begun, it is ended and set aside."""
    with _ending_current_interview(server, store, key):
        CandidateChanges(store).cancel_retake(user.name, key, body.seen)
    return _dossier(store, key, link_setup)


@router.put("/class")
def move(key: str, body: Move, user: Admin, link_setup: LinkSetup, store: Stored) -> Dossier:
    """Put the candidate in a class regardless of their level, or keep a move that is outdated. The level stays."""
    moves.move_candidate(
        store, user.name, key, moves.Destination(body.class_name, body.reason, body.section), body.seen
    )
    return _dossier(store, key, link_setup)


@router.delete("/class")
def move_back(key: str, user: Admin, link_setup: LinkSetup, store: Stored, body: Decision = UNCONDITIONAL) -> Dossier:
    """Undo a manual move, so that the candidate's scores decide their class again."""
    moves.move_candidate(store, user.name, key, moves.Destination(), body.seen)
    return _dossier(store, key, link_setup)


@router.delete("/release")
def withdraw(key: str, user: Admin, link_setup: LinkSetup, store: Stored, body: Decision = UNCONDITIONAL) -> Dossier:
    """Withdraw the candidate's released result, so that they can no longer see their report."""
    Releases(store).withdraw(user.name, key, body.seen)
    return _dossier(store, key, link_setup)


@router.delete("")
def erase(key: str, user: Admin, store: Stored, body: Decision = UNCONDITIONAL) -> Erased:
    """Permanently erase the candidate, with their name, all their interviews and all their audio."""
    return Erased(interviews=Erasure(store).candidate(user.name, key, body.seen))
