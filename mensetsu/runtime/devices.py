"""Chooses the device that torch models run on."""

from __future__ import annotations

import torch


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"
