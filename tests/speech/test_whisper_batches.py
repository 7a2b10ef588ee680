"""Batches of clips, the path that a card takes, and the guard for a model that cannot detect silence."""

import threading
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor

from mensetsu.data.errors import InputError
from mensetsu.data.records import Outcome, Transcript
from mensetsu.lab.datasets.noises import noise
from mensetsu.runtime.engines import RATE, Clip
from mensetsu.speech.asr.features import Spectrogram
from mensetsu.speech.asr.language_check import decode_in_best_language
from mensetsu.speech.asr.many_files import planned, transcribe_files
from mensetsu.speech.asr.tuning import tuning_for
from mensetsu.speech.asr.whisper import Hypothesis, States
from mensetsu.speech.audio import wav_bytes
from tests.loaded import whisper
from tests.speech.sounds import spoken

TENNIS, DINNER, HOTEL = (
    "I play tennis every Sunday.",
    "We eat dinner together.",
    "私の家の近くに、大きいホテルがあります。",
)


class Watched:
    """CTranslate2's model, with a count of its calls. It has memory for `rows` clips at once."""

    def __init__(self, model):
        self.model, self.calls, self.rows, self.logits = model, Counter(), 100, False

    def __getattr__(self, name):
        if not callable(found := getattr(self.model, name)):
            return found

        def call(batch, *args, **options):
            if batch.shape[0] > self.rows:
                raise RuntimeError("parallel_for failed: cudaErrorInvalidDevice: invalid device ordinal")
            self.calls[name] += 1
            self.logits |= options.get("return_logits_vocab", False)
            return found(batch, *args, **options)

        return call


@pytest.fixture
def watched(monkeypatch):
    model = whisper().whisper
    monkeypatch.setattr(model.model, "model", Watched(model.model.model))
    monkeypatch.setattr(model, "batch_s", model.batch_s)
    return model.model.model


@pytest.fixture
def as_on_a_card(monkeypatch):
    monkeypatch.setattr(whisper().whisper, "on_card", True)
    monkeypatch.setattr(whisper().whisper, "tuning", tuning_for(80, on_card=True))


def text_of(pieces):
    return "".join(word.text for piece in pieces for word in piece.words)


@pytest.mark.parametrize(("bands", "samples"), [(80, 100), (128, 50_123), (80, 80_000)])
def test_the_features_are_whispers_own(bands, samples):
    sound, library = np.random.default_rng(0).normal(0, 0.1, samples).astype(np.float32), FeatureExtractor(bands)
    expected = library(np.pad(sound, (0, 81_000 - samples)))[:, :500]
    assert Spectrogram(library.mel_filters)(sound, 500) == pytest.approx(expected, abs=1e-3)


def test_a_final_transcript_is_the_same_beside_any_neighbours(watched):
    recognizer, one, other = whisper(), spoken(TENNIS), spoken(DINNER)
    long = np.concatenate([one, np.zeros(4 * RATE, np.float32), other])
    clips = [Clip(one, "en"), Clip(long, "en"), Clip(np.zeros(RATE, np.float32), "en"), Clip(other, "en")]
    together = recognizer.transcribe(clips)
    assert (watched.calls["generate"], watched.calls["align"]) == (2, 2)
    assert together[2].outcome is Outcome.FAULT
    for index in (0, 3):
        (alone,) = recognizer.transcribe([clips[index]])
        assert [(word.text, word.start_s, word.end_s) for word in together[index].words] == [
            (word.text, pytest.approx(word.start_s, abs=0.05), pytest.approx(word.end_s, abs=0.05))
            for word in alone.words
        ]
        assert together[index].delivery.fluency == pytest.approx(alone.delivery.fluency, abs=0.1)


def test_a_card_takes_live_pieces_in_one_batch_and_copies_nothing_back(watched, as_on_a_card, monkeypatch):
    monkeypatch.delattr(States, "array")
    monkeypatch.setattr("mensetsu.speech.asr.steps.phrases_of", lambda clip: [None])
    clips = [
        Clip(spoken(TENNIS), "en", check_language=False),
        Clip(spoken(HOTEL, "ja"), "ja"),
        Clip(spoken(DINNER), "en"),
    ]
    heard = whisper().transcribe_pieces(clips)
    assert [word in text_of(each) for word, each in zip(("tennis", "ホテル", "dinner"), heard, strict=True)] == [
        True
    ] * 3
    assert all(0.5 < np.mean([word.confidence for word in piece.words]) <= 1 for (piece,) in heard)
    assert watched.calls == {"encode": 1, "detect_language": 1, "generate": 1, "align": 2}
    assert not watched.logits


def test_a_batch_that_does_not_fit_a_card_is_split(watched, as_on_a_card):
    clips, watched.rows = [Clip(spoken(text), "en", check_language=False) for text in (TENNIS, DINNER, TENNIS)], 2
    assert ["tennis" in text_of(each) for each in whisper().transcribe_pieces(clips)] == [True, False, True]
    watched.rows = 0
    with pytest.raises(RuntimeError, match="cudaError"):
        whisper().transcribe_pieces(clips)


def test_turbos_guard_drops_text_that_the_audio_does_not_support(monkeypatch):
    model = whisper().whisper
    monkeypatch.setattr(model, "tuning", model.tuning._replace(detects_silence=False))
    monkeypatch.setattr("mensetsu.speech.asr.whisper.NO_SPEECH_THRESHOLD", 1)
    assert text_of(whisper().transcribe_pieces([Clip(noise(1)[:RATE], "en", check_language=False)])[0]) == ""
    clips = {0: Clip(spoken(TENNIS), "en"), 1: Clip(np.pad(spoken("Thank you."), 4800), "en")}
    sentence, thanks = model.generate(
        clips, model.encode([each.samples for each in clips.values()], [15, 15]), False
    ).values()
    unclear, clear = {"en": 0.3, "ja": 0.4}, {"en": 0.95, "ja": 0.01}
    assert not model.unheard(sentence, unclear) and not model.unheard(thanks, clear)
    assert not model.unheard(thanks._replace(score=-0.2), {"en": 0.6, "ja": 0.1})
    assert model.unheard(thanks._replace(score=-3), unclear)


def test_turbos_way_of_checking_phrases_finds_an_aside(monkeypatch):
    model = whisper().whisper
    monkeypatch.setattr(model, "tuning", model.tuning._replace(guess=tuning_for(128, on_card=False).guess))
    sound = np.concatenate([np.pad(each, RATE // 4) for each in (spoken(TENNIS), spoken(HOTEL, "ja"))])
    (heard,) = whisper().transcribe([Clip(sound, "en")])
    assert ("tennis" in heard.text, [each.language for each in heard.other_languages]) == (True, ["ja"])


@pytest.mark.parametrize(
    ("weights", "threads", "sizes"),
    [([1], 1, [1]), ([1] * 20, 2, [5] * 4), ([100, 1, 1], 1, [1, 2]), ([9, 9], 2, [1, 1])],
)
def test_files_are_shared_evenly_between_threads(weights, threads, sizes):
    count, batches = planned(weights, 2, 8)
    assert (count, list(map(len, batches))) == (threads, sizes)
    assert [index for batch in batches for index in batch] == list(range(len(weights)))


def test_files_come_in_order_and_before_the_last_is_done(tmp_path):
    paths, first_seen, built = [tmp_path / f"{number}.wav" for number in range(1, 131)], threading.Event(), []
    for number, path in enumerate(paths, 1):
        path.write_bytes(b"not audio" if number == 2 else wav_bytes(np.zeros(1600 + number)))

    class Counting:
        def transcribe(self, clips):
            assert len(clips[-1].samples) < 1730 or first_seen.wait(30)
            return [Transcript(outcome=Outcome.ANSWERED, text=str(len(each.samples) - 1600)) for each in clips]

    results = transcribe_files(list(map(str, paths)), "en", lambda threads: built.append(threads) or Counting(), True)
    assert next(results).text == "1"
    first_seen.set()
    assert isinstance(next(results), InputError)
    assert ([int(each.text) for each in results], built) == (list(range(3, 131)), [2])


@pytest.mark.parametrize(
    ("language", "likeliest", "said", "found"),
    [("ja", "en", "i like tennis", "en"), ("en", "zh", "i like tennis", "en"), ("ja", "en", "テニスが好き", "ja")],
)
def test_words_that_are_the_same_under_either_language_keep_their_own(language, likeliest, said, found):
    def generate(clips, *_):
        return {row: Hypothesis(clip.language, [1], said, [], -0.2, 0, False, False) for row, clip in clips.items()}

    turbo = SimpleNamespace(tuning=tuning_for(128, on_card=False), generate=generate)
    clips, shares = {0: Clip(np.zeros(RATE), language)}, [{language: 0.03, likeliest: 0.9}]
    assert decode_in_best_language(turbo, clips, None, shares, False)[0].language == found
