"""What makes text behave alike on SQLite and on PostgreSQL, whatever its locale."""

from __future__ import annotations

import json
import re
import unicodedata
from typing import Any

from sqlalchemy import ColumnElement, Select, String, or_
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(value: Any) -> Any:
    """PostgreSQL refuses NUL, and neither takes half of a surrogate pair. Each becomes U+FFFD, in queries too."""
    if isinstance(value, str):
        return UNSTORABLE.sub("\ufffd", value)
    if isinstance(value, dict):
        return {name: storable(each) for name, each in value.items()}
    return type(value)(map(storable, value)) if isinstance(value, list | tuple) else value


def json_text(value: Any) -> str:
    """PostgreSQL refuses a bare NaN or Infinity. As a string, each still reads back into a record's number."""
    try:
        return json.dumps(value, allow_nan=False)
    except ValueError:
        return json.dumps(json.loads(json.dumps(value), parse_constant=str))


class ByCodePoint(FunctionElement[str]):
    """Text to order by, in the only order that SQLite has."""

    type = String()
    inherit_cache = True


@compiles(ByCodePoint)
def _collated(element: ByCodePoint, compiler: SQLCompiler, **options: Any) -> str:
    return compiler.process(element.clauses, **options) + ' COLLATE "C"' * (compiler.dialect.name == "postgresql")


def holds(column: ColumnElement[Any], text: str) -> ColumnElement[bool]:
    """In any case, with any spaces, and typed in either width.

    SQLite's LIKE knows the cases of ASCII alone, and PostgreSQL's those of its locale.
    """

    def any_case(letter: str) -> str:
        cases = {each for each in (letter, letter.lower(), letter.upper(), letter.upper().lower()) if len(each) == 1}
        return f"[{''.join(sorted(cases))}]" if len(cases) > 1 else re.escape(letter)

    spellings = dict.fromkeys("".join(each.split()) for each in (text, unicodedata.normalize("NFKC", text)))
    return column.regexp_match("|".join("[ \u3000]*".join(map(any_case, each)) for each in spellings))


def matching(query: Select[Any], text: str | None) -> Select[Any]:
    found = query.selected_columns
    names = (holds(found[name], text or "") for name in ("id", "name"))
    return query.where(or_(*names)) if text else query
