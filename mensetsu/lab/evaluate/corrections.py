"""Evaluation of the practice tutor's corrections and dictionary.

The report shows how often a correction is right, how many errors are fixed, how often a native speaker's sentence is
wrongly corrected, and whether tapping a word finds the right dictionary entry.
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
from mensetsu.practice.corrections import Corrector, TextCorrection, corrected
from mensetsu.settings import Settings

LEARNERS, NATIVES = "Corrections of learners", "Native speakers' sentences flagged"
TAPS, MAX_TAPS = "Tapped words", 600
MIN_WORDS = 3
"""The minimum length of a native speaker's sentence that is counted.

A sentence such as "Yes." can never be corrected, and would make the rate of false alarms look too low.
"""
Item = TypeVar("Item")


def distance(text: str, reference: str, language: Language) -> int:
    """Return the edit distance in words, or in characters for a language without spaces.

    Case and punctuation are ignored.
    """
    one, other = (language.tokeniser.normal(each) for each in (text, reference))
    return (
        Levenshtein.distance(one.split(), other.split()) if language.tokeniser.gap else Levenshtein.distance(one, other)
    )


def confirmed(sentence: Corrected, correction: TextCorrection, language: Language) -> bool:
    """Return whether this correction alone brings the sentence closer to one of its references.

    A valid correction is not confirmed if the references fix the error in another way.
    """
    changed = corrected(sentence.text, [correction])
    return any(
        distance(changed, each, language) < distance(sentence.text, each, language) for each in sentence.references
    )


def as_message(sentences: Sequence[Corrected]) -> Corrected:
    """Join the sentences of a turn into one message, which is how the tutor would receive them."""
    return Corrected(" ".join(each.text for each in sentences), (" ".join(each.references[0] for each in sentences),))


def _bare(text: str) -> str:
    """Return the text in lower case and without punctuation, like a raw transcript."""
    return re.sub("[.,?!。、！？]", "", text).lower()


def learners(name: str, sentences: Sequence[Corrected], corrector: Corrector, language: Language) -> Row:
    """Measure the corrector on learners' texts: how many corrections are confirmed, and how many errors it fixes."""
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
    """Measure how often the corrector changes a native speaker's sentence, with and without its punctuation."""
    sentences = [each for each in sentences if len(language.tokeniser.tokens(each)) >= MIN_WORDS]
    shares = [
        sum(bool(corrector.check(text)) for text in texts) / len(sentences)
        for texts in (sentences, map(_bare, sentences))
    ]
    return Row(NATIVES, name, {"sentences": len(sentences), "as written": shares[0], "no punctuation": shares[1]})


def taps(root: Path, settings: Settings) -> Iterator[Row]:
    """Measure how often looking up a word finds a dictionary entry, and how often that entry is the right one."""
    english, japanese = (wiring.build_dictionary(wiring.build_leveller(settings, code)) for code in ("en", "ja"))
    inflected = [
        (tree.text, word)
        for tree in read_trees(root, "test")
        for word in tree.words
        if word.pos in ("NNS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS") and word.lemma not in ("be", "have", "do")
    ]
    entries = [(english.look_up(text, word.start), word.lemma) for text, word in _evenly_sampled(inflected)]
    verdicts = [entry and lemma.lower() in entry.word.lower().split() for entry, lemma in entries]
    yield _tapped("UD English EWT test, inflected words: the treebank's lemma", verdicts)
    entries = [
        (japanese.look_up(word), reading) for word, reading in _evenly_sampled(learner_errors.jlpt_readings(root))
    ]
    yield _tapped("JLPT words in kanji: the list's reading", [each and each.reading == kana for each, kana in entries])


def _evenly_sampled(items: Sequence[Item]) -> Sequence[Item]:
    """Return at most `MAX_TAPS` items, evenly spaced through the list."""
    return items[:: max(len(items) // MAX_TAPS, 1)][:MAX_TAPS]


def _tapped(name: str, verdicts: Sequence[bool | None]) -> Row:
    """Summarise dictionary look-ups. A verdict is None if no entry was found, and otherwise whether it was right."""
    found, right = (sum(each is not None for each in verdicts), verdicts.count(True))
    return Row(TAPS, name, {"taps": len(verdicts), "found": found / len(verdicts), "right": right / len(verdicts)})


def _is_held_out(file_number: int) -> bool:
    """Return whether a corpus file is for evaluation. The correction rules were developed on the other half."""
    return file_number % 2 == 1


def report(root: Path, settings: Settings) -> Iterator[Row]:
    """Yield the results for corrections and dictionary look-ups, on every English and Japanese test set."""
    languages = Languages()
    english, japanese = ((Corrector(languages[code]), languages[code]) for code in ("en", "ja"))
    turns = list(interview_turns(root, "LearnerErrortagged", _is_held_out))
    yield learners("NICT JLE, held-out half", [as_message(tagged_turn(turn)) for turn in turns], *english)
    spoken = (as_message(tagged_turn(turn, false_starts=True)) for turn in turns)
    transcripts = [Corrected(_bare(text), references) for text, references in spoken]
    yield learners("the same with false starts, and no capitals or punctuation", transcripts, *english)
    yield learners("JFLEG test", learner_errors.jfleg(root, "test"), *english)
    yield learners("Japanese, model-written", learner_errors.written(), *japanese)
    said = [each.text for turn in interview_turns(root, "Native", _is_held_out) for each in tagged_turn(turn)]
    yield natives("NICT JLE's native speakers, held-out half", said, *english)
    yield natives("UD English EWT test", [tree.text for tree in read_trees(root, "test")], *english)
    yield natives("RealPersonaChat, held-out chats", learner_errors.chat_sentences(root, half=1), *japanese)
    yield from taps(root, settings)
