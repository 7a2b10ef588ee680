"""The engine that runs a language model on this machine: in 8 bits on the CPU, or in batches on a card."""

from __future__ import annotations

import logging
import shutil
import time
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import torch

from mensetsu.data.errors import InputError
from mensetsu.language.loading import Languages
from mensetsu.language.sentences import SENTENCE_END
from mensetsu.llm.causal import EXTRA_FILES, WEIGHT_FILES, CausalModel, SampleRequest, Steer, candidates
from mensetsu.llm.generator import TextRequest
from mensetsu.llm.standby import QueuedRequest
from mensetsu.runtime.devices import best_device
from mensetsu.runtime.hub import cache_path, fetch, fetched
from mensetsu.runtime.memory import available_memory
from mensetsu.settings import DEFAULT_REPLY_MODEL

FREE_SAMPLES = 2
"""How many of a request's samples are never steered."""
GB = 10**9
DEFAULT_MODEL_BYTES = 3_430_000_000
SPARE_MEMORY, SPARE_CARD_MEMORY, SPARE_DISK = 1 * GB, 4 * GB, 2 * GB
"""What a model must leave free, so that it costs no interview an answer."""

log = logging.getLogger(__name__)


class NoRoomError(InputError):
    """There is too little memory or disk space for a model."""


def _require(name: str, resource: str, needed: float, free: float) -> None:
    if free < needed:
        raise NoRoomError(f"{name} needs {needed / GB:.1f} GB of free {resource}, and there is {free / GB:.1f} GB")


def _require_memory(name: str, size: int) -> None:
    """Require room for a model whose files have this size. In 8 bits, with its caches, it takes about as much."""
    _require(name, "memory", size + SPARE_MEMORY, available_memory())


def download(name: str) -> Path:
    """Return a model's folder, after downloading it if need be."""
    if name == DEFAULT_REPLY_MODEL and not fetched(name, WEIGHT_FILES):
        free = shutil.disk_usage(cache_path("hub", name).parent).free
        _require(name, "disk space", DEFAULT_MODEL_BYTES + SPARE_DISK, free)
    return fetch(name, WEIGHT_FILES, EXTRA_FILES)


def _device_with_room(name: str, device: str) -> str:
    """Return the device to load a model on: a card with room for it, or else the CPU. Raise NoRoomError if neither."""
    if device == "cpu" and name == DEFAULT_REPLY_MODEL:
        _require_memory(name, DEFAULT_MODEL_BYTES)  # Before it is downloaded for nothing.
    size = sum(each.stat().st_size for each in download(name).glob("model*.safetensors"))
    if device != "cpu":
        if torch.cuda.mem_get_info(device)[0] >= size + SPARE_CARD_MEMORY:
            return device
        log.warning("%s has no room for %s, which runs on the CPU and words no follow-ups.", device, name)
    _require_memory(name, size)
    return "cpu"


class LocalModel:
    """A `LocalEngine` for any causal model that the transformers library can load."""

    def __init__(self, name: str, device: str | None = None) -> None:
        device = _device_with_room(name, best_device(device))
        self._on_card = device != "cpu"
        self._model = CausalModel(name, device, inference_only=True)

    def languages(self, live: bool) -> list[str]:
        """Return the languages for which the tokeniser needs at most one token a character.

        A model that must spell a language in bytes was hardly trained on it, and would write nonsense.
        """
        texts = {
            code: "".join(text for item in language.grammar for text in item.examples)
            for code, language in Languages().items()
        }
        known = [code for code, text in texts.items() if len(self._model.tokenizer.tokenize(text)) <= len(text)]
        return [code for code in known if self._on_card and code == "en"] if live else known

    def generate(self, queued: Sequence[QueuedRequest]) -> list[list[str]]:
        wanted = [each for each in queued if each.deadline > time.time() and (self._on_card or not each.request.live)]
        rows = [
            SampleRequest(request.prompt, self._steer(request, index), temperature, request.seed + index, deadline)
            for request, deadline in wanted
            for index, temperature in enumerate(request.temperatures)
        ]
        samples = iter(self._model.sample(rows))
        return [
            candidates(each.request.prompt, list(islice(samples, each.request.samples))) if each in wanted else []
            for each in queued
        ]

    def _steer(self, request: TextRequest, index: int) -> Steer | None:
        """Return the steering that makes a sample's second sentence begin with one of the prompt's `starts`."""
        if index < FREE_SAMPLES or not (starts := request.prompt.starts):
            return None
        tokenizer = self._model.tokenizer
        pending = tokenizer.encode(f" {starts[(request.seed + index) % len(starts)]}", add_special_tokens=False)

        def steer(tokens: Sequence[int], scores: torch.Tensor) -> torch.Tensor:
            if pending and SENTENCE_END.search(tokenizer.decode(list(tokens))):
                scores = torch.full_like(scores, -torch.inf)
                scores[pending.pop(0)] = 0
            return scores

        return steer
