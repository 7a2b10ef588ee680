"""Describes the voice in each second of a recording's speech, by its mel cepstrum and its pitch."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import dct, irfft, rfft, rfftfreq
from scipy.ndimage import uniform_filter1d

from mensetsu.runtime.engines import RATE, Span
from mensetsu.speech.pauses import part

HOP, WINDOW, FFT_SIZE = RATE // 80, RATE // 25, 1024
"""The samples between frames (12.5 ms), in a frame (40 ms, for two periods of a low voice), and in its transform."""
BANDS, CEPSTRA = 40, 24
PERIODS = slice(RATE // 450, RATE // 65)
"""The pitch periods of adult voices, in samples."""
VOICED_FROM = 0.5
"""The autocorrelation at its period from which a frame has a pitch."""
CHUNK_FRAMES, REACH_FRAMES = 80, 30
"""The usual frames in a chunk (1 s), and how far its end may move to the quietest place, where turns end."""
QUIET_SHARE = 0.3
"""The share of a run's frames that are left out as its quietest, which hold more of the room than of the voice."""
PITCH_WEIGHT = 1.5


class Voices(NamedTuple):
    """A recording's speech in short chunks, in order. Each array has a row for each chunk."""

    times: np.ndarray
    """The start and the end, in seconds."""
    runs: np.ndarray
    """The number of the run of speech, between two pauses, that the chunk is part of."""
    vectors: np.ndarray


@cache
def _mel_filters() -> np.ndarray:
    mels = np.log1p(rfftfreq(FFT_SIZE, 1 / RATE) / 700)
    centres, step = np.linspace(np.log1p(60 / 700), mels[-1], BANDS + 2, retstep=True)
    return (1 - np.abs(mels[:, None] - centres[1:-1]) / step).clip(0).astype(np.float32)


def _frame_features(samples: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each frame's cepstrum, the logarithm of its pitch (NaN if it has none), and the logarithm of its power."""
    frames = sliding_window_view(np.pad(samples.astype(np.float32), WINDOW // 2), WINDOW)[::HOP]
    window = np.hanning(WINDOW).astype(np.float32)
    power = np.abs(rfft((frames - frames.mean(axis=1, keepdims=True)) * window, FFT_SIZE)) ** 2
    cepstra = dct(np.log(power @ _mel_filters() + 1), norm="ortho")[:, 1 : CEPSTRA + 1]
    # Boersma's method: the frame's autocorrelation is divided by the window's, with a small cost for each octave down.
    own, taper = irfft(power), irfft(np.abs(rfft(window, FFT_SIZE)) ** 2)
    strength = own[:, PERIODS] / (own[:, :1] + 1) * (taper[0] / taper[PERIODS])
    periods = np.arange(PERIODS.start, PERIODS.stop)
    best = np.argmax(strength - 0.06 * np.log2(periods), axis=1)
    voiced = strength[np.arange(len(best)), best] > VOICED_FROM
    return cepstra, np.where(voiced, np.log(RATE / periods[best]), np.nan), np.log(own[:, 0].clip(0) + 1)


def _chunk_edges(power: np.ndarray) -> list[int]:
    """Return the frames at which a run's chunks begin, and its length."""
    smooth, count = uniform_filter1d(power, 5), max(round(len(power) / CHUNK_FRAMES), 1)
    even = np.linspace(0, len(power), count + 1).astype(int)[1:-1]
    reach = min(REACH_FRAMES, len(power) // count * 2 // 5)
    return [0, *(at - reach + int(np.argmin(smooth[at - reach : at + reach])) for at in even), len(power)]


def voices_in(samples: np.ndarray, runs: Sequence[Span]) -> Voices:
    """Describe the voice in each chunk of some runs of speech, given the recording as 16-bit integers.

    Each direction of the cepstrum is divided by how much it varies within chunks, which comes from the words and not
    from the speaker.
    """
    times, numbers, means, pitches, scatter = [], [], [], [], np.eye(CEPSTRA)
    for number, run in enumerate(runs):
        cepstra, pitch, power = _frame_features(part(samples, run))
        quiet = np.quantile(power, QUIET_SHARE)
        for first, last in pairwise(_chunk_edges(power)):
            loud = first + np.flatnonzero(power[first:last] >= min(quiet, np.median(power[first:last])))
            times.append([min(run.start_s + frame * HOP / RATE, run.end_s) for frame in (first, last)])
            numbers.append(number)
            means.append(cepstra[loud].mean(axis=0))
            scatter += np.cov(cepstra[loud].T, bias=True)
            voiced = pitch[loud][np.isfinite(pitch[loud])]
            pitches.append(np.median(voiced) if len(voiced) > 2 else np.nan)
    sizes, directions = np.linalg.eigh(scatter / len(means))
    known = np.array(pitches)[np.isfinite(pitches)]
    relative = np.nan_to_num(np.array(pitches) - (np.median(known) if len(known) else 0))
    vectors = np.column_stack([np.array(means) @ (directions / sizes**0.5), PITCH_WEIGHT * relative])
    return Voices(np.array(times), np.array(numbers), vectors)
