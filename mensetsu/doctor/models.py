"""Checks that the models, voices and question topics in use are on disk and can be loaded."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from mensetsu.data.errors import InputError
from mensetsu.data.language_codes import CODES
from mensetsu.data.voice_choice import VoiceChoice
from mensetsu.doctor import REINSTALL
from mensetsu.doctor.finding import Finding, first_line
from mensetsu.language.loading import Languages
from mensetsu.runtime.devices import is_device_error
from mensetsu.runtime.hub import ENCODER_WEIGHTS, fetched
from mensetsu.settings import Settings


def _on_disk(check: str, name: str, place: Path | None) -> Finding:
    """Report where a pretrained model is, or that it has yet to be downloaded if `place` is None."""
    if place:
        return Finding(check, "ok", f"{name}, at {place}")
    return Finding(check, "note", f"{name} is not on disk yet", "Run `mensetsu models download`, with a network.")


def _is_path(name: str) -> bool:
    return Path(name).is_dir() or Path(name).is_absolute() or name.startswith((".", "~"))


def _run_whisper(check: str, name: str, place: Path, device: str) -> Finding:
    from mensetsu.speech.asr.whisper import Whisper

    try:
        Whisper(name, device)
    except Exception as error:  # CTranslate2 and the tokeniser have errors of their own.
        mend = f"Check MENSETSU_WHISPER_MODEL. If it was downloaded, delete {place} and run `mensetsu models download`."
        if is_device_error(error):
            mend = "Free the card's memory and check its driver, or set a smaller MENSETSU_WHISPER_MODEL."
        return Finding(check, "problem", f"{name} does not run on {device}: {first_line(error)}", mend)
    return _on_disk(check, f"{name} on {device}", place)


def _whisper(check: str, name: str, device: str) -> Finding:
    from mensetsu.speech.asr.whisper_files import whisper_on_disk

    place = whisper_on_disk(name)
    if not place and _is_path(name):
        mend = "Set MENSETSU_WHISPER_MODEL to a size such as small, a hub repository, or a model's folder."
        return Finding(check, "problem", f"{name} holds no Whisper model", mend)
    if place and (place / "model.bin").exists():
        return _run_whisper(check, name, place, device)
    return _on_disk(check, f"{name} on {device}", place)


def whisper_weights(settings: Settings, device: str) -> Iterator[Finding]:
    """Check that a device's Whisper models are on disk and, unless they have yet to be converted, that they run."""
    from mensetsu.speech.asr.model_choice import choose_models

    models = choose_models(device, settings.whisper_model, measure=False)
    yield _whisper("whisper", models.live, device)
    if models.final != models.live:
        yield _whisper("final pass", models.final, device)


def _broken(check: str, error: Exception, settings: Settings, name: str) -> Finding:
    own = settings.own_model(name)
    mend = f"Train it again, or remove {own} to use the shipped model." if own.is_dir() else REINSTALL
    return Finding(check, "problem", str(error), mend)


def _whose(settings: Settings, name: str) -> str:
    """Describe whether the model in use is the institution's own or the shipped one."""
    return f"your own, at {settings.own_model(name)}" if settings.own_model(name).is_dir() else "the shipped one"


def judge(settings: Settings) -> Iterator[Finding]:
    """Check that the judge loads or, if the encoder that it needs is not on disk, that its configuration does."""
    from mensetsu.scoring.judge.two_stage import JudgeConfig, TwoStageJudge

    try:
        config = JudgeConfig.load(settings.model("judge"))
        needs_encoder = config.appropriateness.rank or config.difficulty.rank
        if not needs_encoder or fetched(config.base, ENCODER_WEIGHTS):
            TwoStageJudge.load(settings.model("judge"), "cpu")
    except Exception as error:  # The weights' reader has errors of its own.
        yield _broken("judge", error, settings, "judge")
        return
    yield Finding("judge", "ok", f"version {config.version}, {_whose(settings, 'judge')}")
    if needs_encoder:
        yield _on_disk("encoder", config.base, fetched(config.base, ENCODER_WEIGHTS))


def raters(settings: Settings) -> Iterator[Finding]:
    """Check that each language's rater loads, and whether the error detector's encoder is on disk."""
    from mensetsu.scoring.accuracy.detector import ACCURACY_BASE
    from mensetsu.scoring.rater.rating import load_level_model

    for code in CODES:
        check, name = f"rater {code}", f"rater-{code}"
        try:
            version = load_level_model(settings.model(name), code).config.version
        except Exception as error:  # The weights' reader has errors of its own.
            yield _broken(check, error, settings, name)
        else:
            yield Finding(check, "ok", f"version {version}, {_whose(settings, name)}")
    yield _on_disk("accuracy", ACCURACY_BASE, fetched(ACCURACY_BASE, ENCODER_WEIGHTS))


def _voice_place(choice: VoiceChoice) -> Path | None:
    """Return a voice's path, or None if it has not been downloaded."""
    if choice.engine == "piper":
        from mensetsu.speech.tts.piper import voice_on_disk

        return voice_on_disk(str(choice.model))
    if choice.engine == "coqui":
        from mensetsu.speech.tts.coqui import model_folder

        return folder if (folder := model_folder(str(choice.model))).is_dir() else None
    import pyopenjtalk

    return Path(pyopenjtalk.__file__).parent


def voices(settings: Settings) -> Iterator[Finding]:
    """Check that each language's text-to-speech voice is on disk, and loads."""
    from mensetsu.speech.tts.voices import chosen_voices, load_voice

    for code, choice in chosen_voices(CODES, settings.voices).items():
        try:
            if place := _voice_place(choice):
                load_voice(choice, code, "cpu")
            yield _on_disk(f"voice {code}", str(choice), place)
        except Exception as error:  # Each synthesis library has errors of its own.
            mend = "Mend MENSETSU_VOICES, or unset it to use the usual voice." if code in settings.voices else REINSTALL
            yield Finding(f"voice {code}", "problem", str(error), mend)


def topics(settings: Settings) -> Iterator[Finding]:
    """Check that the institution's own topic files load."""
    from mensetsu.language.packs.custom_topics import added_topics

    try:
        counts = [f"{len(added_topics(settings.home, each))} in {code}" for code, each in Languages().items()]
    except InputError as error:
        yield Finding("topics", "problem", str(error), "Mend that file: the server does not start until then.")
    else:
        yield Finding("topics", "ok", f"the shipped ones, and of your own {' and '.join(counts)}")


def _own_loaders(settings: Settings) -> Iterator[tuple[str, Callable[[], object]]]:
    """Yield a name and a loader for each kind of file in the home that no other check loads."""
    if any(settings.home.glob("translations/*.json")):
        from mensetsu.web.translations import load_translations

        yield "translations", partial(load_translations, settings.home)
    for code in CODES:
        if any(settings.home.glob(f"word_lists/{code}.*")) or settings.own_model(f"level-{code}").is_dir():
            from mensetsu.wiring import build_leveller

            yield f"levels {code}", partial(build_leveller, settings, code)
    if settings.own_model("delivery").is_dir():
        from mensetsu.speech.delivery_model import DeliveryModel

        yield "delivery", partial(DeliveryModel.load, settings.own_model("delivery"))
    for path in sorted(settings.home.glob("models/*/**/*.safetensors")):
        from safetensors import safe_open

        yield path.relative_to(settings.home).as_posix(), partial(safe_open, path, "numpy")


def own_files(settings: Settings) -> Iterator[Finding]:
    """Check that the institution's own translations, word lists and model weights load."""
    for check, load in _own_loaders(settings):
        try:
            load()
        except Exception as error:  # Each reader has errors of its own.
            yield Finding(
                check, "problem", first_line(error), f"Mend or remove your own files for it, in {settings.home}."
            )


def replies(settings: Settings) -> Iterator[Finding]:
    """Check that the local language model, if one is used, is on disk, fits in memory and writes a line."""
    if not (name := settings.local_model):
        return
    from mensetsu.llm.causal import WEIGHT_FILES

    if not ((place := fetched(name, WEIGHT_FILES)) or _is_path(name)):
        yield _on_disk("replies", name, None)
        return
    from mensetsu.llm.chat import GREETING
    from mensetsu.llm.generator import TextRequest
    from mensetsu.llm.local import NoRoomError
    from mensetsu.llm.standby import QueuedRequest
    from mensetsu.wiring import build_local_model

    try:
        model, began = build_local_model(settings), time.monotonic()
        model.generate([QueuedRequest(TextRequest(GREETING, 1), math.inf)])
    except NoRoomError as error:
        yield Finding("replies", "note", str(error), "Until there is room, practice has written replies.")
    except Exception as error:  # Each library has errors of its own.
        yield Finding("replies", "problem", first_line(error), "Mend MENSETSU_REPLY_MODEL, or set it to off.")
    else:
        written = f"replied in {time.monotonic() - began:.1f} s, and writes {', '.join(model.languages(False))}"
        yield Finding("replies", "ok", f"{name}, at {place}, {written}")
