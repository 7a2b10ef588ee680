import io
import json
import os
import shutil
import tarfile
import tempfile
import tracemalloc
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from sqlalchemy.exc import IntegrityError

from mensetsu.admin.accounts.users import Users
from mensetsu.admin.storage import open_store, store_at
from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError, InputError
from mensetsu.data.store.accounts import User
from mensetsu.data.store.backup import create as backup
from mensetsu.data.store.backup.archive import Manifest, Writer, verify
from mensetsu.data.store.backup.create import back_up
from mensetsu.data.store.backup.restore import restore, serving
from mensetsu.data.store.database import hashed
from mensetsu.data.store.sessions import turns
from tests.clients import failing
from tests.commands import lines, run
from tests.stores import export, files, fill, recording, rows


@pytest.fixture
def store(home, monkeypatch):
    monkeypatch.setattr(backup, "SETTLE_S", 0)
    with closing(store_at(home)) as store:
        fill(store, home)
        yield store


@pytest.fixture
def file(store, home, tmp_path):
    back_up(store, home, tmp_path / "backup.tar")
    return tmp_path / "backup.tar"


def restored(file):
    restore(file, file.with_name("new"), None)
    return closing(store_at(file.with_name("new")))


def made_up(path, contents, revision="1"):
    with tarfile.open(path, "w") as tar:
        writer = Writer(tar)
        for name, content in contents.items():
            writer.add(name, content)
        counts = {"rows": 0, "recordings": 0, "files": 0, "missing": (), "dropped": ()}
        writer.finish(Manifest(created_at=now(), revisions=(revision,), **counts))
    return path


def test_the_commands_bring_everything_back(store, home, tmp_path, monkeypatch):
    store.recordings.put("s/02/0", b"still being spoken")
    with serving(home):
        (written,) = lines("backup", tmp_path / "backup.tar")
    assert (written["recordings"], written["files"], written["missing"]) == (3, 1, [])
    assert (tmp_path / "backup.tar").stat().st_mode & 0o077 == 0
    monkeypatch.setenv("MENSETSU_HOME", str(tmp_path / "new"))
    assert "MENSETSU_HOME" in run("backup", tmp_path / "empty.tar", status=2).stderr
    assert lines("restore", tmp_path / "backup.tar") == [
        written | {"moved_aside": None, "reapplied": {}, "counting_again": []}
    ]
    with closing(store_at(tmp_path / "new")) as new:
        assert (rows(new), new.sessions.get("s")) == (rows(store), store.sessions.get("s"))
        assert new.recordings.get("s/02/0") == b"still being spoken"
        assert (tmp_path / "new" / "topics" / "ja" / "寮.yaml").read_text() == "topics: []"
        assert [each.action for each in new.audit.page()] == ["restore", "token.add", "user.add"]
        with pytest.raises(IntegrityError), new.database.write() as connection:
            connection.exec_driver_sql("DELETE FROM audit_log")


@contextmanager
def unable_to_write(folder):
    """Make a folder read-only. Root could write anyway, so it acts as `nobody` meanwhile."""
    paths, user = [folder, *folder.rglob("*")], os.geteuid()
    for path in paths:
        path.chmod(0o555)
    try:
        os.seteuid(user or 65534)
        with pytest.raises(PermissionError):
            (folder / "new").touch()
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)


@pytest.mark.parametrize("left_by", ["a clean stop", "a crash", "a crash, and a copy without the index"])
def test_a_home_that_cannot_be_written_is_backed_up_whole(store, home, monkeypatch, caplog, left_by):
    if left_by == "a clean stop":
        store.close()
    with tempfile.TemporaryDirectory() as outer:  # `nobody` may not enter pytest's own folders.
        Path(outer).chmod(0o777)
        stuck = shutil.copytree(home, Path(outer, "home"), ignore=lambda *_: ["mensetsu.db-shm"] * ("index" in left_by))
        monkeypatch.setenv("MENSETSU_HOME", str(stuck))
        before = files(stuck)
        with unable_to_write(stuck):
            run("backup", file := Path(outer, "backup.tar"))
        assert files(stuck) == before and "the audit log has no entry" in caplog.text
        with restored(file) as new:
            assert (rows(new), new.recordings.get("s/01/1")) == (rows(store), b"second")


@pytest.mark.parametrize("at_read", [1, 2, 3, 4])
@pytest.mark.parametrize("erase", [False, True])
def test_recordings_may_be_compressed_or_erased_at_any_moment(store, home, tmp_path, monkeypatch, at_read, erase):
    get, reads = store.recordings.get, []

    def busy_get(key):
        reads.append(key)
        if len(reads) == 1:
            store.recordings.put("s/02/0", b"late ")
            store.recordings.put("s/02/1", b"answer")
            store.sessions.answer("s", 2, "late", recording("s/02/0", "s/02/1"), None)
        if len(reads) == at_read:
            for turn in store.sessions.get("s").turns:
                whole = f"s/whole{turn.number}"
                if not erase:
                    store.recordings.put(whole, b"".join(map(get, turn.recording.chunks)))
                with store.database.write() as connection:
                    changed = (
                        turns.delete() if erase else turns.update().values(recording=recording(whole).model_dump())
                    )
                    connection.execute(changed.where(turns.c.number == turn.number))
                store.recordings.delete(f"s/0{turn.number}/")
        return get(key)

    monkeypatch.setattr(store.recordings, "get", busy_get)
    assert back_up(store, home, tmp_path / "backup.tar").missing == ()
    with restored(tmp_path / "backup.tar") as new:
        heard = [new.recordings.read(turn.recording) for turn in new.sessions.get("s").turns]
        assert heard == ([] if erase else [b"first second", b"late answer"])
        assert new.recordings.keys("") == store.recordings.keys("")


def test_a_recording_that_was_already_lost_is_named_and_the_rest_is_saved(store, home, tmp_path):
    store.recordings.delete("s/01/1")
    manifest = back_up(store, home, tmp_path / "backup.tar")
    assert (manifest.missing, manifest.recordings) == (("s/01/1",), 1)


def test_a_large_model_is_never_held_in_memory(store, home, tmp_path):
    (home / "models").mkdir()
    (home / "models" / "weights").write_bytes(bytes(30_000_000))
    tracemalloc.start()
    back_up(store, home, tmp_path / "backup.tar")
    restore(tmp_path / "backup.tar", tmp_path / "new", None)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10_000_000 < (tmp_path / "new" / "models" / "weights").stat().st_size


def test_a_backup_overwrites_nothing(store, home, file):
    for path in (file, home / "mensetsu.db", home / "topics" / "backup.tar", home / "no folder" / "backup.tar"):
        with pytest.raises(InputError, match=path.name):
            back_up(store, home, path)


def test_a_home_with_data_is_replaced_only_when_told_and_keeps_that_data(store, home, file):
    Users(store).issue(User(name="Later", role="examiner"))
    store.close()
    with pytest.raises(ConflictError, match="--replace"):
        restore(file, home, None)
    with serving(home), pytest.raises(ConflictError, match="being served"):
        restore(file, home, None, replace=True)
    (home / "serving" / "left by a crash.lock").touch()
    aside = restore(file, home, None, replace=True).moved_aside
    with closing(store_at(home)) as new, closing(store_at(home / aside)) as old:
        assert (len(new.accounts.everyone()), len(old.accounts.everyone())) == (1, 2)
        assert old.recordings.get("s/01/0") == b"first "


def test_a_damaged_database_counts_as_data_and_an_empty_one_does_not(file, tmp_path):
    store_at(tmp_path / "other").close()
    assert restore(file, tmp_path / "other", None).moved_aside is None
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged" / "mensetsu.db").write_text("Not a database." * 20)
    assert restore(file, tmp_path / "damaged", None, replace=True).moved_aside


def test_a_restore_that_fails_at_its_last_step_is_undone(store, home, file, monkeypatch):
    store.close()
    before, rename = files(home), Path.rename

    def last_fails(source, target):
        if source.match("restoring-*/mensetsu.db"):
            raise OSError("The disk failed")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", last_fails)
    with pytest.raises(InputError, match="as it was"):
        restore(file, home, None, replace=True)
    assert files(home) == before


def test_damage_is_found_before_anything_is_touched(file, tmp_path):
    whole = file.read_bytes()
    with tarfile.open(file) as tar:
        second, third = (member.offset for member in tar.getmembers()[1:3])
    cuts = [whole[:size] for size in range(0, len(whole.rstrip(b"\0")), 700)]
    for damaged in (*cuts, whole.replace(b"first ", b"First "), whole[:second] + whole[third:], b"text" * 999):
        file.write_bytes(damaged)
        with pytest.raises(InputError, match=r"backup\.tar"):
            restore(file, tmp_path / "new", None)
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("name", ["../out", "models/../../out", "recordings/{}/out", "{}/out", "mensetsu.db", "models"])
def test_a_path_that_leaves_its_folder_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="does not belong"):
        restore(made_up(tmp_path / "bad.tar", {name.format(tmp_path): b"x"}), tmp_path / "new", None)
    assert [path.name for path in tmp_path.iterdir()] == ["bad.tar"]


def test_a_link_is_refused(tmp_path):
    link = tarfile.TarInfo("models/link")
    link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path)
    with tarfile.open(tmp_path / "bad.tar", "w") as tar:
        tar.addfile(link, io.BytesIO())
    with pytest.raises(InputError, match="does not belong"):
        verify(tmp_path / "bad.tar")


def test_an_old_backup_is_migrated_and_a_newer_one_is_refused(tmp_path):
    user = {"name": "Old", "role": "admin", "token_hash": hashed("token"), "created_at": now().isoformat()}
    old = {"tables/users/0.json": json.dumps([user]).encode()}
    for contents, revision, problem in ((old, "later", "newer version"), ({"tables/users/0.json": b"{"}, "1", "rows")):
        with pytest.raises(InputError, match=problem):
            restore(made_up(tmp_path / "bad.tar", contents, revision), tmp_path / "new", None)
    with restored(made_up(tmp_path / "old.tar", old)) as new:
        assert new.accounts.holder("token") == User(name="Old", role="admin")


def test_a_backup_goes_from_sqlite_to_postgresql_and_s3_and_back(store, file, cluster, tmp_path, monkeypatch):
    cluster = cluster.model_copy(update={"home": tmp_path / "cluster"})
    export(monkeypatch, cluster)
    assert lines("restore", file)[0]["moved_aside"] is None
    with closing(open_store(cluster)) as new:
        assert new.recordings.keys() == store.recordings.keys() and not (cluster.home / "recordings").exists()
        back_up(new, cluster.home, tmp_path / "again.tar")
    with restored(tmp_path / "again.tar") as again:
        assert (rows(again), again.recordings.get("s/01/1")) == (rows(store), b"second")


def test_postgresql_and_a_bucket_are_replaced_only_when_told_and_keep_their_data(file, cluster, tmp_path, monkeypatch):
    def restoring(replace=True):
        return restore(file, tmp_path / "another machine", cluster.database_url, replace, cluster.bucket())

    with closing(open_store(cluster)) as old:
        Users(old).issue(User(name="Earlier", role="admin"))
        held = {"earlier/01/0": b"sound", "s/01/0": b"other sound"}
        for key, content in held.items():
            old.recordings.put(key, content)
        with pytest.raises(ConflictError, match="being served"):
            restoring()
    with pytest.raises(ConflictError, match="--replace"):
        restoring(replace=False)
    with monkeypatch.context() as patch, pytest.raises(InputError, match="as it was"):
        patch.setattr(Path, "rename", failing(OSError("The disk failed")))
        restoring()
    with closing(open_store(cluster)) as old:
        assert {key: old.recordings.get(key) for key in old.recordings.keys("")} == held
        assert [each.name for each in old.accounts.everyone()] == ["Earlier"]

    aside = restoring().moved_aside
    with closing(open_store(cluster)) as new, new.database.read() as connection:
        assert (new.recordings.keys(), new.recordings.get("s/01/0")) == (["s/01/0", "s/01/1"], b"first ")
        assert [each.name for each in new.accounts.everyone()] == ["試験官"]
        assert connection.exec_driver_sql(f"SELECT name FROM {aside}.users").scalar() == "Earlier"
    assert {key: (tmp_path / "another machine" / aside / "bucket" / key).read_bytes() for key in held} == held
