"""What the interviewer can say and recognise in a language. docs/questions.md describes each field."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Literal

from mensetsu.data.levels import Function, Major
from mensetsu.language.language import Entry

SLOT = re.compile(r"\{([^{}]*)\}")
Patterns = tuple[re.Pattern[str], ...]


def matches(patterns: Patterns, text: str) -> bool:
    return any(pattern.search(text) for pattern in patterns)


class Template(Entry):
    function: Function
    level: Major
    text: str
    simpler: str | None = None
    """The same subject, a major level down."""
    asks: str | None = None
    """The fact or the slot that the answer settles."""
    assumes: tuple[str, ...] = ()
    unless: re.Pattern[str] | None = None
    """Matches speech that has already answered the question."""

    @cached_property
    def slot(self) -> str | None:
        return found[1] if (found := SLOT.search(self.text)) else None


class Opener(Template):
    topic: str | None = None


class Fact(Entry):
    affirmed: Patterns = ()
    denied: Patterns = ()


class Slot(Entry):
    words: tuple[str, ...] = ()
    patterns: Patterns = ()
    """Matched against the text as heard. The first group is the phrase."""
    never: tuple[str, ...] = ()


class Topic(Entry):
    id: str
    name: str
    examples: tuple[str, ...] = ()
    """Things that people say about it, by which it is recognised."""
    facts: dict[str, Fact] = {}
    slots: dict[str, Slot] = {}
    readings: dict[str, str] = {}
    questions: tuple[Template, ...]


class RoleLine(Entry):
    function: Function
    text: str


class RoleAnswer(Entry):
    when: re.Pattern[str]
    text: str


class RolePlay(Entry):
    id: str
    level: Major
    style: Literal["formal", "casual"] | None = None
    card: dict[str, str]
    setup: str
    lines: tuple[RoleLine, ...]
    answers: tuple[RoleAnswer, ...] = ()
    """What the interviewer's character says to the candidate's questions."""
    unsure: str = ""
    closing: str
    readings: dict[str, str] = {}


class Phrases(Entry):
    opening: tuple[Opener, ...]
    warm_up: tuple[Opener, ...]
    wind_down: tuple[Opener, ...]
    greeting: tuple[str, ...]
    acknowledge: tuple[str, ...]
    reassure: tuple[str, ...]
    new_topic: tuple[str, ...]
    back_to_topic: tuple[str, ...]
    reword: tuple[str, ...]
    repeat: tuple[str, ...]
    slower: tuple[str, ...]
    not_heard: tuple[str, ...]
    fault: tuple[str, ...]
    use_language: tuple[str, ...]
    no_premise: tuple[str, ...]
    declined: tuple[str, ...]
    question_back: tuple[str, ...]
    role_play_start: tuple[str, ...]
    role_play_end: tuple[str, ...]
    wind_down_start: tuple[str, ...]
    closing: tuple[str, ...]
    closing_early: tuple[str, ...]
    paused: tuple[str, ...]


class Cues(Entry):
    """Matched against the normal form of an answer."""

    repeat: Patterns
    slower: Patterns
    not_understood: Patterns
    dont_know: Patterns
    decline: Patterns
    no_premise: Patterns
    never_studied: Patterns
    question_back: Patterns
    affirm: Patterns
    deny: Patterns
    negation: Patterns
    other_person: Patterns
    loss: Patterns
    """Word of a death or a divorce."""
