"""Checks whether CTranslate2 and torch can use a GPU, and whether the microphone and speaker work."""

from __future__ import annotations

import ctypes
import os
import shutil
from collections.abc import Iterator

from mensetsu.doctor.finding import Finding, first_line
from mensetsu.doctor.models import whisper_weights
from mensetsu.settings import Settings

CUBLAS = "cublas64_12.dll" if os.name == "nt" else "libcublas.so.12"
"""The cuBLAS library that CTranslate2 needs, whichever version torch installed.

CTranslate2 notices that it is missing only when a model is first used.
"""


def _no_gpu(check: str, version: str, settings: Settings, with_a_driver: str) -> Finding:
    mend = with_a_driver if shutil.which("nvidia-smi") else "If there is an NVIDIA GPU, install its driver."
    if settings.device == "cuda":
        detail = f"{version} sees no GPU, but MENSETSU_DEVICE is cuda"
        return Finding(check, "problem", detail, f"{mend} Otherwise unset MENSETSU_DEVICE.")
    if settings.device == "cpu":
        return Finding(check, "ok", f"{version}, on the CPU as MENSETSU_DEVICE says")
    return Finding(check, "note", f"{version} sees no GPU, and runs on the CPU's {os.cpu_count()} cores", mend)


def _cublas(settings: Settings) -> Finding:
    try:
        ctypes.CDLL(CUBLAS)
    except OSError:
        return Finding(
            "cuBLAS",
            "problem" if settings.device == "cuda" else "note",
            f"{CUBLAS} does not load, so Whisper falls back to the CPU",
            "Run `pip install nvidia-cublas-cu12`, and add its nvidia/cublas/lib folder to LD_LIBRARY_PATH.",
        )
    return Finding("cuBLAS", "ok", f"{CUBLAS} loads")


def whisper(settings: Settings) -> Iterator[Finding]:
    """Check which device Whisper would run on, and whether its model is on disk."""
    import ctranslate2

    version, device = f"CTranslate2 {ctranslate2.__version__}", "cpu"
    if settings.device != "cpu" and (count := ctranslate2.get_cuda_device_count()):
        yield Finding("ctranslate2", "ok", f"{version} sees {count} {'GPUs' if count > 1 else 'GPU'}")
        yield (cublas := _cublas(settings))
        device = "cuda" if cublas.state == "ok" else "cpu"
    else:
        mend = "Check that `nvidia-smi` shows the GPU with CUDA 12 or later, and that CUDA_VISIBLE_DEVICES allows it."
        yield _no_gpu("ctranslate2", version, settings, mend)
    yield whisper_weights(settings, device)


def torch(settings: Settings) -> Iterator[Finding]:
    """Check whether torch can use a GPU."""
    import torch

    version = f"torch {torch.__version__}"
    if settings.device != "cpu" and torch.cuda.is_available():
        card = torch.cuda.get_device_properties(0)
        detail = f"{version} sees {card.name}, with {card.total_memory / 1e9:.0f} GB and CUDA {torch.version.cuda}"
        yield Finding("torch", "ok", detail)
    else:
        yield _no_gpu("torch", version, settings, "Install a build of torch for the CUDA that `nvidia-smi` shows.")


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
