"""Reader for a spreadsheet of questions and answers, with one row per turn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from mensetsu.data.corpora.dialogue import interview, over_limits
from mensetsu.data.corpora.labels import ID_HEADERS, LEVEL_COLUMNS, labels_in
from mensetsu.data.errors import InputError
from mensetsu.data.files.tables import Row, read_id, read_table
from mensetsu.data.interviews import LabelledExchange, LabelledInterview

MAX_ROWS = 100_000

COLUMNS = {
    "interview_id": ("id", *ID_HEADERS),
    "question": ("質問", "questions", "prompt", "interviewer", "examiner"),
    "response": ("answer", "回答", "responses", "answers", "応答", "答え"),
    "language": ("lang", "言語"),
    **LEVEL_COLUMNS,
    "function": ("機能",),
    "difficulty": ("難易度",),
    "appropriate": ("適切", "適切さ"),
}
REQUIRED = ("interview_id", "question", "response")
INTERVIEW_LABELS = ("language", *LEVEL_COLUMNS)


def read(content: bytes, name: str, language: str | None) -> Iterator[LabelledInterview]:
    """Yield one interview per interview id in the table. `language` is the default where the rows give none."""
    groups: dict[str, list[Row]] = {}
    for row in read_table(content, name, COLUMNS, REQUIRED, MAX_ROWS):
        groups.setdefault(read_id(row.cells["interview_id"], f"{name}, row {row.number}", row.number), []).append(row)
    if not groups:
        raise InputError(f"{name}: there are no turns below the header", "no_interview")
    for interview_id, rows in groups.items():
        where = f"{name}, row {rows[0].number}"
        facts: dict[str, Any] = {}
        turns = []
        for row in rows:
            labels = labels_in(row, name)
            for label in INTERVIEW_LABELS:
                if label in labels and facts.setdefault(label, labels[label]) != labels[label]:
                    message = f"{name}, row {row.number}: {interview_id} has another {label} in an earlier row"
                    raise InputError(message, "label_differs", row=row.number, id=interview_id)
            turns.append(_turn(row, labels, name))
        if facts.setdefault("language", language) is None:
            raise InputError(f"{where}: {interview_id} has no language: fill in a 'language' column", "no_language")
        yield interview(where, id=interview_id, turns=turns, **facts)


def _turn(row: Row, labels: dict[str, Any], name: str) -> LabelledExchange:
    where = f"{name}, row {row.number}"
    said = {part: row.cells[part].replace("\r\n", "\n") for part in ("question", "response")}
    if not any(said.values()):
        raise InputError(f"{where}: there is neither a question nor a response", "turn_blank", row=row.number)
    if "function" in labels:
        labels.setdefault("difficulty", labels["function"].difficulty)
    try:
        return LabelledExchange.model_validate(said | labels)
    except ValidationError as error:
        raise over_limits(where, error) from None
