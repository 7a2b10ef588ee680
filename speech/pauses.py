"""Finds the speech in a recording by voice activity detection, and groups it into pieces for Whisper."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from mensetsu.runtime.engines import RATE, Clip, Span, VoiceInput
from mensetsu.speech.voice_activity import MARGIN, closed, runs_in, voice_activity

PAUSE_S = 0.25
"""The shortest silence that counts as a pause."""
PEAK_QUANTILE = 0.999
"""The quantile of the samples' magnitudes that counts as a recording's peak, so that a click does not."""
MARGIN_S = 0.3
"""How much audio is kept before and after the speech of each piece."""
MAX_PIECE_S = 27
MAX_PAUSE_IN_PIECE_S = 6
MIN_SPEECH_FOR_LANGUAGE_S = 0.9


def gain_for(peak: float) -> float:
    """Return the gain that amplifies quiet speech, by at most 30 dB so that room noise is not taken for a voice."""
    return min(max(0.4 / max(peak, 1e-6), 1), 30)


def amplified(samples: np.ndarray, peak: float | None = None) -> np.ndarray:
    """Return the samples with quiet speech amplified. If they are part of a recording, give its `peak`."""
    centred = samples - samples.mean()
    peak = float(np.quantile(np.abs(centred), PEAK_QUANTILE)) if peak is None else peak
    return (centred * gain_for(peak)).clip(-1, 1).astype(np.float32)


def speech_spans(samples: np.ndarray, longest_s: float = MAX_PIECE_S - 1) -> list[Span]:
    """Return the runs of speech between pauses. A run longer than `longest_s` is split, at a breath if there is one."""
    activity = voice_activity(VoiceInput(closed(np.pad(samples, (MARGIN, 0)))))
    return runs_in(activity.probabilities, longest_s, PAUSE_S, Span(0, len(samples) / RATE))


def part(samples: np.ndarray, span: Span) -> np.ndarray:
    """Return the samples that lie within a time span."""
    return samples[int(span.start_s * RATE) : int(span.end_s * RATE)]


def clip_of(samples: np.ndarray, span: Span, runs: Sequence[Span], language: str, confirmed: bool = False) -> Clip:
    """Return a span of an answer as a clip, whose language is checked if it holds enough speech to tell."""
    clip = Clip(part(samples, span), language, runs=span.parts_of(runs), confirmed=confirmed)
    return clip._replace(check_language=clip.speech_s >= MIN_SPEECH_FOR_LANGUAGE_S)


def with_margins(spans: Sequence[Span], duration_s: float) -> list[Span]:
    """Widen each span by `MARGIN_S` on both sides, but no further than halfway to the next."""
    cuts = [0.0, *((before.end_s + after.start_s) / 2 for before, after in pairwise(spans)), duration_s]
    return [
        Span(max(span.start_s - MARGIN_S, cuts[index]), min(span.end_s + MARGIN_S, cuts[index + 1]))
        for index, span in enumerate(spans)
    ]


def pieces(spans: list[Span], duration_s: float) -> list[Span]:
    """Group runs of speech into pieces that each fit Whisper's 30 s window, splitting only at pauses.

    Long silences are left out, because Whisper hallucinates text in them.
    """
    joined: list[Span] = []
    for span in spans:
        if (
            joined
            and span.end_s - joined[-1].start_s < MAX_PIECE_S
            and span.start_s - joined[-1].end_s < MAX_PAUSE_IN_PIECE_S
        ):
            joined[-1] = Span(joined[-1].start_s, span.end_s)
        else:
            joined.append(span)
    return with_margins(joined, duration_s)
