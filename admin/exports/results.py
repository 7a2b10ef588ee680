"""Streaming a sitting's interviews as JSON Lines."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator
from typing import Any

from mensetsu.admin.exports.fields import pseudonym
from mensetsu.admin.placement.typed_answers import is_typed
from mensetsu.admin.review.listings import Listings
from mensetsu.admin.review.results import Stage
from mensetsu.admin.review.reviews import Reviews
from mensetsu.data.errors import NotFoundError
from mensetsu.data.interviews import interview_of
from mensetsu.data.records import Session
from mensetsu.data.store import Store
from mensetsu.data.terms import Sitting

# JSON allows these characters unescaped, but some readers treat them as line breaks, so they are escaped.
LINE_ENDS = {code: rf"\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}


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
