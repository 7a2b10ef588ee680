"""Transcribes an answer while it is spoken, a piece at each pause, so that little is left when the speaker stops."""

from __future__ import annotations

import threading

from mensetsu.data.records import Transcript
from mensetsu.runtime.engines import RATE, Codec, Piece, Recognizer
from mensetsu.speech.asr.backpressure import Backpressure
from mensetsu.speech.asr.transcripts import transcript_of
from mensetsu.speech.audio import samples_of
from mensetsu.speech.pauses import MARGIN_S, PAUSE_S, amplified, clip_of, pieces

MAX_RUN_S = 9
"""Speech with no pause is split after this long, at a breath, or half a minute could be left to do at the end."""
MIN_PIECE_S = 1.5
"""A shorter piece is only a draft, and is transcribed again with what follows, since Whisper gets fragments wrong."""
DRAFT_TIMEOUT_S = 3.0
"""A draft is accepted as it is once this much silence has followed it."""
MIN_SPEECH_PER_CALL_S = 3.5
"""Less speech than this is transcribed only while the speaker is still pausing, and so may have finished.

A call costs about the same however short its piece, and may still be running when the candidate presses Done.
"""
LIKELY_END_S = 0.55
"""How long a pause must last before a fragment shorter than `MIN_PIECE_S` is transcribed."""
LANGUAGE_CONFIRMED_S = 2.0
"""After this much speech in the test's language, it takes more evidence to find a piece to be in another."""
GAIN_CONTEXT_S = 10
"""How much earlier audio helps to set the gain, so that the noise in a pause is not made as loud as a voice."""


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
        self._pcm, self._language, self._recognizer, self._codec = pcm, language, recognizer, codec
        self._backpressure = backpressure or Backpressure()
        self._committed: list[Piece] = []
        self._draft: list[Piece] = []
        self._from_s = 0.0
        """The time in the answer before which all audio is committed or was silence."""
        self._lock = threading.Lock()

    def catch_up(self) -> Transcript | None:
        """Transcribe the new speech that has ended in a pause. Return the transcript so far, or None if unchanged."""
        with self._lock:
            if len(self._pcm) / 2 / RATE - self._from_s < self._backpressure.min_piece_s():
                return None
            return self._transcript() if self._transcribe(done=False) else None

    def finish(self) -> Transcript:
        """Transcribe the remaining audio, and return the live transcript of the whole answer."""
        with self._lock:
            self._transcribe(done=True)
            return self._transcript()

    def _transcript(self) -> Transcript:
        transcribed, pcm = [*self._committed, *self._draft], bytes(self._pcm)
        producer = transcribed[0].producer if transcribed else "voice detection"
        whole = transcript_of(transcribed, self._language, len(pcm) / 2 / RATE, pcm.count(0) < len(pcm), producer)
        return whole.model_copy(update={"live": True})

    def _transcribe(self, done: bool) -> bool:
        """Transcribe the pending speech if that is worth a call or if `done`. Return whether the recogniser ran."""
        start, lead = int(self._from_s * RATE), int(min(self._from_s, GAIN_CONTEXT_S) * RATE)
        if len(self._pcm) <= 2 * start:
            return False
        samples = amplified(samples_of(bytes(self._pcm[2 * (start - lead) :])))[lead:]
        length_s = len(samples) / RATE
        spans = self._codec.speech_spans(samples, MAX_RUN_S)
        ended = spans if done else [span for span in spans if span.end_s <= length_s - PAUSE_S]
        until_s = (ended[-1].end_s + spans[len(ended)].start_s) / 2 if ended and ended != spans else length_s
        if not ended:
            self._from_s += 0 if spans else max(length_s - 1, 0)
            return False
        spoken_s, quiet_s = ended[-1].end_s - ended[0].start_s, until_s - ended[-1].end_s
        maybe_over = ended == spans and (spoken_s >= MIN_PIECE_S or quiet_s >= LIKELY_END_S)
        if not (done or maybe_over or spoken_s >= MIN_SPEECH_PER_CALL_S):
            return False
        parts = pieces(ended, until_s)
        fresh = not self._draft or self._from_s + ended[-1].end_s > self._draft[-1].span.end_s
        if fresh:
            own = [piece for piece in self._committed if piece.language == self._language and piece.has_speech]
            confirmed = sum(piece.span.duration_s for piece in own) >= LANGUAGE_CONFIRMED_S
            clips = [clip_of(samples, span, ended, self._language, confirmed) for span in parts]
            with self._backpressure:
                transcribed = zip(parts, self._recognizer.transcribe_pieces(clips), strict=True)
            self._draft = [piece.shifted(self._from_s + span.start_s) for span, found in transcribed for piece in found]
        if spoken_s >= MIN_PIECE_S or quiet_s >= DRAFT_TIMEOUT_S:
            self._committed += self._draft
            self._draft = []
            self._from_s += min(ended[-1].end_s + MARGIN_S / 2, until_s)
        return fresh
