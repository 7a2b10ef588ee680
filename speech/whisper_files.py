"""Whisper's weights, in the form that CTranslate2 runs."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from mensetsu.data.errors import InputError
from mensetsu.data.hub import cache_path, fetch


def whisper_folder(name: str) -> Path:
    """`name` is a size such as "small", a hub repository or a folder. One in transformers' form is converted once."""
    repository = name if "/" in name or Path(name).is_dir() else f"openai/whisper-{name}"
    converted = cache_path("whisper", str(Path(name).resolve()) if Path(name).is_dir() else repository)
    with FileLock(f"{converted}.lock"):
        if converted.exists():
            return converted
        source = fetch(repository, ("model.safetensors", "model.bin"))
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
