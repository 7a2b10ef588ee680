"""The backup file format: a plain tar with each member's SHA-256 in its header, and a manifest as the last member."""

from __future__ import annotations

import hashlib
import io
import tarfile
import time
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import IO, Any, Literal

from pydantic import ValidationError

from mensetsu.data.errors import InputError, describe
from mensetsu.data.records import Record

MANIFEST, TABLES, RECORDINGS = "manifest.json", "tables", "recordings"
OWN_FOLDERS = ("topics", "translations", "word_lists", "models")
"""The folders in the home that hold the institution's own files."""
MAX_IN_MEMORY_BYTES = 2**30
"""The maximum size of a member that is read into memory, which is any member outside `OWN_FOLDERS`."""


class Manifest(Record):
    """The summary of a backup: when it was taken, its schema revisions, and what it contains."""

    format: Literal[1] = 1
    created_at: datetime
    revisions: tuple[str, ...]
    rows: int
    recordings: int
    files: int
    missing: tuple[str, ...]
    """The keys of recordings that a turn refers to, but that were already lost when the backup was taken."""
    dropped: tuple[str, ...]
    """The keys of recordings that were copied, then erased or replaced before the database snapshot.

    They are in the file, but are not restored.
    """
    contents: str = ""
    """A hash over every member's name and hash."""


def _sha256(content: Any) -> str:
    return hashlib.file_digest(content, "sha256").hexdigest()


def _line(name: str, digest: str) -> bytes:
    return f"{digest} {name}\n".encode(errors="surrogateescape")


class Writer:
    """Adds members to a backup's tar file, recording the checksum of each."""

    def __init__(self, tar: tarfile.TarFile) -> None:
        self._tar, self._contents = tar, hashlib.sha256()

    def add(self, name: str, content: bytes | IO[bytes]) -> None:
        stream = io.BytesIO(content) if isinstance(content, bytes) else content
        digest, member = _sha256(stream), tarfile.TarInfo(name)
        member.size, member.mode, member.mtime = stream.seek(0, io.SEEK_END), 0o600, int(time.time())
        member.pax_headers = {"comment": digest}  # The only field that every tar program ignores without a warning.
        stream.seek(0)
        self._tar.addfile(member, stream)
        self._tar.members.clear()  # type: ignore[attr-defined]
        self._contents.update(_line(name, digest))

    def finish(self, manifest: Manifest) -> None:
        self.add(
            MANIFEST, manifest.model_copy(update={"contents": self._contents.hexdigest()}).model_dump_json().encode()
        )


def _belongs(member: tarfile.TarInfo) -> bool:
    """Return whether a member is a regular file at a safe relative path that a backup may contain."""
    parts = tuple(member.name.split("/"))
    inside = parts == Path(member.name).parts and not any(p == ".." or "\0" in p or Path(p).drive for p in parts)
    known = parts == (MANIFEST,) or (len(parts) > 1 and parts[0] in (TABLES, RECORDINGS, *OWN_FOLDERS))
    return inside and known and member.isreg() and not member.issparse()


def members(path: Path) -> Iterator[tuple[str, str, IO[bytes]]]:
    """Yield each member's name, hash and content, after checking its path, size and checksum."""
    try:
        with tarfile.open(path, "r:") as tar:
            while member := tar.next():
                tar.members.clear()  # type: ignore[attr-defined]
                if not _belongs(member) or not (content := tar.extractfile(member)):
                    raise InputError(f"{path}: {member.name!r} does not belong in a backup of mensetsu")
                if member.size > MAX_IN_MEMORY_BYTES and not member.name.startswith(OWN_FOLDERS):
                    raise InputError(f"{path}: {member.name!r} is over the limit of 1 GiB")
                if (digest := _sha256(content)) != member.pax_headers.get("comment"):
                    raise InputError(f"{path}: {member.name!r} is damaged: its checksum is wrong")
                content.seek(0)
                yield member.name, digest, content
    except tarfile.TarError as error:
        raise InputError(f"{path}: this is not a whole backup of mensetsu: {error}") from None
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def verify(path: Path) -> Manifest:
    """Check that a backup is complete and undamaged by reading all of it, and return its manifest."""
    contents, manifest = hashlib.sha256(), None
    for name, digest, content in members(path):
        if name != MANIFEST:
            contents.update(_line(name, digest))
            continue
        try:
            manifest = Manifest.model_validate_json(content.read())
        except ValidationError as error:
            raise InputError(f"{path}: a newer version of mensetsu may have written it: {describe(error)}") from None
    if not manifest or manifest.contents != contents.hexdigest():
        raise InputError(f"{path}: this is not a whole backup of mensetsu: it is cut short or damaged")
    return manifest
