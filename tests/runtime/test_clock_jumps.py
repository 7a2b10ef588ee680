"""Jobs and limits survive a jump of the system's clock, and the purge waits one out."""

from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from mensetsu.admin.sittings.retention import Retention
from mensetsu.admin.storage import store_at
from mensetsu.data import clock as system_clock
from mensetsu.data.store import trusted_clock
from mensetsu.data.store.jobs import PURGE, add_job
from mensetsu.data.store.throttle import Limit


class Machine:
    """A server whose clock the test sets."""

    def __init__(self, store):
        self.store, self.time, self.uptime_s = store, datetime(2030, 1, 1, 9, 30, tzinfo=UTC), 0

    def now(self, _):
        return self.time

    def start(self):
        self.retention = Retention(self.store)
        self.run(0)

    def jump(self, **span):
        self.time += timedelta(**span)
        self.run(0)

    def run(self, hours, others=()):
        """Let time pass, and purge as the job runner would."""
        for step_s in [0] + [900] * (4 * hours):
            self.time, self.uptime_s = self.time + timedelta(seconds=step_s), self.uptime_s + step_s
            for each in (self.retention, *others):
                each.clock.watch()
            if job := self.store.jobs.claim():
                if job.kind == PURGE:
                    self.retention.purge_step(job.subject)
                self.store.jobs.done(job)

    def enrol(self, retention_days):
        sitting = self.store.sittings.add("Placement", "en", retention_days=retention_days).id
        self.store.sittings.enrol(sitting, [("1", "Name", {})])
        return lambda: self.store.sittings.size(sitting)


@pytest.fixture
def machine(home, monkeypatch):
    with closing(store_at(home)) as store:
        monkeypatch.setattr(system_clock, "datetime", machine := Machine(store))
        monkeypatch.setattr(trusted_clock, "monotonic", lambda: machine.uptime_s)
        monkeypatch.setattr(trusted_clock, "BELIEVED_AFTER", timedelta(hours=4))
        machine.start()
        yield machine


def test_a_job_waits_no_longer_than_its_delay_when_the_clock_is_set_back(machine):
    jobs = machine.store.jobs
    for subject in ("leased", "waiting"):
        with machine.store.database.write() as connection:
            add_job(connection, "test", subject)
    assert jobs.claim("leased")
    machine.time -= timedelta(hours=1)
    jobs.done(job := jobs.claim())
    assert (job.subject, jobs.claim()) == ("waiting", None)
    machine.time += timedelta(seconds=20)
    assert jobs.claim().subject == "leased"


def test_a_rate_limit_does_not_outlast_its_window_when_the_clock_is_set_back(machine):
    limit, throttle = Limit("a", 1, 600), machine.store.throttle
    assert [throttle.spend(limit) for _ in range(2)] == [0, 600]
    machine.time -= timedelta(days=40)
    assert [throttle.spend(limit) for _ in range(2)] == [0, 600]


def test_a_jump_ahead_purges_no_one_and_the_purge_goes_on_once_it_is_undone(machine, caplog):
    left = machine.enrol(1)
    machine.jump(days=40)
    machine.run(3, others=[Retention(machine.store)])
    assert left() and "The clock has jumped 40.0 days ahead" in caplog.text
    machine.jump(days=-40)
    machine.run(20)
    assert left()
    machine.run(2)
    assert not left()


def test_a_server_that_was_off_for_months_purges_in_the_end(machine):
    left, kept = machine.enrol(30), machine.enrol(120)
    machine.time += timedelta(days=90)
    machine.start()
    machine.run(3)
    machine.time += timedelta(days=40)  # The hours that confirm one gap do not confirm the next.
    machine.start()
    assert left()
    machine.run(2)
    assert (left(), kept()) == (0, 1)


def test_someone_enrolled_while_the_clock_was_behind_is_not_purged_when_it_is_put_right(machine):
    machine.enrol(300)
    machine.run(1)
    machine.jump(days=-40)
    left = machine.enrol(30)
    machine.jump(days=40)
    machine.run(6)
    assert left()
    machine.jump(days=31)
    machine.run(6)
    assert not left()
