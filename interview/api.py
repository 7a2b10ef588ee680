"""The routes that a test taker's page calls."""

from __future__ import annotations

import contextlib
import math
import threading
from typing import Annotated, Any

from anyio import CapacityLimiter, move_on_after, to_thread
from fastapi import APIRouter, Depends, Header, HTTPException, Path, Request, Response
from starlette.background import BackgroundTask

from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.interviews import Language
from mensetsu.data.records import Ending, Record, Seating, Session, State
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store.accounts import User
from mensetsu.data.store.forms import Forms
from mensetsu.data.terms import DEFAULT_TIME_LIMIT_S, Conditions, Window, conditions_of, window_of
from mensetsu.interview import uploads
from mensetsu.interview.access import refuse_replaced_code, refuse_revoked, require_holder, require_token_or_code
from mensetsu.interview.answers import Answer
from mensetsu.interview.booking_api import Booking, booking_of, booking_routes
from mensetsu.interview.capacity import wait_s
from mensetsu.interview.planning.planner import MAX_TURNS
from mensetsu.interview.proctoring import (
    Barriers,
    PageEvents,
    barriers_for,
    note_caller,
    note_page_events,
    require_entry,
)
from mensetsu.interview.question_text import seems_novice
from mensetsu.interview.sample_api import sample_routes
from mensetsu.interview.seats import Seats
from mensetsu.interview.service import TurnService, is_due
from mensetsu.interview.streams import STREAM_ID, Streamed
from mensetsu.interview.views import Admission, Place, Standing, message_of, standing, state_alone
from mensetsu.interview.wording.prefetch import Prefetcher
from mensetsu.runtime.engines import BusyError
from mensetsu.settings import Settings
from mensetsu.web.access import Bearer, Caller, Staff, may_try, require_session_token, require_session_token_or_staff
from mensetsu.web.errors import require_ready
from mensetsu.web.rate_limit import Code, candidate_with_code
from mensetsu.web.translations import load_translations, without_furigana

RETRY_AFTER_S = {State.WAITING: 1, State.PAUSED: 5}
QUEUE_POLL_S = 5
CHUNKS_PER_HEARTBEAT = 100
TURN_TIMEOUT_S = 45
"""A turn that takes longer is answered with 202, before a proxy gives up on the request."""
LATER: dict[int | str, dict[str, Any]] = {202: {"model": Standing, "description": "Waiting or paused: send it again."}}
HOLDER = [Depends(require_holder)]
"""The dependencies of a route for the page that holds the interview."""


class Invitation(Conditions, Barriers):
    """What a candidate is shown about their sitting before they consent."""

    name: str
    sitting: str
    language: str
    state: State | None
    """The state of the candidate's session, if they have begun. The sitting's window then no longer matters."""
    ended_by_staff: bool
    finished_sessions: list[str]
    """The ids of the candidate's finished interviews, for which a browser may still hold an unsent answer."""
    window: Window
    consent_text: str | None
    """The institution's own consent text, to show beside the page's."""
    retention_days: int | None
    report_released: bool
    demo: bool
    booking: Booking


class Entry(Record):
    """A request to start or resume an interview: with an access code, or as a trial in a language."""

    code: str | None = None
    start_code: str | None = None
    """The code that the proctor gives out, if the sitting has one. Resuming on the same device does not need it."""
    consent: bool = False
    trial: bool = False
    language: Language | None = None
    speaking: bool = False
    """Set by a candidate who may type but will speak. Speaking needs a seat, for which there may be a queue."""
    pictures: bool = False
    """Set by a client that shows `next.picture_url`. Any other is asked each picture task's spoken alternative."""


class Received(Record):
    chunks: int


class Kept(Record):
    kept: bool
    """False if what was sent is the turn's own answer, which is rated."""


class Noted(Record):
    received: int


class Options(Record):
    trial: bool
    trial_time_limit_s: float = DEFAULT_TIME_LIMIT_S
    test_languages: dict[str, str]
    page_languages: dict[str, str]


def _refuse_outside(window: Window) -> None:
    if window.state == "not_open_yet":
        raise RefusedError(window.state, f"the sitting opens at {window.opens_at:%Y-%m-%d %H:%M}, {window.time_zone}")
    if window.state == "closed":
        raise RefusedError(window.state, f"the sitting closed at {window.closes_at:%Y-%m-%d %H:%M}, {window.time_zone}")


def interview_routes(
    service: TurnService, prefetcher: Prefetcher, ready: threading.Event, settings: Settings
) -> APIRouter:
    router = APIRouter(prefix="/api/v1", tags=["test takers"])
    store, translations = service.store, load_translations(settings.home, furigana=True)
    # A request that waits for an engine has a thread of its own, so that the engine can batch them all and the usual
    # threads stay free to store answers.
    waiting = CapacityLimiter(math.inf)
    router.include_router(booking_routes(service, ready))
    router.include_router(sample_routes(service, ready))

    async def load(session_id: str) -> Session:
        return await to_thread.run_sync(store.sessions.get, session_id)

    def claim_seat(session: Session) -> tuple[Session, Place | None]:
        """Seat a queued session if a seat is free. Return the session, with its place if it has to go on waiting."""
        if place := Seats(store).claim(session.id, service.capacity):
            return session, Place(place=place, wait_s=wait_s(place, service.capacity, session.time_limit_s))
        return store.sessions.get(session.id), None

    async def carry_on(session: Session, response: Response, after: int | None = None) -> Standing:
        """Advance a session if it is due, and return where it stands. The status is 202 if it must be asked again."""
        place = None
        if ready.is_set() and session.state is State.WAITING and session.seating is Seating.QUEUED:
            session, place = await to_thread.run_sync(claim_seat, session)
        if ready.is_set() and is_due(session):
            with move_on_after(TURN_TIMEOUT_S), contextlib.suppress(BusyError):
                session = await to_thread.run_sync(service.advance, session, abandon_on_cancel=True, limiter=waiting)
        view = await to_thread.run_sync(standing, session, store, service.packs[session.language], after)
        if view.state in RETRY_AFTER_S:
            response.status_code = 202
            response.headers["Retry-After"] = str(QUEUE_POLL_S if place else RETRY_AFTER_S[view.state])
        as_text = view.questions_as_text or bool(view.next and seems_novice(session.turns[: view.next.turn - 1]))
        return view.model_copy(update={"queue": place, "questions_as_text": as_text})

    async def for_staff(user: User, action: str, session: Session, response: Response) -> Standing:
        """Advance a session for staff, and return only its state: even the closing words may give a level away."""
        await carry_on(session, response)
        await to_thread.run_sync(store.sessions.audit, user.name, action, session.id)
        return state_alone(await load(session.id))

    @router.get("/options")
    def options(request: Request) -> Options:
        """List the languages on offer, and whether the caller may start a trial interview."""
        return Options(
            trial=may_try(request, settings.trial),
            test_languages={code: pack.language.name for code, pack in service.packs.items()},
            page_languages={code: without_furigana(words["language_name"]) for code, words in translations.items()},
        )

    @router.get("/translations/{code}")
    def translation(code: str, furigana: bool = False) -> dict[str, str]:
        """Return the page's texts. With `furigana`, kanji are followed by their readings, as in 日本語《にほんご》."""
        if code not in translations:
            raise NotFoundError("the page has no such translation")
        return {key: each if furigana else without_furigana(each) for key, each in translations[code].items()}

    @router.post("/codes/check")
    def check_code(body: Code, request: Request) -> Invitation:
        """Look up an access code before consent. It starts nothing, and works outside the sitting's window too."""
        candidate = candidate_with_code(body.code, request)
        sitting, begun = store.sittings.get(candidate.sitting_id), store.candidates.session_of(candidate)
        endings = store.sessions.endings_of(candidate)
        return Invitation(
            name=candidate.name,
            sitting=sitting.name,
            state=begun[1] if begun else None,
            ended_by_staff=bool(begun and endings.get(begun[0]) is Ending.ABANDONED),
            finished_sessions=list(endings),
            window=window_of(sitting, candidate),
            report_released=candidate.released_at is not None,
            **sitting.model_dump(include={"language", "consent_text", "retention_days", "demo"}),
            booking=booking_of(store, sitting, candidate),
            **dict(conditions_of(sitting, candidate)),
            **dict(barriers_for(store, candidate, request)),
        )

    def handed_over(session: Session, request: Request) -> str:
        """Return a new token, with which the caller holds the interview."""
        note_caller(store, session, request, opening=True)
        return store.sessions.issue_token(session.id)

    def opened(body: Entry, request: Request) -> tuple[Session, str]:
        """Start or resume the caller's session, and return it with a new token."""
        if body.trial and not may_try(request, settings.trial):
            raise HTTPException(403, "trial: trial interviews are open only on the server's own machine")
        if not (body.language if body.trial else body.code):
            raise InputError("language: a trial needs one" if body.trial else "code: give the candidate's code")
        candidate = None if body.trial else candidate_with_code(str(body.code), request)
        if not body.consent:
            raise InputError("consent: the interview is recorded, so it cannot start without consent")
        require_ready(ready)
        if candidate:
            sitting = store.sittings.get(candidate.sitting_id)
            if not store.candidates.session_of(candidate):
                _refuse_outside(window_of(sitting, candidate))
            require_entry(store, candidate, body.start_code, request)
        else:
            sitting = store.sittings.trials(str(body.language))
        may_type = (conditions_of(sitting, candidate) if candidate else sitting).typed_answers
        session = service.open(sitting, candidate.id if candidate else None, queued=body.speaking or not may_type)
        Forms(store.database).note_client(session.id, body.pictures)
        if session.state is not State.FINISHED:
            session = service.resume(service.excuse_absence(session))
        return session, handed_over(session, request)

    @router.post("/sessions", responses=LATER)
    async def enter(body: Entry, request: Request, response: Response) -> Admission:
        """Start an interview, or join the queue for a speaking seat. The same code again takes it over."""
        session, token = await to_thread.run_sync(opened, body, request)
        return Admission(id=session.id, token=token, **dict(await carry_on(session, response)))

    @router.post(
        "/sessions/{session_id}/take-over",
        dependencies=[Depends(refuse_replaced_code), Depends(require_session_token)],
        responses=LATER,
    )
    async def take_over(session_id: str, request: Request, response: Response) -> Admission:
        """Exchange any token of an interview for its newest, which alone may answer."""
        token = await to_thread.run_sync(handed_over, await load(session_id), request)
        return Admission(id=session_id, token=token, **dict(await carry_on(await load(session_id), response)))

    @router.post("/sessions/{session_id}/no-pictures", dependencies=HOLDER)
    def stop_pictures(session_id: str) -> Standing:
        """Say that the candidate cannot see pictures. Ask for a repeat next, to get the spoken alternative."""
        Forms(store.database).stop_pictures(session_id)
        return state_alone(store.sessions.get(session_id))

    @router.get("/sessions/{session_id}/state", dependencies=HOLDER, responses=LATER)
    async def state(session_id: str, response: Response) -> Standing:
        """Return where the interview stands now, with the question that awaits an answer."""
        return await carry_on(await load(session_id), response)

    @router.put(
        "/sessions/{session_id}/turns/{number}",
        dependencies=HOLDER,
        responses=LATER,
        openapi_extra=uploads.OPENAPI,
    )
    async def answer(
        session_id: str,
        number: int,
        body: Annotated[Answer | Streamed, Depends(uploads.read_answer)],
        request: Request,
        response: Response,
        x_candidate_present: Annotated[bool | None, Header()] = None,
    ) -> Standing:
        """Answer a turn. Any 2xx means that the answer is on disk.

        Silent recordings pause the interview, unless `X-Candidate-Present` says that the candidate was there.
        """

        def stored() -> Session:
            session = service.store_answer(store.sessions.get(session_id), number, body, x_candidate_present)
            note_caller(store, session, request)
            return session

        return await carry_on(await to_thread.run_sync(stored), response, number)

    @router.post(
        "/sessions/{session_id}/events", dependencies=[Depends(refuse_replaced_code), Depends(require_session_token)]
    )
    def report_events(session_id: str, body: PageEvents) -> Noted:
        """Record for examiners that the page was left, that text was pasted, or that a question had to be read."""
        note_page_events(store, store.sessions.get(session_id), body)
        return Noted(received=len(body.events))

    @router.post(
        "/sessions/{session_id}/turns/{number}/unrated",
        dependencies=[Depends(refuse_replaced_code), Depends(require_token_or_code)],
        openapi_extra=uploads.OPENAPI,
    )
    def keep(session_id: str, number: int, body: Annotated[Answer | Streamed, Depends(uploads.read_answer)]) -> Kept:
        """Keep for examiners a recording or a text that cannot be the turn's answer. It is never rated."""
        return Kept(kept=service.keep(store.sessions.get(session_id), number, body))

    @router.put(
        "/sessions/{session_id}/turns/{number}/streams/{stream}/{index}",
        response_model=Received,
        openapi_extra=uploads.CHUNK_OPENAPI,
    )
    async def chunk(
        session_id: str,
        number: Annotated[int, Path(ge=1, le=MAX_TURNS)],
        stream: Annotated[str, Path(pattern=STREAM_ID)],
        index: Annotated[int, Path(ge=0)],
        request: Request,
        bearer: Bearer,
    ) -> Response:
        """Store part of an answer as it is spoken, in 16-bit mono PCM at 16 kHz. 200 means that it is on disk."""

        # Each speaker calls this several times a second, so it takes one query and one hand-over to a thread.
        def stored(pcm: bytes) -> int:
            if not (language := bearer and store.sessions.language_if_asking(session_id, number, bearer.credentials)):
                require_holder(session_id, request, store, bearer)
            return service.streams.add(session_id, number, stream, index, pcm, language or None)

        received = Received(chunks=await to_thread.run_sync(stored, await uploads.read_chunk(request)))
        beat = BackgroundTask(store.sessions.touch, session_id) if index and not index % CHUNKS_PER_HEARTBEAT else None
        return Response(received.model_dump_json(), media_type="application/json", background=beat)

    @router.post(
        "/sessions/{session_id}/resume",
        dependencies=[Depends(refuse_revoked), Depends(require_session_token_or_staff)],
        responses=LATER,
    )
    async def resume(session_id: str, caller: Caller, response: Response) -> Standing:
        """Resume a paused interview."""
        session = await to_thread.run_sync(service.resume, await load(session_id))
        if isinstance(caller, User):
            return await for_staff(caller, "session.resume", session, response)
        return await carry_on(session, response)

    @router.post("/sessions/{session_id}/finish", tags=["staff"])
    async def finish(session_id: str, user: Staff, response: Response, asked: int | None = None) -> Standing:
        """End an interview that its candidate has left, and rate what there is.

        If `asked` is given and the interview has another number of questions by now, the answer is 409.
        """
        require_ready(ready)
        shown = await load(session_id)
        if asked not in (None, len(shown.turns)) and shown.state is not State.FINISHED:
            message = "asked: the interview has gone on since you read it, so it was not ended"
            raise RefusedError("changed_meanwhile", message)
        session = await to_thread.run_sync(service.abandon, session_id, limiter=waiting)
        return await for_staff(user, "session.finish", session, response)

    def sound_of(key: str, number: int) -> bytes:
        if 1 <= number <= MAX_TURNS and (asked := store.sessions.asked(key, number)):
            sound = service.speak(asked)
            prefetcher.expect(asked.session_id, number)
            return sound
        session = store.sessions.with_speech_key(key)
        if number or not (message := message_of(session, service.packs[session.language])):
            raise NotFoundError(f"turn {number} has not been asked")
        return service.speaker.say(message, session.language)

    @router.get("/speech/{key}/{number}.wav", response_class=Response)
    async def speech(key: str, number: int) -> Response:
        """Return a question's audio. Number 0 is the interviewer's message at a pause or at the end."""
        return Response(await to_thread.run_sync(sound_of, key, number, limiter=waiting), media_type="audio/wav")

    return router
