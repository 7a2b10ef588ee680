import numpy as np
import pytest

from mensetsu.data.engines import Clip
from mensetsu.data.records import Outcome
from mensetsu.speech.audio import RATE
from mensetsu.speech.whisper import WhisperRecognizer, has_loop
from tests.speech.sounds import spoken

ENGLISH, JAPANESE = "I play tennis with my friends every Sunday.", "私は毎週、友達とテニスをしています。"
TIME = np.arange(4 * RATE) / RATE


@pytest.fixture(scope="module")
def hear():
    recognizer = WhisperRecognizer("base", "cpu")
    return lambda samples, language="en": recognizer.transcribe([Clip(np.float32(samples), language)])[0]


@pytest.mark.parametrize(
    ("text", "language", "expected", "gain"),
    [
        (ENGLISH, "en", "tennis with my friends", 1),
        (ENGLISH, "en", "tennis with my friends", 0.01),
        (JAPANESE, "ja", "テニス", 1),
        ("Thank you.", "en", "thank you", 1),
        ("はい。", "ja", "はい", 1),
    ],
)
def test_hears_what_the_voices_say(hear, text, language, expected, gain):
    heard = hear(np.pad(gain * spoken(text, language), RATE), language)
    assert heard.outcome is Outcome.ANSWERED
    assert expected in heard.text.lower()
    assert 0.5 < heard.words[0].start_s <= heard.words[-1].end_s < heard.duration_s


@pytest.mark.parametrize(
    ("samples", "outcome"),
    [
        (np.zeros(RATE), Outcome.FAULT),
        (np.random.default_rng(0).normal(0, 0.002, 4 * RATE), Outcome.SILENT),
        (np.random.default_rng(0).normal(0, 0.2, 4 * RATE), Outcome.SILENT),
        (0.2 * np.sin(2 * np.pi * 50 * TIME), Outcome.SILENT),
    ],
)
def test_nothing_is_invented(hear, samples, outcome):
    heard = hear(samples)
    assert (heard.outcome, heard.text) == (outcome, "")


@pytest.mark.parametrize(("text", "language", "expected"), [(JAPANESE, "ja", "en"), (ENGLISH, "en", "ja")])
def test_another_language_is_not_translated(hear, text, language, expected):
    assert hear(spoken(text, language), expected).outcome is Outcome.OTHER_LANGUAGE


def test_nothing_is_lost_after_a_long_pause(hear):
    heard = hear(np.concatenate([spoken(ENGLISH), np.zeros(35 * RATE), spoken("After that, we eat dinner together.")]))
    assert "tennis" in heard.text
    assert "dinner" in heard.text
    assert heard.words[-1].start_s > 37


@pytest.mark.parametrize(("text", "loop"), [("I went to the " * 6, True), ("No, no, no, no.", False), (ENGLISH, False)])
def test_loops_are_told_from_hesitation(text, loop):
    assert has_loop(text) is loop


@pytest.mark.parametrize("text", ["", "。、！", "😀", "あ" * 400])
def test_the_japanese_voice_survives_odd_text(text):
    assert len(spoken(text, "ja"))


@pytest.mark.gpu
def test_runs_on_a_gpu():
    import ctranslate2

    if not ctranslate2.get_cuda_device_count():
        pytest.skip("no CUDA device")
    heard = WhisperRecognizer("base", "cuda").transcribe([Clip(spoken(ENGLISH), "en")])[0]
    assert "tennis" in heard.text
    assert "cuda" in heard.producer
