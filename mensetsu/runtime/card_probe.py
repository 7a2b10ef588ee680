"""The subprocess that touches the cards, and prints one line of JSON.

With no arguments it lists them. Given a library and a device, such as `torch cuda:0`, it runs a small model there.
"""

from __future__ import annotations

import ctypes
import json
import os
import sys
import tempfile

from mensetsu.runtime.cards import DRIVER, MIN_FREE_GB, Card, CardError, Library
from mensetsu.runtime.devices import compute_type, device_and_index, prepare

NO_DEVICE, CAPABILITY_MAJOR, CAPABILITY_MINOR = 100, 75, 76
"""Constants of cuda.h."""
WIDTH = 64


class Driver:
    """NVIDIA's driver. Unlike nvidia-smi, it hides and numbers the cards just as the libraries do."""

    def __init__(self) -> None:
        self._library = ctypes.CDLL(DRIVER)

    def _call(self, function: str, *arguments: object) -> None:
        if status := getattr(self._library, function)(*arguments):
            self._library.cuGetErrorString(status, ctypes.pointer(message := ctypes.c_char_p()))
            raise CardError(f"the driver says: {(message.value or b'').decode()} (error {status})")

    def _number(self, function: str, *arguments: object) -> int:
        self._call(function, ctypes.pointer(number := ctypes.c_int()), *arguments)
        return number.value

    def cards(self) -> list[Card]:
        if self._library.cuInit(0) == NO_DEVICE:
            return []
        self._call("cuInit", 0)
        return [self._card(index) for index in range(self._number("cuDeviceGetCount"))]

    def _card(self, index: int) -> Card:
        handle, version = self._number("cuDeviceGet", index), self._number("cuDriverGetVersion")
        self._call("cuDeviceGetName", name := ctypes.create_string_buffer(256), len(name), handle)
        self._call("cuDeviceTotalMem_v2", ctypes.pointer(memory := ctypes.c_size_t()), handle)
        major, minor = (
            self._number("cuDeviceGetAttribute", each, handle) for each in (CAPABILITY_MAJOR, CAPABILITY_MINOR)
        )
        cuda = float(f"{version // 1000}.{version % 1000 // 10}")
        return Card(f"cuda:{index}", name.value.decode(), memory.value / 1e9, float(f"{major}.{minor}"), cuda)

    def free_gb(self, index: int) -> float:
        self._call("cuInit", 0)
        context, free, total = ctypes.c_void_p(), ctypes.c_size_t(), ctypes.c_size_t()
        self._call("cuDevicePrimaryCtxRetain", ctypes.pointer(context), self._number("cuDeviceGet", index))
        self._call("cuCtxSetCurrent", context)
        self._call("cuMemGetInfo_v2", ctypes.pointer(free), ctypes.pointer(total))
        return free.value / 1e9


def run_ctranslate2(device: str) -> None:
    """Run a one-layer encoder, since CTranslate2 loads cuBLAS and its own code for the card only at their first use."""
    import ctranslate2
    import numpy as np
    from ctranslate2.specs import TransformerEncoderModelSpec, TransformerEncoderSpec

    encoder, random = TransformerEncoderSpec(num_layers=1, num_heads=2), np.random.default_rng(0)
    attention, ffn = encoder.layer[0].self_attention, encoder.layer[0].ffn
    attention.linear[0].weight = random.random((3 * WIDTH, WIDTH), np.float32) / WIDTH
    for each in (encoder.embeddings[0], attention.linear[1], ffn.linear_0, ffn.linear_1):
        each.weight = random.random((WIDTH, WIDTH), np.float32) / WIDTH
    for each in (encoder.layer_norm, attention.layer_norm, ffn.layer_norm):
        each.gamma, each.beta = np.ones(WIDTH, np.float32), np.zeros(WIDTH, np.float32)
    spec = TransformerEncoderModelSpec(encoder)
    spec.register_vocabulary([*map(str, range(WIDTH - 1)), "<unk>"])
    spec.validate()
    with tempfile.TemporaryDirectory() as folder:
        spec.save(folder)
        kind, index = device_and_index(device)
        model = ctranslate2.Encoder(folder, kind, device_index=index, compute_type=compute_type(device))
    states = model.forward_batch([["1", "2", "3"]] * 2).last_hidden_state
    if not np.isfinite(np.array(states.to_device(ctranslate2.Device.cpu))).all():
        raise CardError("it computes wrong results")


def run_torch(device: str) -> None:
    """Run a layer of a transformer, since `torch.cuda.is_available()` is true for cards that torch has no code for."""
    import torch

    if device != "cpu" and not torch.backends.cuda.is_built():
        raise CardError(f"torch {torch.__version__} is built without CUDA")
    layer = torch.nn.TransformerEncoderLayer(WIDTH, 2, WIDTH, device=device)
    if not layer(torch.rand(3, 2, WIDTH, device=device)).isfinite().all():
        raise CardError("it computes wrong results")


def try_card(library: Library, device: str) -> None:
    if library == "CTranslate2":
        sys.modules["torch"] = None  # type: ignore[assignment]  # As in Whisper's workers, it cannot be imported.
    prepare(library)
    if (free_gb := Driver().free_gb(device_and_index(device)[1])) < MIN_FREE_GB[library]:
        raise CardError(f"only {free_gb:.1f} GB of its memory is free, and {MIN_FREE_GB[library]:g} GB is needed")
    (run_torch if library == "torch" else run_ctranslate2)(device)


def main() -> None:
    # Native libraries print to standard output too, so send that to standard error and keep a copy for the result.
    output = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    reply: dict[str, object] = {"result": None}
    try:
        if arguments := sys.argv[1:]:
            try_card("torch" if arguments[0] == "torch" else "CTranslate2", arguments[1])
        else:
            reply["result"] = Driver().cards()
    except Exception as error:  # Each library has errors of its own.
        reply = {"error": str(error).strip().partition("\n")[0] or type(error).__name__}
    print(json.dumps(reply), file=output, flush=True)
    os._exit(0)  # A crash while CUDA is unloaded would say nothing about the trial.


if __name__ == "__main__":
    main()
