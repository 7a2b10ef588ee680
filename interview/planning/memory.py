"""Tracks what the candidate has said about themselves, and so which of the pack's questions may be asked."""

from __future__ import annotations

import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from cachetools import LRUCache, cached

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Mention, Move, Turn
from mensetsu.data.records.forms import Form
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.language.packs.content import Template
from mensetsu.language.packs.pack import Pack
from mensetsu.language.tokens import Token

AnyTemplate = TypeVar("AnyTemplate", bound=Template)
MAX_QUOTES_PER_PHRASE = 3
"""How many questions may quote the same phrase of the candidate's."""
BEREAVED = ("family", "animals")
"""The topics that are avoided after any loss, besides those of the answer that told of it."""
WORK = ("job", "work", "workplace")
"""The kinds of mention that name the speaker's work, from the best to ask about to the worst."""
ALSO_ANSWERS = {
    **dict.fromkeys(WORK, ("works", "job")),
    "study": ("works", "studies"),
    "doing": ("activity",),
    "pet": ("has_pet",),
}
"""What else need not be asked once a kind of mention has been made."""


class Thread(NamedTuple):
    """A mention that may still be taken up, with the turn in which it was first made."""

    mention: Mention
    turn: Turn


@cached(LRUCache(16), lambda pack: pack.version, threading.Lock())
def _questions_by_kind(pack: Pack) -> dict[tuple[str, Major, Function], list[Template]]:
    found = defaultdict(list)
    for name, topic in pack.topics.items():
        for question in topic.questions:
            found[name, question.level, question.function].append(question)
    return dict(found)


def _answer_key(asks: str | None, topic: str) -> str | None:
    """Return the name under which a question counts as answered. A speaker has a liking in every topic."""
    return f"{asks} in {topic}" if asks == "liking" else asks


def _rank(mention: Mention) -> int:
    order = (*WORK, "activity", "doing")
    return order.index(mention.kind) if mention.kind in order else len(order)


def _is_form_of(word: str, token: Token) -> bool:
    """Return whether a token is a word or an inflection of it, as "cooking" and "swimming" are of "cook" and "swim"."""
    endings = ("", "s", "ed", "ing", f"{word[-1:]}ing")
    return token.lemma == word or token.surface in (*(word + each for each in endings), f"{word.removesuffix('e')}ing")


class Memory:
    """What has been asked and learned in an interview so far, rebuilt from its analysed turns."""

    def __init__(self, turns: Sequence[Turn], pack: Pack, form: Form | None = None) -> None:
        self.turns, self.pack, self.form, self._questions = turns, pack, form or Form(), _questions_by_kind(pack)
        self.facts: dict[str, bool] = {}
        """The yes/no facts that the candidate has stated about themselves, by name."""
        self.slots: dict[str, str] = {}
        """The candidate's own phrases, by the name of the template slot that each can fill."""
        self.threads: dict[str, Thread] = {}
        """What the candidate has said of their own life and not taken back, by its phrase."""
        self.denied: set[str] = set()
        """The words that no question may use."""
        self.closed: set[str] = set()
        """The topics to avoid: the candidate declined them, said that they do not apply, or mentioned a loss."""
        self._settled: set[str | None] = set()
        self._bereaved = False
        for turn in turns:
            self._learn(turn)
        mine = {each.mention.topic for each in self.threads.values()}
        self.closed |= {name for name, topic in pack.topics.items() if self._names_denied(topic.name)} - mine
        self._asked = {text for turn in turns for text in (turn.question.source, turn.question.core)}
        self._settled |= set(self.facts) | set(self.slots)
        self.quotes = Counter(turn.question.lifted for turn in turns if turn.plan.manner == "new")
        """How many questions have quoted each phrase."""
        self._said = [pack.language.tokeniser.normal(turn.transcript.text) for turn in turns if turn.transcript]

    def _learn(self, turn: Turn) -> None:
        analysis, topic = analysis_of(turn), turn.plan.topic
        self.facts |= analysis.facts
        self.denied |= set(analysis.denied)
        self.slots = {name: each for name, each in self.slots.items() if not self.uses_denied(each)} | analysis.slots
        self._settled |= {_answer_key(turn.question.asks, topic)}
        self._bereaved |= analysis.feeling == "loss"
        dropped = {topic, *analysis.topics, *BEREAVED} if analysis.feeling == "loss" else set()
        if analysis.move is Move.DECLINE:
            dropped.add(topic)
        if dropped or analysis.move is Move.NO_PREMISE:
            self.closed |= {topic, *dropped}
            self.threads.pop(turn.question.lifted or "", None)
        self.threads = {
            phrase: each
            for phrase, each in self.threads.items()
            if each.mention.topic not in dropped and not set(each.mention.words) & set(analysis.denied)
        }
        for mention in analysis.mentions:
            self._settled |= {_answer_key(mention.kind, mention.topic), *ALSO_ANSWERS.get(mention.kind, ())}
            self._settled.add(_answer_key("liking", mention.topic) if mention.kind == "activity" else None)
            sad = analysis.feeling == "loss" or (self._bereaved and mention.topic in BEREAVED)
            if not sad and not self.uses_denied(mention.phrase):
                self._remember(mention, turn)

    def _remember(self, mention: Mention, turn: Turn) -> None:
        """Keep one thread for each subject, and one for the speaker's work: the first of the best kind."""
        same = [
            each.mention
            for each in self.threads.values()
            if set(mention.words) & set(each.mention.words) or (mention.kind in WORK and each.mention.kind in WORK)
        ]
        if all(_rank(mention) < _rank(each) for each in same):
            self.threads = {phrase: each for phrase, each in self.threads.items() if each.mention not in same}
            self.threads[mention.phrase] = Thread(mention, turn)

    def _names_denied(self, name: str) -> bool:
        """Return whether a topic's name is something denied, as "sports" is after "I don't play any sport"."""
        tokens = (token for token in self.pack.language.tokeniser.tokens(name) if token.content)
        return any(_is_form_of(denied, token) for token in tokens for denied in self.denied)

    def uses_denied(self, text: str) -> bool:
        """Return whether a text names something that the candidate has denied, in any inflection."""
        tokeniser = self.pack.language.tokeniser
        # Most texts lack even the stem of the word, and need not be tokenised.
        near = [word for word in self.denied if word[: max(len(word) - 1, 2)] in text.lower()]
        return any(
            tokeniser.stands_alone(word, text) or any(_is_form_of(word, each) for each in tokeniser.tokens(text))
            for word in near
        )

    def is_open(self, topic: str) -> bool:
        """Return whether the sitting's form has a topic, and the candidate has given no cause to avoid it."""
        return topic not in self.closed and self.form.offers("topics", topic)

    def filled(self, text: str) -> str:
        """Fill a question template's slot with the candidate's own phrase."""
        return text.format_map(self.slots)

    def was_asked(self, question: str) -> bool:
        return question in self._asked

    def askable(self, templates: Iterable[AnyTemplate], topic: str = "") -> list[AnyTemplate]:
        """Return the templates that were not asked or answered before, and assume only what the candidate has said."""
        return [
            template
            for template in templates
            if not self.was_asked(template.text)
            and not (template.asks and _answer_key(template.asks, topic) in self._settled)
            and not self.uses_denied(template.text)
            and all(self.facts.get(fact) for fact in template.assumes)
            and (
                not template.slot
                or (template.slot in self.slots and self.quotes[self.slots[template.slot]] < MAX_QUOTES_PER_PHRASE)
            )
            and not (template.unless and any(map(template.unless.search, self._said)))
        ]

    def questions(self, topic: str, level: Major, function: Function) -> list[Template]:
        """Return a topic's questions of this level and function that may still be asked."""
        return self.askable(self._questions.get((topic, level, function), ()), topic)

    def interest(self, topic: str) -> float:
        """Return how strongly the candidate has brought up a topic, from 0 to 1. Recent answers count most."""
        strengths = (analysis_of(turn).topics.get(topic, 0) for turn in reversed(self.turns))
        return max((strength * (0.6 + 0.4 * 0.5**age) for age, strength in enumerate(strengths)), default=0)
