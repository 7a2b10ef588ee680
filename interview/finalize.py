"""The work on a session that can wait: hearing each streamed answer again, compressing it, and then the rating.

How a live answer was cut into pieces depends on how busy the server was. What is rated must not.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from mensetsu.data.errors import NotFoundError
from mensetsu.data.interviews import interview_of
from mensetsu.data.records import Ending, Rating, Recording, Session, State, Transcript, Turn
from mensetsu.data.store import Store
from mensetsu.interview.analysis.analyzer import AnswerAnalyzer
from mensetsu.interview.engines import Engines
from mensetsu.interview.planning.planner import plan_next
from mensetsu.interview.streams import is_streamed, streams_prefix
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Clip, CrashError


def is_unsettled(turns: Sequence[Turn]) -> bool:
    """Whether any of these answers was streamed, and so needs the final pass."""
    return any(is_streamed(turn.recording) or turn.final_transcript for turn in turns)


class FinalPass:
    def __init__(
        self, store: Store, packs: Mapping[str, Pack], engines: Engines, analyzers: Mapping[str, AnswerAnalyzer]
    ) -> None:
        self._store, self._packs, self._engines, self._analyzers = store, packs, engines, analyzers

    def step(self, session_id: str) -> bool:
        """Do the next thing that is due. False if there was none."""
        self._engines.priority.wait_until_idle()
        try:
            session = self._store.sessions.get(session_id)
        except NotFoundError:
            return False
        turns, note = [turn for turn in session.turns if turn.analysis], self._store.sessions.note
        # The judge has no second process, so it is left to the live turns until the interview is over.
        over = session.state is State.FINISHED
        for count, turn in enumerate(turns, 1):
            if turn.transcript and turn.transcript.live and not turn.final_transcript:
                note(session_id, turn.number, self._transcribe_again(turn, session.language), final=True)
            elif over and not turn.final_analysis and any(each.final_transcript for each in turns[:count]):
                analysis = self._analyzers[session.language].analyse([each.settled for each in turns[:count]])
                note(session_id, turn.number, analysis, final=True)
            elif not (is_streamed(turn.recording) and self._compress(session_id, turn)):
                continue
            return True
        if over and session.ending and not session.ratings:
            # What was streamed before a button, a reload or a whole upload took its place.
            for turn in turns:
                if not is_streamed(turn.recording):
                    self._store.recordings.delete(streams_prefix(session_id, turn.number))
            ending = self.ending(session, session.ending)
            self._store.sessions.rate(session_id, ending, self.rating(session, ending))
        return False

    def rating(self, session: Session, ending: Ending) -> Rating:
        return self._engines.rater.rate(interview_of(session.model_copy(update={"ending": ending})))

    def _transcribe_again(self, turn: Turn, language: str) -> Transcript:
        assert turn.recording is not None and turn.transcript is not None
        try:
            samples = self._engines.codec.decode(self._store.recordings.read(turn.recording)).samples
            return self._engines.final_recognizer.transcribe([Clip(samples, language)])[0]
        except (CrashError, NotFoundError) as error:
            return turn.transcript.model_copy(update={"problem": f"The second hearing failed: {error}."})

    def _compress(self, session_id: str, turn: Turn) -> bool:
        """Without loss. The chunks go only when the row names the new file, and stay if it cannot be made."""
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

    def ending(self, session: Session, ending: Ending) -> Ending:
        """These two endings give the lowest level outright, so they stand only if the final hearing agrees."""
        if ending not in (Ending.BEGINNER, Ending.SELF_DECLARED):
            return ending
        turns = [turn.settled for turn in session.turns]
        again = plan_next(turns, self._packs[session.language], session.time_limit_s, session.seed)
        return ending if again is ending else Ending.MISHEARD
