"""The recording of a whole interview, cut at its pauses and, where it has a channel for each speaker, by speaker."""

from __future__ import annotations

import io
from typing import NamedTuple

import av
import numpy as np
from scipy.ndimage import uniform_filter1d

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.runtime.engines import RATE, Codec, Span
from mensetsu.speech.audio import MEDIA_TYPES, is_cut_off
from mensetsu.speech.pauses import levelled

MAX_INTERVIEW_BYTES = 400_000_000
MAX_INTERVIEW_S = 3600
LONGEST_SPAN_S = 60
FRAME, SMOOTHED_FRAMES = RATE // 50, 15
LOUDER = 4
"""In power, so 6 dB. A microphone hears the other speaker too, but more faintly than this."""
LEAST_CLEAR, LEAST_EACH = 0.8, 0.03


class Track(NamedTuple):
    samples: np.ndarray
    """Of 16 bits, since an hour is large."""
    spans: list[Span]


class Split(NamedTuple):
    mixed: Track
    stereo: bool
    channels: tuple[Track, Track] | None
    """Left and right, each silent wherever the other is louder. None unless they were asked for and clearly differ."""


def _decode(content: bytes) -> tuple[np.ndarray, bool]:
    """A row for each instant, with two columns; and whether the file has two channels."""
    options, resampler = {"format_whitelist": ",".join(MEDIA_TYPES)}, av.AudioResampler("s16", "stereo", RATE)
    pieces, count = [np.zeros(0, np.int16)], 0
    try:
        with av.open(io.BytesIO(content), "r", container_options=options, metadata_errors="ignore") as container:
            kind, stereo = container.format.name.split(",")[0], container.streams.audio[0].channels == 2
            stated_s = (container.duration or 0) / av.time_base
            for frame in container.decode(audio=0):
                frame.pts = None
                for piece in resampler.resample(frame):
                    pieces.append(piece.to_ndarray()[0])
                    count += piece.samples
                if count > MAX_INTERVIEW_S * RATE:
                    break
    except (av.FFmpegError, IndexError, ValueError):
        raise InputError("the recording is damaged, or is not audio") from None
    if count > MAX_INTERVIEW_S * RATE:
        raise TooLargeError(f"the recording is over the limit of {MAX_INTERVIEW_S // 60} minutes")
    if count < FRAME or is_cut_off(content, kind, stated_s - count / RATE):
        raise InputError("the recording is empty or cut off")
    return np.concatenate(pieces).reshape(-1, 2)[: count // FRAME * FRAME], stereo


def _power(channel: np.ndarray) -> np.ndarray:
    """Of each frame, against the channel's own loud speech, so that the microphones' gains do not matter."""
    power = channel.reshape(-1, FRAME).astype(np.float32).var(axis=1)
    power = uniform_filter1d(power, SMOOTHED_FRAMES).clip(0)
    return power / max(np.quantile(power, 0.98), 1.0)


def _left_is_louder(sound: np.ndarray) -> np.ndarray | None:
    """For each sample, unless the channels are too much alike to say."""
    left, right = _power(sound[:, 0]), _power(sound[:, 1])
    speech = max(int(np.sum(loud := np.maximum(left, right) > 0.02)), 1)
    shares = [np.sum(loud & (one > LOUDER * other)) / speech for one, other in ((left, right), (right, left))]
    return np.repeat(left > right, FRAME) if sum(shares) >= LEAST_CLEAR and min(shares) >= LEAST_EACH else None


class Splitter:
    def __init__(self, codec: Codec) -> None:
        self._codec = codec

    def _track(self, samples: np.ndarray) -> Track:
        return Track(samples, self._codec.speech_spans(levelled(samples.astype(np.float32) / 32768), LONGEST_SPAN_S))

    def split(self, content: bytes, by_channel: bool) -> Split:
        sound, stereo = _decode(content)
        mixed = self._track(sound[:, 0] // 2 + sound[:, 1] // 2)
        left = _left_is_louder(sound) if by_channel and stereo else None
        if left is None:
            return Split(mixed, stereo, None)
        return Split(mixed, stereo, (self._track(sound[:, 0] * left), self._track(sound[:, 1] * ~left)))
