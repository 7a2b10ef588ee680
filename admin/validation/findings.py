"""Computing a language's validation report from the stored ratings, together with its history. Nothing is stored."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from mensetsu.admin.validation.blind_ratings import BlindlyRated, LeftOut, select_interviews
from mensetsu.admin.validation.records import RULES, Rated, Report
from mensetsu.admin.validation.rerating import Rerating, rerating_in
from mensetsu.data.errors import InputError
from mensetsu.data.levels import Level
from mensetsu.data.provenance import Provenance
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.validations import history_in
from mensetsu.data.validations import PASSES, Failure, Validation

MAX_SMALL_GROUPS = 20
"""The max distinct values that a column may have to be listed unasked, if none of its groups is large enough."""


class Findings(Record):
    """A validation report, with facts about the data behind it and the validation that is in force."""

    language: str
    version: str
    parts: dict[str, str]
    """A hash of each model, of the language pack and of the code behind `version`, by name."""
    report: Report
    digest: str
    """A hash of the report and its version, which does not depend on `cuts`."""
    columns: list[str]
    """All the roster columns that could define subgroups."""
    judged_columns: list[str]
    """The roster columns that define this report's subgroups. Every one that has a large enough group is among them."""
    imported: int
    """How many of the report's interviews were conducted by a person and imported."""
    unscored: int
    """How many blindly rated interviews this version has yet to score. Until it has, nothing is judged."""
    left_out: dict[LeftOut, int]
    """The number of interviews that people rated and that do not count, by the reason."""
    not_blind: dict[str, int]
    """The number of people's ratings that did not count as blind, by the reason."""
    rerating: Rerating
    in_force: Validation | None
    earlier_pass: Validation | None
    """The latest pass of another version, if it still covers the ratings that that version made."""
    changed_parts: list[str]
    """The names of the parts that have changed since `earlier_pass`, as far as it recorded them."""
    history: list[Validation]
    """The language's passes, failures and withdrawals, oldest first."""
    revision: int
    """The length of `history`."""


def standing_passes(history: Sequence[Validation]) -> list[Validation]:
    """Return the passes that no failure or withdrawal has followed, newest first."""
    return list(takewhile(lambda each: each.outcome in PASSES, reversed(history)))


def standing_of(history: Sequence[Validation], provenance: Provenance) -> dict[str, Any]:
    """Return the fields of `Findings` that follow from a language's history."""
    passes, version = standing_passes(history), provenance.version
    earlier = next((each for each in passes if each.version != version), None)
    return {
        "in_force": next((each for each in passes if each.version == version), None),
        "earlier_pass": earlier,
        "changed_parts": provenance.changed_from(earlier.parts) if earlier and earlier.parts else [],
        "history": list(history),
        "revision": len(history),
    }


def _failed_groups(history: Sequence[Validation], version: str) -> list[Failure]:
    """Return the subgroups that this version has failed since it last passed."""
    own = (each for each in reversed(history) if each.version == version)
    since = takewhile(lambda each: each.outcome not in PASSES, own)
    return list(dict.fromkeys(failure for each in since for failure in each.failures if failure.group))


def _rated(found: BlindlyRated, scores: dict[str, Any], columns: Sequence[str]) -> Rated:
    return Rated(
        machine=Level.nearest(scores["score"]),
        examiners=tuple(filter(None, found.examiners.values()))[:2],
        adjudicated=next(filter(None, found.adjudicators.values()), None),
        groups={column: found.extra.get(column, "") for column in columns},
        **{name: scores[name] for name in ("score", "fluency", "pronunciation")},
    )


def _makes_groups(rated: Sequence[BlindlyRated], column: str) -> bool:
    """Return whether a roster column is suitable for defining subgroups.

    A column such as an e-mail address or a written score is not: it has many values, none common enough to judge.
    """
    sizes = Counter(cell for each in rated if (cell := each.extra.get(column, "").strip()))
    return bool(sizes) and (len(sizes) <= MAX_SMALL_GROUPS or max(sizes.values()) >= RULES.least_in_group)


def findings(
    store: Store, provenance: Provenance, language: str, columns: Sequence[str] = (), cuts: Sequence[Level] = ()
) -> Findings:
    """Compute the validation report for the version in use.

    Every suitable roster column defines subgroups, so that no choice can hide a failure. `columns` are listed too.
    """
    # Imported here because scikit-learn is slow to load, and a server rarely runs a validation.
    from mensetsu.admin.validation.report import validate

    selection, version = select_interviews(store.database, language, provenance), provenance.version
    with store.database.read() as connection:
        history, rerating = history_in(connection, language), rerating_in(connection, language, provenance)
    known = list(dict.fromkeys(column for each in selection.interviews for column in each.extra))
    if unknown := [column for column in columns if column not in known]:
        problem = f"columns: no blindly rated candidate has the column {unknown[0]!r}"
        raise InputError(problem, "no_such_group_column", column=unknown[0])
    judged = [column for column in known if column in columns or _makes_groups(selection.interviews, column)]
    rated = [_rated(each, each.scores, judged) for each in selection.interviews if each.scores]
    report = validate(rated, cuts, len(selection.unscored), _failed_groups(history, version))
    report = report.model_copy(update={"unrated": selection.left_out["unrated"]})
    verdicts = report.model_dump_json(include={"count", "criteria", "levels", "machine", "examiners", "delivery"})
    return Findings(
        language=language,
        version=version,
        parts=provenance.parts,
        report=report,
        digest=hashlib.sha256(f"{version} {verdicts}".encode()).hexdigest()[:12],
        columns=known,
        judged_columns=judged,
        imported=sum(each.imported for each in selection.interviews if each.scores),
        unscored=len(selection.unscored),
        left_out=selection.left_out,
        not_blind=selection.not_blind,
        rerating=rerating,
        **standing_of(history, provenance),
    )
