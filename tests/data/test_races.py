"""Two stores on one database, as two web processes have, and many threads at once."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import datetime

import pytest

from mensetsu.admin.accounts.users import Users
from mensetsu.admin.placement.release import Choice, Releases
from mensetsu.admin.review.reviews import Reviews
from mensetsu.admin.storage import open_store
from mensetsu.data.errors import ConflictError, InputError
from mensetsu.data.records import Ending, State
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import sessions as sessions_module
from mensetsu.data.store.accounts import User
from mensetsu.data.store.jobs import add_job
from mensetsu.data.store.throttle import Limit
from tests.stores import PLAN, QUESTION, RATING, SAID, session_in


@pytest.fixture
def race(either, either_store):
    """Runs `work(store, number)` in threads that start together. Gives what each returned, or why it was refused."""
    with contextlib.closing(open_store(either)) as second:

        def race(work, count=8):
            start = threading.Barrier(count)

            def run(number):
                start.wait()
                try:
                    return work((either_store, second)[number % 2], number)
                except InputError as error:
                    return type(error)

            with ThreadPoolExecutor(count) as pool:
                return list(pool.map(run, range(count)))

        yield race


def test_each_step_of_an_interview_happens_once(either_store, race):
    store = either_store
    sitting = store.sittings.add("Placement", "en").id
    codes = race(lambda each, _: each.sittings.enrol(sitting, [("001", "Name", {})])[0].code)
    (key,) = set(race(lambda each, number: each.sessions.add(session_in(sitting, f"s{number}", "001"))))
    race(lambda each, _: each.sessions.ask(key, 1, PLAN, QUESTION))
    answered = race(lambda each, number: each.sessions.answer(key, 1, str(number), None, SAID))
    assert (len(set(codes)), answered.count(RefusedError)) == (1, 7)
    assert store.sessions.digest(key, 1) == str([isinstance(each, datetime) for each in answered].index(True))

    read = store.sessions.get(key)
    race(lambda each, _: each.sessions.finish(read, Ending.SHOWN, "Goodbye.", RATING))
    assert [len(each) for each in (store.sessions.get(key).turns, store.sessions.get(key).ratings)] == [1, 1]

    race(lambda each, number: Reviews(each).rate(User(name=f"E{number}", role="examiner"), key, "IM", False, None))
    released = race(lambda each, _: Releases(each).release("admin", sitting, Choice(which="reviewed")).released)
    assert (len(Reviews(store).of(key).ratings), len(store.audit.page(action="session.rate"))) == (8, 8)
    assert (sum(released), len(store.audit.page(action="result.release"))) == (1, 1)


def test_jobs_tries_and_accounts_are_counted_once(either_store, race):
    def ask(store, _):
        with store.database.write() as connection:
            add_job(connection, "test", "one")

    race(ask)
    assert [job.requests for job in race(lambda each, _: each.jobs.claim()) if job] == [8]
    limits = (Limit("a", 3, 60), Limit("b", 5, 60))
    assert race(lambda each, number: each.throttle.spend(*limits[:: 1 if number % 2 else -1])).count(0) == 3

    invited = race(lambda each, number: Users(each).invite("first", User(name=f"A{number // 2}", role="admin")))
    admins = either_store.accounts.everyone()
    left = race(lambda each, number: Users(each).change("first", admins[number].id, disabled=True), 4)
    assert (invited.count(ConflictError), left.count(ConflictError)) == (4, 1)


def test_no_answer_slips_in_while_an_interview_is_being_finished(either, either_store, monkeypatch):
    sessions, move = either_store.sessions, sessions_module.Sessions._change_state
    sessions.add(session_in(either_store.sittings.trials("en").id))
    sessions.ask("s", 1, PLAN, QUESTION)
    with contextlib.closing(open_store(either)) as other, ThreadPoolExecutor(1) as pool:
        answering = []

        def late_move(*arguments, **values):
            answering.append(pool.submit(other.sessions.answer, "s", 1, "digest", None, SAID))
            wait(answering, 0.3)
            return move(*arguments, **values)

        monkeypatch.setattr(sessions, "_change_state", late_move)
        sessions.finish(sessions.get("s"), Ending.ABANDONED, "Goodbye.", RATING)
        assert isinstance(answering[0].exception(), ConflictError)
    assert (sessions.get("s").state, sessions.get("s").turns[0].answered_at) == (State.FINISHED, None)


def test_a_read_sees_one_moment(either_store):
    count = "SELECT count(*) FROM sittings"
    with either_store.database.read() as connection:
        before = connection.exec_driver_sql(count).scalar()
        either_store.sittings.trials("en")
        assert connection.exec_driver_sql(count).scalar() == before == 0


def test_on_postgresql_one_session_does_not_wait_for_another(cluster):
    with contextlib.closing(open_store(cluster)) as store:
        store.sessions.add(session_in(store.sittings.trials("en").id))
        with store.database.write("another"):
            store.sessions.ask("s", 1, PLAN, QUESTION)
        assert store.sessions.get("s").state is State.ASKING


def test_two_hundred_threads_are_all_served(either_store, race):
    sitting = either_store.sittings.trials("en").id

    def sit(store, number):
        store.sessions.ask(key := store.sessions.add(session_in(sitting, f"s{number}")), 1, PLAN, QUESTION)
        store.sessions.answer(key, 1, key, None, SAID)
        return store.sessions.digest(key, 1)

    assert race(sit, 200) == [f"s{number}" for number in range(200)]
