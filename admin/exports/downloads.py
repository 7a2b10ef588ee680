"""Sending a file as a download, which is named after its sitting if it has one."""

import re
import unicodedata
from collections.abc import Iterator
from urllib.parse import quote

from fastapi.responses import StreamingResponse

from mensetsu.data.terms import Sitting

BLOCK_BYTES = 2**16
MAX_NAME_CHARS = 40
"""How much of each name goes into a file's name, which may have 255 bytes."""
MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "jsonl": "application/x-ndjson",
    "zip": "application/zip",
}


def in_blocks(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Join small pieces into blocks, since each piece of a response costs a trip to a thread and back."""
    block = bytearray()
    for piece in pieces:
        block += piece
        if len(block) >= BLOCK_BYTES:
            yield bytes(block)
            block.clear()
    yield bytes(block)


def _stem(*parts: str) -> str:
    """Join the letters and digits of these texts, with a hyphen for whatever lies between them."""
    text = " ".join(part[:MAX_NAME_CHARS] for part in parts)
    return "-".join("".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text).split())


def _ascii(text: str) -> str:
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def download(
    pieces: Iterator[bytes], what: str, sitting: Sitting | None, form: str, **headers: str
) -> StreamingResponse:
    """Stream `pieces` as an attachment named `<sitting's name>-<what>.<form>`, prefixed with `demo-` for a demo."""
    name, plain = _stem(what), _stem(_ascii(what))
    if sitting:
        prefix, own = "demo" if sitting.demo else "", _ascii(sitting.name)
        name = _stem(prefix, sitting.name, what)
        # A client that reads only the ASCII name gets the sitting's id in place of a name in another script.
        plain = _stem(prefix, own if re.search("[A-Za-z]", own) else sitting.id, _ascii(what))
    disposition = f"attachment; filename*=UTF-8''{quote(name)}.{form}; filename=\"{plain}.{form}\""
    return StreamingResponse(in_blocks(pieces), 200, {"Content-Disposition": disposition, **headers}, MEDIA_TYPES[form])
