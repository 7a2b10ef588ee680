"""A model's candidate replies, kept in the work folder so that each way of choosing among them costs nothing."""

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
from mensetsu.llm.causal import TEMPERATURE, TOP_K, CausalModel, Order, Steer, candidates
from mensetsu.llm.prompt import Prompt


class Drawn(NamedTuple):
    candidates: list[str]
    """Likeliest first."""
    samples: list[str]
    """Every reply, with the repeated and the empty."""
    cpu_s: float


class ReplySamples:
    def __init__(self, model: CausalModel, work: Path, seed: int) -> None:
        self.model, self._folder, self._seed = model, work / "replies", seed

    def draw(self, name: str, prompts: Sequence[Prompt], count: int, steer: Steer | None = None) -> list[Drawn]:
        """`name` must tell apart whatever else changes the samples: the steering, or an adapter."""
        size = max(PACKED_ROWS // count, 1)
        packs = [prompts[start : start + size] for start in range(0, len(prompts), size)]
        return [each for pack in track(packs, name) for each in self._pack(name, pack, count, steer)]

    def _pack(self, name: str, prompts: Sequence[Prompt], count: int, steer: Steer | None) -> list[Drawn]:
        recipe = [self.model.name, self.model.revision, self._seed, TOP_K, TEMPERATURE, name, prompts, count]
        key = hashlib.sha256(json.dumps(recipe).encode()).hexdigest()
        if not (path := self._folder / f"{key}.json").exists():
            start, generator = time.process_time(), torch.Generator().manual_seed(int(key[:8], 16))
            samples = self.model.sample([Order(prompt, steer) for prompt in prompts for _ in range(count)], generator)
            cpu_s = (time.process_time() - start) / len(prompts)
            groups = [(prompt, samples[index * count :][:count]) for index, prompt in enumerate(prompts)]
            drawn = [
                Drawn(candidates(prompt, group), [prompt.reply(sample.text) for sample in group], cpu_s)
                for prompt, group in groups
            ]
            self._folder.mkdir(parents=True, exist_ok=True)
            (fresh := path.with_suffix(".part")).write_text(json.dumps(drawn))
            fresh.replace(path)
        return [Drawn(*each) for each in json.loads(path.read_text())]
