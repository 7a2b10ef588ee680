"""Divides a clip into phrases, between which the speaker may change language or start again, and cuts it there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np
from scipy.ndimage import uniform_filter1d

from mensetsu.runtime.engines import RATE, Clip, Span
from mensetsu.speech.pauses import MIN_SPEECH_FOR_LANGUAGE_S, clip_of, part, with_margins

FRAME = RATE // 100
"""The samples per frame (10 ms) in which power is measured."""
DIP_FRAMES, LONG_RUN_DIP_FRAMES, LONG_RUN_S = 15, 8, 4
"""A run of speech is divided where the voice stops for this many frames. In a long run, a briefer stop is enough."""
DIP_RATIO = 0.02
"""The voice has stopped where its power is below this share of the run's mean."""
MAX_GAP_S = 0.6
"""Runs too short to show their language are joined into one phrase across pauses up to this long."""


def _divided(samples: np.ndarray, run: Span) -> Iterator[Span]:
    """Yield the parts of a run of speech, divided at the stops that are too brief to count as pauses."""
    sound, edge = part(samples, run), int(MIN_SPEECH_FOR_LANGUAGE_S * RATE / FRAME) + 1
    if (frames := len(sound) // FRAME) > 2 * edge:
        dip = LONG_RUN_DIP_FRAMES if run.duration_s > LONG_RUN_S else DIP_FRAMES
        power = uniform_filter1d(sound[: frames * FRAME].reshape(-1, FRAME).var(axis=1), dip)
        quietest = edge + int(power[edge:-edge].argmin())
        if power[quietest] < DIP_RATIO * power.mean():
            cut_s = run.start_s + quietest * FRAME / RATE
            yield from _divided(samples, Span(run.start_s, cut_s))
            yield from _divided(samples, Span(cut_s, run.end_s))
            return
    yield run


def phrases_of(clip: Clip) -> list[Span]:
    """Return a clip's phrases: its runs of speech, with the long ones divided and the very short ones joined."""
    phrases: list[Span] = []
    for run in clip.runs or [Span(0, len(clip.samples) / RATE)]:
        both_short = phrases and max(phrases[-1].duration_s, run.duration_s) < MIN_SPEECH_FOR_LANGUAGE_S
        if both_short and run.start_s - phrases[-1].end_s < MAX_GAP_S:
            phrases[-1] = Span(phrases[-1].start_s, run.end_s)
        else:
            phrases += _divided(clip.samples, run)
    return phrases


def cut(clip: Clip, phrases: Sequence[Span], labels: Sequence[object]) -> list[tuple[Span, Clip]]:
    """Cut a clip wherever the label of its phrases changes. Return each part, with its span in the clip.

    A part is taken to be in the clip's language unless there is strong evidence against that.
    """
    sizes = [len(list(group)) for _, group in groupby(labels)]
    groups = [phrases[first:last] for first, last in pairwise([0, *np.cumsum(sizes)])]
    spans = with_margins([Span(group[0].start_s, group[-1].end_s) for group in groups], len(clip.samples) / RATE)
    return [(span, clip_of(clip.samples, span, phrases, clip.language, confirmed=True)) for span in spans]
