"""A pretrained encoder that several adapters share, so that memory holds only one copy of it."""

from __future__ import annotations

import threading
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch
from cachetools import LRUCache
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.tuners_utils import BaseTunerLayer
from safetensors.torch import save_file
from transformers import AutoModel, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerFast
from transformers.utils import logging

from mensetsu.data.errors import InputError
from mensetsu.runtime.devices import best_device
from mensetsu.runtime.hub import ENCODER_WEIGHTS, REVISIONS, fetch

DEFAULT_BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
EMBEDDING_TOKENS = 64
"""A text is truncated to this many tokens before it is embedded."""
BATCH_TOKENS, CARD_BATCH_TOKENS = 1024, 16_384
"""The max tokens in one forward pass, padding included, on the CPU and on a card. This bounds memory."""


def batches_by_length(lengths: Sequence[int], budget: int = BATCH_TOKENS) -> Iterator[list[int]]:
    """Yield batches of indices into `lengths`, grouped by similar length so that little time goes on padding.

    A padded batch holds at most `budget` tokens, unless one item alone is longer.
    """
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > budget:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def _tokenizer(base: str, folder: Path) -> PreTrainedTokenizerFast:
    """Load a model's tokenizer. A pinned model's file is known to be complete, so it is read as it is, faster."""
    if base in REVISIONS:
        return PreTrainedTokenizerFast.from_pretrained(folder, cls_token="<s>", sep_token="</s>", pad_token="<pad>")
    return AutoTokenizer.from_pretrained(folder)


class Encoder:
    """A frozen BERT and its tokenizer, with LoRA adapters that can be switched per call. It is thread-safe."""

    def __init__(self, base: str = DEFAULT_BASE, device: str | None = None, depth: int | None = None) -> None:
        """Load the model `base`, or only its lowest `depth` layers."""
        logging.disable_progress_bar()
        logging.set_verbosity_error()
        folder = fetch(base, ENCODER_WEIGHTS)
        self.base, self.revision = base, folder.name
        # Weights stay in float32 on a card too, so that a rating does not depend on the device that made it.
        self.device = torch.device(best_device(device))
        on_cpu = self.device.type == "cpu"
        self.batch_tokens = BATCH_TOKENS if on_cpu else CARD_BATCH_TOKENS
        try:
            self.tokenizer = _tokenizer(base, folder)
            # Fused attention trains far slower than the plain kind on a CPU.
            attention = "eager" if on_cpu else "sdpa"
            layers = {"num_hidden_layers": depth} if depth else {}
            self.bert = AutoModel.from_pretrained(folder, attn_implementation=attention, dtype=torch.float32, **layers)
        except (OSError, ValueError) as error:
            raise InputError(f"{base} is not a BERT checkpoint: {str(error).splitlines()[0]}") from error
        self.bert.to(self.device).eval().requires_grad_(False)
        self.width: int = self.bert.config.hidden_size
        self._adapted: list[BaseTunerLayer] = []
        # The active adapter is global state, and the tokenisers are not thread-safe.
        self._lock = threading.RLock()
        self._embedded: LRUCache[str, np.ndarray] = LRUCache(4096)

    def token_ids(self, text: str) -> list[int]:
        with self._lock:
            return list(self.tokenizer(text, add_special_tokens=False)["input_ids"])

    def add_adapter(self, name: str, rank: int, layers: range) -> dict[str, torch.nn.Parameter]:
        """Add a new LoRA adapter to the given layers, and return its parameters by name.

        The adapter's own name is removed from the keys, so that saved weights do not depend on it.
        """
        config = LoraConfig(
            r=rank,
            lora_alpha=2 * rank,
            target_modules=["query", "value", "intermediate.dense"],
            layers_to_transform=list(layers),
        )
        with self._lock, warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Already found a `peft_config`")  # Several adapters are intended.
            inject_adapter_in_model(config, self.bert, name)
            self.bert.to(self.device)
            self._adapted = [module for module in self.bert.modules() if isinstance(module, BaseTunerLayer)]
        marker = f".{name}."
        return {key.replace(marker, "."): value for key, value in self.bert.named_parameters() if marker in key}

    @contextmanager
    def using(self, adapter: str | None, depth: int | None = None) -> Iterator[PreTrainedModel]:
        """Lock the BERT and yield it with only `adapter` active (None for no adapter) and its lowest `depth` layers."""
        with self._lock:
            for module in self._adapted:
                module.set_adapter([adapter] if adapter else [])
            layers = self.bert.encoder.layer
            self.bert.encoder.layer = layers[:depth]
            try:
                yield self.bert
            finally:
                self.bert.encoder.layer = layers

    def padded(self, rows: Sequence[Sequence[int]], value: int = 0) -> torch.Tensor:
        """Return the rows as one tensor on the encoder's device, padded on the right with `value`."""
        width = max(len(row) for row in rows)
        return torch.tensor([[*row, *[value] * (width - len(row))] for row in rows], device=self.device)

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Return a unit-length sentence embedding for each text.

        Recent embeddings are cached, because each turn is embedded again as the context of the next.
        """
        with self.using(None) as bert, torch.inference_mode():
            known = {text: self._embedded[text] for text in texts if text in self._embedded}
            fresh = [text for text in dict.fromkeys(texts) if text not in known]
            first, last = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
            rows = [[first, *ends(self.token_ids(text), EMBEDDING_TOKENS), last] for text in fresh]
            for batch in batches_by_length([len(row) for row in rows], self.batch_tokens):
                mask = self.padded([[1] * len(rows[i]) for i in batch])
                states = bert(self.padded([rows[i] for i in batch]), attention_mask=mask).last_hidden_state
                vectors = torch.nn.functional.normalize((states.float() * mask[..., None]).sum(1)).cpu().numpy()
                for index, vector in zip(batch, vectors, strict=True):
                    known[fresh[index]] = self._embedded[fresh[index]] = vector.copy()
        return np.array([known[text] for text in texts], dtype=np.float32).reshape(len(texts), self.width)


def save_parameters(parameters: Mapping[str, torch.Tensor], path: Path) -> None:
    """Write trained parameters to a safetensors file, in half precision."""
    path.parent.mkdir(parents=True, exist_ok=True)
    save_file({key: value.detach().cpu().half() for key, value in parameters.items()}, path)


def restore_parameters(parameters: Mapping[str, torch.Tensor], saved: Mapping[str, torch.Tensor]) -> None:
    """Copy saved tensors into the parameters of the same names."""
    with torch.no_grad():
        for key, value in saved.items():
            parameters[key].copy_(value)


def ends(ids: list[int], limit: int) -> list[int]:
    """Truncate token ids to `limit` by dropping the middle.

    The end is kept because that is where a candidate gives up, and where an examiner asks the question.
    """
    tail = limit // 3
    return ids if len(ids) <= limit else ids[: limit - tail] + ids[len(ids) - tail :]
