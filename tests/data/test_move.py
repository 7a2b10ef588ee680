from contextlib import closing

import pytest

from mensetsu.admin.accounts.users import Users
from mensetsu.admin.review.reviews import Reviews
from mensetsu.admin.sittings.erasure import Erasure
from mensetsu.admin.storage import open_store, store_at
from mensetsu.data.errors import ConflictError, InputError, UnavailableError
from mensetsu.data.records import Ending
from mensetsu.data.store.accounts import User
from mensetsu.data.store.backup import dump
from mensetsu.data.store.backup.move import move
from mensetsu.data.store.backup.restore import serving
from mensetsu.data.store.bucket import Bucket
from tests.commands import lines
from tests.stores import RATING, export, files, fill, rows


@pytest.fixture
def old(home):
    with closing(store_at(home, f"sqlite:///{home}/mensetsu.db")) as store:
        fill(store, home)
        store.sittings.enrol(store.sittings.add("Placement", "en").id, [(name, name, {"寮": "北"}) for name in "aB"])
        store.sessions.finish(store.sessions.get("s"), Ending.ABANDONED, "Goodbye.", RATING)
        Reviews(store).comment("admin", "s", "A comment.", None)
        store.close()
        yield store


def moving(settings):
    return move(settings.home, settings.database_url, settings.bucket())


def test_the_command_copies_everything_once_and_leaves_the_home_whole(old, home, cluster, monkeypatch):
    before = files(home)
    open_store(cluster).close()  # As when a server was started too early.
    export(monkeypatch, cluster)
    (moved,) = lines("move")
    assert (moved["recordings"], moved["missing"], moved["already"], files(home)) == (2, [], False, before)
    with closing(open_store(cluster)) as new:
        assert (rows(new), new.audit.page()[1:]) == (rows(old), old.audit.page())
        assert new.recordings.read(new.sessions.get("s").turns[0].recording) == b"first second"
        Reviews(new).comment("admin", "s", "The counters go on from the rows that came.", None)
        Erasure(new).holder_of("admin", "s")
        assert moving(cluster).already
        assert (new.recordings.keys(), "sessions" in rows(new)) == ([], False)
    Users(old).issue(User(name="Later", role="examiner"))
    with pytest.raises(ConflictError, match="other data"):
        moving(cluster)


def test_a_move_that_fails_or_does_not_verify_can_be_run_again(old, cluster, monkeypatch):
    put, add = Bucket.put, dump.Loader.add

    def cut_off(bucket, key, content):
        if key.endswith("1"):
            raise UnavailableError("the bucket went away")
        put(bucket, key, content)

    faults = (
        (Bucket, "put", cut_off, "went away"),
        (Bucket, "put", lambda bucket, key, _: put(bucket, key, b"damaged"), "s/01/1 back changed"),
        (dump.Loader, "add", lambda loader, name, rows: name == "comments" or add(loader, name, rows), "rows back"),
    )
    for owner, name, fault, problem in faults:
        with monkeypatch.context() as patch, pytest.raises(InputError, match=problem):
            patch.setattr(owner, name, fault)
            moving(cluster)
    assert not moving(cluster).already
    with closing(open_store(cluster)) as new:
        assert (rows(new), new.recordings.keys()) == (rows(old), old.recordings.keys())


def test_other_data_and_a_home_in_use_are_refused(old, home, cluster):
    with serving(home), pytest.raises(ConflictError, match="being served"):
        moving(cluster)
    with pytest.raises(InputError, match="MENSETSU_HOME"):
        move(home / "mistyped", cluster.database_url, None)
    with pytest.raises(InputError, match="MENSETSU_DATABASE_URL"):
        move(home, None, cluster.bucket())
    with closing(open_store(cluster)) as other:
        for key in ("s/01/0", "another/01/0"):
            other.recordings.put(key, b"someone else's")
            with pytest.raises(ConflictError, match=key):
                moving(cluster)
            assert (rows(other), other.recordings.keys()) == ({}, [key])
            other.recordings.delete(key)
        other.sittings.trials("en")
        with pytest.raises(ConflictError, match="other data"):
            moving(cluster)
        assert (list(rows(other)), other.recordings.keys()) == (["sittings"], [])
