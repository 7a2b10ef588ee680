"""The final pass: transcribe each streamed answer again at full quality, compress it, and then rate the session.

How a live answer was cut into pieces depends on how busy the server was. The transcript that is rated must not.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Recording, State, Transcript, Turn
from mensetsu.data.store import Store
from mensetsu.interview.analysis.analyzer import AnswerAnalyzer
from mensetsu.interview.engines import Engines
from mensetsu.interview.rating import rate_session
from mensetsu.interview.streams import is_streamed, streams_prefix
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Clip, CrashError


def needs_final_pass(turns: Sequence[Turn]) -> bool:
    """Return whether any of these answers was streamed, and so has to be transcribed again before it is rated."""
    return any(is_streamed(turn.recording) or turn.final_transcript for turn in turns)


class FinalPass:
    """The background job that finalises a session. It runs only while no live turn is running."""

    def __init__(
        self, store: Store, packs: Mapping[str, Pack], engines: Engines, analyzers: Mapping[str, AnswerAnalyzer]
    ) -> None:
        self._store, self._packs, self._engines, self._analyzers = store, packs, engines, analyzers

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
            elif not (is_streamed(turn.recording) and self._compress(session_id, turn)):
                continue
            return True
        if over and session.ending and not session.ratings:
            # Delete the streams that a button, a reload or a whole upload replaced.
            for turn in turns:
                if not is_streamed(turn.recording):
                    self._store.recordings.delete(streams_prefix(session_id, turn.number))
            pack = self._packs[session.language]
            self._store.sessions.rate(session_id, *rate_session(session, session.ending, self._engines.rater, pack))
        return False

    def _transcribe_again(self, turn: Turn, language: str) -> Transcript:
        assert turn.recording is not None and turn.transcript is not None
        try:
            samples = self._engines.codec.decode(self._store.recordings.read(turn.recording)).samples
            return self._engines.final_recognizer.transcribe([Clip(samples, language)])[0]
        except (CrashError, NotFoundError) as error:
            return turn.transcript.model_copy(update={"problem": f"The second transcription failed: {error}."})

    def _compress(self, session_id: str, turn: Turn) -> bool:
        """Replace a streamed answer's chunks by one FLAC file. They are deleted only once the turn names that file."""
        assert turn.recording is not None
        recordings, key = self._store.recordings, f"{session_id}/{turn.number:02}-flac/000"
        try:
            recordings.put(key, self._engines.codec.compress(recordings.read(turn.recording)))
        except (CrashError, NotFoundError):
            return False
        compressed = Recording(chunks=(key,), media_type="audio/flac", duration_s=turn.recording.duration_s)
        if not self._store.sessions.replace_recording(session_id, turn.number, compressed):
            recordings.delete(key)
        recordings.delete(streams_prefix(session_id, turn.number))
        return True
