"""The speech recogniser: a fast mode for the pieces of a live answer, and a full-quality one for a whole answer."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from mensetsu.data import WEIGHTS
from mensetsu.data.records import Outcome, Transcript
from mensetsu.language.loading import Languages
from mensetsu.runtime.engines import RATE, Clip, Piece
from mensetsu.speech.asr.steps import transcribe_clips
from mensetsu.speech.asr.transcripts import transcript_of
from mensetsu.speech.asr.whisper import Whisper, as_array
from mensetsu.speech.delivery import DeliveryFeatures, measure_delivery
from mensetsu.speech.delivery_model import DeliveryModel
from mensetsu.speech.pauses import amplified, clip_of, pieces, speech_spans


class WhisperRecognizer:
    """The `Recognizer` engine, which transcribes with Whisper and scores the delivery of whole answers."""

    def __init__(self, model: str | None = None, device: str | None = None, delivery: Path | None = None) -> None:
        self.whisper, self._languages = Whisper(model, device), Languages()
        self._delivery = DeliveryModel.load(delivery or WEIGHTS / "delivery")

    def version(self) -> str:
        return self.whisper.producer

    def transcribe_pieces(self, clips: Sequence[Clip]) -> list[list[Piece]]:
        """Transcribe short pieces of live answers as one fast batch, without aligning word times."""
        return [[each.piece for each in heard] for heard in transcribe_clips(self.whisper, clips, thorough=False)]

    def transcribe(self, clips: Sequence[Clip]) -> list[Transcript]:
        """Transcribe whole answers at full quality, with word times and delivery scores."""
        transcripts = []
        for clip in clips:
            transcript, manner = self.study(clip)
            if manner:
                scores = self._delivery.scores(manner, clip.language, self.whisper.name)
                transcript = transcript.model_copy(update={"delivery": manner.measures.model_copy(update=scores)})
            transcripts.append(transcript)
        return transcripts

    def study(self, clip: Clip) -> tuple[Transcript, DeliveryFeatures | None]:
        """Transcribe a whole answer. Return the transcript and, if its outcome is `answered`, its delivery features.

        Each piece is decoded alone, so that the result does not depend on what else was in a batch.
        """
        samples, duration_s = amplified(clip.samples), len(clip.samples) / RATE
        runs, transcribed = speech_spans(samples), []
        for span in pieces(runs, duration_s):
            (heard,) = transcribe_clips(self.whisper, [clip_of(samples, span, runs, clip.language)], thorough=True)
            transcribed += [(piece.shifted(span.start_s), as_array(states)[row]) for piece, states, row in heard]
        transcript = transcript_of(
            [piece for piece, _ in transcribed], clip.language, duration_s, bool(clip.samples.any()), self.version()
        )
        if transcript.outcome is not Outcome.ANSWERED:
            return transcript, None
        return transcript, measure_delivery(transcript.main_part(), runs, transcribed, self._languages[clip.language])
