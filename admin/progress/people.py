"""Works out which candidates of different sittings are one person.

Candidates with the same roster id and name are, unless a coordinator has decided otherwise. Only such decisions are
stored, so a corrected roster or an erasure takes effect at once.
"""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select, union

from mensetsu.data.store.schema import candidates, sittings
from mensetsu.data.store.schema.person_tables import person_links
from mensetsu.data.terms import Sitting

NOT_LETTERS = re.compile(r"[\s.,'’・·-]+")


class Enrolment(NamedTuple):
    """One candidate on one sitting's roster."""

    key: str
    sitting_id: str
    id: str
    name: str


def _spelling(name: str) -> str:
    """Return a name without its letter case, character width, spaces and punctuation."""
    return NOT_LETTERS.sub("", unicodedata.normalize("NFKC", name).casefold())


def related_to(sitting: Sitting) -> ColumnElement[bool]:
    """Return an SQL condition for the sittings that can share people with this one. Demo data mixes with no other."""
    return (sittings.c.language == sitting.language) & (sittings.c.demo == sitting.demo) & ~sittings.c.trial


class People:
    """Candidates, grouped into people. `decided` says of some pairs of keys whether they are the same person."""

    def __init__(self, enrolments: Iterable[Enrolment], decided: Iterable[tuple[str, str, bool]]) -> None:
        self.enrolments = {each.key: each for each in enrolments}
        self._groups = {key: [each] for key, each in self.enrolments.items()}
        self._apart: dict[str, set[str]] = defaultdict(set)
        self._with_id: dict[str, list[Enrolment]] = defaultdict(list)
        for one, other, same in sorted(decided):
            if one not in self.enrolments or other not in self.enrolments:
                continue
            if same:
                self._join(one, other)
            else:
                self._apart[one].add(other)
                self._apart[other].add(one)
        for each in self.enrolments.values():
            self._with_id[each.id].append(each)
        for sharing in self._with_id.values():
            if len(sharing) > 1:
                self._join_namesakes(sharing)

    def _join(self, one: str, other: str) -> None:
        if (kept := self._groups[one]) is not (joining := self._groups[other]):
            kept += joining
            for each in joining:
                self._groups[each.key] = kept

    def _join_namesakes(self, sharing: Sequence[Enrolment]) -> None:
        """Join those of one id who have one name. If two of them are known to differ, a person must place the rest."""
        by_name: dict[str, list[str]] = defaultdict(list)
        alike = len({each.name for each in sharing}) == 1
        for each in sharing:
            by_name["" if alike else _spelling(each.name)].append(each.key)
        for keys in by_name.values():
            undecided = all(len(self._groups[key]) == 1 for key in keys) and self._apart.keys().isdisjoint(keys)
            if undecided or all(self._may_be_one(*pair) for pair in combinations(keys, 2)):
                for key in keys[1:]:
                    self._join(keys[0], key)

    def _may_be_one(self, one: str, other: str) -> bool:
        return self.are_one(one, other) or not (self.are_apart(one, other) or self.share_a_sitting(one, other))

    def person(self, key: str) -> Sequence[Enrolment]:
        """Return all the enrolments of the person who has this key."""
        return self._groups[key]

    def others(self, key: str) -> list[str]:
        """Return the person's other keys, in order."""
        return sorted(each.key for each in self._groups[key] if each.key != key)

    def are_one(self, one: str, other: str) -> bool:
        return self._groups[one] is self._groups[other]

    def apart_from(self, key: str) -> set[str]:
        """Return the keys that a coordinator has said are not this person's."""
        return {other for each in self._groups[key] for other in self._apart.get(each.key, ())}

    def are_apart(self, one: str, other: str) -> bool:
        return not self.apart_from(one).isdisjoint(each.key for each in self._groups[other])

    def share_a_sitting(self, one: str, other: str) -> bool:
        return not {e.sitting_id for e in self._groups[one]}.isdisjoint(e.sitting_id for e in self._groups[other])

    def doubts(self, key: str) -> list[Enrolment]:
        """Return an enrolment of each other person who has this candidate's id, and about whom no one has decided."""
        own = self._groups[key]
        unlinked = (each for each in self._with_id[self.enrolments[key].id] if self._groups[each.key] is not own)
        return list({id(self._groups[e.key]): e for e in unlinked if self._may_be_one(key, e.key)}.values())

    def doubts_in(self, sitting_id: str) -> list[tuple[str, Enrolment]]:
        """Return the doubts about a sitting's candidates, each with the candidate's key, in the order of their ids."""
        own = sorted((each.id, each.key) for each in self.enrolments.values() if each.sitting_id == sitting_id)
        return [(key, other) for _, key in own for other in self.doubts(key)]


def people_in(connection: Connection, sitting: Sitting, which: ColumnElement[bool]) -> People:
    """Read the candidates for whom `which` holds, with all in related sittings who could be the same people."""
    linked = union(select(person_links.c.candidate_key), select(person_links.c.other_key))
    ids = union(select(candidates.c.id).where(which), select(candidates.c.id).where(candidates.c.key.in_(linked)))
    query = select(*candidates.c[Enrolment._fields]).where(
        candidates.c.sitting_id.in_(select(sittings.c.id).where(related_to(sitting))), candidates.c.id.in_(ids)
    )
    found = map(Enrolment._make, connection.execute(query).all())
    return People(found, [(one, other, same) for one, other, same in connection.execute(select(person_links))])
