"""The mistakes that a topic can have, beyond its shape."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator

from mensetsu.data.levels import FUNCTIONS, Major
from mensetsu.data.packs.content import SLOT, Template, Topic
from mensetsu.data.packs.language import Language

MAX_QUESTION_CHARS = 400


def _wording(text: str, slot: str | None, topic: Topic, language: Language) -> Iterator[str]:
    bare = SLOT.sub("", text)
    if not language.script.search(language.tokeniser.normal(bare)):
        yield f"is not written in {language.name}"
    if len(text) > MAX_QUESTION_CHARS:
        yield f"is over {MAX_QUESTION_CHARS} characters"
    if "{" in bare or "}" in bare:
        yield "has a brace with no partner"
    for name in dict.fromkeys(SLOT.findall(text)):
        if name not in topic.slots or not name.isidentifier():
            yield f"uses {{{name}}}, which is not one of the topic's slots"
        elif name != slot:
            yield f"uses {{{name}}}, but a question and its simpler form share one slot"


def question_mistakes(question: Template, topic: Topic, language: Language, facts: Collection[str]) -> Iterator[str]:
    if question.function not in FUNCTIONS[question.level]:
        levels = " or ".join(level for level in Major if question.function in FUNCTIONS[level]) or "no level"
        yield f"the function {question.function} belongs to {levels}, not to {question.level}"
    if question.function.difficulty == "difficult" and not question.simpler:
        yield "a difficult question needs a simpler rewording, in `simpler`"
    for field, text in (("text", question.text), ("simpler", question.simpler)):
        if text is not None:
            yield from (f"`{field}` {mistake}" for mistake in _wording(text, question.slot, topic, language))
    yield from (f"it assumes {fact}, which no topic defines" for fact in question.assumes if fact not in facts)
    if question.asks and question.asks not in (*facts, *topic.slots):
        yield f"it asks {question.asks}, which is neither a fact nor one of the topic's slots"
    if Counter(each.text for each in topic.questions)[question.text] > 1:
        yield "the topic has this question more than once"


def topic_mistakes(topic: Topic) -> Iterator[str]:
    if not topic.questions:
        yield "it has no questions"
    for name, slot in topic.slots.items():
        if not slot.words and not slot.patterns:
            yield f"the slot {name} needs words or patterns"
        if any(not pattern.groups for pattern in slot.patterns):
            yield f"each pattern of the slot {name} needs a group in brackets, round the phrase"
