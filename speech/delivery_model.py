"""Fluency and pronunciation from 0 to 10: linear in the timing and in the states that Whisper has already computed."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from mensetsu.speech.delivery import Manner

SCORES = ("fluency", "pronunciation")


def features_of(manner: Manner, with_states: bool) -> np.ndarray:
    """The states show the speed too, and unlike a count of syllables they do not suffer when Whisper skips words."""
    return np.concatenate([[1], manner.timing[:-1], manner.states if with_states else manner.timing[-1:]])


@dataclass(frozen=True)
class DeliveryModel:
    language: str
    whisper: str
    """The one model whose states the full weights can read."""
    full: np.ndarray
    timing_only: np.ndarray
    """For fluency under any other model. Timing alone cannot hear how a sound is pronounced."""

    @classmethod
    def load(cls, folder: Path) -> DeliveryModel:
        config = json.loads((folder / "delivery.json").read_text("utf-8"))
        arrays = load_file(folder / "delivery.safetensors")
        return cls(config["language"], config["whisper"], arrays["full"], arrays["timing_only"])

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "delivery.json").write_text(json.dumps({"language": self.language, "whisper": self.whisper}) + "\n")
        arrays = {"full": self.full, "timing_only": self.timing_only}
        save_file({name: np.ascontiguousarray(each) for name, each in arrays.items()}, folder / "delivery.safetensors")

    def scores(self, manner: Manner, language: str, whisper: str) -> dict[str, float]:
        if language != self.language:
            return {}
        known = whisper.removeprefix("openai/whisper-") == self.whisper
        scores = (self.full if known else self.timing_only[:1]) @ features_of(manner, known)
        return {name: round(float(score), 2) for name, score in zip(SCORES, scores.clip(0, 10), strict=False)}
