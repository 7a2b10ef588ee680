"""Downloads pretrained models from Hugging Face, once, into a cache folder that can be moved to another machine."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_cache_path

from mensetsu.data.errors import InputError

CONFIG_FILES = ("*.json", "*.txt", "*.model")
ENCODER_WEIGHTS = ("model.safetensors", "pytorch_model.bin")
"""The files that may hold an encoder's weights, in order of preference."""
REVISIONS = {
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": "31b70e2e869a7173562077fd711b654946d38674",
    "FacebookAI/xlm-roberta-base": "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089",
    "openai/whisper-large-v3-turbo": "41f01f3fe87f28c78e2fbf8b568835947dd65ed9",
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
}
"""The pinned revisions of the base models that the shipped weights were trained on, or the prompts written for.

With any other revision, those weights would give wrong results without raising an error.
"""
OFFLINE = "For a machine with no network, run `mensetsu models download` on another, and carry its cache over."


def cache_root() -> Path:
    return user_cache_path("mensetsu")


def cache_place(kind: str, name: str) -> Path:
    """Return the path of an item in the cache, without creating anything."""
    return cache_root() / kind / quote(name, safe="")


def cache_path(kind: str, name: str) -> Path:
    """Return the path of an item in the cache, creating its parent folder."""
    try:
        (path := cache_place(kind, name)).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"the models' cache, {cache_root()}, cannot be written: {error.strerror}") from None
    return path


def fetched(repository: str, weights: Sequence[str]) -> Path | None:
    """Return the folder that `fetch` would return, or None if that would need a download."""
    if Path(repository).is_dir():
        return Path(repository)
    receipt = cache_place("fetched", f"{repository}:{weights[0]}")
    if not receipt.exists():
        return None
    folder = cache_root() / receipt.read_text()
    return folder if any((folder / name).is_file() for name in weights) else None


def fetch(repository: str, weights: Sequence[str], extras: Sequence[str] = CONFIG_FILES) -> Path:
    """Return a folder with the first of the `weights` files that a repository has, and its `extras`.

    `repository` is a Hugging Face repository, which is downloaded if necessary, or a local folder. A receipt file marks
    a finished download, so that later starts need no network and an interrupted download is resumed.
    """
    if folder := fetched(repository, weights):
        return folder

    from huggingface_hub import snapshot_download

    hub, receipt = (cache_root() / "hub").resolve(), cache_path("fetched", f"{repository}:{weights[0]}")
    for name in weights:
        try:
            revision, wanted = REVISIONS.get(repository), [name, *extras]
            folder = Path(snapshot_download(repository, revision=revision, cache_dir=hub, allow_patterns=wanted))
        except Exception as error:
            reason = next(iter(str(error).strip().splitlines()), type(error).__name__)
            raise InputError(
                f"{repository} is not a folder, and could not be downloaded: {reason}\n{OFFLINE}"
            ) from error
        if (folder / name).is_file():
            receipt.write_text(f"hub/{folder.relative_to(hub).as_posix()}")
            return folder
    raise InputError(f"{repository} holds none of these files: {', '.join(weights)}")
