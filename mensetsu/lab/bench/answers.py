"""The spoken answers that the benchmarks give, and how the candidate's page would send them."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from mensetsu.lab.bench.server import written_answers
from mensetsu.lab.datasets.clips import EDGE_S, CorpusClip, by_speaker, joined, room_noise, trimmed
from mensetsu.lab.progress import track
from mensetsu.runtime.engines import RATE, Line
from mensetsu.speech.audio import pcm_of
from mensetsu.wiring import build_voice

LENGTHS_S = (5, 25, 60)
"""The usual lengths of the answers, in seconds."""
DONE_AFTER_S = 0.7
"""The seconds between a candidate's last word and their pressing Done."""
BLOCK_S, BLOCKS, BLOCKS_AT_PAUSE, QUIET_BLOCKS = 0.05, 10, 4, 3
"""How the candidate's page batches audio for upload.

Audio comes in blocks of `BLOCK_S` seconds, and is sent every `BLOCKS` blocks, or every `BLOCKS_AT_PAUSE` once
`QUIET_BLOCKS` in a row have been quiet.
"""
VOICED_LINES, LINE_CHARS = 24, range(15, 70)
"""How many written answers a voice speaks when there are no recordings, and of what length."""


@dataclass(frozen=True, eq=False)
class Spoken:
    """A spoken answer, cut up and hashed in advance so that sending it costs little."""

    length_s: int
    """The length that was asked for."""
    samples: np.ndarray
    text: str
    chunks: tuple[bytes, ...]
    sha256: str

    @classmethod
    def of(cls, length_s: int, samples: np.ndarray, text: str) -> Spoken:
        chunks = tuple(map(pcm_of, page_chunks(samples)))
        return cls(length_s, samples, text, chunks, hashlib.sha256(b"".join(chunks)).hexdigest())

    @property
    def duration_s(self) -> float:
        return len(self.samples) / RATE


def page_chunks(samples: np.ndarray) -> Iterator[np.ndarray]:
    """Cut audio into chunks like those of the candidate's page: every 0.5 s, or sooner in a pause."""
    size, soft, start, quiet = int(BLOCK_S * RATE), 0.1 * samples.std(), 0, 0
    for end in range(size, len(samples), size):
        quiet = quiet + 1 if samples[end - size : end].std() < soft else 0
        if end - start >= size * (BLOCKS_AT_PAUSE if quiet >= QUIET_BLOCKS else BLOCKS):
            yield samples[start:end]
            start = end
    yield samples[start:]


def answer_of(length_s: int, clips: Sequence[CorpusClip], rng: random.Random) -> Spoken:
    """Build an answer of about `length_s` seconds from one speaker's sentences.

    The audio ends with the short silence before Done is pressed.
    """
    own = rng.choice(by_speaker(clips))
    chosen, sentences = rng.sample(own, len(own)), list[np.ndarray]()
    for clip in chosen:
        sentence, so_far_s = trimmed(clip), sum(len(each) / RATE + 0.55 for each in sentences)
        if sentences and so_far_s + len(sentence) / RATE / 2 > length_s:
            break
        sentences.append(sentence)
    samples = np.concatenate([joined(sentences, rng), room_noise(DONE_AFTER_S - EDGE_S)])
    return Spoken.of(length_s, samples, " ".join(clip.text for clip in chosen[: len(sentences)]))


def voiced_clips(code: str, folder: Path) -> list[CorpusClip]:
    """Have the interviewer's voice speak some of the demo's answers, and save them in `folder` as clips."""
    texts = (text for interview in written_answers(code) for text in interview if len(text) in LINE_CHARS)
    voice, clips = build_voice([code]), []
    for number, text in enumerate(track(list(islice(texts, VOICED_LINES)), "making answers")):
        (path := folder / f"{number}.wav").write_bytes(voice.speak([Line(text, code)])[0])
        clips.append(CorpusClip(audio=path, text=text))
    return clips


@dataclass(frozen=True)
class Material:
    """The clips from which a benchmark's answers are made."""

    clips: Sequence[CorpusClip]
    code: str
    seed: int = 0

    def answers(self, each: int, lengths_s: Sequence[int] = LENGTHS_S) -> list[Spoken]:
        """Return `each` different answers of every length. The same seed gives the same ones."""
        rng = random.Random(self.seed)
        return [answer_of(length_s, self.clips, rng) for _ in range(each) for length_s in lengths_s]
