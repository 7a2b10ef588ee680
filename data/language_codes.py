"""The codes of the languages that can be tested. Each has a folder in data/packs with a language.yaml."""

from __future__ import annotations

from pathlib import Path

from mensetsu.data.errors import InputError
from mensetsu.data.files.decoding import read_yaml

PACKS = Path(__file__).with_name("packs")
CODES = tuple(sorted(path.parent.name for path in PACKS.glob("*/language.yaml")))


def known_language(code: str) -> str:
    """Return a language code in lower case. Raise InputError if no language pack has that code."""
    if code.strip().lower() not in CODES:
        raise InputError(f"{code!r} is not a test language: use {' or '.join(CODES)}")
    return code.strip().lower()


def language_name(code: str) -> str:
    return str(read_yaml(PACKS / code / "language.yaml")["name"])
