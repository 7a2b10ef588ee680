"""Decides how many replicas of each engine run on which devices, and starts them in worker processes or on Ray."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING, Any

from joblib import cpu_count

from mensetsu import wiring
from mensetsu.llm.standby import LocalEngine
from mensetsu.runtime.devices import usable_devices
from mensetsu.runtime.engines import Recognizer
from mensetsu.runtime.hosts import Host
from mensetsu.runtime.priority import LivePriority
from mensetsu.runtime.workers import CPU, Recipe, Worker
from mensetsu.settings import Settings
from mensetsu.speech.asr.allocator import reuse_large_blocks
from mensetsu.speech.asr.model_choice import WhisperModels, choose_models

if TYPE_CHECKING:
    from mensetsu.runtime.cluster import Cluster

MODEL_SETTINGS = ("whisper_model", "device", "voices")
HEAVY_MODULES = ("transformers", "torch")
"""Workers that do not need these cannot import them. Some libraries would, at a cost of 250 MB a process."""
ON_RAY = ("judge", "recognizer", "final_recognizer", "voice")
CORES_PER_COPY = {"recognizer": 16, "final_recognizer": 16, "judge": 12, "voice": 4, "codec": 8}
"""An engine on the CPU has a replica for each so many cores."""
MAX_THREADS = {"recognizer": 8, "final_recognizer": 8, "judge": 4, "voice": 2, "language_model": 4}
"""The cores beyond which one replica gains little."""


def _on_device(build: Callable[[Settings], Any], settings: Settings, device: str | None = None) -> Any:
    """Build an engine on a device. With none, as on Ray, the settings choose it."""
    return build(settings.model_copy(update={"device": device}) if device else settings)


def _build_lean_recognizer(settings: Settings) -> Recognizer:
    # A second, packed copy of the weights buys a little speed with 190 MB.
    os.environ.setdefault("CT2_PACKED_GEMM", "0")
    return wiring.build_recognizer(settings)


def _recipes(
    settings: Settings, codes: Sequence[str], final_model: str, for_whisper: Sequence[str], for_torch: Sequence[str]
) -> dict[str, Recipe[Any]]:
    """Return how to run each engine on the given devices. The slowest to load comes first.

    The final model is fixed, so that ratings stay alike if a card fails. The live one follows its device.
    """

    def on(devices: Sequence[str], build: Callable[[Settings], Any], own: Settings = settings, **more: Any) -> Any:
        return Recipe(partial(_on_device, build, own), devices=devices, may_use_cpu=not settings.device, **more)

    final = settings.model_copy(update={"whisper_model": final_model})
    for_asr: dict[str, Any] = {"unwanted": HEAVY_MODULES, "first": reuse_large_blocks}
    voices_use_torch = any(choice.engine == "coqui" for choice in settings.voices.values())
    recipes = {
        "judge": on(for_torch, wiring.build_judge),
        "recognizer": on(for_whisper, wiring.build_recognizer, **for_asr),
        "final_recognizer": on(for_whisper, _build_lean_recognizer, final, **for_asr, background=True),
        "voice": on(for_torch if voices_use_torch else [CPU], partial(wiring.build_voice, codes)),
        # An answer is decoded before it is stored, so the codec's queue refuses no one.
        "codec": Recipe(wiring.build_codec, HEAVY_MODULES, refuses=False),
        # An hour's recording would hold up the live answers in the codec's queue.
        "splitter": Recipe(wiring.build_splitter, HEAVY_MODULES, background=True),
    }
    if settings.local_model:
        recipes["language_model"] = on(for_torch[-1:], wiring.build_local_model, background=True)
    return recipes


def language_model_worker(settings: Settings) -> Worker[LocalEngine]:
    """Return a worker for the local language model alone, which starts at its first call and finds its own device."""
    recipe = Recipe(
        partial(wiring.build_local_model, settings), threads=min(cpu_count(), MAX_THREADS["language_model"])
    )
    return Worker(recipe, "language_model")


def sized(name: str, recipe: Recipe[Any], cores: int, one_speaker: bool = False) -> Recipe[Any]:
    """Return a recipe with a replica on each of its cards, or else with as many as suit so many cores."""
    copies = 1 if one_speaker else max(cores // CORES_PER_COPY.get(name, cores), 1)
    devices = [CPU] * copies if CPU in recipe.devices else recipe.devices[: 1 if one_speaker else None]
    return recipe._replace(devices=devices, copies=copies, threads=min(cores, MAX_THREADS.get(name, 1)))


def _deploy(settings: Settings, codes: Sequence[str], whisper: WhisperModels, cluster: Cluster) -> Mapping[str, Any]:
    """Deploy the models on Ray. The replicas get only the settings that models need, and so no password."""
    bare = Settings.model_construct(**{name: getattr(settings, name) for name in ("home", *MODEL_SETTINGS)})
    cards = [path.read_text() for path in sorted(settings.home.glob("models/*/card.json"))]
    edition = repr((version("mensetsu"), codes, cards, whisper, bare.model_dump_json(include=set(MODEL_SETTINGS))))
    recipes = _recipes(bare, codes, whisper.final, ["cuda"], ["cuda"])
    return cluster.deploy({name: recipes[name] for name in ON_RAY}, hashlib.sha256(edition.encode()).hexdigest()[:8])


def start_engines(
    settings: Settings,
    codes: Sequence[str],
    cluster: Cluster | None = None,
    replaced: Mapping[str, Recipe[Any]] | None = None,
    one_speaker: bool = False,
) -> wiring.Hosting:
    """Start loading the engines side by side, and return their hosts. `replaced` has recipes to use instead."""
    if cluster:
        for_whisper = for_torch = [CPU]
        whisper = choose_models("cuda" if cluster.gpu_share else CPU, settings.whisper_model, measure=False)
    else:
        with ThreadPoolExecutor() as pool:
            for_whisper, for_torch = pool.map(partial(usable_devices, settings.device), ("CTranslate2", "torch"))
        whisper = choose_models(for_whisper[0], settings.whisper_model, measure=not (replaced or one_speaker))
    recipes = _recipes(settings, codes, whisper.final, for_whisper, for_torch)
    recipes = {name: sized(name, each, cpu_count(), one_speaker) for name, each in recipes.items()}
    recipes.update(replaced or {})
    on_ray: Mapping[str, Host[Any]] = _deploy(settings, codes, whisper, cluster) if cluster else {}
    workers = {name: Worker(each, name) for name, each in recipes.items() if name not in on_ray}
    # A final recogniser that is only a second copy of the live one is loaded when it is first needed.
    is_copy = whisper.final == whisper.live and for_whisper == [CPU]
    later = {"splitter", "language_model", "final_recognizer" if is_copy else "", "voice" if one_speaker else ""}
    for name, worker in workers.items():
        if name not in later:
            worker.started()

    def halt(halted: bool) -> None:
        for worker in workers.values():
            if worker.recipe.background:
                worker.halt(halted)

    hosts = {**workers, **on_ray}
    if "language_model" in hosts and for_torch != [CPU]:
        hosts["follow_up_model"] = hosts["language_model"]
    return wiring.Hosting(hosts, whisper, LivePriority(halt))
