"""The terminal interview through sounddevice, on a sound server of the test's own."""

import json
import subprocess
import sys
import time

import pytest

from mensetsu.speech.tts.synthesis import sentences
from tests.programs import find
from tests.sound_system import say, sound_system
from tests.speech.sounds import spoken


@pytest.fixture
def machine():
    find("libportaudio.so.2", "libasound_module_pcm_pulse.so")
    with sound_system() as environment:
        yield environment | {"MENSETSU_WHISPER_MODEL": "base"}


def test_a_spoken_interview(machine):
    command = [sys.executable, "-m", "mensetsu", "interview", "--language", "en", "--json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=machine, text=True, **pipes) as interview:
        try:
            for answer in ("Could you say that again, please?", "I have never studied English."):
                samples = spoken(answer)
                assert any("Press Enter" in line for line in interview.stderr)
                time.sleep(0.7)
                say(machine, samples)
                time.sleep(0.7)
                print(file=interview.stdin, flush=True)
            output, _ = interview.communicate(timeout=120)
        finally:
            interview.kill()
    first, second, last = map(json.loads, output.splitlines())
    assert "again" in second["heard"]["text"]
    assert second["question"].endswith(sentences(first["question"])[-1])
    assert (last["rating"]["level"], interview.returncode) == ("NL", 0)
