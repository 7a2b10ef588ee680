"""The routes that a test taker's page calls."""

from __future__ import annotations

import contextlib
import threading
from typing import Annotated, Any

from anyio import CapacityLimiter, move_on_after, to_thread
from fastapi import APIRouter, BackgroundTasks, Depends, HTTPException, Path, Request, Response

from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.interviews import Language
from mensetsu.data.records import Record, Seating, Session, State
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store.accounts import User
from mensetsu.data.terms import DEFAULT_TIME_LIMIT_S, Conditions, Window, conditions_of, window_of
from mensetsu.interview import uploads
from mensetsu.interview.capacity import wait_s
from mensetsu.interview.planning.planner import MAX_TURNS
from mensetsu.interview.seats import Seats
from mensetsu.interview.service import Answer, TurnService, is_due
from mensetsu.interview.speaker import Speaker
from mensetsu.interview.streams import STREAM_ID, Streamed
from mensetsu.interview.views import Admission, Place, Standing, message_of, standing, state_alone
from mensetsu.interview.wording.prefetch import Prefetcher
from mensetsu.runtime.engines import BusyError
from mensetsu.settings import Settings
from mensetsu.web.access import Caller, Staff, its_candidate, its_candidate_or_staff, may_try
from mensetsu.web.errors import require_ready
from mensetsu.web.rate_limit import Code, holder_of
from mensetsu.web.translations import load_translations

RETRY_AFTER_S = {State.WAITING: 1, State.PAUSED: 5}
QUEUE_POLL_S = 5
CHUNKS_PER_HEARTBEAT = 100
TURNS_AT_ONCE, VOICES_AT_ONCE = 16, 8
"""The rest wait in order and hold no thread, so that there is always one to store an answer."""
PATIENCE_S = 45
"""Then the reply is a 202, before a proxy gives up."""
LATER: dict[int | str, dict[str, Any]] = {202: {"model": Standing, "description": "Waiting or paused: send it again."}}


class Invitation(Conditions):
    name: str
    sitting: str
    language: str
    state: State | None
    """Of the candidate's session, if they have begun. The window then no longer matters."""
    window: Window
    consent_text: str | None
    """The institution's own, to show beside the page's."""
    retention_days: int | None
    report_released: bool
    demo: bool


class Entry(Record):
    code: str | None = None
    consent: bool = False
    trial: bool = False
    language: Language | None = None
    speaking: bool = False
    """They may type, but will speak. Whoever will speak needs a seat, and may have to queue for it."""


class Received(Record):
    chunks: int


class Options(Record):
    trial: bool
    trial_time_limit_s: float = DEFAULT_TIME_LIMIT_S
    test_languages: dict[str, str]
    page_languages: dict[str, str]


def _admit(window: Window) -> None:
    if window.state == "not_open_yet":
        raise RefusedError(window.state, f"the sitting opens at {window.opens_at:%Y-%m-%d %H:%M}, {window.time_zone}")
    if window.state == "closed":
        raise RefusedError(window.state, f"the sitting closed at {window.closes_at:%Y-%m-%d %H:%M}, {window.time_zone}")


def interview_routes(
    service: TurnService, speaker: Speaker, prefetcher: Prefetcher, ready: threading.Event, settings: Settings
) -> APIRouter:
    router = APIRouter(prefix="/api/v1", tags=["test takers"])
    store, translations = service.store, load_translations(settings.home)
    turn_takers, speakers = CapacityLimiter(TURNS_AT_ONCE), CapacityLimiter(VOICES_AT_ONCE)

    def seated(session_id: str) -> tuple[Session, Place | None]:
        """The session, with its place if it has to go on waiting for a seat."""
        session = store.sessions.get(session_id)
        if not (ready.is_set() and session.state is State.WAITING and session.seating is Seating.QUEUED):
            return session, None
        if place := Seats(store).claim(session_id, service.capacity):
            return session, Place(place=place, wait_s=wait_s(place, service.capacity, session.time_limit_s))
        return store.sessions.get(session_id), None

    async def carry_on(session_id: str, response: Response, after: int | None = None) -> Standing:
        session, place = await to_thread.run_sync(seated, session_id)
        if ready.is_set() and is_due(session):
            with move_on_after(PATIENCE_S), contextlib.suppress(BusyError):
                session = await to_thread.run_sync(service.advance, session_id, limiter=turn_takers)
        view = await to_thread.run_sync(standing, session, store, service.packs[session.language], after)
        if view.state in RETRY_AFTER_S:
            response.status_code = 202
            response.headers["Retry-After"] = str(QUEUE_POLL_S if place else RETRY_AFTER_S[view.state])
        return view.model_copy(update={"queue": place})

    async def for_staff(user: User, action: str, session_id: str, response: Response) -> Standing:
        """The state alone, since even the closing words may give a level away."""
        await carry_on(session_id, response)
        await to_thread.run_sync(store.sessions.audit, user.name, action, session_id)
        return state_alone(await to_thread.run_sync(store.sessions.get, session_id))

    @router.get("/options")
    def options(request: Request) -> Options:
        """What the first page offers."""
        return Options(
            trial=may_try(request, settings.trial),
            test_languages={code: pack.language.name for code, pack in service.packs.items()},
            page_languages={code: words["language_name"] for code, words in translations.items()},
        )

    @router.get("/translations/{code}")
    def translation(code: str) -> dict[str, str]:
        if code not in translations:
            raise NotFoundError("the page has no such translation")
        return translations[code]

    @router.post("/codes/check")
    def check_code(body: Code, request: Request) -> Invitation:
        """Whose code this is, before they consent. It starts nothing, and answers outside the window too."""
        candidate = holder_of(body.code, request)
        sitting, begun = store.sittings.get(candidate.sitting_id), store.candidates.session_of(candidate)
        return Invitation(
            name=candidate.name,
            sitting=sitting.name,
            state=begun[1] if begun else None,
            window=window_of(sitting, candidate),
            report_released=candidate.released_at is not None,
            **sitting.model_dump(include={"language", "consent_text", "retention_days", "demo"}),
            **dict(conditions_of(sitting, candidate)),
        )

    def opened(body: Entry, request: Request) -> tuple[str, str]:
        """A session's id, and a new token for it."""
        if body.trial and not may_try(request, settings.trial):
            raise HTTPException(403, "trial: trial interviews are open only on the server's own machine")
        if not (body.language if body.trial else body.code):
            raise InputError("language: a trial needs one" if body.trial else "code: give the candidate's code")
        candidate = None if body.trial else holder_of(str(body.code), request)
        if not body.consent:
            raise InputError("consent: the interview is recorded, so it cannot start without consent")
        require_ready(ready)
        if candidate:
            sitting = store.sittings.get(candidate.sitting_id)
            if not store.candidates.session_of(candidate):
                _admit(window_of(sitting, candidate))
        else:
            sitting = store.sittings.trials(str(body.language))
        may_type = (conditions_of(sitting, candidate) if candidate else sitting).typed_answers
        session_id = service.open(sitting, candidate.id if candidate else None, queued=body.speaking or not may_type)
        service.resume(session_id)
        return session_id, store.sessions.issue_token(session_id)

    @router.post("/sessions", responses=LATER)
    async def enter(body: Entry, request: Request, response: Response) -> Admission:
        """Start an interview, or join the queue for a speaking seat. The same code again resumes it."""
        session_id, token = await to_thread.run_sync(opened, body, request)
        return Admission(id=session_id, token=token, **dict(await carry_on(session_id, response)))

    @router.get("/sessions/{session_id}/state", dependencies=[Depends(its_candidate)], responses=LATER)
    async def state(session_id: str, response: Response) -> Standing:
        """Where the interview stands now."""
        return await carry_on(session_id, response)

    @router.put(
        "/sessions/{session_id}/turns/{number}",
        dependencies=[Depends(its_candidate)],
        responses=LATER,
        openapi_extra=uploads.OPENAPI,
    )
    async def answer(
        session_id: str,
        number: int,
        body: Annotated[Answer | Streamed, Depends(uploads.read_answer)],
        response: Response,
    ) -> Standing:
        """Answer a turn. Any 2xx means that the answer is on disk."""
        await to_thread.run_sync(service.accept, session_id, number, body)
        return await carry_on(session_id, response, number)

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
        afterwards: BackgroundTasks,
    ) -> Received:
        """Part of an answer that is still being spoken, as 16-bit mono PCM at 16 kHz. 200 means that it is on disk."""
        if index and not index % CHUNKS_PER_HEARTBEAT:
            afterwards.add_task(store.sessions.touch, session_id)
        return Received(chunks=service.streams.add(session_id, number, stream, index, pcm))

    @router.post("/sessions/{session_id}/resume", dependencies=[Depends(its_candidate_or_staff)], responses=LATER)
    async def resume(session_id: str, caller: Caller, response: Response) -> Standing:
        """Go on after a pause."""
        await to_thread.run_sync(service.resume, session_id)
        if isinstance(caller, User):
            return await for_staff(caller, "session.resume", session_id, response)
        return await carry_on(session_id, response)

    @router.post("/sessions/{session_id}/finish", tags=["staff"])
    async def finish(session_id: str, user: Staff, response: Response) -> Standing:
        """End an interview that its candidate has left, and rate what there is."""
        require_ready(ready)
        await to_thread.run_sync(service.abandon, session_id, limiter=turn_takers)
        return await for_staff(user, "session.finish", session_id, response)

    def sound_of(key: str, number: int) -> bytes:
        session = store.sessions.with_speech_key(key)
        if 1 <= number <= len(session.turns):
            turn = session.turns[number - 1]
            sound = speaker.say(turn.question.text, session.language, turn.plan)
            prefetcher.expect(session.id)
            return sound
        if number or not (message := message_of(session, service.packs[session.language])):
            raise NotFoundError(f"turn {number} has not been asked")
        return speaker.say(message, session.language)

    @router.get("/speech/{key}/{number}.wav", response_class=Response)
    async def speech(key: str, number: int) -> Response:
        """A question as sound, or with 0 the interviewer's message."""
        return Response(await to_thread.run_sync(sound_of, key, number, limiter=speakers), media_type="audio/wav")

    return router
