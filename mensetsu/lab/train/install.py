"""Saving a trained model and its model card to the folder from which it will be loaded."""

from __future__ import annotations

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mensetsu.data.errors import InputError


def check_target(folder: Path) -> None:
    """Raise InputError if the output path holds anything other than a model.

    Call this before training, so that a bad path does not waste the run.
    """
    if folder.exists() and not (folder / "card.json").exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} holds something other than a model: choose another --output")


def install(save: Callable[[Path], None], folder: Path, card: dict[str, Any]) -> None:
    """Write a model with `save`, add its card, and move it to `folder`.

    A model that was already there is kept beside it as `<name>.previous`.
    """
    fresh, previous = (folder.with_name(f"{folder.name}.{suffix}") for suffix in ("part", "previous"))
    shutil.rmtree(fresh, ignore_errors=True)
    save(fresh)
    (fresh / "card.json").write_text(json.dumps(card, ensure_ascii=False, indent=1) + "\n", "utf-8")
    if folder.exists():
        shutil.rmtree(previous, ignore_errors=True)
        folder.rename(previous)
    fresh.rename(folder)
