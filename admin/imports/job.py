"""The background job that splits an imported recording into turns, transcribes them and rates the interview.

Who speaks when comes from two channels, or else from a person, who corrects what proposals.py found.
"""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

import numpy as np

from mensetsu.admin.imports.accept import IMPORTED_TEXT_PRODUCER, imported_turn, track_key
from mensetsu.admin.imports.exchanges import TurnSegments, exchanges_of, next_to_hear
from mensetsu.admin.imports.records import Intake, Segment
from mensetsu.admin.imports.splitting import SplitRecording, split_import
from mensetsu.admin.imports.state import Imports
from mensetsu.data.corpora.dialogue import joined
from mensetsu.data.errors import NotFoundError
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.data.records import Ending, Outcome, Recording, Session, Transcript
from mensetsu.interview.final_model import final_clip
from mensetsu.interview.rating import rate_session
from mensetsu.interview.service import TurnService
from mensetsu.runtime.engines import RATE, CrashError
from mensetsu.scoring.integrity.passages import written_transcript
from mensetsu.speech.audio import WAV_HEADER_BYTES, wav_bytes

MARGIN_S = 0.2
"""The audio that is kept before and after each segment, so that no word is clipped."""
LOST = Transcript(outcome=Outcome.FAULT, producer="none")


def _cut(track: np.ndarray, own: Sequence[Segment], others: Sequence[Segment]) -> np.ndarray:
    """Cut a track from one speaker's first word to their last, and silence all of it that is not theirs."""
    start = int(max(own[0].start_s - MARGIN_S, 0) * RATE)
    sound = track[start : int((max(each.end_s for each in own) + MARGIN_S) * RATE)]
    kept = np.zeros(len(sound), bool)
    for segments, margin_s, keep in ((own, MARGIN_S, True), (others, 0, False)):
        for each in segments:
            first, last = (max(int(s * RATE) - start, 0) for s in (each.start_s - margin_s, each.end_s + margin_s))
            kept[first:last] = keep
    return (sound * kept).astype(np.float32) / 32768


class ImportJob:
    """Takes each imported interview through its remaining steps."""

    def __init__(self, service: TurnService, split: SplitRecording) -> None:
        self._service, self._store, self._split_recording = service, service.store, split

    def step(self, session_id: str) -> bool:
        """Do the next piece of an import. Return False if it is done, or waits for a person to mark the speakers."""
        self._service.engines.priority.wait_until_idle()
        try:
            session, intake = self._store.sessions.get(session_id), Imports(self._store).intake(session_id)
            if intake and intake.step == "splitting":
                split_import(self._store, self._split_recording, session_id)
            elif intake and intake.step == "hearing":
                self._transcribe_next(session, intake)
            elif session.ratings or (intake and intake.step != "done"):
                return False
            else:
                rater, pack = self._service.engines.rater, self._service.packs[session.language]
                self._store.sessions.rate(session_id, *rate_session(session, Ending.IMPORTED, rater, pack))
                for name in ("mixed", "voices", *TurnSegments._fields):
                    self._store.recordings.delete(track_key(session_id, name))
        except NotFoundError:
            with contextlib.suppress(NotFoundError):
                self._store.sessions.get(session_id)
                raise OSError(f"the recording of session {session_id} is missing") from None
            self._store.recordings.delete(f"{session_id}/")  # It was erased meanwhile, or its import undone.
            return False
        return True

    def _transcribe_next(self, session: Session, intake: Intake) -> None:
        if (index := next_to_hear(intake.segments, intake.heard)) is not None:
            heard = self._recognise(self._samples(intake, [intake.segments[index]]), session)
            Imports(self._store).advance(session.id, "hearing", heard=intake.heard | {index: heard.text})
            return
        exchanges, number = exchanges_of(intake.segments, intake.heard), len(session.turns) + 1
        if number > len(exchanges):
            Imports(self._store).advance(session.id, "hearing", step="done", heard=None)
            return
        (asked, question), (answered, answer) = (
            self._transcribe(session, intake, own) for own in exchanges[number - 1]
        )
        turn = imported_turn(number, question.text, answer, recording=answered, question_recording=asked)
        Imports(self._store).add_turn(session.id, turn)

    def _samples(self, intake: Intake, own: Sequence[Segment]) -> np.ndarray | None:
        """Return the sound of some segments of one speaker, or None if they lie after the end of the recording."""
        if own[0].start_s + MARGIN_S >= (intake.duration_s or 0):
            return None
        speaker = str(own[0].speaker)
        wav = self._store.recordings.get(track_key(intake.session_id, speaker if intake.candidate_channel else "mixed"))
        others = [] if intake.candidate_channel else [each for each in intake.segments if each.speaker != speaker]
        return _cut(np.frombuffer(wav, "<i2", offset=WAV_HEADER_BYTES), own, others)

    def _recognise(self, samples: np.ndarray | None, session: Session) -> Transcript:
        if samples is not None:
            engines = self._service.engines
            with contextlib.suppress(CrashError):
                return engines.final_recognizer.transcribe([final_clip(self._store, engines, session, samples)])[0]
        return LOST

    def _transcribe(
        self, session: Session, intake: Intake, own: Sequence[Segment]
    ) -> tuple[Recording | None, Transcript]:
        """Store the sound of a question or an answer, and return it with its given words or else the recogniser's."""
        if not own:
            return None, LOST
        recording = None
        if (samples := self._samples(intake, own)) is not None:
            key = f"{session.id}/{len(session.turns) + 1:02}-{own[0].speaker}/000"
            self._store.recordings.put(key, self._service.engines.codec.compress(wav_bytes(samples)))
            recording = Recording(chunks=(key,), media_type="audio/flac", duration_s=len(samples) / RATE)
        if any(each.text is None for each in own):
            return recording, self._recognise(samples, session)
        if not (text := joined(str(each.text) for each in own)[:MAX_TEXT_CHARS]):
            return recording, Transcript(outcome=Outcome.SILENT, producer=IMPORTED_TEXT_PRODUCER)
        language = self._service.packs[session.language].language
        return recording, written_transcript(text, language, IMPORTED_TEXT_PRODUCER)
