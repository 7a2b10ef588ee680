"""Decodes text files, and reads YAML files."""

import codecs
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from charset_normalizer import from_bytes

from mensetsu.data.errors import InputError

# A class list is too short to tell all encodings apart, so detection is limited to those that our users' programs save.
ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]
SUPERSETS = {"shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949", "big5": "cp950"}
"""The encodings that Windows writes where people, and its own menus, give the name of a smaller one."""
ESCAPES = {"idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7"}
"""The codecs of Python that are not encodings of files."""


class Decoded(NamedTuple):
    """A file's text, without any byte-order mark, and the encoding in which it was read."""

    text: str
    encoding: str
    guessed: bool = False
    """Whether the encoding is a legacy one that nobody named, so that the text may be garbled."""


def decoded(content: bytes, name: str, encoding: str | None = None) -> Decoded:
    """Decode a file in `encoding`, or else in one of `ENCODINGS`. `name` is the file's name, for errors."""
    found = _named(content, name, encoding) if encoding else _detected(content)
    if found is None:
        raise InputError(f"{name}: not text in a known encoding: save it as UTF-8", "not_text")
    if "\0" in found.text:
        line = found.text.partition("\0")[0].count("\n") + 1
        raise InputError(f"{name}: not text, since line {line} has a NUL character: save it as UTF-8", "not_text")
    return found._replace(text=found.text.removeprefix("\ufeff"))


def decode(content: bytes, name: str, encoding: str | None = None) -> str:
    """Return a file's text, as `decoded` reads it."""
    return decoded(content, name, encoding).text


def _detected(content: bytes) -> Decoded | None:
    # Matches come likeliest first. Prefer UTF-8 anyway, since text in another encoding is hardly ever valid UTF-8.
    matches = from_bytes(content, cp_isolation=ENCODINGS, threshold=float("inf"))
    match = min(matches, key=lambda each: "utf_8" not in each.could_be_from_charset, default=None)
    if match is None:
        return None
    encoding = "utf-8" if "utf_8" in match.could_be_from_charset else codecs.lookup(match.encoding).name
    return Decoded(str(match), encoding, guessed=not encoding.startswith("utf"))


def _named(content: bytes, name: str, encoding: str) -> Decoded:
    try:
        codec = codecs.lookup(encoding).name
        if codec in ESCAPES:
            raise LookupError(codec)
        return Decoded(content.decode(SUPERSETS.get(codec, codec)), codec)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        message = f"{name}, line {line}: not text in the encoding {encoding}: name another, or save it as UTF-8"
        raise InputError(message, "wrong_encoding", row=line, encoding=encoding) from None
    except (LookupError, ValueError):
        message = f"encoding: {encoding!r} is unknown: give one such as utf-8, cp932, gbk, big5, cp949 or cp1258"
        raise InputError(message, "unknown_encoding", encoding=encoding) from None


def read_yaml(path: Path) -> Any:
    with path.open("rb") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
