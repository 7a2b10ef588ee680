"""Transcribes a batch of clips, step by step. A clip that Whisper cannot take whole is cut up and done again."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from mensetsu.data.records import TimedWord
from mensetsu.runtime.engines import RATE, Clip, Piece, Span
from mensetsu.speech.asr.batches import in_batches
from mensetsu.speech.asr.language_check import clip_shares, decode_in_best_language, phrase_languages
from mensetsu.speech.asr.phrases import cut, phrases_of
from mensetsu.speech.asr.whisper import STATES_PER_S, States, Whisper

MIN_SKIPPED_S = 1.5
"""A phrase this long in which no word was written has been skipped. A shorter one may be only a filler."""

Parts = list[tuple[Span, Clip]]
"""The parts into which a clip was cut, each with its span in the clip."""


class Heard(NamedTuple):
    """A transcribed piece of a clip."""

    piece: Piece
    states: np.ndarray
    """The encoder's states for the piece's audio, if it was transcribed thoroughly."""


def _in_language(clip: Clip, language: str) -> Clip:
    return clip._replace(language=language, check_language=False)


def _by_language(clip: Clip, phrases: Sequence[Span], languages: Sequence[str]) -> Parts:
    pairs = zip(cut(clip, phrases, languages), groupby(languages), strict=True)
    return [(span, _in_language(part, language)) for (span, part), (language, _) in pairs]


def _around_skipped(clip: Clip, phrases: Sequence[Span], words: Sequence[TimedWord]) -> Parts:
    """Cut a clip around the phrases that have no words. Whisper skips a sentence that is said again, for one."""

    def has_word(phrase: Span) -> bool:
        # A word next to a skipped phrase is stretched over it.
        return any(
            phrase.start_s <= (word.start_s + word.end_s) / 2 <= phrase.end_s
            and word.end_s - word.start_s < phrase.duration_s
            for word in words
        )

    skipped = [each if each.duration_s >= MIN_SKIPPED_S and not has_word(each) else None for each in phrases]
    return cut(clip, phrases, skipped) if words and len(set(skipped)) > 1 else []


def _kept_in(language: str, parts: Parts) -> Parts:
    """Keep the parts of a clip that was decoded in another language in that language."""
    return [(span, part if part.language == language else _in_language(part, language)) for span, part in parts]


def _transcribe_batch(whisper: Whisper, clips: Sequence[Clip], states: States, thorough: bool) -> list[Heard | Parts]:
    """Return each clip's transcript, or else the parts in which it has to be transcribed."""
    phrases = whisper.each(phrases_of, clips)
    shares, whole, parts = clip_shares(whisper, clips, states), dict[int, Clip](), dict[int, Parts]()
    for row, languages in enumerate(phrase_languages(whisper, clips, phrases, states, shares, thorough)):
        if languages and len(set(languages)) > 1:
            parts[row] = _by_language(clips[row], phrases[row], languages)
        else:
            whole[row] = _in_language(clips[row], languages[0]) if languages else clips[row]

    hypotheses = {}
    for row, each in decode_in_best_language(whisper, whole, states, shares, not thorough).items():
        if each.looped and not each.hallucinated and len(phrases[row]) > 1:
            # Phrase by phrase, a repetition is written as often as it was said, and a loop cannot swallow the rest.
            parts[row] = _kept_in(each.language, cut(clips[row], phrases[row], phrases[row]))
        else:
            best = whisper.repaired(clips[row], each, states)
            invented = not whisper.tuning.detects_silence and whisper.unheard(best, shares[row])
            hypotheses[row] = best._replace(tokens=[]) if invented else best

    heard = {}
    for row, words in whisper.words(clips, states, hypotheses, thorough).items():
        language, duration_s = hypotheses[row].language, len(clips[row].samples) / RATE
        if thorough and (around := _around_skipped(clips[row], phrases[row], words)):
            parts[row] = _kept_in(language, around)
        else:
            own = states.array[row, : int(duration_s * STATES_PER_S) + 1].copy() if thorough else np.empty(0)
            heard[row] = Heard(Piece(Span(0, duration_s), words, language, whisper.producer), own)
    return [heard.get(row) or parts[row] for row in range(len(clips))]


def transcribe_clips(whisper: Whisper, clips: Sequence[Clip], thorough: bool) -> list[list[Heard]]:
    """Transcribe clips of at most 30 s. Return for each its pieces, timed from its start, each in one language.

    If `thorough` is false the window may be shorter, and every word gets the start and end times of its whole piece.
    """
    if not clips:
        return []
    found = in_batches(
        whisper,
        clips,
        whisper.tuning.final if thorough else whisper.tuning.live,
        lambda batch, states: _transcribe_batch(whisper, [clips[index] for index in batch], states, thorough),
    )
    heard = [[each] if isinstance(each, Heard) else [] for each in found]
    again = [(index, *part) for index, each in enumerate(found) if not isinstance(each, Heard) for part in each]
    for (index, span, _), pieces in zip(
        again, transcribe_clips(whisper, [part for *_, part in again], thorough), strict=True
    ):
        heard[index] += [each._replace(piece=each.piece.shifted(span.start_s)) for each in pieces]
    return heard
