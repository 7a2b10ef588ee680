"""Drafting and synthesising the questions that may come next, while the candidate is still speaking."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, filterfalse

from cachetools import TTLCache

from mensetsu.data.errors import NotFoundError
from mensetsu.data.levels import Difficulty
from mensetsu.data.records import Analysis, Ending, Move, Outcome, Phase, Session, State, Transcript, Verdict
from mensetsu.interview.analysis.facts import facts_in, slots_in
from mensetsu.interview.analysis.mentions import gist_of
from mensetsu.interview.planning.planner import plan_next
from mensetsu.interview.planning.progress import elapsed_s
from mensetsu.interview.service import TurnService
from mensetsu.interview.streams import CACHE_TTL_S, CACHED_STREAMS
from mensetsu.interview.wording.follow_ups import Writer
from mensetsu.interview.wording.generator import Generator
from mensetsu.runtime.engines import BusyError, CrashError, Line
from mensetsu.runtime.priority import patience

WAIT_FOR_IDLE_S, PATIENCE_S = 1, 2
"""How long a guess waits for live work to end, and then gives way to it in an engine's queue."""

log = logging.getLogger(__name__)


def _verdict(appropriate: bool, difficulty: Difficulty) -> Verdict:
    hard = difficulty == "difficult"
    return Verdict(appropriate=appropriate, p_appropriate=appropriate, next_difficulty=difficulty, p_difficult=hard)


LIKELIEST_FIRST = (_verdict(True, "easy"), _verdict(True, "difficult"), _verdict(False, "easy"))


@dataclass
class _OpenTurn:
    """What the prefetcher holds of a turn that awaits its answer."""

    session_id: str
    number: int
    so_far: Transcript | None = None
    session: Session | None = None
    gist: object = None
    """What the last guess rested on."""
    queued: bool = False


class Prefetcher:
    """Fills the speaker's cache with the likely next questions.

    The planner and the generator are pure, so they can be asked what would follow each possible verdict.
    """

    def __init__(self, service: TurnService) -> None:
        self._service, self._speaker = service, service.speaker
        self._open: TTLCache[str, _OpenTurn] = TTLCache(CACHED_STREAMS, CACHE_TTL_S)
        self._lock = threading.Lock()
        self._pool = ThreadPoolExecutor(CACHED_STREAMS, "prefetch")

    def expect(self, session_id: str, number: int, so_far: Transcript | None = None) -> None:
        """Start prefetching what follows a turn in the background, given the transcript of its answer so far."""
        with self._lock:
            if not (turn := self._open.get(session_id)) or turn.number < number:
                turn = _OpenTurn(session_id, number)
            self._open[session_id] = turn
            if turn.number == number:
                turn.so_far = so_far or turn.so_far
                self._queue(turn)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _queue(self, turn: _OpenTurn) -> None:
        if not turn.queued:
            turn.queued = True
            self._pool.submit(self._run, turn)

    def _run(self, turn: _OpenTurn) -> None:
        self._service.engines.priority.wait_until_idle(WAIT_FOR_IDLE_S)
        so_far = turn.so_far
        try:
            with patience(PATIENCE_S):
                self._prepare(turn, so_far)
        except (BusyError, CrashError, NotFoundError):
            pass  # What is needed will be made when it is asked for.
        except Exception:
            log.exception("The next question of session %s could not be prepared.", turn.session_id)
        with self._lock, suppress(RuntimeError):  # The pool has been closed.
            turn.queued = False
            if turn.so_far is not so_far:
                self._queue(turn)

    def _prepare(self, turn: _OpenTurn, so_far: Transcript | None) -> None:
        engines, sessions = self._service.engines, self._service.store.sessions
        if not (session := turn.session):
            session = sessions.get(turn.session_id)
            if session.state is not State.ASKING or len(session.turns) != turn.number:
                return
            turn.session = session
            # The judge keeps recent vectors, and will want the question's.
            engines.judge.embed([session.turns[-1].question.text])
            # It keeps the errors that it finds too, and the next estimate will want those of the last answer.
            if answered := [each.transcript.text for each in session.turns if each.transcript]:
                engines.judge.error_probabilities(answered[-1:], session.language)
        # Most guesses are thrown away, which a server that cannot keep up with its speakers cannot afford.
        if self._service.streams.backpressure.min_piece_s() or (gist := self._gist(session, so_far)) == turn.gist:
            return
        turn.gist = gist
        lines = self.likely_lines(session, so_far)
        # The pack's questions come first, since one of them is asked if no draft is ready.
        if so_far and (drafter := self._service.follow_ups.drafter(session)):
            lines = chain(lines, self.likely_lines(session, so_far, drafter))
        for line in filterfalse(self._speaker.has, lines):
            engines.priority.wait_until_idle(WAIT_FOR_IDLE_S)
            outdated = turn.so_far is not so_far and self._gist(session, turn.so_far) != gist
            if outdated or not sessions.language_if_asking(session.id, turn.number):
                return
            self._speaker.speak(line)

    def _gist(self, session: Session, so_far: Transcript | None) -> object:
        """Return what in an answer so far may change the next question, as far as that can be told with no model.

        Its length counts only each time that it doubles, so that all the guesses cost no more than two of the last.
        """
        if not so_far:
            return ()
        asked, pack = session.turns[-1].model_copy(update={"transcript": so_far}), self._service.packs[session.language]
        if asked.plan.phase is Phase.ROLE_PLAY:
            return so_far.text  # The interviewer answers whatever is asked.
        size = len(so_far.text).bit_length()
        return so_far.outcome, size, slots_in(asked, pack), facts_in(asked, pack), gist_of(asked, pack)

    def likely_lines(self, session: Session, so_far: Transcript | None, writer: Writer | None = None) -> Iterator[Line]:
        """Yield the sentences that the interviewer may say next, likeliest first."""
        *earlier, asked = session.turns
        pack, form = self._service.packs[session.language], self._service.form_of(session)
        asked = asked.model_copy(update={"transcript": so_far or Transcript(outcome=Outcome.ANSWERED)})
        if so_far:
            analysis = self._service.analyzers[session.language].analyse([*earlier, asked], LIKELIEST_FIRST[0])
        else:
            analysis = Analysis(move=Move.ANSWER, verdict=LIKELIEST_FIRST[0], words=0)
        full = max(analysis.words, pack.language.answer_words[asked.plan.level])
        for words in dict.fromkeys((analysis.words or full, full)):
            for verdict in LIKELIEST_FIRST:
                unusable: dict[str, object] = {} if verdict.appropriate else {"topics": {}, "slots": {}}
                guess = analysis.model_copy(update={"verdict": verdict, "words": words, **unusable})
                turns = [*earlier, asked.model_copy(update={"analysis": guess})]
                plan = plan_next(turns, pack, session.time_limit_s - elapsed_s(earlier), session.seed, form)
                generator = Generator(turns, pack, session.seed, writer, form)
                if isinstance(plan, Ending):
                    yield from self._speaker.lines(generator.closing(plan), session.language)
                else:
                    yield from self._speaker.lines(generator.question(plan).text, session.language, plan)
