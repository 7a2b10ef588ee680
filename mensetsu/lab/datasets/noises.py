"""Synthetic sounds with no speech in them, for checking that the recogniser does not invent text."""

from __future__ import annotations

import numpy as np
from scipy.signal import lfilter

from mensetsu.runtime.engines import RATE

KINDS = ("silence", "hum", "noise", "clicks", "tones")


def noise(seed: int) -> np.ndarray:
    """Generate 1 to 10 s of sound over a faint room hiss. Consecutive seeds cycle through `KINDS`."""
    rng, kind = np.random.default_rng(seed), KINDS[seed % len(KINDS)]
    time = np.arange(int(rng.uniform(1, 10) * RATE)) / RATE
    sound, hiss = np.zeros(len(time)), rng.normal(0, 10 ** rng.uniform(-4.5, -2.5), len(time))
    if kind == "hum":
        base = rng.choice([50, 60, 100, 120, rng.uniform(80, 250)])
        for harmonic in range(1, rng.integers(2, 12)):
            sound += rng.uniform(0.2, 1) / harmonic * np.sin(2 * np.pi * base * harmonic * time + rng.uniform(0, 6))
    elif kind == "noise":
        sound = lfilter([1], [1, -rng.choice([0, 0.7, 0.95, 0.995])], rng.normal(size=len(time)))
        sound *= 1 + rng.choice([0, 0.9]) * np.sin(2 * np.pi * rng.uniform(0.3, 5) * time)
    elif kind == "clicks":
        sound[rng.integers(len(time), size=rng.integers(1, 30))] = 1
        ring = np.exp(-time[:1600] * rng.uniform(60, 2000))
        sound = np.convolve(sound, ring * rng.normal(size=len(ring)), "same")
    elif kind == "tones":
        notes = rng.uniform(150, 2500, 64)[(time * rng.choice([0, 1, 3, 6])).astype(int)]
        sweep = 1 + rng.choice([0, 0.02, 0.3]) * np.sin(2 * np.pi * rng.uniform(0.5, 6) * time)
        sound = np.sin(2 * np.pi * np.cumsum(notes * sweep) / RATE) * (time * rng.choice([0, 1, 2]) % 1 < 0.6)
    loudness = 10 ** rng.uniform(-2, -0.2)
    return (hiss + loudness * sound / max(np.abs(sound).max(), 1e-9)).astype(np.float32)
