"""Our own descriptions of the levels. They are model-written, and are about speaking any language."""

from pathlib import Path

from pydantic import TypeAdapter

from mensetsu.data.levels import Level
from mensetsu.data.records import Record

SHIPPED = Path(__file__).with_name("level_text")


class ExaminerNotes(Record):
    functions: str
    content: str
    speech: str
    accuracy: str
    from_below: str | None
    """What marks the level off from the one below."""
    from_above: str | None


class Description(Record):
    name: str
    examiner: ExaminerNotes
    can_do: tuple[str, ...]
    practise: tuple[str, ...]


def load_descriptions() -> dict[str, dict[Level, Description]]:
    """By the code of the page language in which they are written."""
    adapter = TypeAdapter(dict[Level, Description])
    return {path.stem: adapter.validate_json(path.read_bytes()) for path in sorted(SHIPPED.glob("*.json"))}
