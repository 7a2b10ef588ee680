"""Speech synthesis with any Coqui `TTS` model, given by name or as a folder. This module needs the extra `coqui`."""

from __future__ import annotations

import contextlib
import inspect
import logging
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from mensetsu.data.errors import InputError
from mensetsu.data.voice_choice import VoiceChoice
from mensetsu.language.loading import Languages
from mensetsu.runtime.devices import best_device
from mensetsu.runtime.engines import Line
from mensetsu.speech.tts.synthesis import SentenceVoice, format_names

CHECKPOINTS = ("model.pth", "model_file.pth*", "best_model.pth", "best_model_*.pth", "checkpoint*.pth", "G_*.pth")
"""Patterns for the name of a model's checkpoint file, in order of preference."""
INSTALL = "Install the extra from the project's folder: pip install '.[coqui]'"

log = logging.getLogger(__name__)


def _library() -> Any:
    """Import and return `TTS.api`. Raise InputError, saying how to install it, if that fails."""
    try:
        from TTS import api
    except (ImportError, OSError) as error:
        raise InputError(f"Coqui TTS does not load ({_first_line(error)}). {INSTALL}") from error
    return api


def _first_line(error: Exception) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__).removeprefix("[!] ")


def model_folder(model: str) -> Path:
    """Return the folder that holds a Coqui model, or will hold it once downloaded. Download nothing.

    Raise InputError if the model is unknown, or has a licence that the user has yet to accept.
    """
    manager = _library().ModelManager()
    if (folder := Path(model).expanduser()).is_dir():
        return folder
    parts = model.split("/")
    known = model in manager.list_tts_models()
    if not known and (parts[:1], parts[2:]) != (["tts_models"], ["fairseq", "vits"]):
        raise InputError(f"{model} is neither a folder nor one of Coqui's voices, which `tts --list_models` names")
    folder = manager.output_prefix / "--".join(parts)
    # Coqui would ask about the licence on standard input, which carries the answers in a typed interview.
    if known and not manager.tos_agreed(entry := manager.models_dict[parts[0]][parts[1]][parts[2]][parts[3]], folder):
        raise InputError(
            f"{model} has a licence ({entry.get('license')}) that only you can accept. "
            f"Run `tts --model_name {model} --list_speaker_idxs` once, and answer its question"
        )
    return folder


def _relocated_config(config: Path, scratch: Path) -> Path:
    """Return a copy of a model's config, made in `scratch`, whose paths point into the model's present folder.

    A config names its speaker lists, language lists and other files by the paths that they had in training. Coqui
    corrects them only for models that it downloads, and `TTS()` has no argument for some of them, so this calls its
    private method. If a release removes that method, loading fails with an error that names it.
    """
    copy = Path(shutil.copyfile(config, Path(tempfile.mkdtemp(dir=scratch)) / config.name))
    _library().ModelManager()._update_paths(config.parent.absolute(), copy)
    return copy


def _model_files(folder: Path, scratch: Path) -> tuple[str, str]:
    """Return the paths of a model's checkpoint and config. With no single checkpoint, the first is the folder."""
    if not (config := folder / "config.json").is_file():
        raise InputError(f"{folder} holds no config.json")
    found = (max(paths, key=_training_steps) for name in CHECKPOINTS if (paths := list(folder.glob(name))))
    if not any(folder.glob("*.pt*")):
        raise InputError(f"{folder} holds no checkpoint, such as model.pth")
    if "fairseq" not in str(folder):  # A fairseq model's config is not in Coqui's format.
        config = _relocated_config(config, scratch)
    return str(next(found, folder)), str(config)


def _training_steps(checkpoint: Path) -> int:
    return int("".join(filter(str.isdecimal, checkpoint.name)) or 0)


def _load(model: str) -> Any:
    """Return Coqui's synthesizer for a model. Coqui downloads a model that is given by name, if it is not on disk."""
    folder = model_folder(model)
    if folder != Path(model).expanduser():
        return _library().TTS(model).synthesizer
    with tempfile.TemporaryDirectory() as scratch:
        paths = dict(zip(("model_path", "config_path"), _model_files(folder, Path(scratch)), strict=True))
        if (folder / "vocoder").is_dir():
            paths["vocoder_path"], paths["vocoder_config_path"] = _model_files(folder / "vocoder", Path(scratch))
        return _library().TTS(**paths).synthesizer


def _speaker(model: Any, choice: VoiceChoice) -> str | None:
    """Return the chosen speaker, or else the model's first one unless a recording is to be imitated."""
    names = list(model.speaker_manager.speaker_names) if model.speaker_manager else []
    if choice.speaker_wav and not model.config.supports_cloning:
        raise InputError(f"{choice.model} cannot imitate a recording: leave out `speaker_wav`")
    if choice.speaker and choice.speaker not in names:
        raise InputError(f"{choice.model} has no speaker {choice.speaker!r}. It has {format_names(names)}")
    return choice.speaker or (names[0] if names and not choice.speaker_wav else None)


def _language(model: Any, choice: VoiceChoice, code: str) -> str | None:
    """Return the model's own name for the language to speak, or None if the model is not multilingual."""
    names = model.language_manager.language_names
    if len(names) < 2:
        return None
    wanted = choice.language or code
    if not (matches := [name for name in names if wanted in (name, name.partition("-")[0])]):
        raise InputError(f"{choice.model} does not speak {wanted!r}. Set `language` to one of {format_names(names)}")
    return str(matches[0])


class Coqui(SentenceVoice):
    """A voice that speaks one language through a Coqui model."""

    def __init__(self, choice: VoiceChoice, code: str, device: str | None = None) -> None:
        try:
            with contextlib.redirect_stdout(sys.stderr):
                self._synthesizer = _load(str(choice.model))
            self._synthesizer.to(best_device(device))
            self._model, self.rate = self._synthesizer.tts_model, self._synthesizer.output_sample_rate
            self._options = {
                "speaker_name": _speaker(self._model, choice),
                "language_name": _language(self._model, choice, code),
                "speaker_wav": choice.speaker_wav and str(Path(choice.speaker_wav).expanduser()),
            }
            self._length_scale = getattr(self._model, "length_scale", None)
            self._takes_speed = "speed" in inspect.signature(self._model.inference).parameters
            # Speak once now, since many faults, such as a missing phonemiser, show only then.
            self.synthesise(Line(Languages()[code].name, code))
        except InputError:
            raise
        except Exception as error:  # Coqui's models have no common exception type.
            raise InputError(f"the Coqui voice {choice.model} cannot be used: {_first_line(error)}") from error
        if self._length_scale is None and not self._takes_speed:
            log.warning("%s has one pace only, so it cannot slow down for beginners or on request.", choice.model)

    def synthesise(self, sentence: Line) -> np.ndarray:
        import torch

        if self._length_scale is not None:
            self._model.length_scale = self._length_scale / sentence.pace
        speed = {"speed": sentence.pace} if self._takes_speed else {}
        with torch.no_grad(), torch.random.fork_rng(devices=[]):
            torch.manual_seed(0)
            return np.asarray(self._synthesizer.tts(sentence.text, split_sentences=False, **self._options, **speed))
