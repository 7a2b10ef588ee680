"""Choosing the interviews that a validation counts, and counting those that it leaves out by their reason."""

from __future__ import annotations

import hashlib
import threading
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from cachetools import LRUCache, cached
from sqlalchemy import Connection, Row, func, select

from mensetsu.admin.demo.home import demo_fingerprints
from mensetsu.data.fingerprints import Fingerprint, FingerprintIndex, fingerprint_of, unpacked
from mensetsu.data.levels import Level
from mensetsu.data.provenance import Provenance
from mensetsu.data.records import Ending
from mensetsu.data.store.database import Database
from mensetsu.data.store.scales import calibrated_on
from mensetsu.data.store.schema import candidates, examiner_ratings, results, sessions, sittings, turns
from mensetsu.data.store.validations import validation_scores

LeftOut = Literal[
    "demo",
    "set_aside",
    "not_blind",
    "no_level",
    "trained_on",
    "calibrated_on",
    "may_be_trained_on",
    "duplicate",
    "unrated",
]
"""A reason that an interview which people have rated does not count. docs/validation.md explains each."""
IDS_PER_QUERY = 500
REMEMBERED = 20_000
"""How many fingerprints a process keeps, under a hash of their text, so that the next report need not make them."""


@dataclass
class BlindlyRated:
    """One interview, with the machine's unaided scores and the levels that people gave it blind."""

    session_id: str
    scores: dict[str, Any] | None
    """The `score`, `fluency` and `pronunciation` by the version in use, or None until that has scored it."""
    extra: dict[str, str]
    """The candidate's other roster columns, from which subgroups are formed."""
    imported: bool
    held_with: dict[str, str]
    """The versions of the models that were in use when the interview was held."""
    examiners: dict[str, Level | None] = field(default_factory=dict)
    """Each examiner's latest blind level, by name, in the order in which they first rated."""
    adjudicators: dict[str, Level | None] = field(default_factory=dict)


@dataclass
class Selection:
    """The interviews that count in a language's validation, and the numbers of those that do not."""

    interviews: list[BlindlyRated] = field(default_factory=list)
    left_out: Counter[LeftOut] = field(default_factory=Counter)
    not_blind: Counter[str] = field(default_factory=Counter)
    """The number of people's ratings that were not blind, by the reason."""

    @property
    def unscored(self) -> list[str]:
        """The ids of the sessions that the version in use has yet to score."""
        return [each.session_id for each in self.interviews if each.scores is None]


def _rows_by_session(connection: Connection, language: str, version: str) -> list[list[Row[Any]]]:
    """Return people's ratings in a language, grouped by interview, in the order in which each was first rated."""
    scored = (validation_scores.c.session_id == sessions.c.id) & (validation_scores.c.version == version)
    tables = examiner_ratings.join(sessions).join(results).join(sittings)
    tables = tables.join(candidates, candidates.c.key == results.c.candidate_key).outerjoin(validation_scores, scored)
    query = select(examiner_ratings, *sessions.c["ending", "set_aside", "versions"], results.c.first, sittings.c.demo)
    query = query.add_columns(candidates.c.extra, validation_scores.c.scores).select_from(tables)
    found = defaultdict(list)
    for row in connection.execute(query.where(sessions.c.language == language).order_by(examiner_ratings.c.number)):
        found[row.session_id].append(row)
    return list(found.values())


def _blindly_rated(rows: Sequence[Row[Any]], version: str) -> BlindlyRated:
    first = rows[0]
    scores = first.first if first.first["version"] == version else first.scores
    rated = BlindlyRated(first.session_id, scores, first.extra, first.ending == Ending.IMPORTED, first.versions)
    for row in (row for row in rows if row.blind):
        (rated.examiners if row.producer == "examiner" else rated.adjudicators)[row.by] = row.level
    return rated


@cached(
    LRUCache(REMEMBERED), key=lambda answers: hashlib.sha256("".join(answers).encode()).digest(), lock=threading.Lock()
)
def _fingerprint(answers: tuple[str, ...]) -> Fingerprint:
    return fingerprint_of(answers)


def fingerprints_in(connection: Connection, session_ids: Sequence[str]) -> Iterator[list[Fingerprint]]:
    """Yield each interview's fingerprint as it was heard and, if that differs, as examiners corrected it."""
    first, final, corrected = (
        turns.c[f"{each}transcript"]["text"].as_string() for each in ("", "final_", "corrected_")
    )
    query = select(turns.c.session_id, func.coalesce(final, first), corrected).where(turns.c.transcript.is_not(None))
    for start in range(0, len(session_ids), IDS_PER_QUERY):
        texts: dict[str, list[tuple[str, str]]] = {each: [] for each in session_ids[start : start + IDS_PER_QUERY]}
        rows = connection.execute(query.where(turns.c.session_id.in_(texts)).order_by(turns.c.number))
        for session_id, old, new in rows:
            texts[session_id].append((old, old if new is None else new))
        for pairs in texts.values():
            versions = tuple(old for old, _ in pairs), tuple(new for _, new in pairs)
            yield [_fingerprint(answers) for answers in dict.fromkeys(versions)]


def _reasons_by_content(
    connection: Connection, interviews: Sequence[BlindlyRated], language: str, provenance: Provenance
) -> Iterator[LeftOut | None]:
    """Yield, for each interview, the reason that its content keeps it from counting, or None if it counts.

    Only an import can be a copy. Of several copies, the one that comes first in `interviews` counts.
    """
    calibrating = calibrated_on(connection, language) if "scale" in provenance.parts else []
    needed = provenance.learned_from or calibrating or any(each.imported for each in interviews)
    session_ids = [each.session_id for each in interviews]
    fingerprints = list(fingerprints_in(connection, session_ids)) if needed else [[] for _ in interviews]
    learned = FingerprintIndex([each for content in provenance.learned_from for each in unpacked(content)])
    calibrated, demo = FingerprintIndex(calibrating), demo_fingerprints()
    everyone = FingerprintIndex([each for own in fingerprints for each in own])
    owners = [position for position, own in enumerate(fingerprints) for _ in own]
    for position, (rated, own) in enumerate(zip(interviews, fingerprints, strict=True)):
        # A model that left no fingerprints cannot have learned from an interview that it helped to conduct.
        earlier = any(
            rated.imported or version not in rated.held_with.get(part, "")
            for part, version in provenance.unrecorded.items()
        )
        if any(map(learned.matches, own)):
            yield "trained_on"
        elif any(map(calibrated.matches, own)):
            yield "calibrated_on"
        elif earlier:
            yield "may_be_trained_on"
        elif rated.imported and any(map(demo.matches, own)):
            yield "demo"
        elif rated.imported and any(owners[match] < position for each in own for match in everyone.matches(each)):
            yield "duplicate"
        else:
            yield None


def select_interviews(database: Database, language: str, provenance: Provenance) -> Selection:
    """Sort a language's interviews that people have rated into those that validate this version, and the rest."""
    selection, blind, version = Selection(), [], provenance.version
    with database.read() as connection:
        for rows in _rows_by_session(connection, language, version):
            if rows[0].demo or rows[0].set_aside:
                selection.left_out["demo" if rows[0].demo else "set_aside"] += 1
                continue
            selection.not_blind.update(row.not_blind or "imported" for row in rows if not row.blind)
            if any((rated := _blindly_rated(rows, version)).examiners.values()):
                blind.append(rated)
            else:
                selection.left_out["no_level" if rated.examiners else "not_blind"] += 1
        blind.sort(key=lambda each: each.imported)  # An original goes before its copies.
        for rated, reason in zip(blind, _reasons_by_content(connection, blind, language, provenance), strict=True):
            if reason or (rated.scores and rated.scores["score"] is None):
                selection.left_out[reason or "unrated"] += 1
            else:
                selection.interviews.append(rated)
    return selection
