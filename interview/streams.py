"""Answers that arrive while they are spoken: each chunk is stored, and then heard in the background."""

from __future__ import annotations

import hashlib
import logging
import secrets
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from cachetools import TTLCache

from mensetsu.data.errors import ConflictError, InputError, TooLargeError
from mensetsu.data.records import Recording, Transcript
from mensetsu.data.store import Store
from mensetsu.interview.engines import Engines
from mensetsu.runtime.engines import RATE, BusyError, CrashError
from mensetsu.speech.asr.backpressure import Backpressure
from mensetsu.speech.asr.live import LiveTranscription
from mensetsu.speech.audio import MAX_DURATION_S, WAV_HEADER_BYTES, pcm_of, wav_of

STREAM_ID = "^[0-9a-f]{8,32}$"
MAX_CHUNK_BYTES = 1_000_000
MAX_CHUNKS = 4_000
MAX_STREAMS = 20
"""Of one turn. Each reload starts another."""
LISTENERS = 6
"""With more candidates than this, a stream waits its turn and is then heard in one longer piece."""
REMEMBERED, REMEMBERED_S = 1_000, 120
HEADER = "header"

log = logging.getLogger(__name__)


class Streamed(NamedTuple):
    """An answer that has been sent already, in chunks."""

    stream: str
    chunks: int
    sha256: str


Send = Callable[[str, int, bytes], object]
"""Takes a stream's name, a chunk's index and its sound."""


def send_chunks(blocks: Iterable[np.ndarray], send: Send) -> Streamed:
    """A client's side of a stream."""
    name, count, digest = secrets.token_hex(8), 0, hashlib.sha256()
    for pcm in filter(None, map(pcm_of, blocks)):
        send(name, count, pcm)
        digest.update(pcm)
        count += 1
    return Streamed(name, count, digest.hexdigest())


def streams_prefix(session_id: str, number: int) -> str:
    return f"{session_id}/{number:02}-stream-"


def is_streamed(recording: Recording | None) -> bool:
    return recording is not None and recording.chunks[0].endswith(HEADER)


@dataclass
class _Stream:
    """What this process knows of a stream. The store has the truth."""

    prefix: str
    pcm: bytearray
    hearing: LiveTranscription
    chunks: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)
    queued: bool = False
    unheard: bool = False

    def key(self, index: int) -> str:
        return f"{self.prefix}{index:04}"


class Streams:
    def __init__(self, store: Store, engines: Engines) -> None:
        self._store, self._engines = store, engines
        self._known: TTLCache[str, _Stream] = TTLCache(REMEMBERED, REMEMBERED_S)
        self._lock, self._backpressure = threading.Lock(), Backpressure()
        self._pool = ThreadPoolExecutor(LISTENERS, "live")
        self.on_transcript: Callable[[str, Transcript], None] = lambda *_: None
        """Told a session's id and the transcript so far."""

    def add(self, session_id: str, number: int, name: str, index: int, pcm: bytes) -> int:
        """Store a chunk, and give the number of chunks so far."""
        if not pcm or len(pcm) % 2:
            raise InputError("body: send whole 16-bit samples, and at least one")
        if not (language := self._store.sessions.language_if_asking(session_id, number)):
            raise ConflictError(f"turn {number} does not await an answer")
        prefix = f"{streams_prefix(session_id, number)}{name}/"
        if not index and len({*self._prefixes(session_id, number), prefix}) > MAX_STREAMS:
            raise TooLargeError(f"a turn may have at most {MAX_STREAMS} streams: send the answer whole")
        stream = self._stream(prefix, language)
        with stream.lock:
            self._read_stored(stream)
            if index < stream.chunks:
                if self._store.recordings.get(stream.key(index)) != pcm:
                    raise ConflictError(f"chunk {index} already holds other sound")
                return stream.chunks
            if index >= MAX_CHUNKS or len(stream.pcm) + len(pcm) > 2 * RATE * (MAX_DURATION_S + 1):
                raise TooLargeError(f"an answer may last {MAX_DURATION_S // 60} minutes, in {MAX_CHUNKS:,} chunks")
            if index > stream.chunks:
                raise ConflictError(f"chunk {index} came before chunk {stream.chunks}")
            self._store.recordings.put(stream.key(index), pcm)
            stream.chunks += 1
            stream.pcm += pcm
            stream.unheard = True
            if not stream.queued:
                stream.queued = True
                self._pool.submit(self._listen, session_id, stream)
            return stream.chunks

    def recording(self, session_id: str, number: int, streamed: Streamed, language: str) -> Recording:
        stream = self._stream(f"{streams_prefix(session_id, number)}{streamed.stream}/", language)
        with stream.lock:
            self._read_stored(stream)
            if stream.chunks != streamed.chunks:
                raise InputError(f"chunks: {stream.chunks} arrived, and not {streamed.chunks}. Send the answer whole")
            if hashlib.sha256(stream.pcm).hexdigest() != streamed.sha256:
                raise InputError("sha256: the chunks do not match it. Send the answer whole")
            return self._whole(stream)

    def left_behind(self, session_id: str, number: int, language: str) -> Recording | None:
        """The longest stream of a turn whose Done never came."""
        streams = [self._stream(prefix, language) for prefix in self._prefixes(session_id, number)]
        for stream in streams:
            with stream.lock:
                self._read_stored(stream)
        return self._whole(max(streams, key=lambda each: len(each.pcm))) if streams else None

    def transcript(self, recording: Recording, language: str) -> Transcript:
        prefix = recording.chunks[0].removesuffix(HEADER)
        stream = self._stream(prefix, language)
        with stream.lock:
            self._read_stored(stream)
            stream.unheard = False
        transcript = stream.hearing.finish()
        with self._lock:
            self._known.pop(prefix, None)
        return transcript

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _prefixes(self, session_id: str, number: int) -> set[str]:
        return {f"{key.rpartition('/')[0]}/" for key in self._store.recordings.keys(streams_prefix(session_id, number))}

    def _stream(self, prefix: str, language: str) -> _Stream:
        with self._lock:
            if not (stream := self._known.get(prefix)):
                pcm = bytearray()
                hearing = LiveTranscription(
                    pcm, language, self._engines.recognizer, self._engines.codec, self._backpressure
                )
                stream = _Stream(prefix, pcm, hearing)
            self._known[prefix] = stream
            return stream

    def _read_stored(self, stream: _Stream) -> None:
        """Another process may have taken some of the chunks, or this one may have been restarted."""
        while self._store.recordings.has(key := stream.key(stream.chunks)):
            stream.pcm += self._store.recordings.get(key)
            stream.chunks += 1

    def _whole(self, stream: _Stream) -> Recording:
        """With a header as its first chunk, a stream is a WAV file like any other."""
        keys = (stream.prefix + HEADER, *map(stream.key, range(stream.chunks)))
        self._store.recordings.put(keys[0], wav_of(bytes(stream.pcm))[:WAV_HEADER_BYTES])
        return Recording(chunks=keys, media_type="audio/wav", duration_s=len(stream.pcm) / 2 / RATE)

    def _listen(self, session_id: str, stream: _Stream) -> None:
        with stream.lock:
            due, stream.unheard = stream.unheard, False
        try:
            with self._engines.priority:
                transcript = stream.hearing.catch_up() if due else None
            if transcript:
                self.on_transcript(session_id, transcript)
        except (BusyError, CrashError):
            pass  # The same sound is tried again with the next chunk, or at Done.
        except Exception:
            log.exception("An answer of session %s could not be heard as it came.", session_id)
        with stream.lock:
            stream.queued = stream.unheard
            if stream.queued:
                self._pool.submit(self._listen, session_id, stream)
