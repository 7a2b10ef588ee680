"""Reduces sound to the peaks from which a page draws its waveform."""

from __future__ import annotations

import numpy as np

from mensetsu.data.records import Record
from mensetsu.runtime.engines import RATE

PEAKS_PER_S = 20


class Peaks(Record):
    """The loudest sample in each short stretch of a recording, from 0 to 100."""

    per_second: int
    peaks: list[int]


def peaks_of(samples: np.ndarray) -> Peaks:
    """Return the peaks of samples of any type, relative to the loud ones, so that a click does not flatten the rest."""
    if not len(starts := np.arange(0, len(samples), RATE // PEAKS_PER_S)):
        return Peaks(per_second=PEAKS_PER_S, peaks=[])
    highs, lows = (extreme.reduceat(samples, starts).astype(float) for extreme in (np.maximum, np.minimum))
    loud = np.quantile(heights := highs - lows, 0.99) or heights.max() or 1
    return Peaks(per_second=PEAKS_PER_S, peaks=(100 * heights / loud).clip(0, 100).round().astype(int).tolist())
