"""Checks on a topic and its questions that go beyond validating their fields' types."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from typing import get_args

from mensetsu.data.levels import FUNCTIONS, Major
from mensetsu.data.records import MentionKind
from mensetsu.language.language import Language
from mensetsu.language.packs.content import SLOT, Template, Topic

MAX_QUESTION_CHARS, MAX_NAME_CHARS = 400, 60

FieldPath = tuple[str | int, ...]
"""The keys and indices that lead to a field, as in ("slots", "sport", "words", 2)."""
Mistake = tuple[FieldPath, str]
"""The path of a faulty field, and the message that explains the fault."""


def _written_in(text: str, language: Language) -> bool:
    """Return whether a text is in the language. The test is lenient, since a question may hold a long brand name."""
    normal = language.tokeniser.normal(text)
    foreign = sum(letter.isalpha() and not language.script.match(letter) for letter in normal)
    return bool(language.own_script.search(normal)) and not (language.tokeniser.gap and foreign > len(normal) / 4)


def _wording_mistakes(text: str, slot: str | None, topic: Topic, language: Language) -> Iterator[str]:
    if len(text) > MAX_QUESTION_CHARS:
        yield f"is over {MAX_QUESTION_CHARS} characters"
        return
    bare = SLOT.sub("", text)
    if not _written_in(bare, language):
        yield f"is not written in {language.name}"
    if "{" in bare or "}" in bare:
        yield "has a brace with no partner"
    for name in dict.fromkeys(SLOT.findall(text)):
        if name not in topic.slots or not name.isidentifier():
            yield f"uses {{{name}}}, which is not one of the topic's slots"
        elif name != slot:
            yield f"uses {{{name}}}, but `text` may use one slot, and `simpler` only that one"


def question_mistakes(
    question: Template, topic: Topic, language: Language, facts: Collection[str]
) -> Iterator[Mistake]:
    """Yield the mistakes in one question of a topic. `facts` names the facts that any topic defines."""
    if question.function not in FUNCTIONS[question.level]:
        levels = " or ".join(level for level in Major if question.function in FUNCTIONS[level]) or "no level"
        yield ("level",), f"the function {question.function} belongs to {levels}, not to {question.level}"
    if question.function.difficulty == "difficult" and not question.simpler:
        yield (), "a difficult question needs a simpler rewording, in `simpler`"
    for field, text in (("text", question.text), ("simpler", question.simpler)):
        if text is not None:
            yield from (
                ((field,), f"`{field}` {each}") for each in _wording_mistakes(text, question.slot, topic, language)
            )
    if question.simpler == question.text:
        yield ("simpler",), "`simpler` is the same as the question"
    for fact in question.assumes:
        if fact not in facts:
            yield ("assumes",), f"it assumes {fact}, which no topic defines"
    if question.asks and question.asks not in (*facts, *topic.slots, *get_args(MentionKind)):
        yield ("asks",), f"it asks {question.asks}, which is neither a fact nor one of the topic's slots"
    if question.asks in (question.slot, *question.assumes) and question.asks:
        yield ("asks",), f"it both asks and needs {question.asks}, so it could never be asked"


def topic_mistakes(topic: Topic, language: Language, slot_owners: Mapping[str, str]) -> Iterator[Mistake]:
    """Yield the mistakes in a topic's name, slots and readings. `slot_owners` maps slot names to topic ids."""
    if len(topic.name) > MAX_NAME_CHARS:
        yield ("name",), f"the topic's name is over {MAX_NAME_CHARS} characters"
    elif not language.script.search(language.tokeniser.normal(topic.name)) and not topic.name.isupper():
        yield ("name",), f"the interviewer says the topic's name, so write it in {language.name}"
    for name, slot in topic.slots.items():
        if slot_owners.get(name, topic.id) != topic.id:
            yield ("slots", name), f"the topic {slot_owners[name]} already has a slot named {name}"
        if not slot.words and not slot.patterns:
            yield ("slots", name), f"the slot {name} needs words or patterns"
        for index, word in enumerate(slot.words):
            if not re.search(r"[^\W_]", word):
                yield ("slots", name, "words", index), f"a word of the slot {name} is blank"
        for index, pattern in enumerate(slot.patterns):
            if not pattern.groups:
                message = f"a pattern of the slot {name} needs brackets round the phrase"
                yield ("slots", name, "patterns", index), message
    for word, reading in topic.readings.items():
        if not word.strip() or not reading.strip():
            yield ("readings", word), "a reading needs both a word and how it is said"
