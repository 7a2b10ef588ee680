"""Keeps the speech of the packs' own sentences on disk, where every process and every later start finds it."""

from __future__ import annotations

import contextlib
import hashlib
import os
import secrets
import shutil
from functools import cached_property
from pathlib import Path

from mensetsu.runtime.engines import Line, Voice
from mensetsu.runtime.hub import cache_place


class FixedLine(Line):
    """A sentence that stands as it is in a pack. It holds nothing that a candidate said, so it may be kept."""

    __slots__ = ()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


class CachedVoice:
    """A voice that synthesises each `FixedLine` once. If the cache cannot be written, it only costs time.

    The speech is filed under the voice's `name` and the sound of a `sample`, which shows any change in its model, its
    library or this code.
    """

    def __init__(self, voice: Voice, name: str, sample: Line) -> None:
        self._voice, self._name, self._sample = voice, name, sample

    @cached_property
    def _folder(self) -> Path:
        folder = cache_place("speech", _digest(self._name.encode())) / _digest(self._voice.speak([self._sample])[0])
        for outdated in set(folder.parent.glob("*")) - {folder}:
            shutil.rmtree(outdated, ignore_errors=True)
        return folder

    def speak(self, line: Line) -> bytes:
        if not isinstance(line, FixedLine):
            return self._voice.speak([line])[0]
        path = self._folder / _digest(repr(tuple(line)).encode())
        with contextlib.suppress(OSError):
            return path.read_bytes()
        wav, part = self._voice.speak([line])[0], path.with_suffix(f".{secrets.token_hex(4)}")
        with contextlib.suppress(OSError), contextlib.ExitStack() as cleanup:
            path.parent.mkdir(parents=True, exist_ok=True)
            cleanup.callback(part.unlink, missing_ok=True)
            with part.open("wb") as file:
                file.write(wav)
                file.flush()
                os.fsync(file.fileno())
            part.replace(path)
        return wav
