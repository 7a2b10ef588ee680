"""What the candidate has told us, and which of the pack's questions may therefore be asked."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Move, Turn
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.language.packs.content import Template, matches
from mensetsu.language.packs.pack import Pack

AnyTemplate = TypeVar("AnyTemplate", bound=Template)
MOST_LIFTS = 3
"""How often the same phrase is put back to the speaker."""


class Memory:
    def __init__(self, turns: Sequence[Turn], pack: Pack) -> None:
        self.turns, self.pack = turns, pack
        self.facts: dict[str, bool] = {}
        self.slots: dict[str, str] = {}
        self.closed: set[str] = set()
        """Topics that the candidate declined, that are no part of their life, or that touch on a loss."""
        for turn in turns:
            analysis = analysis_of(turn)
            self.facts |= analysis.facts
            self.slots |= analysis.slots
            if analysis.move in (Move.DECLINE, Move.NO_PREMISE):
                self.closed.add(turn.plan.topic)
            if turn.transcript and matches(pack.cues.loss, pack.language.tokeniser.normal(turn.transcript.text)):
                self.closed |= {turn.plan.topic, *analysis.topics}
        self._asked = {text for turn in turns for text in (turn.question.source, turn.question.core)}
        self._settled = {turn.question.asks for turn in turns} | set(self.facts) | set(self.slots)
        self._lifts = Counter(turn.question.lifted for turn in turns if turn.plan.manner == "new")
        self._said = [pack.language.tokeniser.normal(turn.transcript.text) for turn in turns if turn.transcript]

    def filled(self, text: str) -> str:
        return text.format_map(self.slots)

    def was_asked(self, question: str) -> bool:
        return question in self._asked

    def askable(self, templates: Iterable[AnyTemplate]) -> list[AnyTemplate]:
        """Those not asked or answered before, that assume nothing which the candidate has not said."""
        return [
            template
            for template in templates
            if not self.was_asked(template.text)
            and not (template.asks and template.asks in self._settled)
            and all(self.facts.get(fact) for fact in template.assumes)
            and (
                not template.slot
                or (template.slot in self.slots and self._lifts[self.slots[template.slot]] < MOST_LIFTS)
            )
            and not (template.unless and any(map(template.unless.search, self._said)))
        ]

    def questions(self, topic: str, level: Major, function: Function) -> list[Template]:
        return self.askable(q for q in self.pack.topics[topic].questions if q.level is level and q.function is function)

    def interest(self, topic: str) -> float:
        """How strongly the candidate has brought a topic up, with the latest answers counting most."""
        strengths = (analysis_of(turn).topics.get(topic, 0) for turn in reversed(self.turns))
        return max((strength * (0.6 + 0.4 * 0.5**age) for age, strength in enumerate(strengths)), default=0)
