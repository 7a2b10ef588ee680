"""Chooses which Whisper model makes the live transcripts, and which the final ones."""

from __future__ import annotations

import logging
import platform
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from joblib import cpu_count

from mensetsu.data.errors import InputError
from mensetsu.runtime.hub import cache_path, cache_place
from mensetsu.speech.asr.whisper_files import SMALL, TURBO, whisper_folder, whisper_on_disk

MIN_CORES, MIN_MEMORY_BYTES = 4, 7.5e9
"""A smaller machine is not timed. Two copies of turbo take 3 GB beside the rest of the server."""
MIN_SPEED = 20
"""How many times faster than real time the whole CPU must run turbo.

With half of the machine, the final pass then keeps up with 20 candidates who each speak for half of the time.
"""
TURBO_COST = 7.5
"""How many times longer turbo takes to transcribe a window than `small` takes to encode it."""
CGROUP_LIMITS = (Path("/sys/fs/cgroup/memory.max"), Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"))

log = logging.getLogger(__name__)


class WhisperModels(NamedTuple):
    """The names of the Whisper models for live and for final transcripts."""

    live: str
    final: str
    forced: bool = False
    """Whether the operator named the model, which then replaces the one that a sitting began with."""


def default_model(device: str) -> str:
    """Return the model that is fast enough on a device for a candidate to wait for."""
    return SMALL if device == "cpu" else TURBO


def memory_bytes() -> int:
    """Return the machine's memory, or its container's if that is less."""
    limits = [psutil.virtual_memory().total]
    for path in CGROUP_LIMITS:
        with suppress(OSError, ValueError):
            limits.append(int(path.read_text()))
    return int(min(limits))


def encoding_speed(name: str) -> float:
    """Return how many times faster than real time the CPU runs a model's encoder. It is timed in a subprocess."""
    command = [sys.executable, "-m", "mensetsu.speech.asr.speed", str(whisper_folder(name))]
    return float(subprocess.run(command, capture_output=True, check=True, stdin=subprocess.DEVNULL).stdout)


def _keeps_up_with_turbo(measure: bool) -> bool:
    """Return whether this CPU can make final transcripts with turbo. Its timing is kept, so every command agrees."""
    if cpu_count() < MIN_CORES or memory_bytes() < MIN_MEMORY_BYTES:
        return False
    # The cache may be carried to another machine.
    machine = f"{platform.machine()}, {cpu_count()} cores, {psutil.virtual_memory().total >> 30} GiB"
    try:
        if measure and not cache_place("speed", machine).exists():
            speed = encoding_speed(SMALL) / TURBO_COST
            cache_path("speed", machine).write_text(str(speed))
        if float(cache_place("speed", machine).read_text()) < MIN_SPEED:
            return False
        return bool(whisper_folder(TURBO) if measure else whisper_on_disk(TURBO))
    except (InputError, OSError, ValueError, subprocess.CalledProcessError) as error:
        if measure:
            log.warning("Final transcripts will be made by Whisper %s: %s", SMALL, error)
        return False


def choose_models(device: str, asked: str | None, measure: bool = True) -> WhisperModels:
    """Return the models for a device, unless one was `asked` for.

    If `measure` is false, nothing is timed or downloaded, and a CPU that has never been timed gets `small`.
    """
    if asked:
        return WhisperModels(asked, asked, forced=True)
    live = default_model(device)
    return WhisperModels(live, TURBO if live == TURBO or _keeps_up_with_turbo(measure) else live)
