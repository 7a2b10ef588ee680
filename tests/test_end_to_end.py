"""The real server, with the real models in their worker processes."""

import contextlib
import json
import os
import re
import subprocess
import sys
import time

import httpx
import numpy as np
import psutil

from mensetsu.speech.audio import wav_bytes
from tests.browser import chromium, new_page
from tests.commands import lines
from tests.interview.page_steps import speak_to_the_end, walk_to_first_question
from tests.speakers import ANSWERS
from tests.speech.sounds import encoded, spoken


@contextlib.contextmanager
def server():
    """The process and its address, once it is ready."""
    command = [sys.executable, "-m", "mensetsu", "serve", "--port", "0", "--first-admin"]
    environment = os.environ | {"MENSETSU_WHISPER_MODEL": "base"}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            printed = ""
            while "Staff:" not in printed:
                line = process.stderr.readline()
                assert line, printed
                printed += line
            yield process, re.search(r"Staff: (\S+)/staff/", printed)[1].replace("localhost", "127.0.0.1")
        finally:
            process.terminate()


def enrol(client, language, **sitting):
    sitting_id = client.post("/api/v1/sittings", json={"name": "Intake", "language": language, **sitting}).json()["id"]
    roster = client.post(f"/api/v1/sittings/{sitting_id}/roster", content=b"id,name\n007,First Candidate\n").json()
    return sitting_id, roster["candidates"][0]["code"]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_from_the_code_to_the_export_in_a_browser(tmp_path):
    speech = np.concatenate([spoken(answer) for answer in ANSWERS["en", "middling"]])
    (tmp_path / "microphone.wav").write_bytes(wav_bytes(speech))
    with server() as (process, address):
        token = process.stderr.readline().split()[-1]
        with httpx.Client(base_url=address, headers=bearer(token), timeout=120, trust_env=False) as client:
            assert client.get("/health").status_code == 200
            sitting, code = enrol(client, "en", time_limit_s=120)
            with chromium(tmp_path / "microphone.wav") as browser, new_page(browser, address) as page:
                walk_to_first_question(page, code)
                answered = speak_to_the_end(page, 5)
            (listed,) = client.get(f"/api/v1/sittings/{sitting}/sessions").json()
            while not (session := client.get(f"/api/v1/sessions/{listed['id']}").json())["ratings"]:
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


def test_kill_9_loses_no_answer(home):
    (admin,) = lines("user", "add", "admin", "--role", "admin")
    answers = [encoded(spoken(answer, "ja"), "webm") for answer in ANSWERS["ja", "middling"][:2]]
    with server() as (process, address), httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
        client.headers.update(bearer(admin["token"]))
        session = client.post("/api/v1/sessions", json={"code": enrol(client, "ja")[1], "consent": True}).json()
        turns, own = f"/api/v1/sessions/{session['id']}/turns", bearer(session["token"])
        acknowledged = client.put(f"{turns}/1", content=answers[0], headers=own).json()
        assert client.get(acknowledged["next"]["audio_url"]).content.startswith(b"RIFF")
        with contextlib.suppress(httpx.ReadTimeout):
            client.put(f"{turns}/2", content=answers[1], headers=own, timeout=httpx.Timeout(10, read=0.15))
        while not client.get(f"/api/v1/sessions/{session['id']}").json()["turns"][1]["recording"]:
            time.sleep(0.02)
        workers = psutil.Process(process.pid).children()
        process.kill()
    assert not [w for w in psutil.wait_procs(workers, timeout=20)[1] if w.status() != psutil.STATUS_ZOMBIE]

    with server() as (_, address), httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
        assert client.put(f"{turns}/1", content=answers[0], headers=own).json() == acknowledged
        assert client.get(f"/api/v1/sessions/{session['id']}/state", headers=own).json()["next"]["turn"] == 3
        stored = client.get(f"/api/v1/sessions/{session['id']}", headers=bearer(admin["token"])).json()["turns"]
    assert "映画" in stored[0]["response"]
    assert "駅" in stored[1]["response"]
    assert [path.read_bytes() for path in sorted(home.glob("recordings/*/*/*"))] == answers
