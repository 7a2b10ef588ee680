"""Keeps a sitting's weighted columns on the interview's scale, with links that change as seldom as they can."""

from __future__ import annotations

from collections.abc import Mapping
from statistics import fmean

from sqlalchemy import Connection, func, select

from mensetsu.admin.placement.combined import interview_score
from mensetsu.admin.placement.links import FEWEST_PAIRS, Link, fit
from mensetsu.admin.proctoring.far_scores import reflag_far_scores
from mensetsu.data.errors import InputError
from mensetsu.data.files.numbers import read_scores
from mensetsu.data.store.database import Database, upsert
from mensetsu.data.store.schema import candidates, results, sittings
from mensetsu.data.store.schema.placement_tables import placements, score_links
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import INTERVIEW, Sitting

MAX_DRIFT = 0.25
"""How far, in levels, a fresh link must lie from the stored one to replace it. A latecomer then moves no one else."""
PARTS = ("interview_share", "other_score", "other_range")


def links_in(connection: Connection, sitting_id: str) -> dict[str, Link]:
    """Return the stored links of a sitting's weighted columns, by title."""
    query = select(*score_links.c["title", *Link._fields]).where(score_links.c.sitting_id == sitting_id)
    return {title: Link(*line) for title, *line in connection.execute(query)}


def _steady(title: str, scores: Mapping[str, float], fresh: Link | None, stored: Link | None) -> Link:
    """Return the stored link of a column while it is close to the fresh one."""
    if stored and (not fresh or ((stored.pairs or not fresh.pairs) and _drift(scores, stored, fresh) <= MAX_DRIFT)):
        return stored._replace(pairs=fresh.pairs) if fresh and fresh.pairs else stored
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
    reflag_far_scores(connection, sitting)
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


def _outgrown(connection: Connection, sitting_id: str) -> bool:
    """Return whether at least twice as many candidates have both scores as a sitting's links rest on."""
    if not (links := links_in(connection, sitting_id)):
        return False
    both = select(func.count()).join_from(placements, results, results.c.candidate_key == placements.c.candidate_key)
    both = both.where(placements.c.sitting_id == sitting_id, placements.c.other_score.is_not(None))
    count = connection.execute(both.where(results.c.counts, results.c.level.is_not(None))).scalar_one()
    return count >= max(2 * max(link.pairs for link in links.values()), FEWEST_PAIRS)


def refresh_links(database: Database, sitting_id: str) -> None:
    """Link the columns again if their weights were set before most of the interviews were held."""
    with database.read() as connection:
        if not _outgrown(connection, sitting_id):
            return
    with database.write() as connection:
        rescore(connection, sitting_in(connection, sitting_id), refit=True)


def refit_language(database: Database, language: str) -> None:
    """Link the columns of every sitting in a language again, once its interviews have all been rated anew."""
    linked = select(sittings.c.id).where(
        sittings.c.language == language, sittings.c.id.in_(select(score_links.c.sitting_id))
    )
    with database.write() as connection:
        for sitting_id in connection.scalars(linked).all():
            rescore(connection, sitting_in(connection, sitting_id), refit=True)


def store_placements(connection: Connection, sitting_id: str, values: Mapping[str, Mapping[str, object]]) -> None:
    """Set the same columns of `placements` for each of these candidates, by key."""
    if values:
        insert = upsert(connection, placements)
        columns = {name: insert.excluded[name] for name in next(iter(values.values()))}
        rows = [{"candidate_key": key, "sitting_id": sitting_id, **own} for key, own in values.items()]
        connection.execute(insert.on_conflict_do_update(index_elements=["candidate_key"], set_=columns), rows)
