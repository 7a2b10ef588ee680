"""Seeded alterations of an interview that test whether the rater measures how well someone speaks.

Some make the speech worse and must lower the score. Others change only its length or its vocabulary's origin, and must
not. None uses the rules that put errors into the detectors' training data.
"""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from wordfreq import top_n_list

from mensetsu.data.interviews import Exchange
from mensetsu.lab.evaluate.gaming import Change, answering
from mensetsu.language.en.lexicon import getAllLemmas
from mensetsu.language.language import Language
from mensetsu.language.tokens import Token

PARTICLES = ("は", "が", "を", "に", "で", "と", "の", "へ")
DROPPED = re.compile(
    r"\b(a|an|the|am|is|are|was|were)\b ?|'(m|re)\b|(?<=\b(it|he))'s\b|(?<=\b(she))'s\b", re.IGNORECASE
)
SHUFFLED_RUN = 6


def wrong_particles(share: float, language: Language, seed: int = 0) -> Change:
    """Replace a share of the common Japanese particles, each by any other."""
    rng = random.Random(seed)

    def word(token: Token) -> str:
        wrong = token.surface in PARTICLES and "/助詞-" in token.tagged and rng.random() < share
        return rng.choice([each for each in PARTICLES if each != token.surface]) if wrong else token.surface

    return answering(lambda turn: "".join(map(word, language.tokeniser.tokens(turn.response))))


def without_grammar() -> Change:
    """Drop English articles and copulas, and put past forms into the bare form."""

    def bare(word: re.Match[str]) -> str:
        lemmas = getAllLemmas(word[0].lower(), "VERB").get("VERB")
        return lemmas[0] if lemmas and not word[0].endswith(("ing", "s")) else word[0]

    return answering(lambda turn: re.sub(r"(?<!')\b[A-Za-z]+\b(?!')", bare, DROPPED.sub("", turn.response)))


def shuffled(language: Language, seed: int = 0) -> Change:
    """Shuffle the words of each answer within runs of six."""
    rng = random.Random(seed)

    def response(turn: Exchange) -> str:
        words = [token.surface for token in language.tokeniser.tokens(turn.response)]
        runs = (words[start : start + SHUFFLED_RUN] for start in range(0, len(words), SHUFFLED_RUN))
        return language.tokeniser.gap.join(chain(*(rng.sample(run, len(run)) for run in runs)))

    return answering(response)


def joined(language: Language) -> Change:
    """Join each three answers into one, under the first one's question."""

    def change(turns: Sequence[Exchange]) -> list[Exchange]:
        groups = (turns[start : start + 3] for start in range(0, len(turns), 3))
        gap = language.tokeniser.gap
        return [group[0].model_copy(update={"response": gap.join(t.response for t in group)}) for group in groups]

    return change


def swapped_nouns(origin: str, language: Language, seed: int = 0) -> Change:
    """Replace each native Japanese noun by one of like frequency whose `origin` is "learned" or "loan"."""
    rng, by_frequency, chosen = random.Random(seed), defaultdict[float, list[str]](list), dict[str, str]()
    for word in top_n_list(language.code, 20_000):
        tokens = language.tokeniser.tokens(word)
        if len(word) > 1 and len(tokens) == 1 and tokens[0].origin == origin and "/名詞-普通" in tokens[0].tagged:
            by_frequency[round(language.frequency(tokens[0]), 1)].append(word)

    def word_for(token: Token) -> str:
        plain_noun = token.content and not token.origin and "/名詞-普通" in token.tagged
        alike = by_frequency[round(language.frequency(token), 1)] if plain_noun else []
        return chosen.setdefault(token.lemma, rng.choice(alike)) if alike else token.surface

    return answering(lambda turn: "".join(map(word_for, language.tokeniser.tokens(turn.response))))
