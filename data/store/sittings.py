"""Sittings, and the candidates on their rosters."""

from __future__ import annotations

import secrets
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import datetime

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, String, Table, select

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.store.database import Database, Moment, metadata, now

DEFAULT_TIME_LIMIT_S = 20 * 60
CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Crockford's base 32, which has no two letters that look alike. Ten of them are 50 bits: too many to guess."""
LOOK_ALIKES = str.maketrans("OIL", "011")

sittings = Table(
    "sittings",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("language", String, nullable=False),
    Column("typed_answers", Boolean, nullable=False),
    Column("time_limit_s", Float, nullable=False),
    Column("trial", Boolean, nullable=False),
    Column("created_at", Moment, nullable=False),
)

candidates = Table(
    "candidates",
    metadata,
    Column("sitting_id", String, ForeignKey("sittings.id"), primary_key=True),
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("code", String, nullable=False, unique=True),
    Column("position", Integer, nullable=False),
    Column("extra", JSON, nullable=False),
)


class Sitting(Record):
    id: str
    name: str
    language: str
    typed_answers: bool
    time_limit_s: float
    trial: bool = False
    """Holds the interviews that need no code: "Try it", the terminal's and the library's."""
    created_at: datetime


class Candidate(Record):
    sitting_id: str
    id: str
    name: str
    code: str
    extra: dict[str, str] = {}
    """The roster's other columns."""


def _grouped(letters: str) -> str:
    return f"{letters[:5]}-{letters[5:]}"


class Sittings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, language: str, typed_answers: bool, time_limit_s: float = DEFAULT_TIME_LIMIT_S) -> Sitting:
        values = {"name": name, "language": language, "typed_answers": typed_answers, "time_limit_s": time_limit_s}
        return self._add(Sitting.model_validate({"id": secrets.token_hex(6), "created_at": now(), **values}))

    def trials(self, language: str) -> Sitting:
        return self._add(
            Sitting(
                id=f"trial-{language}",
                name=f"Trial interviews ({language})",
                language=language,
                typed_answers=True,
                time_limit_s=DEFAULT_TIME_LIMIT_S,
                trial=True,
                created_at=now(),
            )
        )

    def _add(self, sitting: Sitting) -> Sitting:
        with self._database.write() as connection:
            if not connection.scalar(select(sittings.c.id).where(sittings.c.id == sitting.id)):
                connection.execute(sittings.insert().values(sitting.model_dump()))
        return self.get(sitting.id)

    def get(self, sitting_id: str) -> Sitting:
        with self._database.read() as connection:
            row = connection.execute(select(sittings).where(sittings.c.id == sitting_id)).mappings().first()
        if not row:
            raise NotFoundError("there is no sitting with this id")
        return Sitting.model_validate(row)

    def newest_first(self) -> list[Sitting]:
        with self._database.read() as connection:
            rows = connection.execute(select(sittings).order_by(sittings.c.created_at.desc())).mappings()
            return [Sitting.model_validate(row) for row in rows]

    def enrol(self, sitting_id: str, entries: Iterable[tuple[str, str, Mapping[str, str]]]) -> list[Candidate]:
        """Add each (id, name, other columns). A candidate who is already there keeps their code and their session."""
        self.get(sitting_id)
        here, enrolled = candidates.c.sitting_id == sitting_id, []
        with self._database.write() as connection:
            codes = {row.id: row.code for row in connection.execute(select(candidates).where(here))}
            for key, name, extra in entries:
                code = codes.get(key) or _grouped("".join(secrets.choice(CODE_LETTERS) for _ in range(10)))
                candidate = Candidate(sitting_id=sitting_id, id=key, name=name, code=code, extra=dict(extra))
                if key in codes:
                    connection.execute(candidates.update().where(here, candidates.c.id == key), candidate.model_dump())
                else:
                    connection.execute(candidates.insert(), {**candidate.model_dump(), "position": len(codes)})
                codes[key] = code
                enrolled.append(candidate)
        return enrolled

    def roster(self, sitting_id: str) -> list[Candidate]:
        query = select(candidates).where(candidates.c.sitting_id == sitting_id).order_by(candidates.c.position)
        with self._database.read() as connection:
            return [Candidate.model_validate(row) for row in connection.execute(query).mappings()]

    def holder(self, code: str) -> Candidate:
        """The candidate with this code, however it was typed: in any case or width, with or without its hyphen."""
        typed = unicodedata.normalize("NFKC", code).upper().translate(LOOK_ALIKES)
        wanted = _grouped("".join(letter for letter in typed if letter.isascii() and letter.isalnum()))
        with self._database.read() as connection:
            row = connection.execute(select(candidates).where(candidates.c.code == wanted)).mappings().first()
        if not row:
            raise NotFoundError("code: no candidate has this code")
        return Candidate.model_validate(row)
