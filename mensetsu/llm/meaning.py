"""Checking that a language model's reply or question agrees with what the speaker has just said."""

from __future__ import annotations

import re
from collections.abc import Iterable

from mensetsu.language.language import Language
from mensetsu.language.sentences import sentence_spans
from mensetsu.language.tokens import Token
from mensetsu.llm.prompt_pack import Prompts

KNOWN_ZIPF = 2.0
"""The frequency below which a word is taken for a misspelling, unless it is a name."""
COMMON_ZIPF = 5.4
"""The frequency above which a word, such as "like" or "time", says nothing of a sentence's subject."""
ECHO_WORDS = 4
WORD = re.compile(r"\b[a-z]+\b")
STEM_LETTERS = 4
"""Words that begin with so many of the same letters, as "baker" and "bakery" do, have the same stem."""


def is_related(word: str, others: Iterable[str]) -> bool:
    """Return whether a word has the stem of one of the others, or begins one, as "bee" begins "beekeeper"."""
    return any(other.startswith(word[:STEM_LETTERS]) for other in others)


class LineMeaning:
    """What a speaker said in one line or answer, and tests of what is said back to it."""

    def __init__(self, text: str, language: Language) -> None:
        self._language, self._cues = language, Prompts.load(language.code).cues
        self.reading, self._tokens = language.read(text), language.tokeniser.tokens(text)
        self._normal = language.tokeniser.normal(text)
        self.negated = bool(self._cues.negation.search(self._normal) or self.reading.denied_words)
        statements = self.reading.statements
        refused = [each for each in statements if each.refuses]
        # In "My boss never gets angry" the anger is denied, and not the boss.
        denied = {word for each in refused for word in (each.action, "" if each.who else each.head)}
        self._denied = {each.lemma for each in self._telling(language.tokeniser.tokens(" ".join(denied)))}
        self._denied &= self.reading.denied_words
        vouched_for = " ".join(f"{each.noun} {each.gerund}" for each in statements)
        doubtful = set(WORD.findall(text)) - set(WORD.findall(vouched_for))
        self.misspelt = {
            each.surface for each in self._tokens if each.surface in doubtful and language.frequency(each) < KNOWN_ZIPF
        }

    def _telling(self, tokens: Iterable[Token]) -> list[Token]:
        return [each for each in tokens if each.content and self._language.frequency(each) < COMMON_ZIPF]

    def is_taken_up_by(self, text: str) -> bool:
        """Return whether a text names something that the speaker did."""
        said = [each.lemma for each in self._telling(self._tokens)]
        return any(is_related(each.lemma, said) for each in self._telling(self._language.tokeniser.tokens(text)))

    def is_echoed_by(self, sentence: str) -> bool:
        """Return whether a sentence is the speaker's own, word for word."""
        tokeniser = self._language.tokeniser
        return len(tokeniser.tokens(sentence)) >= ECHO_WORDS and tokeniser.normal(sentence) in self._normal

    def conflict_with(self, text: str) -> str | None:
        """Return how a text goes against what was said or asks for it again, or None if it does neither."""
        faults = (self._conflict(text[start:end].strip()) for start, end in sentence_spans(text))
        return next(filter(None, faults), None)

    def _conflict(self, sentence: str) -> str | None:
        cues, tokeniser = self._cues, self._language.tokeniser
        normal, tokens = tokeniser.normal(sentence), tokeniser.tokens(sentence)
        said, lemmas = {each.lemma for each in self._tokens}, {each.lemma for each in tokens if each.content}
        negates, asks = cues.negation.search(normal), cues.question.search(normal)
        if not negates and (lemmas & self._denied) and (asks or cues.about_listener.search(normal)):
            return "builds on what was denied"
        if self.reading.questions:
            return None  # The reply may well say no, and ask the same back.
        shared = said & {each.lemma for each in self._telling(tokens)}
        if negates and shared and not (self.negated or asks) and cues.about_listener.search(normal):
            return "denies what was said"
        if asks and lemmas and lemmas <= said | cues.idle_words and not cues.open_question.search(normal):
            return "asks what it was just told"
        return None
