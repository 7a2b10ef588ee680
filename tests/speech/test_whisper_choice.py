"""Which Whisper model is chosen, that a sitting keeps its own, and that ratings name the one that transcribed."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from alembic.migration import MigrationContext
from alembic.operations import Operations
from sqlalchemy import select

from mensetsu.admin.validation.rerating import rerating_in
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import interview_of
from mensetsu.data.records import Delivery, Outcome, Transcript
from mensetsu.data.store.final_whisper import final_whispers
from mensetsu.data.store.migrations.versions import final_whisper
from mensetsu.interview.answers import Answer
from mensetsu.interview.final_model import final_clip
from mensetsu.lab.evaluate.mending import flawed_sentences
from mensetsu.runtime.engines import RATE, Clip
from mensetsu.speech.asr import model_choice
from mensetsu.speech.asr.model_choice import WhisperModels, choose_models
from mensetsu.speech.asr.recognizer import WhisperRecognizer
from mensetsu.speech.asr.whisper_files import SMALL, TURBO, whisper_folder, whisper_hash
from mensetsu.speech.delivery import DeliveryFeatures
from mensetsu.speech.delivery_model import SHIPPED, delivery_model_for
from tests.fakes import HEARD, scripted_interviewer, tone
from tests.loaded import WHISPER
from tests.speech.sounds import spoken


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """A large machine, on which the models are timed at `speed` and downloaded in an instant."""
    made = SimpleNamespace(cores=16, memory=32e9, speed=1000, timings=0)

    def timed(name):
        made.timings += 1
        return made.speed

    monkeypatch.setattr("mensetsu.runtime.hub.cache_root", lambda: tmp_path)
    monkeypatch.setattr(model_choice, "cpu_count", lambda: made.cores)
    monkeypatch.setattr(model_choice, "memory_bytes", lambda: made.memory)
    monkeypatch.setattr(model_choice, "encoding_speed", timed)
    for name in ("whisper_folder", "whisper_on_disk"):
        monkeypatch.setattr(model_choice, name, lambda _: tmp_path)
    return made


def test_a_card_gets_turbo_unless_a_model_is_named():
    assert choose_models("cuda:1", None) == (TURBO, TURBO, False)
    assert choose_models("cuda:0", "base") == ("base", "base", True)


@pytest.mark.parametrize("lack", [{"cores": 2}, {"memory": 4e9}, {"speed": 100}])
def test_a_cpu_that_cannot_keep_up_gets_small(machine, lack):
    vars(machine).update(lack)
    assert choose_models("cpu", None) == (SMALL, SMALL, False)


def test_a_fast_cpu_is_timed_once_and_gets_turbo_for_final_transcripts(machine, monkeypatch):
    assert choose_models("cpu", None, measure=False).final == SMALL
    assert {choose_models("cpu", None, measure) for measure in (True, True, False)} == {(SMALL, TURBO, False)}
    assert machine.timings == 1

    def offline(name):
        raise InputError("no network")

    monkeypatch.setattr(model_choice, "whisper_folder", offline)
    assert choose_models("cpu", None).final == SMALL


def test_the_cpu_can_be_timed():
    assert model_choice.encoding_speed(WHISPER) > 0


def test_a_sitting_keeps_the_model_that_it_began_with(tmp_path):
    store = scripted_interviewer(tmp_path).service.store
    first, second, trials = store.sittings.add("a", "en"), store.sittings.add("b", "en"), store.sittings.trials("en")

    def model(sitting, *models):
        engines, session = SimpleNamespace(whisper=WhisperModels(*models)), SimpleNamespace(sitting_id=sitting.id)
        session.language = "en"
        return final_clip(store, engines, session, np.zeros(1)).model

    assert [model(each, SMALL, SMALL) for each in (first, trials)] == [SMALL, SMALL]
    assert [model(each, TURBO, TURBO) for each in (first, second, trials)] == [SMALL, TURBO, TURBO]
    assert model(second, SMALL, SMALL) == TURBO
    assert model(second, "base", "base", True) == "base"


@pytest.mark.parametrize(("final", "used"), [(SMALL, "recognizer"), (TURBO, "final_recognizer")])
def test_an_uploaded_answer_loads_no_second_model_into_the_live_recogniser(tmp_path, final, used):
    service, calls = scripted_interviewer(tmp_path).service, []

    def recognizer(name):
        return SimpleNamespace(transcribe=lambda _: calls.append(name) or [Transcript(outcome="answered", text="Yes.")])

    named = {name: recognizer(name) for name in ("recognizer", "final_recognizer")}
    service.engines = replace(service.engines, whisper=WhisperModels(SMALL, final), **named)
    session = service.advance(service.open(service.store.sittings.trials("en")))
    service.advance(service.store_answer(session, 1, Answer(audio=tone(1))))
    assert calls == [used]


def test_a_recogniser_loads_the_model_that_a_clip_names():
    recognizer, other = WhisperRecognizer(WHISPER, "cpu"), str(whisper_folder(WHISPER))
    clips = [Clip(np.zeros(RATE, np.float32), "en"), Clip(spoken("I like tennis."), "en", model=other)]
    own, named = recognizer.transcribe(clips)
    assert (own.producer, named.producer) == (f"whisper {WHISPER}, int8 on cpu", f"whisper {other}, int8 on cpu")
    assert "tennis" in named.text


def transcribed_by(service, *models):
    """A rated interview in a sitting of its own, with an answer that each of the models transcribed."""
    sitting = service.store.sittings.add("a", "en")
    (candidate,) = service.store.sittings.enrol(sitting.id, [("1", "A", {})])
    session = service.advance(service.open(sitting, candidate.id))
    for number, name in enumerate(models, 1):
        heard = Transcript(outcome=Outcome.ANSWERED, text=HEARD["en"], producer=f"whisper {name}, float16 on cuda")
        service.engines.recognizer.transcribe = lambda clips, heard=heard: [heard]
        session = service.advance(service.store_answer(session, number, Answer(audio=tone(number))))
    return service.abandon(session.id)


def test_a_rating_names_the_model_that_transcribed_it(tmp_path):
    service = scripted_interviewer(tmp_path).service
    rater = service.engines.rater
    rater.provenances["en"] = current = rater.provenance("en").heard_by(whisper_hash(TURBO))
    same, other, mixed = (transcribed_by(service, *each) for each in ([TURBO], [SMALL], [SMALL, TURBO]))
    assert same.ratings[-1].version == current.version
    assert other.ratings[-1].parts["whisper"] == whisper_hash(SMALL)
    assert len({each.ratings[-1].version for each in (same, other, mixed)}) == 3
    assert rater.rate(interview_of(other)).version == other.ratings[-1].version
    with service.store.database.read() as connection:
        assert rerating_in(connection, "en", current).outdated == 0
        assert rerating_in(connection, "en", replace(current, parts={**current.parts, "rules": "new"})).outdated == 3


def test_an_upgraded_sitting_keeps_the_model_of_its_transcripts(tmp_path):
    service = scripted_interviewer(tmp_path).service
    begun = transcribed_by(service, "base", SMALL, SMALL).sitting_id
    transcribed_by(service)
    with service.store.database.write() as connection, Operations.context(MigrationContext.configure(connection)):
        connection.exec_driver_sql("DROP TABLE final_whispers")
        final_whisper.upgrade()
        recorded = dict(connection.execute(select(final_whispers)).all())
    assert recorded == {begun: SMALL}


@pytest.mark.parametrize(("model", "width"), [(SMALL, 768), (f"openai/whisper-{TURBO}", 1280)])
def test_both_default_models_have_delivery_scores(model, width):
    manner = DeliveryFeatures(Delivery(), np.zeros(4), np.zeros(width))
    assert list(delivery_model_for(model, SHIPPED[0]).scores(manner, "en", model)) == ["fluency", "pronunciation"]


@pytest.mark.parametrize("code", ["en", "ja"])
def test_a_spoken_error_is_told_from_its_correction(code):
    sentences = flawed_sentences(code)
    said = " ".join(each.text for each in sentences)
    right = " ".join(each.text.replace(each.wrong, each.right) for each in sentences)
    assert {(each.fate_in(said), each.fate_in(right), each.fate_in("")) for each in sentences} == {
        ("kept", "mended", "misheard")
    }
