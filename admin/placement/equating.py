"""Puts a roster's score columns on the interview's scale, by linear equating.

A column is given the mean and the standard deviation of the interviews, among the candidates who have both. Its range
then plays no part, and those who skipped the interview are measured against those who sat it.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from math import sqrt
from statistics import fmean, quantiles
from typing import NamedTuple

from sqlalchemy import Connection, select

from mensetsu.admin.placement.combined import interview_score
from mensetsu.admin.proctoring.far_scores import reflag_far_scores
from mensetsu.data.errors import InputError
from mensetsu.data.files.numbers import read_scores
from mensetsu.data.store.database import upsert
from mensetsu.data.store.schema import candidates, results
from mensetsu.data.store.schema.placement_tables import placements, score_links
from mensetsu.data.terms import INTERVIEW, Sitting

ENOUGH_PAIRS, FEWEST_PAIRS = 10, 3
"""The number of candidates with both scores that always links a column, and the number that does if it is half."""
MIN_SPREAD = 0.5
"""The least standard deviation that a column is given, so that it still separates candidates of one level."""
WHOLE_SCALE = (5.5, 2.6)
"""The mean and the standard deviation of scores that are spread evenly from 1 to 10."""
LOWEST, HIGHEST = 0.5, 10.49
MAX_DRIFT = 0.25
"""How far, in levels, a fresh link must lie from the stored one to replace it. A latecomer then moves no one else."""
FENCE = 3
"""The distance from the quartiles, in interquartile ranges, past which a score such as a mistyped one is not fitted."""
PARTS = ("interview_share", "other_score", "other_range")


class Link(NamedTuple):
    """The line that takes a column's scores to the interview's scale."""

    slope: float
    intercept: float
    pairs: int
    """The number of candidates with both scores on whom it was fitted, or 0 if there were too few."""

    def at(self, score: float) -> float:
        return min(max(self.intercept + self.slope * score, LOWEST), HIGHEST)


def _moments(values: Collection[float]) -> tuple[float, float]:
    mean = fmean(values)
    return mean, sqrt(fmean((each - mean) ** 2 for each in values))


def _without_outliers(scores: Mapping[str, float]) -> Mapping[str, float]:
    if len(scores) < ENOUGH_PAIRS:
        return scores
    low, _, high = quantiles(scores.values())
    reach = FENCE * (high - low)
    return {whose: score for whose, score in scores.items() if low - reach <= score <= high + reach or not reach}


def fit(scores: Mapping[str, float], interviews: Mapping[str, float]) -> Link | None:
    """Return the link of a column to the interviews, both by id, or None if its scores do not differ.

    If too few have both, the column is matched to all the interviews or, without enough of those, to the whole scale.
    """
    scores = _without_outliers(scores)
    if len(set(scores.values())) < 2:
        return None
    both = {whose: score for whose, score in scores.items() if whose in interviews}
    if len(both) >= min(ENOUGH_PAIRS, max(FEWEST_PAIRS, len(scores) / 2)) and len(set(both.values())) > 1:
        scores, target, pairs = both, _moments([interviews[whose] for whose in both]), len(both)
    else:
        target, pairs = _moments(interviews.values()) if len(interviews) >= ENOUGH_PAIRS else WHOLE_SCALE, 0
    mean, spread = _moments(scores.values())
    slope = max(target[1], MIN_SPREAD) / spread
    return Link(slope, target[0] - slope * mean, pairs)


def links_in(connection: Connection, sitting_id: str) -> dict[str, Link]:
    """Return the stored links of a sitting's weighted columns, by title."""
    query = select(score_links.c["title", *Link._fields]).where(score_links.c.sitting_id == sitting_id)
    return {title: Link(*line) for title, *line in connection.execute(query)}


def _steady(title: str, scores: Mapping[str, float], fresh: Link | None, stored: Link | None) -> Link:
    """Return the stored link of a column while it is close to the fresh one."""
    if stored and (not fresh or ((stored.pairs or not fresh.pairs) and _drift(scores, stored, fresh) <= MAX_DRIFT)):
        return stored
    if not fresh:
        message = f"weights: {title!r} cannot place anyone, since it has no scores that differ"
        raise InputError(message, "column_without_scores", column=title)
    return fresh


def _drift(scores: Mapping[str, float], one: Link, other: Link) -> float:
    return max(abs(one.at(score) - other.at(score)) for score in set(scores.values()))


def _refit(
    connection: Connection, sitting_id: str, columns: Mapping[str, Mapping[str, float]], stored: Mapping[str, Link]
) -> dict[str, Link]:
    rated = select(candidates.c.id, interview_score()).join(results, results.c.candidate_key == candidates.c.key)
    rated = rated.where(candidates.c.sitting_id == sitting_id, results.c.counts, results.c.level.is_not(None))
    interviews = dict(connection.execute(rated).all())
    links = {title: _steady(title, each, fit(each, interviews), stored.get(title)) for title, each in columns.items()}
    connection.execute(score_links.delete().where(score_links.c.sitting_id == sitting_id))
    if rows := [{"sitting_id": sitting_id, "title": title, **link._asdict()} for title, link in links.items()]:
        connection.execute(score_links.insert(), rows)
    return links


def _parts(weights: Mapping[str, float], scores: Mapping[str, float]) -> tuple[float | None, ...]:
    """Return the `PARTS` for one candidate's linked scores. Their columns share the weight of any they lack."""
    if not scores:
        return None, None, None
    mean = fmean(scores.values(), [weights[title] for title in scores])
    return weights.get(INTERVIEW, 0) / sum(weights.values()), mean, max(scores.values()) - min(scores.values())


def rescore(connection: Connection, sitting: Sitting, refit: bool = False) -> None:
    """Bring the candidates' other scores up to date with the roster. Call this in the transaction that changed it.

    The columns are linked again if `refit` is true, or if most scores have changed, as when a test is marked anew.
    """
    if not (sitting.weights or refit):
        return
    listed = candidates.outerjoin(placements, placements.c.candidate_key == candidates.c.key)
    query = select(*candidates.c["key", "id", "extra"], *placements.c[PARTS]).select_from(listed)
    rows = connection.execute(query.where(candidates.c.sitting_id == sitting.id).order_by(candidates.c.position)).all()
    titles = [title for title in sitting.weights if title != INTERVIEW]
    columns = {title: read_scores(title, {row.id: row.extra.get(title, "") for row in rows}) for title in titles}

    def changes(links: Mapping[str, Link]) -> dict[int, tuple[float | None, ...]]:
        linked = (
            {title: links[title].at(scores[row.id]) for title, scores in columns.items() if row.id in scores}
            for row in rows
        )
        wanted = enumerate(_parts(sitting.weights, scores) for scores in linked)
        return {index: parts for index, parts in wanted if parts != rows[index][-len(PARTS) :]}

    stored = links_in(connection, sitting.id)
    changed = {} if refit else changes(stored)
    scored = {index for index, row in enumerate(rows) if row.other_score is not None}
    if refit or len(scored.intersection(changed)) > len(scored) / 2:
        changed = changes(_refit(connection, sitting.id, columns, stored))
    values = {rows[index].key: dict(zip(PARTS, parts, strict=True)) for index, parts in changed.items()}
    store_placements(connection, sitting.id, values)
    reflag_far_scores(connection, sitting.id)


def store_placements(connection: Connection, sitting_id: str, values: Mapping[str, Mapping[str, object]]) -> None:
    """Set the same columns of `placements` for each of these candidates, by key."""
    if values:
        insert = upsert(connection, placements)
        columns = {name: insert.excluded[name] for name in next(iter(values.values()))}
        rows = [{"candidate_key": key, "sitting_id": sitting_id, **own} for key, own in values.items()]
        connection.execute(insert.on_conflict_do_update(index_elements=["candidate_key"], set_=columns), rows)
