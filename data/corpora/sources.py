"""Finds and reads the files to import, given the files, folders and archives that a user names."""

from __future__ import annotations

import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.tables import MAX_TABLE_BYTES

TAR_SUFFIXES = (".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
# Hidden files, Excel's lock files, and the documentation that comes with a corpus.
SKIPPED_PREFIXES = (".", "~$", "__macosx", "readme", "license", "licence")
# An encrypted ZIP raises RuntimeError.
UNREADABLE = (OSError, EOFError, RuntimeError, tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


class Source(NamedTuple):
    """A file's content, with the name to show in error messages."""

    name: str
    content: bytes


def sources(path: Path, suffixes: Collection[str], exclude: Collection[Path] = ()) -> Iterator[Source]:
    """Yield the file at `path`, or each file with one of `suffixes` if `path` is a folder or an archive."""

    def wanted(inner: PurePath) -> bool:
        hidden = any(part.lower().startswith(SKIPPED_PREFIXES) for part in inner.parts)
        return inner.suffix.lower() in suffixes and not hidden

    try:
        if path.is_dir():
            for file in sorted(path.rglob("*")):
                if file.is_file() and wanted(file.relative_to(path)) and file.resolve() not in exclude:
                    yield read_source(file)
        elif path.name.lower().endswith(TAR_SUFFIXES):
            with tarfile.open(path) as tar:
                for member in tar:
                    if member.isfile() and wanted(PurePath(member.name)) and (stream := tar.extractfile(member)):
                        yield _limited(f"{path}/{member.name}", stream)
        elif path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path) as archive:
                for name in sorted(archive.namelist()):
                    if wanted(PurePath(name)):
                        yield _limited(f"{path}/{name}", archive.open(name))
        else:
            yield read_source(path)
    except UNREADABLE as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or 'not a readable archive'}") from None


def read_source(path: Path) -> Source:
    """Read a whole file. Raise InputError if it is unreadable or too large."""
    try:
        return _limited(str(path), path.open("rb"))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _limited(name: str, stream: IO[bytes]) -> Source:
    """Read and close a stream. Raise TooLargeError if it holds more than `MAX_TABLE_BYTES`."""
    with stream:
        content = stream.read(MAX_TABLE_BYTES + 1)
    if len(content) > MAX_TABLE_BYTES:
        raise TooLargeError(f"{name}: a file may hold at most {MAX_TABLE_BYTES:,} bytes")
    return Source(name, content)
