"""Loads the translations of the test taker's page, whose language is independent of the language being tested."""

from __future__ import annotations

from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from mensetsu.data.errors import InputError, describe

SHIPPED = Path(__file__).with_name("page_text")
FALLBACK_LANGUAGE = "en"
"""The language whose text is used wherever another translation has a gap."""


def _read(path: Path) -> dict[str, str]:
    try:
        return TypeAdapter(dict[str, str]).validate_json(path.read_text("utf-8-sig"))
    except (OSError, UnicodeError, ValidationError) as error:
        raise InputError(f"{path}: {describe(error) if isinstance(error, ValidationError) else error}") from None


def load_translations(home: Path) -> dict[str, dict[str, str]]:
    """Return the page's text for each language code.

    Files in the home's `translations` folder add languages, or override the shipped text.
    """
    found: dict[str, dict[str, str]] = {}
    for path in (*sorted(SHIPPED.glob("*.json")), *sorted(home.glob("translations/*.json"))):
        found[path.stem] = found.get(path.stem, {"language_name": path.stem}) | _read(path)
    return {code: found[FALLBACK_LANGUAGE] | words for code, words in found.items()}
