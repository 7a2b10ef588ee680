"""Putting a validation report into effect. A pass waits for an admin, and a failure counts as soon as it is found."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import JsonValue
from sqlalchemy import Connection

from mensetsu.admin.edits import require_unchanged
from mensetsu.admin.validation.findings import Findings, standing_of, standing_passes
from mensetsu.admin.validation.records import RULES
from mensetsu.data.clock import now
from mensetsu.data.provenance import Provenance
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store
from mensetsu.data.store.audit import SERVER, record
from mensetsu.data.store.validations import add_validation, history_in
from mensetsu.data.validations import Failure, Validation

ACTIONS = {"passed": "adopt", "narrowed": "narrow", "failed": "fail", "withdrawn": "withdraw"}
"""The audit log's name for each outcome, after `validation.`."""


def _entry(found: Findings, by: str, **fields: Any) -> Validation:
    grounds = found.model_dump(include={"language", "version", "parts"})
    return Validation(interviews=found.report.count, columns=found.judged_columns, by=by, at=now(), **grounds, **fields)


def _with_history(found: Findings, history: Sequence[Validation]) -> Findings:
    return found.model_copy(update=standing_of(history, Provenance(found.parts)))


def _reread(connection: Connection, found: Findings) -> Findings:
    return _with_history(found, history_in(connection, found.language))


def _add(connection: Connection, found: Findings, entry: Validation) -> Findings:
    add_validation(connection, entry)
    details = entry.model_dump(mode="json", include={"language", "version", "levels"})
    record(connection, entry.by, f"validation.{ACTIONS[entry.outcome]}", count=entry.interviews, **details)
    return _with_history(found, [*found.history, entry])


def _setback(found: Findings) -> Validation | None:
    """Return the entry for what the report holds against the machine, unless the history has it already."""
    report, passed = found.report, found.in_force
    if report.outcome == "failed":
        failures = tuple(
            Failure(criterion=each.name, column=reason.column, group=reason.group)
            for each in report.criteria
            if each.status == "fail"
            for reason in each.reasons
        )
        last = found.history[-1] if found.history else None
        known = last and (last.version, last.failures) == (found.version, failures)
        return None if known else _entry(found, SERVER, outcome="failed", failures=failures)
    far = {
        row.level
        for row in report.levels
        if row.by_machine >= RULES.least_at_level and any(each.code == "too_often_far" for each in row.reasons)
    }
    if passed and not report.lacking and far.intersection(passed.levels):
        levels = [level for level in passed.levels if level not in far]
        return _entry(found, SERVER, outcome="narrowed", levels=levels, adjustment=passed.adjustment)
    return None


def as_if_enforced(found: Findings) -> Findings:
    """Return the findings as `enforce` would, without storing anything."""
    return _with_history(found, [*found.history, entry]) if (entry := _setback(found)) else found


def enforce(store: Store, found: Findings) -> Findings:
    """Put a failure on record, which ends every pass in its language, or take from a pass the levels that fell short.

    A report with too few ratings to be judged, as after a purge, changes nothing.
    """
    if not _setback(found):
        return found
    with store.database.write() as connection:
        found = _reread(connection, found)
        return _add(connection, found, entry) if (entry := _setback(found)) else found


def _require_seen(seen: Mapping[str, JsonValue], found: Findings) -> None:
    try:
        require_unchanged(seen, found.model_dump(include={"version", "digest", "revision"}))
    except RefusedError:
        raise RefusedError("report_changed", "the validation has changed since you read it: read it again") from None


def adopt(store: Store, by: str, found: Findings, seen: Mapping[str, JsonValue]) -> Findings:
    """Lift "provisional" at the levels that a report covers, if it passes. `found` has been through `enforce`.

    `seen` may hold the `digest` and the `revision` of the findings on which the caller decided.
    """
    report = found.report
    entry = _entry(found, by, levels=report.validated_levels, adjustment=report.delivery.adjustment)
    with store.database.write() as connection:
        current = _reread(connection, found)
        terms = {"levels", "adjustment", "interviews", "columns"}
        done = current.in_force and current.in_force.model_dump(include=terms) == entry.model_dump(include=terms)
        # If a colleague has just adopted the same report, the history is longer and yet nothing is in conflict.
        _require_seen({"revision": found.revision, **seen} | ({"revision": current.revision} if done else {}), current)
        return _add(connection, current, entry) if report.passed and not done else current


def withdraw(store: Store, by: str, found: Findings, seen: Mapping[str, JsonValue]) -> Findings:
    """End every pass in the language, so that all its machine ratings are provisional. The history keeps them."""
    with store.database.write() as connection:
        if not standing_passes((found := _reread(connection, found)).history):
            return found
        _require_seen(seen, found)
        return _add(connection, found, _entry(found, by, outcome="withdrawn"))
