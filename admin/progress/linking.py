"""A coordinator's decisions on whether candidates of different sittings are one person."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, product

from sqlalchemy import Connection

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.progress.people import People, people_in
from mensetsu.data.errors import InputError
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import record
from mensetsu.data.store.candidates import candidate_in
from mensetsu.data.store.schema import candidates
from mensetsu.data.store.schema.person_tables import person_links
from mensetsu.data.store.sittings import sitting_in


def _decide(connection: Connection, pairs: Iterable[tuple[str, str]], same: bool) -> None:
    """Store a decision on each pair. With every pair stored, erasing one candidate leaves the others as they were."""
    for pair in pairs:
        keys = {"candidate_key": min(pair), "other_key": max(pair)}
        connection.execute(person_links.delete().filter_by(**keys))
        connection.execute(person_links.insert().values(same=same, **keys))


def standing(people: People, key: str) -> dict[str, list[str]]:
    """Return what a request's `seen` may name: the keys that are this person's too, and those said not to be."""
    return {"linked": people.others(key), "apart": sorted(people.apart_from(key))}


def settle(store: Store, by: str, key: str, other_key: str, same: bool, seen: Seen | None = None) -> None:
    """Record that two candidates are one person, or are two. It holds for all who are linked to either."""
    with store.database.write() as connection:
        one, other = candidate_in(connection, key), candidate_in(connection, other_key)
        both = candidates.c.key.in_((key, other_key))
        people = people_in(connection, sitting_in(connection, one.sitting_id), both)
        if other.key not in people.enrolments:
            why = "progress is followed within one language, and demo data is kept apart"
            raise InputError(f"these sittings cannot be compared: {why}", "unrelated_sitting")
        require_unchanged(seen or {}, standing(people, key))
        linked = people.are_one(key, other_key)
        if one.sitting_id == other.sitting_id or (same and not linked and people.share_a_sitting(key, other_key)):
            raise RefusedError("same_sitting", "that would put one person on a sitting's roster twice")
        if linked and not same:
            _detach(connection, people, other_key)
        else:
            own, theirs = ([each.key for each in people.person(whose)] for whose in (key, other_key))
            _decide(connection, combinations({*own, *theirs}, 2) if same else product(own, theirs), same)
        record(connection, by, "person.link" if same else "person.separate", one.sitting_id, key)


def _detach(connection: Connection, people: People, key: str) -> None:
    _decide(connection, combinations(others := people.others(key), 2), True)
    _decide(connection, product([key], others), False)


def unlink(store: Store, by: str, key: str, seen: Seen | None = None) -> None:
    """Record that a candidate is not the person of their other sittings, which stay linked with each other."""
    with store.database.write() as connection:
        sitting = sitting_in(connection, candidate_in(connection, key).sitting_id)
        people = people_in(connection, sitting, candidates.c.key == key)
        require_unchanged(seen or {}, standing(people, key))
        if people.others(key):
            _detach(connection, people, key)
            record(connection, by, "person.unlink", sitting.id, key)
