"""The answers' sound, as immutable chunks under keys that name no place on disk. Keys start with the session's id."""

from __future__ import annotations

import contextlib
import os
import secrets
from pathlib import Path

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Recording

UNFINISHED = ".part"


class Recordings:
    def __init__(self, root: Path) -> None:
        self._root = root

    def put(self, key: str, content: bytes) -> None:
        """Returns once the chunk would survive a power cut. A chunk is there whole, or not at all."""
        path = self._root / key
        changed = path.parents[: 1 if path.parent.is_dir() else key.count("/") + 2]
        path.parent.mkdir(parents=True, exist_ok=True)
        part = path.with_suffix(f".{secrets.token_hex(4)}{UNFINISHED}")
        try:
            with part.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)  # On a full disk, each try would otherwise leave less room.
        if os.name == "posix":
            for folder in changed:
                descriptor = os.open(folder, os.O_RDONLY)
                os.fsync(descriptor)
                os.close(descriptor)

    def has(self, key: str) -> bool:
        return (self._root / key).is_file()

    def get(self, key: str) -> bytes:
        try:
            return (self._root / key).read_bytes()
        except FileNotFoundError:
            raise NotFoundError(f"the recording {key} is missing from the recordings folder") from None

    def read(self, recording: Recording) -> bytes:
        return b"".join(map(self.get, recording.chunks))

    def keys(self, prefix: str = "") -> list[str]:
        """Those that start with `prefix`, in order."""
        return sorted(key for key in self._files(prefix) if not key.endswith(UNFINISHED))

    def delete(self, prefix: str) -> None:
        paths = [self._root / key for key in self._files(prefix)]
        for path in paths:
            path.unlink(missing_ok=True)
        for folder in sorted({each for path in paths for each in path.parents if self._root in each.parents})[::-1]:
            with contextlib.suppress(OSError):  # It still holds other recordings.
                folder.rmdir()

    def _files(self, prefix: str) -> list[str]:
        walked = os.walk(self._root / prefix.rpartition("/")[0])
        folders = ((Path(folder).relative_to(self._root).as_posix(), names) for folder, _, names in walked)
        return [key for folder, names in folders for name in names if (key := f"{folder}/{name}").startswith(prefix)]
