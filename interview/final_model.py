"""Gives every rated transcript in a sitting the same Whisper model, whatever machine makes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mensetsu.data.records import Session
from mensetsu.data.store import Store
from mensetsu.interview.engines import Engines
from mensetsu.runtime.engines import Clip

if TYPE_CHECKING:
    import numpy as np


def final_clip(store: Store, engines: Engines, session: Session, samples: np.ndarray) -> Clip:
    """Return a whole answer as a clip for the model that its sitting began with, or the one that the operator named."""
    if not (models := engines.whisper):
        return Clip(samples, session.language)
    recorded = store.final_whispers.of(session.sitting_id, models.final)
    return Clip(samples, session.language, model=models.final if models.forced else recorded)
