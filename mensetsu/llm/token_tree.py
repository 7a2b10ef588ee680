"""Running many token sequences through a causal model as one tree, so that a shared prefix is computed once.

A batch would copy the prompt's cache for every candidate at every step, which takes two to four times as long.
"""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import torch

ROOT = -1
CACHE_NAMES = ("cache", "past_key_values", "cache_params")
"""The names under which a model may return its cache. They vary by model and by version of transformers."""


class TokenTree:
    """A prefix tree of tokens, in which each token attends only to its ancestors.

    A tree with no branches is an ordinary sequence, which any model can process. With a `cache`, the tree's
    root comes after the tokens that the cache holds.
    """

    def __init__(self, model: Any, cache: Any = None) -> None:
        self._model, self._read, self._branched = model, 0, False
        self._tokens: list[int] = []
        self._paths: list[list[int]] = []
        self._unread: dict[tuple[int, int], int] = {}
        self._cache: dict[str, Any] = {}
        self._before = 0 if cache is None else cache.get_seq_length()
        if cache is not None:
            accepted = inspect.signature(model.forward).parameters
            self._cache[next((name for name in CACHE_NAMES if name in accepted), "past_key_values")] = cache

    def add(self, tokens: Iterable[int], node: int = ROOT) -> list[int]:
        """Add a chain of tokens below `node`, and return the node of each token."""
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
        """Return the logits of the token after each node. The nodes must have been added since the last call."""
        start, device = self._read, self._model.device
        wanted = torch.tensor(nodes, device=device) - start
        inputs = {"input_ids": torch.tensor([self._tokens[start:]], device=device), "use_cache": True, **self._cache}
        if self._branched or self._before:
            paths = self._paths[start:]
            mask = np.full((len(paths), len(self._tokens)), -np.inf, np.float32)
            for row, path in zip(mask, paths, strict=True):
                row[path] = 0
            mask = np.pad(mask, ((0, 0), (self._before, 0)))
            inputs["attention_mask"] = torch.from_numpy(mask).to(device, self._model.dtype)[None, None]
            inputs["position_ids"] = torch.tensor([[self._before + len(path) - 1 for path in paths]], device=device)
            output = self._model(**inputs, logits_to_keep=wanted)
            logits = output.logits[0]
        else:
            output = self._model(**inputs)
            logits = output.logits[0, wanted]
        self._cache = next(({name: output[name]} for name in CACHE_NAMES if name in output), {})
        self._read = len(self._tokens) if self._cache else 0
        self._unread.clear()
        return logits.float()


def supports_trees(model: Any, exact: bool = True) -> bool:
    """Return whether a model gives the same logits for a branched tree as for a plain sequence.

    Recurrent models do not, nor do those that depend on a token's position in the cache, as a sliding window does.
    A model that is not `exact` rounds its activations.
    """
    config = model.config.get_text_config()
    if any(getattr(config, name, None) for name in ("sliding_window", "window_size", "attention_chunk_size")):
        return False
    shared, branches = [5, 6, 7], [list(range(8, 28)), [28, 29]]
    together, alone = TokenTree(model), TokenTree(model)
    with torch.inference_mode():
        expected = alone.logits(alone.add(shared + branches[-1])[-1:])
        try:
            found = together.logits([together.add(shared + branch)[-1] for branch in branches])
        except (TypeError, ValueError, RuntimeError, IndexError):
            return False
    rounding = (1e-4 if model.dtype == torch.float32 else 0.05) if exact else 0.2
    return len(found) == len(branches) and bool((found[-1] - expected).norm() <= rounding * expected.norm())
