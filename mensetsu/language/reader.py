"""The part of reading an answer that all languages share, with the word lists of a pack's `reading.yaml`."""

from __future__ import annotations

import logging
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.language.language import Language, PackModel
from mensetsu.language.morphology import Morphology
from mensetsu.language.reading import UNASSERTED, Asks, Feeling, Kind, Question, Reading, Statement
from mensetsu.language.tokens import Token

CACHED_READINGS = 512
KNOWN_ZIPF = 1.2
"""The Zipf frequency below which a word is taken for a slip of the hand or the recogniser, and is not quoted."""
DOUBTFUL = 0.6
"""The confidence of a clause that is asserted but must not be built on, such as a wish that was given up."""
UNFELT_KINDS: tuple[Kind, ...] = ("job", "study", "like", "dislike", "hobby", "opinion", "proposal", "wish", "name")
"""The kinds of statement that are no news, whatever words they have: "I study cancer", "I like sad films"."""


class ReadingWords(PackModel):
    """A pack's `reading.yaml`."""

    lists: dict[str, Annotated[frozenset[str], BeforeValidator(str.split)]]
    """Named lists of dictionary forms, which the language's reader consults."""
    persons: dict[str, str]
    """How the listener says each word that depends on who speaks, such as "my" or 父."""
    feelings: dict[Feeling, re.Pattern[str]]
    """A pattern for each feeling, over a clause's predicate and what it governs. The first that matches decides."""
    bereaved: re.Pattern[str]
    """A pattern for telling of a death in other words, over the clause as it was said, which may be negative."""
    pleasant: re.Pattern[str]
    """A pattern like those, for what is bad news when it is denied: "It was not fun"."""
    asks: dict[Asks, re.Pattern[str]]
    """A pattern for each question word."""
    meaning: tuple[re.Pattern[str], ...]
    """Patterns for asking what a word means, over the text as written. The first group is the word."""
    back: re.Pattern[str]
    """A pattern for handing a question back."""
    correction: re.Pattern[str]
    """A pattern for the words that make a denial a correction."""
    disowning: tuple[re.Pattern[str], ...]
    """Patterns for ruling something out in a way that one clause's negation does not show. Their groups name it."""
    ended: re.Pattern[str]
    """A pattern for a clause that tells of giving something up."""


class Reader(ABC):
    """The reader of one language's answers. Threads can share it."""

    max_chars: int
    """The number of characters of an answer that are read, which bounds the time that it takes."""

    def __init__(self, language: Language, morphology: Morphology) -> None:
        self.language, self.morphology = language, morphology
        self.words = ReadingWords.model_validate(read_yaml(PACKS / language.code / "reading.yaml"))
        self.lists = self.words.lists
        self._recent = lru_cache(CACHED_READINGS)(self._read)

    def read(self, text: str) -> Reading:
        tidy = unicodedata.normalize("NFKC", text[: self.max_chars].encode(errors="replace").decode())
        return self._recent(re.sub("[’‘]", "'", tidy).replace("\0", " ").strip())

    def _read(self, text: str) -> Reading:
        set_phrases = []
        for pattern in self.words.meaning:
            set_phrases += [Question("meaning", each[0], each[1] or "", "what") for each in pattern.finditer(text)]
            text = pattern.sub("\n\n", text)
        set_phrases += [Question("back", each[0]) for each in self.words.back.finditer(text)]
        found: list[Statement | Question] = []
        try:
            found += self.findings(self.words.back.sub("\n\n", text))
        except Exception:
            # An interview can go on without a reading, and must not lose its turn.
            logging.getLogger(__name__).exception("an answer could be read only in part")
        found += set_phrases
        statements = self._linked([each for each in found if isinstance(each, Statement)])
        corrects = any(each.denied for each in statements) and bool(self.words.correction.search(text))
        questions = tuple(each for each in found if isinstance(each, Question))
        return Reading(statements, questions, corrects, self._disowned(text))

    def _disowned(self, text: str) -> frozenset[str]:
        named = (name for each in self.words.disowning for found in each.finditer(text) for name in found.groups(""))
        words = (each for name in named for each in self.language.tokeniser.tokens(name) if each.content)
        idle = self.lists["vague"] | self.lists["times"] | self.lists["stative"] | self.lists.get("light", frozenset())
        return frozenset(form for each in words if each.lemma not in idle for form in (each.surface, each.lemma))

    def _linked(self, statements: list[Statement]) -> tuple[Statement, ...]:
        """Let a refusal that names nothing, such as "but I hate it" or "I quit", take back the last thing named."""
        linked, named = list[Statement](), None
        for said in statements:
            if not (said.denied or said.who) and said.kind in ("did", "state") and self.words.ended.search(said.text):
                said = replace(said, ended=True, own=True)
            rejects = said.own and (said.ended or (said.kind == "dislike" and not said.denied))
            if rejects and not said.head and named is not None:
                taken = linked[named]
                linked[named] = replace(taken, confidence=UNASSERTED)
                said = replace(said, noun=taken.noun, head=taken.head, words=said.words | taken.words)
            if said.head and not (said.kind == "did" and not said.verb):
                named = len(linked) if said.own and said.kind in ("like", "hobby", "habit", "did") else None
            linked.append(said)
        return tuple(linked)

    @abstractmethod
    def findings(self, text: str) -> Iterator[Statement | Question]:
        """Yield what each clause of a text states or asks, in order."""

    def quotable(self, phrase: str) -> str:
        """Return a phrase, or an empty string if it has an unknown word or a subject that must not be repeated."""
        language, normal = self.language, self.language.tokeniser.normal(phrase)
        words = (each for each in language.tokeniser.tokens(phrase) if each.content)
        unfit = language.off_limits.search(normal) or language.unsuitable.search(normal)
        return phrase if not unfit and all(map(self.is_known, words)) else ""

    def is_known(self, word: Token) -> bool:
        return self.language.frequency(word) >= KNOWN_ZIPF

    def feeling(self, predicate: str, kind: Kind, negated: bool, text: str) -> Feeling:
        """Return the feeling of a clause. `predicate` is its predicate and what that governs, in dictionary forms."""
        if self.words.bereaved.search(text):
            return "loss"
        if kind in UNFELT_KINDS:
            return ""
        if negated:
            return "trouble" if self.words.pleasant.search(predicate) else ""
        return next((name for name, pattern in self.words.feelings.items() if pattern.search(predicate)), "")

    @staticmethod
    def conceded(statement: Statement) -> Statement:
        """Return a statement as it stands before "but", which sets aside any feeling that is not grave and lasting."""
        lasting = statement.feeling == "loss" or (statement.feeling == "illness" and not statement.in_past)
        return replace(statement, conceded=True, feeling=statement.feeling if lasting else "")

    def question_word(self, text: str) -> Asks:
        return next((name for name, pattern in self.words.asks.items() if pattern.search(text)), "whether")
