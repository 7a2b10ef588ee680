"""The terminal interview through sounddevice, on a sound server of the test's own."""

import json
import os
import subprocess
import sys
import tempfile
import time

import pytest

from mensetsu.speech.audio import wav_bytes
from mensetsu.speech.tts.synthesis import sentences
from tests.programs import find
from tests.speech.sounds import spoken


@pytest.fixture
def sound_system():
    """Yield the environment of a machine whose speaker is one null sink, and whose microphone records another."""
    pulseaudio, pactl, *_ = find("pulseaudio", "pactl", "paplay", "libportaudio.so.2", "libasound_module_pcm_pulse.so")
    with tempfile.TemporaryDirectory() as folder:
        with open(f"{folder}/alsa.conf", "w") as file:  # noqa: PTH123
            file.write("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        environment = os.environ | {
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "room.monitor",
            "PULSE_RUNTIME_PATH": folder,
            "PULSE_STATE_PATH": folder,
            "PULSE_COOKIE": f"{folder}/cookie",
            "MENSETSU_WHISPER_MODEL": "base",
        }
        modules = [f"module-null-sink sink_name={name} norewinds=1" for name in ("speaker", "room")]
        modules.append(f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1 auth-cookie-enabled=0")
        command = [pulseaudio, "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"--load={m}" for m in modules)]
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
            while subprocess.run([pactl, "info"], env=environment, capture_output=True).returncode:
                assert server.poll() is None
                time.sleep(0.1)
            yield environment
            server.terminate()


def test_a_spoken_interview(sound_system, tmp_path):
    (paplay,) = find("paplay")
    command = [sys.executable, "-m", "mensetsu", "interview", "--language", "en", "--json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=sound_system, text=True, **pipes) as interview:
        try:
            for answer in ("Could you say that again, please?", "I have never studied English."):
                (tmp_path / "answer.wav").write_bytes(wav_bytes(spoken(answer)))
                assert any("Press Enter" in line for line in interview.stderr)
                time.sleep(0.7)
                subprocess.run([paplay, "--device=room", tmp_path / "answer.wav"], env=sound_system, check=True)
                time.sleep(0.7)
                print(file=interview.stdin, flush=True)
            output, _ = interview.communicate(timeout=120)
        finally:
            interview.kill()
    first, second, last = map(json.loads, output.splitlines())
    assert "again" in second["heard"]["text"]
    assert second["question"].endswith(sentences(first["question"])[-1])
    assert (last["rating"]["level"], interview.returncode) == ("NL", 0)
