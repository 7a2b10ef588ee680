"""Reads a sitting's scores and reviews, and gives each candidate the probability that their class is right.

Nothing is stored, so a probability never lags behind a review, a cut or a weight. An interview that is being rated
blind teaches the model nothing, and a blind rater gets no estimate of it.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import (
    ColumnElement,
    Connection,
    Float,
    FromClause,
    Integer,
    Row,
    Select,
    Subquery,
    cast,
    func,
    select,
    type_coerce,
)

from mensetsu.admin.review.results import NotBlind, Stage
from mensetsu.admin.triage.chances import Classing, chances
from mensetsu.admin.triage.error_model import ErrorModel, Reviewed, learn
from mensetsu.admin.triage.priors import Evidence, prior_for, spreads
from mensetsu.data.rating_summary import Concern
from mensetsu.data.store.schema import examiner_ratings, results
from mensetsu.data.store.validations import pass_in
from mensetsu.data.terms import Sitting

MAX_REVIEWS = 1500
"""How many of a sitting's latest reviews are learned from."""
BY_RULE = frozenset({"beginner", "self_declared"})
"""The flags of a level that came from a rule, and so says nothing of how the scores err."""


class Estimate(NamedTuple):
    """One candidate's `Chances`."""

    right: float
    gain: float
    change: float


class Learned(NamedTuple):
    """What is known of the machine's errors in a sitting."""

    evidence: Evidence
    reviews: int
    model: ErrorModel


def _spread(rows: FromClause) -> ColumnElement[Any]:
    """Build the SQL expression for a rating's spread. One that states none gets that of its 90% interval."""
    return func.coalesce(rows.c.spread, (cast(rows.c.high, Float) - cast(rows.c.low, Float) + 1) / 3.29)


def _evidence(connection: Connection, sitting: Sitting) -> Evidence:
    """Return the evidence behind the most of a sitting's scores."""
    kind = (results.c.on_own_scale, results.c.corpus_score.is_not(None), results.c.version)
    query = select(*kind).where(results.c.sitting_id == sitting.id, results.c.score.is_not(None)).group_by(*kind)
    if not (row := connection.execute(query.order_by(func.count().desc(), *kind)).first()):
        return "none"
    on_own_scale, from_corpus, version = row
    if from_corpus and not on_own_scale:
        return "corpus"
    return "school" if on_own_scale or pass_in(connection, sitting.language, version) else "none"


def _reviews(connection: Connection, sitting_id: str) -> tuple[tuple[Any, ...], ...]:
    """Return the settled reviews that speak for the unreviewed: none that a candidate or a serious flag called for."""
    given = examiner_ratings.c
    own = select(given.number).where(given.session_id == results.c.session_id)
    unaided = own.where(given.level == results.c.level, given.blind | (given.not_blind == NotBlind.IMPORTED))
    level = type_coerce(results.c.level, Integer)
    query = select(results.c.score, _spread(results), results.c.corpus_score, level, ~unaided.exists(), results.c.flags)
    query = query.where(
        results.c.sitting_id == sitting_id,
        results.c.stage == Stage.REVIEWED,
        results.c.requested_at.is_(None),
        results.c.concern != int(Concern.SERIOUS),
        results.c.level.is_not(None),
        _spread(results).is_not(None),
    )
    latest = own.with_only_columns(func.max(given.number)).scalar_subquery()
    rows = connection.execute(query.order_by(latest.desc()).limit(MAX_REVIEWS))
    return tuple((*values, tuple(flags)) for *values, flags in rows if BY_RULE.isdisjoint(flags))


@lru_cache(maxsize=8)
def _fitted(evidence: Evidence, reviews: tuple[tuple[Any, ...], ...]) -> ErrorModel:
    score, stated, corpus_score, level, saw_level = np.array([each[:-1] for each in reviews], float).reshape(-1, 5).T
    spread = spreads(stated, corpus_score, [each[-1] for each in reviews])
    return learn(prior_for(evidence), Reviewed.of(score, spread, level.astype(int), saw_level))


def learned_in(connection: Connection, sitting: Sitting) -> Learned:
    """Return what a sitting's reviews so far have taught."""
    evidence, reviews = _evidence(connection, sitting), _reviews(connection, sitting.id)
    return Learned(evidence, len(reviews), _fitted(evidence, reviews))


def with_inputs(rows: Subquery, query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """Add to a query of `result_rows` the last columns of each row, which `estimates` reads."""
    undisputed = (rows.c.source == "machine") | (rows.c.stage == Stage.REVIEWED)
    placed_by_score = rows.c.counts & rows.c.moved_to.is_(None) & rows.c.level.is_not(None) & undisputed
    inputs = (
        *(rows.c.score, _spread(rows), rows.c.corpus_score),
        *(func.coalesce(rows.c.interview_share, 1), rows.c.other_score, placed_by_score),
        *(rows.c.source != "machine", type_coerce(rows.c.level, Integer), rows.c.flags),
    )
    return query.add_columns(*(each.label(f"input_{number}") for number, each in enumerate(inputs)))


def estimates(sitting: Sitting, model: ErrorModel, rows: Sequence[Row[*tuple[Any, ...]]]) -> list[Estimate | None]:
    """Return an estimate for each row of a query `with_inputs`.

    It is None if no class comes from the interview: there is no level or no cut, or someone was moved by hand. It is
    None too while a person's level awaits another person, since the model knows only how the machine errs.
    """
    if not (rows and sitting.borders):
        return [None] * len(rows)
    *numbers, flags = list(zip(*rows, strict=True))[-9:]
    score, stated, corpus_score, share, other, placed_by_score, by_person, level = np.array(numbers, float)
    known, unscored = placed_by_score == 1, np.isnan(score) | np.isnan(stated)
    spread = spreads(np.where(unscored, 1, stated), corpus_score, [each or () for each in flags])
    weighed = ~np.isnan(other) & bool(sitting.weights)
    classing = Classing(sitting.borders, np.where(weighed, share, 1), np.nan_to_num(other))
    score, given = np.nan_to_num(np.where(np.isnan(score), level, score)), np.nan_to_num(level * by_person).astype(int)
    found = zip(*(each.tolist() for each in chances(model, classing, score, spread, given)), strict=True)
    return [Estimate(*each) if is_known else None for each, is_known in zip(found, known.tolist(), strict=True)]
