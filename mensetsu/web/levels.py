"""This project's own descriptions of the proficiency levels. They are model-written, and apply to any language."""

from pathlib import Path

from pydantic import TypeAdapter

from mensetsu.data.levels import Level
from mensetsu.data.records import Record

SHIPPED = Path(__file__).with_name("level_text")


class ExaminerNotes(Record):
    """The description of one level for examiners."""

    functions: str
    content: str
    speech: str
    accuracy: str
    from_below: str | None
    """What distinguishes the level from the one below it."""
    from_above: str | None


class Description(Record):
    """The description of one level: notes for examiners, and what a test taker can do and should practise."""

    name: str
    examiner: ExaminerNotes
    can_do: tuple[str, ...]
    practise: tuple[str, ...]


def load_descriptions() -> dict[str, dict[Level, Description]]:
    """Load the description of each level, keyed by the code of the language in which it is written."""
    adapter = TypeAdapter(dict[Level, Description])
    return {path.stem: adapter.validate_json(path.read_bytes()) for path in sorted(SHIPPED.glob("*.json"))}
