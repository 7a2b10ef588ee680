"""Running a model's linear layers in 8 bits on the CPU, with ONNX Runtime.

Generation is bound by reading the weights, so a step takes under half as long as in bfloat16, which few processors
have. Weights and activations are both scaled in small blocks. A language model has a few huge activations, and one
scale for a whole row would round all the others to zero.
"""

from __future__ import annotations

from typing import Any

import onnxruntime
import torch
from onnx import TensorProto, helper

BLOCK = 128
ROWS_AT_ONCE = 64
"""How many rows of weights are rounded at a time, so that the work stays in the processor's cache."""
MAX_THREADS = 4
"""Each layer has threads of its own, and memory is the limit beyond these."""


def _rounded(weight: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Return a matrix as blocks of bytes, in which 128 is zero, and the scale of each block."""
    blocks = weight.detach().reshape(len(weight), -1, BLOCK)
    rounded, scales = torch.empty(blocks.shape, dtype=torch.uint8), torch.empty(*blocks.shape[:2], 1)
    for source, target, scale in zip(*(each.split(ROWS_AT_ONCE) for each in (blocks, rounded, scales)), strict=True):
        exact = source.to(torch.float32, copy=True)
        scale.copy_(exact.abs().amax(-1, keepdim=True).clamp_(min=1e-12) / 127)
        target.copy_(exact.div_(scale).add_(128.5))
    return rounded, scales.flatten()


def _session(weight: torch.Tensor, threads: int) -> onnxruntime.InferenceSession:
    """Build a session that multiplies its input `x` by the transpose of a matrix."""
    (outputs, inputs), (rounded, scales) = weight.shape, _rounded(weight)
    shape: dict[str, Any] = {"K": inputs, "N": outputs, "bits": 8, "block_size": BLOCK, "accuracy_level": 4}
    product = helper.make_node("MatMulNBits", ["x", "weight", "scales"], ["y"], domain="com.microsoft", **shape)
    # The weights are handed over in memory, since writing them into the graph would copy them several times.
    outside = TensorProto(name="weight", data_type=TensorProto.UINT8, dims=rounded.shape)
    outside.data_location = TensorProto.EXTERNAL
    outside.external_data.add(key="location", value="weight")
    graph = helper.make_graph(
        [product],
        "linear",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, [None, inputs])],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, [None, outputs])],
        [outside, helper.make_tensor("scales", TensorProto.FLOAT, scales.shape, scales.numpy().tobytes(), raw=True)],
    )
    operators = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    options, value = onnxruntime.SessionOptions(), onnxruntime.OrtValue.ortvalue_from_numpy(rounded.numpy())
    options.add_external_initializers(["weight"], [value])
    options.intra_op_num_threads, options.enable_cpu_mem_arena = threads, False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    model = helper.make_model(graph, ir_version=10, opset_imports=operators)
    return onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])


class Int8Linear(torch.nn.Module):
    """A replacement for a linear layer, for inference in float32."""

    def __init__(self, layer: torch.nn.Linear, threads: int) -> None:
        super().__init__()
        self._session, self.bias = _session(layer.weight, threads), layer.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        (product,) = self._session.run(None, {"x": inputs.reshape(-1, inputs.shape[-1]).contiguous().numpy()})
        outputs = torch.from_numpy(product).view(*inputs.shape[:-1], -1)
        return outputs if self.bias is None else outputs + self.bias


def quantize(network: torch.nn.Module) -> None:
    """Replace a network's linear layers with 8-bit ones, and turn the rest of it to float32."""
    threads = min(torch.get_num_threads(), MAX_THREADS)
    for name in [name for name, _ in network.named_modules()]:
        if isinstance(layer := network.get_submodule(name), torch.nn.Linear) and layer.in_features % BLOCK == 0:
            network.set_submodule(name, Int8Linear(layer, threads))
    network.float()
