"""A disk cache of a language model's sampled replies, so that several selection methods can share one sampling run."""

from __future__ import annotations

import hashlib
import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch

from mensetsu.lab.datasets.chat_lines import PACKED_ROWS
from mensetsu.lab.progress import track
from mensetsu.llm.causal import TEMPERATURE, TOP_K, CausalModel, SampleRequest, Steer, candidates
from mensetsu.llm.prompt import Prompt


class SampledReplies(NamedTuple):
    """The replies sampled for one prompt, and the CPU seconds that they took."""

    candidates: list[str]
    """The distinct, non-empty replies, likeliest first."""
    samples: list[str]
    """Every sampled reply, including duplicates and empty ones."""
    cpu_s: float


class ReplySamples:
    """Samples replies from a language model reproducibly, and caches them in the work folder."""

    def __init__(self, model: CausalModel, work: Path, seed: int) -> None:
        self.model, self._folder, self._seed = model, work / "replies", seed

    def draw(
        self, name: str, prompts: Sequence[Prompt], count: int, steer: Steer | None = None
    ) -> list[SampledReplies]:
        """Return `count` sampled replies for each prompt, from the cache if they are there.

        `name` is part of the cache key, and must identify anything else that changes the samples, such as the
        steering function or an adapter.
        """
        size = max(PACKED_ROWS // count, 1)
        batches = [prompts[start : start + size] for start in range(0, len(prompts), size)]
        return [each for batch in track(batches, name) for each in self._batch(name, batch, count, steer)]

    def _batch(self, name: str, prompts: Sequence[Prompt], count: int, steer: Steer | None) -> list[SampledReplies]:
        """Sample one batch of prompts, or load it from the cache. The cache key also seeds the sampling."""
        recipe = [self.model.name, self.model.revision, self._seed, TOP_K, TEMPERATURE, name, prompts, count]
        key = hashlib.sha256(json.dumps(recipe).encode()).hexdigest()
        if not (path := self._folder / f"{key}.json").exists():
            start, generator = time.process_time(), torch.Generator().manual_seed(int(key[:8], 16))
            samples = self.model.sample(
                [SampleRequest(prompt, steer) for prompt in prompts for _ in range(count)], generator
            )
            cpu_s = (time.process_time() - start) / len(prompts)
            groups = [(prompt, samples[index * count :][:count]) for index, prompt in enumerate(prompts)]
            drawn = [
                SampledReplies(candidates(prompt, group), [prompt.reply(sample.text) for sample in group], cpu_s)
                for prompt, group in groups
            ]
            self._folder.mkdir(parents=True, exist_ok=True)
            (fresh := path.with_suffix(".part")).write_text(json.dumps(drawn))
            fresh.replace(path)
        return [SampledReplies(*each) for each in json.loads(path.read_text())]
