"""Decodes text files of unknown encoding, and reads YAML files."""

from pathlib import Path
from typing import Any

import yaml
from charset_normalizer import from_bytes

from mensetsu.data.errors import InputError

# A class list is too short to tell all encodings apart, so detection is limited to those that our users' programs save.
ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]


def decode(content: bytes, name: str) -> str:
    """Decode a file in one of `ENCODINGS`, and drop any byte-order mark. `name` is the file's name, for errors."""
    # Matches come likeliest first. Prefer UTF-8 anyway, since text in another encoding is hardly ever valid UTF-8.
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=float("inf"))
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None or "\0" in str(match):
        raise InputError(f"{name}: not text in a known encoding: save it as UTF-8")
    return str(match).removeprefix("\ufeff")


def read_yaml(path: Path) -> Any:
    with path.open("rb") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
