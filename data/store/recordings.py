"""Stores the audio of answers as immutable chunks, in a folder or an S3 bucket.

A chunk's key starts with its session's id, and does not depend on where the chunks are stored.
"""

from __future__ import annotations

import contextlib
import os
import secrets
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import SecretStr

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Recording
from mensetsu.data.store.address import require_cluster

PARTIAL_SUFFIX = ".part"
PROBE_BYTES = 128_000
"""The size of the test write in `probe`, which is that of a few seconds of a streamed answer."""


class BucketAddress(NamedTuple):
    """The location and credentials of an S3 bucket for recordings."""

    url: str
    endpoint: str
    key: str
    secret: SecretStr
    region: str


class Recordings(ABC):
    """The interface of a key-value store for audio chunks."""

    @abstractmethod
    def put(self, key: str, content: bytes) -> None:
        """Store a chunk atomically, and return only once it would survive a power cut."""

    @abstractmethod
    def has(self, key: str) -> bool: ...

    @abstractmethod
    def get(self, key: str) -> bytes: ...

    @abstractmethod
    def keys(self, prefix: str = "") -> list[str]:
        """Return the keys that start with `prefix`, sorted."""

    @abstractmethod
    def remove(self, keys: Sequence[str]) -> None: ...

    @abstractmethod
    def probe(self) -> None:
        """Try a write that leaves nothing behind. Raise OSError if a chunk could not be stored."""

    def read(self, recording: Recording) -> bytes:
        return b"".join(map(self.get, recording.chunks))

    def delete(self, prefix: str) -> None:
        """Delete every chunk whose key starts with `prefix`."""
        self.remove(self.keys(prefix))


class Folder(Recordings):
    """Stores audio chunks as files under a local folder."""

    def __init__(self, root: Path) -> None:
        self._root = root

    def put(self, key: str, content: bytes) -> None:
        path = self._root / key
        folders = [path.parent]
        if not folders[0].is_dir():
            folders = list(path.parents[: key.count("/") + 2])
            folders[0].mkdir(parents=True, exist_ok=True)
        part = path.with_suffix(f".{secrets.token_hex(4)}{PARTIAL_SUFFIX}")
        try:
            with part.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            part.replace(path)
        except BaseException:
            part.unlink(missing_ok=True)  # On a full disk, each failed attempt would otherwise use up more space.
            raise
        if os.name == "posix":
            for folder in folders:
                descriptor = os.open(folder, os.O_RDONLY)
                try:
                    os.fsync(descriptor)
                finally:
                    os.close(descriptor)

    def probe(self) -> None:
        self._root.mkdir(exist_ok=True)
        with tempfile.TemporaryFile(suffix=PARTIAL_SUFFIX, dir=self._root) as file:
            file.write(secrets.token_bytes(PROBE_BYTES))
            file.flush()
            os.fsync(file.fileno())

    def has(self, key: str) -> bool:
        return (self._root / key).is_file()

    def get(self, key: str) -> bytes:
        try:
            return (self._root / key).read_bytes()
        except FileNotFoundError:
            raise NotFoundError(f"the recording {key} is missing from the recordings folder") from None

    def keys(self, prefix: str = "") -> list[str]:
        return sorted(key for key in self._files(prefix) if not key.endswith(PARTIAL_SUFFIX))

    def delete(self, prefix: str) -> None:
        """Delete every chunk whose key starts with `prefix`, and any partial files that a crash left there."""
        self.remove(self._files(prefix))

    def remove(self, keys: Sequence[str]) -> None:
        paths = [self._root / key for key in keys]
        for path in paths:
            path.unlink(missing_ok=True)
        for folder in sorted({each for path in paths for each in path.parents if self._root in each.parents})[::-1]:
            with contextlib.suppress(OSError):  # It still holds other recordings.
                folder.rmdir()

    def _files(self, prefix: str) -> list[str]:
        found = []
        for folder, inner, names in os.walk(self._root / prefix.rpartition("/")[0]):
            start = f"{Path(folder).relative_to(self._root).as_posix()}/"
            inner[:] = [name for name in inner if (start + name).removeprefix("./").startswith(prefix)]
            found += [key for name in names if (key := start + name).startswith(prefix)]
        return found


def open_bucket(address: BucketAddress) -> Recordings:
    """Connect to the S3 bucket for recordings, and check that it answers a request."""
    require_cluster("botocore", "MENSETSU_RECORDINGS_URL")
    from mensetsu.data.store.bucket import Bucket

    bucket = Bucket(address)
    bucket.check()
    return bucket
