"""Splits the recording of a whole interview at its pauses and, if each speaker has a channel or track, by speaker."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from mensetsu.data.errors import InputError
from mensetsu.runtime.engines import RATE, Codec, Span
from mensetsu.speech.decoding import decode_tracks, mixed
from mensetsu.speech.pauses import amplified
from mensetsu.speech.voice_features import Voices, voices_in

MAX_INTERVIEW_BYTES = 400_000_000
MAX_INTERVIEW_S = 3600
MAX_SPAN_S = 60
MIN_SPEECH_FOR_VOICES_S = 15
"""With less speech than this, two voices cannot be learned, and marking them by ear is quick."""
FRAME, SMOOTHED_FRAMES = RATE // 50, 15
"""The samples per frame (20 ms) in which power is measured, and the frames over which it is averaged."""
DOMINANCE_RATIO = 4
"""The power ratio (6 dB) by which a channel must exceed the other to dominate a frame.

Each microphone picks up the other speaker too, but more than 6 dB fainter.
"""
MIN_DOMINATED_SHARE, MIN_CHANNEL_SHARE = 0.8, 0.03
"""The fractions of the speech that the channels must dominate, together and each, to count as two speakers."""
SPEECH_POWER = 0.02
"""The power, relative to a channel's loud speech, above which a frame counts as speech."""
CROSSTALK_MARGIN = 10
"""A channel that is this many times louder than its usual crosstalk holds its own speaker too."""


class Track(NamedTuple):
    """One channel of audio at 16 kHz, with the runs of speech in it."""

    samples: np.ndarray
    """The samples as 16-bit integers, because an hour of floats would take too much memory."""
    spans: list[Span]


class Split(NamedTuple):
    """An interview's recording as a mono mix and, where the speakers can be separated, as a track for each."""

    mixed: Track
    stereo: bool
    """Whether the recording has two channels or two tracks, or more."""
    channels: tuple[Track, Track] | None
    """The left and right channels, each muted wherever only the other speaker talks.

    This is None unless splitting by channel was asked for and the channels clearly hold different speakers.
    """
    voices: Voices | None = None
    """The sound of the voice in each second of the mix, unless `channels` separate the speakers or little is said."""


def _sides(tracks: list[np.ndarray]) -> list[np.ndarray]:
    """Return the parts of a recording that may each hold a speaker: its tracks, or the channels of its only track."""
    sides = [mixed([each]) for each in tracks] if len(tracks) > 1 else list(tracks[0].T)
    return [side for side in sides if side.any()] if len(sides) > 2 else sides


def _power(channel: np.ndarray) -> np.ndarray:
    """Return each frame's power relative to the channel's loud speech, so that microphone gain does not matter."""
    power = channel.reshape(-1, FRAME).astype(np.float32).var(axis=1)
    power = uniform_filter1d(power, SMOOTHED_FRAMES).clip(0)
    return power / max(np.quantile(power, 0.98), 1.0)


def _own_speech(own: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Return for each frame whether a channel holds its own speaker, given its power and the other channel's.

    That is where it is the louder, and also where both talk at once, so that a backchannel mutes no words of an answer.
    """
    theirs = (other > SPEECH_POWER) & (other > DOMINANCE_RATIO * own)
    crosstalk = float(np.median(own[theirs] / other[theirs]))
    return (own > other) | ((own > SPEECH_POWER) & (own > CROSSTALK_MARGIN * crosstalk * other))


def _separated(left: np.ndarray, right: np.ndarray) -> list[np.ndarray] | None:
    """Return two channels, each muted where it holds only crosstalk, or None if they are too alike to separate."""
    powers = _power(left), _power(right)
    speech = max(int(np.sum(loud := np.maximum(*powers) > SPEECH_POWER)), 1)
    shares = [np.sum(loud & (own > DOMINANCE_RATIO * other)) / speech for own, other in (powers, powers[::-1])]
    if sum(shares) < MIN_DOMINATED_SHARE or min(shares) < MIN_CHANNEL_SHARE:
        return None
    return [side * np.repeat(_own_speech(*pair), FRAME) for side, pair in ((left, powers), (right, powers[::-1]))]


class Splitter:
    """The engine that decodes an imported interview's recording and finds each speaker's speech in it."""

    def __init__(self, codec: Codec) -> None:
        self._codec = codec

    def _track(self, samples: np.ndarray) -> Track:
        return Track(samples, self._codec.speech_spans(amplified(samples.astype(np.float32) / 32768), MAX_SPAN_S))

    def split(self, content: bytes, by_channel: bool) -> Split:
        """Decode a recording and find its speech. If `by_channel` is true, also try to separate its two speakers."""
        tracks = decode_tracks(content, "the recording", MAX_INTERVIEW_S).tracks
        if not (length := len(tracks[0]) // FRAME * FRAME):
            raise InputError("the recording holds no sound", "audio_empty")
        tracks = [each[:length] for each in tracks]
        whole, sides = self._track(mixed(tracks)), _sides(tracks)
        if not (by_channel and len(sides) == 2 and (separated := _separated(*sides))):
            enough = sum(span.duration_s for span in whole.spans) >= MIN_SPEECH_FOR_VOICES_S
            return Split(whole, len(sides) > 1, None, voices_in(whole.samples, whole.spans) if enough else None)
        return Split(whole, True, (self._track(separated[0]), self._track(separated[1])))
