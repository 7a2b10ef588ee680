"""The speech recogniser: a fast mode for the pieces of a live answer, and a full-quality one for a whole answer."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mensetsu.data import WEIGHTS
from mensetsu.data.records import Outcome, Transcript
from mensetsu.language.loading import Languages
from mensetsu.runtime.engines import RATE, Clip, Piece, Span
from mensetsu.speech.asr.transcripts import transcript_of
from mensetsu.speech.asr.whisper import Whisper, as_array
from mensetsu.speech.delivery import DeliveryFeatures, measure_delivery
from mensetsu.speech.delivery_model import DeliveryModel
from mensetsu.speech.pauses import amplified, part, pieces, shows_language, speech_spans


class Window(NamedTuple):
    """A rule for how many seconds of input Whisper's encoder gets for a clip, including silence as padding.

    A shorter window is faster. But Whisper was trained on 30 s, and repeats itself if too little silence follows the
    speech.
    """

    min_s: float
    padding_s: float
    factor: float

    def fitted(self, samples: np.ndarray) -> float:
        """Return the window's length in seconds for a clip."""
        return max(self.min_s, len(samples) / RATE + self.padding_s, self.factor * len(samples) / RATE)


QUICK, THOROUGH = Window(6.5, 4, 1.7), Window(15, 0, 2.5)


class WhisperRecognizer:
    """The `Recognizer` engine, which transcribes with Whisper and scores the delivery of whole answers."""

    def __init__(self, model: str | None = None, device: str | None = None, delivery: Path | None = None) -> None:
        self.whisper, self._languages = Whisper(model, device), Languages()
        self._delivery = DeliveryModel.load(delivery or WEIGHTS / "delivery")

    def version(self) -> str:
        return self.whisper.producer

    def transcribe_pieces(self, clips: Sequence[Clip]) -> list[Piece]:
        """Transcribe short pieces of live answers as one fast batch, without aligning word times."""
        sounds = [clip.samples for clip in clips]
        return self.whisper.decode(
            clips, self.whisper.encode_each(sounds, list(map(QUICK.fitted, sounds))), aligned=False
        )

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
        runs, transcribed, states = speech_spans(samples), list[tuple[Span, Piece]](), []
        for span in pieces(runs, duration_s):
            piece = Clip(part(samples, span), clip.language, shows_language(runs, span))
            encoded = self.whisper.encode([piece.samples], THOROUGH.fitted(piece.samples))
            transcribed.append((span, self.whisper.decode([piece], encoded)[0]))
            states.append(as_array(encoded)[0])
        transcript = transcript_of(
            transcribed, clip.language, duration_s, bool(clip.samples.any()), self.whisper.producer
        )
        if transcript.outcome is not Outcome.ANSWERED:
            return transcript, None
        spoken = [(span, each) for (span, piece), each in zip(transcribed, states, strict=True) if piece.words]
        return transcript, measure_delivery(transcript, runs, spoken, self._languages[clip.language])
