"""The real server, with the real models in their worker processes. One serves both tests, and the second kills it."""

import contextlib
import json
import os
import re
import select
import socket
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import httpx
import numpy as np
import psutil
import pytest

from mensetsu.speech.audio import wav_bytes
from tests import loaded
from tests.browser import chromium, new_page
from tests.clients import bearer
from tests.commands import lines
from tests.interview.page_steps import EN, consent, says, speak_to_the_end, walk_to_first_question
from tests.proxy import https_proxy
from tests.speakers import ANSWERS
from tests.speech.sounds import encoded, spoken


@contextlib.contextmanager
def started(environment, *arguments, **pipe):
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, env=environment, cwd=Path(__file__).parents[1], encoding="utf-8", **pipe) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It starts after `models download`, and has a socket of the test's in place of the model hub."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("MENSETSU_")]:
            patch.delenv(name)
        patch.setenv("MENSETSU_HOME", str(home))
        patch.setenv("MENSETSU_REPLY_MODEL", "off")
        loaded.share(patch)
        lines("models", "download")
        environment = dict(os.environ)
    with socket.create_server(("127.0.0.1", 0)) as hub:
        environment["HF_ENDPOINT"] = f"http://127.0.0.1:{hub.getsockname()[1]}"
        serve = ("mensetsu", "serve", "--port", "0", "--first-admin")
        with started(environment, *serve, stderr=subprocess.PIPE) as process:
            printed = ""
            while not (token := re.search(r"only once: (\S+)", printed)):
                line = process.stderr.readline()
                assert line, printed
                printed += line
            address = re.search(r"Staff: (\S+)/staff/", printed)[1].replace("localhost", "127.0.0.1")
            yield SimpleNamespace(process=process, address=address, token=token[1], home=home, environment=environment)
        assert not select.select([hub], [], [], 0)[0], "the server asked the hub"


def admin_of(server, address, **options):
    return httpx.Client(base_url=address, headers=bearer(server.token), timeout=120, trust_env=False, **options)


def enrol(client, language, **sitting):
    sitting_id = client.post("/api/v1/sittings", json={"name": "Intake", "language": language, **sitting}).json()["id"]
    roster = client.post(f"/api/v1/sittings/{sitting_id}/roster", content=b"id,name\n007,First Candidate\n").json()
    return sitting_id, roster["candidates"][0]["code"]


def test_from_the_code_to_the_export_in_a_browser_through_the_proxy(server, tmp_path):
    speech = np.concatenate([spoken(answer) for answer in ANSWERS["en", "middling"][:3]])
    (tmp_path / "microphone.wav").write_bytes(wav_bytes(speech))
    with https_proxy(server.address, tmp_path) as proxy, admin_of(server, proxy.address, verify=proxy.tls) as client:
        assert client.get("/health").status_code == 200
        sitting, code = enrol(client, "en", time_limit_s=120)
        with (
            chromium(tmp_path / "microphone.wav", whole=True) as browser,
            new_page(browser, proxy.address, ignore_https_errors=True, permissions=[]) as page,
        ):
            consent(page, code)
            says(page, "#microphone-problem", EN["microphone.denied"])
            page.context.grant_permissions(["microphone"])
            page.evaluate("sessionStorage.clear()")
            walk_to_first_question(page, code)
            answered = speak_to_the_end(page, 5)
        listed = client.get(f"/api/v1/sittings/{sitting}/results").json()["items"][0]
        while not (session := client.get(f"/api/v1/sessions/{listed['session_id']}").json())["ratings"]:
            time.sleep(0.5)
        export = client.get(f"/api/v1/sittings/{sitting}/export?format=jsonl").content
        sheet = client.get(f"/api/v1/sittings/{sitting}/export?format=csv").text
    for turn in session["turns"]:
        assert (turn["transcript"]["live"], turn["final_transcript"]["live"]) == (True, False)
        assert turn["recording"]["media_type"] == "audio/flac"
    assert 0 < session["ratings"][0]["profile"]["delivery"]["measures"]["fluency"] <= 10
    exported = json.loads(export)
    assert len(exported["turns"]) == answered >= 2
    heard = set(re.findall(r"\w{5,}", " ".join(turn["response"] for turn in exported["turns"])))
    assert len(heard & set(re.findall(r"\w+", " ".join(ANSWERS["en", "middling"])))) >= 3
    (tmp_path / "export.jsonl").write_bytes(export)
    (rating,) = lines("rate", tmp_path / "export.jsonl")
    assert (rating["level"], rating["score"]) == (exported["machine"]["level"], exported["machine"]["score"])
    assert f"007,First Candidate,{rating['level']}," in sheet


def test_kill_9_loses_no_answer(server):
    answers = [encoded(spoken(answer, "ja"), "webm") for answer in ANSWERS["ja", "middling"][:2]]
    with admin_of(server, server.address) as client:
        session = client.post("/api/v1/sessions", json={"code": enrol(client, "ja")[1], "consent": True}).json()
        url, own = f"/api/v1/sessions/{session['id']}", bearer(session["token"])
        acknowledged = client.put(f"{url}/turns/1", content=answers[0], headers=own).json()
        assert client.get(acknowledged["next"]["audio_url"]).content.startswith(b"RIFF")
        with contextlib.suppress(httpx.ReadTimeout):
            client.put(f"{url}/turns/2", content=answers[1], headers=own, timeout=httpx.Timeout(10, read=0.15))
        while not client.get(url).json()["turns"][1]["recording"]:
            time.sleep(0.02)
        workers = psutil.Process(server.process.pid).children()
        server.process.kill()
    assert not [w for w in psutil.wait_procs(workers, timeout=20)[1] if w.status() != psutil.STATUS_ZOMBIE]

    # The next start has scripted engines, since the real ones take half a minute to load and the bytes are compared.
    with (
        started(server.environment, "tests.scripted_server", "5", stdout=subprocess.PIPE) as process,
        admin_of(server, process.stdout.readline().strip().replace("localhost", "127.0.0.1")) as client,
    ):
        deadline = time.monotonic() + 60
        while len(stored := client.get(url).json()["turns"]) < 3:
            assert time.monotonic() < deadline, "the start did not carry the session on"
            time.sleep(0.1)
        assert client.put(f"{url}/turns/1", content=answers[0], headers=own).json() == acknowledged
        assert client.get(f"{url}/state", headers=own).json()["next"]["turn"] == 3
    assert "映画" in stored[0]["response"]
    assert stored[1]["transcript"]["outcome"] == "answered"
    assert [path.read_bytes() for path in sorted(server.home.glob(f"recordings/{session['id']}/*/*"))] == answers
