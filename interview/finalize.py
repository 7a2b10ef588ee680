"""The final pass: transcribe each streamed answer again at full quality, compress it, and then rate the session.

How a live answer was cut into pieces depends on how busy the server was. The transcript that is rated must not.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping, Sequence

from mensetsu.data.clock import now
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.records import Recording, Session, State, Transcript, Turn
from mensetsu.data.store import Store
from mensetsu.interview.analysis.analyzer import AnswerAnalyzer
from mensetsu.interview.engines import Engines
from mensetsu.interview.final_model import final_clip
from mensetsu.interview.rating import first_rating
from mensetsu.interview.streams import Streams, is_streamed
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import BusyError, CrashError
from mensetsu.runtime.priority import patience

ANSWER_SLACK_S, END_SLACK_S = 45, 10
"""How long the final pass gives way to live turns: after an answer, and after an interview's last answer."""
IDLE_WAIT_S = 10
"""The longest that a step waits for live work to end. After that, only the engines' queues hold it back."""


def needs_final_pass(turns: Sequence[Turn]) -> bool:
    """Return whether any of these answers was streamed, and so has to be transcribed again before it is rated."""
    return any(is_streamed(turn.recording) or turn.final_transcript for turn in turns)


def _lacks_final_transcript(turn: Turn) -> bool:
    return bool(turn.transcript and turn.transcript.live and not turn.final_transcript)


def _unimproved(live: Transcript, error: Exception) -> Transcript:
    """Return a live transcript to stand in for a final one that cannot be made."""
    return live.model_copy(update={"problem": f"The second transcription failed: {error}."})


def slack_s(session: Session) -> float:
    """Return how much longer a session's final pass can give way to live turns, if its rating is to be on time."""
    answered = [turn for turn in session.turns if turn.answered_at]
    # An answer in the future was stored before the clock was set back.
    ages_s = [abs((now() - turn.answered_at).total_seconds()) for turn in answered if turn.answered_at]
    left_s = [
        ANSWER_SLACK_S - age_s for turn, age_s in zip(answered, ages_s, strict=True) if _lacks_final_transcript(turn)
    ]
    if session.state is State.FINISHED:
        left_s.append(END_SLACK_S - min(ages_s, default=END_SLACK_S))
    # With only compression left, the latest answer sets the pace.
    return max(min(left_s, default=ANSWER_SLACK_S - min(ages_s, default=0)), 0)


class FinalPass:
    """The background job that finalises a session. It gives way to live turns while it has slack, and no longer."""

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
        try:
            session = self._store.sessions.get(session_id)
        except NotFoundError:
            return False
        if session.state is not State.FINISHED and self._streams.backpressure.min_piece_s():
            raise BusyError("candidates are waiting for the recogniser, and nobody is waiting for this rating yet")
        self._engines.priority.wait_until_idle(min(slack_s(session), IDLE_WAIT_S))
        with patience(slack_s(session)):
            return self._next_piece(session)

    def _next_piece(self, session: Session) -> bool:
        session_id = session.id
        turns, add = [turn for turn in session.turns if turn.analysis], self._store.sessions.add_derived
        # The judge has no second process, so it is left to the live turns until the interview is over.
        over = session.state is State.FINISHED
        for count, turn in enumerate(turns, 1):
            if _lacks_final_transcript(turn):
                add(session_id, turn.number, "final_transcript", self._transcribe_again(turn, session))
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

    def _transcribe_again(self, turn: Turn, session: Session) -> Transcript:
        assert turn.recording is not None and turn.transcript is not None
        try:
            samples = self._engines.codec.decode(self._store.recordings.read(turn.recording)).samples
        except (CrashError, InputError) as error:  # The recording is missing or damaged, and will stay so.
            return _unimproved(turn.transcript, error)
        clip = final_clip(self._store, self._engines, session, samples)
        try:
            return self._engines.final_recognizer.transcribe([clip])[0]
        except CrashError as error:
            return _unimproved(turn.transcript, error)

    def _compress(self, session_id: str, number: int, recording: Recording | None) -> bool:
        """Replace a stream's chunks by one FLAC file, and return whether that was done.

        Only the chunks that the file holds are deleted, and only once the turn names that file.
        """
        if not (recording and is_streamed(recording)):
            return False
        recordings = self._store.recordings
        try:
            flac = self._engines.codec.compress(recordings.read(recording))
        except (CrashError, InputError):
            return False
        key = f"{session_id}/{number:02}-flac/{hashlib.sha256(flac).hexdigest()[:16]}"
        recordings.put(key, flac)
        compressed = Recording(chunks=(key,), media_type="audio/flac", duration_s=recording.duration_s)
        replaced = self._store.sessions.replace_recording(session_id, number, recording, compressed)
        recordings.remove(recording.chunks if replaced else [key])
        return replaced
