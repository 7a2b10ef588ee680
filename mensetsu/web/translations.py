"""The words of the test taker's page. Its language is chosen apart from the test's."""

from __future__ import annotations

from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from mensetsu.data.errors import InputError, describe

SHIPPED = Path(__file__).with_name("page_text")
COMPLETE = "en"
"""The translation that fills the gaps in the others."""


def _read(path: Path) -> dict[str, str]:
    try:
        return TypeAdapter(dict[str, str]).validate_json(path.read_text("utf-8-sig"))
    except (OSError, UnicodeError, ValidationError) as error:
        raise InputError(f"{path}: {describe(error) if isinstance(error, ValidationError) else error}") from None


def load_translations(home: Path) -> dict[str, dict[str, str]]:
    """Each page language by code. The files in `translations` in the home add languages, or change words."""
    found: dict[str, dict[str, str]] = {}
    for path in (*sorted(SHIPPED.glob("*.json")), *sorted(home.glob("translations/*.json"))):
        found[path.stem] = found.get(path.stem, {"language_name": path.stem}) | _read(path)
    return {code: found[COMPLETE] | words for code, words in found.items()}
