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
from contextlib import contextmanager, suppress
from functools import cached_property
from weakref import WeakValueDictionary

from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError, InputError, NotFoundError, TooLargeError
from mensetsu.data.records import Ending, Outcome, Plan, Recording, Seating, Session, State, Transcript, Turn
from mensetsu.data.records.forms import Form
from mensetsu.data.store import Store
from mensetsu.data.store.forms import Forms
from mensetsu.data.store.sessions import Asked, answered_already, finished_already, new_session_id
from mensetsu.data.terms import Sitting
from mensetsu.interview.analysis.analyzer import AnswerAnalyzer
from mensetsu.interview.answers import Answer, given_transcript, storable
from mensetsu.interview.engines import Engines
from mensetsu.interview.final_model import final_clip
from mensetsu.interview.finalize import FinalPass, needs_final_pass
from mensetsu.interview.pauses import NO_RECOGNIZER, audio_trouble, cause_of, must_pause, presence_of, unattended_turns
from mensetsu.interview.planning.planner import plan_next
from mensetsu.interview.planning.progress import elapsed_s
from mensetsu.interview.rating import first_rating
from mensetsu.interview.speaker import Speaker
from mensetsu.interview.streams import MAX_STREAMS, Streamed, Streams, is_streamed
from mensetsu.interview.wording.follow_ups import FollowUps
from mensetsu.interview.wording.generator import Generator
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import CrashError

MAX_EARLIER = 2 * MAX_STREAMS
"""How many recordings and texts a turn keeps besides its answer."""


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
        self.follow_ups = FollowUps(store, packs, engines.writer)
        self.streams = Streams(store, engines)
        self.final_pass = FinalPass(store, packs, engines, self.analyzers, self.streams)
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

    def store_answer(
        self, session: Session, number: int, answer: Answer | Streamed, present: bool | None = True
    ) -> Session:
        """Store the answer to a turn. Once this returns it cannot be lost, and if it raises nothing has changed.

        `present` says whether a recording came with a sign that the candidate was there. None means nobody can say.
        """
        turn = _turn_of(session, number)
        digest = answer.sha256 if isinstance(answer, Streamed) else answer.digest
        if stored := self.store.sessions.digest(session.id, number):
            if stored != digest:
                raise answered_already(number)
            return session if turn.answered_at else self._reload(session)
        if session.state is State.FINISHED:
            raise finished_already()
        recording, transcript = self._store_audio(session, number, answer)
        earlier = self.streams.left_over(session.id, number, session.language, recording)
        presence = presence_of(session, present) if recording else "present"
        answered_at = self.store.sessions.answer(session.id, number, digest, recording, transcript, earlier, presence)
        if earlier or not answered_at:
            return self._reload(session)
        answered = _with_last_turn(
            session, answered_at=answered_at, recording=recording, transcript=transcript, presence=presence
        )
        seating = Seating.SEATED if recording else session.seating
        return answered.model_copy(update={"state": State.WAITING, "seating": seating})

    def keep(self, session: Session, number: int, said: Answer | Streamed) -> bool:
        """Keep for examiners a recording or a text that cannot be a turn's answer, such as one that came too late.

        Return False if it is that turn's answer after all, as when only the reply to it was lost.
        """
        turn = _turn_of(session, number)
        if isinstance(said, Streamed) or not (said.audio or said.text):
            raise InputError("body: send an audio file or `text`. A stream is kept without being asked")
        if said.digest == self.store.sessions.digest(session.id, number):
            return False
        if len(turn.earlier_recordings) + len(turn.earlier_texts) >= MAX_EARLIER:
            raise TooLargeError(f"a turn keeps at most {MAX_EARLIER} recordings and texts besides its answer")
        recordings = [self._store_file(session, number, said.audio, said.digest)[0]] if said.audio else []
        self.store.sessions.keep(session.id, number, recordings, [storable(said.text)] if said.text else [])
        return True

    def advance(self, session: Session) -> Session:
        """Take a waiting session on to its next question, its end or a pause. Return any other session as it is."""
        with self._exclusively(session) as session:
            form = self.form_of(session) if is_due(session) else Form()
            while is_due(session):
                if (turn := _unanalysed_turn(session)) and not turn.transcript:
                    session = self._transcribe(session, turn)
                elif turn:
                    session = self._analyse(session)
                elif must_pause(session, would_end=isinstance(plan := self._plan(session, form), Ending)):
                    session = self._pause(session)
                elif isinstance(plan, Ending):
                    session = self._finish(session, plan)
                else:
                    session = self._word_question(session, plan, form)
            return session

    def _transcribe(self, session: Session, turn: Turn) -> Session:
        """Transcribe the last answer. Most of a streamed one was transcribed while it was spoken."""
        assert turn.recording is not None
        try:
            if is_streamed(turn.recording):
                transcript = self.streams.transcript(turn.recording, session.language)
            else:
                samples = self.engines.codec.decode(self.store.recordings.read(turn.recording)).samples
                clip = final_clip(self.store, self.engines, session, samples)
                # Loading a second model into the live recogniser would stall every other candidate's turn.
                is_live_model = not self.engines.whisper or clip.model == self.engines.whisper.live
                recognizer = self.engines.recognizer if is_live_model else self.engines.final_recognizer
                transcript = recognizer.transcribe([clip])[0]
        except (CrashError, NotFoundError) as error:
            transcript = _failed_transcript(error)
        stored = self.store.sessions.add_derived(session.id, turn.number, "transcript", transcript)
        return _with_last_turn(session, transcript=transcript) if stored else self._reload(session)

    def _analyse(self, session: Session) -> Session:
        """Judge the last answer, and extract its topics and facts."""
        analysis = self.analyzers[session.language].analyse(session.turns)
        stored = self.store.sessions.add_derived(session.id, len(session.turns), "analysis", analysis)
        return _with_last_turn(session, analysis=analysis) if stored else self._reload(session)

    def form_of(self, session: Session) -> Form:
        """Return the topics and the required questions that a session's sitting has chosen."""
        return Forms(self.store.database).of_session(session)

    def _plan(self, session: Session, form: Form) -> Plan | Ending:
        """Decide the next question's phase, level, function and topic, or that the interview is over."""
        time_left_s = session.time_limit_s - elapsed_s(session.turns)
        return plan_next(session.turns, self.packs[session.language], time_left_s, session.seed, form)

    def _word_question(self, session: Session, plan: Plan, form: Form) -> Session:
        """Put a plan into words, and store it as the next turn."""
        turns, pack = session.turns, self.packs[session.language]
        question = Generator(turns, pack, session.seed, self.follow_ups.writer(session), form).question(plan)
        final_pass, trouble = needs_final_pass(turns), audio_trouble(session)
        if not (asked := self.store.sessions.ask(session.id, len(turns) + 1, plan, question, final_pass, trouble)):
            return self._reload(session)
        return session.model_copy(update={"state": State.ASKING, "turns": (*turns, asked)})

    def _pause(self, session: Session) -> Session:
        session = self.excuse_absence(session)
        self.store.sessions.pause(session, cause_of(session.turns[-1]))
        return self._reload(session)

    def excuse_absence(self, session: Session) -> Session:
        """Stop the latest unattended silences from counting, because the candidate has turned out to be away."""
        if not (silent := [turn for turn in unattended_turns(session) if turn.presence != "absent"]):
            return session
        self.store.sessions.mark_absent(session.id, silent)
        marked = {turn.number: turn for turn in self._reload(session).turns if turn.presence == "absent"}
        return session.model_copy(update={"turns": tuple(marked.get(turn.number, turn) for turn in session.turns)})

    def speak(self, asked: Asked) -> bytes:
        """Return a turn's question as a WAV file, spoken at the pace of its level."""
        return self.speaker.say(asked.question.text, asked.language, asked.plan)

    def resume(self, session: Session) -> Session:
        """Let a paused session go on. Return any other session as it is."""
        if session.state is not State.PAUSED:
            return session
        self.store.sessions.resume(session.id, len(session.turns))
        return self._reload(session)

    def abandon(self, session_id: str) -> Session:
        """End an interview that its candidate has left, and rate what there is."""
        session = self.advance(self.store.sessions.get(session_id))
        if session.state is State.ASKING:
            self._store_cut_off(session)
        with self._exclusively(self._reload(session)) as session:
            while session.state is not State.FINISHED:
                if (turn := _unanalysed_turn(session)) and not turn.transcript:
                    session = self._transcribe(session, turn)
                elif turn:
                    session = self._analyse(session)
                else:
                    session = self._finish(session, Ending.ABANDONED)
            return session

    def _store_cut_off(self, session: Session) -> None:
        """Store the last turn's longest stream as an answer that is not rated, and its others as earlier recordings."""
        number = len(session.turns)
        if streams := self.streams.left_over(session.id, number, session.language, None):
            streams.remove(longest := max(streams, key=lambda each: each.duration_s))
            cut_off = Transcript(outcome=Outcome.FAULT, problem="The interview ended in mid-answer.", producer="device")
            with suppress(ConflictError):  # The answer arrived just then.
                self.store.sessions.answer(session.id, number, "left behind", longest, cut_off, streams)

    def _finish(self, session: Session, ending: Ending) -> Session:
        """End the interview. It is rated now, unless the final pass has answers to transcribe again first."""
        session, pack = self.excuse_absence(session), self.packs[session.language]
        rating = None if needs_final_pass(session.turns) else first_rating(session, ending, self.engines.rater, pack)[1]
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
        recording, failure = self._store_file(session, number, answer.audio, answer.digest)
        return recording, failure or transcript

    def _store_file(
        self, session: Session, number: int, audio: bytes, digest: str
    ) -> tuple[Recording, Transcript | None]:
        """Make an audio file durable. Return its recording, and a failed transcript if it crashes the decoder."""
        key, failure = f"{session.id}/{number:02}-{digest[:16]}/000", None
        try:
            _, media_type, duration_s = self.engines.codec.decode(audio)
        except CrashError as error:
            media_type, duration_s, failure = "application/octet-stream", 0, _failed_transcript(error)
        self.store.recordings.put(key, audio)
        return Recording(chunks=(key,), media_type=media_type, duration_s=duration_s), failure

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


def _turn_of(session: Session, number: int) -> Turn:
    if not 1 <= number <= len(session.turns):
        raise NotFoundError(f"turn {number} has not been asked: the latest is turn {len(session.turns)}")
    return session.turns[number - 1]


def _with_last_turn(session: Session, **changes: object) -> Session:
    return session.model_copy(update={"turns": (*session.turns[:-1], session.turns[-1].model_copy(update=changes))})


def _unanalysed_turn(session: Session) -> Turn | None:
    """Return the last turn if it has been answered and not yet analysed."""
    last = session.turns[-1] if session.turns else None
    return last if last and last.answered_at and not last.analysis else None


def _failed_transcript(error: Exception) -> Transcript:
    return Transcript(outcome=Outcome.FAULT, problem=f"Recognition failed: {error}.", producer=NO_RECOGNIZER)
