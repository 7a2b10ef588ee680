"""Routes with which a candidate reads their released report and asks for a review, using their access code."""

from fastapi import APIRouter, Request

from mensetsu.admin.dependencies import Served, Server
from mensetsu.admin.feedback.points import Feedback
from mensetsu.admin.feedback.released import released_feedback
from mensetsu.admin.placement.release import Announced, Releases
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.audit import CANDIDATE
from mensetsu.data.terms import Candidate, Prose
from mensetsu.web.access import Stored
from mensetsu.web.levels import load_descriptions
from mensetsu.web.rate_limit import Code, candidate_with_code

router = APIRouter(prefix="/api/v1/reports", tags=["test takers"])


class Advice(Record):
    """A description of one level: its name, what a speaker at that level can do, and what to practise next."""

    name: str
    can_do: tuple[str, ...]
    practise: tuple[str, ...]


class CandidateReport(Announced):
    """The report that a candidate sees once their result is released."""

    id: str
    name: str
    sitting: str
    language: str
    time_zone: str
    demo: bool
    cefr: str | None
    unreviewed: bool
    """Whether the level is the machine's, with no person having checked it."""
    provisional: bool
    """Whether the level is the machine's, and the machine has not been validated at that level."""
    advice: dict[str, Advice]
    """The description of the candidate's level, keyed by the language in which it is written, if there is a level."""
    advice_with_furigana: dict[str, Advice]
    """The same for the languages that have readings, each of which follows its kanji as in 話《はな》す."""
    feedback: Feedback = Feedback()


class Appeal(Code):
    """A candidate's request for a review: their access code, and an optional message to the examiner."""

    message: Prose | None = None


def _advice(level: Level | None, furigana: bool) -> dict[str, Advice]:
    return {code: Advice(**dict(levels[level])) for code, levels in load_descriptions(furigana).items() if level}


def report_of(store: Store, candidate: Candidate) -> CandidateReport:
    """Return a candidate's released report, without its feedback. Raise RefusedError if there is none."""
    sitting, (released, version) = store.sittings.get(candidate.sitting_id), Releases(store).announced(candidate.key)
    level = released.level
    unreviewed = bool(level) and released.source == "machine"
    validated = () if version is None else store.validations.levels(sitting.language, version)
    advice = _advice(level, False)
    return CandidateReport(
        **dict(released),
        **candidate.model_dump(include={"id", "name"}),
        **sitting.model_dump(include={"language", "time_zone", "demo"}),
        sitting=sitting.name,
        cefr=level.cefr if level else None,
        unreviewed=unreviewed,
        provisional=unreviewed and level not in validated,
        advice=advice,
        advice_with_furigana={code: each for code, each in _advice(level, True).items() if each != advice[code]},
    )


def personal_report(server: Server, candidate: Candidate) -> CandidateReport:
    """Return a candidate's released report, with the feedback on their own answers."""
    found = report_of(store := server.service.store, candidate)
    feedback = released_feedback(store, candidate.key, server.service.packs[found.language].language)
    return found.model_copy(update={"feedback": feedback})


@router.post("")
def report(body: Code, request: Request, store: Stored, server: Served) -> CandidateReport:
    """Return the candidate's released report. The access code goes in the body, so that it appears in no log."""
    found = personal_report(server, candidate := candidate_with_code(body.code, request))
    store.audit.record(CANDIDATE, "report.view", candidate.sitting_id, candidate.key)
    return found


@router.post("/review")
def request_review(body: Appeal, request: Request, store: Stored, server: Served) -> CandidateReport:
    """Ask for an examiner to review the released result. The request goes to the top of the review queue."""
    candidate = candidate_with_code(body.code, request)
    Releases(store).request_review(candidate.key, body.message)
    return personal_report(server, candidate)
