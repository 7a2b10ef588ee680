"""A sitting's results as files, each made a piece at a time."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator
from typing import Any, Literal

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
    *("state", "started_at", "session", "pseudonym"),
)
# JSON may hold these as they are, but some readers end a line at them.
LINE_ENDS = {code: rf"\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def pseudonym(result: Result) -> str:
    """The same in every export, so that the registrar's table is the key to them. Erasure breaks the link."""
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
        "demo": True,
    }


def titled(ours: tuple[str, ...], others: list[str]) -> list[str]:
    """A roster's own "level" must not pass for ours."""
    return [*ours, *(f"roster {name}" if name.lower() in ours else name for name in others)]


def result_table(store: Store, sitting: Sitting, form: Table) -> Iterator[bytes]:
    """Everyone on the roster has a row, in its order and with its other columns, whether or not they came."""
    ours, others = (*COLUMNS, *["demo"] * sitting.demo), store.sittings.columns(sitting.id)

    def row(result: Result) -> list[Cell]:
        return [*map(_cells(result, sitting).get, ours), *map((result.extra or {}).get, others)]

    return WRITERS[form](titled(ours, others), map(row, Listings(store).everyone(sitting)))


def interviews(store: Store, sitting: Sitting, pseudonyms: bool) -> Iterator[tuple[Session, dict[str, Any]]]:
    """Each attempt that counts, with its line of an interview file.

    The machine's opinions stay under `machine`, so that no model is ever trained on its own output.
    """
    for result in Listings(store).everyone(sitting, shuffled=pseudonyms):
        with contextlib.suppress(NotFoundError):  # They never came, or have just been erased.
            session, review = store.sessions.get(result.session_id or ""), Reviews(store).of(result.session_id or "")
            line = interview_of(session).model_dump(mode="json", exclude_none=True)
            for said, turn in zip(line["turns"], (each for each in session.turns if each.transcript), strict=True):
                labels, heard = review.labels(turn.number), turn.final_transcript or turn.transcript
                added = {
                    **labels.model_dump(mode="json"),
                    "difficulty": labels.function and labels.function.difficulty,
                    "original": heard.text if heard and turn.corrected_transcript else None,
                }
                said |= {name: value for name, value in added.items() if value is not None}
            if result.level and result.source != "machine" and result.stage is not Stage.ADJUDICATION:
                line["level"] = result.level.value
            named = {"id": result.id or session.id, "name": result.name or "", "session": session.id}
            line |= ({"id": pseudonym(result)} if pseudonyms else named) | ({"demo": True} if sitting.demo else {})
            yield session, line


def json_line(line: dict[str, Any]) -> bytes:
    return f"{json.dumps(line, ensure_ascii=False).translate(LINE_ENDS)}\n".encode()


def interview_lines(store: Store, sitting: Sitting, pseudonyms: bool) -> Iterator[bytes]:
    return (json_line(line) for _, line in interviews(store, sitting, pseudonyms))
