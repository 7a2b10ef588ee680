"""How many candidates a sitting's cuts put in each class, and how far review and release have come."""

from __future__ import annotations

from collections import Counter
from typing import Any

from sqlalchemy import func, select

from mensetsu.admin.review.listings import Release, result_rows
from mensetsu.admin.review.results import Source, Stage
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.terms import Class, Sitting


class Size(Class):
    """A class, with the number of candidates placed in it."""

    size: int
    moved: int
    """How many of the class's candidates were moved here by hand. They stay even if the cuts change."""


class Placement(Record):
    """A summary of a sitting: its class sizes, and how far its review and release have progressed."""

    classes: list[Size]
    histogram: dict[Level, int]
    """The number of candidates at each final level, not counting those who were moved to a class by hand.

    A class's size is the sum over its levels, plus its `moved`.
    """
    unplaced: int
    """The number of candidates who have no class."""
    not_started: int
    stages: dict[Stage, int]
    sources: dict[Source, int]
    releases: dict[Release, int]


class Placements:
    """Counts the candidates in each class."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def of(self, sitting: Sitting) -> Placement:
        """Count a sitting's candidates by class, level, review stage, source of the level and release status."""
        kinds = result_rows(sitting, None).c["level", "moved_to", "class_name", "stage", "source", "release"]
        with self._database.read() as connection:
            rows = connection.execute(select(*kinds, func.count().label("people")).group_by(*kinds)).all()
        counts = {each.name: Counter[Any]() for each in kinds}
        for row in rows:
            for name, counter in counts.items():
                counter[getattr(row, name)] += 0 if name == "level" and row.moved_to else row.people
        return Placement(
            classes=[
                Size(**dict(each), size=counts["class_name"][each.name], moved=counts["moved_to"][each.name])
                for each in sitting.classes
            ],
            histogram={level: counts["level"][level] for level in Level},
            unplaced=counts["class_name"][None],
            not_started=counts["stage"][None],
            **{f"{name}s": {k: n for k, n in counts[name].items() if k} for name in ("stage", "source", "release")},
        )
