"""The microphone and the speaker of this machine."""

from __future__ import annotations

import queue
import threading

import numpy as np

from mensetsu.data.errors import InputError
from mensetsu.speech.audio import MAX_DURATION_S, RATE, decode, wav_bytes

BLOCK_S = 0.1
SILENCE_LIMIT_S = 12
"""Learners pause for seconds in mid-sentence."""
QUIET = 0.01


class SoundDevice:
    def __init__(self) -> None:
        try:
            import sounddevice

            self._rate = int(sounddevice.query_devices(kind="input")["default_samplerate"])
            sounddevice.query_devices(kind="output")
        except Exception as error:
            advice = "Install PortAudio (libportaudio2) and connect both, or use --typed"
            raise InputError(f"no microphone and speaker ({error}). {advice}.") from None
        self._device = sounddevice

    def play(self, wav: bytes) -> None:
        """Returns when the sound has ended, so that the microphone does not hear it."""
        self._device.play(decode(wav).samples, RATE, blocking=True)

    def record(self, done: threading.Event) -> bytes:
        """A WAV of all that is said until `done` is set, or until a long silence."""
        blocks: queue.SimpleQueue[np.ndarray] = queue.SimpleQueue()
        heard, quiet_s = [np.zeros(1, np.float32)], 0.0
        stream = self._device.InputStream(
            self._rate, int(BLOCK_S * self._rate), channels=1, callback=lambda block, *_: blocks.put(block[:, 0].copy())
        )
        with stream:
            while not done.is_set() and quiet_s < SILENCE_LIMIT_S and len(heard) * BLOCK_S < MAX_DURATION_S:
                try:
                    heard.append(blocks.get(timeout=5))
                except queue.Empty:
                    break  # The microphone was unplugged.
                quiet_s = quiet_s + BLOCK_S if heard[-1].std() < QUIET else 0
        while not blocks.empty():
            heard.append(blocks.get())
        return wav_bytes(np.concatenate(heard), self._rate)
