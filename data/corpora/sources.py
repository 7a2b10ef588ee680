"""Finds and reads the files to import, given the files, folders and archives that a user names."""

from __future__ import annotations

import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.tables import MAX_TABLE_BYTES

TAR_SUFFIXES = (".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz")
# Hidden files, Excel's lock files, what file managers leave, and the documentation that comes with a corpus.
INCIDENTAL_PREFIXES = (".", "~$", "__macosx", "thumbs.db", "desktop.ini", "readme", "license", "licence")
# ELAN's preferences and backups, and Zoom's record of a meeting.
INCIDENTAL_ENDINGS = (".pfsx", ".pfs", ".eaf.001", ".bak", "recording.conf")
# An encrypted ZIP raises RuntimeError.
UNREADABLE = (OSError, EOFError, RuntimeError, tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError)


class Source(NamedTuple):
    """A file's content, with the name to show in error messages."""

    name: str
    content: bytes


def is_incidental(inner: PurePath) -> bool:
    """Return whether a path inside a folder or an archive is of a kind that never holds an interview."""
    hidden = any(part.lower().startswith(INCIDENTAL_PREFIXES) for part in inner.parts)
    return hidden or inner.name.lower().endswith(INCIDENTAL_ENDINGS)


def files_in(folder: Path) -> list[Path]:
    """Return all the files in a folder and its subfolders, sorted. A broken link counts, so that it is reported."""
    return sorted(path for path in folder.rglob("*") if path.is_file() or not path.exists())


def sources(
    path: Path, suffixes: Collection[str], exclude: Collection[Path], pass_over: Callable[[str], object]
) -> Iterator[Source]:
    """Yield the file at `path`, or each file with one of `suffixes` if `path` is a folder or an archive.

    `pass_over` gets the name of each other file there, unless its resolved path is in `exclude`.
    """

    def wanted(inner: PurePath) -> bool:
        if not (is_wanted := inner.suffix.lower() in suffixes and not is_incidental(inner)):
            pass_over(str(inner))
        return is_wanted

    try:
        if path.is_dir():
            for file in files_in(path):
                if file.resolve() not in exclude and wanted(file.relative_to(path)):
                    yield read_source(file)
        elif path.name.lower().endswith(TAR_SUFFIXES):
            with tarfile.open(path) as tar:
                for member in tar:
                    if member.isfile() and wanted(PurePath(member.name)) and (stream := tar.extractfile(member)):
                        yield _limited(f"{path}/{member.name}", stream)
        elif path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path) as archive:
                for name in sorted(archive.namelist()):
                    if not name.endswith("/") and wanted(PurePath(name)):
                        yield _limited(f"{path}/{name}", archive.open(name))
        else:
            yield read_source(path)
    except UNREADABLE as error:
        cause = getattr(error, "strerror", None) or "not a readable archive"
        raise InputError(f"{path}: {cause}", "archive_unreadable") from None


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
        message = f"{name}: a file may hold at most {MAX_TABLE_BYTES:,} bytes"
        raise TooLargeError(message, "body_too_large", megabytes=MAX_TABLE_BYTES // 1_000_000)
    return Source(name, content)
