"""The HTTP routes for imports: upload transcripts or a recording, check its status, and mark who speaks when."""

import re
import tempfile
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import ValidationError

from mensetsu.admin.dependencies import FILE_BODY, TheSitting, body_reader
from mensetsu.admin.imports.accept import import_recording, import_transcripts
from mensetsu.admin.imports.speaker_marks import MAX_FILE_BYTES, check_marked, read_speakers
from mensetsu.admin.imports.state import Channel, Imports, Intake, Segment
from mensetsu.data.errors import InputError, NotFoundError, describe
from mensetsu.data.files.tables import MAX_TABLE_BYTES
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.speech.two_speakers import MAX_INTERVIEW_BYTES
from mensetsu.web.access import Admin, Staff, Stored, admin, staff

router = APIRouter(dependencies=[Depends(staff)])
ADMIN = [Depends(admin)]
Short = Annotated[str, Query(max_length=200)]


class Imported(Record):
    """One imported interview: its candidate's id, and the id of the new session."""

    id: str
    session_id: str


class Marked(Record):
    """The JSON body that says who speaks when in a recording."""

    segments: list[Segment]


SEGMENTS = {"type": "object", "properties": {"segments": {"items": {"$ref": "#/components/schemas/Segment"}}}}
SPEAKER_MARKS_BODY = {
    "requestBody": {"content": {"application/json": {"schema": SEGMENTS}, "application/octet-stream": {}}}
}
"""The `openapi_extra` of `mark_speakers`, whose request body is either JSON or the raw bytes of a file."""


def _intake(store: Store, session_id: str) -> Intake:
    if not (intake := Imports(store).intake(store.sessions.get(session_id).id)):
        raise NotFoundError("this session is not an imported recording")
    return intake


@router.post("/sittings/{sitting_id}/transcripts", dependencies=ADMIN, openapi_extra=FILE_BODY)
def add_transcripts(
    sitting: TheSitting,
    content: Annotated[bytes, Depends(body_reader(MAX_TABLE_BYTES))],
    user: Admin,
    store: Stored,
    filename: Short = "interviews.jsonl",
) -> list[Imported]:
    """Import all the interviews in a transcript file, or none if any is invalid.

    The suffix of `filename` gives the format. A corpus transcript takes its candidate's id from the file's name.
    """
    name = re.sub(r"^\.|[^\w. -]", "_", filename).encode()[-200:].decode(errors="ignore") or "_"
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(content)
        try:
            imported = import_transcripts(store, user.name, sitting, [path])
        except InputError as error:
            error.args = (str(error).replace(str(path), name),)
            raise
    return [Imported(id=each.candidate_id, session_id=each.session_id) for each in imported]


@router.post("/sittings/{sitting_id}/recordings", dependencies=ADMIN, openapi_extra=FILE_BODY)
def add_recording(
    sitting: TheSitting,
    content: Annotated[bytes, Depends(body_reader(MAX_INTERVIEW_BYTES))],
    user: Admin,
    store: Stored,
    candidate_id: Short,
    name: Short = "",
    candidate_channel: Channel | None = None,
) -> Intake:
    """Import the recording of one whole interview.

    Unless each speaker has their own channel (see `candidate_channel`), it waits for someone to mark who speaks when.
    """
    imported = import_recording(store, user.name, sitting, content, candidate_id, name, candidate_channel)
    return _intake(store, imported.session_id)


@router.get("/sessions/{session_id}/speakers")
def speakers(session_id: str, user: Staff, store: Stored) -> Intake:
    """Return the status of a recording's import, with the segments of speech found in it."""
    intake = _intake(store, session_id)
    store.sessions.audit(user.name, "speakers.view", session_id)
    return intake


@router.put("/sessions/{session_id}/speakers", openapi_extra=SPEAKER_MARKS_BODY)
def mark_speakers(
    session_id: str,
    content: Annotated[bytes, Depends(body_reader(MAX_FILE_BYTES))],
    request: Request,
    user: Staff,
    store: Stored,
    candidate: Short = "candidate",
    interviewer: Short = "interviewer",
) -> Intake:
    """Mark who speaks when in an imported recording, by sending JSON, an ELAN file or a table of times.

    `candidate` and `interviewer` are the names that the ELAN file or the table uses for the two speakers.
    """
    intake = _intake(store, session_id)
    if "json" in request.headers.get("content-type", "").lower():
        try:
            segments = Marked.model_validate_json(content).segments
        except ValidationError as error:
            raise InputError(describe(error)) from None
    else:
        segments = read_speakers(content, "the file", candidate, interviewer)
    check_marked(segments, intake.duration_s)
    Imports(store).mark(user.name, session_id, segments)
    return _intake(store, session_id)
