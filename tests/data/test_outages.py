"""Tests of a database or bucket that is down, full or wrongly set up."""

import contextlib
import http.server
import socket
import sys
import threading
import time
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
    monkeypatch.setattr(gate, "FAIL_FAST_S", 0)
    monkeypatch.setattr("mensetsu.web.health.FRESH_S", 0)
    with open_office(cluster.home) as office:
        candidate = office.candidate()
        candidate.answer(SPEECH)
        for turn, service in enumerate((postgresql, s3), 2):
            service.kill()
            try:
                assert_unavailable(candidate.put(turn))
                assert "cannot be written" in refusal(office.client.get("/health"), 503)
            finally:
                service.start()
            assert office.store.sessions.digest(candidate.id, turn) is None
            assert candidate.put(turn).json()["next"]["turn"] == turn + 1
            assert office.client.get("/health").status_code == 200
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


def test_after_a_slow_failure_queued_callers_fail_at_once(monkeypatch):
    clock, tried, one = [0], [], gate.Gate(1, "the store")
    monkeypatch.setattr(gate, "time", SimpleNamespace(monotonic=lambda: clock[0]))

    def attempt(_):
        with pytest.raises(UnavailableError, match="no answer"), one.passed():
            tried.append(clock[0])
            clock[0] += 5
            raise UnavailableError("no answer")

    with ThreadPoolExecutor(10) as pool:
        list(pool.map(attempt, range(10)))
    clock[0] += gate.FAIL_FAST_S
    attempt(None)
    assert tried == [0, 7]


def test_a_slow_failure_among_successes_leaves_the_gate_open(monkeypatch):
    clock, two = [0], gate.Gate(2, "the store")
    monkeypatch.setattr(gate, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    with pytest.raises(UnavailableError, match="no answer"), two.passed():
        with two.passed():
            clock[0] += 5
        raise UnavailableError("no answer")
    with two.passed():
        pass


def test_a_caller_that_times_out_leaves_the_gate_as_it_was(monkeypatch):
    monkeypatch.setattr(gate, "WAIT_TIMEOUT_S", 0.01)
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
        (lambda: open_store(wrong), "Signature"),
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
    standby = f"{cluster.database_url}%20-cdefault_transaction_read_only%3Don"
    assert states(cluster.model_copy(update={"database_url": standby}))["writing"] == "problem"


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
    for module in ("psycopg", "botocore"):
        monkeypatch.setitem(sys.modules, module, None)
        with pytest.raises(InputError, match=f"needs {module}.*cluster"):
            open_store(cluster)


@contextlib.contextmanager
def bucket_at(handler):
    """Yield a Bucket whose endpoint is a local HTTP server that answers with the given handler class."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        endpoint = f"http://127.0.0.1:{server.server_port}"
        try:
            yield Bucket(Settings(recordings_url="s3://a/b", s3_endpoint=endpoint, s3_key="k", s3_secret="s").bucket())
        finally:
            server.shutdown()


@pytest.fixture
def elsewhere(s3, tmp_path, monkeypatch):
    """Yield the URL of a socket that AWS's settings and the proxy variables all name. Fail if anything connects."""
    with socket.create_server(("127.0.0.1", 0)) as other:
        url = f"http://127.0.0.1:{other.getsockname()[1]}"
        (config := tmp_path / "aws-config").write_text("not a valid config file")
        for name in ("AWS_ENDPOINT_URL", "AWS_EC2_METADATA_SERVICE_ENDPOINT", "http_proxy", "HTTP_PROXY"):
            monkeypatch.setenv(name, url)
        for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_PROFILE"):
            monkeypatch.setenv(name, "ambient")
        for name, value in {"AWS_DEFAULTS_MODE": "auto", "AWS_CONFIG_FILE": str(config), "no_proxy": ""}.items():
            monkeypatch.setenv(name, value)
        yield url
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()


def test_aws_settings_and_proxy_variables_are_ignored(s3, elsewhere):
    bucket = Bucket(Settings(**in_new_folder(s3)).bucket())
    bucket.put("s/01/0", b"sound")
    assert bucket.get("s/01/0") == b"sound"


@pytest.mark.parametrize(("status", "region"), [(301, "eu-west-1"), (307, "eu-west-1"), (307, None)])
def test_no_redirect_is_followed_and_only_the_configured_key_is_sent(elsewhere, status, region):
    received = []

    class Redirecting(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            received.append(str(self.headers))
            self.send_response(status)
            self.send_header("Location", elsewhere)
            if region:
                self.send_header("x-amz-bucket-region", region)
            self.end_headers()

        do_HEAD = do_PUT = do_GET

    with bucket_at(Redirecting) as bucket:
        for call in (lambda: bucket.get("s/01/0"), lambda: bucket.put("s/01/0", b"sound")):
            with pytest.raises(UnavailableError):
                call()
    assert received and all("Credential=k/" in headers and "ambient" not in headers for headers in received)


def test_an_upload_is_not_sent_again_after_its_deadline(monkeypatch):
    monkeypatch.setattr("mensetsu.data.store.bucket.READ_TIMEOUT_S", 3)
    received = []

    class Silent(http.server.BaseHTTPRequestHandler):
        def do_PUT(self):
            received.append(self.rfile.read(5))
            time.sleep(5)

    with bucket_at(Silent) as bucket, pytest.raises(UnavailableError, match="Timeout"):
        bucket.put("s/01/0", b"sound")
    assert received.count(b"sound") == 1


def test_more_keys_than_one_request_holds_are_listed_and_removed(s3):
    bucket, keys = Bucket(Settings(**in_new_folder(s3)).bucket()), [f"s/01/{number:04}" for number in range(1_001)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda key: bucket.put(key, b""), keys))
    assert bucket.keys() == keys
    bucket.remove(keys)
    assert bucket.keys() == []
