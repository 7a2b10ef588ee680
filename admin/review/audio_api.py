"""Routes that serve an interview's audio to staff, as WAV with byte ranges so that any browser can play and seek."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Header, HTTPException, Query, Response
from fastapi.responses import JSONResponse

from mensetsu.admin.dependencies import Served, Server, audit_once
from mensetsu.admin.imports.accept import track_key
from mensetsu.admin.review.waveform import InterviewPeaks, interview_peaks
from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Ending, Recording, Session, Turn
from mensetsu.speech.audio import wav_bytes
from mensetsu.web.access import Audited, staff

router = APIRouter(prefix="/sessions/{session_id}", dependencies=[Depends(staff)], default_response_class=Response)
Range = Annotated[str, Header(alias="Range")]
Earlier = Annotated[int | None, Query(ge=0, description="The index of one of the turn's earlier recordings, from 0.")]


def _audited_session(session_id: str, audit: Audited) -> Session:
    """Load the session named in the path, and record in the audit log that its audio was played."""
    session = audit.store.sessions.get(session_id)
    key = session.candidate_id and audit.store.candidates.with_id(session.sitting_id, session.candidate_id).key
    audit_once(audit, "audio.view", session.sitting_id, key or session.id)
    return session


AuditedSession = Annotated[Session, Depends(_audited_session)]


def _turn(session: Session, number: int) -> Turn:
    if not 1 <= number <= len(session.turns):
        raise NotFoundError(f"turn {number} has not been asked")
    return session.turns[number - 1]


def _decoded(server: Server, recording: Recording | None, number: int) -> bytes:
    if not recording:
        raise NotFoundError(f"turn {number} has no recording")
    return wav_bytes(server.service.engines.codec.decode(server.service.store.recordings.read(recording)).samples)


def _ranged(wav: bytes, asked: str) -> Response:
    """Answer with the part of `wav` that the Range header `asked` requests.

    Starlette serves ranges only from files. As HTTP allows, anything but a single range gets the whole audio.
    """
    headers, size = {"Accept-Ranges": "bytes"}, len(wav)
    if not (wanted := re.fullmatch(r"bytes=(\d{1,18})-(\d{0,18})|bytes=-(\d{1,18})", asked)):
        return Response(wav, 200, headers, "audio/wav")
    first, last = int(wanted[1] or max(size - int(wanted[3]), 0)), min(int(wanted[2] or size), size - 1)
    if first > last:
        raise HTTPException(416, f"Range: the sound has {size} bytes", {"Content-Range": f"bytes */{size}"})
    return Response(
        wav[first : last + 1], 206, {**headers, "Content-Range": f"bytes {first}-{last}/{size}"}, "audio/wav"
    )


@router.get("/turns/{number}/audio")
def answer_audio(
    session: AuditedSession, number: int, server: Served, earlier: Earlier = None, asked: Range = ""
) -> Response:
    """Return the recording of one answer as WAV, or with `earlier` what the candidate said before starting again."""
    turn = _turn(session, number)
    if earlier is None:
        return _ranged(_decoded(server, turn.recording, number), asked)
    if earlier >= len(turn.earlier_recordings):
        raise NotFoundError(f"earlier: turn {number} has {len(turn.earlier_recordings)} earlier recordings")
    return _ranged(_decoded(server, turn.earlier_recordings[earlier], number), asked)


@router.get("/turns/{number}/question")
def question_audio(session: AuditedSession, number: int, server: Served, asked: Range = "") -> Response:
    """Return one question as WAV: the recording in an imported interview, and otherwise newly synthesised speech.

    Synthesis always uses the same pace, because the original pace would reveal the question's level.
    """
    turn = _turn(session, number)
    if session.ending is Ending.IMPORTED:
        return _ranged(_decoded(server, turn.question_recording, number), asked)
    return _ranged(server.service.speaker.say(turn.question.text, session.language), asked)


@router.get("/peaks", response_class=JSONResponse)
def answer_peaks(session_id: str, server: Served) -> InterviewPeaks:
    """Return the peaks of all the recorded answers, one after another, for drawing the interview's waveform."""
    return interview_peaks(server.service, server.service.store.sessions.get(session_id))


@router.get("/speakers/audio")
def whole_audio(session: AuditedSession, server: Served, asked: Range = "") -> Response:
    """Return a whole imported recording as WAV, for marking its speakers. It is available until it is rated."""
    recordings, key = server.service.store.recordings, track_key(session.id, "mixed")
    if not recordings.has(key):
        raise NotFoundError("this session has no recording whose speakers are to be marked")
    return _ranged(recordings.get(key), asked)
