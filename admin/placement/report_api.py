"""A test taker's report, which their code opens once it has been released."""

from fastapi import APIRouter, Request

from mensetsu.admin.placement.placements import Announced, Placements
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.audit import CANDIDATE
from mensetsu.data.terms import Candidate, Prose
from mensetsu.web.access import Stored
from mensetsu.web.levels import load_descriptions
from mensetsu.web.rate_limit import Code, holder_of

router = APIRouter(prefix="/api/v1/reports", tags=["test takers"])


class Advice(Record):
    name: str
    can_do: tuple[str, ...]
    practise: tuple[str, ...]


class CandidateReport(Announced):
    id: str
    name: str
    sitting: str
    language: str
    time_zone: str
    demo: bool
    cefr: str
    unreviewed: bool
    """The level is the machine's, and no person has checked it."""
    provisional: bool
    advice: dict[str, Advice]
    """By page language."""


class Appeal(Code):
    message: Prose | None = None


def _report(store: Store, candidate: Candidate) -> CandidateReport:
    sitting, (told, version) = store.sittings.get(candidate.sitting_id), Placements(store).announced(candidate.key)
    unreviewed = told.source == "machine"
    return CandidateReport(
        **dict(told),
        **candidate.model_dump(include={"id", "name"}),
        **sitting.model_dump(include={"language", "time_zone", "demo"}),
        sitting=sitting.name,
        cefr=told.level.cefr,
        unreviewed=unreviewed,
        provisional=unreviewed and told.level not in store.validations.levels(sitting.language, version),
        advice={code: Advice(**dict(levels[told.level])) for code, levels in load_descriptions().items()},
    )


@router.post("")
def report(body: Code, request: Request, store: Stored) -> CandidateReport:
    """The code goes in the body, so that it reaches no log."""
    found = _report(store, candidate := holder_of(body.code, request))
    store.audit.record(CANDIDATE, "report.view", candidate.sitting_id, candidate.key)
    return found


@router.post("/review")
def request_review(body: Appeal, request: Request, store: Stored) -> CandidateReport:
    """Ask for a person's review, which goes to the top of the queue."""
    candidate = holder_of(body.code, request)
    Placements(store).request_review(candidate.key, body.message)
    return _report(store, candidate)
