"""The answers' sound, kept exactly as it came, under keys that name no place on disk."""

from __future__ import annotations

import os
import secrets
from pathlib import Path

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Recording


class Recordings:
    def __init__(self, root: Path) -> None:
        self._root = root

    def put(self, key: str, content: bytes) -> None:
        """Returns once the chunk would survive a power cut. A chunk is there whole, or not at all."""
        path = self._root / key
        path.parent.mkdir(parents=True, exist_ok=True)
        part = path.with_suffix(f".{secrets.token_hex(4)}.part")
        try:
            with part.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)  # On a full disk, each try would otherwise leave less room.
        if os.name == "posix":
            for folder in path.parents[: key.count("/") + 2]:
                descriptor = os.open(folder, os.O_RDONLY)
                os.fsync(descriptor)
                os.close(descriptor)

    def read(self, recording: Recording) -> bytes:
        try:
            return b"".join((self._root / key).read_bytes() for key in recording.chunks)
        except FileNotFoundError:
            raise NotFoundError(f"the recording {recording.chunks[0]} is missing from the recordings folder") from None
