"""Decodes every sound track of a recording onto one timeline at 16 kHz, and mixes tracks and channels down to mono."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import NamedTuple

import av
import numpy as np

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.runtime.engines import RATE
from mensetsu.runtime.priority import pause_point
from mensetsu.speech.containers import CONTAINERS, lacks_bytes

MAX_CHANNELS = 16
"""The most channels that a recording may have, over all its tracks."""
FULL_LENGTH_CHANNELS = 8
"""A recording with more channels than this has a proportionally shorter time limit, which bounds its memory."""
MIN_GAP_S = 0.1
"""A frame that is stamped this much later than the end of the sound before it follows a gap. Less is jitter."""
MAX_BAD_SHARE = 0.2
"""The share of a track's packets that may fail to decode before the recording counts as damaged."""
MAX_MARKER_BYTES = 7
"""A packet this small only marks silence, as in AMR. FFmpeg cannot decode it, but nothing is lost."""
SHORTFALL_S, VIDEO_SHORTFALL_S = 0.3, 1.0
"""How far short of its stated duration a whole file may end. A video's last picture may be shown for a while."""
MIX_BLOCK = 5 * RATE
OPPOSED_CORRELATION = -0.3
"""A channel whose correlation with the others is below this has the opposite polarity, and would cancel them."""


class Decoded(NamedTuple):
    """All the sound of a recording."""

    tracks: list[np.ndarray]
    """The 16-bit samples of each track, with a column for each channel. All begin at time 0 and are equally long."""
    media_type: str


class _Stretch(NamedTuple):
    """A part of a track with no gap in it, and no change of rate or layout."""

    start: int
    channels: int
    pcm: bytearray

    @property
    def end(self) -> int:
        return self.start + len(self.pcm) // (2 * self.channels)


class _Track:
    """Collects one sound track from its packets, keeping each frame at the time at which a player would play it."""

    def __init__(self, origin_s: float, latest_s: float) -> None:
        self._origin_s, self._latest_s = origin_s, latest_s
        self._stretches: list[_Stretch] = []
        self._resampler = av.AudioResampler()
        self._shape: tuple[str, str, int] | None = None
        self._lost_until = 0
        self.channels = self.packets = self.bad_packets = 0

    @property
    def length(self) -> int:
        return max(self._end, self._lost_until)

    @property
    def _end(self) -> int:
        return self._stretches[-1].end if self._stretches else 0

    def add(self, packet: av.Packet) -> None:
        """Decode a packet. One that cannot be decoded leaves silence in its place."""
        self.packets += 1
        try:
            frames = packet.decode()
        except av.FFmpegError:
            self.bad_packets += packet.size > MAX_MARKER_BYTES
            self._lost_until = self._position(_end_s(packet))
            return
        for frame in frames:
            assert isinstance(frame, av.AudioFrame)
            stamped, shape = self._position(frame.time), (frame.format.name, frame.layout.name, frame.sample_rate)
            after_gap = stamped - self._end > MIN_GAP_S * RATE or self._lost_until > self._end
            if after_gap or shape != self._shape:
                self.flush()
                self._resampler, self._shape = av.AudioResampler("s16", frame.layout, RATE), shape
                start = max(stamped, self._end) if after_gap else self._end
                self._stretches.append(_Stretch(start, frame.layout.nb_channels, bytearray()))
                self.channels = max(self.channels, frame.layout.nb_channels)
            frame.pts = None
            self._resample(frame)

    def flush(self) -> None:
        if self._stretches:
            self._resample(None)

    def samples(self, length: int) -> np.ndarray:
        """Return the track, padded to `length` samples. A mono stretch of a stereo track fills both channels."""
        samples = np.zeros((length, self.channels), np.int16)
        while self._stretches:
            each = self._stretches.pop()
            columns = slice(each.channels if each.channels > 1 else None)
            samples[each.start : each.end, columns] = np.frombuffer(each.pcm, np.int16).reshape(-1, each.channels)
        return samples

    def _resample(self, frame: av.AudioFrame | None) -> None:
        for piece in self._resampler.resample(frame):
            self._stretches[-1].pcm.extend(piece.to_ndarray().tobytes())

    def _position(self, time_s: float | None) -> int:
        """Return the sample at a timestamp. One that is missing, or lies beyond the file's end, counts as 0."""
        return 0 if time_s is None or time_s > self._latest_s else round((time_s - self._origin_s) * RATE)


def _end_s(packet: av.Packet) -> float:
    return float((packet.pts + (packet.duration or 0)) * packet.time_base) if packet.pts is not None else 0.0


def _ends_early(container: av.container.InputContainer, kind: str, ends_s: dict[int, float]) -> bool:
    """Return whether a file's packets stop short of its stated duration. `ends_s` is where each stream's stop."""
    if kind == "mov":  # It states a duration for each track, and a video may outlast its sound.
        return any(
            float(each.duration * each.time_base) - ends_s.get(each.index, 0) > SHORTFALL_S
            for each in container.streams.audio
            if each.duration and each.time_base
        )
    missing_s = (container.duration or 0) / av.time_base - max(ends_s.values(), default=0)
    return CONTAINERS[kind].states_duration and missing_s > (VIDEO_SHORTFALL_S if len(ends_s) > 1 else SHORTFALL_S)


def _check_size(tracks: Sequence[_Track], name: str, max_s: float) -> None:
    if (channels := sum(track.channels for track in tracks)) > MAX_CHANNELS:
        raise TooLargeError(f"{name} is over the limit of {MAX_CHANNELS} channels", "audio_channels", most=MAX_CHANNELS)
    limit_s = max_s * FULL_LENGTH_CHANNELS / max(channels, FULL_LENGTH_CHANNELS)
    if max(track.length for track in tracks) > (limit_s + 1) * RATE:
        minutes = int(limit_s // 60)
        raise TooLargeError(f"{name} is over the limit of {minutes} minutes", "audio_too_long", minutes=minutes)


def _read(container: av.container.InputContainer, content: bytes, name: str, max_s: float) -> Decoded:
    kind, origin_s = container.format.name.split(",")[0], (container.start_time or 0) / av.time_base
    latest_s = origin_s + container.duration / av.time_base + 1 if container.duration else np.inf
    if not container.streams.audio:
        raise InputError(f"{name} has no sound track", "audio_empty")
    # A phone may add a track that FFmpeg has no decoder for, such as a spatial copy of the sound.
    found = {each.index: _Track(origin_s, latest_s) for each in container.streams.audio if each.codec_context}
    if not (tracks := list(found.values())):
        raise InputError(f"{name} has its sound in an unknown encoding: save it as WAV or MP3", "audio_unreadable")
    ends_s: dict[int, float] = {}
    for packet in container.demux(list(container.streams)):
        index = packet.stream.index
        ends_s[index] = max(ends_s.get(index, 0), _end_s(packet))
        if index in found:
            found[index].add(packet)
            _check_size(tracks, name, max_s)
        pause_point()
    if lacks_bytes(content, kind) or _ends_early(container, kind, ends_s):
        raise InputError(f"{name} is cut off: it ends before its stated length", "audio_cut_off")
    if any(track.bad_packets > MAX_BAD_SHARE * track.packets for track in tracks):
        raise InputError(f"{name} is damaged: much of its sound cannot be decoded", "audio_unreadable")
    tracks = [track for track in tracks if track.channels]
    for track in tracks:
        track.flush()
    if not (length := max((track.length for track in tracks), default=0)):
        raise InputError(f"{name} holds no sound", "audio_empty")
    return Decoded([track.samples(length) for track in tracks], CONTAINERS[kind].media_type)


def decode_tracks(content: bytes, name: str, max_s: float) -> Decoded:
    """Decode all the sound tracks of an audio or video file. Gaps and bad frames become silence, so times are kept.

    Raise InputError if it is empty, damaged or cut off, and TooLargeError if it lasts longer than `max_s` seconds.
    Error messages call the file `name`.
    """
    if not content:
        raise InputError(f"{name} is empty", "audio_empty")
    options = {"format_whitelist": ",".join(CONTAINERS), "protocol_whitelist": "none"}
    try:
        with av.open(io.BytesIO(content), "r", container_options=options, metadata_errors="ignore") as container:
            return _read(container, content, name, max_s)
    except InputError:
        raise
    except (av.FFmpegError, ValueError):
        problem = "is damaged, or is not WAV, MP3, Ogg, WebM, MP4 or another usual kind of audio or video"
        raise InputError(f"{name} {problem}", "audio_unreadable") from None


def mixed(tracks: Sequence[np.ndarray]) -> np.ndarray:
    """Mix all the channels of equally long tracks down to 16-bit mono, so that none is lost.

    A channel that would cancel the others, as a miswired microphone's does, is inverted. An empty one is left out.
    """
    channels = [channel for track in tracks for channel in track.T if channel.any()]
    if len(channels) == 1:
        return np.ascontiguousarray(channels[0])
    mono = np.zeros(len(tracks[0]), np.int16)
    for start in range(0, len(mono) if channels else 0, MIX_BLOCK):
        total, *others = (channel[start : start + MIX_BLOCK].astype(np.float32) for channel in channels)
        for block in others:
            covariance = np.mean((total - total.mean()) * (block - block.mean()))
            total += -block if covariance < OPPOSED_CORRELATION * total.std() * block.std() else block
        mono[start : start + MIX_BLOCK] = (total / len(channels)).round().clip(-32768, 32767)
    return mono
