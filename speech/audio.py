"""Decodes audio files, and encodes WAV, FLAC and raw PCM. In memory, audio is mono float samples at 16 kHz."""

from __future__ import annotations

import io
import time
import wave
from collections.abc import Iterator, Sequence
from pathlib import Path

import av
import numpy as np

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.runtime.engines import RATE, Sound
from mensetsu.speech.decoding import decode_tracks, mixed

MAX_BYTES = 50_000_000
MAX_DURATION_S = 300
WAV_HEADER_BYTES = 44


def read_audio(path: Path) -> bytes:
    """Read an audio file's bytes. An oversized file is read only far enough for `decode` to reject it."""
    try:
        with path.expanduser().open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', error)}") from None


def decode(content: bytes, name: str = "the recording") -> Sound:
    """Decode the recording of one answer to mono samples at 16 kHz.

    Raise InputError if it is empty, damaged or truncated, and TooLargeError if it is too big or too long. Error
    messages call the file `name`.
    """
    if len(content) > MAX_BYTES:
        megabytes = MAX_BYTES // 1_000_000
        raise TooLargeError(f"{name} is over the limit of {megabytes} MB", "audio_too_big", megabytes=megabytes)
    tracks, media_type = decode_tracks(content, name, MAX_DURATION_S)
    samples = mixed(tracks).astype(np.float32) / 32768
    return Sound(samples, media_type, len(samples) / RATE)


def pcm_of(samples: np.ndarray) -> bytes:
    """Convert float samples to 16-bit little-endian PCM, the format in which answers are streamed."""
    return (samples * 32768).round().clip(-32768, 32767).astype("<i2").tobytes()


def samples_of(pcm: bytes) -> np.ndarray:
    """Convert 16-bit little-endian PCM to float samples."""
    return np.frombuffer(pcm, "<i2").astype(np.float32) / 32768


def in_real_time(samples: np.ndarray, block_s: float) -> Iterator[np.ndarray]:
    """Yield the samples in blocks of `block_s` seconds, paced as a live microphone would deliver them."""
    began, size = time.monotonic(), int(block_s * RATE)
    for start in range(0, len(samples), size):
        time.sleep(max(began + min(start + size, len(samples)) / RATE - time.monotonic(), 0))
        yield samples[start : start + size]


def wav_of(pcm: bytes, rate: int = RATE) -> bytes:
    """Wrap mono 16-bit PCM in a WAV header."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, len(pcm) // 2, "NONE", ""))
        writer.writeframes(pcm)
    return file.getvalue()


def plain_pcm(content: bytes) -> bytes:
    """Strip the header from a WAV file that `wav_of` could have written at 16 kHz. Return any other file unchanged."""
    pcm = content[WAV_HEADER_BYTES:]
    return pcm if content[8:40] == wav_of(b"")[8:40] and wav_of(pcm) == content else content


def wav_bytes(samples: np.ndarray, rate: int = RATE) -> bytes:
    """Encode float samples as a mono 16-bit WAV file."""
    return wav_of(pcm_of(samples), rate)


def joined_wavs(wavs: Sequence[bytes], pause_s: float) -> bytes:
    """Concatenate mono 16-bit WAV files of one sample rate, with `pause_s` seconds of silence between them."""
    parts, rate = [], RATE
    for wav in wavs:
        with wave.open(io.BytesIO(wav)) as reader:
            rate = reader.getframerate()
            parts.append(reader.readframes(reader.getnframes()))
    return wav_of(bytes(2 * int(pause_s * rate)).join(parts), rate)


def flac_bytes(samples: np.ndarray) -> bytes:
    """Encode float samples at 16 kHz as a mono 16-bit FLAC file."""
    file = io.BytesIO()
    with av.open(file, "w", format="flac") as container:
        stream = container.add_stream("flac", rate=RATE, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.frombuffer(pcm_of(samples), np.int16)[None], "s16", "mono")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()
