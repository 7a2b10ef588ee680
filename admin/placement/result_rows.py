"""The query behind every list of results: each candidate's level and class, and what is still open about them.

Whether a move or a release still fits its result is computed here on every read, so no change can forget to say so.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal, get_args

from sqlalchemy import (
    ColumnElement,
    Connection,
    Float,
    String,
    Subquery,
    and_,
    case,
    cast,
    false,
    func,
    literal,
    or_,
    select,
)

from mensetsu.admin.placement.combined import combined_score, interview_score, score_gap, scores_disagree
from mensetsu.data.records import Ending
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.candidates import candidate_in
from mensetsu.data.store.schema import candidates, results, sessions
from mensetsu.data.store.schema.placement_tables import placements
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import CUT_TOLERANCE, Sitting

Release = Literal["unreleased", "released", "changed"]
"""Whether a result has been released. `changed` means that the report differs from it, or that it is in doubt since."""
Doubt = Literal["requested", "adjudication", "reopened"]
"""The stage of review that a result has gone back to since its release."""
MoveOutdated = Literal["interview", "level", "classes"]
"""What has changed since a move by hand. Until an admin keeps or drops the move, the result cannot be released."""
Retake = Literal["granted", "under_way", "no_level"]
"""Where a further attempt stands while an earlier one is kept. It is `under_way` until it has been rated."""
PENDING_RETAKES = ("granted", "under_way")
"""The states in which a retake may yet replace the earlier result, and can be cancelled."""


def _class_by_cuts(sitting: Sitting, score: ColumnElement[Any]) -> ColumnElement[Any]:
    """Build the SQL expression for the name of the class that a combined score falls in."""
    steps = [(score >= each.start - CUT_TOLERANCE, each.name) for each in reversed(sitting.classes)]
    return case(*steps) if steps else literal(None, String)


def _across_cut(sitting: Sitting) -> ColumnElement[Any]:
    """Build the SQL condition that the likely levels of the interview lead to more than one class."""
    low = combined_score(sitting, cast(results.c.low, Float) - 0.5)
    high = combined_score(sitting, cast(results.c.high, Float) + 0.5)
    return or_(false(), *((low < cut - CUT_TOLERANCE) & (high > cut + CUT_TOLERANCE) for cut in sitting.borders))


def _section(sitting: Sitting, class_name: ColumnElement[Any]) -> ColumnElement[Any]:
    """Build the SQL expression for a candidate's section. One that was given in another class does not hold."""
    by_hand = candidates.c.moved_to.in_(sitting.divided) & candidates.c.moved_section.is_not(None)
    placed = placements.c.class_name.in_(sitting.divided) & (placements.c.class_name == class_name)
    return case((by_hand, candidates.c.moved_section), (placed, placements.c.section))


def _move_outdated() -> ColumnElement[Any]:
    """Build the SQL expression for `MoveOutdated`. A move made before any interview holds until there is a level."""
    moved_on = candidates.c.moved_session
    return case(
        (candidates.c.moved_to.is_(None) | results.c.counts.is_(False), None),
        (moved_on.is_not(None) & moved_on.is_distinct_from(results.c.session_id), "interview"),
        (candidates.c.moved_level.is_distinct_from(results.c.level), "level"),
        (candidates.c.moved_recut, "classes"),
    )


def _retake() -> ColumnElement[Any]:
    """Build the SQL expression for a candidate's `Retake`."""
    other = results.alias()
    theirs = select(other.c.session_id).where(other.c.candidate_key == candidates.c.key)
    attempt = (sat := sessions.alias()).c.attempt
    theirs = theirs.join(sat, sat.c.id == other.c.session_id).correlate(candidates)
    current = theirs.where(attempt == candidates.c.attempt)
    return case(
        (candidates.c.attempt == 1, None),
        (~theirs.where(attempt < candidates.c.attempt, ~sat.c.set_aside).exists(), None),
        (~current.exists(), "granted"),
        (current.where(~sat.c.set_aside, other.c.source.is_(None)).exists(), "under_way"),
        (current.where(~sat.c.set_aside, ~other.c.counts).exists(), "no_level"),
    )


def _doubt() -> ColumnElement[Any]:
    """Build the SQL expression for a released result's `Doubt`. No result is released at one of those stages."""
    released = candidates.c.released_session == results.c.session_id
    return case((released & results.c.stage.in_(get_args(Doubt)), results.c.stage))


def _release(class_name: ColumnElement[Any], section: ColumnElement[Any]) -> ColumnElement[Any]:
    """Build the SQL expression for a result's `Release` status, by comparing it with the released snapshot."""
    another_interview = candidates.c.released_session.is_distinct_from(results.c.session_id)
    superseded = results.c.counts.is_(False)
    changed = or_(
        superseded,
        candidates.c.released_level.is_distinct_from(results.c.level),
        candidates.c.released_class.is_distinct_from(class_name),
        candidates.c.released_section.is_distinct_from(section),
        and_(results.c.level.is_not(None), another_interview | (candidates.c.released_source != results.c.source)),
        results.c.requested_at > candidates.c.released_at,
        _doubt().is_not(None),
    )
    unreleased = candidates.c.released_at.is_(None) | (superseded & another_interview)
    return case((unreleased, "unreleased"), (changed, "changed"), else_="released")


def result_rows(sitting: Sitting, user: User | None, of_sessions: bool = False) -> Subquery:
    """Build the subquery of a sitting's results, with the columns that `user` must not see set to null.

    There is a row for each candidate, with the attempt that counts. With `of_sessions`, or in a trial sitting, there is
    a row for each session instead. If `user` is None, nothing is hidden.
    """
    veiled = results.c.blind if user and user.role is not Role.ADMIN else false()
    combined = combined_score(sitting, interview_score())
    class_name = func.coalesce(candidates.c.moved_to, by_cuts := _class_by_cuts(sitting, combined))
    section = _section(sitting, class_name)
    guarded = {
        **{name: results.c[name] for name in ("level", "source", "machine_level", "score", "low", "high")},
        **{name: results.c[name] for name in ("flags", "concern", "version", "stale", "reopened_for")},
        **{name: results.c[name] for name in ("spread", "corpus_score")},
        **{name: candidates.c[name] for name in ("extra", "moved_to", "moved_section", "moved_by", "moved_reason")},
        **{f"released_{name}": candidates.c[f"released_{name}"] for name in ("at", "session", "level", "class")},
        "released_section": candidates.c.released_section,
        **{name: placements.c[name] for name in ("interview_share", "other_score")},
        "interview_score": interview_score(),
        "combined_score": combined,
        "score_gap": score_gap(),
        "scores_disagree": scores_disagree(),
        "across_cut": _across_cut(sitting),
        "class_name": class_name,
        "section": section,
        "class_by_level": by_cuts,
        "move_outdated": _move_outdated(),
        "retake": _retake(),
        "release": _release(class_name, section),
        "doubt": _doubt(),
    }
    query = select(
        *candidates.c["key", "id", "name", "position"],
        *results.c["session_id", "stage", "counts"],
        *sessions.c["state", "started_at", "attempt", "accommodations"],
        (sessions.c.attempt == candidates.c.attempt).label("latest"),
        (sessions.c.ending == Ending.IMPORTED).label("imported"),
        veiled.label("veiled"),
        *(case((veiled.is_not(True), column)).label(name) for name, column in guarded.items()),
    )
    theirs = results.c.candidate_key == candidates.c.key
    placed = placements.c.candidate_key == candidates.c.key
    if of_sessions or sitting.trial:
        query = query.select_from(results.join(sessions).outerjoin(candidates, theirs).outerjoin(placements, placed))
        return query.where(results.c.sitting_id == sitting.id).subquery()
    counting = candidates.outerjoin(results, theirs & results.c.counts).outerjoin(sessions)
    query = query.select_from(counting.outerjoin(placements, placed))
    return query.where(candidates.c.sitting_id == sitting.id).subquery()


def standing_of(connection: Connection, key: str) -> Mapping[str, Any]:
    """Return the fields of a candidate and of their result, which are what a request's `seen` may name.

    `attempt` is the candidate's: the one that their code opens.
    """
    candidate = candidate_in(connection, key)
    rows = result_rows(sitting_in(connection, candidate.sitting_id), None)
    return {**connection.execute(select(rows).where(rows.c.key == key)).mappings().one(), **dict(candidate)}
