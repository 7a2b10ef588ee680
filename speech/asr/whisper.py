"""Whisper on stretches of speech. It is never prompted, since a prompt makes it mend the speaker's grammar.

The encoder runs once, on a window fitted to the sound. Its states serve the language check, the decoding, the word
times and the delivery scores.
"""

from __future__ import annotations

import logging
import math
import os
import re
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens, merge_punctuations

from mensetsu.data.errors import InputError
from mensetsu.data.records import TimedWord
from mensetsu.runtime.engines import RATE, Clip, Piece
from mensetsu.speech.asr.whisper_files import DEFAULT_MODEL, whisper_folder

FULL_WINDOW_S = 30
STATES_PER_S = 50
TOKENS_PER_S = 12
SUSPECT_SHARE, RULED_OUT_SHARE = 0.05, 0.002
"""Whisper's first guess at the language is wrong for one learner in six. Between these two shares for the test's
language, the sound is decoded both ways, and is in the other language only if that fits better."""
NO_SPEECH, UNLIKELY = 0.55, -1.6
LOOP = re.compile(r"(.{2,120}?)\1{3,}|(.{16,120}?)\2{2,}")
SHORTEST_LOOP = 25
"""A learner's "no, no, no, no" is too short to count."""

log = logging.getLogger(__name__)


def without_loops(text: str) -> str:
    """A phrase that is said over and over, said once."""
    once = LOOP.sub(lambda found: found[0] if len(found[0]) < SHORTEST_LOOP else found[1] or found[2], f"{text} ")[:-1]
    return text if once == text else without_loops(once)


def as_array(values: ctranslate2.StorageView) -> np.ndarray:
    return np.array(values.to(ctranslate2.DataType.float32).to_device(ctranslate2.Device.cpu))


def _chance(logits: np.ndarray, token: int) -> float:
    return float(1 / np.exp(logits - logits[token]).sum())


class Reading(NamedTuple):
    language: str
    tokens: list[int]
    chances: list[float]
    """Of each token, where they were asked for."""
    score: float
    """The mean log probability of a token."""
    no_speech: float
    looped: bool

    @property
    def invented(self) -> bool:
        """Whisper doubts that anyone spoke, and its words fit badly. A real "thank you" fits well."""
        return self.no_speech > NO_SPEECH and (self.score < UNLIKELY or self.looped)


class Whisper:
    def __init__(self, model: str | None = None, device: str | None = None) -> None:
        if device != "cpu" and (device or ctranslate2.get_cuda_device_count()):
            try:
                self._load(model or DEFAULT_MODEL, "cuda", "float16")
                return
            except InputError:
                raise
            except (RuntimeError, ValueError) as error:
                log.warning("Whisper could not run on the GPU, and falls back to the CPU: %s", error)
        self._load(model or DEFAULT_MODEL, "cpu", "int8")

    def _load(self, name: str, device: str, precision: str) -> None:
        threads = 0 if "OMP_NUM_THREADS" in os.environ else min(os.cpu_count() or 1, 8)  # 0 defers to the variable.
        self.model = WhisperModel(str(whisper_folder(name)), device, compute_type=precision, cpu_threads=threads)
        if not self.model.model.is_multilingual:
            raise InputError(f"Whisper {name} knows one language, so it cannot tell an answer in another")
        self.name, self.device, self.producer = name, device, f"whisper {name}, {precision} on {device}"
        self._suppressed = get_suppressed_tokens(self._tokenizer(self.model.supported_languages[0]), [-1])
        # A GPU model can load and then fail at its first use.
        self.model.model.detect_language(self.encode([np.zeros(RATE, np.float32)], 2))

    def encode(self, sounds: Sequence[np.ndarray], window_s: float) -> ctranslate2.StorageView:
        frames = 2 * round(min(window_s, FULL_WINDOW_S) * STATES_PER_S)
        padded = [np.pad(samples, (0, max(frames * 160 - len(samples), 0))) for samples in sounds]
        return self.model.encode(np.stack([self.model.feature_extractor(each)[:, :frames] for each in padded]))

    def encode_each(self, sounds: Sequence[np.ndarray], windows_s: Sequence[float]) -> ctranslate2.StorageView:
        """One batch for the decoder, in which a short sound has not paid for the longest one's window.

        The decoder has no mask, but it attends to states that are all repeated just as it does to them once. So a
        short sound gets a half, a third or a quarter of the window. The states are then no use for word times.
        """
        if len(sounds) == 1 or self.device != "cpu":
            return self.encode(sounds, max(windows_s))
        longest_s = 12 * math.ceil(min(max(windows_s), FULL_WINDOW_S) * STATES_PER_S / 12) / STATES_PER_S
        repeats = [min(max(int(longest_s / window_s), 1), 4) for window_s in windows_s]
        pairs = zip(sounds, repeats, strict=True)
        states = [np.tile(as_array(self.encode([sound], longest_s / times)), (1, times, 1)) for sound, times in pairs]
        return ctranslate2.StorageView.from_array(np.concatenate(states))

    def decode(self, clips: Sequence[Clip], states: ctranslate2.StorageView, aligned: bool = True) -> list[Piece]:
        """`states` are those of the clips. Words that are not aligned, which saves a pass, have their piece's times."""
        # Forced to one language, Whisper may translate another into it, and a beginner would look fluent.
        shares: list[dict[str, float]] = [{clip.language: 1.0} for clip in clips]
        if any(clip.check_language for clip in clips):
            for index, found in enumerate(self.model.model.detect_language(states)):
                if clips[index].check_language:
                    shares[index] = {token[2:-2]: share for token, share in found}
        likeliest = [max(each, key=each.__getitem__) for each in shares]

        def languages_below(least: float) -> list[str]:
            pairs = zip(clips, shares, likeliest, strict=True)
            return [other if each[clip.language] < least else clip.language for clip, each, other in pairs]

        readings = self._read(clips, states, first := languages_below(RULED_OUT_SHARE), not aligned)
        if (second := languages_below(SUSPECT_SHARE)) != first:
            pairs = zip(readings, self._read(clips, states, second, not aligned), strict=True)
            readings = [max(pair, key=lambda reading: (not reading.looped, reading.score)) for pair in pairs]
        wider_s = 2 * states.shape[1] / STATES_PER_S
        readings = [self._mended(clip, reading, wider_s) for clip, reading in zip(clips, readings, strict=True)]
        words = self._aligned(clips, states, readings) if aligned else map(self._unaligned, clips, readings)
        return [Piece(each, reading.language, self.producer) for each, reading in zip(words, readings, strict=True)]

    def _tokenizer(self, language: str) -> Tokenizer:
        return Tokenizer(self.model.hf_tokenizer, True, "transcribe", language)

    def _read(
        self,
        clips: Sequence[Clip],
        states: ctranslate2.StorageView,
        languages: Sequence[str],
        chances: bool,
        **options: Any,
    ) -> list[Reading]:
        tokenizers = [self._tokenizer(language) for language in languages]
        limits = [min(int(16 + TOKENS_PER_S * len(clip.samples) / RATE), 224) for clip in clips]
        results = self.model.model.generate(
            states,
            [[*tokenizer.sot_sequence, tokenizer.no_timestamps] for tokenizer in tokenizers],
            beam_size=1,
            max_length=2 * max(limits),  # CTranslate2 generates at most half of this.
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
            return_logits_vocab=chances,
            **options,
        )
        readings = []
        for language, tokenizer, limit, result in zip(languages, tokenizers, limits, results, strict=True):
            tokens = [token for token in result.sequences_ids[0] if token < tokenizer.eot]
            looped = len(tokens) >= limit - 1 or without_loops(text := tokenizer.decode(tokens)) != text
            steps = zip(result.logits[0] if chances else (), tokens, strict=False)
            each = [_chance(as_array(logits).ravel(), token) for logits, token in steps]
            readings.append(Reading(language, tokens, each, result.scores[0], result.no_speech_prob, looped))
        return readings

    def _mended(self, clip: Clip, reading: Reading, wider_s: float) -> Reading:
        """A short window is what usually makes it loop. Whatever still loops in a wider one is said once."""
        if reading.invented:
            return reading._replace(tokens=[])
        if not reading.looped:
            return reading
        states, tokenizer = self.encode([clip.samples], wider_s), self._tokenizer(reading.language)
        again = self._read([clip], states, [reading.language], True, repetition_penalty=1.1)[0]
        once = without_loops(tokenizer.decode(again.tokens))
        return again._replace(tokens=tokenizer.encode(once), chances=[]) if again.looped else again

    def _unaligned(self, clip: Clip, reading: Reading) -> tuple[TimedWord, ...]:
        texts, tokens = self._tokenizer(reading.language).split_to_word_tokens(reading.tokens)
        chances, times = iter(reading.chances), {"start": 0, "end": round(len(clip.samples) / RATE, 2)}
        return words_of(
            [
                {"word": text, "tokens": own, "probability": fmean(next(chances, 0) for _ in own), **times}
                for text, own in zip(texts, tokens, strict=True)
            ]
        )

    def _aligned(
        self, clips: Sequence[Clip], states: ctranslate2.StorageView, readings: Sequence[Reading]
    ) -> list[tuple[TimedWord, ...]]:
        words: list[tuple[TimedWord, ...]] = [() for _ in clips]
        # Words are told apart by each language's own rule, so each has an alignment of its own.
        for language in {reading.language for reading in readings if reading.tokens}:
            tokenizer = self._tokenizer(language)
            tokens = [reading.tokens or tokenizer.encode(".") for reading in readings]
            frames = [max(len(clip.samples) // 160, 16) for clip in clips]
            for index, found in enumerate(self.model.find_alignment(tokenizer, tokens, states, frames)):
                if readings[index].tokens and readings[index].language == language:
                    words[index] = words_of(found)
        return words


def words_of(aligned: list[dict[str, Any]]) -> tuple[TimedWord, ...]:
    merge_punctuations(aligned, "\"'“¿([{-", "\"'.。,，、!！?？:：”)]}")
    return tuple(
        TimedWord(
            text=word["word"],
            start_s=float(word["start"]),
            end_s=float(word["end"]),
            confidence=round(float(word["probability"]), 3),
        )
        for word in aligned
        if word["word"]
    )
