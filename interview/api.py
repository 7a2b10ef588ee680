"""The routes that a test taker's page calls."""

from __future__ import annotations

import contextlib
import threading
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Path, Request, Response

from mensetsu.data.engines import BusyError
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.interviews import Language
from mensetsu.data.records import Record, State
from mensetsu.data.store.sittings import DEFAULT_TIME_LIMIT_S
from mensetsu.interview import uploads
from mensetsu.interview.planner import MAX_TURNS
from mensetsu.interview.rehearsal import Rehearsal
from mensetsu.interview.service import Answer, TurnService
from mensetsu.interview.speaker import Speaker
from mensetsu.interview.streams import STREAM_ID, Streamed
from mensetsu.interview.views import Admission, Standing, message_of, standing
from mensetsu.settings import Settings
from mensetsu.web.access import is_local, its_candidate, its_candidate_or_staff, staff
from mensetsu.web.translations import load_translations

RETRY_AFTER_S = {State.WAITING: 1, State.PAUSED: 5}
LATER: dict[int | str, dict[str, Any]] = {202: {"model": Standing, "description": "Waiting or paused: send it again."}}


class Code(Record):
    code: str


class Invitation(Record):
    name: str
    language: str
    time_limit_s: float
    typed_answers: bool
    state: State | None
    """Of the candidate's session, if they have begun."""


class Entry(Record):
    code: str | None = None
    consent: bool = False
    trial: bool = False
    language: Language | None = None


class Received(Record):
    chunks: int


class Options(Record):
    trial: bool
    trial_time_limit_s: float = DEFAULT_TIME_LIMIT_S
    test_languages: dict[str, str]
    page_languages: dict[str, str]


def interview_routes(
    service: TurnService, speaker: Speaker, rehearsal: Rehearsal, ready: threading.Event, settings: Settings
) -> APIRouter:
    router = APIRouter(prefix="/api/v1", tags=["test takers"])
    store, translations = service.store, load_translations(settings.home)

    def may_try(request: Request) -> bool:
        return settings.trial == "on" or (settings.trial == "local" and is_local(request))

    def carry_on(session_id: str, response: Response, after: int | None = None) -> Standing:
        if ready.is_set():
            with contextlib.suppress(BusyError):
                service.advance(session_id)
        session = store.sessions.get(session_id)
        view = standing(session, store, service.packs[session.language], after)
        if view.state in RETRY_AFTER_S:
            response.status_code = 202
            response.headers["Retry-After"] = str(RETRY_AFTER_S[view.state])
        return view

    def require_ready() -> None:
        if not ready.is_set():
            raise HTTPException(503, "the models are still loading: try again in a moment", {"Retry-After": "3"})

    @router.get("/options")
    def options(request: Request) -> Options:
        """What the first page offers."""
        return Options(
            trial=may_try(request),
            test_languages={code: pack.language.name for code, pack in service.packs.items()},
            page_languages={code: words["language_name"] for code, words in translations.items()},
        )

    @router.get("/translations/{code}")
    def translation(code: str) -> dict[str, str]:
        if code not in translations:
            raise NotFoundError("the page has no such translation")
        return translations[code]

    @router.post("/codes/check")
    def check_code(body: Code) -> Invitation:
        """Whose code this is, before they consent. It starts nothing."""
        candidate = store.sittings.holder(body.code)
        sitting = store.sittings.get(candidate.sitting_id).model_dump(exclude={"name"})
        return Invitation(name=candidate.name, state=store.sessions.state_of(candidate), **sitting)

    @router.post("/sessions", responses=LATER)
    def enter(body: Entry, request: Request, response: Response) -> Admission:
        """Start an interview. The same code again resumes it."""
        if body.trial and not may_try(request):
            raise HTTPException(403, "trial: trial interviews are open only on the server's own machine")
        if not (body.language if body.trial else body.code):
            raise InputError("language: a trial needs one" if body.trial else "code: give the candidate's code")
        candidate = None if body.trial else store.sittings.holder(str(body.code))
        if not body.consent:
            raise InputError("consent: the interview is recorded, so it cannot start without consent")
        require_ready()
        if candidate:
            session_id = service.open(store.sittings.get(candidate.sitting_id), candidate.id)
        else:
            session_id = service.open(store.sittings.trials(str(body.language)))
        service.resume(session_id)
        return Admission(
            id=session_id, token=store.sessions.issue_token(session_id), **dict(carry_on(session_id, response))
        )

    @router.get("/sessions/{session_id}/state", dependencies=[Depends(its_candidate)], responses=LATER)
    def state(session_id: str, response: Response) -> Standing:
        """Where the interview stands now."""
        return carry_on(session_id, response)

    @router.put(
        "/sessions/{session_id}/turns/{number}",
        dependencies=[Depends(its_candidate)],
        responses=LATER,
        openapi_extra=uploads.OPENAPI,
    )
    def answer(
        session_id: str,
        number: int,
        body: Annotated[Answer | Streamed, Depends(uploads.read_answer)],
        response: Response,
    ) -> Standing:
        """Answer a turn. Any 2xx means that the answer is on disk."""
        service.accept(session_id, number, body)
        return carry_on(session_id, response, number)

    @router.put(
        "/sessions/{session_id}/turns/{number}/streams/{stream}/{index}",
        dependencies=[Depends(its_candidate)],
        openapi_extra=uploads.CHUNK_OPENAPI,
    )
    def chunk(
        session_id: str,
        number: Annotated[int, Path(ge=1, le=MAX_TURNS)],
        stream: Annotated[str, Path(pattern=STREAM_ID)],
        index: Annotated[int, Path(ge=0)],
        pcm: Annotated[bytes, Depends(uploads.read_chunk)],
    ) -> Received:
        """Part of an answer that is still being spoken, as 16-bit mono PCM at 16 kHz. 200 means that it is on disk."""
        return Received(chunks=service.streams.add(session_id, number, stream, index, pcm))

    @router.post("/sessions/{session_id}/resume", dependencies=[Depends(its_candidate_or_staff)], responses=LATER)
    def resume(session_id: str, response: Response) -> Standing:
        """Go on after a pause."""
        service.resume(session_id)
        return carry_on(session_id, response)

    @router.post("/sessions/{session_id}/finish", dependencies=[Depends(staff)], tags=["staff"])
    def finish(session_id: str, response: Response) -> Standing:
        """End an interview that its candidate has left, and rate what there is."""
        require_ready()
        service.abandon(session_id)
        return carry_on(session_id, response)

    @router.get("/speech/{key}/{number}.wav", response_class=Response)
    def speech(key: str, number: int) -> Response:
        """A question as sound, or with 0 the interviewer's message."""
        session = store.sessions.with_speech_key(key)
        if 1 <= number <= len(session.turns):
            turn = session.turns[number - 1]
            sound = speaker.say(turn.question.text, session.language, turn.plan)
            rehearsal.expect(session.id)
            return Response(sound, media_type="audio/wav")
        if number or not (message := message_of(session, service.packs[session.language])):
            raise NotFoundError(f"turn {number} has not been asked")
        return Response(speaker.say(message, session.language), media_type="audio/wav")

    return router
