"""The paraphrase model's features for a sentence pair: embeddings, unshared words, and rule-based cues.

Embeddings alone are not enough: a sentence's embedding shows its subject, but barely changes for "not", or for "tea" in
place of "coffee".
"""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mensetsu.language.language import Language
from mensetsu.language.meaning import MAX_COMPARED_CHARS, Gist, Meaning, meaning_of
from mensetsu.scoring.judge.relevance import Embed

SYNONYM_SIMILARITY = 0.85
"""The cosine similarity above which two words count as near synonyms."""


class EncodedSentence(NamedTuple):
    """One sentence's rule-based analysis (`gist`), its embedding, and its content words' embeddings."""

    gist: Gist
    vector: np.ndarray
    words: np.ndarray
    """An embedding for each content word, made from the word alone."""
    weights: np.ndarray
    """A weight for each content word. Rarer words weigh more, because they carry more of the meaning."""


class Features(NamedTuple):
    """The features of sentence pairs, with a row per pair: embedding-based `vectors` and scalar `cues`."""

    vectors: np.ndarray
    cues: np.ndarray


def encode_sentences(texts: Sequence[str], language: Language, embed: Embed) -> list[EncodedSentence]:
    """Analyse and embed each text and its content words, with a single call to `embed`."""
    meaning = meaning_of(language.code)
    gists = {text: meaning.gist(text, language) for text in dict.fromkeys(texts)}
    words = [token.surface for gist in gists.values() for token in gist.content.values()]
    wanted = list(dict.fromkeys([*(text[:MAX_COMPARED_CHARS] for text in gists), *words]))
    vectors = dict(zip(wanted, embed(wanted), strict=True))
    sides = {}
    for text, gist in gists.items():
        whole, tokens = vectors[text[:MAX_COMPARED_CHARS]], gist.content.values()
        rarity = [np.clip((7 - language.frequency(token)) / 3, 0.2, 1.2) for token in tokens]
        each = np.array([vectors[token.surface] for token in tokens]).reshape(-1, len(whole))
        sides[text] = EncodedSentence(gist, whole, each, np.array(rarity))
    return [sides[text] for text in texts]


def _unshared_words(one: EncodedSentence, other: EncodedSentence) -> tuple[np.ndarray, list[float]]:
    """Describe the content words that `one` has and `other` lacks.

    Return their combined embedding, and cues for how closely the words of `other` substitute for them.
    """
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
    """Return the function words on either side of a word, which show its grammatical role. Other words give ""."""
    padded = ("", *gist.stems, "")
    place = padded.index(stem)
    return tuple("" if each in gist.content else each for each in (padded[place - 1], padded[place + 1]))


def _is_order_swapped(one: EncodedSentence, other: EncodedSentence) -> bool:
    """Return whether two sentences name the same people or things but start with a different one.

    "Tom called Ann" and "Ann called Tom" are swapped. Near synonyms count as the same thing.
    """
    places = {stem: other.gist.stems.index(stem) for stem in one.gist.stems if stem in other.gist.stems}
    theirs = list(other.gist.content)
    for stem, closeness in zip(one.gist.content, one.words @ other.words.T, strict=True):
        if stem not in places and closeness.max(initial=0) > SYNONYM_SIMILARITY:
            places[stem] = other.gist.stems.index(theirs[closeness.argmax()])
    named = [places[stem] for stem in one.gist.stems if stem in places and stem in one.gist.named]
    return len(named) > 1 and named[0] > min(named)


def _conflict_cues(one: Gist, other: Gist, meaning: Meaning, swapped: bool) -> list[float]:
    """Return cues that two sentences conflict: negation, opposites, numbers, voice, word order and edit pattern."""
    opposites, voice_differs = len(meaning.opposites), meaning.has(one, "passive") != meaning.has(other, "passive")
    compared = meaning.has(one, "compares") and meaning.has(other, "compares")
    lines = {line for line, _ in one.senses - other.senses} & {line for line, _ in other.senses - one.senses}
    reversed_, negated = sum(line < opposites for line in lines), (one.negations + other.negations) % 2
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
        swapped,
        swapped != voice_differs,
        swapped and voice_differs,
        compared and swapped,
        (negated + reversed_ + (compared and swapped)) % 2,
        one.negations > 0 < other.negations,
        negated,
        bool(reversed_),
        (negated + reversed_) % 2,
        negated and bool(reversed_),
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


def features_of(pairs: Sequence[tuple[EncodedSentence, EncodedSentence]], language: Language) -> Features:
    """Return the features of each sentence pair. They depend on the order within the pair."""
    vectors, cues, meaning = [], [], meaning_of(language.code)
    for one, other in pairs:
        (lacked, missing), (added, extra) = _unshared_words(one, other), _unshared_words(other, one)
        u, v = one.vector, other.vector
        vectors.append(np.concatenate([u, v, np.abs(u - v), u * v, lacked, added, lacked * added]))
        closeness = [u @ v, np.sqrt(max(1 - u @ v, 0)), lacked @ added, language.segmenter == "spaces"]
        clashes = _conflict_cues(one.gist, other.gist, meaning, _is_order_swapped(one, other))
        cues.append([*closeness, *missing, *extra, *clashes])
    return Features(np.array(vectors, np.float32), np.array(cues, np.float32))
