"""Listing the lines that the interviewer can say from a pack, each as a (source, text) pair."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from zlib import crc32

from mensetsu.language.packs.content import SLOT, RoleAnswer, Template, Topic
from mensetsu.language.packs.pack import Pack


def _wordings(line: str | Template | RoleAnswer) -> list[str]:
    if isinstance(line, str):
        return [line]
    return [line.text, line.simpler] if isinstance(line, Template) and line.simpler else [line.text]


def phrase_lines(pack: Pack) -> Iterator[tuple[str, str]]:
    """Yield (source, text) for the pack's fixed phrases. Those with a `{topic}` slot are shared among the topics."""
    texts = [text for _, group in pack.phrases for each in group for text in _wordings(each)]
    texts += [*pack.glossary.values(), *pack.follow_ups.returning]
    texts += [text for each in pack.follow_ups.challenges for text in _wordings(each)]
    for frames in pack.follow_ups.kinds.values():
        wordings = [*frames.lead, *(text for each in frames.questions for text in _wordings(each))]
        texts += [text.format(it=frames.example) for text in wordings]
    yield from (("phrases", text) for text in texts if not SLOT.search(text))
    for topic, text in zip(pack.topics.values(), cycle(filter(SLOT.search, texts))):
        yield f"topic {topic.id}", text.format(topic=topic.name)


def role_play_lines(pack: Pack) -> Iterator[tuple[str, str]]:
    """Yield (source, text) for everything that the interviewer can say in the pack's role plays."""
    for play in pack.role_plays.values():
        texts = [play.setup, *(each.text for each in play.lines), *(each.text for each in play.answers)]
        texts += [play.unsure, play.closing, *(each.instead for each in play.lines)]
        texts += [each.text for line in play.lines for each in line.reactions]
        yield from ((f"role play {play.id}", text) for text in texts if text)


def picture_lines(pack: Pack) -> Iterator[tuple[str, str]]:
    """Yield (source, text) for what the interviewer asks with each picture, or in its place."""
    for each in pack.pictures.values():
        texts = (each.text, each.simpler, each.alternative, each.alternative_simpler)
        yield from ((f"picture {each.id}", text) for text in texts if text)


def topic_lines(topic: Topic) -> Iterator[tuple[str, str]]:
    """Yield (source, text) for a topic's questions and their simpler wordings, with any slot filled by an example.

    The example is chosen by a hash of the question, so editing other questions does not change it.
    """
    for question in topic.questions:
        words = (topic.slots[question.slot].words if question.slot else ()) or (topic.name,)
        example = words[crc32(question.text.encode()) % len(words)]
        for text in filter(None, (question.text, question.simpler)):
            yield f"topic {topic.id}", text.replace(f"{{{question.slot}}}", example)
