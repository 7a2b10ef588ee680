"""The encoder windows, and the guard against invented text, that suit each family of Whisper models."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from mensetsu.runtime.engines import RATE

FULL_WINDOW_S = 30


class Window(NamedTuple):
    """A rule for how many seconds of input Whisper's encoder gets for a clip, including silence as padding.

    A shorter window is faster. But Whisper was trained on 30 s, and repeats itself if too little silence follows the
    speech.
    """

    min_s: float
    padding_s: float
    factor: float
    step_s: float = 0
    """Windows grow in steps of this size, so that clips can share a batch. With 0, a clip has a window of its own."""

    def fitted(self, samples: np.ndarray) -> float:
        """Return the window's length in seconds for a clip."""
        extra_s = max(
            0, len(samples) / RATE + self.padding_s - self.min_s, self.factor * len(samples) / RATE - self.min_s
        )
        if self.step_s:
            extra_s = self.step_s * math.ceil(extra_s / self.step_s)
        return min(self.min_s + extra_s, FULL_WINDOW_S)


QUICK, THOROUGH = Window(6.5, 4, 1.7), Window(15, 0, 2.5, step_s=5)


class Tuning(NamedTuple):
    """How a family of models is run."""

    live: Window
    phrase: Window
    """The window in which a phrase of a final transcript has its language checked."""
    final: Window
    guess: Window | None
    """The window in which a phrase gets a first guess at its language, if its clip's states cannot give one."""
    detects_silence: bool
    """Whether the model's own probability of no speech means anything."""
    suspect_share: float
    """Below this probability of the test's language, a clip is decoded in the likeliest too, and the better fit wins.

    `small` misdetects the language of one learner in six. Turbo leans to English, even for Japanese speech.
    """
    switch_share: float
    """The same within an answer, where each phrase is another chance of a mistake."""


def tuning_for(mel_bands: int, on_card: bool) -> Tuning:
    """Return the tuning for a model. Only large-v3 and those derived from it, such as turbo, have 128 mel bands.

    Turbo often repeats a short sentence in the narrow windows that suit `small`. It finds English in any part of a
    clip's states, and never doubts that someone spoke. On a card, a call costs more than a wider window does, so live
    windows come in few sizes.
    """
    if mel_bands == 128:
        return Tuning(
            THOROUGH._replace(step_s=7.5),
            THOROUGH,
            THOROUGH,
            Window(5, 1.5, 1, 2.5),
            detects_silence=False,
            suspect_share=0.5,
            switch_share=0.2,
        )
    live = QUICK._replace(min_s=10, step_s=10) if on_card else QUICK
    return Tuning(
        live, QUICK._replace(step_s=2), THOROUGH, None, detects_silence=True, suspect_share=0.05, switch_share=0.02
    )
