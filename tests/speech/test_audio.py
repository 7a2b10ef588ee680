import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import MAX_BYTES, MAX_DURATION_S, decode, wav_bytes
from tests.speech.sounds import FORMATS, encoded

TONE = 0.3 * np.sin(2 * np.pi * 440 * np.arange(3 * RATE) / RATE)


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
