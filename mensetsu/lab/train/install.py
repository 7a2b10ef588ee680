"""Saving a trained model and its model card to the folder from which it will be loaded."""

from __future__ import annotations

import json
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from mensetsu.data.errors import InputError
from mensetsu.data.fingerprints import fingerprint_of, packed
from mensetsu.data.interviews import Interview
from mensetsu.data.provenance import LEARNED_FROM


def check_target(folder: Path) -> None:
    """Raise InputError if the output path holds anything other than a model.

    Call this before training, so that a bad path does not waste the run.
    """
    if folder.exists() and not (folder / "card.json").exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} holds something other than a model: choose another --output")


def install(
    save: Callable[[Path], None], folder: Path, card: dict[str, Any], learned_from: Sequence[Interview] = ()
) -> None:
    """Write a model with `save`, add its card, and move it to `folder`.

    The interviews that it has `learned_from` are recorded as fingerprints, so that they never validate it. A model that
    was already there is kept beside it as `<name>.previous`.
    """
    fresh, previous = (folder.with_name(f"{folder.name}.{suffix}") for suffix in ("part", "previous"))
    shutil.rmtree(fresh, ignore_errors=True)
    save(fresh)
    (fresh / "card.json").write_text(json.dumps(card, ensure_ascii=False, indent=1) + "\n", "utf-8")
    if learned_from:
        fingerprints = [fingerprint_of(turn.response for turn in each.turns) for each in learned_from]
        (fresh / LEARNED_FROM).write_bytes(packed(fingerprints))
    if folder.exists():
        shutil.rmtree(previous, ignore_errors=True)
        folder.rename(previous)
    fresh.rename(folder)
