"""Validating the current machine rater against the stored blind ratings, and putting the outcome into effect."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from mensetsu.admin.validation.blind_ratings import BlindlyRated, blindly_rated
from mensetsu.admin.validation.records import RULES, Rated, Report
from mensetsu.data.clock import now
from mensetsu.data.errors import InputError
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.validations import Validation
from mensetsu.runtime.engines import Rater

MAX_SMALL_GROUPS = 20
"""The max distinct values that a default subgroup column may have if none of its groups is large enough to judge."""


class Findings(Record):
    """A validation report, with facts about the data behind it and the validation that is now in force."""

    language: str
    version: str
    report: Report
    columns: list[str]
    """All the roster columns that could define subgroups."""
    judged_columns: list[str]
    """The roster columns that define this report's subgroups."""
    imported: int
    """How many of the report's interviews were conducted by a person and imported."""
    other_versions: int
    """The number of blind-rated interviews left out because another version of the machine rater rated them."""
    in_force: Validation | None


def _rated(found: BlindlyRated, columns: Sequence[str]) -> Rated:
    score = found.first["score"]
    return Rated(
        machine=Level.nearest(score) if score else None,
        examiners=tuple(filter(None, found.examiners.values())),
        adjudicated=next(filter(None, found.adjudicators.values()), None),
        groups={column: found.extra.get(column, "") for column in columns},
        **{name: found.first[name] for name in ("score", "fluency", "pronunciation")},
    )


def _makes_groups(rated: Sequence[BlindlyRated], column: str) -> bool:
    """Return whether a roster column is suitable for defining subgroups.

    A column such as an e-mail address or a written score is not: it has many values, none common enough to judge.
    """
    sizes = Counter(cell for each in rated if (cell := each.extra.get(column, "").strip()))
    return len(sizes) <= MAX_SMALL_GROUPS or max(sizes.values()) >= RULES.least_in_group


def findings(
    store: Store, rater: Rater, language: str, columns: Sequence[str] | None = None, cuts: Sequence[Level] = ()
) -> Findings:
    """Compute the validation report for a language's current rater. Nothing is stored.

    `columns` are the roster columns that define subgroups. By default, every suitable column is used.
    """
    # Imported here because scikit-learn is slow to load, and a server rarely runs a validation.
    from mensetsu.admin.validation.report import validate

    version = dict(each.split(":", 1) for each in rater.version().split())[language]
    rated = [each for each in blindly_rated(store.database, language) if any(each.examiners.values())]
    own = [each for each in rated if each.first["version"] == version]
    known = list(dict.fromkeys(column for each in own for column in each.extra))
    if unknown := [column for column in columns or () if column not in known]:
        raise InputError(f"columns: no blindly rated candidate has the column {unknown[0]!r}")
    judged = list(columns or (column for column in known if _makes_groups(own, column)))
    return Findings(
        language=language,
        version=version,
        report=validate([_rated(each, judged) for each in own], cuts),
        columns=known,
        judged_columns=judged,
        imported=sum(each.imported for each in own),
        other_versions=len(rated) - len(own),
        in_force=store.validations.get(language, version),
    )


def adopt(store: Store, by: str, found: Findings) -> Findings:
    """Apply a validation report: a pass lifts "provisional" from machine ratings, and a failure restores it.

    A report with too few ratings to be judged, as after a purge, changes nothing.
    """
    report, whose = found.report, found.model_dump(include={"language", "version"})
    levels = [str(level) for level in report.validated_levels]
    store.audit.record(by, "validation.adopt", passed=report.passed, levels=levels, count=report.count, **whose)
    if report.passed:
        grounds = {"interviews": report.count, "columns": found.judged_columns, "by": by, "at": now()}
        store.validations.put(Validation(levels=levels, adjustment=report.delivery.adjustment, **whose, **grounds))
    elif any(criterion.status == "fail" for criterion in report.criteria):
        store.validations.withdraw(**whose)
    return found.model_copy(update={"in_force": store.validations.get(**whose)})
