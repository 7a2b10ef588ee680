"""Tests of the interviewer's voices, and of the setting that chooses them."""

import io
import sys
import wave

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mensetsu import wiring
from mensetsu.data.errors import InputError
from mensetsu.data.language_codes import CODES
from mensetsu.language.loading import Languages
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Line
from mensetsu.settings import Settings
from mensetsu.speech.tts.piper import Piper, voice_file
from mensetsu.speech.tts.synthesis import normalise_and_trim, sentences
from mensetsu.speech.tts.voices import PackVoices

SHORT = {"en": "Do you like tea?", "ja": "お茶は好きですか。"}
DEFAULT_VOICE = "en_US-ljspeech-medium"


@pytest.fixture(scope="module")
def voices():
    return PackVoices(CODES)


def said(voices, text, code, pace=1.0):
    """Return the samples of a spoken text, and their sample rate."""
    with wave.open(io.BytesIO(voices.speak([Line(text, code, pace)])[0])) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768, file.getframerate()


@pytest.mark.parametrize("code", CODES)
def test_a_sentence_is_always_the_same_has_short_edges_and_slows_down(voices, code):
    samples, rate = said(voices, SHORT[code], code)
    loud = np.flatnonzero(np.abs(samples) > 0.002)
    assert loud[0] < 0.07 * rate and len(samples) - loud[-1] < 0.07 * rate
    assert 0.06 < samples.std() < 0.12
    assert np.array_equal(said(voices, SHORT[code], code)[0], samples)
    assert len(said(voices, SHORT[code], code, 0.7)[0]) / len(samples) == pytest.approx(1 / 0.7, abs=0.12)


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("text", ["", " ?! 。", "\x00", "🙂"])
def test_nothing_to_say_is_a_short_silence(voices, code, text):
    samples, rate = said(voices, text, code)
    assert 0 < len(samples) < rate and not samples.any()


@pytest.mark.parametrize(
    "parts",
    [
        ["I see.", "It costs 2.50 at 9 a.m. today.", "Why?"],
        ["そうですか。", "本当！？", "では、どうぞ"],
    ],
)
def test_sentences(parts):
    assert sentences(" ".join(parts)) == parts


@given(st.floats(1e-3, 3e4), st.integers(0, 9000), st.integers(0, 9000))
def test_loudness_and_edge_silence_are_normalized(gain, before, after):
    samples = normalise_and_trim(np.pad(gain * np.sin(np.arange(8000) / 3), (before, after)), 8000)
    assert 1.09 <= len(samples) / 8000 <= 1.12
    assert np.abs(samples).max() == pytest.approx(0.156, abs=0.003)


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("Where does your best friend live?", "lˈɪv"),
        ("Compare live music with recorded music.", "lˈaɪv"),
        ("When did you last use it?", "jˈuːz"),
        ("Describe an animal that you have seen or read about.", "ɹˈɛd"),
        ("Do you like Khmer?", "kˈʌmˈeə"),
    ],
)
def test_the_english_overrides_give_the_right_sounds(voices, text, phonemes):
    spoken = Pack.load(Languages()["en"]).spoken(text)
    assert phonemes in "".join(voices._voices["en"]._voice.phonemize(spoken)[0])


def test_a_setting_chooses_one_languages_voice(voices, monkeypatch):
    assert voices.version() == f"en: piper {DEFAULT_VOICE}; ja: open_jtalk"
    monkeypatch.setenv("MENSETSU_VOICES", '{"EN": {"engine": "open_jtalk"}}')
    assert wiring.build_voice(CODES).version() == "en: open_jtalk; ja: open_jtalk"


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("en=piper", "expected JSON"),
        ("[]", "expected JSON"),
        ('{"fr": {}}', "'fr' is not a test language"),
        ('{"en": {"engine": "other"}}', "'piper', 'open_jtalk' or 'coqui'"),
        ('{"en": {"engine": "coqui"}}', "coqui needs a `model`"),
        ('{"ja": {"engine": "open_jtalk", "speaker": "a"}}', "takes no `speaker`"),
    ],
)
def test_a_wrong_setting_is_named(monkeypatch, setting, message):
    monkeypatch.setenv("MENSETSU_VOICES", setting)
    with pytest.raises(InputError, match=f"MENSETSU_VOICES.*{message}"):
        Settings()


def test_a_wrong_piper_voice_is_named(tmp_path):
    (tmp_path / "voice.onnx").write_text("cut off")
    with pytest.raises(InputError, match="neither a file nor the name"):
        Piper(str(tmp_path / "none.onnx"))
    (tmp_path / "voice.onnx.json").symlink_to(f"{voice_file(DEFAULT_VOICE)}.json")
    with pytest.raises(InputError, match=r"voice\.onnx.* is not a Piper voice"):
        Piper(str(tmp_path / "voice.onnx"))
    with pytest.raises(InputError, match="no speaker 'second'"):
        Piper(DEFAULT_VOICE, "second")


def test_coqui_without_its_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "TTS", None)
    with pytest.raises(InputError, match=r"pip install '\.\[coqui\]'"):
        wiring.build_voice(["en"], Settings(voices={"en": {"engine": "coqui", "model": "any"}}))
