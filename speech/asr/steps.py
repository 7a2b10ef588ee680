"""Transcribes a batch of clips, step by step. A clip that Whisper cannot take whole is cut up and done again."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from mensetsu.data.records import TimedWord
from mensetsu.runtime.engines import RATE, Clip, Piece, Span
from mensetsu.speech.asr.language_check import clip_shares, decode_in_best_language, phrase_languages
from mensetsu.speech.asr.phrases import cut, phrases_of
from mensetsu.speech.asr.whisper import QUICK, THOROUGH, States, Whisper

MIN_SKIPPED_S = 1.5
"""A phrase this long in which no word was written has been skipped. A shorter one may be only a filler."""

Parts = list[tuple[Span, Clip]]
"""The parts into which a clip was cut, each with its span in the clip."""


class Heard(NamedTuple):
    """A transcribed piece of a clip, with the encoder states of its batch and its row in them."""

    piece: Piece
    states: States
    row: int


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


def transcribe_clips(whisper: Whisper, clips: Sequence[Clip], thorough: bool) -> list[list[Heard]]:
    """Transcribe clips of at most 30 s. Return for each its pieces, timed from its start, each in one language.

    If `thorough` is false the window is shorter, and every word gets the start and end times of its whole piece.
    """
    if not clips:
        return []
    sounds, phrases = [clip.samples for clip in clips], list(map(phrases_of, clips))
    if thorough:
        states = whisper.encode(sounds, max(map(THOROUGH.fitted, sounds)))
    else:
        states = whisper.encode_each(sounds, list(map(QUICK.fitted, sounds)))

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
            hypotheses[row] = whisper.repaired(clips[row], each, states)

    heard: list[list[Heard]] = [[] for _ in clips]
    for row, words in whisper.words(clips, states, hypotheses, thorough).items():
        language = hypotheses[row].language
        if thorough and (around := _around_skipped(clips[row], phrases[row], words)):
            parts[row] = _kept_in(language, around)
        else:
            piece = Piece(Span(0, len(sounds[row]) / RATE), words, language, whisper.producer)
            heard[row].append(Heard(piece, states, row))

    again = [(row, span, part) for row, each in parts.items() for span, part in each]
    for (row, span, _), found in zip(
        again, transcribe_clips(whisper, [part for *_, part in again], thorough), strict=True
    ):
        heard[row] += [each._replace(piece=each.piece.shifted(span.start_s)) for each in found]
    return heard
