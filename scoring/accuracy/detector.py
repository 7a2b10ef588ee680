"""The error detector, which gives each word of an answer the probability that it is part of a grammatical error.

It is the lower layers of XLM-RoBERTa, with a LoRA adapter and a linear head for each language.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from cachetools import LRUCache
from safetensors.torch import load_file

from mensetsu.data import WEIGHTS
from mensetsu.language.loading import Languages
from mensetsu.runtime.priority import pause_point
from mensetsu.scoring.accuracy.words import spoken_words
from mensetsu.scoring.encoder import Encoder, batches_by_length, save_parameters

ACCURACY_BASE = "FacebookAI/xlm-roberta-base"
DEPTH, ADAPTED_LAYERS, RANK = 8, range(4, 8), 32
"""The layers above `DEPTH` are not loaded. Grammar is best represented in the middle ones, and the rest cost time."""
WINDOW_WORDS, CONTEXT_WORDS = 48, 8
"""A long answer is read in windows of so many words, each with some more words on either side as context."""
MAX_WORD_CHARS = 24
MAX_PIECES = 256
CACHED_WORDS = 2_000_000
WEIGHTS_FILE = "accuracy.safetensors"


class ErrorTagger:
    """One language's adapter and head, on an encoder that the languages share."""

    def __init__(self, encoder: Encoder, code: str, gap: str) -> None:
        self.encoder, self._code, self._gap = encoder, code, gap
        self._head = torch.nn.Linear(encoder.width, 1, device=encoder.device)
        head = {f"head.{name}": value for name, value in self._head.named_parameters()}
        self.parameters = encoder.add_adapter(code, RANK, ADAPTED_LAYERS) | head

    def load(self, folder: Path) -> None:
        stored = load_file(folder / WEIGHTS_FILE)
        for name, parameter in self.parameters.items():
            parameter.data.copy_(stored[name])

    def save(self, folder: Path) -> None:
        save_parameters(self.parameters, folder / WEIGHTS_FILE)

    def logits(self, passages: Sequence[Sequence[str]]) -> list[torch.Tensor]:
        """Return the log odds of an error for each word of each passage, from the mean of the word's pieces."""
        passages = [[word[:MAX_WORD_CHARS] for word in words] for words in passages]
        with self.encoder.using(self._code) as model:
            batch = self.encoder.tokenizer(
                [self._gap.join(words) for words in passages],
                padding=True,
                truncation=True,
                max_length=MAX_PIECES,
                return_offsets_mapping=True,
                return_tensors="pt",
            ).to(self.encoder.device)
            states = model(batch["input_ids"], attention_mask=batch["attention_mask"]).last_hidden_state
        lengths = self.encoder.padded([[len(word) for word in words] for words in passages])[..., None]
        ends = (lengths + len(self._gap)).cumsum(1) - len(self._gap)
        offsets = batch["offset_mapping"][:, None]
        overlaps = ((offsets[..., 0] < ends) & (offsets[..., 1] > ends - lengths)).float()
        means = (overlaps * self._head(states).float().mT).sum(2) / overlaps.sum(2).clamp(min=1)
        return [row[: len(words)] for row, words in zip(means, passages, strict=True)]

    def probabilities(self, answers: Sequence[Sequence[str]]) -> list[list[float]]:
        """Return the probability of an error for each word of each answer, however long."""
        windows, kept = list[Sequence[str]](), list[tuple[int, slice]]()
        for number, words in enumerate(answers):
            size = len(words) if len(words) <= WINDOW_WORDS + 2 * CONTEXT_WORDS else WINDOW_WORDS
            for start in range(0, len(words), size or 1):
                before = min(start, CONTEXT_WORDS)
                windows.append(words[start - before : start + size + CONTEXT_WORDS])
                kept.append((number, slice(before, before + size)))
        read: dict[int, list[float]] = {}
        # A word is about two tokens.
        for batch in batches_by_length([len(window) + 2 for window in windows], self.encoder.batch_tokens // 2):
            pause_point()
            with torch.inference_mode():
                logits = self.logits([windows[index] for index in batch])
            # One copy from the device serves the whole batch.
            rows = torch.cat(logits).sigmoid().cpu().split([len(each) for each in logits])
            read |= {index: [round(each, 2) for each in row.tolist()] for index, row in zip(batch, rows, strict=True)}
        results: list[list[float]] = [[] for _ in answers]
        for index, (number, part) in enumerate(kept):
            results[number] += read[index][part]
        return results


class TrainedErrorDetector:
    """Detects errors in any test language. It caches recent answers, as an interview's are read after every turn."""

    def __init__(self, device: str | None = None, model_folder: Callable[[str], Path] = WEIGHTS.joinpath) -> None:
        self.encoder, self._model_folder = Encoder(ACCURACY_BASE, device, DEPTH), model_folder
        self._languages, self._lock = Languages(), threading.RLock()  # A pause point may run another call.
        self._taggers: dict[str, ErrorTagger] = {}
        self._cache = LRUCache[tuple[str, str], bytes](CACHED_WORDS, lambda percents: len(percents) + 50)

    def error_probabilities(self, texts: Sequence[str], language: str) -> list[list[float]]:
        """Return, for each token of each text, the probability that it is part of a grammatical error."""
        with self._lock:
            known = {text: self._cache[language, text] for text in texts if (language, text) in self._cache}
            fresh = [text for text in dict.fromkeys(texts) if text not in known]
            answers = [spoken_words(text, self._languages[language]) for text in fresh]
            for text, found in zip(fresh, self._tagger(language).probabilities(answers), strict=True):
                known[text] = self._cache[language, text] = bytes(round(100 * each) for each in found)
        return [[percent / 100 for percent in known[text]] for text in texts]

    def _tagger(self, code: str) -> ErrorTagger:
        if code not in self._taggers:
            tagger = ErrorTagger(self.encoder, code, self._languages[code].tokeniser.gap)
            tagger.load(self._model_folder(f"accuracy-{code}"))
            self._taggers[code] = tagger
        return self._taggers[code]
