"""The turn gap and the memory of a real server, beside plain faster-whisper on the same machine."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from mensetsu.lab.bench.server import Caller, Server, as_the_page_sends, server
from mensetsu.lab.datasets.clips import EDGE_S, Listening, Recorded, by_speaker, error_rate, joined, room_noise, trimmed
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import decode

LENGTHS_S = (5, 25, 60)
DONE_AFTER_S = 0.7
TYPED_TURNS = 3


class Spoken(NamedTuple):
    length_s: int
    samples: np.ndarray
    text: str


def answer_of(length_s: int, clips: Sequence[Recorded], rng: random.Random) -> Spoken:
    """As many of one speaker's sentences as come nearest to the length. It ends when Done is pressed."""
    own = rng.choice(by_speaker(clips))
    chosen, sentences = rng.sample(own, len(own)), list[np.ndarray]()
    for clip in chosen:
        sentence, so_far_s = trimmed(clip), sum(len(each) / RATE + 0.55 for each in sentences)
        if sentences and so_far_s + len(sentence) / RATE / 2 > length_s:
            break
        sentences.append(sentence)
    samples = np.concatenate([joined(sentences, rng), room_noise(DONE_AFTER_S - EDGE_S)])
    return Spoken(length_s, samples, " ".join(clip.text for clip in chosen[: len(sentences)]))


def _baseline(answer: Spoken, code: str, listening: Listening) -> tuple[float, str]:
    began = time.perf_counter()
    text = listening.plainly(answer.samples, code)
    return time.perf_counter() - began, text


def _timed(answers: Sequence[Spoken], code: str, served: Server) -> Iterator[tuple[float, str]]:
    caller = None
    for answer in track(answers, "speaking"):
        if not (caller and caller.turn):
            caller = Caller(served.client, code)
        time.sleep(decode(caller.listen()).duration_s)
        turn, done = caller.turn or 0, caller.speak(as_the_page_sends(answer.samples))
        began = time.perf_counter()
        caller.answer(done)
        caller.listen()
        gap_s, heard = time.perf_counter() - began, served.store.sessions.get(caller.id).turns[turn - 1].transcript
        yield gap_s, heard.text if heard else ""


def gaps(clips: Sequence[Recorded], code: str, listening: Listening, each: int, seed: int) -> Iterator[Row]:
    rng = random.Random(seed)
    answers = [answer_of(length_s, clips, rng) for _ in range(each) for length_s in LENGTHS_S]
    _baseline(answers[0], code, listening)  # The first run is slower.
    plain = [_baseline(answer, code, listening) for answer in track(answers, "plain faster-whisper")]
    with server() as served:
        ours = list(_timed(answers, code, served))
    table = f"From Done to the next question's audio ({listening.recognizer.version()})"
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


def memory(clips: dict[str, Sequence[Recorded]], interviews: int, seed: int) -> Iterator[Row]:
    """Short interviews in each language by turns: a streamed answer, typed ones, each question's sound, a rating."""
    rng, codes = random.Random(seed), list(clips)
    with server() as served:
        for count in track(range(1, interviews + 1), "interviews"):
            code = codes[count % len(codes)]
            caller, samples = Caller(served.client, code), rng.choice(clips[code]).samples()
            caller.answer(caller.speak(np.array_split(samples, 4)))
            for clip in rng.sample(list(clips[code]), TYPED_TURNS):
                if caller.turn:
                    caller.listen()
                    caller.answer({"text": clip.text})
            served.finish(caller.id)
            if count in (2, interviews) or not count % 10:
                yield Row("Memory over all processes", f"after {count} interviews", {"gb": served.memory_gb()})
