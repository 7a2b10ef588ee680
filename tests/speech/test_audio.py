import contextlib
import io

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import MAX_BYTES, MAX_DURATION_S, decode, wav_bytes
from mensetsu.speech.decoding import decode_tracks
from tests.speech.sounds import FORMATS, encoded

TONE = 0.3 * np.sin(2 * np.pi * 440 * np.arange(3 * RATE) / RATE)
HIGHER = 0.3 * np.sin(2 * np.pi * 1000 * np.arange(3 * RATE) / RATE)
RECORDERS = {
    "mov": "aac",
    "3gp": "aac",
    "asf": "wmav2",
    "aiff": "pcm_s16be",
    "caf": "alac",
    "flac": "flac",
    "avi": "libmp3lame",
    "flv": "aac",
    "matroska": "flac",
}


def recorded(kind, codec, *tracks, layout="mono", gap_s=0, video_s=0):
    """Return a file with these tracks, each a list of channels. Its timestamps jump by `gap_s` after one second."""
    file = io.BytesIO()
    with av.open(file, "w", format=kind) as container:
        streams = [container.add_stream(codec, rate=RATE, layout=layout, bit_rate=32_000) for _ in tracks]
        video = container.add_stream("mpeg4", rate=2, width=16, height=16) if video_s else None
        for stream, channels in zip(streams, tracks, strict=True):
            frame = av.AudioFrame.from_ndarray(np.float32(channels).T.reshape(1, -1).copy(), "flt", layout)
            frame.sample_rate, frame.pts = RATE, 0
            for packet in [*stream.encode(frame), *stream.encode(None)]:
                if gap_s and packet.pts * packet.time_base >= 1:
                    packet.pts = packet.dts = packet.pts + int(gap_s / packet.time_base)
                container.mux(packet)
        if video:
            for picture in [*(av.VideoFrame(16, 16, "yuv420p") for _ in range(2 * video_s)), None]:
                container.mux(video.encode(picture))
    return file.getvalue()


def strength(samples, hertz, start_s=0, end_s=None):
    """Return the amplitude of one frequency in a stretch of sound."""
    part = samples[int(start_s * RATE) : end_s and int(end_s * RATE)]
    return 2 * abs(np.mean(part * np.exp(2j * np.pi * hertz * np.arange(len(part)) / RATE)))


@pytest.mark.parametrize("kind", FORMATS)
@pytest.mark.parametrize(("rate", "layout"), [(48_000, "stereo"), (8_000, "mono")])
def test_every_format_gives_the_same_sound(kind, rate, layout):
    sound = decode(encoded(TONE, kind, rate, layout))
    assert sound.duration_s == pytest.approx(3, abs=0.2)
    assert np.abs(np.fft.rfft(sound.samples)).argmax() / sound.duration_s == pytest.approx(440, abs=2)


@pytest.mark.parametrize("kind", FORMATS)
def test_a_cut_off_file_is_refused(kind):
    content = encoded(TONE, kind)
    with pytest.raises(InputError, match=r"cut off|damaged|no sound"):
        decode(content[: len(content) // 2])


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "is empty"), (b"<html>not sound</html>", "is not WAV"), (wav_bytes(np.zeros(0)), "no sound")],
)
def test_what_is_not_sound_is_named(content, message):
    with pytest.raises(InputError, match=rf"answer\.wav.*{message}"):
        decode(content, "answer.wav")


def test_the_limits():
    with pytest.raises(TooLargeError, match="50 MB"):
        decode(bytes(MAX_BYTES + 1))
    with pytest.raises(TooLargeError, match="5 minutes"):
        decode(wav_bytes(np.zeros((MAX_DURATION_S + 5) * RATE)))


@settings(max_examples=60)
@given(st.sampled_from(sorted(FORMATS)), st.integers(0, 400), st.binary(min_size=1, max_size=8))
def test_a_damaged_file_is_refused_or_gives_sound(kind, place, junk):
    content = encoded(TONE[:RATE], kind)
    with contextlib.suppress(InputError):
        samples = decode(content[:place] + junk + content[place + len(junk) :]).samples
        assert len(samples)
        assert np.abs(samples).max() <= 1


@pytest.mark.parametrize(("kind", "codec"), RECORDERS.items())
def test_what_recorders_write_is_read_unless_it_is_cut_off(kind, codec):
    content = recorded(kind, codec, [TONE])
    sound = decode(content)
    assert sound.duration_s == pytest.approx(3, abs=0.25)
    assert strength(sound.samples, 440, 1, 2) == pytest.approx(0.3, abs=0.05)
    with pytest.raises(InputError) as refusal:
        decode(content[: len(content) * 2 // 3])
    assert refusal.value.code in ("audio_cut_off", "audio_unreadable")


def test_a_camcorders_clock_need_not_start_at_zero():
    assert decode(recorded("mpegts", "aac", [TONE])).duration_s == pytest.approx(3, abs=0.2)


def test_a_phone_that_sends_nothing_in_a_pause_keeps_the_pause():
    speech, no_data = b"\x3c" + bytes(range(31)), b"\x7c"
    assert decode(b"#!AMR\n" + speech * 25 + no_data * 100 + speech * 25).duration_s == pytest.approx(3, abs=0.05)


@pytest.mark.parametrize(
    ("layout", "gains"), [("stereo", [1, -1]), ("stereo", [0, 1]), ("quad", [1, 1, -1, -1]), ("7.1", np.eye(8)[3])]
)
def test_no_channel_is_lost_in_the_mix(layout, gains):
    sound = decode(recorded("wav", "pcm_s16le", np.outer(gains, TONE), layout=layout))
    assert strength(sound.samples, 440) == pytest.approx(0.3, abs=0.01)


def test_every_track_is_heard_and_can_be_had_apart():
    content = recorded("mp4", "aac", [TONE], [HIGHER[:RATE]])
    samples = decode(content).samples
    assert min(strength(samples, 440, 0.2, 0.9), strength(samples, 1000, 0.2, 0.9)) > 0.1
    first, second = (track[:, 0] / 32768 for track in decode_tracks(content, "a.mp4", 10).tracks)
    assert len(first) == len(second)
    assert strength(first, 1000, 0.2, 0.9) < 0.01 < 0.25 < strength(second, 1000, 0.2, 0.9)


@pytest.mark.parametrize("kind", ["mp4", "matroska"])
def test_a_video_may_outlast_its_sound(kind):
    assert decode(recorded(kind, "aac", [TONE], video_s=6)).duration_s == pytest.approx(3, abs=0.2)


def test_a_gap_in_the_timestamps_is_kept_as_silence():
    samples = decode(recorded("webm", "libopus", [np.concatenate([TONE[: 2 * RATE], HIGHER])], gap_s=2)).samples
    assert not samples[int(1.1 * RATE) : int(2.9 * RATE)].any()
    assert min(strength(samples, 440, 3.8, 3.95), strength(samples, 1000, 4.05, 4.2)) > 0.25


def test_a_gap_counts_towards_the_time_limit():
    with pytest.raises(TooLargeError) as refusal:
        decode(recorded("webm", "libopus", [TONE], gap_s=100_000))
    assert (refusal.value.code, refusal.value.values) == ("audio_too_long", {"minutes": 5})


def test_bad_frames_keep_their_time_until_there_are_too_many():
    content = recorded("mp4", "aac", [np.concatenate([TONE, HIGHER])])
    with av.open(io.BytesIO(content)) as container:
        places = [(packet.pos, packet.size) for packet in container.demux() if packet.size]

    def spoiled(chosen):
        changed = bytearray(content)
        for start, size in chosen:
            changed[start : start + size] = b"\x1f" * size
        return bytes(changed)

    samples = decode(spoiled(places[10:11] + places[20:21])).samples
    assert len(samples) == len(decode(content).samples)
    assert strength(samples, 440, 2.9, 2.99) > 0.25
    with pytest.raises(InputError, match="damaged"):
        decode(spoiled(places[10:60]))


@pytest.mark.parametrize(
    ("kind", "rate", "layout"), [("mp3", 48_000, "mono"), ("mp3", 44_100, "stereo"), ("ogg", 48_000, "mono")]
)
def test_joined_files_are_read_to_the_end(kind, rate, layout):
    content = encoded(TONE, kind, 48_000, "mono") + encoded(HIGHER, kind, rate, layout)
    sound = decode(content)
    assert sound.duration_s == pytest.approx(6, abs=0.25)
    assert min(strength(sound.samples, 440, 1, 2), strength(sound.samples, 1000, 4, 5)) > 0.15
    with pytest.raises(InputError, match="cut off"):
        decode(content[:-3000])


@pytest.mark.parametrize(
    "playlist",
    ["ffconcat version 1.0\nfile a.wav\n", "#EXTM3U\n#EXT-X-TARGETDURATION:3\n#EXTINF:3,\na.wav\n#EXT-X-ENDLIST\n"],
)
def test_a_playlist_opens_no_other_file(playlist, tmp_path, monkeypatch):
    (tmp_path / "a.wav").write_bytes(wav_bytes(TONE))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match="is not WAV"):
        decode(playlist.encode())
