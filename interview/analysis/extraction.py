"""Extracts what an answer says about the candidate: yes/no facts, and phrases that a later question can quote."""

from __future__ import annotations

import re
import threading
import unicodedata
from collections.abc import Iterator

from cachetools import LRUCache, cached

from mensetsu.data.levels import Function
from mensetsu.data.records import Transcript, Turn
from mensetsu.language.packs.content import Slot, matches
from mensetsu.language.packs.pack import Pack

MAX_CHARS = 2_000
"""Only this many characters of an answer are split into clauses and searched."""
CACHED_CLAUSES = 4_096
"""How many clauses' findings are kept. An answer is searched again each time that its live transcript grows."""


def _clause_key(clause: str, pack: Pack) -> tuple[str, str]:
    return clause, pack.version


def _own_clauses(text: str, pack: Pack) -> list[str]:
    """Return the clauses of an answer that do not mention another person."""
    clauses = pack.language.clause_break.split(unicodedata.normalize("NFKC", text[:MAX_CHARS]))
    normal = pack.language.tokeniser.normal
    return [clause for clause in clauses if clause and not matches(pack.cues.other_person, normal(clause))]


@cached(LRUCache(CACHED_CLAUSES), _clause_key, threading.Lock())
def _facts_of(clause: str, pack: Pack) -> tuple[tuple[str, bool], ...]:
    """Return the name of each fact that a clause denies or affirms, and which it does."""
    normal = pack.language.tokeniser.normal(clause)
    found = ((name, matches(fact.denied, normal), fact) for name, fact in pack.facts)
    return tuple((name, not denied) for name, denied, fact in found if denied or matches(fact.affirmed, normal))


def facts_in(turn: Turn, pack: Pack) -> dict[str, bool]:
    """Return the pack's yes/no facts that an answer affirms or denies about the candidate, by name."""
    assert turn.transcript is not None
    transcript = turn.transcript.main_part()
    normal, facts = pack.language.tokeniser.normal, {}
    asks = turn.question.asks
    if asks and asks not in pack.slots and turn.plan.function is Function.CHOICE:
        for value, cues in ((True, pack.cues.affirm), (False, pack.cues.deny)):
            if matches(cues, normal(transcript.text)):
                facts[asks] = value
    for clause in _own_clauses(transcript.text, pack):
        facts.update(_facts_of(clause, pack))
    return facts


def _phrases(clause: str, slot: Slot, pack: Pack) -> Iterator[str]:
    """Yield the phrases in a clause that match a slot's patterns or its word list."""
    for pattern in slot.patterns:
        phrase = (found[1] or "") if (found := pattern.search(clause)) else ""
        if any(map(str.isalnum, phrase)) and not {phrase, *phrase.split()} & set(slot.never):
            yield phrase
    tokeniser = pack.language.tokeniser
    text = tokeniser.normal(clause)
    if words := [word for word in slot.words if tokeniser.normal(word) in text]:
        yield from (word for word in words if tokeniser.stands_alone(word, clause))


@cached(LRUCache(CACHED_CLAUSES), _clause_key, threading.Lock())
def _slots_of(clause: str, pack: Pack) -> tuple[tuple[str, str], ...]:
    """Return each phrase of a clause that fits a slot, after the slot's name."""
    return tuple((name, phrase) for name, (_, slot) in pack.slots.items() for phrase in _phrases(clause, slot, pack))


def _transcribed_confidently(phrase: str, transcript: Transcript) -> bool:
    """Return whether no word of a phrase has a low recognition confidence. Typed text always passes.

    A question that quotes a wrongly transcribed phrase is worse than a general question.
    """
    if not transcript.words:
        return True
    letters = [(c, word.doubtful) for word in transcript.words for c in re.sub(r"\W", "", word.text.lower())]
    wanted = re.sub(r"\W", "", phrase.lower())
    start = "".join(letter for letter, _ in letters).find(wanted)
    return start >= 0 and not any(doubtful for _, doubtful in letters[start : start + len(wanted)])


def slots_in(turn: Turn, pack: Pack) -> dict[str, str]:
    """Return the phrases in an answer that can fill the slots of question templates, by slot name.

    A slot takes the first matching phrase that was transcribed confidently, is about the candidate and is not negated.
    """
    assert turn.transcript is not None
    transcript = turn.transcript.main_part()
    normal, slots = pack.language.tokeniser.normal, dict[str, str]()
    asked = normal(turn.question.core)
    for clause in _own_clauses(transcript.text, pack):
        if matches(pack.cues.negation, normal(clause)):
            continue
        found = _slots_of(clause, pack)
        for name, phrase in sorted(found, key=lambda pair: normal(clause).find(normal(pair[1]))):
            inside_longer_phrase = any(normal(phrase) in normal(other) != normal(phrase) for _, other in found)
            from_question = normal(phrase) in asked and turn.plan.function is not Function.CHOICE
            if not inside_longer_phrase and not from_question and _transcribed_confidently(phrase, transcript):
                slots.setdefault(name, phrase)
    return slots
