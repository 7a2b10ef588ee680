import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import IntegrityError

from mensetsu.data.errors import ConflictError, InputError, NotFoundError
from mensetsu.data.records import (
    Accommodation,
    Ending,
    Outcome,
    Plan,
    Question,
    Rating,
    Recording,
    Session,
    State,
    Transcript,
)
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import User
from mensetsu.data.store.database import metadata, now
from mensetsu.data.store.dump import Loader

PLAN = Plan(phase="warm_up", level="novice", function="fact", topic="home", reason="To begin.")
QUESTION = Question(text="Where do you live?", core="Where do you live?", source="home.1")
SAID = Transcript(outcome=Outcome.ANSWERED, text="In a flat.")
RATING = Rating(id="s", level="IL", score=4.0, interval=("NH", "IM"), cefr="A2")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


def session_in(sitting_id, key="s", candidate_id=None):
    fields = {"language": "en", "seed": 2**63 - 1, "time_limit_s": 600, "typed_answers": True, "started_at": now()}
    return Session(id=key, state=State.WAITING, sitting_id=sitting_id, candidate_id=candidate_id, **fields)


@pytest.fixture
def sessions(store):
    """Holds the session "s", at its first question."""
    store.sessions.add(session_in(store.sittings.trials("en").id))
    store.sessions.ask("s", 1, PLAN, QUESTION)
    return store.sessions


def test_the_migrations_make_the_tables_that_the_code_uses(store):
    with store.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_is_set_up_to_lose_nothing(store):
    wanted = {"journal_mode": "wal", "synchronous": 2, "foreign_keys": 1, "busy_timeout": 30_000, "secure_delete": 1}
    assert store.database.forget()
    with store.database.read() as connection:
        assert {name: connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in wanted} == wanted
    with pytest.raises(IntegrityError):
        store.sessions.issue_token("no such session")


def test_several_stores_can_start_and_write_on_one_new_home(tmp_path):
    def work(number):
        with closing(Store(tmp_path / "new home?#%")) as store:
            return store.sessions.add(session_in(store.sittings.trials("en").id, f"s{number}"))

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(work, range(4)))) == 4


def test_a_home_from_before_attempts_keeps_its_interviews_and_their_levels(tmp_path):
    moment, rating = "'2026-01-05 09:00:00'", RATING.model_dump_json()
    rows = {
        "sittings": f"'a', 'Old', 'en', 0, 600, 0, {moment}",
        "candidates": "'a', '001', 'Name', 'AAAAA-AAAAA', 0, '{}'",
        "sessions": f"'s', 'a', '001', 'en', 1, 'finished', {moment}, 600, 0, '{{}}', 'key', 0, 'time_limit', 'Bye.'",
        "ratings": f"1, 's', {moment}, '{rating}'",
    }
    with create_engine(f"sqlite:///{tmp_path}/mensetsu.db", poolclass=NullPool).begin() as connection:
        Loader(connection, ["2"])
        for table, values in rows.items():
            connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({values})")
    with closing(Store(tmp_path)) as store:
        (result,) = store.listings.everyone(store.sittings.get("a"))
        assert (result.name, result.level, result.interval, result.stage) == ("Name", "IL", ("NH", "IM"), "unreviewed")
        store.candidates.restart("admin", result.key, Accommodation.RETAKE, None)
        assert store.sessions.get(store.sessions.add(session_in("a", "again", "001"))).attempt == 2
        assert store.sessions.get("s").ratings == (RATING,)


def test_a_database_that_cannot_be_used_is_named(store, tmp_path):
    with closing(sqlite3.connect(tmp_path / "mensetsu.db")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(InputError, match="newer version"):
        Store(tmp_path)
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged" / "mensetsu.db").write_text("This is not a database." * 20)
    with pytest.raises(InputError, match="damaged cannot be opened"):
        Store(tmp_path / "damaged")
    with pytest.raises(InputError, match="cannot be opened"):
        Store(tmp_path / "mensetsu.db")
    with pytest.raises(InputError, match="MENSETSU_DATABASE_URL"):
        Store(tmp_path, "nonsense")


def test_tokens_are_not_stored(store, sessions, tmp_path):
    user = User(name="Examiner One", role="examiner")
    staff, candidate = store.accounts.issue(user), sessions.issue_token("s")
    assert (store.accounts.holder(staff), sessions.opened_by(candidate)) == (user, "s")
    assert (store.accounts.holder(candidate), sessions.opened_by(staff)) == (None, None)
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert b"Examiner One" in stored
    assert staff.encode() not in stored
    assert candidate.encode() not in stored


def test_a_new_token_replaces_the_old_one_of_that_name(store):
    old, new = (store.accounts.issue(User(name="試験官　一", role=role)) for role in ("examiner", "admin"))
    assert store.accounts.holder(old) is None
    assert store.accounts.holder(new) == User(name="試験官　一", role="admin")
    assert [each.name for each in store.accounts.everyone()] == ["試験官　一"]


@pytest.mark.parametrize("name", ["", " ", "a" * 101, "two\nlines", "(server)", "\ud800"])
def test_a_bad_name_is_refused(store, name):
    with pytest.raises(InputError, match="name"):
        store.accounts.issue(User(name=name, role="admin"))


def test_letters_that_look_like_digits_are_read_as_digits(store):
    sitting = store.sittings.add("Placement", "en", False).id
    enrolled = store.sittings.enrol(sitting, [(str(number), "Name", {}) for number in range(100)])
    assert len({each.code for each in enrolled}) == 100
    for each in enrolled:
        assert store.sittings.holder(each.code.replace("0", "o").replace("1", "l")) == each


def test_a_session_comes_back_as_it_went_in(store):
    session = session_in(store.sittings.trials("en").id)
    found = store.sessions.get(store.sessions.add(session))
    assert found == session
    assert found.started_at.utcoffset() == timedelta(0)
    with pytest.raises(NotFoundError):
        store.sessions.get("another")


def test_each_step_is_safe_to_take_twice(sessions):
    sessions.answer("s", 1, "digest", None, None)
    sessions.note("s", 1, SAID)
    sessions.ask("s", 2, PLAN, QUESTION)
    sessions.answer("s", 2, "second", None, SAID)
    before = sessions.get("s")

    sessions.answer("s", 1, "digest", None, None)
    sessions.note("s", 1, SAID.model_copy(update={"text": "A second opinion."}))
    sessions.ask("s", 2, PLAN, QUESTION.model_copy(update={"text": "Another wording?"}))
    sessions.resume("s", 2)
    with pytest.raises(ConflictError):
        sessions.answer("s", 1, "another digest", None, None)
    assert sessions.get("s") == before

    for _ in range(2):
        sessions.finish(before, Ending.SHOWN, "Goodbye.", RATING)
    sessions.pause("s")
    sessions.ask("s", 3, PLAN, QUESTION)
    after = sessions.get("s")
    assert (after.state, after.turns, after.ratings) == (State.FINISHED, before.turns, (RATING,))


def test_an_answer_that_comes_just_after_the_finish_is_not_acknowledged(sessions):
    sessions.finish(sessions.get("s"), Ending.ABANDONED, "Goodbye.", RATING)
    with pytest.raises(ConflictError, match="finished"):
        sessions.answer("s", 1, "digest", None, SAID)
    assert sessions.get("s").turns[0].answered_at is None


def test_a_rating_that_missed_an_answer_is_not_stored(sessions):
    rated = sessions.get("s")
    sessions.answer("s", 1, "digest", None, SAID)
    sessions.ask("s", 2, PLAN, QUESTION)
    sessions.finish(rated, Ending.ABANDONED, "Goodbye.", RATING)
    assert (sessions.get("s").state, sessions.get("s").ratings) == (State.ASKING, ())


def test_a_recording_is_its_chunks_in_order(store):
    recording = Recording(chunks=("s/01/000", "s/01/001"), media_type="audio/wav", duration_s=1)
    store.recordings.put("s/01/001", b"second")
    with pytest.raises(NotFoundError, match="missing"):
        store.recordings.read(recording)
    store.recordings.put("s/01/000", b"first ")
    assert store.recordings.read(recording) == b"first second"
