from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import NullPool
from sqlalchemy.exc import IntegrityError

from mensetsu.admin.accounts.users import Users
from mensetsu.admin.review.listings import Listings, Search
from mensetsu.admin.review.reviews import Reviews
from mensetsu.admin.sittings.candidates import CandidateChanges
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.admin.sittings.retention import Retention
from mensetsu.admin.storage import open_store, store_at
from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError, InputError, NotFoundError
from mensetsu.data.records import Accommodation, Ending, State
from mensetsu.data.store import schema
from mensetsu.data.store.accounts import User
from mensetsu.data.store.address import database_address, engine_at
from mensetsu.data.store.backup.dump import Loader, dump
from mensetsu.data.store.database import metadata
from tests.stores import PLAN, QUESTION, RATING, SAID, recording, session_in


@pytest.fixture
def store(either_store):
    return either_store


@pytest.fixture
def sessions(store):
    """Holds the session "s", at its first question."""
    store.sessions.add(session_in(store.sittings.trials("en").id))
    store.sessions.ask("s", 1, PLAN, QUESTION)
    return store.sessions


def test_the_migrations_make_the_tables_that_the_code_uses(store):
    with store.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_is_set_up_to_lose_nothing(tmp_path):
    wanted = {"journal_mode": "wal", "synchronous": 2, "foreign_keys": 1, "busy_timeout": 30_000, "secure_delete": 1}
    with closing(store_at(tmp_path / "new home?#%")) as store:
        assert store.database.forget()
        with store.database.read() as connection:
            assert {name: connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in wanted} == wanted


def test_several_stores_can_start_and_write_on_one_new_database(either):
    def work(number):
        """On PostgreSQL each has a home of its own, as on several machines."""
        home = either.home / str(number) if either.recordings_url else either.home
        with closing(store_at(home, either.database_url.replace("postgresql:", "postgres:"))) as store:
            return store.sessions.add(session_in(store.sittings.trials("en").id, f"s{number}"))

    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(work, range(4)))) == 4


def test_a_home_from_before_attempts_keeps_its_interviews_and_their_levels(either):
    moment, rating = "'2026-01-05 09:00:00'", RATING.model_dump_json()
    rows = {
        "sittings": f"'a', 'Old', 'en', false, 600, false, {moment}",
        "candidates": "'a', '001', 'Name', 'AAAAA-AAAAA', 0, '{}'",
        "sessions": f"'s', 'a', '001', 'en', 1, 'finished', {moment}, 600, false, '{{}}', 'k', 0, 'time_limit', ''",
        "ratings": f"1, 's', {moment}, '{rating}'",
    }
    either.home.mkdir()
    with engine_at(database_address(either.home, either.database_url), poolclass=NullPool).begin() as connection:
        Loader(connection, ["2"])
        for table, values in rows.items():
            connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({values})")
    with closing(open_store(either)) as store:
        (result,) = Listings(store).everyone(store.sittings.get("a"))
        assert (result.name, result.level, result.interval, result.stage) == ("Name", "IL", ("NH", "IM"), "unreviewed")
        CandidateChanges(store).restart("admin", result.key, Accommodation.RETAKE, None)
        assert store.sessions.get(store.sessions.add(session_in("a", "again", "001"))).attempt == 2
        assert store.sessions.get("s").ratings == (RATING,)


def test_a_database_from_a_newer_version_is_refused(store, either):
    with store.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(InputError, match="newer version"):
        open_store(either)


def test_a_database_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged" / "mensetsu.db").write_text("This is not a database." * 20)
    with pytest.raises(InputError, match="damaged cannot be opened"):
        store_at(tmp_path / "damaged")
    with pytest.raises(InputError, match="cannot be opened"):
        store_at(tmp_path / "damaged" / "mensetsu.db")
    with pytest.raises(InputError, match="MENSETSU_DATABASE_URL"):
        store_at(tmp_path, "nonsense")


def test_tokens_are_not_stored(store, sessions):
    user = User(name="Examiner One", role="examiner")
    staff, candidate = Users(store).issue(user), sessions.issue_token("s")
    assert (store.accounts.holder(staff), sessions.opened_by(candidate)) == (user, "s")
    assert (store.accounts.holder(candidate), sessions.opened_by(staff)) == (None, None)
    with store.database.read() as connection:
        stored = str(list(dump(connection)))
    assert [each in stored for each in ("Examiner One", staff, candidate)] == [True, False, False]
    with pytest.raises(IntegrityError):
        sessions.issue_token("no such session")


def test_a_new_token_replaces_the_old_one_of_that_name(store):
    old, new = (Users(store).issue(User(name="試験官　一", role=role)) for role in ("examiner", "admin"))
    assert store.accounts.holder(old) is None
    assert store.accounts.holder(new) == User(name="試験官　一", role="admin")
    assert [each.name for each in store.accounts.everyone()] == ["試験官　一"]


def test_a_bad_name_is_refused(store):
    for name in ("", " ", "a" * 101, "two\nlines", "(server)", "\ud800"):
        with pytest.raises(InputError, match="name"):
            Users(store).issue(User(name=name, role="admin"))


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
    sessions.add_derived("s", 1, "transcript", SAID)
    sessions.ask("s", 2, PLAN, QUESTION)
    sessions.answer("s", 2, "second", None, SAID)
    before = sessions.get("s")

    sessions.answer("s", 1, "digest", None, None)
    sessions.add_derived("s", 1, "transcript", SAID.model_copy(update={"text": "Another transcript."}))
    sessions.ask("s", 2, PLAN, QUESTION.model_copy(update={"text": "Another wording?"}))
    sessions.resume("s", 2)
    with pytest.raises(ConflictError):
        sessions.answer("s", 1, "another digest", None, None)
    assert sessions.get("s") == before

    for _ in range(2):
        sessions.finish(before, Ending.SHOWN, "Goodbye.", RATING)
    sessions.pause(before)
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
    store.recordings.put("s/01/001", b"second")
    with pytest.raises(NotFoundError, match="missing"):
        store.recordings.read(recording("s/01/000", "s/01/001"))
    store.recordings.put("s/01/000", b"first ")
    assert store.recordings.read(recording("s/01/000", "s/01/001")) == b"first second"


def test_recordings_are_listed_and_deleted_by_the_start_of_their_keys(store):
    recordings, keys = store.recordings, ["s/01-flac/0", "s/01-stream-a/0", "s/01-stream-b/0", "s2/01/0"]
    for key in keys[::-1]:
        recordings.put(key, b"")
    assert (recordings.keys(), recordings.keys("s/01-stream-"), recordings.keys("t/")) == (keys, keys[1:3], [])
    assert [recordings.has(key) for key in (keys[0], "s/01-flac", "s/01-flac/1")] == [True, False, False]
    for prefix, left in (("s/01-stream-", [keys[0], keys[3]]), ("t/", [keys[0], keys[3]]), ("s/", keys[3:])):
        recordings.delete(prefix)
        assert recordings.keys() == left


def test_text_is_ordered_and_found_alike(store):
    names = ["alice", "Bob", "Émile", "émile", "Zoë", "ΟΔΟΣ", "a_b", "a%b", "a\\b", "a.b", "[x]", "山田 太郎", "Ａｂ"]
    sitting = store.sittings.add("Placement", "en")
    store.sittings.enrol(sitting.id, [(str(number), name, {}) for number, name in enumerate(names)])

    def listed(**search):
        return [each.name for each in Listings(store).results(sitting, None, Search(**search)).items]

    assert listed(sort="name") == sorted(names)
    for text in ("ÉMI", "oË", "B", "οδος", "_", "%", "\\", ".", "[", "x]", "田 太", "(?i)", "***"):
        assert listed(q=text) == [name for name in names if text.casefold() in name.casefold()], text
    assert (listed(q="ａｂ"), listed(q="ＢＯ"), listed(q="田太")) == (["Ａｂ"], ["Bob"], ["山田 太郎"])
    for name in ("alice", "Bob"):
        Users(store).issue(User(name=name, role="admin"))
    assert [each.name for each in store.accounts.everyone()] == ["Bob", "alice"]


def test_what_postgresql_cannot_hold_is_stored_alike(store, sessions):
    for odd in ("\0", "\ud800"):
        Reviews(store).comment("admin", "s", f"a{odd}b", None)
        assert (sessions.opened_by(odd), store.audit.page(actor=odd)) == (None, [])
        with pytest.raises(NotFoundError):
            sessions.get(f"s{odd}")
    assert [each.text for each in Reviews(store).of("s").comments] == ["a\ufffdb"] * 2
    endless = recording("s/01/0").model_copy(update={"duration_s": float("inf")})
    sessions.answer("s", 1, "digest", endless, said := SAID.model_copy(update={"text": "a\0b"}))
    turn = sessions.get("s").turns[0]
    assert (turn.recording, turn.transcript) == (endless, said)


def test_erasure_and_the_purge_take_the_rows_and_the_recordings(store):
    sitting = store.sittings.add("Placement", "en", retention_days=1).id
    first, second, _ = store.sittings.enrol(sitting, [(each, f"Name {each}", {}) for each in "abc"])
    for each in "abc":
        store.sessions.add(session_in(sitting, each, each))
        store.recordings.put(f"{each}/01/0", b"sound")
    assert Erasure(store).candidate("admin", first.key) == 1
    with store.database.write() as connection:
        long_ago = now() - timedelta(days=2)
        connection.execute(schema.candidates.update().values(enrolled_at=long_ago))
        connection.execute(schema.sessions.update().where(schema.sessions.c.id == "b").values(active_at=long_ago))
    assert [due.subject for due in Retention(store).purge("admin")] == [second.key]
    assert (store.recordings.keys(), store.sessions.waiting()) == (["c/01/0"], ["c"])
    assert store.sittings.names(sitting) == {"c": "Name c"}
