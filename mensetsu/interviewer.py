"""The running system: the turn service, its worker processes and its background jobs."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial
from typing import Any

import numpy as np

from mensetsu.admin.imports.job import ImportJob, SplitRecording
from mensetsu.admin.lms.grades import GradeJob
from mensetsu.admin.review.corrections import rate_again_step
from mensetsu.admin.review.memorized_job import shared_answers_step
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.admin.sittings.retention import Retention
from mensetsu.admin.validation.jobs import validation_steps
from mensetsu.data.interviews import Exchange
from mensetsu.data.store.jobs import ERASE_COPIES, FINAL_PASS, IMPORT, PURGE, RATE_AGAIN, REWRITE, SHARED_ANSWERS, SWEEP
from mensetsu.interview.service import TurnService
from mensetsu.interview.wording.prefetch import Prefetcher
from mensetsu.runtime.engines import VoiceInput
from mensetsu.runtime.jobs import JobRunner
from mensetsu.runtime.workers import Worker
from mensetsu.speech.two_speakers import Splitter

SEATS_PER_FINAL_PASS, MAX_FINAL_PASSES = 4, 16


class Interviewer:
    """Owns everything that holding interviews needs, and closes it all."""

    def __init__(
        self,
        service: TurnService,
        workers: Sequence[Worker[Any]] = (),
        split: SplitRecording | None = None,
    ) -> None:
        self.service, self.workers = service, list(workers)
        self.restarts: Callable[[], int] = lambda: sum(each.restarts for each in self.workers)
        """Returns how many of the engines' processes have died."""
        self.prefetcher = Prefetcher(service)
        erasure, retention = Erasure(service.store), Retention(service.store)
        self.steps: dict[str, Callable[[str], bool]] = {
            FINAL_PASS: service.final_pass.step,
            IMPORT: ImportJob(service, split or Splitter(service.engines.codec).split).step,
            RATE_AGAIN: partial(rate_again_step, service),
            SHARED_ANSWERS: partial(shared_answers_step, service),
            SWEEP: erasure.sweep_step,
            REWRITE: erasure.rewrite_step,
            ERASE_COPIES: erasure.copies_step,
            PURGE: retention.purge_step,
            **validation_steps(service),
            **GradeJob(service.store).steps(),
        }
        self.job_runner = JobRunner(service.store.jobs, self.steps, retention.clock.watch, self._threads_for)
        self.ready, self.closed = threading.Event(), False

    def _threads_for(self, kind: str) -> int:
        """Return how many jobs of a kind may run at once. Final passes run side by side, so that they share batches."""
        return min(max(self.service.capacity // SEATS_PER_FINAL_PASS, 2), MAX_FINAL_PASSES) if kind == FINAL_PASS else 1

    def warm_up(self, voices: bool = True) -> None:
        """Run every model once, each engine as soon as it has loaded, since one can load and then fail at first use."""
        engines, packs = self.service.engines, self.service.packs

        def judge(code: str) -> None:
            turns = [Exchange(question=packs[code].phrases.opening[0].text, response=packs[code].phrases.closing[0])]
            engines.rater.estimate(turns, code)
            self.service.analyzers[code].warm_up()
            engines.judge.judge(turns, code)
            engines.judge.error_probabilities([turns[0].response], code)

        tasks: list[Callable[[], object]] = [
            partial(engines.codec.voice_activity, [VoiceInput(np.zeros(512, np.float32))]),
            engines.recognizer.version,
            *(partial(judge, code) for code in packs),
        ]
        if any(each.name == "final_recognizer" and each.is_started for each in self.workers):
            tasks.append(engines.final_recognizer.version)
        if voices:
            self.service.streams.on_transcript = self.prefetcher.expect
            tasks += [partial(self.service.speaker.say, pack.phrases.paused[0], code) for code, pack in packs.items()]
        pool = ThreadPoolExecutor(len(tasks))
        running = [pool.submit(task) for task in tasks]
        pool.shutdown(wait=False)
        for each in as_completed(running):
            each.result()

    def close(self) -> None:
        self.closed = True
        self.job_runner.close()
        self.prefetcher.close()
        self.service.streams.close()
        for worker in self.workers:
            worker.close()
        self.service.store.close()
