"""Finds the sentences in another language in an answer that a person typed, transcribed or corrected."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise
from unicodedata import east_asian_width

from mensetsu.data.records import Outcome, Passage, Transcript
from mensetsu.language.language import Language
from mensetsu.scoring.integrity.non_answers import SENTENCE, in_other_language

MIN_LATIN_WORDS = 3
"""A shorter sentence in Latin letters, such as "OK." or a name, is at home in any language."""


def _passages(text: str, start: int, end: int, language: Language) -> Iterator[Passage]:
    """Yield each sentence between two offsets of a text that is in another language."""
    for found in SENTENCE.finditer(text, start, end):
        sentence = found[0].strip()
        letters = "".join(filter(str.isalpha, sentence))
        telling = letters and (not letters.isascii() or len(sentence.split()) >= MIN_LATIN_WORDS)
        if telling and in_other_language(sentence, language):
            first = text.index(sentence, found.start())
            yield Passage(start=first, end=first + len(sentence))


def _size(text: str) -> int:
    """Return a rough measure of how long a text takes to say: a kana or a kanji is about two Latin letters."""
    return sum(2 if east_asian_width(letter) == "W" else 1 for letter in text if letter.isalpha())


def written_transcript(text: str, language: Language, producer: str = "typed") -> Transcript:
    """Return the transcript of a written answer. Its outcome is `other_language` if most of it is in another."""
    passages = tuple(_passages(text, 0, len(text), language))
    other = sum(_size(text[each.start : each.end]) for each in passages)
    foreign = 2 * other > _size(text) if passages else in_other_language(text, language)
    outcome = Outcome.OTHER_LANGUAGE if foreign else Outcome.ANSWERED
    return Transcript(outcome=outcome, text=text, other_languages=passages, producer=producer)


def _borders(original: Transcript, text: str) -> Iterator[int]:
    """Yield the offsets in a corrected text at which the language changed, going by the unchanged words beside them."""
    old, new = (list(re.finditer(r"\S+", each)) for each in (original.text, text))
    starts, ends = {each.start for each in original.other_languages}, {each.end for each in original.other_languages}
    for first, moved, size in SequenceMatcher(
        None, [word[0] for word in old], [word[0] for word in new]
    ).get_matching_blocks():
        for before, after in zip(old[first : first + size], new[moved : moved + size], strict=True):
            if before.start() - 1 in ends:
                yield after.start()
            if before.end() + 1 in starts:
                yield after.end()


def corrected_passages(original: Transcript, text: str, language: Language) -> tuple[Passage, ...]:
    """Return the passages in another language of `text`, which is an examiner's correction of `original`.

    What the examiner left alone stays as it was. A sentence that they wrote or changed goes by its own words, so
    English that was misheard as another language is rated once it has been put right.
    """
    kept, end = list[Passage](), 0
    for each in original.other_languages:
        said = original.text[each.start : each.end]
        if (start := text.find(said, end)) >= 0:
            kept.append(Passage(start=start, end=(end := start + len(said)), language=each.language))
    cuts = sorted({0, *(cut for each in kept for cut in (each.start, each.end)), *_borders(original, text), len(text)})
    unmarked = original.model_copy(update={"outcome": Outcome.ANSWERED}).main_part()
    written = [
        passage
        for start, end in pairwise(cuts)
        if not any(each.start <= start < each.end for each in kept)
        for passage in _passages(text, start, end, language)
        if unmarked.other_languages or text[passage.start : passage.end] not in unmarked.text
    ]
    return tuple(sorted([*kept, *written], key=lambda each: each.start))
