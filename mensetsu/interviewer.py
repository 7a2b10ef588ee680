"""The running system: the turn service, its worker processes and its background jobs."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from mensetsu.admin.imports.job import ImportJob, SplitRecording
from mensetsu.admin.review.corrections import rate_again_step
from mensetsu.admin.review.memorized_job import shared_answers_step
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.admin.sittings.retention import Retention
from mensetsu.admin.validation.jobs import validation_steps
from mensetsu.data.interviews import Exchange
from mensetsu.data.store.jobs import ERASE_COPIES, FINAL_PASS, IMPORT, PURGE, RATE_AGAIN, REWRITE, SHARED_ANSWERS, SWEEP
from mensetsu.interview.service import TurnService
from mensetsu.interview.wording.prefetch import Prefetcher
from mensetsu.runtime.jobs import JobRunner
from mensetsu.runtime.workers import Worker
from mensetsu.speech.two_speakers import Splitter


class Interviewer:
    """Owns everything that holding interviews needs, and closes it all."""

    def __init__(
        self, service: TurnService, workers: Sequence[Worker[object]] = (), split: SplitRecording | None = None
    ) -> None:
        self.service, self.workers = service, list(workers)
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
        }
        self.job_runner = JobRunner(service.store.jobs, self.steps, retention.clock.watch)
        self.ready = threading.Event()

    def warm_up(self, voices: bool = True) -> None:
        """Run every model once, since one can load and then fail at its first use."""

        engines = self.service.engines
        if voices:
            self.service.streams.on_transcript = self.prefetcher.expect
        engines.codec.speech_spans(np.zeros(1_000, np.float32), 1)
        for code, pack in self.service.packs.items():
            turns = [Exchange(question=pack.phrases.opening[0].text, response=pack.phrases.closing[0])]
            engines.rater.estimate(turns, code)
            engines.judge.error_probabilities([turns[0].response], code)
            if voices:
                self.service.speaker.say(pack.phrases.paused[0], code)
            self.service.analyzers[code].warm_up()
            engines.judge.judge(turns, code)
        engines.recognizer.version()

    def close(self) -> None:
        self.job_runner.close()
        self.prefetcher.close()
        self.service.streams.close()
        for worker in self.workers:
            worker.close()
        self.service.store.close()
