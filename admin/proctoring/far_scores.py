"""Keeps the flag `far_from_scores` true to a sitting's other scores, which may come before or after the interviews.

The scores are the weighted columns. Until there are any, they are the roster's columns of numbers that rise with the
interviews, which leaves out an age or a phone number.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from statistics import StatisticsError, correlation, fmean, median
from typing import Any

from sqlalchemy import Connection, Row, select

from mensetsu.admin.placement.links import ENOUGH_PAIRS, fit
from mensetsu.admin.placement.score_files import SAMPLE_CELLS, holds_scores
from mensetsu.admin.proctoring.conduct import FAR_FLAG
from mensetsu.admin.review.results import update_result
from mensetsu.data.errors import InputError
from mensetsu.data.files.numbers import is_number, read_scores
from mensetsu.data.store.database import Database
from mensetsu.data.store.jobs import SHARED_ANSWERS, jobs
from mensetsu.data.store.schema import candidates, results
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import INTERVIEW, Sitting

FAR_LEVELS = 3
"""How far the machine's score must lie above or below the other scores, which is a whole major level."""
LEAST_CORRELATION, LEAST_STANDARD_ERRORS = 0.5, 2.5
"""How closely a column with no weight must follow the interviews, and by how much more than chance."""
FAR_MEDIANS = 3.7
"""How many times the median gap makes a gap from columns with no weight far. That is 2.5 standard deviations."""

Scores = Mapping[str, float]


def _follows(linked: Scores, interviews: Scores) -> bool:
    """Return whether a column rises with the interviews, leaving out the tenth of the candidates who fit it worst."""
    if len(linked) < ENOUGH_PAIRS:
        return False
    kept = sorted(linked, key=lambda whose: abs(linked[whose] - interviews[whose]))[: len(linked) - len(linked) // 10]
    try:
        found = correlation([linked[whose] for whose in kept], [interviews[whose] for whose in kept])
    except StatisticsError:
        return False
    return found >= max(LEAST_CORRELATION, LEAST_STANDARD_ERRORS / len(linked) ** 0.5)


def far_from(interviews: Scores, columns: Mapping[str, Scores], weights: Scores) -> set[str]:
    """Return whose interview is far from their other scores. `weights` has all of the columns, or none."""
    others = defaultdict[str, dict[str, float]](dict)
    for title, scores in columns.items():
        if (link := fit(scores, interviews)) and link.pairs:
            linked = {whose: link.at(score) for whose, score in scores.items() if whose in interviews}
            for whose in linked if weights or _follows(linked, interviews) else ():
                others[whose][title] = linked[whose]
    gaps = {
        whose: abs(interviews[whose] - fmean(own.values(), [weights.get(title, 1) for title in own]))
        for whose, own in others.items()
    }
    reach = max(FAR_LEVELS, FAR_MEDIANS * median(gaps.values())) if gaps and not weights else FAR_LEVELS
    return {whose for whose, gap in gaps.items() if gap >= reach}


def _score_columns(rows: Sequence[Row[*tuple[Any, ...]]], titles: Iterable[str]) -> Iterator[tuple[str, Scores]]:
    """Yield each column that holds scores, by session. A cell or a column that cannot be read is passed over."""
    for title in titles:
        cells = {row.session_id: cell for row in rows if (cell := row.extra.get(title))}
        if holds_scores(list(islice(cells.values(), SAMPLE_CELLS))):
            numbers = set(filter(is_number, set(cells.values())))
            with suppress(InputError):
                yield title, read_scores(title, {whose: cell for whose, cell in cells.items() if cell in numbers})


def _misflagged(connection: Connection, sitting: Sitting) -> dict[str, bool]:
    """Return whether each result should have the flag, by session, for those in which that must change."""
    query = select(*results.c["session_id", "score", "flags"], candidates.c.extra)
    query = query.join_from(results, candidates, candidates.c.key == results.c.candidate_key)
    rows = connection.execute(query.where(results.c.sitting_id == sitting.id, results.c.counts)).all()
    weights = {title: weight for title, weight in sitting.weights.items() if title != INTERVIEW}
    columns = dict(_score_columns(rows, weights or sorted({title for row in rows for title in row.extra})))
    far = far_from({row.session_id: row.score for row in rows if row.score}, columns, weights)
    return {
        row.session_id: row.session_id in far
        for row in rows
        if (row.session_id in far) != (FAR_FLAG in (row.flags or ()))
    }


def reflag_far_scores(connection: Connection, sitting: Sitting) -> None:
    """Raise or clear the flag on each of a sitting's results. Call it in the transaction that changed the scores."""
    for session_id, is_far in _misflagged(connection, sitting).items():
        flags = [FAR_FLAG] if is_far else []  # `update_result` keeps this one, and works out the others again.
        connection.execute(results.update().where(results.c.session_id == session_id).values(flags=flags))
        update_result(connection, session_id)


def refresh_far_flags(database: Database, sitting_id: str, only_if_behind: bool = False) -> None:
    """Bring the flag up to date with a sitting's interviews. No writer has to wait unless a flag changes.

    The job that follows each rating does this, so the flag is behind only while such a job is waiting.
    """
    with database.read() as connection:
        if only_if_behind and not connection.scalar(select(jobs.c.kind).where(jobs.c.kind == SHARED_ANSWERS).limit(1)):
            return
        if not _misflagged(connection, sitting_in(connection, sitting_id)):
            return
    with database.write() as connection:
        reflag_far_scores(connection, sitting_in(connection, sitting_id))
