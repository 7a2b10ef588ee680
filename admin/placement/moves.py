"""Moving candidates by hand to a class, and to a section of it. Placing again leaves them there."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.admin.placement.equating import store_placements
from mensetsu.admin.placement.result_rows import result_rows, standing_of
from mensetsu.admin.placement.sections import require_room
from mensetsu.data.clock import now
from mensetsu.data.errors import InputError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import entries
from mensetsu.data.store.schema import candidates
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Sitting


class Destination(NamedTuple):
    """Where someone is put by hand, and why. With no class, their scores decide again."""

    to: str | None = None
    reason: str | None = None
    section: int | None = None


def move_in(connection: Connection, by: str, sitting: Sitting, moves: Mapping[str, Destination]) -> None:
    """Make these moves, by candidate's key. Each rests on the candidate's result as it stands."""
    classes = {each.name: each for each in sitting.classes}
    for to, _, section in set(moves.values()):
        if to and to not in classes:
            raise InputError("class_name: the sitting has no such class", "no_class")
        if to and section and to not in sitting.divided:
            message = f"section: {to!r} has no sections: give it a number of sections or a size limit first"
            raise InputError(message, "class_not_divided", name=to)
    query = select(*result_rows(sitting, None).c["key", "session_id", "level", "moved_to", "moved_section"])
    values, pinned = [], {name: Counter[int]() for name in classes}
    for key, session, level, to, section in connection.execute(query):
        if move := moves.get(key):
            own = {**move._asdict(), "by": by, "session": session, "level": level}
            values.append({"whose": key, **{f"moved_{name}": each if move.to else None for name, each in own.items()}})
            to, section = move.to, move.section
        if to and section:
            pinned[to][section] += 1
    for name in {move.to for move in moves.values() if move.to and move.section}:
        require_room(classes[name], classes[name].max_size or sitting.max_size, pinned[name])
    if values:
        moved = candidates.update().where(candidates.c.key == bindparam("whose")).values(moved_recut=False)
        connection.execute(moved, values)
        logged = entries.insert().values(at=now(), actor=by, action="candidate.move", sitting_id=sitting.id)
        details = {key: {"to": to, **({"section": number} if number else {})} for key, (to, _, number) in moves.items()}
        connection.execute(logged, [{"subject": key, "details": each} for key, each in details.items()])


def _seat(connection: Connection, sitting: Sitting, key: str, name: str) -> None:
    """Give someone who has come into a class a seat in its smallest section, if that has room."""
    rows = result_rows(sitting, None).c
    taken = select(rows.section).where(rows.class_name == name, rows.section.is_not(None), rows.key != key)
    sizes = Counter(connection.scalars(taken))
    limit = next(each.max_size for each in sitting.classes if each.name == name) or sitting.max_size
    size, number = min(((size, number) for number, size in sizes.items()), default=(0, 1))
    seat = number if not limit or size < limit else None
    store_placements(connection, sitting.id, {key: {"class_name": name, "section": seat}})


def move_candidate(store: Store, by: str, key: str, move: Destination, seen: Seen | None = None) -> None:
    """Move one candidate, or drop their move. Making a move again is how an outdated one is kept."""
    with store.database.write() as connection:
        require_unchanged(seen or {}, before := standing_of(connection, key))
        move_in(connection, by, sitting := sitting_in(connection, before["sitting_id"]), {key: move})
        name = standing_of(connection, key)["class_name"]
        seated = name == before["class_name"] and before["section"] and not before["moved_section"]
        if name in sitting.divided and not (move.section or seated):
            _seat(connection, sitting, key, name)
