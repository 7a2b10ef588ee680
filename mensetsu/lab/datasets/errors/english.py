"""English passages for the error detector: real learners' tagged errors, and correct text with errors put in."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from mensetsu.lab.datasets.errors.passages import (
    Change,
    Passage,
    changed,
    labelled_by_correction,
    misordered,
    repeated,
    right,
    without_word,
    written_lines,
    wrong,
)
from mensetsu.lab.datasets.learner_errors import interview_turns, tagged_turn
from mensetsu.lab.datasets.treebank import read_trees
from mensetsu.language.en.lexicon import getAllInflections, getAllLemmas
from mensetsu.language.language import Language
from mensetsu.scoring.accuracy.words import spoken_words

ARTICLES = ("a", "an", "the")
PREPOSITIONS = ("in", "on", "at", "to", "for", "of", "with", "from", "by", "about")
AUXILIARIES = ("is", "are", "am", "was", "were", "be", "been", "have", "has", "had", "do", "does", "did")
CONFUSED = (
    *(PREPOSITIONS, ("a", "an"), ("is", "are", "am", "be"), ("was", "were"), ("have", "has"), ("do", "does")),
    *(("don't", "doesn't", "not", "no"), ("didn't", "not", "no"), ("he", "him", "his"), ("she", "her")),
    *(("they", "them", "their"), ("i", "me", "my"), ("we", "us", "our"), ("this", "these"), ("much", "many")),
    *(("who", "which", "what"), ("than", "that", "as"), ("other", "another", "others"), ("say", "tell")),
    *(("said", "told"), ("make", "do"), ("very", "much"), ("good", "well"), ("since", "for", "during")),
)
"""Groups of words that learners use in one another's place."""
SOUND_ALIKES = (
    *(("there", "their", "they're"), ("its", "it's"), ("your", "you're"), ("to", "too"), ("than", "then")),
    *(("know", "no"), ("here", "hear"), ("where", "wear"), ("by", "buy"), ("write", "right"), ("whose", "who's")),
)
Made = tuple[int, Passage] | None


def _omitted(passage: Passage, at: int, rng: random.Random) -> Made:
    word = passage[at].text
    if word in ("it's", "i'm", "he's", "she's", "they're", "we're", "that's"):
        return (2, right(word.partition("'")[0]) + wrong(passage[at + 1].text)) if at + 1 < len(passage) else None
    needed = word in (*ARTICLES, *AUXILIARIES, "to", "of", "at", "in") or (word == "it" and at > 0)
    return without_word(passage, at) if needed else None


def _confused(passage: Passage, at: int, rng: random.Random) -> Made:
    others = [each for group in CONFUSED if passage[at].text in group for each in group if each != passage[at].text]
    return (1, wrong(rng.choice(others))) if others else None


def _misinflected(passage: Passage, at: int, rng: random.Random) -> Made:
    word = passage[at].text
    if word in AUXILIARIES or len(word) < 3 or not (lemmas := getAllLemmas(word)):
        return None
    part = rng.choice(sorted(lemmas))
    if part not in ("VERB", "NOUN") or (lemmas[part][0] == word and len(lemmas) > 1 and part == "VERB"):
        return None
    lemma = lemmas[part][0]
    forms = [form for each in getAllInflections(lemma, part).values() for form in each[:1]]
    # Learners use the bare form most of all, and make irregular words regular.
    forms += [lemma] * 4 + ([lemma.removesuffix("e") + "ed"] if part == "VERB" and word != lemma else [])
    return (1, wrong(rng.choice(others))) if (others := [form for form in forms if form != word]) else None


def _inserted(passage: Passage, at: int, rng: random.Random) -> Made:
    extra = rng.choice((*ARTICLES, "the", "to", "to", "of", "in", "is", "was", "it", "more", "that", "for"))
    return (0, wrong(extra)) if at else None


def _misspelled(passage: Passage, at: int, rng: random.Random) -> Made:
    word = passage[at].text
    if alikes := [each for group in SOUND_ALIKES if word in group for each in group]:
        return 1, right(rng.choice(alikes))
    if "'" in word:
        return 1, right(word.replace("'", ""))
    if len(word) < 5:
        return None
    cut = rng.randrange(1, len(word) - 2)
    middle = rng.choice(("", word[cut] * 2, rng.choice("aeiou"), rng.choice("aeiou") + word[cut]))
    return 1, right(word[:cut] + middle + word[cut + 1 :])


class EnglishPassages:
    """Draws the English training passages. One error-tagged interview in six is kept for testing."""

    def __init__(self, root: Path, language: Language) -> None:
        self._root, self._language = root, language

    def _words(self, text: str) -> list[str]:
        return spoken_words(text, self._language)

    def _turns(self, folder: str, test: bool) -> Iterator[tuple[list[str], list[str]]]:
        """Yield each turn of the corpus's candidates, as it was said and as it was corrected."""
        for line in interview_turns(self._root, folder, lambda number: (number % 6 == 5) == test):
            sentences = tagged_turn(line)
            if said := self._words(" ".join(each.text for each in sentences)):
                yield said, self._words(" ".join(each.references[0] for each in sentences))

    def learners(self, test: bool) -> list[Passage]:
        """Return real learners' turns, with the errors that the corpus's authors tagged."""
        return [labelled_by_correction(*turn) for turn in self._turns("LearnerErrortagged", test)]

    def natives(self, test: bool) -> list[Passage]:
        """Return correct speech: the corpus's native speakers, and model-written casual, regional and formal speech."""
        lines = [line for number, line in enumerate(written_lines("native_en.txt")) if (number % 6 == 5) == test]
        return [right(*said) for said, _ in self._turns("Native", test)] + [right(*self._words(x)) for x in lines]

    @cached_property
    def _web(self) -> list[Passage]:
        sentences = [self._words(tree.text) for tree in read_trees(self._root, "train")]
        plain = [words for words in sentences if len(words) > 5 and all(w.replace("'", "").isalpha() for w in words)]
        return [right(*first, *second) for first, second in zip(plain[::2], plain[1::2], strict=False)]

    @cached_property
    def _sources(self) -> tuple[list[Passage], list[Passage], list[Passage], list[str]]:
        corrected = [right(*words) for _, words in self._turns("LearnerErrortagged", False) if len(words) > 8]
        vocabulary = [each.text for passage in self._web + corrected for each in passage if len(each.text) > 4]
        return self.learners(False), self.natives(False), corrected, vocabulary

    def epoch(self, rng: random.Random) -> Iterator[Passage]:
        """Yield one epoch's passages, with newly drawn errors and slips."""
        learners, natives, corrected, vocabulary = self._sources

        def mistranscribed(passage: Passage, at: int, rng: random.Random) -> Made:
            word = passage[at].text
            alike = (each for each in rng.choices(vocabulary, k=40) if each[-1] == word[-1] and each[0] <= word[0])
            return (1, right(next(alike, word))) if len(word) > 4 else None

        errors: dict[Change, float] = {_omitted: 5, _confused: 4, _misinflected: 4, _inserted: 1.5, misordered: 1.5}
        slips: dict[Change, float] = {_misspelled: 3, mistranscribed: 3, repeated: 2}
        correct = [*natives, *natives, *rng.sample(self._web, len(self._web) // 3), *rng.sample(corrected, 500)]
        for passage in correct:
            count = round(len(passage) * rng.choice((0, 0, 0.03, 0.08, 0.2)))
            yield changed(changed(passage, errors, count, rng), slips, round(len(passage) * rng.random() ** 3 / 6), rng)
        for passage in learners:
            yield changed(passage, slips, round(len(passage) * rng.random() ** 4 / 8), rng)
