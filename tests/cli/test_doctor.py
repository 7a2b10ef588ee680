import http.server
import json
import re
import shutil
import socket
import sqlite3
import threading
from contextlib import ExitStack, closing, contextmanager
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from mensetsu import doctor
from mensetsu.admin.storage import store_at
from mensetsu.cli import app
from mensetsu.doctor.__main__ import findings_of
from mensetsu.settings import Settings
from tests.fakes import scripted_interviewer, serving
from tests.proxy import https_proxy
from tests.scripted_cards import H100, V100, script_cards
from tests.stores import fill


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("mensetsu.runtime.hub.user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.setattr("huggingface_hub.snapshot_download", lambda *_, **__: pytest.fail("a download"))
    return tmp_path / "cache"


def found(*checks):
    findings = {each.check: each for check in checks for each in findings_of(check)}
    assert all(each.mend for each in findings.values() if each.state != "ok")
    return findings


def states(*checks):
    return {name: each.state for name, each in found(*checks).items()}


def test_a_new_installation_has_no_problem_and_is_left_as_it_was(home, cache, monkeypatch):
    monkeypatch.setattr("mensetsu.runtime.cards.has_driver", lambda: False)
    seen = states(*(check for batch in doctor.BATCHES for check in batch))
    assert "problem" not in seen.values()
    assert {"torch", "ctranslate2", "microphone", "speaker", "judge", "rater ja", "free space"} < set(seen)
    assert [seen[name] for name in ("whisper", "encoder", "voice en", "voice ja")] == ["note", "note", "note", "ok"]
    assert not home.exists() and not cache.exists()


def test_the_command_fails_only_for_a_problem(home, monkeypatch):
    monkeypatch.setattr(doctor, "BATCHES", [("store.home", "network.writer")])
    done = CliRunner().invoke(app, ["doctor", "--json"])
    assert [json.loads(line)["check"] for line in done.stdout.splitlines()] == ["home"]
    assert done.exit_code == 0
    home.write_text("a file")
    done = CliRunner().invoke(app, ["doctor"])
    assert done.exit_code == 1 and "PROBLEM  home" in done.stdout and "MENSETSU_HOME" in done.stdout
    monkeypatch.setenv("MENSETSU_DEVICE", "abacus")
    done = CliRunner().invoke(app, ["doctor"])
    assert done.exit_code == 1 and "MENSETSU_DEVICE" in done.stdout


def test_a_library_that_crashes_or_chatters_or_hangs_costs_only_its_own_check(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("import os; os.write(1, b'noise'); os._exit(11)")
    (tmp_path / "torch.py").write_text("raise ImportError('libtorch is missing')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    crashed, broken, fine = doctor.run_in_subprocess(["devices.sound", "devices.torch", "store.home"])
    assert "crashed" in crashed.detail and "libtorch is missing" in broken.detail and fine.state == "ok"
    (tmp_path / "sounddevice.py").write_text("import time; time.sleep(60)")
    assert "did not end" in doctor.run_in_subprocess(["devices.sound"], 0.5)[0].detail


def test_each_card_is_reported_with_what_will_run_on_it(monkeypatch):
    def report():
        return [each for check in ("cards", "whisper", "torch") for each in findings_of(f"devices.{check}")]

    script_cards(monkeypatch, V100, H100._replace(free_gb=0.4))
    text = "\n".join(f"{each.state} {each.detail} {each.mend}" for each in report())
    for expected in (
        "ok Tesla V100, with 17 GB, compute capability 7.0, and a driver for CUDA 13.0",
        "ok CTranslate2 .* runs Whisper on cuda:0 ",
        "note large-v3-turbo on cuda:0 is not on disk",
        "note CTranslate2 .* on cuda:1: only 0.4 GB .* Stop the other programs",
        "note torch .* on cuda:0: .* 7.5 or later",
        "ok torch .* runs the judge on the CPU",
    ):
        assert re.search(expected, text)
    monkeypatch.setenv("MENSETSU_DEVICE", "cuda")
    assert {each.check for each in report() if each.state == "problem"} == {"torch"}
    script_cards(monkeypatch)
    assert {each.check for each in report() if each.state == "problem"} == {"GPU"}
    monkeypatch.setenv("MENSETSU_DEVICE", "cpu")
    assert states("devices.cards", "devices.whisper") == {"ctranslate2": "ok", "whisper": "note"}


def test_broken_models_and_topics_are_named(home, monkeypatch):
    for name in ("models/judge", "models/rater-en", "topics/en"):
        (home / name).mkdir(parents=True)
    (home / "topics/en/own.yaml").write_text("name: [")
    monkeypatch.setenv("MENSETSU_WHISPER_MODEL", str(home))
    monkeypatch.setenv("MENSETSU_VOICES", '{"en": {"engine": "piper", "model": "missing.onnx"}}')
    seen = found("devices.whisper", "models.judge", "models.raters", "models.voices", "models.topics")
    problems = {name for name, each in seen.items() if each.state == "problem"}
    assert problems == {"whisper", "judge", "rater en", "voice en", "topics"}
    assert str(home / "models/judge") in seen["judge"].mend and "own.yaml" in seen["topics"].detail
    (home / "model.bin").touch()
    assert "does not run" in found("devices.whisper")["whisper"].detail


def test_the_homes_own_files_and_the_reply_model_are_loaded(home, monkeypatch):
    for name in ("translations/vi.json", "word_lists/en.csv", "models/judge/difficulty.safetensors"):
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text("[")
    expected = {"translations", "levels en", "models/judge/difficulty.safetensors"}
    assert states("models.own_files") == dict.fromkeys(expected, "problem")
    monkeypatch.setenv("MENSETSU_REPLY_MODEL", str(home / "models"))
    assert states("models.replies") == {"replies": "problem"}


def test_lost_recordings_and_a_copy_that_erasure_cannot_reach_are_problems(home):
    with closing(store_at(home)) as store:
        assert states("contents.stored") == {"admin": "note"}
        fill(store, home)
    assert states("contents.stored") == {}
    (aside := home / "before_restore_1").mkdir()
    (home / "recordings").rename(aside / "recordings")
    (aside / "mensetsu.db").write_text("Not a database." * 20)
    assert states("contents.stored") == {"answers": "problem", "old data": "problem"}


@contextmanager
def refusing_address():
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{refusing.getsockname()[1]}"


def test_the_public_address_is_tried(home, tmp_path, monkeypatch):
    def tried(address):
        monkeypatch.setenv("MENSETSU_PUBLIC_URL", address)
        return found("network.public_url")["public URL"]

    with refusing_address() as address:
        assert "cannot be reached" in tried(f"https://{address}").detail
    with closing(scripted_interviewer(home)) as interviewer, ExitStack() as running:
        address = running.enter_context(serving(interviewer, Settings(home=home)))
        with https_proxy(address, tmp_path) as proxy:
            assert "CERTIFICATE_VERIFY_FAILED" in tried(proxy.address).detail
            monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
            assert tried(proxy.address).state == "ok" and states("network.public_url") == {"public URL": "ok"}
            interviewer.ready.clear()
            assert "still loading" in tried(proxy.address).detail
            running.close()
            assert "502" in tried(proxy.address).detail


def test_the_writer_is_tried_and_its_secrets_are_not_shown(monkeypatch):
    class Writer(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            known = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["model"] == "default"
            self.send_response(200 if known else 404)
            self.end_headers()
            self.wfile.write(b'{"choices": [{"message": {"content": "Where did you go?"}}]}')

    with refusing_address() as address:
        monkeypatch.setenv("MENSETSU_WRITER_URL", f"http://me:hunter2@{address}/v1?key=hunter2")
        finding = found("network.writer")["writer"]
    assert finding.state == "problem" and "hunter2" not in str(finding)
    with http.server.HTTPServer(("127.0.0.1", 0), Writer) as server, ExitStack() as running:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        running.callback(server.shutdown)
        monkeypatch.setenv("MENSETSU_WRITER_URL", f"http://127.0.0.1:{server.server_port}/v1")
        assert states("network.writer") == {"writer": "ok"}
        for name, value, problem in (("TIMEOUT_S", "0.000001", "is not used"), ("MODEL", "unknown", "404")):
            monkeypatch.setenv(f"MENSETSU_WRITER_{name}", value)
            assert problem in found("network.writer")["writer"].detail


def test_the_schema_is_read_and_never_migrated(home):
    store_at(home).close()
    files = sorted(home.iterdir())
    assert states("store.database") == {"database": "ok", "schema": "ok"}
    for change, state in (
        ("UPDATE alembic_version SET version_num = 'later'", "problem"),
        ("DROP TABLE alembic_version", "note"),
    ):
        with closing(sqlite3.connect(home / "mensetsu.db", isolation_level=None)) as connection:
            connection.execute(change)
        before = (home / "mensetsu.db").read_bytes()
        assert states("store.database")["schema"] == state
        assert (sorted(home.iterdir()), (home / "mensetsu.db").read_bytes()) == (files, before)
    for damaged in (before[:8192] + b"\xff" * (len(before) - 8192), b"not a database" * 99):
        (home / "mensetsu.db").write_bytes(damaged)
        assert "backup" in found("store.database")["database"].mend


@pytest.mark.parametrize(
    "url",
    [
        "postgresql+psycopg://me:hunter2@{address}/db",
        "postgresql+psycopg://me@{address}/db?password=hunter2",
        "postgresql+psycopg://me:a@hunter2@{address}/db",
        "postgresql+psycopg://me:hunter2/db",
        "nothing://me:hunter2@{address}/db",
        "me:hunter2",
        "sqlite://",
    ],
)
def test_a_database_that_cannot_be_used_is_a_problem_and_its_password_is_not_shown(monkeypatch, url):
    with refusing_address() as address:
        monkeypatch.setenv("MENSETSU_DATABASE_URL", url.format(address=address))
        finding = found("store.database")["database"]
    assert finding.state == "problem" and "hunter2" not in str(finding) and "MENSETSU_DATABASE_URL" in finding.mend


@pytest.mark.parametrize(("free", "state"), [(1e8, "problem"), (2e9, "note"), (9e9, "ok")])
def test_free_space(monkeypatch, free, state):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    assert states("store.recordings") == {"recordings": "ok", "free space": state}
