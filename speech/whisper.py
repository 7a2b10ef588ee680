"""Recognition with faster-whisper. Whisper is never prompted, since a prompt makes it mend the speaker's grammar."""

from __future__ import annotations

import logging
import os
import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens, merge_punctuations

from mensetsu.data.engines import Clip, Span
from mensetsu.data.records import Outcome, Transcript, Word
from mensetsu.speech.audio import RATE
from mensetsu.speech.pauses import levelled, pieces, speech_spans
from mensetsu.speech.whisper_files import whisper_folder

FULL_WINDOW_S = 30
SHORTEST_WINDOW_S = 15
TOKENS_PER_S = 12
LEAST_SPEECH_FOR_LANGUAGE_S = 0.8
LEAST_LANGUAGE_SHARE = 0.02
"""Whisper's first guess at the language is wrong for one learner in six, so only near certainty counts."""
LOOP = re.compile(r"(.{2,120}?)\1{3,}|(.{16,120}?)\2{2,}")

log = logging.getLogger(__name__)


def has_loop(text: str) -> bool:
    """A phrase said over and over. A learner's "no, no, no, no" is too short to count."""
    return any(len(match[0]) > 24 for match in LOOP.finditer(text + " "))


class WhisperRecognizer:
    def __init__(self, model: str | None = None, device: str | None = None) -> None:
        if device != "cpu" and (device or ctranslate2.get_cuda_device_count()):
            try:
                self._load(model or "large-v3-turbo", "cuda", "float16")
                return
            except (RuntimeError, ValueError) as error:
                log.warning("Whisper could not run on the GPU, and falls back to the CPU: %s", error)
        self._load(model or "small", "cpu", "int8")

    def _load(self, name: str, device: str, precision: str) -> None:
        threads = 0 if "OMP_NUM_THREADS" in os.environ else min(os.cpu_count() or 1, 8)  # 0 defers to the variable.
        self._model = WhisperModel(str(whisper_folder(name)), device, compute_type=precision, cpu_threads=threads)
        self._producer = f"whisper {name}, {precision} on {device}"
        # A GPU model can load and then fail at its first use.
        self._model.model.detect_language(self._encode(np.zeros(RATE, np.float32), 2))

    def version(self) -> str:
        return self._producer

    def transcribe(self, clips: Sequence[Clip]) -> list[Transcript]:
        return [self._transcribe(clip) for clip in clips]

    def _transcribe(self, clip: Clip) -> Transcript:
        facts: dict[str, Any] = {"duration_s": len(clip.samples) / RATE, "producer": self._producer}
        if not clip.samples.any():
            return Transcript(outcome=Outcome.FAULT, problem="The microphone gave no signal at all.", **facts)
        samples = levelled(clip.samples)
        spans = speech_spans(samples)
        parts = [
            (span, samples[int(span.start_s * RATE) : int(span.end_s * RATE)])
            for span in pieces(spans, facts["duration_s"])
        ]
        encoded = [
            self._encode(part, min(max(2.5 * span.duration_s, SHORTEST_WINDOW_S), FULL_WINDOW_S))
            for span, part in parts
        ]
        language = clip.language
        if sum(span.duration_s for span in spans) >= LEAST_SPEECH_FOR_LANGUAGE_S:
            language = self._language(encoded, [span for span, _ in parts], clip.language)
        tokenizer = Tokenizer(self._model.hf_tokenizer, True, "transcribe", language)
        words = [
            word
            for (span, part), states in zip(parts, encoded, strict=True)
            for word in self._words(span, part, states, tokenizer)
        ]
        text = "".join(word.text for word in words).strip()
        if not any(character.isalnum() for character in text):
            return Transcript(outcome=Outcome.SILENT, **facts)
        outcome = Outcome.ANSWERED if language == clip.language else Outcome.OTHER_LANGUAGE
        stripped = tuple(word.model_copy(update={"text": word.text.strip()}) for word in words)
        return Transcript(outcome=outcome, text=text, words=stripped, **facts)

    def _encode(self, samples: np.ndarray, window_s: float) -> ctranslate2.StorageView:
        frames = 2 * round(window_s * 50)
        padded = np.pad(samples, (0, max(frames * 160 - len(samples), 0)))
        return self._model.encode(self._model.feature_extractor(padded)[:, :frames])

    def _language(self, encoded: Sequence[ctranslate2.StorageView], spans: Sequence[Span], expected: str) -> str:
        """Forced to one language, Whisper may translate another into it, and a beginner would look fluent."""
        shares: Counter[str] = Counter()
        for states, span in zip(encoded, spans, strict=True):
            found = self._model.model.detect_language(states)[0]
            shares.update({token[2:-2]: share * span.duration_s for token, share in found})
        return expected if shares[expected] >= LEAST_LANGUAGE_SHARE * shares.total() else shares.most_common(1)[0][0]

    def _generate(self, states: ctranslate2.StorageView, tokenizer: Tokenizer, limit: int, **options: Any) -> list[int]:
        prompt = [*tokenizer.sot_sequence, tokenizer.no_timestamps]
        suppressed = get_suppressed_tokens(tokenizer, [-1])
        # CTranslate2 generates at most half of `max_length`.
        result = self._model.model.generate(
            states, [prompt], max_length=2 * limit, suppress_tokens=suppressed, **options
        )[0]
        return [token for token in result.sequences_ids[0] if token < tokenizer.eot]

    def _words(
        self, span: Span, samples: np.ndarray, states: ctranslate2.StorageView, tokenizer: Tokenizer
    ) -> list[Word]:
        limit = min(int(16 + TOKENS_PER_S * span.duration_s), 224)
        tokens = self._generate(states, tokenizer, limit, beam_size=1)
        if len(tokens) >= limit - 1 or has_loop(tokenizer.decode(tokens)):
            states = self._encode(samples, FULL_WINDOW_S)
            tokens = self._generate(
                states, tokenizer, limit, beam_size=1, repetition_penalty=1.1, no_repeat_ngram_size=6
            )
        if not tokens:
            return []
        aligned = self._model.find_alignment(tokenizer, [tokens], states, max(len(samples) // 160, 4))[0]
        merge_punctuations(aligned, "\"'“¿([{-", "\"'.。,，、!！?？:：”)]}")
        return [
            Word(
                text=word["word"],
                start_s=round(span.start_s + word["start"], 2),
                end_s=round(span.start_s + word["end"], 2),
                confidence=round(float(word["probability"]), 3),
            )
            for word in aligned
            if word["word"]
        ]
