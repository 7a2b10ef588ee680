"""Checking that a language model's reply or question agrees with what the speaker has just said."""

from __future__ import annotations

import re
from collections.abc import Iterable

from mensetsu.language.language import Language
from mensetsu.language.reading import Statement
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
        self._denied = {word for each in refused for word in self._denied_by(each)} & self.reading.denied_words
        self._denied |= self.reading.disowned
        self._only_denies = bool(refused) and refused[-1].own and all(each.refuses for each in statements[-2:])
        vouched_for = " ".join(f"{each.noun} {each.gerund}" for each in statements)
        doubtful = set(WORD.findall(text)) - set(WORD.findall(vouched_for))
        self.misspelt = {
            each.surface for each in self._tokens if each.surface in doubtful and language.frequency(each) < KNOWN_ZIPF
        }

    def _telling(self, tokens: Iterable[Token]) -> list[Token]:
        return [each for each in tokens if each.content and self._language.frequency(each) < COMMON_ZIPF]

    def _denied_by(self, statement: Statement) -> set[str]:
        """Return the words for what a statement denies. In "My boss is never late" that is "late", and not "boss"."""
        tokens = self._language.tokeniser.tokens
        words = {each.lemma for each in self._telling(tokens(" ".join(sorted(statement.words))))} | {statement.head}
        subject = statement.who or ("" if statement.own else f"{statement.noun} {statement.head}")
        place = statement.place if statement.place != statement.noun else ""
        spared = {each.lemma for each in tokens(f"{subject} {place}")}
        kept = {each for each in words if each and not is_related(each, spared)}
        return kept or (set() if statement.who else words)

    def is_taken_up_by(self, text: str) -> bool:
        """Return whether a text names something that the speaker did."""
        said = [each.lemma for each in self._telling(self._tokens)]
        return any(is_related(each.lemma, said) for each in self._telling(self._language.tokeniser.tokens(text)))

    def is_echoed_by(self, sentence: str) -> bool:
        """Return whether a sentence is the speaker's own, word for word."""
        tokeniser = self._language.tokeniser
        return len(tokeniser.tokens(sentence)) >= ECHO_WORDS and tokeniser.normal(sentence) in self._normal

    def conflict_with(self, text: str, latest: bool = True) -> str | None:
        """Return how a text goes against what was said or asks for it again, or None if it does neither.

        `latest` says that the text comes straight after this line, and so may point to it without naming anything.
        """
        parts = [text[start:end].strip() for start, end in sentence_spans(text)]
        if any(self._names_denied(each) or (latest and self._presumes_denied(each)) for each in parts):
            return "builds on what was denied"
        return next(filter(None, map(self._conflict, parts)), None)

    def _affirmed_clauses(self, sentence: str) -> list[str]:
        """Return the clauses of a sentence that no negation of their own governs."""
        cues, normal = self._cues, self._language.tokeniser.normal
        clauses = [each for each in cues.clause_break.split(sentence) if normal(each)]
        return [each for each in clauses if not cues.negation.search(cues.false_negation.sub("", normal(each)))]

    def _names_denied(self, sentence: str) -> bool:
        """Return whether a sentence affirms something denied, other than of whoever says the sentence."""
        cues, tokeniser = self._cues, self._language.tokeniser
        normal, stems = tokeniser.normal(sentence), tuple(each for each in self._denied if len(each) >= STEM_LETTERS)
        if cues.about_speaker.search(normal) and not cues.about_listener.search(normal):
            return False
        words = (each.lemma for clause in self._affirmed_clauses(sentence) for each in tokeniser.tokens(clause))
        return any(word in self._denied or word.startswith(stems) for word in words)

    def _presumes_denied(self, sentence: str) -> bool:
        """Return whether a question asks for details of a thing when the line only denied it, in whatever words."""
        cues, normal = self._cues, self._language.tokeniser.normal
        if not (self._only_denies and cues.question.search(normal(sentence))) or cues.unreal.search(normal(sentence)):
            return False
        return any(cues.presuming.search(normal(each)) for each in self._affirmed_clauses(sentence))

    def _conflict(self, sentence: str) -> str | None:
        cues, tokeniser = self._cues, self._language.tokeniser
        normal, tokens = tokeniser.normal(sentence), tokeniser.tokens(sentence)
        said, lemmas = {each.lemma for each in self._tokens}, {each.lemma for each in tokens if each.content}
        negates, asks = cues.negation.search(normal), cues.question.search(normal)
        if self.reading.questions:
            return None  # The reply may well say no, and ask the same back.
        shared = said & {each.lemma for each in self._telling(tokens)}
        if negates and shared and not (self.negated or asks) and cues.about_listener.search(normal):
            return "denies what was said"
        if asks and lemmas and lemmas <= said | cues.idle_words and not cues.open_question.search(normal):
            return "asks what it was just told"
        return None
