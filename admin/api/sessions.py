"""Sessions as examiners see them."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Response

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Session, State
from mensetsu.speech.audio import decode, wav_bytes
from mensetsu.web.access import Stored, staff

router = APIRouter(dependencies=[Depends(staff)])
MOST_LISTED = 500


@router.get("/sittings/{sitting_id}/sessions")
def list_sessions(
    sitting_id: str,
    store: Stored,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
    limit: Annotated[int, Query(ge=1, le=MOST_LISTED)] = 100,
    state: State | None = None,
) -> list[Session]:
    """Newest first, each with its latest rating and without its turns."""
    return store.sessions.of_sitting(store.sittings.get(sitting_id).id, offset, limit, state)


@router.get("/sessions/{session_id}")
def session(session_id: str, store: Stored) -> dict[str, Any]:
    """The session with its ratings, and its turns in the form of an interview file's, with their details added."""
    found = store.sessions.get(session_id)
    turns = [
        {
            **turn.model_dump(mode="json", exclude={"question"}),
            "question": turn.question.text,
            "wording": turn.question,
            "response": turn.settled.transcript.text if turn.settled.transcript else None,
            "outcome": turn.settled.transcript.outcome if turn.settled.transcript else None,
            "audio_url": f"/api/v1/sessions/{found.id}/turns/{turn.number}/audio" if turn.recording else None,
        }
        for turn in found.turns
    ]
    return {**found.model_dump(mode="json", exclude={"turns"}), "turns": turns}


@router.get("/sessions/{session_id}/turns/{number}/audio", response_class=Response)
def answer_audio(session_id: str, number: int, store: Stored) -> Response:
    """An answer as WAV, which every browser can play and seek in, whichever one recorded it."""
    recording = next((turn.recording for turn in store.sessions.get(session_id).turns if turn.number == number), None)
    if not recording:
        raise NotFoundError(f"turn {number} has no recording")
    return Response(wav_bytes(decode(store.recordings.read(recording)).samples), media_type="audio/wav")
