"""The parts of the speech benchmarks that need no Whisper."""

import json
import random
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import mensetsu
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.records import Delivery, Outcome, Transcript
from mensetsu.lab.bench.answers import DONE_AFTER_S, answer_of
from mensetsu.lab.datasets.clips import CorpusClip, clips_of, error_rate
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.evaluate.transcription import JAPANESE_LEVELS, SST_LEVELS, transcription_report
from mensetsu.lab.train.delivery import JoinedAnswer, ScoredSentence, fitted_weights
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import wav_bytes
from mensetsu.speech.delivery import DeliveryFeatures
from mensetsu.speech.delivery_model import DeliveryModel
from mensetsu.speech.pauses import speech_spans
from tests.speech.sounds import spoken


def test_a_timed_answer_has_its_length_and_ends_at_done(tmp_path):
    with pytest.raises(InputError, match=r"clips\.jsonl"):
        clips_of(DataFolder(tmp_path), "en")
    folder, text = tmp_path / "en/speech", "I live near the station."
    folder.mkdir(parents=True)
    (folder / "a.wav").write_bytes(wav_bytes(np.pad(spoken(text), RATE)))
    (folder / "clips.jsonl").write_text(f"{json.dumps({'audio': 'a.wav', 'text': text})}\n" * 20)
    answer = answer_of(10, clips_of(DataFolder(tmp_path), "en"), random.Random(0))
    runs = speech_spans(answer.samples)
    assert len(answer.samples) / RATE == pytest.approx(10 + DONE_AFTER_S, abs=1.5)
    assert len(answer.samples) / RATE - runs[-1].end_s == pytest.approx(DONE_AFTER_S, abs=0.15)
    assert answer.text.count(text) == len(runs)


def test_what_one_recogniser_heard_is_not_reported_for_another(tmp_path):
    turns = [{"question": "Where?", "response": "near the station"}]
    people = [
        LabelledInterview(id=f"i{n}", language="en", sst_level=sst, turns=turns) for n, sst in enumerate(SST_LEVELS)
    ]
    people += [LabelledInterview(id=each, language="ja", level=each, turns=turns) for each in JAPANESE_LEVELS]
    trials = SimpleNamespace(interviews_with_levels=lambda _: people, rate=lambda each, _: map(mensetsu.rate, each))
    voice = SimpleNamespace(speak=lambda _: [wav_bytes(np.zeros(RATE))])

    def errors_of(name, text):
        heard = Transcript(outcome=Outcome.ANSWERED, text=text, producer=name)
        recognizer = SimpleNamespace(version=lambda: name, transcribe=lambda _: [heard])
        return next(transcription_report(trials, voice, recognizer, tmp_path)).figures["errors"]

    assert errors_of("base", "near the nation") == pytest.approx(1 / 3)
    assert errors_of("small", "near the station") == 0
    assert errors_of("base", "a resumed run hears nothing again") == pytest.approx(1 / 3)


def test_errors_are_counted_in_words_or_characters():
    assert error_rate(["it's so hard to picture"], ["It's so hard, to pick."], "en") == 0.2
    assert error_rate(["本を読む。"], ["本を 飲む"], "ja") == 0.25


def test_the_delivery_model_learns_to_ignore_what_length_changes(tmp_path):
    rng = np.random.default_rng(0)

    def manner(skill, shift=0):
        """Two states show the skill. The second also moves with an answer's length."""
        states = np.array([skill, skill + shift]) + rng.normal(0, 0.1, 2)
        return DeliveryFeatures(Delivery(speech_s=3), rng.normal(size=4), states)

    skills = rng.uniform(2, 9, 200)
    sentences = [ScoredSentence(CorpusClip(audio=Path(), text="", fluency=s, accuracy=s), manner(s)) for s in skills]
    answers = [JoinedAnswer(manner(each.clip.fluency, shift=2), [each]) for each in sentences[:50]]
    full, timing = (fitted_weights(sentences, answers, with_states, 1) for with_states in (True, False))
    DeliveryModel("en", "small", full, timing).save(tmp_path)
    model = DeliveryModel.load(tmp_path)
    for shift in (0, 2):
        expected = {"fluency": 6, "pronunciation": 6}
        assert model.scores(manner(6, shift), "en", "small") == pytest.approx(expected, abs=0.35)
    assert (list(model.scores(manner(6), "en", "base")), model.scores(manner(6), "ja", "small")) == (["fluency"], {})
