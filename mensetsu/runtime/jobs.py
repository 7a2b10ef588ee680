"""Runs the background jobs that are queued in the database, each kind in threads of its own."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Collection, Mapping
from itertools import product

from mensetsu.data.store.jobs import LEASE_S, Job, Jobs
from mensetsu.runtime.engines import BusyError
from mensetsu.runtime.logs import working_on
from mensetsu.runtime.priority import patience

POLL_S = 0.25
TURN_S = 3
"""How long a job goes on from step to step before others of its kind get a turn."""
AFTER_FAILURE_S = 30
"""How long a job waits to be retried after its step raised an error."""

Step = Callable[[str], bool]
"""A function that does part of a job, given its subject (such as a session id), and returns whether more may remain."""

log = logging.getLogger(__name__)


class JobRunner:
    """Claims due jobs, and runs the function that `steps` gives for each job's kind.

    Each kind has a lane of `threads_for(kind)` threads, and another for its awaited jobs, so that no lane holds up
    another. `on_poll` is called before each look for a job. A step's calls to engines give way to all others, unless
    it sets its own patience.
    """

    def __init__(
        self,
        jobs: Jobs,
        steps: Mapping[str, Step],
        on_poll: Callable[[], None] = lambda: None,
        threads_for: Callable[[str], int] = lambda _: 1,
    ) -> None:
        self._jobs, self._steps, self._on_poll, self._threads_for = jobs, steps, on_poll, threads_for
        self._closed, self._freed = threading.Event(), threading.Event()
        self._poller: threading.Thread | None = None
        self._running: dict[threading.Thread, Job] = {}

    def start(self, subject: str | None = None, kinds: Collection[str] | None = None) -> None:
        """Start running jobs. If `subject` or `kinds` is given, run only those and leave the rest to other runners."""
        self._poller = threading.Thread(target=self._poll, args=(subject, kinds or self._steps), daemon=True)
        self._poller.start()

    def finish_step(self) -> None:
        """Stop, and wait for the current steps to end."""
        self.close()
        if self._poller:
            self._poller.join()
        for thread in list(self._running):
            thread.join()

    def close(self) -> None:
        """Stop after the current steps, without waiting for them."""
        self._closed.set()
        self._freed.set()

    def _poll(self, subject: str | None, kinds: Collection[str]) -> None:
        while not self._closed.is_set():
            try:
                self._on_poll()
                self._freed.clear()
                taken = [(job.kind, job.awaited) for job in list(self._running.values())]
                lanes = [
                    each for each in product(kinds, (True, False)) if taken.count(each) < self._threads_for(each[0])
                ]
                if job := self._jobs.claim(subject, lanes):
                    self._running[thread := threading.Thread(target=self._work, args=(job,), daemon=True)] = job
                    thread.start()
                else:
                    self._freed.wait(POLL_S)
            except Exception:
                self._log_outage()
                self._closed.wait(LEASE_S / 4)

    def _log_outage(self) -> None:
        if not self._closed.is_set():
            log.exception("The queue of jobs could not be read or written.")

    def _work(self, job: Job) -> None:
        try:
            with working_on(f"job {job.kind} {job.subject}"), patience():
                self._take_turn(job)
        except Exception:
            self._log_outage()  # The job's lease runs out, and it is claimed again.
        finally:
            del self._running[threading.current_thread()]
            self._freed.set()

    def _take_turn(self, job: Job) -> None:
        """Run some steps of a job while renewing its lease. Then reschedule the job, or mark it done."""
        step_ended = threading.Event()

        def keep_lease() -> None:
            while not step_ended.wait(LEASE_S / 3):
                self._jobs.postpone(job, LEASE_S)

        keeper, wait_s = threading.Thread(target=keep_lease, daemon=True), float(AFTER_FAILURE_S)
        keeper.start()
        more, until = True, time.monotonic() + TURN_S
        try:
            while more and time.monotonic() < until and not self._closed.is_set():
                more = self._steps[job.kind](job.subject)
            wait_s = 0
        except BusyError:
            wait_s = 1
        except Exception:
            if not self._closed.is_set():
                log.exception("A job failed, and will be tried again.")
        finally:
            step_ended.set()
            keeper.join()
            if more:
                self._jobs.postpone(job, wait_s)
            else:
                self._jobs.done(job)
