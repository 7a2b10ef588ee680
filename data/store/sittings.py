"""Stores sittings and the candidates on their rosters."""

from __future__ import annotations

import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError
from sqlalchemy import Connection, Select, bindparam, func, select

from mensetsu.data.clock import now
from mensetsu.data.errors import InputError, NotFoundError, TooLargeError, describe
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store.audit import COMMAND_LINE, candidate_key, record
from mensetsu.data.store.database import Database, upsert
from mensetsu.data.store.jobs import add_next_purge
from mensetsu.data.store.portable import matching
from mensetsu.data.store.schema import candidates, sittings
from mensetsu.data.terms import DEFAULT_TIME_LIMIT_S, Candidate, Sitting

MAX_CANDIDATES = 20_000
CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""The alphabet of access codes: Crockford's base 32, in which no two characters look alike.

A code of ten characters has 50 bits, which is too many to guess.
"""
LOOK_ALIKES = str.maketrans("OIL", "011")
AUDITED_TERMS = {"time_limit_s", "opens_at", "closes_at", "retention_days", "hold", "blind_share"}
"""The terms of a sitting whose values go in the audit log. Of the others, only the names do."""

Entries = Iterable[tuple[str, str, Mapping[str, str]]]
"""The rows of a roster: each candidate's id, name and other columns."""


class Listed(NamedTuple):
    """What a roster holds on one candidate, besides their id."""

    name: str
    extra: dict[str, str]


def _grouped(letters: str) -> str:
    return f"{letters[:5]}-{letters[5:]}"


def new_code() -> str:
    """Generate a random access code for a candidate, in the form XXXXX-XXXXX."""
    return _grouped("".join(CODE_LETTERS[byte % 32] for byte in secrets.token_bytes(10)))


def checked_sitting(values: Mapping[str, Any]) -> Sitting:
    try:
        return Sitting.model_validate(values)
    except ValidationError as error:
        raise InputError(describe(error)) from None


def sitting_in(connection: Connection, sitting_id: str) -> Sitting:
    query = select(sittings).where(sittings.c.id == sitting_id)
    row = connection.execute(query).mappings().first()
    if not row:
        raise NotFoundError("there is no sitting with this id", "no_sitting")
    return Sitting.model_validate(dict(row))


def roster_full() -> TooLargeError:
    message = f"roster: a sitting may hold at most {MAX_CANDIDATES:,} candidates"
    return TooLargeError(message, "roster_full", limit=MAX_CANDIDATES)


def listed_in(connection: Connection, sitting_id: str) -> dict[str, Listed]:
    """Return a sitting's roster in its order, by id."""
    query = select(candidates.c.id, candidates.c.name, candidates.c.extra).where(candidates.c.sitting_id == sitting_id)
    return {row.id: Listed(row.name, row.extra) for row in connection.execute(query.order_by(candidates.c.position))}


def extras_in(connection: Connection, sitting_id: str) -> Iterable[dict[str, str]]:
    """Stream each candidate's cells in the roster's other columns, in roster order."""
    query = select(candidates.c.extra).where(candidates.c.sitting_id == sitting_id).order_by(candidates.c.position)
    return connection.scalars(query.execution_options(yield_per=1_000))


def columns_in(connection: Connection, sitting_id: str) -> list[str]:
    """Return the headers of a roster's columns other than the id and name."""
    return list(dict.fromkeys(column for extra in extras_in(connection, sitting_id) for column in extra))


def merged(stored: Listed, name: str, extra: Mapping[str, str]) -> Listed:
    """Return a candidate's entry after a roster is imported again. A blank or missing cell keeps the stored value."""
    cells = {title: cell or stored.extra.get(title, "") for title, cell in extra.items()}
    return Listed(name or stored.name, stored.extra | cells)


def add_candidates(connection: Connection, sitting_id: str, entries: Entries, update: bool) -> list[Candidate]:
    """Add candidates to a sitting's roster, and return a `Candidate` for each entry.

    Someone already listed keeps their code. Their name and other columns change only if `update` is true.
    """
    if sitting_in(connection, sitting_id).trial:
        raise RefusedError("trial_sitting", "the trial interviews take no roster: make a sitting")
    here = candidates.c.sitting_id == sitting_id
    listed = {row["id"]: dict(row) for row in connection.execute(select(candidates).where(here)).mappings()}
    first = max((row["position"] + 1 for row in listed.values()), default=0)
    ids, new, changed = [], list[dict[str, Any]](), []
    for roster_id, name, extra in entries:
        ids.append(roster_id)
        if not (row := listed.get(roster_id)):
            code = new_code()
            own = {"id": roster_id, "code": code, "key": candidate_key(code), "position": first + len(new)}
            new.append({"sitting_id": sitting_id, "enrolled_at": now(), "name": name, "extra": dict(extra), **own})
            listed[roster_id] = new[-1]
        elif update and (after := merged(stored := Listed(row["name"], row["extra"]), name, extra)) != stored:
            row |= after._asdict()
            changed.append({"whose": row["key"], **after._asdict()})
    if len(listed) > MAX_CANDIDATES:
        raise roster_full()
    if new:
        connection.execute(candidates.insert(), new)
    if changed:
        connection.execute(candidates.update().where(candidates.c.key == bindparam("whose")), changed)
    return [Candidate.model_validate(listed[each]) for each in ids]


def enrol_in(connection: Connection, by: str, sitting_id: str, entries: Entries) -> list[Candidate]:
    """Add or update a roster's candidates in the caller's transaction, and log it as an import."""
    enrolled = add_candidates(connection, sitting_id, entries, update=True)
    record(connection, by, "roster.import", sitting_id, count=len(enrolled))
    return enrolled


def audit_terms(connection: Connection, by: str, action: str, sitting: Sitting, fields: list[str]) -> None:
    """Write an audit entry for the terms that were set, and queue a purge if the sitting has a retention period."""
    values = sitting.model_dump(mode="json", include=AUDITED_TERMS.intersection(fields))
    cuts = [str(level) for level in sitting.cuts]
    if any(each.cut for each in sitting.classes):
        values["borders"] = sitting.borders
    record(connection, by, action, sitting.id, fields=fields, cuts=cuts, **values)
    if sitting.retention_days:
        add_next_purge(connection)


def _listed(sitting_id: str, text: str | None) -> Select[Any]:
    return matching(select(candidates).where(candidates.c.sitting_id == sitting_id), text)


class Sittings:
    """Creates and reads sittings and their rosters. A method's `by` is the actor to name in the audit log."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        name: str,
        language: str,
        typed_answers: bool = False,
        time_limit_s: float = DEFAULT_TIME_LIMIT_S,
        by: str = COMMAND_LINE,
        **terms: Any,
    ) -> Sitting:
        terms |= {"name": name, "language": language, "typed_answers": typed_answers, "time_limit_s": time_limit_s}
        sitting = checked_sitting({"id": secrets.token_hex(6), "created_at": now(), **terms})
        with self._database.write() as connection:
            connection.execute(sittings.insert(), sitting.model_dump())
            audit_terms(connection, by, "sitting.add", sitting, sorted(terms))
        return sitting

    def trials(self, language: str) -> Sitting:
        """Return the sitting that collects a language's trial interviews, creating it if necessary."""
        names = {"id": f"trial-{language}", "name": f"Trial interviews ({language})", "language": language}
        terms = {"typed_answers": True, "questions_as_text": True, "trial": True}
        sitting = checked_sitting({**names, **terms, "created_at": now()})
        with self._database.write() as connection:
            connection.execute(upsert(connection, sittings).on_conflict_do_nothing(), sitting.model_dump())
            return sitting_in(connection, sitting.id)

    def get(self, sitting_id: str) -> Sitting:
        with self._database.read() as connection:
            return sitting_in(connection, sitting_id)

    def newest_first(self) -> list[Sitting]:
        query = select(sittings).order_by(sittings.c.created_at.desc(), sittings.c.id)
        with self._database.read() as connection:
            return [Sitting.model_validate(dict(row)) for row in connection.execute(query).mappings()]

    def enrol(self, sitting_id: str, entries: Entries, by: str = COMMAND_LINE) -> list[Candidate]:
        with self._database.write() as connection:
            return enrol_in(connection, by, sitting_id, entries)

    def roster(
        self, sitting_id: str, offset: int = 0, limit: int | None = None, text: str | None = None
    ) -> list[Candidate]:
        """Return a sitting's candidates in roster order. `text` keeps only those whose id or name contains it."""
        query = _listed(sitting_id, text).order_by(candidates.c.position)
        with self._database.read() as connection:
            rows = connection.execute(query.offset(offset).limit(limit)).mappings()
            return [Candidate.model_validate(row) for row in rows]

    def size(self, sitting_id: str, text: str | None = None) -> int:
        """Count a sitting's candidates, or only those whose id or name contains `text`."""
        with self._database.read() as connection:
            return connection.execute(_listed(sitting_id, text).with_only_columns(func.count())).scalar_one()

    def columns(self, sitting_id: str) -> list[str]:
        """Return the headers of the roster's columns other than the id and name."""
        with self._database.read() as connection:
            return columns_in(connection, sitting_id)

    def names(self, sitting_id: str) -> dict[str, str]:
        """Return the name of each candidate on the roster, by roster id."""
        query = select(candidates.c.id, candidates.c.name).where(candidates.c.sitting_id == sitting_id)
        with self._database.read() as connection:
            return {row.id: row.name for row in connection.execute(query)}

    def holder(self, code: str) -> Candidate:
        """Return the candidate with an access code, ignoring its case, character width and hyphen."""
        typed = unicodedata.normalize("NFKC", code).upper().translate(LOOK_ALIKES)
        wanted = _grouped("".join(letter for letter in typed if letter.isascii() and letter.isalnum()))
        with self._database.read() as connection:
            row = connection.execute(select(candidates).where(candidates.c.code == wanted)).mappings().first()
        if not row:
            raise NotFoundError("code: no candidate has this code", "unknown_code")
        return Candidate.model_validate(row)
