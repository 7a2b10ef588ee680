"""The models of a pack's topics, role plays, phrases and cues. docs/questions.md describes the files."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Literal

from mensetsu.data.levels import Function, Major
from mensetsu.language.language import PackModel

SLOT = re.compile(r"\{([^{}]*)\}")
"""A pattern for a `{slot}` placeholder in a question."""
Patterns = tuple[re.Pattern[str], ...]


def matches(patterns: Patterns, text: str) -> bool:
    return any(pattern.search(text) for pattern in patterns)


class Template(PackModel):
    """A question as written in a pack. Its text may have one `{slot}`, which the candidate's own words fill."""

    function: Function
    level: Major
    text: str
    simpler: str | None = None
    """A question on the same subject that is one major level easier."""
    asks: str | None = None
    """The name of the fact or slot whose value the answer gives."""
    assumes: tuple[str, ...] = ()
    """The names of the facts about the candidate that the question takes for granted."""
    unless: re.Pattern[str] | None = None
    """A pattern for earlier speech that has already answered the question."""

    @cached_property
    def slot(self) -> str | None:
        """The name of the slot in the question's text, if it has one."""
        return found[1] if (found := SLOT.search(self.text)) else None


class Opener(Template):
    """A question for the opening, warm-up or wind-down of an interview."""

    topic: str | None = None


class Fact(PackModel):
    """The patterns that show a yes-or-no fact about the candidate, such as having a job, to be true or false."""

    affirmed: Patterns = ()
    denied: Patterns = ()


class Slot(PackModel):
    """The rules for extracting a phrase from answers, such as a sport, for later questions to mention."""

    words: tuple[str, ...] = ()
    patterns: Patterns = ()
    """Patterns that are matched against the transcript as written. The first group is the phrase."""
    never: tuple[str, ...] = ()
    """Words that disqualify a phrase which one of the patterns has found."""


class Topic(PackModel):
    """A subject of the interview, with its questions and the facts and slots that they use."""

    id: str
    name: str
    examples: tuple[str, ...] = ()
    """Typical sentences about the topic, which are used to recognise it in an answer."""
    facts: dict[str, Fact] = {}
    slots: dict[str, Slot] = {}
    readings: dict[str, str] = {}
    """Pronunciations for words that the voice would misread."""
    questions: tuple[Template, ...]


class RoleLine(PackModel):
    """One scripted line of the interviewer's character in a role play."""

    function: Function
    text: str


class RoleAnswer(PackModel):
    """What the interviewer's character says in a role play when the candidate's speech matches `when`."""

    when: re.Pattern[str]
    text: str


class RolePlay(PackModel):
    """A scripted role play."""

    id: str
    level: Major
    style: Literal["formal", "casual"] | None = None
    card: dict[str, str]
    """The instructions shown to the candidate, keyed by the language in which they are written."""
    setup: str
    lines: tuple[RoleLine, ...]
    answers: tuple[RoleAnswer, ...] = ()
    """What the interviewer's character says to the candidate's questions."""
    unsure: str = ""
    """What the character says to a question that none of `answers` matches."""
    closing: str
    readings: dict[str, str] = {}


class Phrases(PackModel):
    """A pack's `phrases.yaml`: the interviewer's fixed phrases, and the questions that open and close a test."""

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
    server_fault: tuple[str, ...]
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
    paused_absent: tuple[str, ...]
    paused_server: tuple[str, ...]


class Cues(PackModel):
    """A pack's `cues.yaml`: patterns for what a candidate says, such as a request to repeat. They match normal form."""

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
    """Patterns for a mention of a death or a divorce."""
