"""Reads an answer from an HTTP request: an audio file, typed text, a button press or a finished stream."""

from __future__ import annotations

import base64
import hashlib
import re
from typing import Annotated, Literal

from fastapi import Header, Request
from pydantic import Field, ValidationError

from mensetsu.data.errors import InputError, describe
from mensetsu.data.records import Move, Record
from mensetsu.interview.answers import Answer
from mensetsu.interview.streams import MAX_CHUNK_BYTES, MAX_CHUNKS, STREAM_ID, Streamed
from mensetsu.speech.audio import MAX_BYTES
from mensetsu.web.guards import MAX_JSON_BYTES, read_file

ALGORITHMS = {"sha-256": hashlib.sha256, "sha-512": hashlib.sha512}


class Typed(Record):
    """An answer sent as JSON. Give one of `text`, `request` (a button) and `stream` (with `chunks` and `sha256`)."""

    text: str | None = None
    request: Literal["repeat", "slower", "not_understood", "decline", "never_studied"] | None = None
    stream: str | None = Field(default=None, pattern=STREAM_ID)
    chunks: int | None = Field(default=None, ge=1, le=MAX_CHUNKS)
    sha256: str | None = None


OPENAPI = {
    "requestBody": {
        "required": True,
        "content": {
            "audio/*": {"schema": {"type": "string", "format": "binary"}},
            "application/json": {"schema": Typed.model_json_schema()},
        },
    }
}
"""The OpenAPI description of an answer's body, which FastAPI cannot infer because the body is read by hand."""


CHUNK_OPENAPI = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


def check_digest(header: str, body: bytes) -> None:
    """Raise InputError unless the body matches its Content-Digest header (RFC 9530)."""
    stated = {name.lower(): value for name, value in re.findall(r"([\w-]+)=:([^:]*):", header)}
    if not stated.keys() & ALGORITHMS:
        raise InputError("Content-Digest: give it as sha-256=:BASE64: or sha-512=:BASE64:")
    for name in stated.keys() & ALGORITHMS:
        if base64.b64encode(ALGORITHMS[name](body).digest()).decode().rstrip("=") != stated[name].rstrip("="):
            raise InputError("Content-Digest: the body does not match it, so it was cut off or changed. Send it again")


async def read_chunk(request: Request) -> bytes:
    """Read one chunk of a streamed answer from the request's body, within the size limit."""
    return await read_file(request, MAX_CHUNK_BYTES)


async def read_answer(
    request: Request, content_digest: Annotated[str | None, Header()] = None, interrupted: bool = False
) -> Answer | Streamed:
    """Parse a request's body as an answer: JSON if its content type says so, and otherwise audio.

    `interrupted` means that the device stopped the microphone. The audio is then kept, but not rated.
    """
    is_json = "json" in request.headers.get("content-type", "").lower()
    body = await read_file(request, MAX_JSON_BYTES if is_json else MAX_BYTES)
    if content_digest is not None:
        check_digest(content_digest, body)
    if interrupted:
        return Answer(audio=body or None, problem="The device stopped the microphone during the answer.")
    if not is_json:
        return Answer(audio=body)
    try:
        typed = Typed.model_validate_json(body)
    except ValidationError as error:
        raise InputError(describe(error)) from None
    if sum(each is not None for each in (typed.text, typed.request, typed.stream)) != 1:
        raise InputError("text: give one of `text`, `request` and `stream`")
    if typed.stream:
        if not (typed.chunks and typed.sha256):
            raise InputError("stream: give its `chunks` and its `sha256` too")
        return Streamed(typed.stream, typed.chunks, typed.sha256.lower())
    return Answer(text=typed.text, request=Move(typed.request) if typed.request else None)
