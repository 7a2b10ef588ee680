"""Measures of a sample's length, vocabulary, grammar and accuracy. None grows merely with the sample's size."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import get_args

import numpy as np

from mensetsu.language.grammar import GrammarKind
from mensetsu.language.language import Language
from mensetsu.language.tokens import Token
from mensetsu.scoring.linear import ngrams
from mensetsu.scoring.rater.sample import Sample

WINDOW = 50
"""The words per window of the moving-average type-token ratio."""
VARIETY_WORDS = 150
"""Grammar variety is the fraction of grammar items expected to occur in this many words."""
COMMON_ZIPF, RARE_ZIPF = 5.0, 4.3
"""The Zipf frequencies below which a word counts as uncommon, and as rare."""
UNKNOWN_ZIPF = 2.5
"""Words below this Zipf frequency are ignored, as more often names or transcription errors than advanced words."""
PRIOR_WORDS = 20
"""Rates are smoothed as if the sample had this many more ordinary words, so that one answer cannot swing them."""
MARKED_FROM = 0.5
"""The probability from which a word counts as an error that the examiner is shown."""
PRIOR_ERRORS, PRIOR_MARKS = 2, 0.8
"""The expected errors, and the marked ones, in the `PRIOR_WORDS` ordinary words of a learner."""


def moving_variety(words: Sequence[str]) -> float:
    """Return the mean fraction of distinct words per window of `WINDOW` words (Covington and McFall's MATTR)."""
    if len(words) < WINDOW:
        return (len(set(words)) * 0.85 + 0.65 * (WINDOW - len(words))) / WINDOW
    counts, total = Counter(words[: WINDOW - 1]), 0
    for start, word in enumerate(words[WINDOW - 1 :]):
        counts[word] += 1
        total += len(counts)
        counts[words[start]] -= 1
        if not counts[words[start]]:
            del counts[words[start]]
    return total / WINDOW / (len(words) - WINDOW + 1)


def content_zipf(token: Token, language: Language) -> float | None:
    """Return a content word's Zipf frequency, or None for a function word, a likely name or a transcription error."""
    named_or_contracted = token.lemma in language.masks or token.surface in language.contracted_tokens
    zipf = language.frequency(token) if token.content and not named_or_contracted else 0
    return zipf if zipf >= UNKNOWN_ZIPF else None


def error_counts(sample: Sample) -> tuple[int, int]:
    """Return how many of a sample's words were checked for errors, and how many of those were marked as one."""
    checked = [error for answer in sample.errors for error in answer if error is not None]
    return len(checked), sum(error >= MARKED_FROM for error in checked)


def measures_of(sample: Sample, language: Language) -> dict[str, float]:
    """Return the level model's named measures of a sample, which must have at least one word."""
    answers = [answer for answer in sample.answers if answer]
    tokens, lengths = list(chain(*answers)), np.array([len(answer) for answer in answers])
    words = len(tokens) + PRIOR_WORDS
    zipfs = np.array([zipf for token in tokens if (zipf := content_zipf(token, language))] + [5.3] * (PRIOR_WORDS // 3))
    grammar = Counter[str]()
    for counts in language.grammar_in(answers):
        grammar.update(counts)
    kinds = {
        kind: sum(grammar[item.id] for item in language.grammar if item.kind == kind) for kind in get_args(GrammarKind)
    }
    checked, marked = error_counts(sample)
    expected = sum(error or 0 for answer in sample.errors for error in answer)
    clauses = len(answers) + kinds["link"] + kinds["subordination"]
    return {
        "answer_length": math.log(lengths.mean()),
        "typical_answer": np.log(lengths).mean(),
        "long_answers": math.log(np.average(lengths, weights=lengths)),
        "short_answers": np.mean(lengths <= 3),
        "clause_length": math.log(len(tokens) / clauses),
        "word_variety": moving_variety([token.lemma for token in tokens]),
        "word_frequency": zipfs.mean(),
        "uncommon_words": np.mean(zipfs < COMMON_ZIPF),
        "rare_words": np.mean(zipfs < RARE_ZIPF),
        "content_words": (sum(token.content for token in tokens) + PRIOR_WORDS / 2) / words,
        # The shipped raters read neither these two nor `clause_length`, but one that a school trained in format 1 does.
        "loanwords": sum(token.origin == "loan" for token in tokens) / words,
        "learned_words": sum(token.origin == "learned" for token in tokens) / words,
        "grammar_variety": sum(1 - math.exp(-VARIETY_WORDS * count / words) for count in grammar.values())
        / len(language.grammar),
        "expected_errors": math.log((expected + PRIOR_ERRORS) / (checked + PRIOR_WORDS)),
        "marked_errors": math.sqrt((marked + PRIOR_MARKS) / (checked + PRIOR_WORDS)),
        **{kind: math.sqrt(count / words) for kind, count in kinds.items()},
    }


def phrases_of(sample: Sample, language: Language) -> Counter[str]:
    """Count a sample's words and word pairs, and its runs of up to three words with the content words blanked."""
    counts = Counter[str]()
    for answer in filter(None, sample.answers):
        counts.update(ngrams(["^", *(token.lemma for token in answer), "$"]))
        frame = ["^", *(_blanked(token, language) for token in answer), "$"]
        counts.update(f"/{gram}" for gram in ngrams(frame, 3))
    return counts


def _blanked(token: Token, language: Language) -> str:
    """Return a function word's lemma, or a placeholder for a content word that shows its ending or if it is common."""
    if not token.content:
        return token.lemma
    ending = next((ending for ending in language.endings if token.surface.endswith(ending)), "")
    return f"_{ending}" if ending else f"_{int((content_zipf(token, language) or 0) >= COMMON_ZIPF)}"
