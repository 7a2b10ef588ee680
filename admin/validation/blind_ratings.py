"""Reading the stored blind ratings, which are the only human ratings that a validation counts."""

from __future__ import annotations

from typing import Any, NamedTuple

from sqlalchemy import select

from mensetsu.data.levels import Level
from mensetsu.data.records import Ending
from mensetsu.data.store.database import Database
from mensetsu.data.store.schema import candidates, examiner_ratings, results, sessions, sittings


class BlindlyRated(NamedTuple):
    """One interview, with the machine's first rating and the levels that people gave it blind."""

    first: dict[str, Any]
    """The `version`, `score`, `fluency` and `pronunciation` of the machine's first rating."""
    extra: dict[str, str]
    """The candidate's other roster columns, from which subgroups are formed."""
    imported: bool
    examiners: dict[str, Level | None]
    """Each examiner's latest blind level, by name, in the order in which they first rated."""
    adjudicators: dict[str, Level | None]


def blindly_rated(database: Database, language: str) -> list[BlindlyRated]:
    """Return a language's interviews that have a blind rating, except demos and interviews that are set aside."""
    rated = examiner_ratings.join(sessions).join(results).join(sittings)
    query = select(*examiner_ratings.c["session_id", "by", "producer", "level"], results.c.first, sessions.c.ending)
    query = query.add_columns(candidates.c.extra).order_by(examiner_ratings.c.number)
    query = query.select_from(rated.join(candidates, candidates.c.key == results.c.candidate_key))
    query = query.where(examiner_ratings.c.blind, sittings.c.language == language, ~sittings.c.demo)
    found: dict[str, BlindlyRated] = {}
    with database.read() as connection:
        for row in connection.execute(query.where(~sessions.c.set_aside)):
            one = BlindlyRated(row.first, row.extra, row.ending == Ending.IMPORTED, {}, {})
            one = found.setdefault(row.session_id, one)
            (one.examiners if row.producer == "examiner" else one.adjudicators)[row.by] = row.level
    return list(found.values())
