"""Chooses the devices that models run on, and readies a process for them. A device is "cpu" or "cuda:N".

Importing this module imports neither torch nor CTranslate2.
"""

from __future__ import annotations

import ctypes
import logging
import os
import re
from contextlib import suppress
from functools import cache
from importlib.metadata import distributions

from mensetsu.data.errors import InputError
from mensetsu.runtime.cards import CardError, Library, has_driver, list_cards, try_cards
from mensetsu.runtime.hub import cache_path

CUBLAS_PACKAGE = "nvidia-cublas-cu12"
CUBLAS_FILES = (
    ("bin/cublasLt64_12.dll", "bin/cublas64_12.dll")
    if os.name == "nt"
    else ("lib/libcublasLt.so.12", "lib/libcublas.so.12")
)
"""What CTranslate2 needs from that package, each file after those that it depends on."""
DEVICE_ERROR = re.compile(r"CUDA|cudaError|cuBLAS|CUBLAS|cuDNN|CUDNN|libcublas|cublas64|parallel_for failed")
OUT_OF_MEMORY = re.compile(
    r"out of memory|ErrorMemoryAllocation|_ALLOC_FAILED|CUBLAS_STATUS_NOT_INITIALIZED|cudaErrorInvalidDevice\b"
)
"""The last two are how cuBLAS and CTranslate2 report a card too full to start work on."""
NO_CARD = "Check that `nvidia-smi` shows it, that CUDA_VISIBLE_DEVICES allows it, and that a container is given it."

log = logging.getLogger(__name__)


def usable_devices(asked: str | None, library: Library = "CTranslate2") -> list[str]:
    """Return every card on which the library runs at this moment, or else ["cpu"].

    `asked` is "cpu", "cuda", "cuda:N" for that card alone, or None for whatever works. If it asks for a card and none
    works, this raises InputError. With a driver it takes seconds, and the log says why any card is left out.
    """
    if asked == "cpu":
        return ["cpu"]
    try:
        cards = [card for card in list_cards() if asked in (None, "cuda", card.device)]
    except CardError as error:
        usable, problems = [], [f"The GPUs cannot be listed: {error}. {NO_CARD}"]
    else:
        trials = try_cards(library, cards)
        usable = [each.card.device for each in trials if not each.problem]
        problems = [
            f"{library} does not run on {card.device}, {card.name}: {problem}. {mend}"
            for card, problem, mend in trials
            if problem
        ]
    if asked and not usable:
        cause = " ".join(problems) or f"No such GPU is found. {NO_CARD}"
        raise InputError(f"MENSETSU_DEVICE: {asked} does not work. {cause} To use whatever works, unset the variable.")
    for problem in problems:
        log.warning("%s %s runs on %s.", problem, library, ", ".join(usable) or "the CPU")
    return usable or ["cpu"]


def may_use_a_card(asked: str | None) -> bool:
    """Return whether this installation is meant for a card, even if none is within reach, as in another container."""
    return asked != "cpu" and bool(asked or has_driver() or list(distributions(name=CUBLAS_PACKAGE)))


@cache
def best_device(asked: str | None = None, library: Library = "torch") -> str:
    """Return the one device for a model in this process, and ready the process for it.

    "cpu" and "cuda:N" are taken as already chosen. For "cuda" and None, the cards are tried once.
    """
    device = asked if asked and asked != "cuda" else usable_devices(asked, library)[0]
    if device != "cpu":
        prepare(library)
    return device


def device_and_index(device: str) -> tuple[str, int]:
    """Split a device into CTranslate2's `device` and `device_index`."""
    kind, _, index = device.partition(":")
    return kind, int(index or 0)


def prepare(library: Library) -> None:
    """Ready this process to run a library on a card."""
    if library == "CTranslate2":
        load_cuda_libraries()
        return
    import torch

    # Triton, to which torch sends some matrix products, needs a C compiler. The torch that Coqui needs sends it none.
    if native := getattr(torch.backends, "python_native", None):
        native.triton.enabled = False


def load_cuda_libraries() -> None:
    """Load the cuBLAS of the extra `gpu`, so that CTranslate2 finds it by name with no library path set.

    Without that extra, CTranslate2 looks for the system's. Call this before anything in the process uses a card.
    """
    # CTranslate2 has no native code for some cards, such as the H100. The driver compiles it, and keeps it here.
    with suppress(InputError):
        os.environ.setdefault("CUDA_CACHE_PATH", str(cache_path("cuda", "compiled")))
    if package := next(iter(distributions(name=CUBLAS_PACKAGE)), None):
        for name in CUBLAS_FILES:
            # The symbols stay local, since torch may have another version of cuBLAS in the same process.
            ctypes.CDLL(str(package.locate_file(f"nvidia/cublas/{name}")), ctypes.RTLD_LOCAL)


def compute_type(device: str) -> str:
    """Return the precision in which CTranslate2 runs Whisper on a device. An old card has no fast float16."""
    if device == "cpu":
        return "int8"
    import ctranslate2

    supported = ctranslate2.get_supported_compute_types(*device_and_index(device))
    return next((each for each in ("float16", "int8_float32") if each in supported), "float32")


def has_native_bfloat16(device: str) -> bool:
    """Return whether a device computes in bfloat16 in hardware, where that is faster than float32."""
    import torch

    if device != "cpu":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    # The torch that Coqui needs is too old to list a CPU's features.
    return hasattr(torch.cpu, "get_capabilities") and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def is_device_error(error: BaseException) -> bool:
    """Return whether an error came from a card, running out of its memory included."""
    return isinstance(error, RuntimeError | MemoryError) and bool(DEVICE_ERROR.search(str(error)))


def is_out_of_memory(error: BaseException) -> bool:
    """Return whether an error says that a card ran out of memory, so that a smaller batch may succeed."""
    return is_device_error(error) and bool(OUT_OF_MEMORY.search(str(error)))
