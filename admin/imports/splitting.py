"""The step of an import that decodes a recording and finds its speech, or finds that it cannot be used."""

from __future__ import annotations

from collections.abc import Callable

from mensetsu.admin.imports.accept import track_key
from mensetsu.admin.imports.exchanges import TurnSegments
from mensetsu.admin.imports.proposals import packed_voices, propose
from mensetsu.admin.imports.records import Intake, Problem, Segment
from mensetsu.admin.imports.state import Imports
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.store import Store
from mensetsu.runtime.engines import RATE, CrashError
from mensetsu.speech.audio import wav_of
from mensetsu.speech.two_speakers import Split

SplitRecording = Callable[[bytes, bool], Split]
"""`Splitter.split`, here or in a worker process."""


def _store_split(store: Store, intake: Intake, split: Split) -> None:
    session_id, channel = intake.session_id, intake.candidate_channel
    tracks, segments = {"mixed": split.mixed}, [Segment(**span._asdict()) for span in split.mixed.spans]
    problem: Problem | None = None
    if split.channels:
        tracks |= zip(TurnSegments._fields, split.channels[:: -1 if channel == "left" else 1], strict=True)
        spans = sorted((span, speaker) for speaker in TurnSegments._fields for span in tracks[speaker].spans)
        segments = [Segment.model_validate({**span._asdict(), "speaker": speaker}) for span, speaker in spans]
        # An interviewer opens. Otherwise the wrong channel may have been named, so a person is to check.
        if not tracks["candidate"].spans or segments[0].speaker == "candidate":
            problem = "candidate_speaks_first"
    elif channel:
        problem = "channels_alike" if split.stereo else "one_channel"
    proposal = None
    if split.voices:
        segments, proposal = propose(split.voices)
        store.recordings.put(track_key(session_id, "voices"), packed_voices(split.voices))
    for name, track in tracks.items():
        store.recordings.put(track_key(session_id, name), wav_of(track.samples.astype("<i2").tobytes()))
    Imports(store).split(session_id, len(split.mixed.samples) / RATE, segments, problem, proposal)


def _split(store: Store, split_recording: SplitRecording, intake: Intake) -> None:
    content = store.recordings.get(track_key(intake.session_id, "original"))
    try:
        split = split_recording(content, intake.candidate_channel is not None)
    except (InputError, CrashError) as error:
        cause = error.code if isinstance(error, InputError) else None
        Imports(store).fail(intake.session_id, "too_long" if cause == "audio_too_long" else "unreadable", cause)
        return
    if split.mixed.spans:
        _store_split(store, intake, split)
    else:
        Imports(store).fail(intake.session_id, "no_speech")


def split_import(store: Store, split_recording: SplitRecording, session_id: str) -> None:
    """Find the speech in an imported recording, unless that has been done. If it cannot be used, undo the import."""
    try:
        if (intake := Imports(store).status(session_id)).step == "splitting":
            _split(store, split_recording, intake)
    except NotFoundError:
        # The command and a server may both take this step, and the other may have undone the import first.
        if Imports(store).status(session_id).step != "failed":
            raise
