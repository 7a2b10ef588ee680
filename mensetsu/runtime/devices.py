"""Chooses the device that torch models run on."""

from __future__ import annotations

import torch


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def has_native_bfloat16(device: str) -> bool:
    """Return whether a device computes in bfloat16 in hardware, where that is faster than float32."""
    if device == "cuda":
        return torch.cuda.is_bf16_supported()
    # The torch that Coqui needs is too old to list a CPU's features.
    return hasattr(torch.cpu, "get_capabilities") and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
