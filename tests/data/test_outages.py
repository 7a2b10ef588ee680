"""A store that is down, full or wrongly set up."""

import contextlib
import http.server
import socket
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from sqlalchemy import event, make_url

from mensetsu.admin.storage import open_store, store_at
from mensetsu.data.errors import InputError, UnavailableError
from mensetsu.data.store import gate
from mensetsu.data.store.bucket import Bucket
from mensetsu.doctor import store as doctor
from mensetsu.settings import Settings
from tests import fakes
from tests.clients import SPEECH, open_office, refusal
from tests.stores import in_new_folder, outside


def assert_unavailable(response):
    assert "Try again" in refusal(response, 503)
    assert response.headers["Retry-After"]


def test_an_answer_is_refused_while_a_server_is_down_and_taken_once_it_is_back(cluster, postgresql, s3, monkeypatch):
    monkeypatch.setattr(fakes, "store_at", lambda *_: open_store(cluster))
    monkeypatch.setattr(gate, "MOST_CLOSED_S", 0)
    with open_office(cluster.home) as office:
        candidate = office.candidate()
        candidate.answer(SPEECH)
        for turn, service in enumerate((postgresql, s3), 2):
            service.kill()
            try:
                assert_unavailable(candidate.put(turn))
            finally:
                service.start()
            assert office.store.sessions.digest(candidate.id, turn) is None
            assert candidate.put(turn).json()["next"]["turn"] == turn + 1
        turns = office.store.sessions.get(candidate.id).turns
        assert [office.store.recordings.read(turn.recording) for turn in turns[:-1]] == [SPEECH] * 3
        with outside(cluster.database_url) as connection:
            connection.exec_driver_sql(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE application_name = 'mensetsu' AND datname = current_database()"
            )
        assert candidate.state()["state"] == "asking"
    assert not (cluster.home / "recordings").exists()


def test_an_answer_is_refused_while_sqlite_is_full(home, monkeypatch):
    monkeypatch.setattr(fakes, "store_at", lambda *_: store_at(home, f"sqlite:///{home}/mensetsu.db"))
    with open_office(home) as office:
        candidate, pages, answer = office.candidate(typed_answers=True), [1], "A long answer. " * 300
        event.listen(
            office.store.database.engine, "checkout", lambda raw, *_: raw.execute(f"PRAGMA max_page_count={pages[0]}")
        )
        assert_unavailable(candidate.put(1, answer))
        assert office.store.sessions.digest(candidate.id, 1) is None
        pages[0] = 10**9
        assert candidate.put(1, answer).json()["next"]["turn"] == 2


def test_a_slow_failure_is_not_waited_for_again_by_those_behind_it(monkeypatch):
    clock, tried, one = [0], [], gate.Gate(1, "the store")
    monkeypatch.setattr(gate, "time", SimpleNamespace(monotonic=lambda: clock[0]))

    def attempt(_):
        with pytest.raises(UnavailableError, match="no answer"), one.passed():
            tried.append(clock[0])
            clock[0] += 5
            raise UnavailableError("no answer")

    with ThreadPoolExecutor(10) as pool:
        list(pool.map(attempt, range(10)))
    clock[0] += gate.MOST_CLOSED_S
    attempt(None)
    assert tried == [0, 7]


def test_one_slow_failure_among_successes_closes_nothing(monkeypatch):
    clock, two = [0], gate.Gate(2, "the store")
    monkeypatch.setattr(gate, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    with pytest.raises(UnavailableError, match="no answer"), two.passed():
        with two.passed():
            clock[0] += 5
        raise UnavailableError("no answer")
    with two.passed():
        pass


def test_one_who_gives_up_waiting_leaves_the_gate_as_it_was(monkeypatch):
    monkeypatch.setattr(gate, "PATIENCE_S", 0.01)
    one = gate.Gate(1, "the store")
    for _ in range(2):
        with one.passed(), pytest.raises(UnavailableError, match="busy"), one.passed():
            pass


def test_a_missing_bucket_is_not_taken_for_a_lost_recording(s3):
    bucket = Bucket(Settings(**in_new_folder(s3) | {"recordings_url": "s3://no-such-bucket"}).bucket())
    for call in (bucket.check, lambda: bucket.get("s/01/0")):
        with pytest.raises(UnavailableError, match="NoSuchBucket"):
            call()


def test_wrong_secrets_are_named_and_never_shown(cluster):
    password = make_url(cluster.database_url).password
    values = dict(cluster) | {"s3_secret": "hunter2"}
    wrong = Settings(**values | {"database_url": cluster.database_url.replace(password, "hunter2")})
    for opening, cause in (
        (wrong.open_store, "Signature"),
        (lambda: store_at(wrong.home, wrong.database_url), "password"),
    ):
        with pytest.raises((InputError, UnavailableError), match=cause) as raised:
            opening()
        assert "hunter2" not in "".join(traceback.format_exception(raised.value)) + repr(wrong)
    findings = [*doctor.database(wrong), *doctor.recordings(wrong)]
    assert [each.state for each in findings] == ["problem"] * 2 and "hunter2" not in str(findings)


def test_the_doctor_examines_both_servers_and_leaves_nothing(cluster):
    def states(settings):
        return {each.check: each.state for each in (*doctor.database(settings), *doctor.recordings(settings))}

    assert states(cluster) == {"database": "ok", "schema": "note", "connections": "ok", "recordings": "ok"}
    with contextlib.closing(open_store(cluster)) as store:
        assert (set(states(cluster).values()), store.recordings.keys()) == ({"ok"}, [])
    careless = cluster.model_copy(update={"database_url": f"{cluster.database_url}%20-csynchronous_commit%3Doff"})
    assert states(careless)["synchronous_commit"] == "problem"


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        *(({f"s3_{name}": None}, f"MENSETSU_S3_{name.upper()}") for name in ("endpoint", "key", "secret")),
        *(({"recordings_url": url}, "s3://BUCKET") for url in ("/audio", "s3://", "s3://a/../b", "s3://a:b@c/d")),
        ({"s3_endpoint": "http://me:secret@127.0.0.1:9"}, "the address alone"),
    ],
)
def test_a_bucket_needs_its_endpoint_and_both_keys(change, problem):
    whole = {"recordings_url": "s3://a/b", "s3_endpoint": "http://127.0.0.1:9", "s3_key": "k", "s3_secret": "s"}
    with pytest.raises(InputError, match=problem):
        Settings(**whole | change).bucket()


def test_a_missing_extra_is_named(cluster, monkeypatch):
    for module in ("psycopg", "s3fs"):
        monkeypatch.setitem(sys.modules, module, None)
        with pytest.raises(InputError, match=f"needs {module}.*cluster"):
            open_store(cluster)


def test_only_the_configured_endpoint_is_reached(s3, monkeypatch):
    """AWS's variables, a proxy's and a redirection all name a second socket of this test's, which no one calls."""
    with socket.create_server(("127.0.0.1", 0)) as other:
        elsewhere = f"http://127.0.0.1:{other.getsockname()[1]}"
        for name in ("AWS_ENDPOINT_URL", "AWS_EC2_METADATA_SERVICE_ENDPOINT", "http_proxy", "HTTP_PROXY"):
            monkeypatch.setenv(name, elsewhere)
        for name, value in {"AWS_DEFAULTS_MODE": "auto", "AWS_PROFILE": "absent", "no_proxy": ""}.items():
            monkeypatch.setenv(name, value)
        Bucket(Settings(**in_new_folder(s3)).bucket()).put("s/01/0", b"sound")

        class Redirecting(http.server.BaseHTTPRequestHandler):
            def do_GET(self):
                self.send_response(307)
                self.send_header("Location", elsewhere)
                self.end_headers()

            do_HEAD = do_GET

        with http.server.HTTPServer(("127.0.0.1", 0), Redirecting) as server:
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            moved = Settings(**in_new_folder(s3) | {"s3_endpoint": f"http://127.0.0.1:{server.server_port}"})
            with pytest.raises(UnavailableError):
                Bucket(moved.bucket()).get("s/01/0")
            server.shutdown()
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()
