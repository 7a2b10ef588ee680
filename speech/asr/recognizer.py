"""The speech recogniser: a fast mode for the pieces of a live answer, and a full-quality one for a whole answer."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mensetsu.data.records import Outcome, Transcript
from mensetsu.language.loading import Languages
from mensetsu.runtime.engines import RATE, Clip, Piece, Span
from mensetsu.speech.asr.steps import transcribe_clips
from mensetsu.speech.asr.transcripts import transcript_of
from mensetsu.speech.asr.whisper import Whisper
from mensetsu.speech.asr.whisper_files import repository_of
from mensetsu.speech.delivery import DeliveryFeatures, measure_delivery
from mensetsu.speech.delivery_model import delivery_model_for
from mensetsu.speech.pauses import amplified, clip_of, pieces, speech_spans


def _in_pieces(clip: Clip) -> tuple[list[Span], list[tuple[Span, Clip]]]:
    """Return a whole answer's runs of speech, and the pieces in which Whisper takes it, each with its span."""
    runs = speech_spans(samples := amplified(clip.samples))
    return runs, [(span, clip_of(samples, span, runs, clip.language)) for span in pieces(runs, len(samples) / RATE)]


class WhisperRecognizer:
    """The `Recognizer` engine, which transcribes with Whisper and scores the delivery of whole answers.

    `delivery` is the folder of a delivery model to prefer to the shipped ones. `parallel` threads may call at once.
    """

    def __init__(
        self, model: str | None = None, device: str | None = None, delivery: Path | None = None, parallel: int = 1
    ) -> None:
        self.whisper, self._languages = Whisper(model, device, parallel), Languages()
        self._delivery_folder, self._parallel, self._loading = delivery, parallel, threading.Lock()
        self._whispers = {repository_of(self.whisper.name): self.whisper}
        self._delivery = {self.whisper: delivery_model_for(self.whisper.name, delivery)}

    def version(self) -> str:
        return self.whisper.producer

    def transcribe_pieces(self, clips: Sequence[Clip]) -> list[list[Piece]]:
        """Transcribe short pieces of live answers in fast batches, without aligning word times."""
        return [[each.piece for each in heard] for heard in transcribe_clips(self.whisper, clips, thorough=False)]

    def transcribe(self, clips: Sequence[Clip]) -> list[Transcript]:
        """Transcribe whole answers at full quality, with word times and delivery scores."""
        whispers, transcripts = [self._whisper(clip.model) for clip in clips], {}
        for whisper in dict.fromkeys(whispers):
            own = {index: clip for index, clip in enumerate(clips) if whispers[index] is whisper}
            for index, (transcript, manner) in zip(own, self.study(list(own.values()), whisper), strict=True):
                if manner:
                    scores = self._delivery[whisper].scores(manner, own[index].language, whisper.name)
                    transcript = transcript.model_copy(update={"delivery": manner.measures.model_copy(update=scores)})
                transcripts[index] = transcript
        return [transcripts[index] for index in range(len(clips))]

    def study(self, clips: Sequence[Clip], whisper: Whisper) -> list[tuple[Transcript, DeliveryFeatures | None]]:
        """Transcribe whole answers. Return each transcript and, if its outcome is `answered`, its delivery features."""
        divided, results = whisper.each(_in_pieces, clips), []
        heard = iter(transcribe_clips(whisper, [part for _, parts in divided for _, part in parts], thorough=True))
        for clip, (runs, parts) in zip(clips, divided, strict=True):
            transcribed = [(piece.shifted(span.start_s), states) for span, _ in parts for piece, states in next(heard)]
            results.append(self._joined(clip, runs, transcribed, whisper.producer))
        return results

    def _joined(
        self, clip: Clip, runs: Sequence[Span], transcribed: Sequence[tuple[Piece, np.ndarray]], producer: str
    ) -> tuple[Transcript, DeliveryFeatures | None]:
        duration_s, signal = len(clip.samples) / RATE, bool(clip.samples.any())
        transcript = transcript_of([piece for piece, _ in transcribed], clip.language, duration_s, signal, producer)
        if transcript.outcome is not Outcome.ANSWERED:
            return transcript, None
        return transcript, measure_delivery(transcript.main_part(), runs, transcribed, self._languages[clip.language])

    def _whisper(self, name: str | None) -> Whisper:
        """Return the model with a name, or else this recogniser's own. Another is loaded when it is first needed."""
        if not name:
            return self.whisper
        with self._loading:
            if (repository := repository_of(name)) not in self._whispers:
                whisper = Whisper(name, self.whisper.device, self._parallel)
                self._delivery[whisper] = delivery_model_for(name, self._delivery_folder)
                self._whispers[repository] = whisper
            return self._whispers[repository]
