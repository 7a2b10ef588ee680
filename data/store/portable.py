"""Helpers that store, sort and search text alike on SQLite and PostgreSQL, whatever the database's locale."""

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
    """Replace NUL and lone surrogates with U+FFFD in a string, or in the strings of a dict, list or tuple.

    PostgreSQL refuses NUL, and neither database takes a lone surrogate. Search parameters get the same treatment.
    """
    if isinstance(value, str):
        return UNSTORABLE.sub("\ufffd", value)
    if isinstance(value, dict):
        return {name: storable(each) for name, each in value.items()}
    return type(value)(map(storable, value)) if isinstance(value, list | tuple) else value


def json_text(value: Any) -> str:
    """Serialise a value as JSON, writing NaN and Infinity as strings because PostgreSQL refuses them bare.

    Pydantic parses those strings back into floats.
    """
    try:
        return json.dumps(value, allow_nan=False)
    except ValueError:
        return json.dumps(json.loads(json.dumps(value), parse_constant=str))


class ByCodePoint(FunctionElement[str]):
    """An ORDER BY expression that sorts text by Unicode code point, the only order that SQLite supports."""

    type = String()
    inherit_cache = True


@compiles(ByCodePoint)
def _collated(element: ByCodePoint, compiler: SQLCompiler, **options: Any) -> str:
    sql = compiler.process(element.clauses, **options)
    return f'{sql} COLLATE "C"' if compiler.dialect.name == "postgresql" else sql


def contains_text(column: ColumnElement[Any], text: str) -> ColumnElement[bool]:
    """Return an SQL condition that a column contains `text`, ignoring case, spaces and the width it was typed in.

    It uses a regular expression, because LIKE folds only ASCII case on SQLite and depends on the locale on PostgreSQL.
    """

    def any_case(letter: str) -> str:
        cases = {each for each in (letter, letter.lower(), letter.upper(), letter.upper().lower()) if len(each) == 1}
        return f"[{''.join(sorted(cases))}]" if len(cases) > 1 else re.escape(letter)

    spellings = dict.fromkeys("".join(each.split()) for each in (text, unicodedata.normalize("NFKC", text)))
    return column.regexp_match("|".join("[ \u3000]*".join(map(any_case, each)) for each in spellings))


def matching(query: Select[Any], text: str | None) -> Select[Any]:
    """Filter a query to the rows whose `id` or `name` contains `text`. With no text, return it unchanged."""
    found = query.selected_columns
    names = (contains_text(found[name], text or "") for name in ("id", "name"))
    return query.where(or_(*names)) if text else query
