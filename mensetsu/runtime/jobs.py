"""Doing the store's jobs, one step at a time, in a thread."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Mapping

from mensetsu.data.store.jobs import LEASE_S, Job, Jobs
from mensetsu.runtime.engines import BusyError

POLL_S = 0.25
AFTER_FAILURE_S = 30

Step = Callable[[str], bool]
"""Does part of the work on a subject, and says whether there may be more."""

log = logging.getLogger(__name__)


class JobRunner:
    def __init__(self, jobs: Jobs, steps: Mapping[str, Step]) -> None:
        self._jobs, self._steps = jobs, steps
        self._closed = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, subject: str | None = None) -> None:
        """With a subject, other jobs are left to the server."""
        self._thread = threading.Thread(target=self._work, args=(subject,), daemon=True)
        self._thread.start()

    def finish_step(self) -> None:
        """Stop, once the step in hand is over."""
        self.close()
        if self._thread:
            self._thread.join()

    def close(self) -> None:
        self._closed.set()

    def _work(self, subject: str | None) -> None:
        while not self._closed.is_set():
            try:
                if job := self._jobs.claim(subject):
                    self._take(job)
                else:
                    self._closed.wait(POLL_S)
            except Exception:
                if not self._closed.is_set():
                    log.exception("A job failed, and will be tried again.")
                self._closed.wait(LEASE_S / 4)

    def _take(self, job: Job) -> None:
        over = threading.Event()

        def keep_lease() -> None:
            while not over.wait(LEASE_S / 3):
                self._jobs.put_off(job, LEASE_S)

        keeper, wait_s = threading.Thread(target=keep_lease, daemon=True), float(AFTER_FAILURE_S)
        keeper.start()
        more = True
        try:
            more, wait_s = self._steps[job.kind](job.subject), 0
        except BusyError:
            wait_s = 1
        finally:
            over.set()
            keeper.join()
            if more:
                self._jobs.put_off(job, wait_s)
            else:
                self._jobs.done(job)
