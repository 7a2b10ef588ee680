"""Runs Whisper on pieces of speech. It is never prompted, since a prompt makes it correct the speaker's grammar.

The encoder runs once, on a window fitted to the audio. Its states serve the language check, the decoding, the word
times and the delivery scores.
"""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

import ctranslate2
import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens, merge_punctuations
from joblib import cpu_count

from mensetsu.data.errors import InputError
from mensetsu.data.records import TimedWord
from mensetsu.language.tokens import plain
from mensetsu.runtime.devices import best_device, compute_type, device_and_index
from mensetsu.runtime.engines import RATE, Clip, Span
from mensetsu.speech.asr.features import HOP, Spectrogram
from mensetsu.speech.asr.loops import without_loops
from mensetsu.speech.asr.model_choice import default_model
from mensetsu.speech.asr.tuning import FULL_WINDOW_S, tuning_for
from mensetsu.speech.asr.whisper_files import whisper_folder

STATES_PER_S = 50
"""How many states the encoder outputs per second of audio."""
TOKENS_PER_S = 12
"""The cap on generated tokens per second of audio, which stops a repetition loop."""
SAMPLED_STATES = 64
"""How many states stand for a stretch of a clip. CTranslate2 would take 80 or 128 for a spectrogram to encode."""
NO_SPEECH_THRESHOLD, LOG_PROB_THRESHOLD = 0.55, -1.6
"""The no-speech probability above which, and the mean log probability below which, text is a hallucination."""
SURE_SHARE, SURE_SCORE = 0.85, -0.4
"""Noise gives no language this probability, nor text in its likeliest language this mean log probability."""
MIN_EVIDENCE = 5
"""How much audio in no clear language must add to a text's log probability, compared with silence."""
MIN_FRAMES = 16
"""The fewest spectrogram frames that words can be aligned with."""
MAX_THREADS = 8
"""One call gains nothing from more threads."""
CPU_BATCH_S, CARD_BATCH_S = 120, 1920
"""The most seconds of windows in one batch, which bounds its memory."""

Shares = dict[str, float]
"""The probability of each language, by its code."""
Item = TypeVar("Item")
Result = TypeVar("Result")


def _token_probability(logits: ctranslate2.StorageView, token: int) -> float:
    values = np.asarray(logits).ravel()
    return float(1 / np.exp(values - values[token]).sum())


class States:
    """The encoder's output for a batch of clips, with a row for each. It stays on the device that made it."""

    def __init__(self, values: ctranslate2.StorageView) -> None:
        self.values = values

    @classmethod
    def of(cls, array: np.ndarray) -> States:
        return cls(ctranslate2.StorageView.from_array(np.ascontiguousarray(array)))

    @property
    def window_s(self) -> float:
        return self.values.shape[1] / STATES_PER_S

    @cached_property
    def array(self) -> np.ndarray:
        """The states in main memory. From a card, that takes one copy for the whole batch."""
        return np.asarray(self.values if self.values.device == "cpu" else self.values.to_device(ctranslate2.Device.cpu))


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
    """A multilingual Whisper model in CTranslate2, on one device. `parallel` threads may call it at once."""

    def __init__(self, model: str | None = None, device: str | None = None, parallel: int = 1) -> None:
        self.device = best_device(device, "CTranslate2")
        self.name, self.on_card = model or default_model(self.device), self.device != "cpu"
        (kind, index), precision = device_and_index(self.device), compute_type(self.device)
        cores = int(os.environ.get("OMP_NUM_THREADS") or cpu_count())
        threads, folder = min(max(cores // parallel, 1), MAX_THREADS), str(whisper_folder(self.name))
        self.model = WhisperModel(folder, kind, index, precision, cpu_threads=threads, num_workers=parallel)
        if not self.model.model.is_multilingual:
            raise InputError(f"Whisper {self.name} knows one language, so it cannot tell an answer in another")
        self.producer = f"whisper {self.name}, {precision} on {kind}"
        self.tuning = tuning_for(self.model.model.n_mels, self.on_card)
        self.batch_s = self.max_batch_s = float(CARD_BATCH_S if self.on_card else CPU_BATCH_S)
        self._spectrogram, self._helpers = Spectrogram(self.model.feature_extractor.mel_filters), ThreadPoolExecutor()
        self._suppressed = get_suppressed_tokens(self._tokenizer("en"), [-1])
        # A model can load on a card and then fail at its first use.
        self.language_shares(self.encode([np.zeros(RATE, np.float32)], [2]), [0])

    def each(self, work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
        """Prepare each item of a batch. While a card does the rest, the CPU's cores are free to share this."""
        return list(self._helpers.map(work, items) if self.on_card and len(items) > 1 else map(work, items))

    def _encoded(self, sounds: Sequence[np.ndarray], window_s: float) -> States:
        spectrogram = partial(self._spectrogram, frames=2 * round(window_s * STATES_PER_S))
        return States(self.model.encode(np.stack(self.each(spectrogram, sounds))))

    def encode(self, sounds: Sequence[np.ndarray], windows_s: Sequence[float]) -> States:
        """Encode each sound in its window of at most 30 s, and return the states as one batch for the decoder.

        A card encodes them together, in the longest window. A CPU is faster with one at a time, and saves encoding a
        short sound in the longest window. The decoder has no mask for padding, but attends to tiled copies of the
        states just as it does to one copy. So a short sound is encoded in a half, a third or a quarter of that window,
        and tiled. Such states cannot be used to align word times.
        """
        longest_s = max(windows_s)
        if len(sounds) == 1 or self.on_card:
            return self._encoded(sounds, longest_s)
        if min(windows_s) < longest_s:
            longest_s = 12 * math.ceil(longest_s * STATES_PER_S / 12) / STATES_PER_S
        pairs = zip(sounds, (min(max(int(longest_s / window_s), 1), 4) for window_s in windows_s), strict=True)
        tiled = [np.tile(self._encoded([sound], longest_s / times).array, (1, times, 1)) for sound, times in pairs]
        return States.of(np.concatenate(tiled))

    def _input_for(self, states: States, rows: Sequence[int]) -> tuple[Sequence[int], ctranslate2.StorageView]:
        """Return the rows to run so as to get results for `rows`, and their states.

        CTranslate2 cannot pick rows on a card. Running them all costs less there than a trip through main memory.
        """
        every = range(states.values.shape[0])
        if self.on_card or len(rows) == len(every):
            return every, states.values
        return rows, States.of(states.array[list(rows)]).values

    def language_shares(self, states: States, rows: Sequence[int]) -> list[Shares]:
        """Detect the language of some rows of a batch."""
        if not rows:
            return []
        run, values = self._input_for(states, rows)
        found = dict(zip(run, self.model.model.detect_language(values), strict=True))
        return [{token[2:-2]: share for token, share in found[row]} for row in rows]

    def local_language_shares(self, states: States, stretches: Sequence[tuple[int, Span]]) -> list[Shares]:
        """Detect the language of stretches of clips, each given as a row and a span, from their own states alone.

        The decoder takes the states as a set, so an even sample of them will do, and all stretches fit in one batch.
        """
        if not stretches:
            return []
        times_s = np.array([np.linspace(*span, SAMPLED_STATES, endpoint=False) for _, span in stretches])
        places = (times_s * STATES_PER_S).astype(int).clip(0, states.array.shape[1] - 1)
        sampled = states.array[[[row] for row, _ in stretches], places]
        return self.language_shares(States.of(sampled), range(len(stretches)))

    def generate(
        self, clips: Mapping[int, Clip], states: States, with_probabilities: bool, **options: Any
    ) -> dict[int, Hypothesis]:
        """Decode clips greedily, each in its own language. Clips and results are keyed by their row of `states`.

        A card gives no probabilities here, since they would cost a copy of the whole vocabulary's for each token.
        """
        if not clips:
            return {}
        (run, values), with_logits = self._input_for(states, list(clips)), with_probabilities and not self.on_card
        tokenizers = {row: self._tokenizer(clips[row].language if row in clips else "en") for row in run}
        limits = {row: min(int(16 + TOKENS_PER_S * len(clip.samples) / RATE), 224) for row, clip in clips.items()}
        results = self.model.model.generate(
            values,
            [[*tokenizer.sot_sequence, tokenizer.no_timestamps] for tokenizer in tokenizers.values()],
            beam_size=1,
            max_length=2 * max(limits.values()),  # CTranslate2 may generate only half of this.
            suppress_tokens=self._suppressed,
            return_scores=True,
            return_no_speech_prob=True,
            return_logits_vocab=with_logits,
            **options,
        )
        hypotheses, by_row = {}, dict(zip(run, results, strict=True))
        for row, clip in clips.items():
            tokenizer, result = tokenizers[row], by_row[row]
            # A longer clip in the batch lets this one run past its own limit.
            tokens = [token for token in result.sequences_ids[0][: limits[row]] if token < tokenizer.eot]
            repeats = without_loops(text := tokenizer.decode(tokens)) != text
            each = list(map(_token_probability, result.logits[0], tokens)) if with_logits else []
            score, unfinished = result.scores[0], len(tokens) >= limits[row] - 1
            hypotheses[row] = Hypothesis(
                clip.language, tokens, plain(text), each, score, result.no_speech_prob, repeats, unfinished
            )
        return hypotheses

    @cached_property
    def _silence(self) -> States:
        return self.encode([np.zeros(RATE, np.float32)], [self.tuning.final.min_s])

    def unheard(self, hypothesis: Hypothesis, shares: Shares) -> bool:
        """Return whether the audio gives no evidence of a text: it is in no clear language, and silence fits as well.

        This is for a model that never doubts that someone spoke, and invents text with full confidence. A real "thank
        you" is as likely after silence too, but is clearly English or fits its audio well.
        """
        top = max(shares.values())
        fits_well = shares[hypothesis.language] == top and hypothesis.score > SURE_SCORE
        if not hypothesis.tokens or top >= SURE_SHARE or fits_well:
            return False
        start = self._tokenizer(hypothesis.language).sot_sequence
        (in_silence,) = self.model.model.align(self._silence.values, start, [hypothesis.tokens], MIN_FRAMES)
        prior = np.log(np.maximum(in_silence.text_token_probs, 1e-9)).sum()
        return bool(hypothesis.score * len(hypothesis.tokens) - prior < MIN_EVIDENCE)

    def repaired(self, clip: Clip, hypothesis: Hypothesis, states: States) -> Hypothesis:
        """Drop hallucinated text, and decode looping text again in a window twice as wide as that of `states`.

        A short window is the usual cause of a loop. A repetition that ends by itself, and comes out the same in both
        windows, was really said. Anything else that still loops is collapsed into one occurrence.
        """
        if hypothesis.hallucinated:
            return hypothesis._replace(tokens=[])
        if not hypothesis.looped:
            return hypothesis
        wider = self.encode([clip.samples], [min(2 * states.window_s, FULL_WINDOW_S)])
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
        """Return each row's words. Unless they are `aligned`, which costs a pass, each has its clip's times.

        A card makes that pass in any case, against a few frames, since it gives the words' probabilities.
        """
        if not (aligned or self.on_card):
            return {row: _untimed(self._split(each), clips[row]) for row, each in hypotheses.items()}
        words: dict[int, tuple[TimedWord, ...]] = dict.fromkeys(hypotheses, ())
        # Each language splits tokens into words by its own rule, so each needs its own alignment call.
        for language in {each.language for each in hypotheses.values()}:
            tokens = {row: each.tokens for row, each in hypotheses.items() if each.tokens and each.language == language}
            frames = {row: max(len(clips[row].samples) // HOP, MIN_FRAMES) for row in tokens if aligned}
            # If all have one length, CTranslate2 lets the padding of the shorter texts move their words' times.
            alike = len({count // 2 for count in frames.values()}) == 1
            for batch in [{row: own} for row, own in tokens.items()] if alike else [tokens]:
                for row, found in self._aligned(language, states, batch, frames).items():
                    words[row] = words_of(found) if aligned else _untimed(found, clips[row])
        return words

    def _aligned(
        self, language: str, states: States, tokens: Mapping[int, list[int]], frames: Mapping[int, int]
    ) -> dict[int, list[dict[str, Any]]]:
        """Align the tokens of some rows with their first `frames`, and return faster-whisper's word dicts by row."""
        if not tokens:
            return {}
        (run, values), tokenizer = self._input_for(states, list(tokens)), self._tokenizer(language)
        texts = [tokens.get(row) or tokenizer.encode(".") for row in run]
        lengths = [frames.get(row, MIN_FRAMES) if row in tokens else MIN_FRAMES for row in run]
        found = self.model.find_alignment(tokenizer, texts, values, lengths)
        return {row: each for row, each in zip(run, found, strict=True) if row in tokens}

    def _tokenizer(self, language: str) -> Tokenizer:
        return Tokenizer(self.model.hf_tokenizer, True, "transcribe", language)

    def _split(self, hypothesis: Hypothesis) -> list[dict[str, Any]]:
        """Return a hypothesis's words as faster-whisper's word dicts, without times."""
        texts, tokens = self._tokenizer(hypothesis.language).split_to_word_tokens(hypothesis.tokens)
        probabilities = iter(hypothesis.probabilities)
        return [
            {"word": text, "tokens": own, "probability": fmean(next(probabilities, 0) for _ in own)}
            for text, own in zip(texts, tokens, strict=True)
        ]


def _untimed(words: list[dict[str, Any]], clip: Clip) -> tuple[TimedWord, ...]:
    """Give each word the times of its whole clip."""
    return words_of([word | {"start": 0, "end": round(len(clip.samples) / RATE, 2)} for word in words])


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
