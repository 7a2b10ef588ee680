"""Lists the NVIDIA cards, and tries whether a library really runs on each.

A library that sees a card may still be unable to use it, so only a trial counts. It runs in a subprocess, since a
broken driver can crash or hang a process, and a process that has used a card holds some of its memory until it exits.
"""

from __future__ import annotations

import ctypes
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Literal, NamedTuple

Library = Literal["CTranslate2", "torch"]
"""Whisper runs on CTranslate2. The judge, the error detector, Coqui and a local language model run on torch."""

DRIVER = "nvcuda.dll" if os.name == "nt" else "libcuda.so.1"
PROBE = (sys.executable, "-P", "-m", "mensetsu.runtime.card_probe")
LISTING_TIMEOUT_S, TRIAL_TIMEOUT_S = 60, 240
"""A trial may have to wait for the driver to compile CTranslate2's code for the card."""
MIN_FREE_GB: dict[Library, float] = {"CTranslate2": 3, "torch": 2}
"""The least free memory for one worker, estimated from its weights and a small batch."""
INSTALL = "Install the extra `gpu`, as scripts/start does."


class CardError(RuntimeError):
    """The driver or a library failed on a card."""


class Card(NamedTuple):
    """A card, as the driver describes it."""

    device: str
    """Such as "cuda:0", numbered as the libraries number it, and so after CUDA_VISIBLE_DEVICES."""
    name: str
    memory_gb: float
    capability: float
    """The compute capability, such as 9.0 for an H100."""
    cuda: float
    """The latest CUDA that the driver supports, such as 12.8."""


class Trial(NamedTuple):
    """How a library fared on a card."""

    card: Card
    problem: str | None = None
    mend: str | None = None


def has_driver() -> bool:
    try:
        ctypes.CDLL(DRIVER)
    except OSError:
        return False
    return True


def _probe(timeout_s: float, *arguments: str) -> Any:
    """Run mensetsu.runtime.card_probe, and return its result. Any failure raises CardError."""
    try:
        done = subprocess.run([*PROBE, *arguments], stdin=subprocess.DEVNULL, capture_output=True, timeout=timeout_s)
    except subprocess.TimeoutExpired:
        raise CardError(f"no answer within {timeout_s:g} s") from None
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise CardError(f"a crash with status {done.returncode} {last_words}".strip())
    if "error" in (reply := json.loads(done.stdout)):
        raise CardError(reply["error"])
    return reply["result"]


def list_cards() -> list[Card]:
    """Return the cards that this process may use. A driver that is installed and fails raises CardError."""
    return [Card(*each) for each in _probe(LISTING_TIMEOUT_S)] if has_driver() else []


def _mend(card: Card, library: Library, problem: str) -> str:
    """Advise on a failed trial. The limits are those of the tested builds, and never refuse a card that works."""
    if library == "torch":
        if card.capability < 7.5:
            return "torch's build for CUDA 13 needs a card of compute capability 7.5 or later."
        if card.cuda < 13:
            return f"torch's build for CUDA 13 needs driver 580 or later, and this one supports CUDA {card.cuda}."
    elif card.capability < 6:
        return "CTranslate2 needs a card of compute capability 6.0 or later."
    elif card.cuda < (12.8 if card.capability >= 9 else 12):
        driver = 570 if card.capability >= 9 else 525
        return f"On this card CTranslate2 needs driver {driver} or later, and this one supports CUDA {card.cuda}."
    if "cannot be loaded" in problem or "without CUDA" in problem:
        return INSTALL
    if "memory" in problem or "busy" in problem:
        return "Stop the other programs that `nvidia-smi` shows on the card."
    return f"Check the driver with `nvidia-smi`. `python -m {PROBE[-1]} {library} {card.device}` tries the card again."


def _try_card(library: Library, card: Card) -> Trial:
    try:
        _probe(TRIAL_TIMEOUT_S, library, card.device)
    except CardError as error:
        return Trial(card, str(error), _mend(card, library, str(error)))
    return Trial(card)


def try_cards(library: Library, cards: list[Card]) -> list[Trial]:
    """Run a small model with the library on all the cards at once."""
    with ThreadPoolExecutor(len(cards) or 1) as pool:
        return list(pool.map(partial(_try_card, library), cards))
