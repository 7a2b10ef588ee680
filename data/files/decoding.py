"""Text from the bytes that editors and spreadsheets save."""

from pathlib import Path
from typing import Any

import yaml
from charset_normalizer import from_bytes

from mensetsu.data.errors import InputError

# A class list is too short to tell every encoding apart, so only those that our users' programs write may win.
ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]


def decode(content: bytes, name: str) -> str:
    # The likeliest comes first, but other encodings are hardly ever valid UTF-8 by chance.
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=float("inf"))
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None or "\0" in str(match):
        raise InputError(f"{name}: not text in a known encoding: save it as UTF-8")
    return str(match).removeprefix("\ufeff")


def read_yaml(path: Path) -> Any:
    with path.open("rb") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
