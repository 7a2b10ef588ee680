"""Decides which language each clip, and each phrase of it, was spoken in.

Forced to one language, Whisper may translate another into it, and a beginner would look fluent. Given a clip in two
languages, it writes one and drops or translates the other. But it also takes a strong accent for another language, so
its guess at the language counts only if the speech also decodes better in that language.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from mensetsu.runtime.engines import Clip, Span
from mensetsu.speech.asr.batches import in_batches
from mensetsu.speech.asr.phrases import cut
from mensetsu.speech.asr.whisper import Hypothesis, Shares, States, Whisper

RULED_OUT_SHARE = 0.002
"""Below this probability of the test's language, the audio is decoded only in the likeliest."""
SWITCH_MARGIN = 0.15
"""How much better another language must fit for the language to change within an answer."""
SWITCH_SECONDS, SWITCH_FIT = (1.0, 2.5), (-0.3, -0.75)
"""The other language must also fit this well, for speech of this length. A word or two can sound like any language."""
LOW_SHARE, DOUBTFUL_SHARE, HIGH_SHARE = 0.15, 0.6, 0.95
"""A phrase is checked by itself if the test's language has a low share of it, as judged within its clip.

A doubtful share is enough if the whole clip's is low or high, because that colours the states of every phrase.
"""
LIVE_SHARE = 0.08
"""While a candidate waits, a phrase's share must be this low unless the whole clip's is low, as a check takes time."""
PURE_SHARE = 0.9
"""If a first guess means encoding each phrase, a live clip with this share of the test's language gets none."""


class Finding(NamedTuple):
    """What is known of the language of one phrase."""

    language: str | None
    """Its language, if that is certain."""
    leaning: str
    """The language to take it for if the phrase next to it is certainly in that language."""


def _likeliest(shares: Shares) -> str:
    return max(shares, key=shares.__getitem__)


def _english_anyway(other: Hypothesis, own: Hypothesis) -> bool:
    """Return whether English speech was written in English even when Whisper was told that it was Japanese."""
    latin = sum(letter.isascii() for letter in own.said) > len(own.said) / 2
    return (other.language, own.language) == ("en", "ja") and latin


def _fits_better(other: Hypothesis, own: Hypothesis) -> bool:
    return not other.looped and (own.looped or _english_anyway(other, own) or other.score > own.score + SWITCH_MARGIN)


def _only_accented(other: Hypothesis, own: Hypothesis) -> bool:
    """Return whether Whisper wrote the same words, and no more surely, when it was told that they were in another."""
    return bool(own.said) and own.said in other.said and not _fits_better(other, own)


def _rank(hypothesis: Hypothesis) -> tuple[bool, float]:
    """Order hypotheses by their fit. An unfinished one's score is ignored, as it depends on where its batch stopped."""
    return not hypothesis.looped, -np.inf if hypothesis.unfinished else hypothesis.score


def _fits_well(other: Hypothesis, clip: Clip) -> bool:
    return bool(other.score > np.interp(clip.speech_s, SWITCH_SECONDS, SWITCH_FIT))


def clip_shares(whisper: Whisper, clips: Sequence[Clip], states: States) -> list[Shares]:
    """Return each language's probability for each clip. If nothing needs that, it is wholly in its own."""
    checked = [index for index, clip in enumerate(clips) if clip.check_language or not whisper.tuning.detects_silence]
    found = dict(zip(checked, whisper.language_shares(states, checked), strict=True))
    return [found.get(index, {clip.language: 1.0}) for index, clip in enumerate(clips)]


def decode_in_best_language(
    whisper: Whisper, clips: Mapping[int, Clip], states: States, shares: Sequence[Shares], with_probabilities: bool
) -> dict[int, Hypothesis]:
    """Decode clips, keyed by their row of `states`, in the language that each should be in or else proves to be in."""
    first, rivals = dict(clips), {}
    for row, clip in clips.items():
        share = shares[row][clip.language] if clip.check_language else 1
        if share < RULED_OUT_SHARE and not clip.confirmed:
            first[row] = clip._replace(language=_likeliest(shares[row]))
        elif share < (whisper.tuning.switch_share if clip.confirmed else whisper.tuning.suspect_share):
            rivals[row] = clip._replace(language=_likeliest(shares[row]))
    best = whisper.generate(first, states, with_probabilities)
    for row, other in whisper.generate(rivals, states, with_probabilities).items():
        if clips[row].confirmed:
            if _fits_better(other, best[row]) and _fits_well(other, clips[row]):
                best[row] = other
        elif not _only_accented(other, best[row]):
            best[row] = other if _english_anyway(other, best[row]) else max(best[row], other, key=_rank)
    return best


def _checked_alone(
    whisper: Whisper, phrases: Sequence[tuple[Clip, Shares]], batch: Sequence[int], states: States
) -> list[Finding]:
    """Find the language of a batch of doubtful phrases, encoded by themselves. Each has its first guess."""
    clips, in_context = zip(*(phrases[index] for index in batch), strict=True)
    alone, findings, rivals = whisper.language_shares(states, range(len(clips))), [], {}
    for index, (clip, shares, before) in enumerate(zip(clips, alone, in_context, strict=True)):
        findings.append(Finding(clip.language if shares[clip.language] > DOUBTFUL_SHARE else None, clip.language))
        if shares[clip.language] < whisper.tuning.switch_share:
            both = {code: share * before[code] for code, share in shares.items() if code != clip.language}
            rivals[index] = clip._replace(language=_likeliest(both))
    own = whisper.generate({index: clips[index] for index in rivals}, states, False)
    for index, other in whisper.generate(rivals, states, False).items():
        if _only_accented(other, own[index]):
            findings[index] = Finding(own[index].language, own[index].language)
        elif _fits_better(other, own[index]):
            findings[index] = Finding(other.language if _fits_well(other, clips[index]) else None, other.language)
    return findings


def _settled(findings: Sequence[Finding], language: str) -> list[str] | None:
    """Return the language of each phrase of a clip, or None if that of none is certain."""
    found = [each.language for each in findings]
    if not any(found):
        return None
    forward = range(1, len(found))
    for index, beside in [*((at, at - 1) for at in forward), *((at - 1, at) for at in reversed(forward))]:
        if not found[index] and found[beside] == findings[index].leaning != language:
            found[index] = found[beside]
    return [each or language for each in found]


def _doubt_threshold(clip_share: float, thorough: bool) -> float:
    if clip_share < LOW_SHARE:
        return DOUBTFUL_SHARE
    if not thorough:
        return LIVE_SHARE
    return DOUBTFUL_SHARE if clip_share > HIGH_SHARE else LOW_SHARE


def _first_guesses(
    whisper: Whisper, states: States, stretches: Sequence[tuple[int, Span]], phrases: Sequence[Clip]
) -> list[Shares]:
    """Guess the language of phrases, each given both as a row and a span of `states`, and as a clip."""
    if not (window := whisper.tuning.guess):
        return whisper.local_language_shares(states, stretches)
    return in_batches(whisper, phrases, window, lambda batch, own: whisper.language_shares(own, range(len(batch))))


def phrase_languages(
    whisper: Whisper,
    clips: Sequence[Clip],
    phrases: Sequence[Sequence[Span]],
    states: States,
    shares: Sequence[Shares],
    thorough: bool,
) -> list[list[str] | None]:
    """Return the language of each phrase of each clip, or None for a clip that is to be decided as a whole.

    A first guess costs little: it is read from the phrase's part of the clip's encoder states, or from a narrow window.
    Only a doubtful phrase is decoded by itself.
    """
    several = [index for index, clip in enumerate(clips) if clip.check_language and len(phrases[index]) > 1]
    if whisper.tuning.guess and not thorough:
        several = [row for row in several if shares[row][clips[row].language] < PURE_SHARE]
    apart = {row: [each for _, each in cut(clips[row], phrases[row], range(len(phrases[row])))] for row in several}
    stretches = [(row, span) for row in several for span in phrases[row]]
    guesses = iter(_first_guesses(whisper, states, stretches, [each for row in several for each in apart[row]]))
    findings: list[list[Finding]] = [[] for _ in clips]
    doubtful: dict[tuple[int, int], tuple[Clip, Shares]] = {}
    for row in several:
        language = clips[row].language
        threshold = _doubt_threshold(shares[row][language], thorough)
        for position, phrase in enumerate(apart[row]):
            guess, telling = next(guesses), phrase.check_language
            findings[row].append(
                Finding(language if telling and guess[language] > DOUBTFUL_SHARE else None, _likeliest(guess))
            )
            if telling and guess[language] < threshold:
                doubtful[row, position] = phrase, guess
    window, alone = whisper.tuning.phrase if thorough else whisper.tuning.live, list(doubtful.values())
    checked = in_batches(whisper, [clip for clip, _ in alone], window, partial(_checked_alone, whisper, alone))
    for (row, position), finding in zip(doubtful, checked, strict=True):
        findings[row][position] = finding
    return [_settled(each, clip.language) for clip, each in zip(clips, findings, strict=True)]
