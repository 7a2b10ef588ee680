"""Keeping what a model computed for a prompt's instruction and examples, which are most of every prompt."""

from __future__ import annotations

from typing import Any

import torch
from cachetools import LRUCache
from transformers.cache_utils import Cache, DynamicLayer

from mensetsu.llm.token_tree import CACHE_NAMES

MAX_BYTES = 400_000_000
SPARE_TOKENS = 192


class _RoomyLayer(DynamicLayer):
    """A layer's keys and values, with room to grow in place. Copying them at each step would add a third to it."""

    _room: torch.Tensor | None = None

    def update(
        self, key_states: torch.Tensor, value_states: torch.Tensor, *_: Any, **__: Any
    ) -> tuple[torch.Tensor, torch.Tensor]:
        if not self.is_initialized:
            self.lazy_initialization(key_states, value_states)
        start = self.get_seq_length()
        end = start + key_states.shape[-2]
        if self._room is None or end > self._room.shape[-2]:
            room = key_states.new_empty(2, *key_states.shape[:-2], end + SPARE_TOKENS, key_states.shape[-1])
            if self._room is not None:
                room[..., :start, :] = self._room[..., :start, :]
            self._room = room
        self._room[0, ..., start:end, :], self._room[1, ..., start:end, :] = key_states, value_states
        self.keys, self.values = self._room[..., :end, :]
        return self.keys, self.values


class PrefixCache:
    """The keys and values of the prefixes that were used last, in half precision. It needs a model with trees."""

    def __init__(self, network: Any) -> None:
        self._network = network
        self._kept = LRUCache[tuple[int, ...], torch.Tensor](MAX_BYTES, lambda states: states.nbytes)

    def after(self, tokens: tuple[int, ...]) -> Cache:
        """Return a new cache for the model, as it stands once the model has read the tokens."""
        if (states := self._kept.get(tokens)) is None:
            inputs = torch.tensor([tokens], device=self._network.device)
            output = self._network(input_ids=inputs, use_cache=True, logits_to_keep=1)
            read = next(output[name] for name in CACHE_NAMES if name in output)
            states = torch.stack([torch.stack((each.keys, each.values)).half() for each in read.layers])
            if states.nbytes <= MAX_BYTES:
                self._kept[tokens] = states
        cache = Cache(layer_class_to_replicate=_RoomyLayer)
        for index, layer in enumerate(states):
            cache.update(*layer.to(self._network.dtype), index)
        return cache
