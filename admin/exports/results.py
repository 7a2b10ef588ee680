"""Streaming a sitting's results as a CSV or XLSX table, and its interviews as JSON Lines."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator
from typing import Any, Literal

from mensetsu.admin.placement.typed_answers import is_typed
from mensetsu.admin.review.listings import Listings, Result
from mensetsu.admin.review.results import Stage
from mensetsu.admin.review.reviews import Reviews
from mensetsu.data.clock import in_zone
from mensetsu.data.errors import NotFoundError
from mensetsu.data.files.sheets import Cell, csv_bytes, xlsx_bytes
from mensetsu.data.interviews import interview_of
from mensetsu.data.records import Session
from mensetsu.data.store import Store
from mensetsu.data.store.database import hashed
from mensetsu.data.terms import Sitting

Table = Literal["csv", "xlsx"]
WRITERS = {"csv": csv_bytes, "xlsx": xlsx_bytes}
COLUMNS = (
    *("id", "name", "level", "class", "source", "cefr", "provisional", "stage", "release", "moved_by", "moved_reason"),
    *("machine_level", "score", "interval_low", "interval_high", "flags", "accommodations", "attempt"),
    *("state", "started_at", "session", "pseudonym", "answers", "rater_version"),
    *("report_level", "report_class", "doubt", "move_outdated", "retake"),
)
# JSON allows these characters unescaped, but some readers treat them as line breaks, so they are escaped.
LINE_ENDS = {code: rf"\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def pseudonym(result: Result) -> str:
    """Return a candidate's pseudonym, which is the same in every export.

    The results table has a `pseudonym` column, so it maps pseudonyms back to people. Erasure breaks that link.
    """
    return f"p{hashed(f'pseudonym {result.key or result.session_id}')[:12]}"


def _cells(result: Result, sitting: Sitting) -> dict[str, Any]:
    cells = result.model_dump(mode="json")
    return cells | {
        "id": result.id or result.session_id,
        "class": result.class_name,
        **dict(zip(("interval_low", "interval_high"), cells["interval"] or (), strict=False)),
        **{name: " ".join(cells[name] or ()) for name in ("flags", "accommodations")},
        "state": cells["state"] or "not_started",
        "started_at": result.started_at and in_zone(result.started_at, sitting.time_zone).isoformat(timespec="seconds"),
        "session": result.session_id,
        "pseudonym": pseudonym(result),
        "rater_version": result.version,
        "report_level": cells["released_level"],
        "report_class": result.released_class,
        "demo": True,
    }


def header_row(ours: tuple[str, ...], others: list[str]) -> list[str]:
    """Return our column names followed by the roster's, adding "roster " to any that clash with ours.

    A roster's own "level" column must not be mistaken for the test's result.
    """
    return [*ours, *(f"roster {name}" if name.lower() in ours else name for name in others)]


def result_table(store: Store, sitting: Sitting, form: Table) -> Iterator[bytes]:
    """Stream the results table, in roster order and with the roster's other columns. Absentees have a row too."""
    ours = (*COLUMNS, "demo") if sitting.demo else COLUMNS
    others = store.sittings.columns(sitting.id)

    def row(result: Result) -> list[Cell]:
        return [*map(_cells(result, sitting).get, ours), *map((result.extra or {}).get, others)]

    return WRITERS[form](header_row(ours, others), map(row, Listings(store).everyone(sitting)))


def interviews(store: Store, sitting: Sitting, pseudonyms: bool) -> Iterator[tuple[Session, dict[str, Any]]]:
    """Yield the session that counts for each candidate, with its record in the interview file format.

    The machine's own labels stay under the key `machine`, so that no model is ever trained on its own output.
    """
    for result in Listings(store).everyone(sitting, shuffled=pseudonyms):
        with contextlib.suppress(NotFoundError):  # The candidate has no interview, or has just been erased.
            session, review = store.sessions.get(result.session_id or ""), Reviews(store).of(result.session_id or "")
            line = interview_of(session).model_dump(mode="json", exclude_none=True)
            for said, turn in zip(line["turns"], (each for each in session.turns if each.transcript), strict=True):
                labels, uncorrected = review.labels(turn.number), turn.final_transcript or turn.transcript
                added = {
                    **labels.model_dump(mode="json"),
                    "difficulty": labels.function and labels.function.difficulty,
                    "original": uncorrected.text if uncorrected and turn.corrected_transcript else None,
                    "original_question": None if turn.corrected_question is None else turn.question.text,
                    "typed": is_typed(turn) or None,
                }
                said |= {name: value for name, value in added.items() if value is not None}
            if result.answers:
                line["answers"] = result.answers
            if session.ratings:
                line["machine"]["version"] = session.ratings[-1].version
            if result.level and result.source != "machine" and result.stage is not Stage.ADJUDICATION:
                line["level"] = result.level.value
            named = {"id": result.id or session.id, "name": result.name or "", "session": session.id}
            line |= ({"id": pseudonym(result)} if pseudonyms else named) | ({"demo": True} if sitting.demo else {})
            yield session, line


def json_line(line: dict[str, Any]) -> bytes:
    """Encode a record as one line of a JSON Lines file."""
    return f"{json.dumps(line, ensure_ascii=False).translate(LINE_ENDS)}\n".encode()


def interview_lines(store: Store, sitting: Sitting, pseudonyms: bool) -> Iterator[bytes]:
    """Stream a sitting's interview file, with one JSON line for each candidate who has an interview."""
    return (json_line(line) for _, line in interviews(store, sitting, pseudonyms))
