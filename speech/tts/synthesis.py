"""The base class of all voices. It synthesises a sentence at a time, and evens each out so that they can be joined."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

import numpy as np

from mensetsu.runtime.engines import Line
from mensetsu.runtime.priority import pause_point
from mensetsu.speech.audio import wav_bytes

SENTENCE = re.compile(r".+?(?:[。？！]+|[.?!]+(?=\s+[^\sa-z])|$)", re.DOTALL)
SENTENCE_PAUSE_S = 0.3
EDGE_S = 0.05
"""How much silence is kept at each end of a sentence."""
FRAME_S = 0.01
SILENCE_RATIO = 0.01
"""A frame below this fraction of the loudest frame's level is silence. The whispered end of です stays above it."""
TARGET_RMS, MAX_PEAK = 0.11, 0.95


def format_names(names: Collection[str]) -> str:
    """Format a model's speakers or languages for an error message. Only 20 are named, as some have hundreds."""
    shown = ", ".join(list(names)[:20]) or "none to choose from"
    return f"{shown} and {len(names) - 20} more" if len(names) > 20 else shown


def sentences(text: str) -> list[str]:
    """Split text into sentences, dropping any that has no letter or digit."""
    return [each.strip() for each in SENTENCE.findall(text) if any(map(str.isalnum, each))]


def normalise_and_trim(samples: np.ndarray, rate: int) -> np.ndarray:
    """Normalise a synthesised sentence's loudness, and trim the silence at each end to `EDGE_S`."""
    frame, edge = int(FRAME_S * rate), int(EDGE_S * rate)
    # On odd text a vocoder can output values so large that their squares would overflow.
    finite = np.nan_to_num(samples, posinf=0, neginf=0)
    scaled = finite / max(np.abs(finite).max(initial=0), 1e-9)
    samples = np.pad(np.float32(scaled), (edge, edge + -(len(samples) + 2 * edge) % frame))
    levels = np.sqrt((samples.reshape(-1, frame) ** 2).mean(axis=1))
    if not levels.any():
        return samples[:edge]
    loud = np.flatnonzero(levels > SILENCE_RATIO * levels.max())
    gain = min(TARGET_RMS / np.sqrt((levels[loud] ** 2).mean()), MAX_PEAK / np.abs(samples).max())
    samples = gain * samples[max(loud[0] * frame - edge, 0) : (loud[-1] + 1) * frame + edge]
    # Fade in and out, because a cut in the middle of a wave would click.
    return samples * np.minimum(np.minimum(steps := np.arange(len(samples)), steps[::-1]) / frame, 1)


class SentenceVoice(ABC):
    """The base class of a voice. A subclass sets the sample `rate` and synthesises one sentence."""

    rate: int

    @abstractmethod
    def synthesise(self, sentence: Line) -> np.ndarray: ...

    def reading(self, text: str) -> str | None:
        """Return how the voice would pronounce the text, in phonetic script, or None if it cannot say."""
        return None

    def speak(self, lines: Sequence[Line]) -> list[bytes]:
        """Return a WAV file for each line, with a pause between its sentences."""
        return [self._speak(line) for line in lines]

    def _speak(self, line: Line) -> bytes:
        pause = np.zeros(int(SENTENCE_PAUSE_S * self.rate / line.pace))
        said = []
        for text in sentences(line.text):
            pause_point()
            said.append(normalise_and_trim(self.synthesise(line._replace(text=text)), self.rate))
        parts = [part for samples in said for part in (pause, samples)]
        return wav_bytes(np.concatenate(parts[1:] or [pause]), self.rate)
