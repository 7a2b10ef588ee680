"""A linear model that scores fluency and pronunciation from 0 to 10, from timing and Whisper's encoder states."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from mensetsu.data import WEIGHTS
from mensetsu.speech.delivery import DeliveryFeatures

SCORES = ("fluency", "pronunciation")
SHIPPED = (WEIGHTS / "delivery", WEIGHTS / "delivery-turbo")


def features_of(manner: DeliveryFeatures, with_states: bool) -> np.ndarray:
    """Return the delivery model's input: a constant, the timing, and either the encoder states or seconds per syllable.

    The states replace seconds per syllable because they reflect speed too, and stay right when Whisper skips words.
    """
    return np.concatenate([[1], manner.timing[:-1], manner.states if with_states else manner.timing[-1:]])


@dataclass(frozen=True)
class DeliveryModel:
    """The weights that score fluency and pronunciation in one language."""

    language: str
    whisper: str
    """The name of the Whisper model whose encoder states the `full` weights were trained on."""
    full: np.ndarray
    timing_only: np.ndarray
    """The weights that score fluency with any other Whisper model. Timing alone cannot score pronunciation."""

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

    def fits(self, whisper: str) -> bool:
        """Return whether the `full` weights read the states of the Whisper model with this name."""
        return whisper.removeprefix("openai/whisper-") == self.whisper

    def scores(self, manner: DeliveryFeatures, language: str, whisper: str) -> dict[str, float]:
        """Return the scores by name: none for another language, and only fluency for another Whisper model."""
        if language != self.language:
            return {}
        known = self.fits(whisper)
        scores = (self.full if known else self.timing_only[:1]) @ features_of(manner, known)
        return {name: round(float(score), 2) for name, score in zip(SCORES, scores.clip(0, 10), strict=False)}


def delivery_model_for(whisper: str, preferred: Path | None = None) -> DeliveryModel:
    """Return the model that was trained on a Whisper model's states: the `preferred` one, or else a shipped one.

    If none was, the first of them is returned, to score fluency from timing.
    """
    folders = (preferred, *SHIPPED) if preferred else SHIPPED
    fitting = (model for model in map(DeliveryModel.load, folders) if model.fits(whisper))
    return next(fitting, None) or DeliveryModel.load(folders[0])
