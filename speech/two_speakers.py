"""Splits the recording of a whole interview at its pauses and, if each speaker has a stereo channel, by speaker."""

from __future__ import annotations

import io
from typing import NamedTuple

import av
import numpy as np
from scipy.ndimage import uniform_filter1d

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.runtime.engines import RATE, Codec, Span
from mensetsu.speech.audio import MEDIA_TYPES, is_cut_off
from mensetsu.speech.pauses import amplified

MAX_INTERVIEW_BYTES = 400_000_000
MAX_INTERVIEW_S = 3600
MAX_SPAN_S = 60
FRAME, SMOOTHED_FRAMES = RATE // 50, 15
"""The samples per frame (20 ms) in which power is measured, and the frames over which it is averaged."""
DOMINANCE_RATIO = 4
"""The power ratio (6 dB) by which a channel must exceed the other to dominate a frame.

Each microphone picks up the other speaker too, but more than 6 dB fainter.
"""
MIN_DOMINATED_SHARE, MIN_CHANNEL_SHARE = 0.8, 0.03
"""The fractions of the speech that the channels must dominate, together and each, to count as two speakers."""


class Track(NamedTuple):
    """One channel of audio at 16 kHz, with the runs of speech in it."""

    samples: np.ndarray
    """The samples as 16-bit integers, because an hour of floats would take too much memory."""
    spans: list[Span]


class Split(NamedTuple):
    """An interview's recording as a mono mix and, where the speakers can be separated, as a track for each."""

    mixed: Track
    stereo: bool
    channels: tuple[Track, Track] | None
    """The left and right channels, each muted wherever the other is louder.

    This is None unless splitting by channel was asked for and the channels clearly hold different speakers.
    """


def _decode(content: bytes) -> tuple[np.ndarray, bool]:
    """Return a recording as 16-bit samples with a column per stereo channel, and whether the file itself is stereo."""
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
    """Return each frame's power relative to the channel's loud speech, so that microphone gain does not matter."""
    power = channel.reshape(-1, FRAME).astype(np.float32).var(axis=1)
    power = uniform_filter1d(power, SMOOTHED_FRAMES).clip(0)
    return power / max(np.quantile(power, 0.98), 1.0)


def _left_is_louder(sound: np.ndarray) -> np.ndarray | None:
    """Return for each sample whether the left channel is louder, or None if the channels are too alike to separate."""
    left, right = _power(sound[:, 0]), _power(sound[:, 1])
    speech = max(int(np.sum(loud := np.maximum(left, right) > 0.02)), 1)
    shares = [np.sum(loud & (one > DOMINANCE_RATIO * other)) / speech for one, other in ((left, right), (right, left))]
    return (
        np.repeat(left > right, FRAME)
        if sum(shares) >= MIN_DOMINATED_SHARE and min(shares) >= MIN_CHANNEL_SHARE
        else None
    )


class Splitter:
    """The engine that decodes an imported interview's recording and finds each speaker's speech in it."""

    def __init__(self, codec: Codec) -> None:
        self._codec = codec

    def _track(self, samples: np.ndarray) -> Track:
        return Track(samples, self._codec.speech_spans(amplified(samples.astype(np.float32) / 32768), MAX_SPAN_S))

    def split(self, content: bytes, by_channel: bool) -> Split:
        """Decode a recording and find its speech. If `by_channel` is true, also try to separate its stereo channels."""
        sound, stereo = _decode(content)
        mixed = self._track(sound[:, 0] // 2 + sound[:, 1] // 2)
        left = _left_is_louder(sound) if by_channel and stereo else None
        if left is None:
            return Split(mixed, stereo, None)
        return Split(mixed, stereo, (self._track(sound[:, 0] * left), self._track(sound[:, 1] * ~left)))
