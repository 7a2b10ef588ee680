"""What was erased or revoked stays so: through a restore, and in the data that a restore or a move leaves behind."""

import json
import shutil
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from argon2 import PasswordHasher

from mensetsu.admin.accounts.passwords import PASSWORDS
from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.admin.accounts.users import Users
from mensetsu.admin.placement.release import Releases
from mensetsu.admin.sittings.candidates import CandidateChanges
from mensetsu.admin.sittings.changes import SittingChanges
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.admin.sittings.retention import Retention
from mensetsu.admin.storage import open_store, store_at
from mensetsu.data.clock import now
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Accommodation
from mensetsu.data.store.accounts import Role, User, id_of
from mensetsu.data.store.backup.create import back_up
from mensetsu.data.store.backup.move import move
from mensetsu.data.store.backup.restore import restore
from mensetsu.data.store.candidates import update_candidate
from mensetsu.data.store.credentials import Kind
from mensetsu.data.store.recordings import open_bucket
from mensetsu.data.validations import Validation
from mensetsu.settings import Settings
from tests.commands import lines, run
from tests.stores import export, files, outside, session_in

SECRET, OLD, NEW = "Zyxwvut", "plum kettle window", "river candle ladder"
POSTGRESQL_FILES = """
    SELECT pg_read_binary_file(pg_relation_filepath(oid)) FROM pg_class WHERE relkind IN ('r', 'i') AND (
        relnamespace = current_schema()::regnamespace OR starts_with(relnamespace::regnamespace::text, 'before_restore')
        OR relname = 'pg_statistic'
    )
"""


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    monkeypatch.setattr(PASSWORDS, "_hasher", PasswordHasher(1, 8, 1))


@pytest.fixture
def local(home):
    return Settings(home=home, database_url=f"sqlite:///{home}/mensetsu.db")


def opened(settings):
    return closing(open_store(settings))


def enrolled(store, sitting, name):
    """Enrol someone whose id, name and recording all hold `name`, and begin their session."""
    (candidate,) = store.sittings.enrol(sitting, [(name, f"Name {name}", {})])
    session_id = store.sessions.add(session_in(sitting, candidate.key[:8], name))
    store.recordings.put(f"{session_id}/01/0", f"The voice of {name}".encode())
    return SimpleNamespace(**dict(candidate), session=session_id, token=store.sessions.issue_token(session_id))


def replaced(file, settings):
    return restore(file, settings.home, settings.database_url, True, settings.bucket())


def traces(settings, numbers):
    """Return which of these people's names are in a file of the home, in the bucket or in PostgreSQL's own files."""
    stored = list(files(settings.home).values())
    if settings.recordings_url:
        bucket = open_bucket(settings.bucket())
        stored += map(bucket.get, bucket.keys())
        with outside(settings.database_url) as connection:
            connection.exec_driver_sql("CHECKPOINT")
            stored += connection.exec_driver_sql(POSTGRESQL_FILES).scalars()
    return [number for number in numbers if any(f"{SECRET}{number}".encode() in content for content in stored)]


def test_erasures_and_revocations_hold_through_a_restore(either, tmp_path, monkeypatch):
    with opened(either) as store:
        users, sign_ins, changes = Users(store), SignIns(store), CandidateChanges(store)
        names = ("kept", "disabled", "lowered", "reset", "changed", "revoked", "reissued", "back")
        tokens = {name: users.issue(User(name=name, role="admin")) for name in names}
        for name in ("kept", "reset", "changed"):
            sign_ins.set_password("kept", name, OLD)
        ended, live = (sign_ins.with_password("kept", OLD, "here").cookie for _ in range(2))
        elsewhere = sign_ins.with_password("changed", OLD, "here").cookie
        sitting, empty = (store.sittings.add(name, "en", retention_days=30).id for name in ("Intake", "Empty"))
        gone, recoded, held = (enrolled(store, sitting, name) for name in (f"{SECRET}1", "recoded", "held"))
        store.sittings.enrol(empty, [("1", f"{SECRET}1", {})])
        trial = store.sessions.add(session_in(store.sittings.trials("en").id, "trial"))
        with store.database.write() as connection:
            update_candidate(connection, recoded.key, {"released_at": now(), "released_class": "Top"})
        passed = {"levels": ("IL",), "interviews": 50, "columns": (), "by": "kept", "at": now()}
        store.validations.put(Validation(language="en", version="v", **passed))
        back_up(store, either.home, file := tmp_path / "backup.tar")

        Erasure(store).candidate("kept", gone.key)
        Erasure(store).holder_of("kept", trial)
        Erasure(store).sitting("kept", empty)
        for name, disabled in (("disabled", True), ("back", True), ("back", False)):
            users.change("kept", id_of(name), disabled=disabled)
        users.change("kept", id_of("lowered"), Role.EXAMINER)
        users.reset("kept", id_of("reset"))
        sign_ins.set_password("kept", "changed", NEW)
        users.revoke("kept", "revoked", store.accounts.tokens("revoked")[0].id)
        users.issue(User(name="reissued", role="admin"))
        sign_ins.end("kept", ended)
        changes.replace_code("kept", recoded.key)
        Releases(store).withdraw("kept", recoded.key)
        changes.allow("kept", held.key, {"hold": True})
        SittingChanges(store).change("kept", sitting, {"retention_days": 90})
        store.audit.record("kept", "validation.withdraw", language="en", version="v")
        code, log = store.candidates.get(recoded.key).code, [each.identity() for each in store.audit.page(500)]

    export(monkeypatch, either)
    (said,) = lines("restore", file, "--replace")
    assert said["reapplied"] | {"audit_entries": 0} == {
        **{"erased_candidates": 2, "deleted_sittings": 1, "disabled_accounts": 1, "lowered_roles": 1},
        **{"changed_passwords": 2, "revoked_credentials": 7, "replaced_codes": 1, "withdrawn_results": 1},
        **{"ended_validations": 1, "holds": 2, "audit_entries": 0},
    }
    assert traces(either, [1]) == []
    replaced(file, either)  # The second time, the home knows only what the first restore carried over.
    with opened(either) as store:
        sign_ins = SignIns(store)
        holders = {name: user.role for name, token in tokens.items() if (user := store.accounts.holder(token))}
        assert holders == {"kept": "admin", "lowered": "examiner", "changed": "admin"}
        assert [each.name for each in store.accounts.everyone() if each.disabled] == ["disabled"]
        assert [bool(store.accounts.holder(each, Kind.COOKIE)) for each in (ended, elsewhere, live)] == [0, 0, 1]
        assert [each.identity() for each in store.audit.page(500) if each.action != "restore"] == log
        tries = (("reset", OLD), ("changed", OLD), ("changed", NEW), ("kept", OLD))
        assert [bool(sign_ins.with_password(*each, "here")) for each in tries] == [False, False, True, True]
        assert [(each.id, each.hold, each.released_at) for each in store.sittings.roster(sitting)] == [
            ("recoded", False, None),
            ("held", True, None),
        ]
        assert (store.sittings.holder(code).key, store.sittings.get(sitting).retention_days) == (recoded.key, 90)
        assert [store.sessions.opened_by(each.token) for each in (gone, recoded, held)] == [None, None, held.session]
        assert store.validations.levels("en", "v") == ()
        for missing in (lambda: store.sessions.get(trial), lambda: store.sittings.get(empty)):
            with pytest.raises(NotFoundError):
                missing()


def test_erasure_reaches_what_a_restore_set_aside_and_the_dead_rows(either, tmp_path, monkeypatch):
    with opened(either) as store:
        sitting = store.sittings.add("Intake", "en").id
        first, _ = enrolled(store, sitting, f"{SECRET}2"), enrolled(store, sitting, "Other")
        back_up(store, either.home, file := tmp_path / "backup.tar")
        for number in (3, 4, 5):
            enrolled(store, sitting, f"{SECRET}{number}")
    if either.recordings_url:
        with outside(either.database_url) as connection:
            connection.exec_driver_sql("ANALYZE candidates")
    aside = replaced(file, either).moved_aside
    with opened(either) as store:
        again = enrolled(store, sitting, f"{SECRET}3")
        for each in (first, again):
            Erasure(store).candidate("admin", each.key)
    export(monkeypatch, either)
    receipt = run("erase", sitting, f"{SECRET}4", "--yes").stdout
    assert all(each in receipt for each in ("left behind", "Reference: ", "What this does not reach"))
    assert traces(either, [2, 3, 4, 5]) == [5]
    assert any(b"The voice of Other" in content for content in files(either.home / aside).values())

    with opened(either) as store:
        SittingChanges(store).change("admin", sitting, {"retention_days": 1})
        assert len(list(Retention(store).purge("admin", lambda _: now() + timedelta(days=1)))) == 2
    assert traces(either, [5]) == []


def test_someone_who_once_had_the_erased_id_is_left_alone(local, tmp_path):
    with opened(local) as store:
        sitting = store.sittings.add("Intake", "en").id
        (kept,) = store.sittings.enrol(sitting, [("1", "Kept", {})])
        back_up(store, local.home, file := tmp_path / "backup.tar")
    replaced(file, local)
    with opened(local) as store:
        with store.database.write() as connection:
            update_candidate(connection, kept.key, {"id": "2"})
        Erasure(store).candidate("admin", enrolled(store, sitting, "1").key)
        assert store.audit.page(subject=kept.key) == []


def test_erasure_reaches_the_home_that_a_move_left(local, cluster):
    with opened(local) as store:
        sitting = store.sittings.add("Intake", "en").id
        gone, _ = enrolled(store, sitting, f"{SECRET}6"), enrolled(store, sitting, "Other")
    move(cluster.home, cluster.database_url, cluster.bucket())
    with opened(cluster) as store:
        Erasure(store).candidate("admin", gone.key)
    assert traces(cluster, [6]) == []
    assert move(cluster.home, cluster.database_url, cluster.bucket()).already
    with opened(local) as old:
        assert (list(old.sittings.names(sitting)), len(old.recordings.keys())) == (["Other"], 1)


def test_a_damaged_database_is_named_and_its_recordings_are_still_erased(local, tmp_path, monkeypatch, caplog):
    with opened(local) as store:
        gone = enrolled(store, store.sittings.add("Intake", "en").id, f"{SECRET}7")
        back_up(store, local.home, file := tmp_path / "backup.tar")
    (local.home / "mensetsu.db").write_text("Not a database." * 20)
    export(monkeypatch, local)
    assert "is damaged" in run("restore", file, "--replace").stderr
    with opened(local) as store:
        Erasure(store).candidate("admin", gone.key)
    assert "Erasure cannot reach" in caplog.text and traces(local, [7]) == []


def test_a_newer_backup_and_another_installations_lose_nothing(local, tmp_path):
    def with_admin(home, password):
        with closing(store_at(home, f"sqlite:///{home}/mensetsu.db")) as store:
            token = Users(store).issue(User(name="admin", role="admin"))
            SignIns(store).set_password("admin", "admin", password)
            back_up(store, home, tmp_path / f"{token}.tar")
        return token

    with_admin(local.home, OLD)
    shutil.copytree(local.home, standby := tmp_path / "standby")
    token, fresh = with_admin(local.home, NEW), tmp_path / "fresh"
    with_admin(fresh, OLD)
    for home in (standby, fresh):
        assert restore(tmp_path / f"{token}.tar", home, None, replace=True).reapplied == {}
        with closing(store_at(home, f"sqlite:///{home}/mensetsu.db")) as store:
            assert store.accounts.holder(token) and SignIns(store).with_password("admin", NEW, "here")


def test_the_command_says_what_it_applied_again_and_that_no_admin_is_left(local, tmp_path, monkeypatch):
    with opened(local) as store:
        Users(store).issue(User(name="Earlier", role="admin"))
        back_up(store, local.home, file := tmp_path / "backup.tar")
        Users(store).issue(User(name="Later", role="admin"))
        Users(store).change("Later", id_of("Earlier"), disabled=True)
    export(monkeypatch, local)
    done = run("restore", file, "--replace")
    assert "1 accounts disabled" in done.stdout and "No admin can sign in" in done.stderr


def test_the_command_names_an_interview_that_was_reset_and_counts_again(local, tmp_path, monkeypatch):
    with opened(local) as store:
        sitting, changes = store.sittings.add("Intake", "en").id, CandidateChanges(store)
        before, after = (enrolled(store, sitting, name) for name in ("before", "after"))
        changes.restart("admin", before.key, Accommodation.RESET, None)
        with store.database.write() as connection:
            update_candidate(connection, after.key, {"released_at": now(), "released_session": after.session})
        back_up(store, local.home, file := tmp_path / "backup.tar")
        changes.restart("admin", after.key, Accommodation.RESET, None)
    export(monkeypatch, local)
    done = run("restore", file, "--replace")
    assert "1 reports taken back" in done.stdout and after.session in done.stderr
    assert lines("restore", file, "--replace")[0]["counting_again"] == [after.session]
    with opened(local) as store:
        assert store.candidates.get(after.key).released_at is None


def test_erasure_reaches_a_copy_and_a_backup_that_the_release_wrote(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "released/0.1.0/stored.tar.xz", tmp_path, filter="data")
    home, known = tmp_path / "home", json.loads((tmp_path / "known.json").read_text())
    shutil.copytree(home, tmp_path / "copy")
    copy = (tmp_path / "copy").rename(home / "before_restore_20260101_000000_0000")
    code, session_id = known["going_on"]["code"], known["going_on"]["id"]
    with closing(store_at(home, f"sqlite:///{home}/mensetsu.db")) as store:
        assert code.encode() in (copy / "mensetsu.db").read_bytes()
        Erasure(store).holder_of("admin", session_id)
    assert [path for path, content in files(home).items() if code.encode() in content] == []
    assert restore(tmp_path / "backup.tar", home, None, replace=True).reapplied["erased_candidates"] == 1
