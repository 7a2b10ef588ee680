"""Runs the background jobs that are queued in the database, one step at a time, in a thread."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Mapping

from mensetsu.data.store.jobs import LEASE_S, Job, Jobs
from mensetsu.runtime.engines import BusyError
from mensetsu.runtime.logs import working_on

POLL_S = 0.25
AFTER_FAILURE_S = 30
"""How long a job waits to be retried after its step raised an error."""

Step = Callable[[str], bool]
"""A function that does part of a job, given its subject (such as a session id), and returns whether more may remain."""

log = logging.getLogger(__name__)


class JobRunner:
    """A background thread that claims due jobs and runs the function that `steps` gives for each job's kind.

    It calls `on_poll` each time before it looks for a job.
    """

    def __init__(self, jobs: Jobs, steps: Mapping[str, Step], on_poll: Callable[[], None] = lambda: None) -> None:
        self._jobs, self._steps, self._on_poll = jobs, steps, on_poll
        self._closed = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, subject: str | None = None) -> None:
        """Start the thread. If `subject` is given, run only that subject's jobs and leave the rest to the server."""
        self._thread = threading.Thread(target=self._work, args=(subject,), daemon=True)
        self._thread.start()

    def finish_step(self) -> None:
        """Stop the thread, and wait for its current step to end."""
        self.close()
        if self._thread:
            self._thread.join()

    def close(self) -> None:
        """Tell the thread to stop after its current step, without waiting for it."""
        self._closed.set()

    def _work(self, subject: str | None) -> None:
        while not self._closed.is_set():
            try:
                self._on_poll()
                if job := self._jobs.claim(subject):
                    with working_on(f"job {job.kind} {job.subject}"):
                        self._run_step(job)
                else:
                    self._closed.wait(POLL_S)
            except Exception:
                if not self._closed.is_set():
                    log.exception("The queue of jobs could not be read or written.")
                self._closed.wait(LEASE_S / 4)

    def _run_step(self, job: Job) -> None:
        """Run one step of a job while renewing its lease. Then reschedule the job, or mark it done."""
        step_ended = threading.Event()

        def keep_lease() -> None:
            while not step_ended.wait(LEASE_S / 3):
                self._jobs.postpone(job, LEASE_S)

        keeper, wait_s = threading.Thread(target=keep_lease, daemon=True), float(AFTER_FAILURE_S)
        keeper.start()
        more = True
        try:
            more, wait_s = self._steps[job.kind](job.subject), 0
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
