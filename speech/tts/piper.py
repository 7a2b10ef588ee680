"""Speech synthesis with Piper voices. Piper is licensed under the GPL."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from mensetsu.data.errors import InputError
from mensetsu.runtime.devices import device_and_index
from mensetsu.runtime.engines import Line
from mensetsu.runtime.hub import fetch, fetched
from mensetsu.speech.tts.synthesis import SentenceVoice, format_names

COLLECTION = "rhasspy/piper-voices"
"""The Hugging Face repository that holds Piper's voices."""
PACE_EXPONENT = 1.25
"""Exaggerates the requested pace. Piper rounds each sound up to whole frames, so it slows by less than is asked."""


def _path_in_collection(name: str) -> str:
    if not re.fullmatch(r"[a-z]+_[A-Z]+-\w+-\w+", name):
        raise InputError(f"{name} is neither a file nor the name of a Piper voice, such as en_US-ljspeech-medium")
    return f"{name.partition('_')[0]}/{name.replace('-', '/')}/{name}.onnx"


def voice_on_disk(name: str) -> Path | None:
    """Return the path of a voice's ONNX file, or None if it must be downloaded."""
    if (path := Path(name).expanduser()).is_file():
        return path
    folder = fetched(COLLECTION, [inside := _path_in_collection(name)])
    return folder / inside if folder else None


def voice_file(name: str) -> Path:
    """Return the path of a voice's ONNX file, downloading it if necessary. `name` is a path or a Piper voice's name."""
    if path := voice_on_disk(name):
        return path
    return fetch(COLLECTION, [inside := _path_in_collection(name)], [f"{inside}.json"]) / inside


def _options() -> onnxruntime.SessionOptions:
    """Return ONNX Runtime options that limit its threads and memory.

    By default its threads ignore OMP_NUM_THREADS, and busy-wait after each call on cores that Whisper needs.
    """
    options = onnxruntime.SessionOptions()
    asked = os.environ.get("OMP_NUM_THREADS", "")
    options.intra_op_num_threads = int(asked) if asked.isdecimal() else min(os.cpu_count() or 1, 4)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Otherwise it would allocate memory for each new sentence length, and never free it.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    return options


def _providers(device: str | None) -> list[Any]:
    """Return where ONNX Runtime is to run a voice. Only its GPU build, onnxruntime-gpu, can use a card."""
    kind, index = device_and_index(device or "cpu")
    if kind != "cuda" or "CUDAExecutionProvider" not in onnxruntime.get_available_providers():
        return ["CPUExecutionProvider"]
    # By default cuDNN would try every algorithm again for each new sentence length.
    options = {"device_id": index, "cudnn_conv_algo_search": "HEURISTIC"}
    return [("CUDAExecutionProvider", options), "CPUExecutionProvider"]


class Piper(SentenceVoice):
    """A Piper voice. `speaker` chooses one speaker of a model that has several."""

    def __init__(self, name: str, speaker: str | None = None, device: str | None = None) -> None:
        path = voice_file(name)
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
            session = onnxruntime.InferenceSession(path, _options(), _providers(device))
        except Exception as error:  # onnxruntime's errors share no base class.
            raise InputError(f"{path}, with {path.name}.json beside it, is not a Piper voice: {error}") from error
        self._voice, self.rate = PiperVoice(session, config), config.sample_rate
        if speaker and speaker not in config.speaker_id_map:
            raise InputError(f"{name} has no speaker {speaker!r}. It has {format_names(config.speaker_id_map)}")
        self._speaker = config.speaker_id_map[speaker] if speaker else None

    def synthesise(self, sentence: Line) -> np.ndarray:
        # Without noise a sentence always sounds the same: for every candidate, and in the pronunciation check.
        length = self._voice.config.length_scale / sentence.pace**PACE_EXPONENT
        steady = SynthesisConfig(speaker_id=self._speaker, length_scale=length, noise_scale=0, noise_w_scale=0)
        parts = self._voice.synthesize(sentence.text, steady)
        return np.concatenate([np.zeros(0), *(part.audio_float_array for part in parts)])
