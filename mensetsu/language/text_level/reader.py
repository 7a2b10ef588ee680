"""Parsing written text into sentences and words. Unlike in a transcript, capitals and punctuation are used."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from statistics import fmean
from typing import Literal, NamedTuple

from mensetsu.language.language import Language
from mensetsu.language.sentences import sentence_spans
from mensetsu.language.tokens import Token, plain, spans

WordKind = Literal["content", "function", "name", "number", "unknown"]

ADDRESS = r"(?:https?://|www\.)\S+|\b[\w.+-]{1,64}@[\w.-]+"
SPACED_WORD = re.compile(
    rf"(?P<address>{ADDRESS})|\d+(?:[.,:]\d+)*[^\W_]*"
    r"|(?P<stem>(?:[^\W_]|[\u0300-\u036f\u00ad])+?)(?P<clitic>(?i:\ ?n['’]t|\ ?['’](?:s|re|ve|ll|d|m)))?"
    r"(?![^\W_]|[\u0300-\u036f\u00ad])"
)
UNSPACED_RUN = re.compile(r"[^\W_](?:[^\W_]|[\u3099\u309a]|\r?\n(?=[^\W_])){0,400}")
TITLED_NAME = re.compile("[ァ-ヶー]{1,20}(?:さん|さま|様|くん|君|ちゃん|氏|先生)")
COMMON_ZIPF = 3.8
"""The minimum Zipf frequency of a word that a misspelling may be corrected to."""
TERM_ZIPF = 1.0
"""The minimum Zipf frequency of a technical term that the dictionary lacks."""
FLUENT_ZIPF = 6.0
"""The mean Zipf frequency, plus a margin, from which a text is not compared with other languages."""
BREAK_MARKS = ",;:(、，；：（"
PLAIN_MARKS = str.maketrans("“”‘’–—？！", "\"\"''--?!")


class WrittenWord(NamedTuple):
    """One word of a written text, with its character offsets."""

    start: int
    end: int
    form: str
    """The word as written, in lower case. A misspelling is replaced by the intended word."""
    lemma: str
    """The dictionary form, or an empty string for what any learner knows: contractions, fillers and greetings."""
    kind: WordKind


class WrittenSentence(NamedTuple):
    """One sentence of a written text."""

    words: list[WrittenWord]
    breaks: int
    """The number of commas, colons, semicolons and opening brackets before the last word."""
    marks: str
    """All the sentence's punctuation, with variants such as curly quotes normalised."""


class TextReader:
    """The parser that splits one language's written text into sentences, and lemmatises and classifies its words."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._looked_up = lru_cache(100_000)(self._look_up)

    def sentences(self, text: str) -> list[WrittenSentence]:
        split = self._spaced_words if self.language.tokeniser.gap else self._unspaced_words
        sentences = []
        for start, end in sentence_spans(text):
            if words := list(split(text, start, end)):
                piece = text[start:end]
                breaks = sum(map(piece[: words[-1].start - start].count, BREAK_MARKS))
                sentences.append(WrittenSentence(words, breaks, re.sub(r"[\w\s]", "", piece).translate(PLAIN_MARKS)))
        # A capital on a sentence's first word shows nothing, so it is a name if it is one elsewhere in the text.
        names = {word.form for each in sentences for word in each.words[1:] if word.kind == "name"}
        for words, *_ in sentences:
            if words[0].form in names and words[0].kind == "content" and text[words[0].start].isupper():
                words[0] = words[0]._replace(kind="name")
        return sentences

    def foreign(self, text: str, sentences: Sequence[WrittenSentence]) -> bool:
        """Return whether a text is in another language.

        The test is lenient, since a heading may be all names, and an abstract all rare words.
        """
        language, spaced = self.language, bool(self.language.tokeniser.gap)
        letters = "".join(filter(str.isalpha, plain(text)))
        if len(language.script.findall(letters)) < (0.5 if spaced else 0.08) * len(letters):
            return True
        words = [word for each in sentences for word in each.words if word.kind not in ("name", "number")][:300]
        unknown = sum(word.kind == "unknown" for word in words)
        if not spaced:
            return not language.own_script.search(letters) and (
                len(letters) >= 30 or (len(letters) > 5 and unknown > 0)
            )
        if len(words) < 3:
            return False
        if unknown >= 4 and unknown > 0.6 * len(words):
            return True
        written = [text[word.start : word.end].lower() for word in words]
        own = fmean(map(self.zipf, written))
        beyond = own + (0.5 if unknown >= 0.15 * len(words) else 1.5)
        others = (fmean(self.zipf(word, code) for word in written) for code in language.neighbours)
        return beyond < FLUENT_ZIPF and any(other > beyond for other in others)

    def in_dictionary(self, form: str) -> bool:
        """Return whether the lemmatiser knows a word form. This is always true in a language without spaces."""
        return not self.language.tokeniser.gap or form in self._dictionary

    def zipf(self, word: str, neighbour: str | None = None) -> float:
        """Return a word's Zipf frequency in this language, or in the language whose code is `neighbour`."""
        return self.language.frequency(Token(word, word, True, word), neighbour)

    def _unspaced_words(self, text: str, start: int, end: int) -> Iterator[WrittenWord]:
        for run in UNSPACED_RUN.finditer(text, start, end):
            tokens = self.language.tokeniser.tokens(run[0])
            for token, (left, right) in zip(tokens, spans(run[0], tokens), strict=True):
                kind = "name" if TITLED_NAME.match(run[0], left) else self._kind(token)
                phatic = "/感動詞-" in token.tagged or token.lemma == "御座る"
                yield WrittenWord(
                    run.start() + left, run.start() + right, token.surface, "" if phatic else token.lemma, kind
                )

    def _kind(self, token: Token) -> WordKind:
        part = token.tagged.split("/")[2]
        # Compounds such as 何曜 ("what day") would be scored as rare words, so they are treated as numbers.
        if "数詞" in part or token.surface in ("何曜", "何色", "何語", "何人", "何時", "何度"):
            return "number"
        if "固有名詞" in part or not self.language.script.search(token.surface):
            return "name"
        # The tokeniser may split a word that a beginner wrote in hiragana, and the pieces then look like rare words.
        if not token.reading or (token.origin == "learned" and re.fullmatch("[ぁ-ん]{1,2}", token.surface)):
            return "unknown"
        return "function" if part.startswith(("助詞", "助動詞", "記号", "補助記号")) else "content"

    def _spaced_words(self, text: str, start: int, end: int) -> Iterator[WrittenWord]:
        found = list(SPACED_WORD.finditer(text, start, end))
        capitals = [each[0][0].isupper() for each in found]
        # Capitals do not mark names in a title-case heading, or in text that is all capitals.
        capitals_mark_names = not text[start:end].isupper() and (len(found) < 5 or not all(capitals))
        for index, each in enumerate(found):
            if not each["stem"]:
                yield WrittenWord(*each.span(), each[0], "0", "name" if each["address"] else "number")
                continue
            form, lemma, kind, proper = self._looked_up(each["stem"].lower(), (each["clitic"] or "").lower())
            inside = index > 0 and not text[found[index - 1].end() : each.start()].rstrip().endswith(('"', "“", ":"))
            in_name = inside or (index + 1 < len(found) and capitals[index + 1] and len(found[index + 1][0]) > 1)
            if kind in ("content", "unknown") and capitals[index] and (proper or (capitals_mark_names and in_name)):
                form, kind = plain(each["stem"]), "name"
            yield WrittenWord(each.start(), each.end("stem") if kind != "function" else each.end(), form, lemma, kind)

    def _look_up(self, stem: str, clitic: str) -> tuple[str, str, WordKind, bool]:
        """Return a word's form, lemma and kind, and whether it is a name when it is capitalised."""
        whole, form = (plain(unicodedata.normalize("NFKC", each)).replace(" ", "") for each in (stem + clitic, stem))
        if not form or form in self._numbers:
            return form, "0", "number", False
        if whole in self._function_words or form in self._function_words:
            word = whole if whole in self._function_words else form
            known = clitic or word in self.language.fillers.split()
            return word, "" if known else self._dictionary.get(word, "").lower(), "function", False
        if lemma := self._dictionary.get(form):
            proper = lemma[0].isupper() or (
                form.title() in self._dictionary and self._dictionary[form.title()].istitle()
            )
            return form, lemma.lower(), "name" if lemma[0].isupper() else "content", proper
        if meant := self._intended_word(form):
            return meant, self._dictionary.get(meant, meant).lower(), "unknown", True
        # A word is taken as a technical term if it is in use, is no misspelling, and contains a dictionary word.
        parts = (part for size in range(6, len(form)) for part in (form[:size], form[-size:]))
        term = self.zipf(form) >= TERM_ZIPF and form.title() not in self._dictionary
        term = term and any(self._dictionary.get(part, "").islower() for part in parts)
        return form, form, "content" if term else "unknown", True

    def _intended_word(self, form: str) -> str | None:
        """Return the much commoner word of which `form` is probably a misspelling, or None."""
        from rapidfuzz import distance, process

        max_edits = 1 if len(form) < 8 else 2
        found = process.extractOne(form, self._common_words, scorer=distance.OSA.distance, score_cutoff=max_edits)
        return found[0] if found and self.zipf(found[0]) > self.zipf(form) + 1.5 else None

    @cached_property
    def _numbers(self) -> frozenset[str]:
        return frozenset(self.language.number_words.split())

    @cached_property
    def _function_words(self) -> frozenset[str]:
        return frozenset(f"{self.language.function_words} {self.language.fillers}".split())

    @cached_property
    def _common_words(self) -> list[str]:
        from itertools import takewhile

        from wordfreq import get_frequency_dict

        return list(takewhile(lambda word: self.zipf(word) >= COMMON_ZIPF, get_frequency_dict(self.language.code)))

    @cached_property
    def _dictionary(self) -> Mapping[str, str]:
        from simplemma.strategies import DefaultDictionaryFactory

        return DefaultDictionaryFactory().get_dictionary(self.language.code)
