"""Transcribes an answer while it is spoken, a piece at each pause, so that little is left when the speaker stops."""

from __future__ import annotations

import threading
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from statistics import fmean

from mensetsu.data.records import Transcript
from mensetsu.runtime.engines import RATE, Codec, Piece, Recognizer, Span
from mensetsu.speech.asr.backpressure import Backpressure
from mensetsu.speech.asr.transcripts import transcript_of
from mensetsu.speech.live_runs import LiveRuns
from mensetsu.speech.pauses import MARGIN_S, PAUSE_S, clip_of, pieces

MAX_RUN_S = 9
"""Speech with no pause is split after this long, at a breath, or half a minute could be left to do at the end."""
FRAGMENT_S = 1.5
"""Less speech than this is a fragment. Whisper gets it wrong unless it hears the speech next to it too."""
MIN_CONFIDENCE = 0.7
"""A part whose words are less likely than this on average is transcribed again with what follows."""
MAX_JOINED_S, MAX_JOINED_PAUSE_S = 10, 3
"""Two parts are joined only up to this length, which bounds the wait at Done, and across a pause up to this long."""
MIN_SPEECH_PER_CALL_S = 3.5
"""Less speech than this is transcribed only while the speaker is still pausing, and so may have finished.

A call costs about the same however short its piece, and may still be running when the candidate presses Done.
"""
LIKELY_END_S = 0.55
"""How long a pause must last before a fragment is transcribed."""
LANGUAGE_CONFIRMED_S = 2.0
"""After this much speech in the test's language, it takes more evidence to find a piece to be in another."""


def _length_s(runs: list[Span]) -> float:
    return runs[-1].end_s - runs[0].start_s


@dataclass
class _Part:
    """A stretch of the answer that is transcribed in one call. All times are from the start of the answer."""

    span: Span
    runs: list[Span]
    found: list[Piece] | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)

    def is_doubtful(self, language: str) -> bool:
        """Return whether it was heard with little confidence, or in another language than the test's."""
        found = self.found or []
        confidences = [word.confidence for piece in found for word in piece.words]
        return fmean(confidences or [1]) < MIN_CONFIDENCE or any(piece.language != language for piece in found)

    def belongs_with(self, later: list[Span], language: str) -> bool:
        """Return whether to transcribe it again with the runs that follow, because the pause may be in mid-sentence."""
        if later[0].start_s - self.runs[-1].end_s > MAX_JOINED_PAUSE_S:
            return False
        short = _length_s([*self.runs, *later]) <= MAX_JOINED_S
        return _length_s(self.runs) < FRAGMENT_S or (
            short and (_length_s(later) < FRAGMENT_S or self.is_doubtful(language))
        )


class LiveTranscription:
    """The incremental transcription of one answer that is still being recorded.

    `pcm` is the audio so far, to which the caller appends. All other state derives from it, so any process can take
    over.
    """

    def __init__(
        self,
        pcm: bytearray,
        language: str,
        recognizer: Recognizer,
        codec: Codec,
        backpressure: Backpressure | None = None,
    ) -> None:
        self._pcm, self._language, self._recognizer = pcm, language, recognizer
        self._runs, self._backpressure = LiveRuns(pcm, codec), backpressure or Backpressure()
        self._parts: list[_Part] = []
        self._from_s = 0.0
        """The time in the answer before which all audio is in a part or was silence."""
        self._speech_is_pending = False
        self._lock = threading.Lock()

    def is_due(self) -> bool:
        """Return whether `catch_up` may find work. This calls no engine and does not wait."""
        collected = len(self._pcm) / 2 / RATE - self._from_s >= self._backpressure.min_piece_s()
        return collected and self._runs.may_have_paused(self._speech_is_pending)

    def catch_up(self, priority: AbstractContextManager[None] | None = None) -> Transcript | None:
        """Transcribe the new speech that has ended in a pause. Return the transcript so far, or None if unchanged.

        `priority` is held while the recogniser works.
        """
        if not self.is_due():
            return None
        if all(part.found is not None for part in self._divide(done=False)):
            return None
        with priority or nullcontext():
            return self._transcript()

    def finish(self) -> Transcript:
        """Transcribe the remaining audio, and return the live transcript of the whole answer."""
        self._divide(done=True)
        return self._transcript()

    def _divide(self, done: bool) -> list[_Part]:
        """Make the pending speech a part, if that is worth a call or if `done`. Return all the parts."""
        with self._lock:
            runs = self._runs.since(self._from_s, MAX_RUN_S, done)
            now_s, self._speech_is_pending = self._runs.read_s, bool(runs)
            if not runs:
                self._from_s = max(self._from_s, now_s - 1)
            if not (ended := runs if done else [run for run in runs if run.end_s <= now_s - PAUSE_S]):
                return self._parts
            pausing = ended == runs
            until_s = now_s if pausing else (ended[-1].end_s + runs[len(ended)].start_s) / 2
            maybe_over = pausing and (_length_s(ended) >= FRAGMENT_S or until_s - ended[-1].end_s >= LIKELY_END_S)
            if not (done or maybe_over or _length_s(ended) >= MIN_SPEECH_PER_CALL_S):
                return self._parts
            earlier, part = self._parts, _Part(Span(self._from_s, until_s), ended)
            if earlier and (last := earlier[-1]).belongs_with(ended, self._language):
                earlier, part = earlier[:-1], _Part(Span(last.span.start_s, until_s), [*last.runs, *ended])
            self._parts, self._speech_is_pending = [*earlier, part], not pausing
            self._from_s = min(ended[-1].end_s + MARGIN_S / 2, until_s)
            return self._parts

    def _transcript(self) -> Transcript:
        """Transcribe the parts that lack it. The last goes first, so that it need not wait for a call in progress."""
        parts = self._parts
        for index in reversed(range(len(parts))):
            with parts[index].lock:
                if parts[index].found is None:
                    parts[index].found = self._transcribe(parts[index], parts[:index])
        found = [piece for part in parts for piece in part.found or ()]
        producer = found[0].producer if found else "voice detection"
        whole = transcript_of(found, self._language, self._runs.read_s, self._runs.has_signal, producer)
        return whole.model_copy(update={"live": True})

    def _transcribe(self, part: _Part, earlier: list[_Part]) -> list[Piece]:
        heard = [piece for each in earlier for piece in each.found or () if piece.has_speech]
        confirmed = sum(each.span.duration_s for each in heard if each.language == self._language)
        samples, runs = self._runs.samples(part.span), list(part.span.parts_of(part.runs))
        spans = pieces(runs, part.span.duration_s)
        clips = [clip_of(samples, span, runs, self._language, confirmed >= LANGUAGE_CONFIRMED_S) for span in spans]
        with self._backpressure:
            transcribed = zip(spans, self._recognizer.transcribe_pieces(clips), strict=True)
        return [piece.shifted(part.span.start_s + span.start_s) for span, found in transcribed for piece in found]
