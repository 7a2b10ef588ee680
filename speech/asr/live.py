"""Hearing an answer while it is spoken, a piece at each pause, so that only its tail is left at Done."""

from __future__ import annotations

import threading

from mensetsu.data.records import Transcript
from mensetsu.runtime.engines import RATE, Clip, Codec, Piece, Recognizer, Span
from mensetsu.speech.asr.backpressure import Backpressure
from mensetsu.speech.asr.transcripts import transcript_of
from mensetsu.speech.audio import samples_of
from mensetsu.speech.pauses import MARGIN_S, PAUSE_S, levelled, part, pieces, shows_language

LONGEST_RUN_S = 9
"""Speech with no pause is cut at a breath, or the tail could be half a minute long."""
SHORTEST_PIECE_S = 1.5
"""Whisper mishears a fragment. A shorter one is only a draft, and is heard again with what follows it."""
DRAFT_PATIENCE_S = 3.0
WORTH_A_CALL_S = 3.5
"""A call costs much the same however short its piece, and may still be running at Done. So less speech than this is
heard only in a pause that could be the end, and the less there is, the longer that pause must be."""
LIKELY_END_S = 0.55
LANGUAGE_SHOWN_S = 2.0
LOUDNESS_S = 10
"""So much of what came before sets the gain, so that the hiss in a pause is not made as loud as a voice."""


class LiveTranscription:
    """`pcm` is the answer so far, to which the caller appends. Any process can work out the rest again."""

    def __init__(
        self,
        pcm: bytearray,
        language: str,
        recognizer: Recognizer,
        codec: Codec,
        backpressure: Backpressure | None = None,
    ) -> None:
        self._pcm, self._language, self._recognizer, self._codec = pcm, language, recognizer, codec
        self._backpressure = backpressure or Backpressure()
        self._heard: list[tuple[Span, Piece]] = []
        self._draft: list[tuple[Span, Piece]] = []
        self._from_s = 0.0
        """Everything before this has been dealt with."""
        self._lock = threading.Lock()

    def catch_up(self) -> Transcript | None:
        """Hear whatever has ended in a pause. Gives the transcript so far, if that has changed."""
        with self._lock:
            if len(self._pcm) / 2 / RATE - self._from_s < self._backpressure.least_piece_s():
                return None
            return self._transcript() if self._transcribe(done=False) else None

    def finish(self) -> Transcript:
        with self._lock:
            self._transcribe(done=True)
            return self._transcript()

    def _transcript(self) -> Transcript:
        heard, pcm = [*self._heard, *self._draft], bytes(self._pcm)
        producer = heard[0][1].producer if heard else "voice detection"
        whole = transcript_of(heard, self._language, len(pcm) / 2 / RATE, pcm.count(0) < len(pcm), producer)
        return whole.model_copy(update={"live": True})

    def _transcribe(self, done: bool) -> bool:
        start, lead = int(self._from_s * RATE), int(min(self._from_s, LOUDNESS_S) * RATE)
        if len(self._pcm) <= 2 * start:
            return False
        samples = levelled(samples_of(bytes(self._pcm[2 * (start - lead) :])))[lead:]
        length_s = len(samples) / RATE
        spans = self._codec.speech_spans(samples, LONGEST_RUN_S)
        ended = spans if done else [span for span in spans if span.end_s <= length_s - PAUSE_S]
        until_s = (ended[-1].end_s + spans[len(ended)].start_s) / 2 if ended and ended != spans else length_s
        if not ended:
            self._from_s += 0 if spans else max(length_s - 1, 0)
            return False
        spoken_s, quiet_s = ended[-1].end_s - ended[0].start_s, until_s - ended[-1].end_s
        maybe_over = ended == spans and (spoken_s >= SHORTEST_PIECE_S or quiet_s >= LIKELY_END_S)
        if not (done or maybe_over or spoken_s >= WORTH_A_CALL_S):
            return False
        parts = pieces(ended, until_s)
        fresh = not self._draft or self._from_s + ended[-1].end_s > self._draft[-1][0].end_s
        if fresh:
            shown = sum(span.duration_s for span, piece in self._heard if piece.language == self._language)
            check = shown < LANGUAGE_SHOWN_S or any(piece.language != self._language for _, piece in self._heard)
            clips = [Clip(part(samples, span), self._language, check and shows_language(ended, span)) for span in parts]
            with self._backpressure:
                heard = self._recognizer.transcribe_pieces(clips)
            moved = [Span(self._from_s + span.start_s, self._from_s + span.end_s) for span in parts]
            self._draft = list(zip(moved, heard, strict=True))
        if spoken_s >= SHORTEST_PIECE_S or quiet_s >= DRAFT_PATIENCE_S:
            self._heard += self._draft
            self._draft = []
            self._from_s += min(ended[-1].end_s + MARGIN_S / 2, until_s)
        return fresh
