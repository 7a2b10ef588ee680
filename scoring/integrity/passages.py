"""Finds the sentences in another language in an answer that a person typed, transcribed or corrected."""

from __future__ import annotations

from collections.abc import Iterator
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
    cuts = [0, *(cut for each in kept for cut in (each.start, each.end)), len(text)]
    unmarked = original.model_copy(update={"outcome": Outcome.ANSWERED}).main_part()
    written = [
        passage
        for start, end in zip(cuts[::2], cuts[1::2], strict=True)
        for passage in _passages(text, start, end, language)
        if unmarked.other_languages or text[passage.start : passage.end] not in unmarked.text
    ]
    return tuple(sorted([*kept, *written], key=lambda each: each.start))
