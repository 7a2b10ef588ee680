"""The microphone and the speaker of this machine."""

from __future__ import annotations

import queue
import threading
from collections.abc import Iterator

import av
import numpy as np

from mensetsu.data.errors import InputError
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import MAX_DURATION_S, decode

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

    def record(self, done: threading.Event) -> Iterator[np.ndarray]:
        """All that is said, as it comes and at 16 kHz, until `done` is set or there is a long silence."""
        resampler = av.AudioResampler("flt", "mono", RATE)
        for block in self._blocks(done):
            frame = av.AudioFrame.from_ndarray(block[None], "flt", "mono")
            frame.sample_rate = self._rate
            yield from (piece.to_ndarray()[0] for piece in resampler.resample(frame))

    def _blocks(self, done: threading.Event) -> Iterator[np.ndarray]:
        blocks: queue.SimpleQueue[np.ndarray] = queue.SimpleQueue()
        total_s = quiet_s = 0.0
        stream = self._device.InputStream(
            self._rate, int(BLOCK_S * self._rate), channels=1, callback=lambda block, *_: blocks.put(block[:, 0].copy())
        )
        with stream:
            while not (done.is_set() and blocks.empty()) and quiet_s < SILENCE_LIMIT_S and total_s < MAX_DURATION_S - 1:
                try:
                    yield (block := blocks.get(timeout=5))
                except queue.Empty:
                    return  # The microphone was unplugged.
                total_s, quiet_s = total_s + BLOCK_S, quiet_s + BLOCK_S if block.std() < QUIET else 0
