"""How many candidates a sitting's cuts put in each class, and how far review and release have come."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import Any

from sqlalchemy import Row, func, select

from mensetsu.admin.placement.combined import shown
from mensetsu.admin.placement.equating import links_in
from mensetsu.admin.placement.result_rows import PENDING_RETAKES, Release, result_rows
from mensetsu.admin.review.results import Source, Stage
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.terms import Class, Sitting


class Size(Class):
    """A class, with the number of candidates placed in it."""

    size: int
    moved: int
    """How many of the class's candidates were moved here by hand. A change of the cuts does not move them."""
    section_sizes: dict[int, int]
    """The number of candidates in each section, by its number."""


class Outstanding(Record):
    """The numbers of candidates about whom staff have something left to do, or to wait for."""

    review: int
    """Those whose result is neither reviewed nor released as it stands."""
    placement: int
    """Those who have begun an interview and have no class."""
    sections: int
    """Those whose class has sections, and who have none yet or are more than theirs holds."""
    moves: int
    """Those whose move by hand must be kept or dropped."""
    retakes: int
    """Those whose retake may yet replace their result."""
    release: int
    """Those who have an interview, a class or a report, and whose result is not released as it stands."""


class Placement(Record):
    """A summary of a sitting: its class sizes, and how far its review and release have progressed."""

    classes: list[Size]
    histogram: dict[Level, int]
    """The number of candidates at each final level, not counting those who were moved to a class by hand.

    Where the interview alone decides and every cut lies between two levels, a class's size is the sum over its levels,
    plus its `moved`.
    """
    scores: list[tuple[float, int]]
    """Each combined score, rounded down to two decimals, with the number at it who were not moved by hand."""
    disagreements: int
    """The number of candidates whose scores disagree."""
    unlinked: list[str]
    """The weighted columns whose holders had too few interviews, when last placed, to say what level a score means."""
    unplaced: int
    """The number of candidates who have no class."""
    not_started: int
    stages: dict[Stage, int]
    sources: dict[Source, int]
    releases: dict[Release, int]
    outstanding: Outstanding
    rater_versions: int
    """How many versions of the rater gave the final levels that are the machine's."""


def _left_to_do(row: Row[*tuple[Any, ...]]) -> dict[str, bool]:
    """Return the fields of `Outstanding` that the candidates of a row count towards."""
    untold = row.release != "released"
    return {
        "review": untold and row.stage == Stage.UNREVIEWED,
        "placement": bool(row.stage and not row.class_name),
        "moves": bool(row.move_outdated),
        "retakes": row.retake in PENDING_RETAKES,
        "release": untold and bool(row.stage or row.class_name or row.release == "changed"),
    }


def _unseated(sitting: Sitting, of: Class, sizes: Counter[int]) -> int:
    """Count those in a class who have no seat within its limits. `sizes` is by section, with 0 for having none."""
    if of.name not in sitting.divided:
        return 0
    limit = of.max_size or sitting.max_size or sizes.total()
    return sum(
        max(size - limit, 0) if 0 < number <= (of.sections or number) else size for number, size in sizes.items()
    )


class Placements:
    """Counts the candidates in each class."""

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def of(self, sitting: Sitting) -> Placement:
        """Count a sitting's candidates by class, level, review stage, source of the level and release status."""
        names = ("level", "moved_to", "class_name", "stage", "source", "release", "move_outdated", "retake", "version")
        columns = result_rows(sitting, None).c
        kinds = columns[names]
        each_one = select(*columns["class_name", "section", "combined_score", "moved_to", "scores_disagree"])
        with self._database.read() as connection:
            rows = connection.execute(select(*kinds, func.count().label("people")).group_by(*kinds)).all()
            people = connection.execute(each_one).all()
            links = links_in(connection, sitting.id)
        sections = defaultdict[str, Counter[int]](Counter)
        for name, section, *_ in people:
            sections[name][section or 0] += 1
        scores = Counter(shown(score) for _, _, score, moved, _ in people if score is not None and not moved)
        counts, outstanding = {name: Counter[Any]() for name in names}, dict.fromkeys(Outstanding.model_fields, 0)
        for row in rows:
            left_out = {"level": row.moved_to, "source": not row.level}
            for name, counter in counts.items():
                if not left_out.get(name):
                    counter[getattr(row, name)] += row.people
            for name, holds in _left_to_do(row).items():
                outstanding[name] += row.people if holds else 0
        outstanding["sections"] = sum(_unseated(sitting, each, sections[each.name]) for each in sitting.classes)
        return Placement(
            classes=[
                Size(
                    **dict(each),
                    size=counts["class_name"][each.name],
                    moved=counts["moved_to"][each.name],
                    section_sizes={number: size for number, size in sorted(sections[each.name].items()) if number},
                )
                for each in sitting.classes
            ],
            scores=sorted(scores.items()),
            disagreements=sum(bool(each.scores_disagree) for each in people),
            unlinked=[title for title, link in links.items() if not link.pairs],
            histogram={level: counts["level"][level] for level in Level},
            unplaced=counts["class_name"][None],
            not_started=counts["stage"][None],
            rater_versions=len({row.version for row in rows if row.level and row.source == "machine"}),
            outstanding=Outstanding(**outstanding),
            **{f"{name}s": {k: n for k, n in counts[name].items() if k} for name in ("stage", "source", "release")},
        )
