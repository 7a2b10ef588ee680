"""The one way in which a reply is chosen, whoever wrote the candidates: filter, detect, then re-rank by level."""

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
NEARLY = 0.8
"""The share of their runs of three characters from which two questions count as one."""
TELLING_BYTES = 15
"""A shorter part of a question, such as "Why?", gives nothing away. Bytes even out the scripts."""


def is_unsuitable(text: str, language: Language) -> bool:
    return bool(language.unsuitable.search(language.tokeniser.normal(text)))


def uses(text: str, grammar: str, language: Language) -> bool:
    return any(use.id == grammar for use in language.grammar_uses(text))


def reranked(candidates: Sequence[str], band: float, score: Callable[[str], float]) -> list[str]:
    """As Tyen et al.: by the sum of two ranks, that of the order given and that of the distance from the band."""
    by_level = sorted(candidates, key=lambda text: abs(score(text) - band))
    return sorted(by_level, key=lambda text: candidates.index(text) + by_level.index(text))


class InterviewQuestions:
    """What practice must not give away, the institution's own questions included."""

    def __init__(self, pack: Pack) -> None:
        self._language = language = pack.language
        templates = [each for topic in pack.topics.values() for each in topic.questions]
        texts = [SLOT.sub("", text) for each in templates for text in (each.text, each.simpler) if text]
        lines = [*texts, *(text for _, text in (*phrase_lines(pack), *role_play_lines(pack)))]
        parts = [part for text in lines for part in sentences(text) if language.request.search(part)]
        telling = [part for part in parts if len(language.tokeniser.normal(part).encode()) >= TELLING_BYTES]
        self._questions = {self._runs(text) for text in (*texts, *telling)}
        self._is_one = lru_cache(2_000)(self._resembles)

    def _runs(self, text: str) -> frozenset[str]:
        normal = f" {self._language.tokeniser.normal(text)} "
        return frozenset(normal[start : start + 3] for start in range(len(normal) - 2))

    def _resembles(self, text: str) -> bool:
        runs = self._runs(text)
        return any(2 * len(runs & each) >= NEARLY * (len(runs) + len(each)) for each in self._questions)

    def shown_by(self, text: str) -> bool:
        return any(map(self._is_one, (text, *sentences(text))))


class Chooser:
    def __init__(self, pack: Pack, score: Callable[[str], float]) -> None:
        self._language, self._score, self._questions = pack.language, score, InterviewQuestions(pack)

    def may_show(self, text: str) -> bool:
        unfit = is_unsuitable(text, self._language) or in_other_language(text, self._language)
        return not (unfit or self._questions.shown_by(text))

    def choose(self, candidates: Sequence[str], band: float, grammar: str | None = None) -> str | None:
        """The best of some candidates, which come likeliest first, or nothing if none may be shown."""
        kept = [text for text in dict.fromkeys(candidates) if text.strip() and len(text) <= MAX_REPLY_CHARS]
        kept = [text for text in kept if not grammar or uses(text, grammar, self._language)]
        return next(filter(self.may_show, reranked(kept, band, self._score)), None)
