"""What the paraphrase model sees of two sentences: their vectors, the words that one has and the other lacks, and cues.

A sentence's vector says what it is about, but barely moves for "not", or for "tea" in place of "coffee".
"""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mensetsu.language.language import Language
from mensetsu.language.meaning import MOST_CHARS, Gist, Meaning, meaning_of
from mensetsu.scoring.judge.relevance import Embed

SYNONYM = 0.85


class Side(NamedTuple):
    gist: Gist
    vector: np.ndarray
    words: np.ndarray
    """A vector for each content word, read alone."""
    weights: np.ndarray
    """Of each content word: the rarer, the more it says."""


class Features(NamedTuple):
    """A row for each pair."""

    vectors: np.ndarray
    cues: np.ndarray


def sides_of(texts: Sequence[str], language: Language, embed: Embed) -> list[Side]:
    meaning = meaning_of(language.code)
    gists = {text: meaning.gist(text, language) for text in dict.fromkeys(texts)}
    words = [token.surface for gist in gists.values() for token in gist.content.values()]
    wanted = list(dict.fromkeys([*(text[:MOST_CHARS] for text in gists), *words]))
    vectors = dict(zip(wanted, embed(wanted), strict=True))
    sides = {}
    for text, gist in gists.items():
        whole, tokens = vectors[text[:MOST_CHARS]], gist.content.values()
        rarity = [np.clip((7 - language.frequency(token)) / 3, 0.2, 1.2) for token in tokens]
        each = np.array([vectors[token.surface] for token in tokens]).reshape(-1, len(whole))
        sides[text] = Side(gist, whole, each, np.array(rarity))
    return [sides[text] for text in texts]


def _left_over(one: Side, other: Side) -> tuple[np.ndarray, list[float]]:
    """The vector of the words of `one` that `other` lacks, and how well `other` makes up for them."""
    own, theirs = one.gist, other.gist
    lacked = np.array([stem not in theirs.stems for stem in own.content], bool)
    words, weights = one.words[lacked], one.weights[lacked]
    spare = other.words[np.array([stem not in own.stems for stem in theirs.content], bool)]
    nearest = (words @ other.words.T).max(axis=1, initial=0)
    stand_in = (words @ spare.T).max(axis=1, initial=0)
    fading = words @ (one.vector - other.vector)
    lost = weights * (1 - nearest)
    lines = {line for line, _ in theirs.senses}
    vector = weights @ words
    return vector / (np.linalg.norm(vector) or 1), [
        *np.log1p([len(own.words), len(own.content), len(words), lost.sum(), (weights * (1 - stand_in)).sum()]),
        lost.sum() / (one.weights.sum() or 1),
        lost.max(initial=0),
        nearest.min(initial=1),
        stand_in.min(initial=1),
        fading.max(initial=0),
        float(weights @ fading),
        (words @ other.vector).min(initial=1),
        np.log1p(len(set(own.stems) - set(theirs.stems) - set(own.content))),
        bool(own.numbers - theirs.numbers),
        min(len({line for line, _ in own.senses} - lines), 2),
        bool(own.negations),
        *(mine and not other for mine, other in zip(own.marks, theirs.marks, strict=True)),
    ]


def _neighbours(gist: Gist, stem: str) -> tuple[str, ...]:
    """The words of grammar on either side of a word, which give its role."""
    padded = ("", *gist.stems, "")
    place = padded.index(stem)
    return tuple("" if each in gist.content else each for each in (padded[place - 1], padded[place + 1]))


def _turned_round(one: Side, other: Side) -> bool:
    """Whether the two name the same things first and last, but the other way round. Near synonyms count."""
    places = {stem: other.gist.stems.index(stem) for stem in one.gist.stems if stem in other.gist.stems}
    theirs = list(other.gist.content)
    for stem, closeness in zip(one.gist.content, one.words @ other.words.T, strict=True):
        if stem not in places and closeness.max(initial=0) > SYNONYM:
            places[stem] = other.gist.stems.index(theirs[closeness.argmax()])
    named = [places[stem] for stem in one.gist.stems if stem in places and stem in one.gist.named]
    return len(named) > 1 and named[0] > min(named)


def _clashes(one: Gist, other: Gist, meaning: Meaning, turned: bool) -> list[float]:
    opposites, voiced = len(meaning.opposites), meaning.has(one, "passive") != meaning.has(other, "passive")
    compared = meaning.has(one, "compares") and meaning.has(other, "compares")
    lines = {line for line, _ in one.senses - other.senses} & {line for line, _ in other.senses - one.senses}
    reversed_, denied = sum(line < opposites for line in lines), (one.negations + other.negations) % 2
    shared = [stem for stem in one.content if stem in other.content]
    places = {stem: other.stems.index(stem) for stem in shared}
    crossed = [(first, second) for first, second in combinations(shared, 2) if places[first] > places[second]]
    roles = [{stem: _neighbours(gist, stem) for stem in shared} for gist in (one, other)]
    exchanged = any(
        roles[0][first] == roles[1][second] != roles[0][second] == roles[1][first]
        for first, second in combinations(shared, 2)
    )
    alike = SequenceMatcher(None, one.stems, other.stems, autojunk=False)
    edits = [kind for kind, *_ in alike.get_opcodes() if kind != "equal"]
    return [
        turned,
        turned != voiced,
        turned and voiced,
        compared and turned,
        (denied + reversed_ + (compared and turned)) % 2,
        one.negations > 0 < other.negations,
        denied,
        bool(reversed_),
        (denied + reversed_) % 2,
        denied and bool(reversed_),
        len(lines) > reversed_,
        bool(one.numbers - other.numbers and other.numbers - one.numbers),
        min(len(one.senses & other.senses), 3),
        one.senses == other.senses,
        exchanged,
        bool(crossed),
        sorted(one.stems) == sorted(other.stems),
        bool(crossed) and len(edits) == 2 and set(edits) == {"replace"},
        edits == ["replace"],
        "replace" not in edits,
        alike.ratio(),
        len(shared) / (len({*one.content, *other.content}) or 1),
    ]


def features_of(pairs: Sequence[tuple[Side, Side]], language: Language) -> Features:
    vectors, cues, meaning = [], [], meaning_of(language.code)
    for one, other in pairs:
        (lacked, missing), (added, extra) = _left_over(one, other), _left_over(other, one)
        u, v = one.vector, other.vector
        vectors.append(np.concatenate([u, v, np.abs(u - v), u * v, lacked, added, lacked * added]))
        closeness = [u @ v, np.sqrt(max(1 - u @ v, 0)), lacked @ added, language.segmenter == "spaces"]
        clashes = _clashes(one.gist, other.gist, meaning, _turned_round(one, other))
        cues.append([*closeness, *missing, *extra, *clashes])
    return Features(np.array(vectors, np.float32), np.array(cues, np.float32))
