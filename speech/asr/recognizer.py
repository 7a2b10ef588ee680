"""The recogniser: quick on the pieces of a live answer, and thorough on a whole one."""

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
from mensetsu.speech.delivery import Manner, manner_of
from mensetsu.speech.delivery_model import DeliveryModel
from mensetsu.speech.pauses import levelled, part, pieces, shows_language, speech_spans


class Window(NamedTuple):
    """How much the encoder reads. Whisper learned on 30 s, and loops where there is too little silence after speech."""

    least_s: float
    beyond_s: float
    times: float

    def fitted(self, samples: np.ndarray) -> float:
        return max(self.least_s, len(samples) / RATE + self.beyond_s, self.times * len(samples) / RATE)


QUICK, THOROUGH = Window(6.5, 4, 1.7), Window(15, 0, 2.5)


class WhisperRecognizer:
    def __init__(self, model: str | None = None, device: str | None = None, delivery: Path | None = None) -> None:
        self.whisper, self._languages = Whisper(model, device), Languages()
        self._delivery = DeliveryModel.load(delivery or WEIGHTS / "delivery")

    def version(self) -> str:
        return self.whisper.producer

    def transcribe_pieces(self, clips: Sequence[Clip]) -> list[Piece]:
        sounds = [clip.samples for clip in clips]
        return self.whisper.decode(
            clips, self.whisper.encode_each(sounds, list(map(QUICK.fitted, sounds))), aligned=False
        )

    def transcribe(self, clips: Sequence[Clip]) -> list[Transcript]:
        transcripts = []
        for clip in clips:
            transcript, manner = self.study(clip)
            if manner:
                scores = self._delivery.scores(manner, clip.language, self.whisper.name)
                transcript = transcript.model_copy(update={"delivery": manner.measures.model_copy(update=scores)})
            transcripts.append(transcript)
        return transcripts

    def study(self, clip: Clip) -> tuple[Transcript, Manner | None]:
        """Each piece is heard alone, so that nothing depends on what else was waiting."""
        samples, duration_s = levelled(clip.samples), len(clip.samples) / RATE
        runs, heard, states = speech_spans(samples), list[tuple[Span, Piece]](), []
        for span in pieces(runs, duration_s):
            piece = Clip(part(samples, span), clip.language, shows_language(runs, span))
            encoded = self.whisper.encode([piece.samples], THOROUGH.fitted(piece.samples))
            heard.append((span, self.whisper.decode([piece], encoded)[0]))
            states.append(as_array(encoded)[0])
        transcript = transcript_of(heard, clip.language, duration_s, bool(clip.samples.any()), self.whisper.producer)
        if transcript.outcome is not Outcome.ANSWERED:
            return transcript, None
        spoken = [(span, each) for (span, piece), each in zip(heard, states, strict=True) if piece.words]
        return transcript, manner_of(transcript, runs, spoken, self._languages[clip.language])
