"""After `mensetsu models download`, nothing tries to connect to anything. Run it with scripts/test-offline."""

import os
import re
import socket
import subprocess
import sys
import time

import httpx
import psutil
import pytest

from mensetsu.speech.audio import wav_bytes
from tests.clients import Candidate
from tests.speakers import ANSWERS
from tests.speech.sounds import spoken

CALLS = "connect,sendto,sendmsg,sendmmsg"
MENSETSU = (sys.executable, "-m", "mensetsu")


@pytest.fixture
def traced(tmp_path):
    """Starts a command under strace. `attempts` are its processes' calls that name an address, even on loopback."""
    assert [name for name, link in psutil.net_if_stats().items() if link.isup] == ["lo"]
    trace = tmp_path / "trace"

    def start(*command, **options):
        strace = ["strace", "-f", "-qq", "--seccomp-bpf", "-s", "0", "-e", f"trace={CALLS}", "-A", "-o", trace]
        environment = os.environ | {"MENSETSU_HOME": str(tmp_path / "home")}
        return subprocess.Popen([*strace, *command], env=environment, encoding="utf-8", **options)

    # A name can also be looked up through systemd's resolver.
    start.attempts = lambda: [line for line in trace.read_text().splitlines() if re.search("AF_INET|resolve", line)]
    return start


def test_an_attempt_would_be_seen(traced):
    with socket.create_server(("127.0.0.1", 0)) as own:
        assert traced(sys.executable, "-c", f"import socket; socket.create_connection({own.getsockname()})").wait() == 0
    assert traced.attempts()


@pytest.mark.parametrize("command", ["models download", "doctor", "practice --language en --level A2 --typed"])
def test_a_command(traced, command):
    process = traced(*MENSETSU, *command.split(), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    printed, _ = process.communicate("Yesterday I go to the park.\n")
    assert (process.returncode, traced.attempts()) == (0, [])
    assert printed and "not on disk" not in printed


def test_spoken_interviews_up_to_their_ratings(traced):
    with traced(*MENSETSU, "serve", stderr=subprocess.PIPE) as process:
        try:
            printed = ""
            while "Staff:" not in printed:
                line = process.stderr.readline()
                assert line, printed
                printed += line
            with httpx.Client(base_url="http://127.0.0.1:8000", timeout=300, trust_env=False) as client:
                for language in ("en", "ja"):
                    candidate = Candidate(client, trial=True, language=language)
                    standing, answers = candidate.state(), iter(ANSWERS[language, "middling"][:3])
                    while standing["state"] == "asking":
                        assert client.get(standing["next"]["audio_url"]).content.startswith(b"RIFF")
                        # Silences then bring it to an early end.
                        said = wav_bytes(spoken(text, language)) if (text := next(answers, None)) else ""
                        standing = candidate.put(standing["next"]["turn"], said).raise_for_status().json()
                    while (standing := candidate.state())["rating_pending"]:
                        time.sleep(1)
                    assert standing["rating"]["level"]
        finally:
            for server in psutil.Process(process.pid).children():
                server.terminate()
    assert (process.returncode, traced.attempts()) == (0, [])
