"""The turn service, which the page, the terminal and the simulator all call.

One turn is six steps, each a method of `TurnService`:

    store -> transcribe -> analyse -> plan -> word -> speak

`store_answer` is the first, `advance` runs the next four, and `speak` runs when the question's audio is asked for.
The answer, its transcript, its analysis, and the plan with its wording are each stored as soon as they exist, so any
process can carry on from where a crash left off.
"""

from __future__ import annotations

import secrets
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from weakref import WeakValueDictionary

from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError, NotFoundError
from mensetsu.data.records import Ending, Move, Outcome, Plan, Recording, Seating, Session, State, Transcript, Turn
from mensetsu.data.store import Store
from mensetsu.data.store.sessions import Trouble, new_session_id
from mensetsu.data.terms import Sitting
from mensetsu.interview.analysis.analyzer import AnswerAnalyzer
from mensetsu.interview.answers import Answer, given_transcript
from mensetsu.interview.engines import Engines
from mensetsu.interview.finalize import FinalPass, needs_final_pass
from mensetsu.interview.planning.planner import MAX_TURNS, plan_next
from mensetsu.interview.planning.progress import analysis_of, elapsed_s
from mensetsu.interview.rating import rate_session
from mensetsu.interview.speaker import Speaker
from mensetsu.interview.streams import Streamed, Streams, is_streamed
from mensetsu.interview.wording.generator import Generator
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Clip, CrashError

FAULTS_BEFORE_PAUSE = 3


def is_due(session: Session) -> bool:
    """Return whether the session waits for its next question, and not for an answer or a seat."""
    return session.state is State.WAITING and session.seating is not Seating.QUEUED


class TurnService:
    """Holds interviews. It does all the I/O of a turn, around the planner and the generator, which are pure.

    A caller loads the session once. Each step takes it and returns it as it then stands. If another process took the
    step first, the store refuses the write and the session is loaded again, so an outdated session does no harm.
    """

    def __init__(self, store: Store, packs: Mapping[str, Pack], engines: Engines) -> None:
        self.store, self.packs, self.engines = store, packs, engines
        self.analyzers = {code: AnswerAnalyzer(pack, engines.judge, engines.rater) for code, pack in packs.items()}
        self.speaker = Speaker(engines.voice, packs, engines.priority)
        self.streams = Streams(store, engines)
        self.final_pass = FinalPass(store, packs, engines, self.analyzers)
        self.capacity = 1
        """How many candidates may speak at once. A server sets it when it has timed its engines."""
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()
        self._locks_lock = threading.Lock()

    @cached_property
    def _judge_version(self) -> str:
        return self.engines.judge.version()

    def open(
        self, sitting: Sitting, candidate_id: str | None = None, seed: int | None = None, queued: bool = False
    ) -> Session:
        """Start a session, or return the one that the candidate has. A `queued` session first waits for a seat."""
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
        return self.store.sessions.get(self.store.sessions.add(session))

    def store_answer(self, session: Session, number: int, answer: Answer | Streamed) -> Session:
        """Store the answer to a turn. Once this returns it cannot be lost, and if it raises nothing has changed."""
        if not 1 <= number <= len(session.turns):
            raise NotFoundError(f"turn {number} has not been asked: the latest is turn {len(session.turns)}")
        digest = answer.sha256 if isinstance(answer, Streamed) else answer.digest
        if stored := self.store.sessions.digest(session.id, number):
            if stored != digest:
                raise ConflictError(f"turn {number} already has another answer")
            return session if session.turns[number - 1].answered_at else self._reload(session)
        if session.state is State.FINISHED:
            raise ConflictError("the interview has finished")
        recording, transcript = self._store_audio(session, number, answer)
        if not (answered_at := self.store.sessions.answer(session.id, number, digest, recording, transcript)):
            return self._reload(session)
        answered = _with_last_turn(session, answered_at=answered_at, recording=recording, transcript=transcript)
        seating = Seating.SEATED if recording else session.seating
        return answered.model_copy(update={"state": State.WAITING, "seating": seating})

    def advance(self, session: Session) -> Session:
        """Take a waiting session on to its next question, its end or a pause. Return any other session as it is."""
        with self._exclusively(session) as session:
            while is_due(session):
                if (turn := _unanalysed_turn(session)) and not turn.transcript:
                    session = self._transcribe(session, turn)
                elif turn:
                    session = self._analyse(session)
                elif _must_pause(session):
                    self.store.sessions.pause(session)
                    session = self._reload(session)
                elif isinstance(plan := self._plan(session), Ending):
                    session = self._finish(session, plan)
                else:
                    session = self._word_question(session, plan)
            return session

    def _transcribe(self, session: Session, turn: Turn) -> Session:
        """Transcribe the last answer. Most of a streamed one was transcribed while it was spoken."""
        assert turn.recording is not None
        try:
            if is_streamed(turn.recording):
                transcript = self.streams.transcript(turn.recording, session.language)
            else:
                samples = self.engines.codec.decode(self.store.recordings.read(turn.recording)).samples
                transcript = self.engines.recognizer.transcribe([Clip(samples, session.language)])[0]
        except (CrashError, NotFoundError) as error:
            transcript = _failed_transcript(error)
        stored = self.store.sessions.add_derived(session.id, turn.number, "transcript", transcript)
        return _with_last_turn(session, transcript=transcript) if stored else self._reload(session)

    def _analyse(self, session: Session) -> Session:
        """Judge the last answer, and extract its topics and facts."""
        analysis = self.analyzers[session.language].analyse(session.turns)
        stored = self.store.sessions.add_derived(session.id, len(session.turns), "analysis", analysis)
        return _with_last_turn(session, analysis=analysis) if stored else self._reload(session)

    def _plan(self, session: Session) -> Plan | Ending:
        """Decide the next question's phase, level, function and topic, or that the interview is over."""
        time_left_s = session.time_limit_s - elapsed_s(session.turns)
        return plan_next(session.turns, self.packs[session.language], time_left_s, session.seed)

    def _word_question(self, session: Session, plan: Plan) -> Session:
        """Put a plan into words, and store it as the next turn."""
        turns = session.turns
        question = Generator(turns, self.packs[session.language], session.seed, self.engines.writer).question(plan)
        final_pass, trouble = needs_final_pass(turns), _audio_trouble(session)
        if not (asked := self.store.sessions.ask(session.id, len(turns) + 1, plan, question, final_pass, trouble)):
            return self._reload(session)
        return session.model_copy(update={"state": State.ASKING, "turns": (*turns, asked)})

    def speak(self, turn: Turn, language: str) -> bytes:
        """Return a turn's question as a WAV file, spoken at the pace of its level."""
        return self.speaker.say(turn.question.text, language, turn.plan)

    def resume(self, session: Session) -> Session:
        """Let a paused session go on. Return any other session as it is."""
        if session.state is not State.PAUSED:
            return session
        self.store.sessions.resume(session.id, len(session.turns))
        return self._reload(session)

    def abandon(self, session_id: str) -> Session:
        """End an interview that its candidate has left, and rate what there is."""
        session = self.advance(self.store.sessions.get(session_id))
        number, asking = len(session.turns), session.state is State.ASKING
        if asking and (recording := self.streams.left_behind(session_id, number, session.language)):
            cut_off = Transcript(outcome=Outcome.FAULT, problem="The page was closed in mid-answer.", producer="device")
            self.store.sessions.answer(session_id, number, "left behind", recording, cut_off)
        with self._exclusively(self._reload(session)) as session:
            while session.state is not State.FINISHED:
                if (turn := _unanalysed_turn(session)) and not turn.transcript:
                    session = self._transcribe(session, turn)
                elif turn:
                    session = self._analyse(session)
                else:
                    session = self._finish(session, Ending.ABANDONED)
            return session

    def _finish(self, session: Session, ending: Ending) -> Session:
        """End the interview. It is rated now, unless the final pass has answers to transcribe again first."""
        pack = self.packs[session.language]
        rating = None if needs_final_pass(session.turns) else rate_session(session, ending, self.engines.rater, pack)[1]
        closing = Generator(session.turns, pack, session.seed).closing(ending)
        self.store.sessions.finish(session, ending, closing, rating)
        return self._reload(session)

    def _store_audio(
        self, session: Session, number: int, answer: Answer | Streamed
    ) -> tuple[Recording | None, Transcript | None]:
        """Make an answer's audio durable. Return its recording, and its transcript if it needs no recogniser."""
        if isinstance(answer, Streamed):
            return self.streams.recording(session.id, number, answer, session.language), None
        transcript = given_transcript(answer, self.packs[session.language].language, session.typed_answers)
        if answer.audio is None:
            return None, transcript
        key = f"{session.id}/{number:02}-{answer.digest[:16]}/000"
        try:
            _, media_type, duration_s = self.engines.codec.decode(answer.audio)
        except CrashError as error:
            media_type, duration_s, transcript = "application/octet-stream", 0, _failed_transcript(error)
        self.store.recordings.put(key, answer.audio)
        return Recording(chunks=(key,), media_type=media_type, duration_s=duration_s), transcript

    def _reload(self, session: Session) -> Session:
        return self.store.sessions.get(session.id)

    @contextmanager
    def _exclusively(self, session: Session) -> Iterator[Session]:
        """Work on a session in one thread at a time, with live priority. Reload it if another thread had it first.

        The store refuses a step that is taken twice, so the lock only saves work.
        """
        with self._locks_lock:
            lock = self._locks.setdefault(session.id, threading.Lock())
        contended = lock.locked()
        with lock, self.engines.priority:
            yield self._reload(session) if contended else session


def _with_last_turn(session: Session, **changes: object) -> Session:
    return session.model_copy(update={"turns": (*session.turns[:-1], session.turns[-1].model_copy(update=changes))})


def _unanalysed_turn(session: Session) -> Turn | None:
    """Return the last turn if it has been answered and not yet analysed."""
    last = session.turns[-1] if session.turns else None
    return last if last and last.answered_at and not last.analysis else None


def _failed_transcript(error: Exception) -> Transcript:
    return Transcript(outcome=Outcome.FAULT, problem=f"Recognition failed: {error}.", producer="none")


def _last_moves(session: Session, count: int) -> list[Move]:
    """Return the candidate's last `count` moves since the interview was last resumed."""
    return [analysis_of(turn).move for turn in session.turns[session.resumed_after :][-count:]]


def _must_pause(session: Session) -> bool:
    """Return whether so many recordings in a row have failed that someone must see to the microphone."""
    all_failed = _last_moves(session, FAULTS_BEFORE_PAUSE) == [Move.FAULT] * FAULTS_BEFORE_PAUSE
    return all_failed and len(session.turns) < MAX_TURNS


def _audio_trouble(session: Session) -> Trouble | None:
    """Return the audio problem to show on the live board. One silence is no problem: the candidate may be at a loss."""
    if _last_moves(session, 1) == [Move.FAULT]:
        return "fault"
    return "silence" if _last_moves(session, 2) == [Move.SILENCE] * 2 else None
