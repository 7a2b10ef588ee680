"""One server with two web processes, through a day on which a web process and a card fail."""

import contextlib
import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import psutil

from mensetsu.admin.accounts.users import Users
from mensetsu.admin.storage import open_store
from mensetsu.data.store.accounts import User
from mensetsu.settings import Settings
from mensetsu.speech.audio import decode, pcm_of
from tests.clients import Candidate, bearer
from tests.fakes import tone
from tests.runtime.waiting import until

CHUNK = pcm_of(decode(tone(0.5)).samples)


def speak(candidate, turn):
    url = f"{candidate.url}/turns/{turn}"
    for index in range(4):
        sent = candidate.client.put(f"{url}/streams/0123abcd/{index}", content=CHUNK, headers=candidate.headers)
        assert sent.json() == {"chunks": index + 1}
    body = {"stream": "0123abcd", "chunks": 4, "sha256": hashlib.sha256(4 * CHUNK).hexdigest()}
    asked = candidate.client.put(url, json=body, headers=candidate.headers).json()["next"]
    assert (asked["turn"], candidate.client.get(asked["audio_url"]).content[:4]) == (turn + 1, b"RIFF")


def test_web_processes_share_the_engines_and_outlast_failures(home):
    command = [sys.executable, "-m", "tests.runtime.shared_server"]
    options = {"cwd": Path(__file__).parents[2], "env": os.environ | {"MENSETSU_WEB_PROCESSES": "2"}, "text": True}
    with contextlib.ExitStack() as stack:
        store = stack.enter_context(contextlib.closing(open_store(Settings())))
        admin = bearer(Users(store).issue(User(name="admin", role="admin")))
        process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, **options))
        stack.callback(process.kill)
        address = process.stdout.readline().strip().replace("localhost", "127.0.0.1")
        # Each request has a connection of its own, as behind a proxy that spreads them.
        client = httpx.Client(base_url=address, timeout=60, trust_env=False, headers={"Connection": "close"})
        stack.enter_context(client)
        server = psutil.Process(process.pid)

        def metric(name):
            return float(re.search(rf"(?m)^mensetsu_{name} (.+)", client.get("/metrics", headers=admin).text)[1])

        def serves(child):
            with contextlib.suppress(psutil.NoSuchProcess):
                return any(each.laddr.port == httpx.URL(address).port for each in child.net_connections())

        def webs():
            return list(filter(serves, server.children()))

        assert [client.get("/health").status_code for _ in range(10)] == [200] * 10
        assert (metric(r'requests_total.*"/health".*'), metric("capacity"), len(webs())) == (10, 300, 2)
        (socket,) = {Path(each.laddr) for each in server.net_connections("unix") if each.laddr}
        assert socket.parent.stat().st_mode & 0o777 == 0o700
        crowd = [Candidate(client, trial=True, language="en") for _ in range(3)]
        for each in crowd:
            speak(each, 1)

        (home / "full").touch()
        (dead := webs()[0]).kill()
        until(lambda: dead not in webs())
        for each in crowd:
            speak(each, 2)
            client.post(f"{each.url}/finish", headers=admin).raise_for_status()
        until(lambda: metric("capacity") == 7 and metric("worker_restarts_total") == 1 and len(webs()) == 2)
        until(lambda: all(store.sessions.get(each.id).ratings for each in crowd))
        assert metric(r'requests_total.*"/health".*') == 10

        children = server.children()
        process.terminate()
        assert (process.wait(60), process.stdout.read(), socket.parent.exists()) == (0, "", False)
        assert [each for each in psutil.wait_procs(children, 5)[1] if each.status() != psutil.STATUS_ZOMBIE] == []
