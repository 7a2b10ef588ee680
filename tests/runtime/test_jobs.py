import contextlib
import threading

import pytest

from mensetsu.admin.storage import store_at
from mensetsu.data.store.jobs import add_job
from mensetsu.runtime import jobs
from tests.runtime.waiting import until


@pytest.fixture
def store(home):
    with contextlib.closing(store_at(home)) as store:
        yield store


def ask(store, subject, awaited=False):
    with store.database.write() as connection:
        add_job(connection, "test", subject, awaited)


def test_a_job_is_leased_to_one_taker_and_an_awaited_one_comes_first(store):
    ask(store, "early")
    ask(store, "awaited", awaited=True)
    first, second = store.jobs.claim(), store.jobs.claim()
    assert (first.subject, second.subject, store.jobs.claim()) == ("awaited", "early", None)
    store.jobs.postpone(second, -1)  # As when its process has died, and the lease has run out.
    assert store.jobs.claim().subject == "early"


def test_a_job_that_is_asked_for_again_meanwhile_is_not_lost(store):
    ask(store, "one")
    job = store.jobs.claim()
    ask(store, "one")
    store.jobs.done(job)
    store.jobs.done(again := store.jobs.claim())
    store.jobs.postpone(again, -1)
    assert (again.subject, store.jobs.claim()) == ("one", None)


def test_a_job_goes_on_through_its_steps_and_past_a_failure(store, monkeypatch):
    monkeypatch.setattr(jobs, "AFTER_FAILURE_S", 0)
    monkeypatch.setattr(jobs, "LEASE_S", 0.4)
    script, over = [True, OSError("the disk is full"), False], threading.Event()

    def step(subject):
        if isinstance(result := script.pop(0), Exception):
            raise result
        return result or over.set()

    ask(store, "one")
    runner = jobs.JobRunner(store.jobs, {"test": step})
    runner.start()
    assert over.wait(30)
    runner.finish_step()
    assert store.jobs.claim() is None


def test_a_job_that_hangs_holds_up_no_other_kind_and_no_awaited_job(store):
    begun, freed = [], threading.Event()

    def hang(subject):
        begun.append(subject)
        return not freed.wait(60)

    runner = jobs.JobRunner(store.jobs, {"import": hang, "test": hang}, threads_for={"import": 1, "test": 2}.get)
    with store.database.write() as connection:
        for kind, subject in [("import", "file 1"), ("import", "file 2"), ("test", "a"), ("test", "b"), ("test", "c")]:
            add_job(connection, kind, subject)
    runner.start()
    until(lambda: len(begun) == 3)
    ask(store, "finished", awaited=True)
    until(lambda: len(begun) == 4)
    assert sorted(begun) == ["a", "b", "file 1", "finished"]
    freed.set()
    until(lambda: len(begun) == 6)
    runner.finish_step()
