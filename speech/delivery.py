"""Measures an answer's delivery: its speech rate, pauses and hesitations.

Timing comes from voice activity detection, because Whisper's word times absorb the pauses.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from mensetsu.data.records import Delivery, Transcript
from mensetsu.language.language import Language
from mensetsu.language.syllables import UNITS, count_syllables
from mensetsu.runtime.engines import Piece, Span
from mensetsu.speech.asr.whisper import STATES_PER_S
from mensetsu.speech.pauses import PAUSE_S

SENTENCE_ENDS = tuple(".?!。？！")
MAX_HESITATION_S = 2
"""A longer pause counts as a hesitation of only this many seconds."""


class DeliveryFeatures(NamedTuple):
    """The features of one answer from which its fluency and pronunciation are scored.

    The timing and the states are all rates or means, so that the answer's length does not affect the scores.
    """

    measures: Delivery
    timing: np.ndarray
    """Four values: sqrt(fraction of time hesitating), hesitations per second, mean confidence, seconds per syllable."""
    states: np.ndarray
    """The mean of Whisper's encoder states over the speech."""


def _ends_sentence(pause: Span, transcript: Transcript) -> bool:
    """Return whether the word that ends nearest to the start of the pause is the last of a sentence."""
    return min(transcript.words, key=lambda word: abs(word.end_s - pause.start_s)).text.endswith(SENTENCE_ENDS)


def _pooled(runs: Sequence[Span], pieces: Sequence[tuple[Piece, np.ndarray]]) -> np.ndarray:
    """Return the mean of the encoder states that fall within the runs of speech."""
    rows = [
        states[int(run.start_s * STATES_PER_S) : int(run.end_s * STATES_PER_S) + 1]
        for piece, states in pieces
        for run in piece.span.parts_of(runs)
    ]
    return np.concatenate(rows).mean(axis=0, dtype=np.float32)


def measure_delivery(
    transcript: Transcript, runs: Sequence[Span], pieces: Sequence[tuple[Piece, np.ndarray]], language: Language
) -> DeliveryFeatures:
    """Measure an answer's delivery from its transcript and the `runs` of speech that voice detection found.

    Each of the answer's `pieces` comes with its encoder states. Runs in a piece with no words are ignored as noise.
    Speech in another language is left out, and so are the pauses on each side of it.
    """
    spoken = [
        (run.shifted(piece.span.start_s), piece.language == language.code)
        for piece, _ in pieces
        if piece.has_speech
        for run in piece.span.parts_of(runs)
    ]
    gaps = [Span(one.end_s, other.start_s) for (one, own), (other, too) in pairwise(spoken) if own and too]
    pauses = [gap for gap in gaps if gap.duration_s >= PAUSE_S]
    pause_s, count = sum(pause.duration_s for pause in pauses), max(count_syllables(transcript.text, language), 1)
    speech_s = sum(run.duration_s for run, own in spoken if own) + sum(gap.duration_s for gap in gaps) - pause_s
    stretches = len(pauses) + sum(own for own, _ in groupby(own for _, own in spoken))
    measures = Delivery(
        unit=UNITS[language.segmenter],
        delay_s=round(spoken[0][0].start_s, 2),
        speech_s=max(round(speech_s, 2), 0.01),
        speech_rate=round(count / (speech_s + pause_s), 2),
        articulation_rate=round(count / speech_s, 2),
        pauses=len(pauses),
        pause_s=round(pause_s, 2),
        length_of_run=round(count / stretches, 1),
    )
    # A pause between two sentences is not a hesitation. Counting it would penalise anyone who says more than one.
    hesitations = [min(p.duration_s, MAX_HESITATION_S) for p in pauses if not _ends_sentence(p, transcript)]
    hesitant = sum(hesitations) / (speech_s + sum(hesitations))
    timing = [hesitant**0.5, min(len(hesitations) / speech_s, 2), transcript.confidence, min(speech_s / count, 0.8)]
    own_pieces = [(piece, states) for piece, states in pieces if piece.has_speech and piece.language == language.code]
    return DeliveryFeatures(measures, np.array(timing, np.float32), _pooled(runs, own_pieces))
