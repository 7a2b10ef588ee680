"""The turn service, which the page, the terminal and the simulator all call.

An answer is stored first. Everything after that is worked out from what is stored, a step at a time, so whichever
process is next asked can carry on from wherever a crash left off.
"""

from __future__ import annotations

import hashlib
import secrets
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakValueDictionary

from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError, InputError, NotFoundError, TooLargeError
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.data.records import Ending, Move, Outcome, Recording, Seating, Session, State, Transcript, Turn
from mensetsu.data.store import Store
from mensetsu.data.store.sessions import Trouble, new_session_id
from mensetsu.data.terms import Sitting
from mensetsu.interview.analysis.analyzer import AnswerAnalyzer
from mensetsu.interview.engines import Engines
from mensetsu.interview.finalize import FinalPass, is_unsettled
from mensetsu.interview.planning.planner import MAX_TURNS, plan_next
from mensetsu.interview.planning.progress import analysis_of, elapsed_s
from mensetsu.interview.streams import Streamed, Streams, is_streamed
from mensetsu.interview.wording.generator import Generator
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Clip, CrashError
from mensetsu.scoring.integrity.non_answers import in_other_language
from mensetsu.speech.audio import plain_pcm

FAULTS_BEFORE_PAUSE = 3


@dataclass(frozen=True)
class Answer:
    """One of: a recording, typed text, a button, or word that the answer could not be recorded."""

    audio: bytes | None = None
    text: str | None = None
    request: Move | None = None
    problem: str | None = None
    """With audio, it marks a recording that was interrupted: it is kept, and not rated."""

    @cached_property
    def digest(self) -> str:
        """A plain WAV file has that of its samples, and so is the same answer as a stream of them."""
        content = self.audio and plain_pcm(self.audio)
        return hashlib.sha256(content or repr((self.text, self.request, self.problem)).encode()).hexdigest()


def _failure(error: Exception) -> Transcript:
    return Transcript(outcome=Outcome.FAULT, problem=f"Recognition failed: {error}.", producer="none")


def _trouble(recent: list[Move]) -> Trouble | None:
    """One silence is a candidate at a loss. Two may be a microphone."""
    return "fault" if recent[-1:] == [Move.FAULT] else "silence" if recent[-2:] == [Move.SILENCE] * 2 else None


def is_due(session: Session) -> bool:
    """Whether the next move is the interviewer's."""
    return session.state is State.WAITING and session.seating is not Seating.QUEUED


class TurnService:
    def __init__(self, store: Store, packs: Mapping[str, Pack], engines: Engines) -> None:
        self.store, self.packs, self.engines = store, packs, engines
        self.analyzers = {code: AnswerAnalyzer(pack, engines.judge, engines.rater) for code, pack in packs.items()}
        self.streams = Streams(store, engines)
        self.final_pass = FinalPass(store, packs, engines, self.analyzers)
        self.capacity = 1
        """How many may speak at once. A server sets it when it has timed its engines."""
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._locking = threading.Lock()

    @cached_property
    def _judge_version(self) -> str:
        return self.engines.judge.version()

    def open(
        self, sitting: Sitting, candidate_id: str | None = None, seed: int | None = None, queued: bool = False
    ) -> str:
        """The id of a new session, or of the one that the candidate already has. A queued one is asked nothing yet."""
        versions = {"judge": self._judge_version, "rater": self.engines.rater.version()}
        session = Session(
            id=new_session_id(),
            language=sitting.language,
            seed=secrets.randbelow(2**31) if seed is None else seed % 2**63,
            state=State.WAITING,
            started_at=now(),
            time_limit_s=sitting.time_limit_s,
            typed_answers=sitting.typed_answers,
            questions_as_text=sitting.questions_as_text,
            consent_text=sitting.consent_text,
            versions={"pack": self.packs[sitting.language].version, **versions},
            sitting_id=sitting.id,
            candidate_id=candidate_id,
            seating=Seating.QUEUED if queued else None,
        )
        return self.store.sessions.add(session)

    def accept(self, session_id: str, number: int, answer: Answer | Streamed) -> None:
        """Store an answer. Once this returns it cannot be lost, and if it raises nothing has changed."""
        session = self.store.sessions.get(session_id)
        if not 1 <= number <= len(session.turns):
            raise NotFoundError(f"turn {number} has not been asked: the latest is turn {len(session.turns)}")
        digest = answer.sha256 if isinstance(answer, Streamed) else answer.digest
        if stored := self.store.sessions.digest(session_id, number):
            if stored != digest:
                raise ConflictError(f"turn {number} already has another answer")
            return
        if session.state is State.FINISHED:
            raise ConflictError("the interview has finished")
        if isinstance(answer, Streamed):
            recording = self.streams.recording(session_id, number, answer, session.language)
            self.store.sessions.answer(session_id, number, digest, recording, None)
        else:
            self.store.sessions.answer(session_id, number, digest, *self._stored(session, number, answer))

    def advance(self, session_id: str) -> Session:
        """Take the session on to its next question, its end or a pause."""
        return self._exclusively(session_id, is_due, self._plan)

    def resume(self, session_id: str) -> None:
        self.store.sessions.resume(session_id, len(self.store.sessions.get(session_id).turns))

    def abandon(self, session_id: str) -> Session:
        """End an interview that its candidate has left, and rate what there is."""

        def finish(session: Session) -> None:
            self._finish(session, Ending.ABANDONED)

        session = self.advance(session_id)
        number, asking = len(session.turns), session.state is State.ASKING
        if asking and (recording := self.streams.left_behind(session_id, number, session.language)):
            cut_off = Transcript(outcome=Outcome.FAULT, problem="The page was closed in mid-answer.", producer="device")
            self.store.sessions.answer(session_id, number, "left behind", recording, cut_off)
        return self._exclusively(session_id, lambda session: session.state is not State.FINISHED, finish)

    def _exclusively(self, session_id: str, due: Callable[[Session], bool], step: Callable[[Session], None]) -> Session:
        """The store refuses a step that is taken twice. The lock only saves the work."""
        with self._locking:
            lock = self._locks.setdefault(session_id, threading.Lock())
        with lock, self.engines.priority:
            while due(session := self.store.sessions.get(session_id)):
                last = session.turns[-1] if session.turns else None
                if last and last.answered_at and not last.transcript:
                    self.store.sessions.note(session_id, last.number, self._transcribe(last, session.language))
                elif last and last.answered_at and not last.analysis:
                    analysis = self.analyzers[session.language].analyse(session.turns)
                    self.store.sessions.note(session_id, last.number, analysis)
                else:
                    step(session)
            return session

    def _stored(self, session: Session, number: int, answer: Answer) -> tuple[Recording | None, Transcript | None]:
        transcript = self._given_transcript(session, answer)
        if answer.audio is None:
            return None, transcript
        key = f"{session.id}/{number:02}-{answer.digest[:16]}/000"
        try:
            _, media_type, duration_s = self.engines.codec.decode(answer.audio)
        except CrashError as error:
            media_type, duration_s, transcript = "application/octet-stream", 0, _failure(error)
        self.store.recordings.put(key, answer.audio)
        return Recording(chunks=(key,), media_type=media_type, duration_s=duration_s), transcript

    def _given_transcript(self, session: Session, answer: Answer) -> Transcript | None:
        if answer.problem:
            return Transcript(outcome=Outcome.FAULT, problem=answer.problem, producer="device")
        if answer.request:
            return Transcript(outcome=Outcome.SILENT, request=answer.request, producer="button")
        if answer.text is None:
            return None
        if not session.typed_answers:
            raise InputError("text: this sitting takes spoken answers only")
        if len(answer.text) > MAX_TEXT_CHARS:
            raise TooLargeError(f"text: an answer may hold at most {MAX_TEXT_CHARS:,} characters")
        text = answer.text.encode(errors="replace").decode().replace("\0", " ").strip()
        if not any(character.isalnum() for character in text):
            return Transcript(outcome=Outcome.SILENT)
        foreign = in_other_language(text, self.packs[session.language].language)
        return Transcript(outcome=Outcome.OTHER_LANGUAGE if foreign else Outcome.ANSWERED, text=text)

    def _transcribe(self, turn: Turn, language: str) -> Transcript:
        assert turn.recording is not None
        try:
            if is_streamed(turn.recording):
                return self.streams.transcript(turn.recording, language)
            samples = self.engines.codec.decode(self.store.recordings.read(turn.recording)).samples
            return self.engines.recognizer.transcribe([Clip(samples, language)])[0]
        except (CrashError, NotFoundError) as error:
            return _failure(error)

    def _plan(self, session: Session) -> None:
        turns, pack = session.turns, self.packs[session.language]
        recent = [analysis_of(turn).move for turn in turns[session.resumed_after :][-FAULTS_BEFORE_PAUSE:]]
        if recent == [Move.FAULT] * FAULTS_BEFORE_PAUSE and len(turns) < MAX_TURNS:
            self.store.sessions.pause(session.id)
            return
        plan = plan_next(turns, pack, session.time_limit_s - elapsed_s(turns), session.seed)
        if isinstance(plan, Ending):
            self._finish(session, plan)
        else:
            question = Generator(turns, pack, session.seed, self.engines.writer).question(plan)
            self.store.sessions.ask(session.id, len(turns) + 1, plan, question, is_unsettled(turns), _trouble(recent))

    def _finish(self, session: Session, ending: Ending) -> None:
        rating = None if is_unsettled(session.turns) else self.final_pass.rating(session, ending)
        closing = Generator(session.turns, self.packs[session.language], session.seed).closing(ending)
        self.store.sessions.finish(session, ending, closing, rating)
