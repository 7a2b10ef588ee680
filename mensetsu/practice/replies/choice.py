"""Choosing the practice partner's reply from candidates, whether they come from templates or a language model.

The candidates are filtered, checked for the grammar item being practised, and re-ranked by level.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from mensetsu.language.language import Language
from mensetsu.language.packs.content import SLOT
from mensetsu.language.packs.lines import phrase_lines, role_play_lines
from mensetsu.language.packs.pack import Pack
from mensetsu.scoring.integrity.non_answers import in_other_language
from mensetsu.speech.tts.synthesis import sentences

MAX_REPLY_CHARS = 500
SAME_QUESTION_OVERLAP = 0.8
"""The overlap of character trigrams (Dice coefficient) from which two questions count as the same."""
MIN_QUESTION_BYTES = 15
"""The minimum length of a sentence in a test question that must be kept secret. "Why?" reveals nothing.

It is counted in UTF-8 bytes, so that one limit suits both English and Japanese.
"""


def is_unsuitable(text: str, language: Language) -> bool:
    """Return whether a text has words that a school could not show."""
    return bool(language.unsuitable.search(language.tokeniser.normal(text)))


def uses_grammar(text: str, grammar: str, language: Language) -> bool:
    """Return whether a text uses the grammar item whose id is `grammar`."""
    return any(use.id == grammar for use in language.grammar_uses(text))


def reranked(candidates: Sequence[str], band: float, score: Callable[[str], float]) -> list[str]:
    """Sort candidates by the sum of two ranks: their given order, and their score's distance from `band`.

    This is the re-ranking method of Tyen et al. (2022).
    """
    by_level = sorted(candidates, key=lambda text: abs(score(text) - band))
    return sorted(by_level, key=lambda text: candidates.index(text) + by_level.index(text))


class InterviewQuestions:
    """The test's questions, including the institution's own, which practice must not reveal."""

    def __init__(self, pack: Pack) -> None:
        self._language = language = pack.language
        templates = [each for topic in pack.topics.values() for each in topic.questions]
        texts = [SLOT.sub("", text) for each in templates for text in (each.text, each.simpler) if text]
        lines = [*texts, *(text for _, text in (*phrase_lines(pack), *role_play_lines(pack)))]
        # そうですか has the form of a question, and asks nothing.
        remarks = {sentences(text)[0] for text in (*pack.phrases.acknowledge, *pack.phrases.loss)}
        parts = [part for text in lines for part in sentences(text) if language.request.search(part)]
        parts = [part for part in parts if part not in remarks]
        long_enough = [part for part in parts if len(language.tokeniser.normal(part).encode()) >= MIN_QUESTION_BYTES]
        self._questions = {self._trigrams(text) for text in (*texts, *long_enough)}
        self._is_question = lru_cache(2_000)(self._resembles)

    def _trigrams(self, text: str) -> frozenset[str]:
        normal = f" {self._language.tokeniser.normal(text)} "
        return frozenset(normal[start : start + 3] for start in range(len(normal) - 2))

    def _resembles(self, text: str) -> bool:
        trigrams = self._trigrams(text)
        return any(
            2 * len(trigrams & each) >= SAME_QUESTION_OVERLAP * (len(trigrams) + len(each)) for each in self._questions
        )

    def revealed_by(self, text: str) -> bool:
        """Return whether a text, or any of its sentences, is nearly the same as a test question."""
        return any(map(self._is_question, (text, *sentences(text))))


class ReplyChooser:
    """The filter and ranker that picks one reply from the candidates."""

    def __init__(self, pack: Pack, score: Callable[[str], float]) -> None:
        self._language, self._score, self._questions = pack.language, score, InterviewQuestions(pack)

    def may_show(self, text: str) -> bool:
        """Return whether a text is suitable for a school, is in the right language, and reveals no test question."""
        unfit = is_unsuitable(text, self._language) or in_other_language(text, self._language)
        return not (unfit or self._questions.revealed_by(text))

    def choose(self, candidates: Sequence[str], band: float, grammar: str | None = None) -> str | None:
        """Return the best candidate, or None if none may be shown. The candidates must come likeliest first."""
        kept = [text for text in dict.fromkeys(candidates) if text.strip() and len(text) <= MAX_REPLY_CHARS]
        kept = [text for text in kept if not grammar or uses_grammar(text, grammar, self._language)]
        return next(filter(self.may_show, reranked(kept, band, self._score)), None)
