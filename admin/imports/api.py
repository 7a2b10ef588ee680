"""The HTTP routes for imports: upload transcripts or a recording, check its status, and mark who speaks when."""

import re
import tempfile
from pathlib import Path
from typing import Annotated

import numpy as np
from fastapi import APIRouter, Depends, Query, Request
from pydantic import ValidationError

from mensetsu.admin.dependencies import FILE_BODY, TheSitting, audit_once, body_reader
from mensetsu.admin.edits import Confirmation
from mensetsu.admin.imports.accept import import_recording, import_transcripts, name_on_roster, track_key
from mensetsu.admin.imports.history import History, history_of
from mensetsu.admin.imports.marking import Marking, SegmentEdit
from mensetsu.admin.imports.records import Channel, Intake, Segment
from mensetsu.admin.imports.speaker_marks import read_speakers
from mensetsu.admin.imports.state import Imports
from mensetsu.admin.review.listings import Paging
from mensetsu.data.corpora.timed.lines import MAX_FILE_BYTES
from mensetsu.data.corpora.timed.speakers import Names
from mensetsu.data.errors import InputError, NotFoundError, describe
from mensetsu.data.files.tables import MAX_TABLE_BYTES
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.refusals import RefusedError
from mensetsu.speech.audio import WAV_HEADER_BYTES
from mensetsu.speech.peaks import Peaks, peaks_of
from mensetsu.speech.two_speakers import MAX_INTERVIEW_BYTES
from mensetsu.web.access import Admin, Audited, Auditor, Staff, Stored, admin, staff

router = APIRouter(dependencies=[Depends(staff)])
ADMIN = [Depends(admin)]
Short = Annotated[str, Query(max_length=200)]


class Imported(Record):
    """One imported interview: its candidate's id, and the id of the new session."""

    id: str
    session_id: str
    level: Level | None
    """The level that the file gave, which counts as an examiner's."""
    passed_over: list[str]
    """The files of an archive that were not read. Only the first interview lists them."""


class Marked(Record):
    """The JSON body that says who speaks when in a recording."""

    segments: list[Segment]


SEGMENTS = {"type": "object", "properties": {"segments": {"items": {"$ref": "#/components/schemas/Segment"}}}}
SPEAKER_MARKS_BODY = {
    "requestBody": {"content": {"application/json": {"schema": SEGMENTS}, "application/octet-stream": {}}}
}
"""The `openapi_extra` of `mark_speakers`, whose request body is either JSON or the raw bytes of a file."""


@router.post("/sittings/{sitting_id}/transcripts", dependencies=ADMIN, openapi_extra=FILE_BODY)
def add_transcripts(
    sitting: TheSitting,
    content: Annotated[bytes, Depends(body_reader(MAX_TABLE_BYTES))],
    user: Admin,
    store: Stored,
    filename: Short = "interviews.jsonl",
    candidate_id: Short = "",
    name: Short = "",
    candidate: Short = "",
    interviewer: Short = "",
) -> list[Imported]:
    """Import all the interviews in a transcript file, or none if any is invalid.

    The suffix of `filename` gives the format. A corpus transcript takes its candidate's id from the file's name, and so
    does a timed transcript unless `candidate_id` gives it. `candidate` and `interviewer` are what a timed transcript
    calls its speakers, and `name` is its candidate's, if they are not on the roster.
    """
    names = Names(candidate, interviewer, name if candidate_id else "")
    filename = re.sub(r"^\.|[^\w. -]", "_", filename).encode()[-200:].decode(errors="ignore") or "_"
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, filename)).write_bytes(content)
        try:
            imported, unread = import_transcripts(store, user.name, sitting, path, names, candidate_id)
        except InputError as error:
            error.args = (str(error).replace(str(path), filename),)
            raise
    return [
        Imported(id=each.candidate_id, session_id=each.session_id, level=each.level, passed_over=[] if at else unread)
        for at, each in enumerate(imported)
    ]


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
    If it turns out that it cannot be used, the import is undone, and only its status remains.
    """
    imported = import_recording(store, user.name, sitting, content, candidate_id, name, candidate_channel)
    return Imports(store).status(imported.session_id)


@router.get("/sittings/{sitting_id}/imports", dependencies=ADMIN)
def import_history(sitting: TheSitting, paging: Annotated[Paging, Query()], audit: Audited) -> History:
    """List the interviews that were imported into a sitting, newest first, with how far each has come."""
    audit_once(audit, "imports.view", sitting.id)
    return history_of(audit.store, sitting.id, paging)


@router.get("/sessions/{session_id}/speakers")
def speakers(session_id: str, user: Staff, store: Stored) -> Intake:
    """Return the status of a recording's import, with the segments of speech found in it."""
    if (intake := Imports(store).status(session_id)).step not in ("splitting", "failed") or intake.segments:
        store.sessions.audit(user.name, "speakers.view", session_id)
    return intake


def _drafted(session_id: str, audit: Auditor) -> Intake:
    """Record that someone is marking a recording's speakers, and return its status."""
    session = audit.store.sessions.get(session_id)
    key = audit.store.candidates.with_id(session.sitting_id, str(session.candidate_id)).key
    audit_once(audit, "session.mark_draft", session.sitting_id, key)
    return Imports(audit.store).status(session_id)


@router.patch("/sessions/{session_id}/speakers")
def mark_segment(session_id: str, edit: SegmentEdit, audit: Audited, store: Stored) -> Intake:
    """Save one segment's speaker, or divide it, while a recording waits for its speakers. This settles nothing."""
    Marking(store).edit(session_id, edit)
    return _drafted(session_id, audit)


@router.post("/sessions/{session_id}/speakers/swap")
def swap_speakers(session_id: str, audit: Audited, store: Stored, body: Confirmation | None = None) -> Intake:
    """Exchange the interviewer and the candidate in what was proposed or, if nothing was, in all the marks."""
    Marking(store).swap(session_id, body.seen if body else {})
    return _drafted(session_id, audit)


@router.post("/sessions/{session_id}/speakers/proposal")
def propose_speakers(session_id: str, audit: Audited, store: Stored, body: Confirmation | None = None) -> Intake:
    """Learn the two voices from the segments that people have marked, and propose the other segments again."""
    Marking(store).propose_again(session_id, body.seen if body else {})
    return _drafted(session_id, audit)


@router.get("/sessions/{session_id}/speakers/peaks")
def recording_peaks(session_id: str, store: Stored) -> Peaks:
    """Return the peaks of a whole imported recording, for drawing its waveform. They are there until it is rated."""
    if not store.recordings.has(key := track_key(Imports(store).status(session_id).session_id, "mixed")):
        raise NotFoundError("this session has no recording whose speakers are to be marked")
    return peaks_of(np.frombuffer(store.recordings.get(key), "<i2", offset=WAV_HEADER_BYTES))


@router.put("/sessions/{session_id}/speakers", openapi_extra=SPEAKER_MARKS_BODY)
def mark_speakers(
    session_id: str,
    content: Annotated[bytes, Depends(body_reader(MAX_FILE_BYTES))],
    request: Request,
    user: Staff,
    store: Stored,
    candidate: Short = "",
    interviewer: Short = "",
    recording: Short = "",
    revision: Short = "",
) -> Intake:
    """Settle who speaks when in an imported recording, by sending JSON or a timed transcript.

    `candidate` and `interviewer` are what the transcript calls the two speakers. `recording` is the recording's file
    name, which picks its offset in an ELAN file. If `revision` is given and is not the status's, the answer is 409.
    """
    if (intake := Imports(store).status(session_id)).step == "failed":
        raise RefusedError("not_marking", f"the recording was not imported: {intake.problem}")
    if "json" in request.headers.get("content-type", "").lower():
        try:
            marked = Marked.model_validate_json(content).segments
        except ValidationError as error:
            raise InputError(describe(error)) from None
        segments = [each.model_copy(update={"text": each.text or None}) for each in marked]
    else:
        session = store.sessions.get(session_id)
        own_name = name_on_roster(store, session.sitting_id, str(session.candidate_id))
        segments = read_speakers(content, "the file", Names(candidate, interviewer, own_name), recording)
    Marking(store).settle(user.name, session_id, segments, revision)
    return Imports(store).status(session_id)
