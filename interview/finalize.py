"""The final pass: transcribe each streamed answer again at full quality, compress it, and then rate the session.

How a live answer was cut into pieces depends on how busy the server was. The transcript that is rated must not.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Recording, Session, State, Transcript, Turn
from mensetsu.data.store import Store
from mensetsu.interview.analysis.analyzer import AnswerAnalyzer
from mensetsu.interview.engines import Engines
from mensetsu.interview.rating import first_rating
from mensetsu.interview.streams import Streams, is_streamed
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Clip, CrashError


def needs_final_pass(turns: Sequence[Turn]) -> bool:
    """Return whether any of these answers was streamed, and so has to be transcribed again before it is rated."""
    return any(is_streamed(turn.recording) or turn.final_transcript for turn in turns)


class FinalPass:
    """The background job that finalises a session. It runs only while no live turn is running."""

    def __init__(
        self,
        store: Store,
        packs: Mapping[str, Pack],
        engines: Engines,
        analyzers: Mapping[str, AnswerAnalyzer],
        streams: Streams,
    ) -> None:
        self._store, self._packs, self._engines, self._analyzers = store, packs, engines, analyzers
        self._streams = streams

    def step(self, session_id: str) -> bool:
        """Do the next piece of work on a session. Return whether more may remain."""
        self._engines.priority.wait_until_idle()
        try:
            session = self._store.sessions.get(session_id)
        except NotFoundError:
            return False
        turns, add = [turn for turn in session.turns if turn.analysis], self._store.sessions.add_derived
        # The judge has no second process, so it is left to the live turns until the interview is over.
        over = session.state is State.FINISHED
        for count, turn in enumerate(turns, 1):
            if turn.transcript and turn.transcript.live and not turn.final_transcript:
                add(session_id, turn.number, "final_transcript", self._transcribe_again(turn, session.language))
            elif over and not turn.final_analysis and any(each.final_transcript for each in turns[:count]):
                analysis = self._analyzers[session.language].analyse([each.settled for each in turns[:count]])
                add(session_id, turn.number, "final_analysis", analysis)
            elif not self._compress(session_id, turn.number, turn.recording):
                continue
            return True
        if over and session.ending and not session.ratings:
            pack = self._packs[session.language]
            self._store.sessions.rate(session_id, *first_rating(session, session.ending, self._engines.rater, pack))
        return any(self._compress_earlier(session, turn) for turn in session.turns if over or turn.earlier_recordings)

    def _compress_earlier(self, session: Session, turn: Turn) -> bool:
        """Compress one stream that did not become a turn's answer. Return whether there was one.

        It is listed in the turn afresh, since a chunk that was on its way may have been stored after the answer.
        """
        if not (turn.answered_at or session.state is State.FINISHED):
            return False
        for recording in self._streams.left_over(session.id, turn.number, session.language, turn.recording):
            self._store.sessions.keep(session.id, turn.number, [recording])
            if self._compress(session.id, turn.number, recording):
                return True
        return False

    def _transcribe_again(self, turn: Turn, language: str) -> Transcript:
        assert turn.recording is not None and turn.transcript is not None
        try:
            samples = self._engines.codec.decode(self._store.recordings.read(turn.recording)).samples
            return self._engines.final_recognizer.transcribe([Clip(samples, language)])[0]
        except (CrashError, NotFoundError) as error:
            return turn.transcript.model_copy(update={"problem": f"The second transcription failed: {error}."})

    def _compress(self, session_id: str, number: int, recording: Recording | None) -> bool:
        """Replace a stream's chunks by one FLAC file, and return whether that was done.

        Only the chunks that the file holds are deleted, and only once the turn names that file.
        """
        if not (recording and is_streamed(recording)):
            return False
        recordings = self._store.recordings
        try:
            flac = self._engines.codec.compress(recordings.read(recording))
        except (CrashError, NotFoundError):
            return False
        key = f"{session_id}/{number:02}-flac/{hashlib.sha256(flac).hexdigest()[:16]}"
        recordings.put(key, flac)
        compressed = Recording(chunks=(key,), media_type="audio/flac", duration_s=recording.duration_s)
        replaced = self._store.sessions.replace_recording(session_id, number, recording, compressed)
        recordings.remove(recording.chunks if replaced else [key])
        return replaced
