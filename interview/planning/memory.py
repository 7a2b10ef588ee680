"""Tracks what the candidate has said about themselves, and so which of the pack's questions may be asked."""

from __future__ import annotations

import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from cachetools import LRUCache, cached

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Move, Turn
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.language.packs.content import Template, matches
from mensetsu.language.packs.pack import Pack
from mensetsu.language.tokens import CACHED_TEXTS

AnyTemplate = TypeVar("AnyTemplate", bound=Template)
MAX_QUOTES_PER_PHRASE = 3
"""How many questions may quote the same phrase of the candidate's."""


@cached(LRUCache(16), lambda pack: pack.version, threading.Lock())
def _questions_by_kind(pack: Pack) -> dict[tuple[str, Major, Function], list[Template]]:
    found = defaultdict(list)
    for name, topic in pack.topics.items():
        for question in topic.questions:
            found[name, question.level, question.function].append(question)
    return dict(found)


@cached(LRUCache(CACHED_TEXTS), lambda text, pack: (text, pack.version), threading.Lock())
def _mentions_loss(text: str, pack: Pack) -> bool:
    return matches(pack.cues.loss, pack.language.tokeniser.normal(text))


class Memory:
    """What has been asked and learned in an interview so far, rebuilt from its analysed turns."""

    def __init__(self, turns: Sequence[Turn], pack: Pack) -> None:
        self.turns, self.pack, self._questions = turns, pack, _questions_by_kind(pack)
        self.facts: dict[str, bool] = {}
        """The yes/no facts that the candidate has stated about themselves, by name."""
        self.slots: dict[str, str] = {}
        """The candidate's own phrases, by the name of the template slot that each can fill."""
        self.closed: set[str] = set()
        """The topics to avoid: the candidate declined them, said that they do not apply, or mentioned a loss."""
        for turn in turns:
            analysis = analysis_of(turn)
            self.facts |= analysis.facts
            self.slots |= analysis.slots
            if analysis.move in (Move.DECLINE, Move.NO_PREMISE):
                self.closed.add(turn.plan.topic)
            if turn.transcript and _mentions_loss(turn.transcript.text, pack):
                self.closed |= {turn.plan.topic, *analysis.topics}
        self._asked = {text for turn in turns for text in (turn.question.source, turn.question.core)}
        self._settled = {turn.question.asks for turn in turns} | set(self.facts) | set(self.slots)
        self._quotes = Counter(turn.question.lifted for turn in turns if turn.plan.manner == "new")
        self._said = [pack.language.tokeniser.normal(turn.transcript.text) for turn in turns if turn.transcript]

    def filled(self, text: str) -> str:
        """Fill a question template's slot with the candidate's own phrase."""
        return text.format_map(self.slots)

    def was_asked(self, question: str) -> bool:
        return question in self._asked

    def askable(self, templates: Iterable[AnyTemplate]) -> list[AnyTemplate]:
        """Return the templates that were not asked or answered before, and assume only what the candidate has said."""
        return [
            template
            for template in templates
            if not self.was_asked(template.text)
            and not (template.asks and template.asks in self._settled)
            and all(self.facts.get(fact) for fact in template.assumes)
            and (
                not template.slot
                or (template.slot in self.slots and self._quotes[self.slots[template.slot]] < MAX_QUOTES_PER_PHRASE)
            )
            and not (template.unless and any(map(template.unless.search, self._said)))
        ]

    def questions(self, topic: str, level: Major, function: Function) -> list[Template]:
        """Return a topic's questions of this level and function that may still be asked."""
        return self.askable(self._questions.get((topic, level, function), ()))

    def interest(self, topic: str) -> float:
        """Return how strongly the candidate has brought up a topic, from 0 to 1. Recent answers count most."""
        strengths = (analysis_of(turn).topics.get(topic, 0) for turn in reversed(self.turns))
        return max((strength * (0.6 + 0.4 * 0.5**age) for age, strength in enumerate(strengths)), default=0)
