"""This project's own descriptions of the proficiency levels. They are model-written, and apply to any language."""

from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.web.translations import without_furigana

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
    examiner: ExaminerNotes | None = None
    """Only the languages of the staff's pages have these."""
    can_do: tuple[str, ...]
    practise: tuple[str, ...]


@cache
def load_descriptions(furigana: bool = False) -> dict[str, dict[Level, Description]]:
    """Load each level's description, by the code of its language, with its readings if `furigana` is true."""
    adapter = TypeAdapter(dict[Level, Description])
    texts = {path.stem: path.read_text("utf-8") for path in sorted(SHIPPED.glob("*.json"))}
    return {code: adapter.validate_json(text if furigana else without_furigana(text)) for code, text in texts.items()}
