"""The server as a process: what it logs, and how it stops."""

import contextlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from mensetsu.data.records import State
from tests.clients import Candidate, Office, roster_of
from tests.fakes import scripted_interviewer

SAID = "my aunt keeps zebras"
SHUTDOWN_S = 5


@pytest.fixture(scope="module")
def day(tmp_path_factory):
    """Four answers meet errors. Then SIGTERM comes while one is slow and another is stuck."""
    home = tmp_path_factory.mktemp("server")
    command = [sys.executable, "-m", "tests.scripted_server", str(SHUTDOWN_S)]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("MENSETSU_")}
    environment["MENSETSU_REPLY_MODEL"] = "off"
    options = {"cwd": Path(__file__).parents[1], "env": environment | {"MENSETSU_HOME": str(home)}, "text": True}
    with contextlib.ExitStack() as stack:
        interviewer = stack.enter_context(contextlib.closing(scripted_interviewer(home)))
        log, pool = stack.enter_context((home / "log").open("w")), stack.enter_context(ThreadPoolExecutor())
        process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, **options))
        stack.callback(process.kill)
        address = process.stdout.readline().strip().replace("localhost", "127.0.0.1")
        assert address, (home / "log").read_text()
        # A connection each, since the server closes one that has met an error.
        client = httpx.Client(base_url=address, timeout=60, trust_env=False, headers={"Connection": "close"})
        office = Office(stack.enter_context(client), interviewer, home)
        codes = office.sitting(roster_of(6), typed_answers=True)[1]
        *unlucky, slow, stuck = (Candidate(client, code=code) for code in codes)

        words = ("Database", "Crash", "Record", "Chatter")
        statuses = [each.put(1, f"{word} {SAID}").status_code for each, word in zip(unlucky, words, strict=True)]
        statuses.append(client.get(sound := slow.admission["next"]["audio_url"]).status_code)

        pool.submit(stuck.put, 1, f"Never {SAID}")
        assert process.stdout.readline() == "Never\n"
        in_hand = pool.submit(slow.put, 1, f"Slowly {SAID}")
        assert process.stdout.readline() == "Slowly\n"
        process.terminate()
        yield SimpleNamespace(
            exit_status=process.wait(SHUTDOWN_S + 30),
            reply=in_hand.result(),
            stuck=stuck.id,
            crashed=unlucky[1].id,
            service=interviewer.service,
            statuses=statuses,
            log=(home / "log").read_text(),
            secrets=["zebras", "Candidate 0", sound.split("/")[-2], *codes, *office.tokens.values()]
            + [each.admission["token"] for each in (*unlucky, slow, stuck)],
        )


def test_sigterm_finishes_the_turn_in_hand_and_keeps_one_that_takes_too_long(day):
    assert (day.exit_status, day.reply.status_code, day.reply.json()["next"]["turn"]) == (0, 200, 2)
    assert day.service.store.sessions.get(day.stuck).state is State.WAITING
    first, _ = day.service.advance(day.service.store.sessions.get(day.stuck)).turns
    assert first.transcript.text == f"Never {SAID}"


def test_the_log_says_when_and_where_and_holds_nothing_of_anyone(day):
    assert day.statuses == [503, 500, 200, 200, 503]
    assert [each for each in day.secrets if each in day.log] == []
    assert re.match(r"\d{4}-\d\d-\d\dT[\d:.]+\+00:00 [A-Z]+ mensetsu\.", day.log)
    for useful in (
        "PUT /sessions/{session_id}/turns/{number} failed",
        "GET /speech/{key}/{number}.wav failed",
        "sqlite3.OperationalError: SQLITE_ERROR no such table: nowhere",
        "ValidationError: Verdict: appropriate bool_parsing",
        f"uvicorn.error [PUT /sessions/{{session_id}}/turns/{{number}}, session {day.crashed}]",
        "OSError: No space left on device",
        ": cannot read … (from",
        "UserWarning: … (from",
        "ValueError",
        "KeyError: …",
        "scripted_server.py",
        "The server has stopped.",
    ):
        assert useful in day.log
