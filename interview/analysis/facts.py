"""Finds in an answer the yes/no facts that topics define, and the phrases that fill the slots of a school's topics."""

from __future__ import annotations

from collections.abc import Iterator

from mensetsu.data.levels import Function
from mensetsu.data.records import Turn
from mensetsu.interview.analysis.mentions import heard_surely, reading_of
from mensetsu.language.packs.content import Slot, matches
from mensetsu.language.packs.pack import Pack

WORKS = "works"
"""The fact that the speaker has a job."""


def facts_in(turn: Turn, pack: Pack) -> dict[str, bool]:
    """Return the pack's yes/no facts that an answer affirms or denies about the candidate, by name."""
    assert turn.transcript is not None
    normal, facts = pack.language.tokeniser.normal, {}
    if (asks := turn.question.asks) and asks in dict(pack.facts) and turn.plan.function is Function.CHOICE:
        for value, cues in ((True, pack.cues.affirm), (False, pack.cues.deny)):
            if matches(cues, normal(turn.transcript.main_part().text)):
                facts[asks] = value
    for said in reading_of(turn, pack).statements:
        if said.who and not said.own:
            continue
        if said.kind == "job" and said.own and not said.denied and not said.in_past:
            facts[WORKS] = True
        for name, fact in pack.facts:
            if matches(fact.denied, normal(said.text)):
                facts[name] = False
            elif not said.denied and matches(fact.affirmed, normal(said.text)):
                facts[name] = True
    return facts


def _phrases(clause: str, slot: Slot, pack: Pack) -> Iterator[str]:
    """Yield the phrases in a clause that match a slot's patterns or its word list, the longest words first."""
    for pattern in slot.patterns:
        phrase = (found[1] or "") if (found := pattern.search(clause)) else ""
        if any(map(str.isalnum, phrase)) and not {phrase, *phrase.split()} & set(slot.never):
            yield phrase
    words = sorted(slot.words, key=len, reverse=True)
    yield from (word for word in words if pack.language.tokeniser.stands_alone(word, clause))


def slots_in(turn: Turn, pack: Pack) -> dict[str, str]:
    """Return, by slot name, the first phrase that fits the slot, was heard surely and is affirmed of the candidate."""
    assert turn.transcript is not None
    slots: dict[str, str] = {}
    for said in reading_of(turn, pack).statements:
        if said.denied or said.kind == "dislike" or (said.who and not said.own) or said.feeling == "loss":
            continue
        for name, (_, slot) in pack.slots.items():
            for phrase in _phrases(said.text, slot, pack):
                if heard_surely(phrase, turn.transcript.main_part(), pack):
                    slots.setdefault(name, phrase)
    return slots
