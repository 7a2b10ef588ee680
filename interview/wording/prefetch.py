"""Synthesising the questions that may come next, while the candidate is still speaking."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from mensetsu.data.levels import Difficulty
from mensetsu.data.records import Analysis, Ending, Move, Outcome, Session, State, Transcript, Verdict
from mensetsu.interview.planning.planner import plan_next
from mensetsu.interview.planning.progress import elapsed_s
from mensetsu.interview.service import TurnService
from mensetsu.interview.wording.generator import Generator
from mensetsu.runtime.engines import BusyError, CrashError, Line

log = logging.getLogger(__name__)


def _verdict(appropriate: bool, difficulty: Difficulty) -> Verdict:
    hard = difficulty == "difficult"
    return Verdict(appropriate=appropriate, p_appropriate=appropriate, next_difficulty=difficulty, p_difficult=hard)


LIKELIEST_FIRST = (_verdict(True, "easy"), _verdict(True, "difficult"), _verdict(False, "easy"))


class Prefetcher:
    """Fills the speaker's cache with the likely next questions.

    The planner and the generator are pure, so they can be asked what would follow each possible verdict.
    """

    def __init__(self, service: TurnService) -> None:
        self._service, self._speaker = service, service.speaker
        self._latest: dict[str, Transcript | None] = {}
        self._lock = threading.Lock()
        self._pool = ThreadPoolExecutor(1, "prefetch")

    def expect(self, session_id: str, so_far: Transcript | None = None) -> None:
        """Start prefetching for a session in the background, given the transcript of its answer so far."""
        with self._lock:
            if session_id not in self._latest:
                self._pool.submit(self._prepare, session_id)
            self._latest[session_id] = so_far

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _prepare(self, session_id: str) -> None:
        priority, sessions = self._service.engines.priority, self._service.store.sessions
        priority.wait_until_idle()
        with self._lock:
            so_far = self._latest.pop(session_id)
        try:
            if (session := sessions.get(session_id)).state is not State.ASKING:
                return
            # The judge keeps recent vectors, and will want the question's.
            self._service.engines.judge.embed([session.turns[-1].question.text])
            # It keeps the errors that it finds too, and the next estimate will want those of the last answer.
            if answered := [turn.transcript.text for turn in session.turns if turn.transcript]:
                self._service.engines.judge.error_probabilities(answered[-1:], session.language)
            for line in self.likely_lines(session, so_far):
                priority.wait_until_idle()
                if session_id in self._latest or not sessions.language_if_asking(session_id, len(session.turns)):
                    return
                self._speaker.speak(line)
        except (BusyError, CrashError):
            pass  # What is needed will be made when it is asked for.
        except Exception:
            log.exception("The next question of session %s could not be prepared.", session_id)

    def likely_lines(self, session: Session, so_far: Transcript | None) -> Iterator[Line]:
        """Yield the sentences that the interviewer may say next, likeliest first."""
        *earlier, asked = session.turns
        pack = self._service.packs[session.language]
        asked = asked.model_copy(update={"transcript": so_far or Transcript(outcome=Outcome.ANSWERED)})
        if so_far:
            analysis = self._service.analyzers[session.language].analyse([*earlier, asked], LIKELIEST_FIRST[0])
        else:
            quality = earlier[-1].analysis.language if earlier and earlier[-1].analysis else None
            analysis = Analysis(move=Move.ANSWER, verdict=LIKELIEST_FIRST[0], words=0, language=quality)
        full = max(analysis.words, pack.language.answer_words[asked.plan.level])
        for words in dict.fromkeys((analysis.words or full, full)):
            for verdict in LIKELIEST_FIRST:
                unusable: dict[str, object] = {} if verdict.appropriate else {"topics": {}, "slots": {}}
                guess = analysis.model_copy(update={"verdict": verdict, "words": words, **unusable})
                turns = [*earlier, asked.model_copy(update={"analysis": guess})]
                plan = plan_next(turns, pack, session.time_limit_s - elapsed_s(earlier), session.seed)
                generator = Generator(turns, pack, session.seed)
                if isinstance(plan, Ending):
                    yield from self._speaker.lines(generator.closing(plan), session.language)
                else:
                    yield from self._speaker.lines(generator.question(plan).text, session.language, plan)
