"""Computes the log-mel spectrograms that Whisper's encoder takes, several times faster than faster-whisper does."""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import rfft
from scipy.sparse import csr_array

HOP, FRAME = 160, 400
"""The samples between two frames, and in one."""
HANN = np.hanning(FRAME + 1)[:-1].astype(np.float32)


class Spectrogram:
    """Whisper's input for a sound that is padded with silence. The silence is filled in, and never transformed."""

    def __init__(self, mel_filters: np.ndarray) -> None:
        self._filters = csr_array(mel_filters)

    def __call__(self, samples: np.ndarray, frames: int) -> np.ndarray:
        """Return `frames` frames, with a row for each mel band."""
        padded = np.pad(np.pad(samples.astype(np.float32, copy=False), (0, FRAME)), (FRAME // 2, 0), "reflect")
        spectrum = rfft(sliding_window_view(padded, FRAME)[::HOP][:frames] * HANN)
        levels = np.log10(np.maximum(self._filters @ (spectrum.real**2 + spectrum.imag**2).T, 1e-10))
        floor = max(levels.max() - 8, -10)
        features = np.full((len(levels), frames), (floor + 4) / 4, np.float32)
        features[:, : levels.shape[1]] = (np.maximum(levels, floor) + 4) / 4
        return features
