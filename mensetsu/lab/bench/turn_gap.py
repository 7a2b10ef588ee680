"""Benchmarks of a real server's memory, and of its turn gap: the delay from pressing Done to the next question."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from mensetsu.lab.bench.server import CandidateClient, Server, page_chunks, server
from mensetsu.lab.datasets.clips import (
    EDGE_S,
    CachedTranscriber,
    CorpusClip,
    by_speaker,
    error_rate,
    joined,
    room_noise,
    trimmed,
)
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import decode

LENGTHS_S = (5, 25, 60)
"""The lengths of the answers that are timed, in seconds."""
DONE_AFTER_S = 0.7
"""The seconds between a candidate's last word and their pressing Done."""
TYPED_TURNS = 3
"""The number of typed answers in each interview of the memory benchmark."""


class Spoken(NamedTuple):
    """A spoken test answer: its target length in seconds, its audio, and its reference text."""

    length_s: int
    samples: np.ndarray
    text: str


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
    return Spoken(length_s, samples, " ".join(clip.text for clip in chosen[: len(sentences)]))


def _baseline(answer: Spoken, code: str, transcriber: CachedTranscriber) -> tuple[float, str]:
    """Return the seconds that plain faster-whisper takes to transcribe an answer, and its transcript."""
    began = time.perf_counter()
    text = transcriber.transcribe_baseline(answer.samples, code)
    return time.perf_counter() - began, text


def _timed(answers: Sequence[Spoken], code: str, served: Server) -> Iterator[tuple[float, str]]:
    """Speak each answer to the server in real time, and yield the gap in seconds and the live transcript."""
    caller = None
    for answer in track(answers, "speaking"):
        if not (caller and caller.turn):
            caller = CandidateClient(served.client, code)
        time.sleep(decode(caller.listen()).duration_s)
        turn, done = caller.turn or 0, caller.speak(page_chunks(answer.samples))
        began = time.perf_counter()
        caller.answer(done)
        caller.listen()
        gap_s, transcript = time.perf_counter() - began, served.store.sessions.get(caller.id).turns[turn - 1].transcript
        yield gap_s, transcript.text if transcript else ""


def gaps(clips: Sequence[CorpusClip], code: str, transcriber: CachedTranscriber, each: int, seed: int) -> Iterator[Row]:
    """Compare the server's turn gap and error rate with plain faster-whisper's, on `each` answers of every length."""
    rng = random.Random(seed)
    answers = [answer_of(length_s, clips, rng) for _ in range(each) for length_s in LENGTHS_S]
    _baseline(answers[0], code, transcriber)  # Warm up: the first run is slower.
    plain = [_baseline(answer, code, transcriber) for answer in track(answers, "plain faster-whisper")]
    with server() as served:
        ours = list(_timed(answers, code, served))
    table = f"From Done to the next question's audio ({transcriber.recognizer.version()})"
    for name, lengths in (*((f"{length_s} s", [length_s]) for length_s in LENGTHS_S), ("all", LENGTHS_S)):
        chosen = [index for index, answer in enumerate(answers) if answer.length_s in lengths]
        said = [answers[index].text for index in chosen]
        (our_s, live), (plain_s, whole) = (zip(*(run[i] for i in chosen), strict=True) for run in (ours, plain))
        figures = {
            "answers": len(chosen),
            "median_gap_s": median(our_s),
            "longest_gap_s": max(our_s),
            "baseline_s": median(plain_s),
            "ratio": median(our_s) / median(plain_s),
            "live_errors": error_rate(said, live, code),
            "baseline_errors": error_rate(said, whole, code),
        }
        yield Row(table, name, figures)


def memory(clips: dict[str, Sequence[CorpusClip]], interviews: int, seed: int) -> Iterator[Row]:
    """Report the server's memory while it runs many short interviews, alternating between the languages.

    Each interview has a streamed answer and a few typed ones, downloads its questions' audio, and is rated.
    """
    rng, codes = random.Random(seed), list(clips)
    with server() as served:
        for count in track(range(1, interviews + 1), "interviews"):
            code = codes[count % len(codes)]
            caller, samples = CandidateClient(served.client, code), rng.choice(clips[code]).samples()
            caller.answer(caller.speak(np.array_split(samples, 4)))
            for clip in rng.sample(list(clips[code]), TYPED_TURNS):
                if caller.turn:
                    caller.listen()
                    caller.answer({"text": clip.text})
            served.finish(caller.id)
            if count in (2, interviews) or not count % 10:
                yield Row("Memory over all processes", f"after {count} interviews", {"gb": served.memory_gb()})
