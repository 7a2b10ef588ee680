"""Tyen et al.'s methods of keeping generated text at a level: a restricted vocabulary, token penalties, a filter."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

import torch
from scipy.stats import norm
from simplemma import is_known, lemmatize
from wordfreq import top_n_list

from mensetsu.lab.datasets.graded import Graded
from mensetsu.language.text_level.leveller import Leveller
from mensetsu.llm.causal import TOP_K, Steer

SIGMA = 2.0
"""The standard deviation, in bands, of the Gaussian that penalises tokens above the target band."""
EXTRA_WORDS = 10_000
"""How many unlisted words the extended vocabulary adds."""
FORMS = 50_000
"""How many of the language's most frequent word forms are considered for the vocabulary."""
NAMES_AMONG = 10_000
"""Proper names are allowed if they are among this many of the most frequent word forms."""
MAX_TOKENS_CHECKED = 400
"""How many of the likeliest tokens are checked against the vocabulary at each step.

Checking every token would cost more than running the model.
"""
WORD = re.compile(r"[^\W\d_]+")
CLITICS = "s t m d re ve ll don doesn didn isn aren wasn weren won wouldn couldn shouldn haven hasn hadn"
"""The fragments into which `WORD` splits contractions such as "don't". They are allowed at every level."""


class WordList:
    """The levels of the words in a graded list, and of their inflected forms.

    As in Tyen et al., common proper names are at the lowest level.
    """

    def __init__(self, entries: Iterable[Graded], leveller: Leveller) -> None:
        self._leveller, self._code = leveller, leveller.language.code
        self._entries = {each.text.lower(): each.score for each in sorted(entries, key=lambda each: -each.score)}
        self._forms = [form for form in top_n_list(self._code, FORMS) if form.isalpha()]

    def _lemma(self, form: str) -> str:
        return lemmatize(form, self._code)

    @cached_property
    def given(self) -> dict[str, float]:
        """The level of each listed word, of its common inflected forms, and of common proper names."""
        levels = {form.title(): 1.0 for form in self._forms[:NAMES_AMONG] if self._lemma(form).istitle()}
        for form in self._forms:
            if found := [self._entries[key] for key in (form, self._lemma(form).lower()) if key in self._entries]:
                levels[form] = min(found)
        return self._entries | levels | dict.fromkeys(CLITICS.split(), 1.0)

    @cached_property
    def extended(self) -> dict[str, float]:
        """The levels in `given`, plus the commonest unlisted words at the levels that the word model predicts."""
        lacking = (form for form in self._forms if form not in self.given and form.title() not in self.given)
        words = (form for form in lacking if is_known(form, self._code))
        bands, leveller = self._leveller.language.bands, self._leveller
        extra = {form: bands.index(leveller.band(leveller.word_score(form))) + 1 for form in islice(words, EXTRA_WORDS)}
        return extra | self.given


def restriction(levels: Mapping[str, float], band: int, tokenizer: Any) -> Steer:
    """Return a steering function that lets the model write only words whose level is at most `band`.

    A token is allowed only if every word that it completes is allowed, and any word that it leaves unfinished is the
    start of an allowed word.
    """
    allowed = {shape for word, level in levels.items() if level <= band for shape in (word, word.title(), word.upper())}
    beginnings = {word[:end] for word in allowed for end in range(1, len(word) + 1)}

    def fits(text: str) -> bool:
        return all(found[0] in (beginnings if found.end() == len(text) else allowed) for found in WORD.finditer(text))

    # Some tokenisers drop the space of a token that is decoded alone.
    anchor = tokenizer.encode("a", add_special_tokens=False)
    start = len(tokenizer.decode(anchor, skip_special_tokens=True))
    pieces: dict[int, str] = {}

    def piece(token: int) -> str:
        if token not in pieces:
            text = tokenizer.decode([*anchor, token], skip_special_tokens=True)
            pieces[token] = text[start:] or " "
        return pieces[token]

    def steer(tokens: Sequence[int], scores: torch.Tensor) -> torch.Tensor:
        last = "".join(map(piece, tokens)).rpartition(" ")[2]
        likeliest = scores.topk(min(MAX_TOKENS_CHECKED, len(scores))).indices.tolist()
        kept = list(islice((token for token in likeliest if fits(last + piece(token))), TOP_K))
        steered = torch.full_like(scores, -torch.inf)
        steered[kept] = scores[kept]
        return steered

    return steer


def token_levels(texts: Iterable[Graded], tokenizer: Any, top: int) -> torch.Tensor:
    """Return, for each token id, the lowest level of any text that contains it, or `top` if no text does."""
    levels = torch.full((len(tokenizer),), float(top))
    for text, score in sorted(texts, key=lambda each: -each.score):
        levels[tokenizer.encode(text, add_special_tokens=False)] = score
    levels[tokenizer.all_special_ids] = 1
    return levels


def penalties(levels: torch.Tensor, band: int) -> Steer:
    """Return a steering function that penalises tokens whose level is above `band` (Tyen et al., equation 2).

    Such a token's probability is multiplied by a Gaussian density of its distance from the band.
    """
    costs = torch.where(levels > band, torch.from_numpy(norm.logpdf(levels - band, scale=SIGMA)).float(), 0)

    def steer(_: Sequence[int], scores: torch.Tensor) -> torch.Tensor:
        scores[: len(costs)] += costs[: len(scores)]
        return scores

    return steer


def all_real_words(text: str, code: str) -> bool:
    """Return whether every lower-case word is in the dictionary. Capitalised words may be names, so they pass."""
    return all(not word.islower() or word in CLITICS.split() or is_known(word, code) for word in WORD.findall(text))
