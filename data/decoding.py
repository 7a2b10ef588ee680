"""Text from the bytes that editors and spreadsheets save."""

from charset_normalizer import from_bytes

from mensetsu.data.errors import InputError

# A class list is too short to tell every encoding apart, so only those that our users' programs write may win.
ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]


def decode(content: bytes, name: str) -> str:
    match = from_bytes(content, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None or "\0" in str(match):
        raise InputError(f"{name}: not text in a known encoding: save it as UTF-8")
    return str(match).removeprefix("\ufeff")
