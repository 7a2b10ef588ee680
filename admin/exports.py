"""A sitting's results, as rows for a spreadsheet and as an interview file."""

from __future__ import annotations

import json
from collections.abc import Iterator

from mensetsu.admin.sheets import Cell
from mensetsu.data.interviews import interview_of
from mensetsu.data.records import Session
from mensetsu.data.store import Store
from mensetsu.data.store.sittings import Sitting

COLUMNS = (
    *("id", "name", "level", "cefr", "score", "interval_low", "interval_high", "provisional", "flags"),
    *("state", "started_at", "session"),
)
# JSON may hold these as they are, but some readers end a line at them.
LINE_ENDS = {code: rf"\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


def _result(session: Session | None) -> dict[str, Cell]:
    if not session:
        return {"state": "not_started"}
    cells: dict[str, Cell] = {
        "state": session.state.value,
        "started_at": session.started_at.isoformat(timespec="seconds"),
        "session": session.id,
    }
    if session.ratings:
        rating = session.ratings[-1]
        cells |= rating.model_dump(mode="json", include={"level", "cefr", "score", "provisional"})
        cells |= zip(("interval_low", "interval_high"), map(str, rating.interval or ()), strict=False)
        cells["flags"] = " ".join(rating.flags)
    return cells


def results(store: Store, sitting: Sitting) -> tuple[list[str], list[list[Cell]]]:
    """Everyone on the roster has a row, in its order and with its other columns, whether or not they came."""
    sessions = {session.candidate_id or session.id: session for session in store.sessions.of_sitting(sitting.id)}
    roster = store.sittings.roster(sitting.id)
    people = [(each.id, each.name, each.extra) for each in roster] or [(key, "", {}) for key in reversed(sessions)]
    others = list(dict.fromkeys(column for _, _, extra in people for column in extra))
    rows = []
    for key, name, extra in people:
        cells = {"id": key, "name": name, **_result(sessions.get(key))}
        rows.append([*map(cells.get, COLUMNS), *map(extra.get, others)])
    # A roster's own "level" must not pass for ours.
    return [*COLUMNS, *(f"roster {name}" if name.lower() in COLUMNS else name for name in others)], rows


def interview_lines(store: Store, sitting: Sitting) -> Iterator[bytes]:
    """The machine's opinions stay under `machine`, so that no model is ever trained on its own output."""
    for listed in reversed(store.sessions.of_sitting(sitting.id)):
        session = store.sessions.get(listed.id)
        line = interview_of(session).model_dump(mode="json", exclude_none=True)
        line |= {"id": session.candidate_id or session.id, "name": session.candidate_name or "", "session": session.id}
        yield f"{json.dumps(line, ensure_ascii=False).translate(LINE_ENDS)}\n".encode()
