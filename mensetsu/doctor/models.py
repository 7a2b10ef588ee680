"""Checks that the models, voices and question topics in use are on disk and can be loaded."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from mensetsu.data.errors import InputError
from mensetsu.data.language_codes import CODES
from mensetsu.data.voice_choice import VoiceChoice
from mensetsu.doctor import REINSTALL
from mensetsu.doctor.finding import Finding
from mensetsu.language.loading import Languages
from mensetsu.runtime.hub import ENCODER_WEIGHTS, fetched
from mensetsu.settings import Settings


def _on_disk(check: str, name: str, place: Path | None) -> Finding:
    """Report where a pretrained model is, or that it has yet to be downloaded if `place` is None."""
    if place:
        return Finding(check, "ok", f"{name}, at {place}")
    return Finding(check, "note", f"{name} is not on disk yet", "Run `mensetsu models download`, with a network.")


def whisper_weights(settings: Settings, device: str) -> Finding:
    from mensetsu.speech.asr.whisper_files import DEFAULT_MODEL, whisper_on_disk

    name = settings.whisper_model or DEFAULT_MODEL
    place = whisper_on_disk(name)
    if not place and (Path(name).is_dir() or Path(name).is_absolute() or name.startswith((".", "~"))):
        mend = "Set MENSETSU_WHISPER_MODEL to a size such as small, a hub repository, or a model's folder."
        return Finding("whisper", "problem", f"{name} holds no Whisper model", mend)
    return _on_disk("whisper", f"{name} on {device}", place)


def _broken(check: str, error: Exception, settings: Settings, name: str) -> Finding:
    own = settings.own_model(name)
    mend = f"Train it again, or remove {own} to use the shipped model." if own.is_dir() else REINSTALL
    return Finding(check, "problem", str(error), mend)


def _whose(settings: Settings, name: str) -> str:
    """Describe whether the model in use is the institution's own or the shipped one."""
    return f"your own, at {settings.own_model(name)}" if settings.own_model(name).is_dir() else "the shipped one"


def judge(settings: Settings) -> Iterator[Finding]:
    """Check the judge's configuration, and whether the encoder that it needs is on disk."""
    from mensetsu.scoring.judge.two_stage import JudgeConfig

    try:
        config = JudgeConfig.load(settings.model("judge"))
    except InputError as error:
        yield _broken("judge", error, settings, "judge")
        return
    yield Finding("judge", "ok", f"version {config.version}, {_whose(settings, 'judge')}")
    if config.appropriateness.rank or config.difficulty.rank:
        yield _on_disk("encoder", config.base, fetched(config.base, ENCODER_WEIGHTS))


def raters(settings: Settings) -> Iterator[Finding]:
    """Check that each language's rater loads, and whether the error detector's encoder is on disk."""
    from mensetsu.scoring.accuracy.detector import ACCURACY_BASE
    from mensetsu.scoring.rater.level_model import LevelModel

    for code in CODES:
        check, name = f"rater {code}", f"rater-{code}"
        try:
            version = LevelModel.load(settings.model(name)).config.version
        except Exception as error:  # The weights' reader has errors of its own.
            yield _broken(check, error, settings, name)
        else:
            yield Finding(check, "ok", f"version {version}, {_whose(settings, name)}")
    yield _on_disk("accuracy", ACCURACY_BASE, fetched(ACCURACY_BASE, ENCODER_WEIGHTS))


def _voice_place(choice: VoiceChoice) -> Path | None:
    """Return a voice's path, or None if it has not been downloaded. A Piper voice is also loaded, to check it."""
    if choice.engine == "piper":
        from mensetsu.speech.tts.piper import Piper, voice_on_disk

        if path := voice_on_disk(str(choice.model)):
            Piper(str(path), choice.speaker)
        return path
    if choice.engine == "coqui":
        from mensetsu.speech.tts.coqui import model_folder

        return folder if (folder := model_folder(str(choice.model))).is_dir() else None
    import pyopenjtalk

    return Path(pyopenjtalk.__file__).parent


def voices(settings: Settings) -> Iterator[Finding]:
    """Check that each language's text-to-speech voice is on disk."""
    from mensetsu.speech.tts.voices import chosen_voices

    for code, choice in chosen_voices(CODES, settings.voices).items():
        try:
            yield _on_disk(f"voice {code}", str(choice), _voice_place(choice))
        except (InputError, ImportError) as error:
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


def writer(settings: Settings) -> Iterator[Finding]:
    """Report the language model API that is configured, if any, without contacting it."""
    if url := settings.writer_url:
        yield Finding("writer", "ok", f"{settings.writer_model} at {url.host}:{url.port}, which was not contacted")
