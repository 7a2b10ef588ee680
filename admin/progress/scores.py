"""Reads the scores that a member of staff may see, and puts those of different sittings on one version of the scale."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Literal, NamedTuple

import numpy as np
from sqlalchemy import Connection, select

from mensetsu.admin.accounts.teaching import taught_by
from mensetsu.admin.placement.result_rows import result_rows
from mensetsu.admin.progress.gains import Z_90
from mensetsu.admin.review.results import Source
from mensetsu.data.levels import Level
from mensetsu.data.scales import Scale
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.scales import sitting_scale_in
from mensetsu.data.store.schema import candidates, ratings, results
from mensetsu.data.store.schema.scale_tables import scales
from mensetsu.data.terms import Sitting

EXAMINER_SPREAD = 0.5
"""The standard deviation, in levels, that is assumed for a level that a person gave."""
CONVERTIBLE = ("scale", "whisper")
"""The parts in which two versions may differ and still be compared. Rating again would not change the second."""
Caveat = Literal["converted", "other_recogniser", "other_version"]
"""How a score stands to the version that it is compared on. With `other_version` it cannot be compared at all."""


class Result(NamedTuple):
    """What progress needs of a candidate's result."""

    key: str
    class_name: str | None
    session_id: str | None
    level: Level | None
    source: Source | None
    score: float | None
    spread: float | None
    low: Level | None
    high: Level | None
    version: str | None


class Point(NamedTuple):
    """A result's score, and the standard deviation of its error."""

    score: float
    spread: float
    caveat: Caveat | None = None


def results_in(
    connection: Connection, sitting: Sitting, user: User | None, keys: Collection[str] | None = None
) -> dict[str, Result]:
    """Return a sitting's results by key, in roster order, or only those of a few `keys`.

    An examiner gets none that is being rated blind, and a teacher only their own students' as they were released.
    """
    rows = result_rows(sitting, user)
    own = results.alias()
    query = select(*((own if name == "spread" else rows).c[name] for name in Result._fields))
    query = query.select_from(rows.outerjoin(own, own.c.session_id == rows.c.session_id))
    query = query.where(rows.c.veiled.is_not(True)).order_by(rows.c.position)
    if user and user.role is Role.TEACHER:
        taught = select(candidates.c.key).where(candidates.c.sitting_id == sitting.id, taught_by(user))
        query = query.where(rows.c.key.in_(taught), rows.c.release == "released")
    if keys is not None:
        query = query.where(rows.c.key.in_(keys))
    return {row[0]: Result._make(row) for row in connection.execute(query).all()}


def _own_point(result: Result) -> Point:
    assert result.level is not None
    if result.source != "machine" or result.score is None:
        return Point(result.level.score, EXAMINER_SPREAD)
    if result.spread is None:
        low, high = result.low or result.level, result.high or result.level
        return Point(result.score, max((high.score - low.score + 1) / 2 / Z_90, EXAMINER_SPREAD))
    return Point(result.score, result.spread)


def _knots(scale: Scale | None) -> list[float]:
    """Return the rater's scores at which a scale's levels begin, and its end. The lines between them are straight."""
    cuts = scale.cuts if scale else [level + 0.5 for level in range(1, len(Level))]
    return [2 * cuts[0] - cuts[1], *cuts, 2 * cuts[-1] - cuts[-2]]


class Yardstick:
    """The version of the scale on which scores are compared: the one that rated most of `latest`.

    A level that a person gave is taken as it stands. If people gave them all, the first machine's score sets the rater.
    """

    def __init__(self, connection: Connection, sitting: Sitting, latest: Iterable[Result]) -> None:
        self._connection = connection
        self._parts: dict[str | None, Mapping[str, str]] = {}
        self._points: dict[tuple[str | None, float, float], Point] = {}
        self._caveats: dict[str | None, Caveat | None] = {}
        adopted = map(Scale.model_validate, connection.scalars(select(scales.c.scale)))
        self._knots = {each.id if each else None: _knots(each) for each in (None, *adopted)}
        rated = {each.key: each for each in latest if each.level and each.source == "machine"}
        commonest = Counter(each.version for each in rated.values()).most_common(1)
        example = next((each for each in rated.values() if each.version == commonest[0][0]), None)
        self._own = self._parts_of(example) if example else None
        scale = sitting_scale_in(connection, sitting.id, sitting.language)
        self._scale_id = self._own.get("scale") if self._own else scale.id if scale else None

    def _parts_of(self, result: Result) -> Mapping[str, str]:
        """Return the parts of a result's version. A rating that does not list them is known by its version alone."""
        if result.version not in self._parts:
            stored = select(ratings.c.rating).where(ratings.c.session_id == result.session_id)
            rating = self._connection.scalar(stored.order_by(ratings.c.number.desc()).limit(1)) or {}
            self._parts[result.version] = rating.get("parts") or {"version": result.version or ""}
        return self._parts[result.version]

    def _caveat(self, result: Result) -> Caveat | None:
        parts = self._parts_of(result)
        own = self._own = self._own or parts
        differing = {name for name in {*parts, *own} if parts.get(name) != own.get(name)}
        rescaled = parts.get("scale") != self._scale_id
        if differing.difference(CONVERTIBLE) or (rescaled and {parts.get("scale"), self._scale_id} - set(self._knots)):
            return "other_version"
        return "other_recogniser" if "whisper" in differing else "converted" if rescaled else None

    def _converted(self, point: Point, scale_id: str | None) -> tuple[float, float]:
        """Take a score from its scale to the rater's own, and from there to this one. Its spread stretches with it."""
        around = np.array([-point.spread, 0, point.spread]) + point.score
        by_rater = np.interp(around, self._knots[None], self._knots[scale_id])
        low, score, high = np.interp(by_rater, self._knots[self._scale_id], self._knots[None]).tolist()
        return min(max(score, 1), 10), max(high - score, score - low, 0.1)

    def measure(self, result: Result) -> Point:
        """Return a result's score on this version. With the caveat `other_version`, it is left on its own."""
        point = _own_point(result)
        if result.source != "machine":
            return point
        if result.version not in self._caveats:
            self._caveats[result.version] = self._caveat(result)
        if not (caveat := self._caveats[result.version]):
            return point
        scale_id = self._parts[result.version].get("scale")
        if caveat == "other_version" or scale_id == self._scale_id:
            return Point(point.score, point.spread, caveat)
        if (known := (scale_id, point.score, point.spread)) not in self._points:
            self._points[known] = Point(*self._converted(point, scale_id))
        return Point(*self._points[known][:2], caveat)
