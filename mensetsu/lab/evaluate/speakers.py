"""Measures the proposal of who speaks when, on conversations spliced from two speakers' read sentences.

Both voices get one loudness, one echo and one noise. They were still recorded on different phones and never overlap,
so a real room is harder.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
from scipy.signal import fftconvolve

from mensetsu.admin.imports.proposals import LEAST_MARKS, OTHER, propose, propose_from_marks, swapped
from mensetsu.admin.imports.records import Segment, Speaker
from mensetsu.lab.datasets.clips import by_speaker, clips_of, trimmed
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.metrics import Row
from mensetsu.runtime.engines import RATE
from mensetsu.speech.pauses import amplified, speech_spans
from mensetsu.speech.voice_features import voices_in

CONVERSATIONS = 20
ECHO_S, ECHO_GAIN, NOISE_GAIN = 0.4, 0.6, 0.1
QUICK_SHARE = 0.2
"""The share of sentences that follow the last with no pause, so that voice detection cannot divide them."""


def spliced(
    interviewer: Sequence[np.ndarray], candidate: Sequence[np.ndarray], rng: np.random.Generator
) -> tuple[np.ndarray, list[Segment]]:
    """Return a conversation in which one or two sentences are answered by one to five, and who speaks when in it."""
    left, parts, truth, at = {"interviewer": list(interviewer), "candidate": list(candidate)}, [], [], 0
    who: Speaker = "interviewer"
    while left[who]:
        for _ in range(min(int(rng.integers(1, 3 if who == "interviewer" else 6)), len(left[who]))):
            pause, sentence = 0 if rng.random() < QUICK_SHARE else int(rng.uniform(0.2, 1) * RATE), left[who].pop()
            parts += [np.zeros(pause), sentence / sentence.std() * 10 ** rng.normal(0, 0.1)]
            truth.append(
                Segment(start_s=(at + pause) / RATE, end_s=(at := at + pause + len(sentence)) / RATE, speaker=who)
            )
        who = OTHER[who]
    echo = rng.normal(size=int(ECHO_S * RATE)) * np.logspace(0, -3, int(ECHO_S * RATE))
    sound = fftconvolve(np.concatenate(parts), [1, *ECHO_GAIN * echo / np.linalg.norm(echo)])
    return (800 * (sound + rng.normal(0, NOISE_GAIN, len(sound)))).astype(np.int16), truth


def _seconds_of(who: Speaker | None, segment: Segment, truth: Sequence[Segment]) -> float:
    own = (each for each in truth if each.speaker == who)
    return sum(max(min(each.end_s, segment.end_s) - max(each.start_s, segment.start_s), 0) for each in own)


def _marked(segment: Segment, truth: Sequence[Segment]) -> Segment:
    """Return a segment as a person would mark it, with whoever speaks the most in it."""
    who = max(OTHER, key=lambda each: _seconds_of(each, segment, truth))
    return Segment(start_s=segment.start_s, end_s=segment.end_s, speaker=who)


def _trial(samples: np.ndarray, truth: Sequence[Segment]) -> dict[str, float]:
    """Propose the speakers, and play a person who does only what the page asks."""
    runs = speech_spans(amplified(samples.astype(np.float32) / 32768))
    segments, proposal = propose(voices := voices_in(samples, runs))
    total, marks = sum(_seconds_of(who, each, truth) for each in segments for who in OTHER), 0
    right = sum(_seconds_of(each.proposed, each, truth) for each in segments) / total
    if guessed := proposal.basis == "guess":
        while (
            marks < len(segments) and min(sum(each.speaker == who for each in segments) for who in OTHER) < LEAST_MARKS
        ):
            segments[marks], marks = _marked(segments[marks], truth), marks + 1
        segments = propose_from_marks(voices, segments)[0] if marks < len(segments) else segments
    elif right < 0.5:
        segments = swapped(segments, only_proposed=True)
    marks += sum(not each.speaker for each in segments)
    settled = [each if each.speaker else _marked(each, truth) for each in segments]
    return {
        "proposed_right": right,
        "voices_too_alike": guessed,
        "runs_of_speech": len(runs),
        "marks_asked": marks,
        "right_after_marks": sum(_seconds_of(each.speaker, each, truth) for each in settled) / total,
    }


def report(data: DataFolder, seed: int) -> Iterator[Row]:
    """Yield the share of speech that gets the right speaker, as proposed and after the marks that are asked for."""
    rng, speakers = np.random.default_rng(seed), by_speaker(clips_of(data, "en"))
    sentences = [[trimmed(clip) for clip in own] for own in speakers]
    for name, same in (("same sex", True), ("a man and a woman", False)):
        pairs = [
            (a, b)
            for a, b in combinations(range(len(speakers)), 2)
            if (speakers[a][0].sex == speakers[b][0].sex) == same
        ]
        chosen = rng.choice(pairs, min(CONVERSATIONS, len(pairs)), replace=False)
        trials = [_trial(*spliced(sentences[a], sentences[b], rng)) for a, b in chosen]
        means = {key: float(np.mean([each[key] for each in trials])) for key in trials[0]}
        worst = min(each["right_after_marks"] for each in trials)
        yield Row(f"Spliced conversations, {len(trials)} of each kind", name, means | {"worst_after_marks": worst})
