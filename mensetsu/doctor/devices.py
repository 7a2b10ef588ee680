"""Checks what each NVIDIA card can run, and whether the microphone and speaker work."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress

from mensetsu.doctor.finding import Finding, first_line
from mensetsu.doctor.models import whisper_weights
from mensetsu.runtime.cards import CardError, Library, Trial, list_cards, try_cards
from mensetsu.runtime.devices import NO_CARD
from mensetsu.settings import Settings


def cards(settings: Settings) -> Iterator[Finding]:
    """Describe each card, or say why there is none."""
    if settings.device == "cpu":
        return
    try:
        found, detail, mend = list_cards(), "none is found", NO_CARD
    except CardError as error:
        found, detail, mend = [], f"none can be listed: {error}", "Restart the machine, or install the driver again."
    for card in found:
        facts = f"{card.memory_gb:.0f} GB, compute capability {card.capability}, and a driver for CUDA {card.cuda}"
        yield Finding(card.device, "ok", f"{card.name}, with {facts}")
    if found:
        return
    if mend == NO_CARD and not shutil.which("nvidia-smi"):
        mend = "If there is an NVIDIA card, install its driver, or give it to this container."
    if settings.device == "cuda":
        yield Finding("GPU", "problem", f"{detail}, but MENSETSU_DEVICE is cuda", f"{mend} Or unset MENSETSU_DEVICE.")
    else:
        yield Finding("GPU", "note", detail, mend)


def _trials(library: Library, settings: Settings) -> list[Trial]:
    with suppress(CardError):  # `cards` reports it.
        if settings.device != "cpu":
            return try_cards(library, list_cards())
    return []


def _placement(library: Library, version: str, work: str, trials: list[Trial], settings: Settings) -> Iterator[Finding]:
    """Report the cards that a library fails on, and where its work will run."""
    check, usable = library.lower(), ", ".join(each.card.device for each in trials if not each.problem)
    refused = settings.device == "cuda" and not usable
    for card, problem, mend in trials:
        if problem:
            detail = f"{library} {version} does not run on {card.device}: {problem}"
            yield Finding(check, "problem" if refused else "note", detail, mend)
    if not refused:
        place = usable or f"the CPU's {os.cpu_count()} cores"
        yield Finding(check, "ok", f"{library} {version} runs {work} on {place}")


def whisper(settings: Settings) -> Iterator[Finding]:
    """Check which devices Whisper would run on, and that its models run on each."""
    import ctranslate2

    trials = _trials("CTranslate2", settings)
    yield from _placement("CTranslate2", ctranslate2.__version__, "Whisper", trials, settings)
    for device in [each.card.device for each in trials if not each.problem] or ["cpu"]:
        yield from whisper_weights(settings, device)


def torch(settings: Settings) -> Iterator[Finding]:
    """Check which devices the judge would run on."""
    import torch

    yield from _placement("torch", torch.__version__, "the judge", _trials("torch", settings), settings)


def sound(_: Settings) -> Iterator[Finding]:
    """Check the system's default microphone and speaker."""
    needed = "Only `mensetsu interview` needs it: the page uses the browser's."
    try:
        import sounddevice
    except Exception as error:  # PortAudioError cannot be named here, since importing its module failed.
        for check in ("microphone", "speaker"):
            yield Finding(check, "note", first_line(error), f"Install PortAudio (libportaudio2 on Debian). {needed}")
        return
    for check, kind in (("microphone", "input"), ("speaker", "output")):
        try:
            device = sounddevice.query_devices(kind=kind)
            getattr(sounddevice, f"check_{kind}_settings")(channels=1)
        except (sounddevice.PortAudioError, ValueError) as error:
            mend = f"Connect one, and make it the system's default. {needed}"
            yield Finding(check, "note", f"there is none that can be used ({first_line(error)})", mend)
        else:
            yield Finding(check, "ok", f"{device['name']}, at {device['default_samplerate']:.0f} Hz")
