"""The LoRA adapter that reward tuning trains on a causal language model."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.tuners_utils import BaseTunerLayer

from mensetsu.llm.causal import CausalModel

RANK = 8


class Adapter:
    """A LoRA adapter injected into a language model. The adapter is disabled except inside `with adapter.on()`."""

    def __init__(self, model: CausalModel) -> None:
        try:
            inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=2 * RANK), model.network)
        except ValueError:  # peft has no default target modules for this architecture.
            config = LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules="all-linear")
            inject_adapter_in_model(config, model.network)
        self._layers = [module for module in model.network.modules() if isinstance(module, BaseTunerLayer)]
        self.parameters = {name: value for name, value in model.network.named_parameters() if ".lora_" in name}
        for value in self.parameters.values():
            # In half precision, a small update would be rounded to nothing.
            value.data = value.data.float()
        self._switch(False)

    def _switch(self, on: bool) -> None:
        for layer in self._layers:
            layer.enable_adapters(on)

    @contextmanager
    def on(self) -> Iterator[None]:
        """Enable the adapter for the duration of a `with` block."""
        self._switch(True)
        try:
            yield
        finally:
            self._switch(False)

    def weights(self) -> dict[str, torch.Tensor]:
        """Return a copy of the adapter's weights, on the CPU."""
        return {name: value.detach().cpu().clone() for name, value in self.parameters.items()}

    def load_weights(self, weights: dict[str, torch.Tensor]) -> None:
        """Replace the adapter's weights with ones that `weights` returned."""
        for name, value in self.parameters.items():
            value.data.copy_(weights[name])
