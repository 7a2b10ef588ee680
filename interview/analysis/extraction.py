"""What an answer tells us about the speaker: facts to remember, and phrases fit to be said back."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from mensetsu.data.levels import Function
from mensetsu.data.records import Transcript, Turn
from mensetsu.language.packs.content import Slot, matches
from mensetsu.language.packs.pack import Pack

MOST_CHARS = 2_000


def _own_clauses(text: str, pack: Pack) -> list[str]:
    clauses = pack.language.clause_break.split(unicodedata.normalize("NFKC", text[:MOST_CHARS]))
    normal = pack.language.tokeniser.normal
    return [clause for clause in clauses if clause and not matches(pack.cues.other_person, normal(clause))]


def facts_in(turn: Turn, pack: Pack) -> dict[str, bool]:
    assert turn.transcript is not None
    normal, facts = pack.language.tokeniser.normal, {}
    asks = turn.question.asks
    if asks and asks not in pack.slots and turn.plan.function is Function.CHOICE:
        for value, cues in ((True, pack.cues.affirm), (False, pack.cues.deny)):
            if matches(cues, normal(turn.transcript.text)):
                facts[asks] = value
    for clause in map(normal, _own_clauses(turn.transcript.text, pack)):
        for name, fact in pack.facts:
            if matches(fact.denied, clause):
                facts[name] = False
            elif matches(fact.affirmed, clause):
                facts[name] = True
    return facts


def _phrases(clause: str, slot: Slot, pack: Pack) -> Iterator[str]:
    for pattern in slot.patterns:
        phrase = (found[1] or "") if (found := pattern.search(clause)) else ""
        if any(map(str.isalnum, phrase)) and not {phrase, *phrase.split()} & set(slot.never):
            yield phrase
    tokeniser = pack.language.tokeniser
    text = tokeniser.normal(clause)
    if words := [word for word in slot.words if tokeniser.normal(word) in text]:
        yield from (word for word in words if tokeniser.stands_alone(word, clause))


def _heard_surely(phrase: str, heard: Transcript) -> bool:
    """A garbled question is worse than a general one."""
    if not heard.words:
        return True
    letters = [(c, word.doubtful) for word in heard.words for c in re.sub(r"\W", "", word.text.lower())]
    wanted = re.sub(r"\W", "", phrase.lower())
    start = "".join(letter for letter, _ in letters).find(wanted)
    return start >= 0 and not any(doubtful for _, doubtful in letters[start : start + len(wanted)])


def slots_in(turn: Turn, pack: Pack) -> dict[str, str]:
    """For each slot, the first phrase of its kind that was heard surely and said of oneself, with no "not"."""
    assert turn.transcript is not None
    normal, slots = pack.language.tokeniser.normal, dict[str, str]()
    asked = normal(turn.question.core)
    for clause in _own_clauses(turn.transcript.text, pack):
        if matches(pack.cues.negation, normal(clause)):
            continue
        found = [(name, phrase) for name, (_, slot) in pack.slots.items() for phrase in _phrases(clause, slot, pack)]
        for name, phrase in sorted(found, key=lambda pair: normal(clause).find(normal(pair[1]))):
            part = any(normal(phrase) in normal(other) != normal(phrase) for _, other in found)
            ours = normal(phrase) in asked and turn.plan.function is not Function.CHOICE
            if not part and not ours and _heard_surely(phrase, turn.transcript):
                slots.setdefault(name, phrase)
    return slots
