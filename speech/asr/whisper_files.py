"""Whisper's weights, in the form that CTranslate2 runs."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from mensetsu.data.errors import InputError
from mensetsu.runtime.hub import cache_path, cache_place, fetch, fetched

DEFAULT_MODEL = "small"
"""On a GPU too: the windows, the guard against invented text and the delivery scores were all fitted to it."""
WEIGHTS = ("model.safetensors", "model.bin")


def _repository(name: str) -> str:
    if Path(name).is_dir():
        return str(Path(name).resolve())
    return name if "/" in name else f"openai/whisper-{name}"


def whisper_on_disk(name: str) -> Path | None:
    """Where its weights are, converted or not, if starting needs no download."""
    converted = cache_place("whisper", _repository(name))
    folders = (converted, fetched(_repository(name), WEIGHTS))
    return next((each for each in folders if each and any((each / file).is_file() for file in WEIGHTS)), None)


def whisper_folder(name: str) -> Path:
    """`name` is a size such as "small", a hub repository or a folder. One in transformers' form is converted once."""
    repository = _repository(name)
    converted = cache_path("whisper", repository)
    # Asked before the lock, which a halted worker must not be left holding.
    if (found := whisper_on_disk(name)) and (found / "model.bin").exists():
        return found
    with FileLock(f"{converted}.lock"):
        if converted.exists():
            return converted
        source = fetch(repository, WEIGHTS)
        if (source / "model.bin").exists():
            return source
        print(f"Converting {repository}. This happens once.", file=sys.stderr)
        # A process of its own gives the converter's gigabyte back afterwards.
        command = [sys.executable, "-m", "ctranslate2.converters.transformers", "--model", str(source), "--force"]
        command += ["--output_dir", f"{converted}.part", "--quantization", "float16"]
        command += ["--copy_files", "tokenizer.json", "preprocessor_config.json"]
        done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        if done.returncode:
            raise InputError(f"{repository} could not be converted: {done.stderr.strip().splitlines()[-1:]}")
        Path(f"{converted}.part").rename(converted)
    return converted
