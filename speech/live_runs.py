"""Finds the runs of speech in an answer that is still being recorded, without reading the same sound again."""

from __future__ import annotations

import numpy as np

from mensetsu.runtime.engines import RATE, Codec, Span, VoiceInput
from mensetsu.speech.audio import samples_of
from mensetsu.speech.pauses import PAUSE_S, PEAK_QUANTILE, amplified, gain_for
from mensetsu.speech.voice_activity import FRAME, MARGIN, closed, runs_in

MAX_UNREAD_S = 2.0
"""Sound is read at least this often, even if it never seems to pause, as in a noisy room."""
QUIET_RATIO = 0.1
"""Sound whose level is below this share of the peak may be a pause."""
MAX_GAIN_CHANGE = 1.5
"""Sound that was read with a gain this many times off, as the noise before the first word is, is read again."""
LEVELS = 1024
"""The number of steps in the histogram of the samples' magnitudes."""
CLOSING_FRAMES = int(PAUSE_S * RATE / FRAME) + 2
"""The silent frames that end an open run where its speech was last heard."""


class LiveRuns:
    """Incremental voice detection on `pcm`, the audio so far, to which the caller appends."""

    def __init__(self, pcm: bytearray, codec: Codec) -> None:
        self._pcm, self._codec = pcm, codec
        self._histogram, self._peak = np.zeros(LEVELS + 1, np.int64), 0.0
        self._probabilities, self._gain = np.zeros(0, np.float32), 1.0
        self._state: np.ndarray | None = None
        self._measured = self._read = 0
        self.has_signal = False
        """Whether any sample that has been read is not zero."""

    @property
    def read_s(self) -> float:
        return self._read / RATE

    def may_have_paused(self, speech_is_pending: bool) -> bool:
        """Return whether the unread sound is worth a call, judging by its level alone. It is not in mid-speech."""
        if not (unread := len(self._pcm) // 2 - self._read) or unread >= MAX_UNREAD_S * RATE:
            return bool(unread)
        samples = samples_of(bytes(self._pcm[-2 * max(unread, pause := int(PAUSE_S * RATE)) :]))
        height = float(samples.max() - samples.min()) / 2
        quiet = QUIET_RATIO * max(self._peak, height)
        return (speech_is_pending or height > quiet) and bool(samples[-pause:].std() <= quiet)

    def samples(self, span: Span) -> np.ndarray:
        """Return a stretch of the answer, amplified as the answer so far calls for."""
        return self._amplified(round(span.start_s * RATE), round(span.end_s * RATE))

    def since(self, from_s: float, longest_s: float, done: bool) -> list[Span]:
        """Read the new sound, and return the runs from `from_s` on. `done` says that no more will come."""
        end, first = len(self._pcm) // 2, (int(from_s * RATE) + MARGIN) // FRAME if from_s else 0
        self._measure(end)
        if not 1 / MAX_GAIN_CHANGE < (gain := gain_for(self._peak)) / self._gain < MAX_GAIN_CHANGE:
            self._probabilities, self._state, self._gain = self._probabilities[:first], None, gain
        start = len(self._probabilities) * FRAME - MARGIN
        unread = np.concatenate([np.zeros(max(-start, 0), np.float32), self._amplified(max(start, 0), end)])
        unread, probabilities = closed(unread) if done else unread[: len(unread) // FRAME * FRAME], self._probabilities
        if len(unread):
            (found,) = self._codec.voice_activity([VoiceInput(unread, self._state)])
            probabilities = np.concatenate([probabilities, found.probabilities])
            if not done:
                self._probabilities, self._state = probabilities, found.state
        self._read = end
        ended = np.concatenate([probabilities[first:], np.zeros(CLOSING_FRAMES)])
        return runs_in(ended, longest_s, PAUSE_S, Span(from_s, self.read_s), first)

    def _amplified(self, start: int, end: int) -> np.ndarray:
        samples = samples_of(bytes(self._pcm[2 * start : 2 * end]))
        return amplified(samples, self._peak) if len(samples) else samples

    def _measure(self, end: int) -> None:
        """Bring the peak up to date. It is that of the whole answer so far, as the final pass will find it."""
        if len(samples := samples_of(bytes(self._pcm[2 * self._measured : 2 * end]))):
            levels = (np.abs(samples - samples.mean()) * LEVELS).astype(np.intp)
            self._histogram += np.bincount(np.minimum(levels, LEVELS), minlength=LEVELS + 1)
            self._peak = (int(self._histogram.cumsum().searchsorted(PEAK_QUANTILE * end)) + 0.5) / LEVELS
            self._measured, self.has_signal = end, self.has_signal or bool(samples.any())
