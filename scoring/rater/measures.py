"""Measures of a sample of speech. None of them grows with the mere amount of it."""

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
VARIETY_WORDS = 150
COMMON_ZIPF, RARE_ZIPF, UNKNOWN_ZIPF = 5.0, 4.3, 2.5
"""A word that no list has is more often a name or a slip of the recogniser than an advanced word."""
PRIOR_WORDS = 20
"""Rates are taken as if there were so many more plain words, so that one answer cannot swing them."""


def moving_variety(words: Sequence[str]) -> float:
    """The mean share of different words in each stretch of WINDOW (Covington and McFall's MATTR)."""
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


def rarity(token: Token, language: Language) -> float | None:
    """A content word's frequency, unless it is likely to be a name or a slip."""
    zipf = language.frequency(token) if token.content and token.lemma not in language.masks else 0
    return zipf if zipf >= UNKNOWN_ZIPF else None


def measures_of(sample: Sample, language: Language) -> dict[str, float]:
    answers = [answer for answer in sample.answers if answer]
    tokens, lengths = list(chain(*answers)), np.array([len(answer) for answer in answers])
    words = len(tokens) + PRIOR_WORDS
    zipfs = np.array([zipf for token in tokens if (zipf := rarity(token, language))] + [5.3] * (PRIOR_WORDS // 3))
    grammar = Counter[str]()
    for counts in language.grammar_in(answers):
        grammar.update(counts)
    kinds = {
        kind: sum(grammar[item.id] for item in language.grammar if item.kind == kind) for kind in get_args(GrammarKind)
    }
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
        "loanwords": sum(token.origin == "loan" for token in tokens) / words,
        "learned_words": sum(token.origin == "learned" for token in tokens) / words,
        "grammar_variety": sum(1 - math.exp(-VARIETY_WORDS * count / words) for count in grammar.values())
        / len(language.grammar),
        **{kind: math.sqrt(count / words) for kind, count in kinds.items()},
    }


def phrases_of(sample: Sample, language: Language) -> Counter[str]:
    """Words and word pairs, and longer runs in which all but the words of grammar are blanked."""
    counts = Counter[str]()
    for answer in filter(None, sample.answers):
        counts.update(ngrams(["^", *(token.lemma for token in answer), "$"]))
        frame = ["^", *(_blanked(token, language) for token in answer), "$"]
        counts.update(f"/{gram}" for gram in ngrams(frame, 3))
    return counts


def _blanked(token: Token, language: Language) -> str:
    if not token.content:
        return token.lemma
    ending = next((ending for ending in language.endings if token.surface.endswith(ending)), "")
    return f"_{ending}" if ending else f"_{int((rarity(token, language) or 0) >= COMMON_ZIPF)}"
