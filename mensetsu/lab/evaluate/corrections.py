"""How often the tutor's corrections are right, how much they mend, and how often they trouble native speakers.

Also whether a tap finds the right word.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from rapidfuzz.distance import Levenshtein
from scipy.stats import binomtest

from mensetsu import wiring
from mensetsu.lab.datasets import learner_errors
from mensetsu.lab.datasets.learner_errors import Corrected, interview_turns, tagged_turn
from mensetsu.lab.datasets.treebank import read_trees
from mensetsu.lab.metrics import Row
from mensetsu.language.language import Language
from mensetsu.language.loading import Languages
from mensetsu.practice.corrections import Correction, Corrector, corrected
from mensetsu.settings import Settings

LEARNERS, NATIVES = "Corrections of learners", "Native speakers' sentences flagged"
TAPS, MOST_TAPS = "Tapped words", 600
LEAST_WORDS = 3
"""A "Yes." cannot be flagged, and would flatter the share."""
Item = TypeVar("Item")


def distance(text: str, reference: str, language: Language) -> int:
    """In words, or in characters where there are no spaces. Case and punctuation do not count."""
    one, other = (language.tokeniser.normal(each) for each in (text, reference))
    return (
        Levenshtein.distance(one.split(), other.split()) if language.tokeniser.gap else Levenshtein.distance(one, other)
    )


def confirmed(sentence: Corrected, correction: Correction, language: Language) -> bool:
    """Whether it alone brings the sentence nearer to a reference. One that the references word otherwise does not."""
    changed = corrected(sentence.text, [correction])
    return any(
        distance(changed, each, language) < distance(sentence.text, each, language) for each in sentence.references
    )


def as_message(sentences: Sequence[Corrected]) -> Corrected:
    """A whole turn, as the tutor gets it."""
    return Corrected(" ".join(each.text for each in sentences), (" ".join(each.references[0] for each in sentences),))


def _bare(text: str) -> str:
    return re.sub("[.,?!。、！？]", "", text).lower()


def learners(name: str, sentences: Sequence[Corrected], corrector: Corrector, language: Language) -> Row:
    right, before, after, faulty, helped = list[bool](), 0, 0, 0, 0
    for sentence in sentences:
        found = corrector.check(sentence.text)
        verdicts = [confirmed(sentence, each, language) for each in found]
        old, new = (
            min(distance(text, each, language) for each in sentence.references)
            for text in (sentence.text, corrected(sentence.text, found))
        )
        right += verdicts
        before, after, faulty, helped = (
            before + old,
            after + new,
            faulty + bool(old),
            helped + bool(old and any(verdicts)),
        )
    interval = binomtest(sum(right), len(right)).proportion_ci() if right else (None, None)
    figures = {
        "texts": len(sentences),
        "corrections": len(right),
        "confirmed": sum(right) / len(right) if right else None,
        **dict(zip(("low", "high"), interval, strict=True)),
        "faulty texts helped": helped / max(faulty, 1),
        "edits made": 1 - after / max(before, 1),
    }
    return Row(LEARNERS, name, figures)


def natives(name: str, sentences: Sequence[str], corrector: Corrector, language: Language) -> Row:
    sentences = [each for each in sentences if len(language.tokeniser.tokens(each)) >= LEAST_WORDS]
    shares = [
        sum(bool(corrector.check(text)) for text in texts) / len(sentences)
        for texts in (sentences, map(_bare, sentences))
    ]
    return Row(NATIVES, name, {"sentences": len(sentences), "as written": shares[0], "no punctuation": shares[1]})


def taps(root: Path, settings: Settings) -> Iterator[Row]:
    english, japanese = (wiring.build_dictionary(wiring.build_leveller(settings, code)) for code in ("en", "ja"))
    inflected = [
        (tree.text, word)
        for tree in read_trees(root, "test")
        for word in tree.words
        if word.pos in ("NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS") and word.lemma not in ("be", "have", "do")
    ]
    entries = [(english.look_up(text, word.start), word.lemma) for text, word in _spread(inflected)]
    verdicts = [entry and lemma.lower() in entry.word.lower().split() for entry, lemma in entries]
    yield _tapped("UD English EWT test, inflected words: the treebank's lemma", verdicts)
    entries = [(japanese.look_up(word), reading) for word, reading in _spread(learner_errors.jlpt_readings(root))]
    yield _tapped("JLPT words in kanji: the list's reading", [each and each.reading == kana for each, kana in entries])


def _spread(items: Sequence[Item]) -> Sequence[Item]:
    return items[:: max(len(items) // MOST_TAPS, 1)][:MOST_TAPS]


def _tapped(name: str, verdicts: Sequence[bool | None]) -> Row:
    found, right = (sum(each is not None for each in verdicts), verdicts.count(True))
    return Row(TAPS, name, {"taps": len(verdicts), "found": found / len(verdicts), "right": right / len(verdicts)})


def report(root: Path, settings: Settings) -> Iterator[Row]:
    languages = Languages()
    english, japanese = ((Corrector(languages[code]), languages[code]) for code in ("en", "ja"))
    turns = list(interview_turns(root, "LearnerErrortagged", half=1))
    yield learners("NICT JLE, held-out half", [as_message(tagged_turn(turn)) for turn in turns], *english)
    spoken = (as_message(tagged_turn(turn, false_starts=True)) for turn in turns)
    transcripts = [Corrected(_bare(text), references) for text, references in spoken]
    yield learners("the same with false starts, and no capitals or punctuation", transcripts, *english)
    yield learners("JFLEG test", learner_errors.jfleg(root, "test"), *english)
    yield learners("Japanese, model-written", learner_errors.written(), *japanese)
    said = [each.text for turn in interview_turns(root, "Native", half=1) for each in tagged_turn(turn)]
    yield natives("NICT JLE's native speakers, held-out half", said, *english)
    yield natives("UD English EWT test", [tree.text for tree in read_trees(root, "test")], *english)
    yield natives("RealPersonaChat, held-out chats", learner_errors.chat_sentences(root, half=1), *japanese)
    yield from taps(root, settings)
