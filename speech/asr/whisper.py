"""Runs Whisper on pieces of speech. It is never prompted, since a prompt makes it correct the speaker's grammar.

The encoder runs once, on a window fitted to the audio. Its states serve the language check, the decoding, the word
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
"""How many states the encoder outputs per second of audio."""
TOKENS_PER_S = 12
"""The cap on generated tokens per second of audio, which stops a repetition loop."""
SUSPECT_SHARE, RULED_OUT_SHARE = 0.05, 0.002
"""Thresholds on the detected probability of the test's language, which is misdetected for one learner in six.

Between the two, the audio is decoded in both that language and the likeliest one, and the better fit wins. Below the
second, it is decoded only in the likeliest.
"""
NO_SPEECH_THRESHOLD, LOG_PROB_THRESHOLD = 0.55, -1.6
"""The no-speech probability above which, and the mean log probability below which, text is a hallucination."""
LOOP = re.compile(r"(.{2,120}?)\1{3,}|(.{16,120}?)\2{2,}")
"""Matches a phrase repeated four times or more, or a long phrase repeated three times or more."""
MIN_LOOP_CHARS = 25
"""The min length of a repetition that counts as a loop, so that a learner's "no, no, no, no" is kept."""

log = logging.getLogger(__name__)


def without_loops(text: str) -> str:
    """Collapse each phrase that is repeated over and over, as when Whisper loops, into one occurrence."""
    once = LOOP.sub(lambda found: found[0] if len(found[0]) < MIN_LOOP_CHARS else found[1] or found[2], f"{text} ")[:-1]
    return text if once == text else without_loops(once)


def as_array(values: ctranslate2.StorageView) -> np.ndarray:
    """Copy a CTranslate2 tensor from any device into a float32 NumPy array."""
    return np.array(values.to(ctranslate2.DataType.float32).to_device(ctranslate2.Device.cpu))


def _token_probability(logits: np.ndarray, token: int) -> float:
    return float(1 / np.exp(logits - logits[token]).sum())


class Hypothesis(NamedTuple):
    """The result of decoding one clip in one language."""

    language: str
    tokens: list[int]
    probabilities: list[float]
    """The probability of each token, or an empty list if they were not computed."""
    score: float
    """The mean log probability per token."""
    no_speech: float
    """Whisper's probability that the clip holds no speech."""
    looped: bool
    """Whether the text repeats itself or ran into the token limit."""

    @property
    def hallucinated(self) -> bool:
        """Whether Whisper made the text up: it doubts that anyone spoke, and the text fits the audio badly or loops.

        A real "thank you" fits well, so it is kept.
        """
        return self.no_speech > NO_SPEECH_THRESHOLD and (self.score < LOG_PROB_THRESHOLD or self.looped)


class Whisper:
    """A multilingual Whisper model in CTranslate2, which runs on the GPU if it can and otherwise on the CPU."""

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
        """Return the encoder states for a batch of sounds, each padded or cut to `window_s` seconds (at most 30)."""
        frames = 2 * round(min(window_s, FULL_WINDOW_S) * STATES_PER_S)
        padded = [np.pad(samples, (0, max(frames * 160 - len(samples), 0))) for samples in sounds]
        return self.model.encode(np.stack([self.model.feature_extractor(each)[:, :frames] for each in padded]))

    def encode_each(self, sounds: Sequence[np.ndarray], windows_s: Sequence[float]) -> ctranslate2.StorageView:
        """Encode each sound in a window near its own size, and return the states as one batch for the decoder.

        This saves encoding a short sound in the longest one's window. The decoder has no mask for padding, but attends
        to tiled copies of the states just as it does to one copy. So a short sound is encoded in a half, a third or a
        quarter of the window, and tiled. Such states cannot be used to align word times.
        """
        if len(sounds) == 1 or self.device != "cpu":
            return self.encode(sounds, max(windows_s))
        longest_s = 12 * math.ceil(min(max(windows_s), FULL_WINDOW_S) * STATES_PER_S / 12) / STATES_PER_S
        repeats = [min(max(int(longest_s / window_s), 1), 4) for window_s in windows_s]
        pairs = zip(sounds, repeats, strict=True)
        states = [np.tile(as_array(self.encode([sound], longest_s / times)), (1, times, 1)) for sound, times in pairs]
        return ctranslate2.StorageView.from_array(np.concatenate(states))

    def decode(self, clips: Sequence[Clip], states: ctranslate2.StorageView, aligned: bool = True) -> list[Piece]:
        """Transcribe clips from their encoder `states`, detecting the language of those that ask for it.

        If `aligned` is false, which saves a pass, every word gets the start and end times of its whole clip.
        """
        # Forced to one language, Whisper may translate another into it, and a beginner would look fluent.
        shares: list[dict[str, float]] = [{clip.language: 1.0} for clip in clips]
        if any(clip.check_language for clip in clips):
            for index, found in enumerate(self.model.model.detect_language(states)):
                if clips[index].check_language:
                    shares[index] = {token[2:-2]: share for token, share in found}
        likeliest = [max(each, key=each.__getitem__) for each in shares]

        def languages_below(threshold: float) -> list[str]:
            pairs = zip(clips, shares, likeliest, strict=True)
            return [other if each[clip.language] < threshold else clip.language for clip, each, other in pairs]

        hypotheses = self._generate(clips, states, first := languages_below(RULED_OUT_SHARE), not aligned)
        if (second := languages_below(SUSPECT_SHARE)) != first:
            pairs = zip(hypotheses, self._generate(clips, states, second, not aligned), strict=True)
            hypotheses = [max(pair, key=lambda hypothesis: (not hypothesis.looped, hypothesis.score)) for pair in pairs]
        wider_s = 2 * states.shape[1] / STATES_PER_S
        hypotheses = [
            self._repaired(clip, hypothesis, wider_s) for clip, hypothesis in zip(clips, hypotheses, strict=True)
        ]
        words = self._aligned(clips, states, hypotheses) if aligned else map(self._unaligned, clips, hypotheses)
        return [
            Piece(each, hypothesis.language, self.producer) for each, hypothesis in zip(words, hypotheses, strict=True)
        ]

    def _tokenizer(self, language: str) -> Tokenizer:
        return Tokenizer(self.model.hf_tokenizer, True, "transcribe", language)

    def _generate(
        self,
        clips: Sequence[Clip],
        states: ctranslate2.StorageView,
        languages: Sequence[str],
        with_probabilities: bool,
        **options: Any,
    ) -> list[Hypothesis]:
        """Decode each clip greedily in the language given for it."""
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
            return_logits_vocab=with_probabilities,
            **options,
        )
        hypotheses = []
        for language, tokenizer, limit, result in zip(languages, tokenizers, limits, results, strict=True):
            tokens = [token for token in result.sequences_ids[0] if token < tokenizer.eot]
            looped = len(tokens) >= limit - 1 or without_loops(text := tokenizer.decode(tokens)) != text
            steps = zip(result.logits[0] if with_probabilities else (), tokens, strict=False)
            each = [_token_probability(as_array(logits).ravel(), token) for logits, token in steps]
            hypotheses.append(Hypothesis(language, tokens, each, result.scores[0], result.no_speech_prob, looped))
        return hypotheses

    def _repaired(self, clip: Clip, hypothesis: Hypothesis, wider_s: float) -> Hypothesis:
        """Drop hallucinated text, and decode looping text again in a window of `wider_s` seconds.

        A short window is the usual cause of a loop. Anything that still loops is collapsed into one occurrence.
        """
        if hypothesis.hallucinated:
            return hypothesis._replace(tokens=[])
        if not hypothesis.looped:
            return hypothesis
        states, tokenizer = self.encode([clip.samples], wider_s), self._tokenizer(hypothesis.language)
        again = self._generate([clip], states, [hypothesis.language], True, repetition_penalty=1.1)[0]
        once = without_loops(tokenizer.decode(again.tokens))
        return again._replace(tokens=tokenizer.encode(once), probabilities=[]) if again.looped else again

    def _unaligned(self, clip: Clip, hypothesis: Hypothesis) -> tuple[TimedWord, ...]:
        """Return a hypothesis's words, each with the times of the whole clip."""
        texts, tokens = self._tokenizer(hypothesis.language).split_to_word_tokens(hypothesis.tokens)
        probabilities, times = iter(hypothesis.probabilities), {"start": 0, "end": round(len(clip.samples) / RATE, 2)}
        return words_of(
            [
                {"word": text, "tokens": own, "probability": fmean(next(probabilities, 0) for _ in own), **times}
                for text, own in zip(texts, tokens, strict=True)
            ]
        )

    def _aligned(
        self, clips: Sequence[Clip], states: ctranslate2.StorageView, hypotheses: Sequence[Hypothesis]
    ) -> list[tuple[TimedWord, ...]]:
        """Return each hypothesis's words, with times from aligning them to the audio."""
        words: list[tuple[TimedWord, ...]] = [() for _ in clips]
        # Each language splits tokens into words by its own rule, so each needs its own alignment call.
        for language in {hypothesis.language for hypothesis in hypotheses if hypothesis.tokens}:
            tokenizer = self._tokenizer(language)
            tokens = [hypothesis.tokens or tokenizer.encode(".") for hypothesis in hypotheses]
            frames = [max(len(clip.samples) // 160, 16) for clip in clips]
            for index, found in enumerate(self.model.find_alignment(tokenizer, tokens, states, frames)):
                if hypotheses[index].tokens and hypotheses[index].language == language:
                    words[index] = words_of(found)
        return words


def words_of(aligned: list[dict[str, Any]]) -> tuple[TimedWord, ...]:
    """Convert faster-whisper's word dicts to `TimedWord`s, attaching punctuation to the neighbouring word."""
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
