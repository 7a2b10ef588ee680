"""Finds or downloads Whisper's weights, and converts them to CTranslate2's format."""

from __future__ import annotations

import subprocess
import sys
from functools import cache
from pathlib import Path

from filelock import FileLock

from mensetsu.data.errors import InputError
from mensetsu.data.provenance import model_files, short_hash
from mensetsu.runtime.hub import REVISIONS, cache_path, cache_place, fetch, fetched

SMALL, TURBO = "small", "large-v3-turbo"
WEIGHTS = ("model.safetensors", "model.bin")


def repository_of(name: str) -> str:
    """Return the Hugging Face repository or the folder that a model's name stands for."""
    if Path(name).is_dir():
        return str(Path(name).resolve())
    return name if "/" in name else f"openai/whisper-{name}"


@cache
def whisper_hash(name: str) -> str:
    """Return a model's part of a rating's provenance: a hash of its repository and revision, or of a folder's files."""
    repository = repository_of(name)
    return short_hash(model_files(Path(name)) if Path(name).is_dir() else [repository, REVISIONS.get(repository)])


def whisper_on_disk(name: str) -> Path | None:
    """Return the folder with a Whisper model's weights, converted or not, or None if they must be downloaded."""
    converted = cache_place("whisper", repository_of(name))
    folders = (converted, fetched(repository_of(name), WEIGHTS))
    return next((each for each in folders if each and any((each / file).is_file() for file in WEIGHTS)), None)


def whisper_folder(name: str) -> Path:
    """Return the folder of a Whisper model in CTranslate2's format, downloading and converting it if necessary.

    `name` is a size such as "small", a Hugging Face repository or a folder.
    """
    repository = repository_of(name)
    converted = cache_path("whisper", repository)
    # Checked before taking the lock, so that a worker is not suspended while it holds the lock.
    if (found := whisper_on_disk(name)) and (found / "model.bin").exists():
        return found
    with FileLock(f"{converted}.lock"):
        if converted.exists():
            return converted
        source = fetch(repository, WEIGHTS)
        if (source / "model.bin").exists():
            return source
        print(f"Converting {repository}. This happens once.", file=sys.stderr)
        # The converter needs a gigabyte of memory, which a subprocess frees when it exits.
        command = [sys.executable, "-m", "ctranslate2.converters.transformers", "--model", str(source), "--force"]
        command += ["--output_dir", f"{converted}.part", "--quantization", "float16"]
        command += ["--copy_files", "tokenizer.json", "preprocessor_config.json"]
        done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
        if done.returncode:
            raise InputError(f"{repository} could not be converted: {done.stderr.strip().splitlines()[-1:]}")
        Path(f"{converted}.part").rename(converted)
    return converted
