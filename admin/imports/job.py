"""The background job that splits an imported recording into turns, transcribes them and rates the interview.

Nothing here tells speakers apart by their voices. That comes from two channels, or else from a person.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from mensetsu.admin.imports.accept import IMPORTED_TEXT_PRODUCER, imported_turn, track_key
from mensetsu.admin.imports.state import MAX_SEGMENT_S, Imports, Intake, Problem, Segment
from mensetsu.data.errors import InputError, NotFoundError, TooLargeError
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.data.records import Ending, Outcome, Recording, Session, Transcript
from mensetsu.interview.rating import rate_session
from mensetsu.interview.service import TurnService
from mensetsu.runtime.engines import RATE, Clip, CrashError
from mensetsu.speech.audio import WAV_HEADER_BYTES, wav_bytes, wav_of
from mensetsu.speech.two_speakers import Split

MARGIN_S = 0.2
"""The audio that is kept before and after each segment, so that no word is clipped."""

SplitRecording = Callable[[bytes, bool], Split]
"""`Splitter.split`, here or in a worker process."""


class TurnSegments(NamedTuple):
    """The segments of one question and of its answer."""

    interviewer: list[Segment]
    candidate: list[Segment]


def exchanges_of(segments: Sequence[Segment]) -> list[TurnSegments]:
    """Group segments into questions and answers. An interviewer's "I see" in mid-answer starts no new question."""
    found, spoken = [TurnSegments([], [])], sorted(segments, key=lambda each: each.start_s)
    spoken = [each for each in spoken if each.speaker in TurnSegments._fields]
    for segment, following in zip(spoken, [*spoken[1:], None], strict=True):
        last, asks = found[-1], segment.speaker == "interviewer"
        if asks and last.candidate and following and following.speaker == "candidate":
            between_s = following.start_s - last.candidate[-1].end_s
            if segment.end_s <= last.candidate[-1].end_s or between_s < 1:
                continue
        run = last.interviewer if asks else last.candidate
        if (asks and last.candidate) or (run and segment.end_s - run[0].start_s > MAX_SEGMENT_S):
            found.append(last := TurnSegments([], []))
        (last.interviewer if asks else last.candidate).append(segment)
    return [each for each in found if each.candidate]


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
    def __init__(self, service: TurnService, split: SplitRecording) -> None:
        self._service, self._store, self._split_recording = service, service.store, split

    def step(self, session_id: str) -> bool:
        """Do the next piece of an import. Return False if it is done, or waits for a person to mark the speakers."""
        self._service.engines.priority.wait_until_idle()
        try:
            session, intake = self._store.sessions.get(session_id), Imports(self._store).intake(session_id)
            if intake and intake.step == "splitting":
                self._split(intake)
            elif intake and intake.step == "hearing":
                self._transcribe_next(session, intake)
            elif session.ratings or (intake and intake.step != "done"):
                return False
            else:
                rater, pack = self._service.engines.rater, self._service.packs[session.language]
                self._store.sessions.rate(session_id, *rate_session(session, Ending.IMPORTED, rater, pack))
                for name in ("mixed", *TurnSegments._fields):
                    self._store.recordings.delete(track_key(session_id, name))
        except NotFoundError:
            with contextlib.suppress(NotFoundError):
                self._store.sessions.get(session_id)
                raise OSError(f"the recording of session {session_id} is missing") from None
            self._store.recordings.delete(f"{session_id}/")  # It was erased meanwhile.
            return False
        return True

    def _split(self, intake: Intake) -> None:
        session_id, channel = intake.session_id, intake.candidate_channel
        content = self._store.recordings.get(track_key(session_id, "original"))
        try:
            split = self._split_recording(content, channel is not None)
        except (InputError, CrashError) as error:
            Imports(self._store).fail(session_id, "too_long" if isinstance(error, TooLargeError) else "unreadable")
            return
        if not split.mixed.spans:
            Imports(self._store).fail(session_id, "no_speech")
            return
        tracks, problem = {"mixed": split.mixed}, list[Problem]()
        segments = [Segment(**span._asdict()) for span in split.mixed.spans]
        if split.channels:
            tracks |= zip(TurnSegments._fields, split.channels[:: -1 if channel == "left" else 1], strict=True)
            spans = sorted((span, speaker) for speaker in TurnSegments._fields for span in tracks[speaker].spans)
            segments = [Segment.model_validate({**span._asdict(), "speaker": speaker}) for span, speaker in spans]
            # An interviewer opens. Otherwise the wrong channel may have been named, so a person is to check.
            if not exchanges_of(segments) or segments[0].speaker == "candidate":
                problem.append("candidate_speaks_first")
        elif channel:
            problem.append("channels_alike" if split.stereo else "one_channel")
        for name, track in tracks.items():
            self._store.recordings.put(track_key(session_id, name), wav_of(track.samples.astype("<i2").tobytes()))
        Imports(self._store).split(session_id, len(split.mixed.samples) / RATE, segments, next(iter(problem), None))

    def _transcribe_next(self, session: Session, intake: Intake) -> None:
        exchanges, number = exchanges_of(intake.segments), len(session.turns) + 1
        if number > len(exchanges):
            Imports(self._store).advance(session.id, "hearing", step="done")
            return
        (asked, question), (answered, answer) = (
            self._transcribe(session, intake, speaker, segments)
            for speaker, segments in exchanges[number - 1]._asdict().items()
        )
        turn = imported_turn(number, question.text, answer, recording=answered, question_recording=asked)
        Imports(self._store).add_turn(session.id, turn)

    def _transcribe(
        self, session: Session, intake: Intake, speaker: str, own: Sequence[Segment]
    ) -> tuple[Recording | None, Transcript]:
        engines, lost = self._service.engines, Transcript(outcome=Outcome.FAULT, producer="none")
        if not own or own[0].start_s + MARGIN_S >= (intake.duration_s or 0):
            return None, lost
        wav = self._store.recordings.get(track_key(session.id, speaker if intake.candidate_channel else "mixed"))
        others = [] if intake.candidate_channel else [each for each in intake.segments if each.speaker != speaker]
        samples = _cut(np.frombuffer(wav, "<i2", offset=WAV_HEADER_BYTES), own, others)
        key = f"{session.id}/{len(session.turns) + 1:02}-{speaker}/000"
        self._store.recordings.put(key, engines.codec.compress(wav_bytes(samples)))
        recording = Recording(chunks=(key,), media_type="audio/flac", duration_s=len(samples) / RATE)
        if all(each.text for each in own):
            text = self._service.packs[session.language].language.tokeniser.gap.join(str(each.text) for each in own)
            return recording, Transcript(
                outcome=Outcome.ANSWERED, text=text[:MAX_TEXT_CHARS], producer=IMPORTED_TEXT_PRODUCER
            )
        try:
            return recording, engines.final_recognizer.transcribe([Clip(samples, session.language)])[0]
        except CrashError:
            return recording, lost
