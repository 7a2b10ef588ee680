"""Finds the grammatical errors in a sample of speech, leaving out those that may be the recogniser's."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from mensetsu.data.interviews import Exchange
from mensetsu.data.records import ErrorMark
from mensetsu.language.language import Language
from mensetsu.language.tokens import spans
from mensetsu.runtime.engines import CrashError, ErrorDetector
from mensetsu.scoring.rater.measures import MARKED_FROM
from mensetsu.scoring.rater.sample import Sample

MAX_CHECKED_WORDS = 2_500
"""In a longer interview only every second or third answer is checked. That gives the rate, and bounds the time."""
WORDS_PER_CALL = 400
"""The detector shares a process with the judge, so each call is kept short enough not to hold up a live turn."""
CONTEXT_WORDS = 3
"""How many words on either side of an error are quoted. A missing word is marked on the word after it."""


def _word_spans(turn: Exchange, language: Language) -> list[tuple[int, int]]:
    return spans(turn.response, language.tokeniser.tokens(turn.response))


def _unsure_positions(turn: Exchange, language: Language) -> set[int]:
    """Return the positions of the words that the recogniser was unsure of, and of their neighbours."""
    if not turn.unsure:
        return set()
    doubted = np.zeros(len(turn.response), bool)
    for start, end in turn.unsure:
        doubted[start:end] = True
    unsure = (at for at, (start, end) in enumerate(_word_spans(turn, language)) if doubted[start:end].any())
    return {at + step for at in unsure for step in (-1, 0, 1)}


def _text_to_check(turn: Exchange, positions: Sequence[int], language: Language) -> str:
    """Return an answer up to its last rated word, so that a repetition or a recital after it changes nothing."""
    tokens, count = language.tokeniser.tokens(turn.response), positions[-1] + 1
    if count == len(tokens):
        return turn.response
    start = turn.response[: _word_spans(turn, language)[count - 1][1]]
    return start if len(language.tokeniser.tokens(start)) == count else turn.response


def _calls(sample: Sample, indices: Sequence[int]) -> Iterator[list[int]]:
    """Group the indices of some answers into calls of about `WORDS_PER_CALL` words."""
    call, words = list[int](), 0
    for index in indices:
        call.append(index)
        if (words := words + len(sample.answers[index])) >= WORDS_PER_CALL or index == indices[-1]:
            yield call
            call, words = [], 0


def with_errors(sample: Sample, turns: Sequence[Exchange], language: Language, detector: ErrorDetector) -> Sample:
    """Return a sample with each word's probability of being an error. Only the answers of `turns` are checked.

    A word stays unchecked if the recogniser was unsure of it or of its neighbour, or if the detector crashes on it.
    """
    spoken = [index for index, answer in enumerate(sample.answers[: len(turns)]) if answer]
    errors, crashed = [list(each) for each in sample.errors], False
    for call in _calls(sample, spoken[:: math.ceil(sample.words / MAX_CHECKED_WORDS) or 1]):
        texts = [_text_to_check(turns[index], sample.positions[index], language) for index in call]
        try:
            found = detector.error_probabilities(texts, language.code)
        except CrashError:
            crashed = True
            continue
        for index, probabilities in zip(call, found, strict=True):
            unsure = _unsure_positions(turns[index], language)
            errors[index] = [None if at in unsure else probabilities[at] for at in sample.positions[index]]
    return replace(sample, errors=errors, crashed=crashed)


def error_marks(sample: Sample, turns: Sequence[Exchange], language: Language) -> Iterator[ErrorMark]:
    """Yield each run of words that is probably an error, with its place in its answer."""
    for number, (turn, positions, errors) in enumerate(zip(turns, sample.positions, sample.errors, strict=True), 1):
        marked = [(at, error) for at, error in zip(positions, errors, strict=True) if error and error >= MARKED_FROM]
        places = _word_spans(turn, language) if marked else []
        for _, group in groupby(enumerate(marked), lambda each: each[1][0] - each[0]):
            run = [word for _, word in group]
            first, last = run[0][0], run[-1][0]
            start, end = places[first][0], places[last][1]
            before, after = places[max(first - CONTEXT_WORDS, 0)][0], places[last : last + CONTEXT_WORDS + 1][-1][1]
            yield ErrorMark(
                turn=number,
                start=start,
                end=end,
                quote=f"{turn.response[before:start]}[{turn.response[start:end]}]{turn.response[end:after]}",
                probability=max(error for _, error in run),
            )
