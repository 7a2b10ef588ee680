"""Many token sequences, read by a causal model as one, so that what they share is read and kept once.

A batch would copy the prompt's cache for every candidate at every step, which takes two to four times as long.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import torch

ROOT = -1
CACHE_NAMES = ("cache", "past_key_values", "cache_params")
"""It depends on the model, and on the version of transformers."""


class TokenTree:
    """A token sees only its own ancestors. A tree with no branch is plain text, which any model can read."""

    def __init__(self, model: Any) -> None:
        self._model, self._read, self._branched = model, 0, False
        self._tokens: list[int] = []
        self._paths: list[list[int]] = []
        self._unread: dict[tuple[int, int], int] = {}
        self._cache: dict[str, Any] = {}

    def grow(self, tokens: Iterable[int], node: int = ROOT) -> list[int]:
        """A node for each token, following on from `node`."""
        nodes = []
        for token in tokens:
            if (node, token) not in self._unread:
                new = self._unread[node, token] = len(self._tokens)
                self._branched |= node != new - 1
                self._tokens.append(token)
                self._paths.append([new] if node == ROOT else [*self._paths[node], new])
            nodes.append(node := self._unread[node, token])
        return nodes

    def logits(self, nodes: Sequence[int]) -> torch.Tensor:
        """Of the token after each node. The nodes must have grown since the last call."""
        start, device = self._read, self._model.device
        wanted = torch.tensor(nodes, device=device) - start
        inputs = {"input_ids": torch.tensor([self._tokens[start:]], device=device), "use_cache": True, **self._cache}
        if self._branched:
            paths = self._paths[start:]
            mask = np.full((len(paths), len(self._tokens)), -np.inf, np.float32)
            for row, path in zip(mask, paths, strict=True):
                row[path] = 0
            inputs["attention_mask"] = torch.from_numpy(mask).to(device, self._model.dtype)[None, None]
            inputs["position_ids"] = torch.tensor([[len(path) - 1 for path in paths]], device=device)
            output = self._model(**inputs, logits_to_keep=wanted)
            logits = output.logits[0]
        else:
            output = self._model(**inputs)
            logits = output.logits[0, wanted]
        self._cache = next(({name: output[name]} for name in CACHE_NAMES if name in output), {})
        self._read = len(self._tokens) if self._cache else 0
        self._unread.clear()
        return logits.float()


def reads_trees(model: Any) -> bool:
    """Not so a recurrent model, or one that goes by a token's place in the cache, as a sliding window does."""
    config = model.config.get_text_config()
    if any(getattr(config, name, None) for name in ("sliding_window", "window_size", "attention_chunk_size")):
        return False
    shared, branches = [5, 6, 7], [list(range(8, 28)), [28, 29]]
    together, alone = TokenTree(model), TokenTree(model)
    with torch.inference_mode():
        expected = alone.logits(alone.grow(shared + branches[-1])[-1:])
        try:
            found = together.logits([together.grow(shared + branch)[-1] for branch in branches])
        except (TypeError, ValueError, RuntimeError, IndexError):
            return False
    rounding = 1e-4 if model.dtype == torch.float32 else 0.05
    return len(found) == len(branches) and bool((found[-1] - expected).norm() <= rounding * expected.norm())
