"""Runs Whisper on pieces of speech. It is never prompted, since a prompt makes it correct the speaker's grammar.

The encoder runs once, on a window fitted to the audio. Its states serve the language check, the decoding, the word
times and the delivery scores.
"""

from __future__ import annotations

import logging
import math
import os
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens, merge_punctuations

from mensetsu.data.errors import InputError
from mensetsu.data.records import TimedWord
from mensetsu.language.tokens import plain
from mensetsu.runtime.engines import RATE, Clip, Span
from mensetsu.speech.asr.loops import without_loops
from mensetsu.speech.asr.whisper_files import DEFAULT_MODEL, whisper_folder

FULL_WINDOW_S = 30
STATES_PER_S = 50
"""How many states the encoder outputs per second of audio."""
TOKENS_PER_S = 12
"""The cap on generated tokens per second of audio, which stops a repetition loop."""
SAMPLED_STATES = 64
"""How many states stand for a stretch of a clip. CTranslate2 would take 80 or 128 for a spectrogram to encode."""
NO_SPEECH_THRESHOLD, LOG_PROB_THRESHOLD = 0.55, -1.6
"""The no-speech probability above which, and the mean log probability below which, text is a hallucination."""

States = ctranslate2.StorageView
"""The encoder's output for a batch of clips, with a row for each."""
Shares = dict[str, float]
"""The probability of each language, by its code."""

log = logging.getLogger(__name__)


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


def as_array(values: ctranslate2.StorageView) -> np.ndarray:
    """Copy a CTranslate2 tensor from any device into a float32 NumPy array."""
    return np.array(values.to(ctranslate2.DataType.float32).to_device(ctranslate2.Device.cpu))


def _rows(states: States, rows: Sequence[int]) -> States:
    """Return some rows of a batch of states."""
    every = list(rows) == list(range(states.shape[0]))
    return states if every else ctranslate2.StorageView.from_array(as_array(states)[list(rows)])


def _token_probability(logits: np.ndarray, token: int) -> float:
    return float(1 / np.exp(logits - logits[token]).sum())


class Hypothesis(NamedTuple):
    """The result of decoding one clip in one language."""

    language: str
    tokens: list[int]
    said: str
    """The text without case or punctuation, by which two hypotheses are compared."""
    probabilities: list[float]
    """The probability of each token, or an empty list if they were not computed."""
    score: float
    """The mean log probability per token."""
    no_speech: float
    """Whisper's probability that the clip holds no speech."""
    repeats: bool
    """Whether the text repeats itself, as a loop does and a speaker may."""
    unfinished: bool
    """Whether the text ran into the token limit."""

    @property
    def looped(self) -> bool:
        return self.repeats or self.unfinished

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

    def encode(self, sounds: Sequence[np.ndarray], window_s: float) -> States:
        """Return the encoder states for a batch of sounds, each padded or cut to `window_s` seconds (at most 30)."""
        frames = 2 * round(min(window_s, FULL_WINDOW_S) * STATES_PER_S)
        padded = [np.pad(samples, (0, max(frames * 160 - len(samples), 0))) for samples in sounds]
        return self.model.encode(np.stack([self.model.feature_extractor(each)[:, :frames] for each in padded]))

    def encode_each(self, sounds: Sequence[np.ndarray], windows_s: Sequence[float]) -> States:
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

    def language_shares(self, states: States, rows: Sequence[int]) -> list[Shares]:
        """Detect the language of some rows of a batch."""
        found = self.model.model.detect_language(_rows(states, rows)) if rows else []
        return [{token[2:-2]: share for token, share in each} for each in found]

    def local_language_shares(self, states: States, stretches: Sequence[tuple[int, Span]]) -> list[Shares]:
        """Detect the language of stretches of clips, each given as a row and a span, from their own states alone.

        The decoder takes the states as a set, so an even sample of them will do, and all stretches fit in one batch.
        """
        if not stretches:
            return []
        every = as_array(states)
        times_s = np.array([np.linspace(*span, SAMPLED_STATES, endpoint=False) for _, span in stretches])
        places = (times_s * STATES_PER_S).astype(int).clip(0, every.shape[1] - 1)
        sampled = every[[[row] for row, _ in stretches], places]
        return self.language_shares(ctranslate2.StorageView.from_array(sampled), range(len(stretches)))

    def generate(
        self, clips: Mapping[int, Clip], states: States, with_probabilities: bool, **options: Any
    ) -> dict[int, Hypothesis]:
        """Decode clips greedily, each in its own language. Clips and results are keyed by their row of `states`."""
        if not clips:
            return {}
        tokenizers = [self._tokenizer(clip.language) for clip in clips.values()]
        limits = [min(int(16 + TOKENS_PER_S * len(clip.samples) / RATE), 224) for clip in clips.values()]
        results = self.model.model.generate(
            _rows(states, list(clips)),
            [[*tokenizer.sot_sequence, tokenizer.no_timestamps] for tokenizer in tokenizers],
            beam_size=1,
            max_length=2 * max(limits),  # CTranslate2 generates at most half of this.
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
            return_logits_vocab=with_probabilities,
            **options,
        )
        hypotheses = {}
        for (row, clip), tokenizer, limit, result in zip(clips.items(), tokenizers, limits, results, strict=True):
            tokens = [token for token in result.sequences_ids[0] if token < tokenizer.eot]
            repeats = without_loops(text := tokenizer.decode(tokens)) != text
            steps = zip(result.logits[0] if with_probabilities else (), tokens, strict=False)
            each = [_token_probability(as_array(logits).ravel(), token) for logits, token in steps]
            score, unfinished = result.scores[0], len(tokens) >= limit - 1
            hypotheses[row] = Hypothesis(
                clip.language, tokens, plain(text), each, score, result.no_speech_prob, repeats, unfinished
            )
        return hypotheses

    def repaired(self, clip: Clip, hypothesis: Hypothesis, states: States) -> Hypothesis:
        """Drop hallucinated text, and decode looping text again in a window twice as wide as that of `states`.

        A short window is the usual cause of a loop. A repetition that ends by itself, and comes out the same in both
        windows, was really said. Anything else that still loops is collapsed into one occurrence.
        """
        if hypothesis.hallucinated:
            return hypothesis._replace(tokens=[])
        if not hypothesis.looped:
            return hypothesis
        wider = self.encode([clip.samples], 2 * states.shape[1] / STATES_PER_S)
        alone, tokenizer = {0: clip._replace(language=hypothesis.language)}, self._tokenizer(hypothesis.language)
        if not hypothesis.unfinished:
            again = self.generate(alone, wider, True)[0]
            if not again.looped or again.said == hypothesis.said:
                return again
        again = self.generate(alone, wider, True, repetition_penalty=1.1)[0]
        once = without_loops(tokenizer.decode(again.tokens))
        return again._replace(tokens=tokenizer.encode(once), probabilities=[]) if again.looped else again

    def words(
        self, clips: Sequence[Clip], states: States, hypotheses: Mapping[int, Hypothesis], aligned: bool
    ) -> dict[int, tuple[TimedWord, ...]]:
        """Return each row's words. Unless they are `aligned`, which costs a pass, each has its clip's times."""
        if not aligned:
            return {row: self._unaligned(clips[row], each) for row, each in hypotheses.items()}
        words: dict[int, tuple[TimedWord, ...]] = dict.fromkeys(hypotheses, ())
        # Each language splits tokens into words by its own rule, so each needs its own alignment call.
        for language in {each.language for each in hypotheses.values()}:
            if rows := [row for row, each in hypotheses.items() if each.tokens and each.language == language]:
                tokens = [hypotheses[row].tokens for row in rows]
                frames = [max(len(clips[row].samples) // 160, 16) for row in rows]
                found = self.model.find_alignment(self._tokenizer(language), tokens, _rows(states, rows), frames)
                words.update(zip(rows, map(words_of, found), strict=True))
        return words

    def _tokenizer(self, language: str) -> Tokenizer:
        return Tokenizer(self.model.hf_tokenizer, True, "transcribe", language)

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
