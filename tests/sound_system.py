"""A PulseAudio server of the test's own, with a speaker to listen to and a room to speak in."""

import contextlib
import os
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from mensetsu.runtime.engines import RATE
from tests.programs import find

RAW = ("--raw", "--format=float32le", "--channels=1", f"--rate={RATE}", "--latency-msec=100")


@contextlib.contextmanager
def sound_system():
    """Yield the environment of a machine whose speaker is one null sink, and whose microphone records another."""
    pulseaudio, pactl, _ = find("pulseaudio", "pactl", "paplay")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "alsa.conf").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
        environment = os.environ | {
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_RUNTIME_PATH": folder,
            "PULSE_STATE_PATH": folder,
            "PULSE_COOKIE": f"{folder}/cookie",
        }
        # The first sink is the default one. So is the only source that is no monitor, which WebKit would not list.
        modules = [f"module-null-sink sink_name={name} norewinds=1" for name in ("speaker", "room")]
        modules.append("module-remap-source source_name=microphone master=room.monitor")
        modules.append(f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1 auth-cookie-enabled=0")
        command = [pulseaudio, "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"--load={m}" for m in modules)]
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                while subprocess.run([pactl, "info"], env=environment, capture_output=True).returncode:
                    assert server.poll() is None
                    time.sleep(0.1)
                yield environment
            finally:
                server.terminate()


def say(environment, samples):
    """Play the samples to the microphone, and return when they have ended."""
    (paplay,) = find("paplay")
    subprocess.run([paplay, "--device=room", *RAW], input=np.float32(samples).tobytes(), env=environment, check=True)


@contextlib.contextmanager
def listening(environment):
    """Record the speaker. Yield a function that returns the samples played since it was last called."""
    (parec,) = find("parec")
    with (
        tempfile.NamedTemporaryFile() as written,
        Path(written.name).open("rb") as read,
        subprocess.Popen([parec, "--device=speaker.monitor", *RAW], env=environment, stdout=written) as recorder,
    ):
        try:
            yield lambda: np.frombuffer(read.read(), np.float32)
        finally:
            recorder.terminate()
