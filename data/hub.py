"""Pretrained models, fetched once into the user's cache."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_cache_path

from mensetsu.data.errors import InputError

CONFIG_FILES = ("*.json", "*.txt", "*.model")


def cache_place(kind: str, name: str) -> Path:
    return user_cache_path("mensetsu") / kind / quote(name, safe="")


def cache_path(kind: str, name: str) -> Path:
    """A place in the cache, with its folder made."""
    (path := cache_place(kind, name)).parent.mkdir(parents=True, exist_ok=True)
    return path


def fetched(repository: str, weights: Sequence[str]) -> Path | None:
    """What `fetch` would give without the network, if anything."""
    if Path(repository).is_dir():
        return Path(repository)
    receipt = cache_place("fetched", f"{repository}:{weights[0]}")
    if receipt.exists() and any((Path(receipt.read_text()) / name).is_file() for name in weights):
        return Path(receipt.read_text())
    return None


def fetch(repository: str, weights: Sequence[str], extras: Sequence[str] = CONFIG_FILES) -> Path:
    """A folder with the first of `weights` that the repository has, and its `extras`.

    A receipt marks a finished download, so that later starts need no network and an interrupted one is resumed.
    """
    if folder := fetched(repository, weights):
        return folder

    from huggingface_hub import snapshot_download

    for name in weights:
        try:
            folder = Path(snapshot_download(repository, allow_patterns=[name, *extras]))
        except Exception as error:
            reason = str(error).strip().splitlines()[0]
            raise InputError(f"{repository} is not a folder, and could not be downloaded: {reason}") from error
        if (folder / name).is_file():
            cache_path("fetched", f"{repository}:{weights[0]}").write_text(str(folder))
            return folder
    raise InputError(f"{repository} holds none of these files: {', '.join(weights)}")
