"""Answers that arrive while they are spoken: each chunk is stored, and then transcribed in the background."""

from __future__ import annotations

import hashlib
import logging
import secrets
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any, NamedTuple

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
"""How many streams one turn may have. Each reload of the page starts another."""
CACHED_STREAMS, CACHE_TTL_S = 10_000, 120
"""The cache's size is far above any server's seats. Each stream may have a thread, and the engines batch the calls."""
HEADER, CUT_HEADER = "header", "cut-header"
"""The names of a stream's WAV header. One that was left unfinished has its own, which cannot overwrite an answer's."""

log = logging.getLogger(__name__)


class Streamed(NamedTuple):
    """An answer that has been sent already, in chunks."""

    stream: str
    chunks: int
    sha256: str


Send = Callable[[str, int, bytes], object]
"""A function that sends one chunk, given the stream's name, the chunk's index and its PCM."""


def send_chunks(blocks: Iterable[np.ndarray], send: Send) -> Streamed:
    """Send blocks of samples as a new stream, as the page does. Return the answer that names the stream."""
    name, count, digest = secrets.token_hex(8), 0, hashlib.sha256()
    for pcm in filter(None, map(pcm_of, blocks)):
        send(name, count, pcm)
        digest.update(pcm)
        count += 1
    return Streamed(name, count, digest.hexdigest())


def _turn_prefix(session_id: str, number: int) -> str:
    return f"{session_id}/{number:02}-stream-"


def is_streamed(recording: Recording | None) -> bool:
    return recording is not None and recording.chunks[0].endswith(HEADER)


@dataclass
class _Stream:
    """This process's cache of one stream, which any process can rebuild from the stored chunks."""

    prefix: str
    pcm: bytearray
    transcription: LiveTranscription
    chunks: int = 0
    digest: Any = field(default_factory=hashlib.sha256)
    lock: threading.Lock = field(default_factory=threading.Lock)
    queued: bool = False

    def append(self, pcm: bytes) -> None:
        self.pcm += pcm
        self.digest.update(pcm)
        self.chunks += 1

    def key(self, index: int) -> str:
        return f"{self.prefix}{index:04}"


class Streams:
    """Stores the chunks of answers as they arrive, and transcribes them while the candidate speaks."""

    def __init__(self, store: Store, engines: Engines) -> None:
        self._store, self._engines = store, engines
        self._known: TTLCache[str, _Stream] = TTLCache(CACHED_STREAMS, CACHE_TTL_S)
        self._lock, self.backpressure = threading.Lock(), Backpressure()
        self._pool = ThreadPoolExecutor(CACHED_STREAMS, "live")
        self.on_transcript: Callable[[str, int, Transcript], None] = lambda *_: None
        """Called with a session's id, a turn's number and its answer's transcript so far, each time that grows."""

    def add(self, session_id: str, number: int, name: str, index: int, pcm: bytes, language: str | None = None) -> int:
        """Store a chunk, and return the number of chunks so far.

        A caller who has just found that the turn awaits its answer passes its `language`, which saves asking again.
        """
        if not pcm or len(pcm) % 2:
            raise InputError("body: send whole 16-bit samples, and at least one")
        if not (language := language or self._store.sessions.language_if_asking(session_id, number)):
            raise ConflictError(f"turn {number} does not await an answer")
        prefix = f"{_turn_prefix(session_id, number)}{name}/"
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
            stream.append(pcm)
            if not stream.queued and stream.transcription.is_due():
                stream.queued = True
                self._pool.submit(self._transcribe_so_far, session_id, number, stream)
            return stream.chunks

    def recording(self, session_id: str, number: int, streamed: Streamed, language: str) -> Recording:
        """Check that a stream arrived whole, and return it as a recording."""
        stream = self._stream(f"{_turn_prefix(session_id, number)}{streamed.stream}/", language)
        with stream.lock:
            self._read_stored(stream)
            if stream.chunks != streamed.chunks:
                raise InputError(f"chunks: {stream.chunks} arrived, and not {streamed.chunks}. Send the answer whole")
            if stream.digest.hexdigest() != streamed.sha256:
                raise InputError("sha256: the chunks do not match it. Send the answer whole")
            return self._whole(stream, HEADER)

    def left_over(self, session_id: str, number: int, language: str, answer: Recording | None) -> list[Recording]:
        """Return each stream of a turn, other than its `answer`, as a recording, in the order of their names."""
        found = []
        for prefix in sorted(self._prefixes(session_id, number)):
            stream = self._stream(prefix, language)
            # A stream without its first chunk has been compressed.
            if not (answer and answer.chunks[0].startswith(prefix)) and self._store.recordings.has(stream.key(0)):
                with stream.lock:
                    self._read_stored(stream)
                    found.append(self._whole(stream, CUT_HEADER))
        return found

    def transcript(self, recording: Recording, language: str) -> Transcript:
        """Transcribe what is left of a streamed answer, and return its live transcript."""
        prefix = recording.chunks[0].removesuffix(HEADER)
        stream = self._stream(prefix, language)
        with stream.lock:
            if stream.chunks < len(recording.chunks) - 1:
                self._read_stored(stream)
        transcript = stream.transcription.finish()
        with self._lock:
            self._known.pop(prefix, None)
        return transcript

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _prefixes(self, session_id: str, number: int) -> set[str]:
        return {f"{key.rpartition('/')[0]}/" for key in self._store.recordings.keys(_turn_prefix(session_id, number))}

    def _stream(self, prefix: str, language: str) -> _Stream:
        with self._lock:
            if not (stream := self._known.get(prefix)):
                pcm = bytearray()
                transcription = LiveTranscription(
                    pcm, language, self._engines.recognizer, self._engines.codec, self.backpressure
                )
                stream = _Stream(prefix, pcm, transcription)
            self._known[prefix] = stream
            return stream

    def _read_stored(self, stream: _Stream) -> None:
        """Read the stored chunks that the cache lacks, which another process took or a restart forgot."""
        while self._store.recordings.has(key := stream.key(stream.chunks)):
            stream.append(self._store.recordings.get(key))

    def _whole(self, stream: _Stream, header: str) -> Recording:
        """Store a WAV header as the first chunk, which makes the stream an ordinary recording."""
        keys = (stream.prefix + header, *map(stream.key, range(stream.chunks)))
        self._store.recordings.put(keys[0], wav_of(bytes(stream.pcm))[:WAV_HEADER_BYTES])
        return Recording(chunks=keys, media_type="audio/wav", duration_s=len(stream.pcm) / 2 / RATE)

    def _transcribe_so_far(self, session_id: str, number: int, stream: _Stream) -> None:
        failed = True
        try:
            if transcript := stream.transcription.catch_up(self._engines.priority):
                self.on_transcript(session_id, number, transcript)
            failed = False
        except (BusyError, CrashError):
            pass  # The same sound is tried again with a later chunk, or at Done.
        except Exception:
            log.exception("An answer of session %s could not be transcribed as it came.", session_id)
        with stream.lock:
            stream.queued = not failed and stream.transcription.is_due()
            if stream.queued:
                self._pool.submit(self._transcribe_so_far, session_id, number, stream)
