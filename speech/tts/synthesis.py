"""What every voice does around its synthesiser, so that sentences spoken apart can be joined."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

import numpy as np

from mensetsu.runtime.engines import Line
from mensetsu.speech.audio import wav_bytes

SENTENCE = re.compile(r".+?(?:[。？！]+|[.?!]+(?=\s+[^\sa-z])|$)", re.DOTALL)
SENTENCE_PAUSE_S = 0.3
EDGE_S = 0.05
FRAME_S = 0.01
QUIET = 0.01
"""Of the loudest frame. A whispered last syllable, as in です, stays above it."""
LOUDNESS, PEAK = 0.11, 0.95


def listed(names: Collection[str]) -> str:
    """A model's speakers or languages, for a message. Some have hundreds."""
    return (", ".join(list(names)[:20]) or "none to choose from") + f" and {len(names) - 20} more" * (len(names) > 20)


def sentences(text: str) -> list[str]:
    """Those with something to say."""
    return [each.strip() for each in SENTENCE.findall(text) if any(map(str.isalnum, each))]


def tidied(samples: np.ndarray, rate: int) -> np.ndarray:
    """As loud as any other sentence, and with only a moment of silence at each edge."""
    frame, edge = int(FRAME_S * rate), int(EDGE_S * rate)
    # A vocoder can run away on odd text, to values whose squares would overflow.
    finite = np.nan_to_num(samples, posinf=0, neginf=0)
    scaled = finite / max(np.abs(finite).max(initial=0), 1e-9)
    samples = np.pad(np.float32(scaled), (edge, edge + -(len(samples) + 2 * edge) % frame))
    levels = np.sqrt((samples.reshape(-1, frame) ** 2).mean(axis=1))
    if not levels.any():
        return samples[:edge]
    loud = np.flatnonzero(levels > QUIET * levels.max())
    gain = min(LOUDNESS / np.sqrt((levels[loud] ** 2).mean()), PEAK / np.abs(samples).max())
    samples = gain * samples[max(loud[0] * frame - edge, 0) : (loud[-1] + 1) * frame + edge]
    # A cut in the middle of a wave would click.
    return samples * np.minimum(np.minimum(steps := np.arange(len(samples)), steps[::-1]) / frame, 1)


class SentenceVoice(ABC):
    rate: int

    @abstractmethod
    def synthesise(self, sentence: Line) -> np.ndarray: ...

    def reading(self, text: str) -> str | None:
        """How it would say the text, in the language's own phonetic writing, if it can tell."""
        return None

    def speak(self, lines: Sequence[Line]) -> list[bytes]:
        return [self._speak(line) for line in lines]

    def _speak(self, line: Line) -> bytes:
        pause = np.zeros(int(SENTENCE_PAUSE_S * self.rate / line.pace))
        said = [tidied(self.synthesise(line._replace(text=text)), self.rate) for text in sentences(line.text)]
        parts = [part for samples in said for part in (pause, samples)]
        return wav_bytes(np.concatenate(parts[1:] or [pause]), self.rate)
