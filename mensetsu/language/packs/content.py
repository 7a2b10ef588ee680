"""The models of a pack's topics, role plays, phrases and cues. docs/questions.md describes the files."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Literal

from mensetsu.data.levels import Function, Major
from mensetsu.data.records import MentionKind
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
    """The name of the fact, slot or kind of mention whose value the answer gives."""
    assumes: tuple[str, ...] = ()
    """The names of the facts about the candidate that the question takes for granted."""
    unless: re.Pattern[str] | None = None
    """A pattern for earlier speech that has already answered the question."""

    @cached_property
    def slot(self) -> str | None:
        """The name of the slot in the question's text, if it has one."""
        return found[1] if (found := SLOT.search(self.text)) else None


class Opener(Template):
    """A question for the opening, warm-up or wind-down of an interview, or a request for a list."""

    topic: str | None = None


class Frames(PackModel):
    """The questions that take up one kind of mention. Each must make sense whatever phrase stands for `{it}`."""

    topic: str | None = None
    """The topic of such a mention, or None if that depends on its phrase."""
    article: bool = False
    """Whether the phrase needs "a" or "an" before it."""
    trim: re.Pattern[str] | None = None
    """A pattern for words of the phrase that the questions already have, or read better without."""
    unfit: re.Pattern[str] | None = None
    """A pattern for a normalised phrase that these questions would not fit."""
    example: str
    """A phrase of this kind, for reading the questions back."""
    lead: tuple[str, ...] = ()
    """Sentences that recall the mention, one of which comes before a question that has no `{it}`."""
    questions: tuple[Template, ...]


class FollowUps(PackModel):
    """A pack's `follow_ups.yaml`: how to take up what a speaker said."""

    kinds: dict[MentionKind, Frames]
    returning: tuple[str, ...]
    """Sentences that lead back to something said earlier."""
    challenges: tuple[Template, ...]
    """Objections that fit any opinion."""
    unfit: re.Pattern[str]
    """A pattern for a normalised phrase that is not to be quoted: it means nothing alone, or gives an order."""
    light_nouns: tuple[str, ...]
    """Nouns too general to ask about, or to avoid once they are denied."""
    light_verbs: tuple[str, ...]
    """Verbs that make no hobby, habit or story worth asking about."""
    taking_in: tuple[str, ...]
    """Verbs such as "watch", for pastimes that are enjoyed but take no skill."""
    going: tuple[str, ...]
    starting: re.Pattern[str]
    """A pattern for a verb phrase that tells of taking something up."""
    employer: re.Pattern[str]
    """A pattern for a verb phrase that names the place or the company where the speaker works."""
    coming_from: re.Pattern[str]
    """A pattern for a normalised clause that tells where the speaker is from, and not where they live."""
    place_name: re.Pattern[str]
    """A pattern for the name of a place, matched against the phrase followed by its words' tags."""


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


class RoleAnswer(PackModel):
    """What the interviewer, or its character in a role play, says when the candidate's speech matches `when`."""

    when: re.Pattern[str]
    text: str


class RoleLine(PackModel):
    """One scripted line of the interviewer's character in a role play."""

    function: Function
    text: str
    unless: re.Pattern[str] | None = None
    """A pattern for speech in the role play that has already answered the line."""
    instead: str = ""
    """What is said in the line's place if `unless` matches. With none, the line is skipped."""
    reactions: tuple[RoleAnswer, ...] = ()
    """Replies to what the candidate proposes in answer to the line. The last is said if no other matches."""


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
    lists: tuple[Opener, ...]
    """Requests to name several things, which is what a Novice can do best."""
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
    corrected: tuple[str, ...]
    loss: tuple[str, ...]
    illness: tuple[str, ...]
    proposal_noted: tuple[str, ...]
    replies: tuple[RoleAnswer, ...]
    """The interviewer's answers to questions about itself. The first that matches is said, or else `question_back`."""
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
    loss: Patterns
    """Patterns for a loss other than a death, such as a divorce."""
