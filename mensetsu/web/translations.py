"""Loads the translations of the test taker's page, whose language is independent of the language being tested."""

from __future__ import annotations

import re
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from mensetsu.data.errors import InputError, describe

SHIPPED = Path(__file__).with_name("page_text")
FALLBACK_LANGUAGE = "en"
"""The language whose text is used wherever another translation has a gap."""
FURIGANA = re.compile("(?<=[一-鿿々])《[ぁ-ゖー]+》")
"""A pattern for the reading that follows a run of kanji, as in 日本語《にほんご》."""
NOTE = "model_written"
"""The key of the note that a translation is model-written."""


def _read(path: Path) -> dict[str, str]:
    try:
        return TypeAdapter(dict[str, str]).validate_json(path.read_text("utf-8-sig"))
    except (OSError, UnicodeError, ValidationError) as error:
        raise InputError(f"{path}: {describe(error) if isinstance(error, ValidationError) else error}") from None


def without_furigana(words: str) -> str:
    return FURIGANA.sub("", words)


def load_translations(home: Path, furigana: bool = False) -> dict[str, dict[str, str]]:
    """Return the page's text for each language code, with its readings if `furigana` is true.

    Files in the home's `translations` folder add languages, or override the shipped text. `NOTE` is empty unless some
    of a shipped translation is left.
    """
    shipped, own = (
        {path.stem: _read(path) for path in sorted(folder.glob("*.json"))}
        for folder in (SHIPPED, home / "translations")
    )
    fallback = shipped[FALLBACK_LANGUAGE] | own.get(FALLBACK_LANGUAGE, {})
    found = {}
    for code in shipped | own:
        words = fallback | {"language_name": code} | shipped.get(code, {}) | own.get(code, {})
        if code == FALLBACK_LANGUAGE or shipped.get(code, {}).keys() <= own.get(code, {}).keys():
            words[NOTE] = ""
        found[code] = words if furigana else {key: without_furigana(each) for key, each in words.items()}
    return found
