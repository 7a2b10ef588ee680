"""Records from the local microphone and plays through the local loudspeaker, for the terminal commands."""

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
"""Recording stops after this much silence. It is long because learners pause for seconds in mid-sentence."""
SILENCE_RMS = 0.01
"""A block of samples with a lower RMS amplitude than this counts as silence."""


class SoundDevice:
    """The default microphone and loudspeaker, through PortAudio. Creating it raises InputError if either is missing."""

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
        """Play a WAV file and block until it ends, so that the microphone does not record it."""
        self._device.play(decode(wav).samples, RATE, blocking=True)

    def record(self, done: threading.Event) -> Iterator[np.ndarray]:
        """Yield blocks of 16 kHz samples as they are recorded.

        Recording stops when `done` is set, after a long silence, or at the max length of an answer.
        """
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
                total_s, quiet_s = total_s + BLOCK_S, quiet_s + BLOCK_S if block.std() < SILENCE_RMS else 0
