import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mensetsu.data.records import Outcome
from mensetsu.lab.datasets.noises import noise
from mensetsu.language.syllables import count_syllables
from mensetsu.runtime.devices import usable_devices
from mensetsu.runtime.engines import RATE, Clip
from mensetsu.speech.asr.live import LiveTranscription
from mensetsu.speech.asr.loops import without_loops
from mensetsu.speech.asr.recognizer import WhisperRecognizer
from mensetsu.speech.asr.tuning import QUICK
from mensetsu.speech.audio import pcm_of
from mensetsu.speech.codec import NativeCodec
from tests.fakes import LANGUAGES
from tests.loaded import whisper
from tests.speech.sounds import spoken

ENGLISH, JAPANESE = "I play tennis with my friends every Sunday.", "私は毎週、友達とテニスをしています。"
SENTENCES = {
    "en": [(ENGLISH, "tennis"), ("After that, we eat dinner together.", "dinner")],
    "ja": [("私の家の近くに、大きいホテルがあります。", "ホテル"), ("毎朝、家族とコーヒーを飲みます。", "コーヒー")],
}
"""Two sentences in each language, each with a word to find it by."""


def joined(*sentences, pause_s=0.8):
    return np.concatenate([np.pad(each, (int(pause_s * RATE), 0)) for each in sentences])


def streamed(recognizer, samples, language):
    pcm = bytearray()
    live = LiveTranscription(pcm, language, recognizer, NativeCodec())
    for start in range(0, len(samples), RATE // 2):
        pcm += pcm_of(samples[start : start + RATE // 2])
        live.catch_up()
    return live.finish()


@pytest.fixture(scope="module")
def recognizer():
    return whisper()


@pytest.fixture(scope="module")
def hear(recognizer):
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


def test_nothing_is_invented(hear):
    assert {(heard.outcome, heard.text) for heard in map(hear, map(noise, range(100)))} == {(Outcome.SILENT, "")}
    assert hear(np.zeros(RATE)).outcome is Outcome.FAULT


@pytest.mark.parametrize(("text", "language", "expected"), [(JAPANESE, "ja", "en"), (ENGLISH, "en", "ja")])
def test_another_language_is_not_translated(hear, text, language, expected):
    heard = hear(spoken(text, language), expected)
    assert (heard.outcome, heard.delivery) == (Outcome.OTHER_LANGUAGE, None)
    assert {"ja": "テニス", "en": "tennis"}[language] in heard.text


def test_nothing_is_lost_after_a_long_pause(hear):
    heard = hear(np.concatenate([spoken(ENGLISH), np.zeros(35 * RATE), spoken("After that, we eat dinner together.")]))
    assert "tennis" in heard.text
    assert "dinner" in heard.text
    assert heard.words[-1].start_s > 37


@pytest.mark.parametrize(
    ("text", "once"),
    [
        ("So " + "I went to the " * 6 + "shop.", "So I went to the shop."),
        ("それは" + "手の中で、" * 9, "それは手の中で、"),
        ("No, no, no, no.", "No, no, no, no."),
        (ENGLISH, ENGLISH),
    ],
)
def test_loops_are_told_from_hesitation(text, once):
    assert without_loops(text) == once


@given(st.text("ab ", max_size=8), st.text("cde ", min_size=2, max_size=30), st.integers(13, 40))
def test_no_loop_survives(before, phrase, times):
    assert len(without_loops(before + phrase * times)) < len(before) + max(3 * len(phrase), 25) + 1


def test_a_sentence_is_written_as_often_as_it_was_said(hear):
    sentence = "I went to the station with my brother."
    heard, once = hear(joined(*[spoken(sentence)] * 4, pause_s=0.1)), hear(spoken(sentence))
    assert heard.text.count("station") == 4
    assert heard.delivery.articulation_rate == pytest.approx(once.delivery.articulation_rate, rel=0.15)


def test_a_loop_that_was_not_said_is_written_once(recognizer):
    model, clip = recognizer.whisper, Clip(spoken("I went to the station."), "en")
    states = model.encode([clip.samples], [QUICK.fitted(clip.samples)])
    right = model.generate({0: clip}, states, False)[0]
    for unfinished in (False, True):
        looping = right._replace(tokens=right.tokens * 4, said=right.said * 4, repeats=True, unfinished=unfinished)
        assert model.repaired(clip, looping, states).said == "i went to the station"


@pytest.mark.parametrize(
    ("live", "language", "order", "outcome"),
    [
        (False, "en", "en ja ja", "other_language"),
        (False, "ja", "ja en ja", "answered"),
        (True, "en", "en ja en", "answered"),
        (True, "ja", "ja en en", "other_language"),
    ],
)
def test_an_answer_in_two_languages_keeps_both(recognizer, hear, live, language, order, outcome):
    unsaid = {code: iter(each) for code, each in SENTENCES.items()}
    said = [(code, *next(unsaid[code])) for code in order.split()]
    samples = joined(*(spoken(text, code) for code, text, _ in said))
    heard = streamed(recognizer, samples, language) if live else hear(samples, language)
    assert heard.outcome == outcome
    (passage,) = heard.other_languages
    for code, _, word in said:
        assert heard.text.count(word) == 1
        assert (passage.start <= heard.text.index(word) < passage.end) == (code == passage.language != language)
        assert (word in heard.main_part().text) == (code == language or outcome != "answered")


def test_only_the_tests_language_is_measured(hear):
    first, last = (spoken(text) for text, _ in SENTENCES["en"])
    mixed, plain = (
        hear(joined(first, spoken(SENTENCES["ja"][0][0], "ja"), last, pause_s=0.1)),
        hear(joined(first, last)),
    )
    assert [each.language for each in mixed.other_languages] == ["ja"]
    assert "ホテル" in mixed.text
    assert mixed.delivery.pauses == 0
    assert mixed.delivery.speech_rate == pytest.approx(plain.delivery.articulation_rate, rel=0.1)


def test_a_batch_keeps_each_candidates_language_and_words(recognizer):
    english, japanese = spoken(ENGLISH), spoken(JAPANESE, "ja")
    clips = [Clip(english, "en", check_language=False), Clip(japanese, "ja"), Clip(japanese, "en")]
    heard = [
        (piece.language, "".join(word.text for word in piece.words)) for (piece,) in recognizer.transcribe_pieces(clips)
    ]
    assert [language for language, _ in heard] == ["en", "ja", "ja"]
    assert ["tennis" in heard[0][1], "テニス" in heard[1][1], "テニス" in heard[2][1]] == [True] * 3


def test_only_the_tail_is_left_at_done(recognizer, monkeypatch):
    middle = "My brother often comes with us, because he lives in the same town and has a car."
    sentences = list(map(spoken, (ENGLISH, "Then.", middle, "We usually eat dinner together near the station.")))
    samples = np.concatenate([np.pad(each, (RATE // 2, RATE // 10)) for each in sentences])
    pcm, heard_s, real = bytearray(), [], recognizer.transcribe_pieces
    live = LiveTranscription(pcm, "en", recognizer, NativeCodec())
    monkeypatch.setattr(
        recognizer, "transcribe_pieces", lambda clips: heard_s.append(len(clips[0].samples) / RATE) or real(clips)
    )
    for start in range(0, len(samples), RATE // 5):
        pcm += pcm_of(samples[start : start + RATE // 5])
        live.catch_up()
    before, heard = len(heard_s), live.finish()
    assert len(heard_s) == before + 1 >= 2
    assert heard_s[-1] < (len(samples) - len(sentences[0])) / RATE
    assert heard.live
    assert 0.6 < heard.confidence < 1
    assert heard.text.count("tennis") == heard.text.count("dinner") == 1
    assert [word.start_s for word in heard.words] == sorted(word.start_s for word in heard.words)
    assert heard.words[-1].end_s == pytest.approx(len(samples) / RATE, abs=0.6)


def test_delivery_is_measured(hear):
    halves = [spoken("I play tennis with my friends"), spoken("every Sunday.")]
    smooth = hear(np.pad(spoken(ENGLISH), (2 * RATE, 0))).delivery
    halting = hear(np.concatenate([halves[0], np.zeros(int(1.5 * RATE)), halves[1]])).delivery
    assert (smooth.unit, smooth.delay_s, smooth.pauses) == ("syllables", pytest.approx(2, abs=0.3), 0)
    assert (halting.pauses, halting.pause_s) == (1, pytest.approx(1.5, abs=0.4))
    assert halting.speech_rate < min(smooth.speech_rate, halting.articulation_rate)
    assert halting.length_of_run == pytest.approx(smooth.length_of_run / 2, abs=0.6)
    # The shipped pronunciation score reads another model's states.
    assert (0 < smooth.fluency <= 10, smooth.pronunciation) == (True, None)
    japanese = hear(spoken(JAPANESE, "ja"), "ja").delivery
    assert (japanese.unit, japanese.fluency, japanese.pronunciation) == ("morae", None, None)
    assert 5 < japanese.articulation_rate < 10


@pytest.mark.parametrize(
    ("text", "language", "count"),
    [("I walked home and made a little table.", "en", 10), ("今日は学校でコーヒーを飲んだ。", "ja", 16), ("", "ja", 0)],
)
def test_beats_are_syllables_or_morae(text, language, count):
    assert count_syllables(text, LANGUAGES[language]) == count


@pytest.mark.parametrize("text", ["", "。、！", "😀", "あ" * 400])
def test_the_japanese_voice_survives_odd_text(text):
    assert len(spoken(text, "ja"))


@pytest.mark.gpu
def test_runs_on_a_gpu():
    if (device := usable_devices(None)[0]) == "cpu":
        pytest.skip("no CUDA device")
    recognizer, clip = WhisperRecognizer("base", device), Clip(spoken(ENGLISH), "en")
    heard = recognizer.transcribe([clip])[0]
    assert all(piece.words for (piece,) in recognizer.transcribe_pieces([clip] * 4))
    assert "tennis" in heard.text
    assert "cuda" in heard.producer


def test_a_short_clip_is_heard_beside_a_long_one_as_it_is_alone(recognizer):
    short, long = spoken(JAPANESE, "ja"), np.tile(np.pad(spoken(ENGLISH, "en"), RATE // 4), 2)
    model, clips = recognizer.whisper, [Clip(short, "ja"), Clip(long, "en")]
    together = model.generate(dict(enumerate(clips)), model.encode([short, long], [7, 15]), False)
    alone = model.generate({0: clips[0]}, model.encode([short], [7.56]), False)
    assert together[0].tokens == alone[0].tokens
    assert "tennis" in together[1].said
