"""What a coordinator does for one candidate. Each route but erasure answers with all that is known of them."""

from fastapi import APIRouter, Depends

from mensetsu.admin.dependencies import Served
from mensetsu.admin.placement.placements import Placements
from mensetsu.admin.review.listings import Listings, Result
from mensetsu.admin.sittings.api import Erased, Setup
from mensetsu.admin.sittings.candidates import CandidateChanges
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.admin.sittings.roster_api import Linked, Linking, linked
from mensetsu.data.records import Accommodation, Record, State
from mensetsu.data.store import Store
from mensetsu.data.terms import Allowances, Name, Prose, Window, window_of
from mensetsu.web.access import Admin, Audited, Stored, admin

router = APIRouter(prefix="/candidates/{key}", dependencies=[Depends(admin)])


class Dossier(Linked):
    window: Window
    result: Result
    attempts: list[Result]


class Why(Record):
    reason: Prose | None = None
    """Kept as a comment on the interview."""


class Move(Record):
    class_name: Name
    reason: Prose


def _dossier(store: Store, key: str, where: Setup) -> Dossier:
    candidate = store.candidates.get(key)
    sitting = store.sittings.get(candidate.sitting_id)
    return Dossier(
        **dict(linked(candidate, where)),
        window=window_of(sitting, candidate),
        result=Listings(store).of_candidate(sitting, key)[0],
        attempts=Listings(store).of_candidate(sitting, key, every_attempt=True),
    )


@router.get("")
def candidate(key: str, where: Linking, audit: Audited) -> Dossier:
    found = _dossier(audit.store, key, where)
    audit("candidate.view", found.sitting_id, key)
    return found


@router.patch("")
def allow(key: str, body: Allowances, user: Admin, where: Linking, store: Stored) -> Dossier:
    """Accommodations, a later closing time or a hold. What is granted applies to an interview under way too."""
    CandidateChanges(store).allow(user.name, key, body.model_dump(exclude_unset=True))
    return _dossier(store, key, where)


@router.post("/code")
def replace_code(key: str, user: Admin, where: Linking, store: Stored) -> Dossier:
    """For one that was lost. The old code and link stop working, but a page with an interview open goes on."""
    CandidateChanges(store).replace_code(user.name, key)
    return _dossier(store, key, where)


@router.post("/reset")
def reset(key: str, user: Admin, where: Linking, server: Served, store: Stored, body: Why | None = None) -> Dossier:
    """Set their interview aside, ending it if need be. It is kept, and their code opens a new one."""
    begun = store.candidates.session_of(store.candidates.get(key))
    if begun and begun[1] is not State.FINISHED:
        server.when_ready().abandon(begun[0])
    CandidateChanges(store).restart(user.name, key, Accommodation.RESET, body.reason if body else None)
    return _dossier(store, key, where)


@router.post("/retake")
def retake(key: str, user: Admin, where: Linking, store: Stored, body: Why | None = None) -> Dossier:
    """Let their code open another interview. The last result stands until the new one is rated."""
    CandidateChanges(store).restart(user.name, key, Accommodation.RETAKE, body.reason if body else None)
    return _dossier(store, key, where)


@router.put("/class")
def move(key: str, body: Move, user: Admin, where: Linking, store: Stored) -> Dossier:
    """Put them in a class whatever the cuts. Their level stays as it is."""
    CandidateChanges(store).move(user.name, key, body.class_name, body.reason)
    return _dossier(store, key, where)


@router.delete("/class")
def move_back(key: str, user: Admin, where: Linking, store: Stored) -> Dossier:
    CandidateChanges(store).move(user.name, key, None, None)
    return _dossier(store, key, where)


@router.delete("/release")
def withdraw(key: str, user: Admin, where: Linking, store: Stored) -> Dossier:
    Placements(store).withdraw(user.name, key)
    return _dossier(store, key, where)


@router.delete("")
def erase(key: str, user: Admin, store: Stored) -> Erased:
    """Their name, every interview and all its audio, for good."""
    return Erased(interviews=Erasure(store).candidate(user.name, key))
