"""A LoRA adapter on a causal model, which is off unless it is asked for."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.tuners_utils import BaseTunerLayer

from mensetsu.llm.causal import CausalModel

RANK = 8


class Adapter:
    def __init__(self, model: CausalModel) -> None:
        try:
            inject_adapter_in_model(LoraConfig(r=RANK, lora_alpha=2 * RANK), model.network)
        except ValueError:  # peft has no usual layers for this kind of model.
            config = LoraConfig(r=RANK, lora_alpha=2 * RANK, target_modules="all-linear")
            inject_adapter_in_model(config, model.network)
        self._layers = [module for module in model.network.modules() if isinstance(module, BaseTunerLayer)]
        self.parameters = {name: value for name, value in model.network.named_parameters() if ".lora_" in name}
        for value in self.parameters.values():
            # Half precision would round a training step away.
            value.data = value.data.float()
        self._switch(False)

    def _switch(self, on: bool) -> None:
        for layer in self._layers:
            layer.enable_adapters(on)

    @contextmanager
    def on(self) -> Iterator[None]:
        self._switch(True)
        try:
            yield
        finally:
            self._switch(False)

    def weights(self) -> dict[str, torch.Tensor]:
        return {name: value.detach().cpu().clone() for name, value in self.parameters.items()}

    def take(self, weights: dict[str, torch.Tensor]) -> None:
        for name, value in self.parameters.items():
            value.data.copy_(weights[name])
