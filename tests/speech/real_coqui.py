"""Tests of the Coqui voice with the real library and tiny untrained models. `scripts/test-coqui` runs this file."""

import io
import json
import logging
import shutil
import wave

import numpy as np
import pytest
import torch
from TTS.tts.configs.glow_tts_config import GlowTTSConfig
from TTS.tts.configs.shared_configs import CharactersConfig
from TTS.tts.configs.tacotron2_config import Tacotron2Config
from TTS.tts.configs.vits_config import VitsArgs, VitsConfig
from TTS.tts.models import setup_model
from TTS.vocoder.configs import MelganConfig
from TTS.vocoder.models import setup_model as setup_vocoder

from mensetsu import wiring
from mensetsu.data.errors import InputError
from mensetsu.doctor.models import voices
from mensetsu.runtime.engines import Line
from mensetsu.settings import Settings

ENGLISH, JAPANESE = "Where do you live?", "どこですか。"
LETTERS = CharactersConfig(
    characters="abcdefghijklmnopqrstuvwxyz日本語どこですか", punctuations=" ?.。", pad="_", blank="~", bos="^", eos="$"
)
TEXT = {"characters": LETTERS, "text_cleaner": "basic_cleaners"}


def save(folder, config, build=setup_model, name="model.pth"):
    torch.manual_seed(1)
    folder.mkdir(parents=True, exist_ok=True)
    model = build(config)
    config.save_json(folder / "config.json")
    torch.save({"model": model.state_dict(), "config": {}, "r": 2}, folder / name)
    return folder


def vits(**more):
    arguments = VitsArgs(
        hidden_channels=16,
        hidden_channels_ffn_text_encoder=16,
        num_layers_text_encoder=1,
        num_layers_posterior_encoder=1,
        num_layers_flow=1,
        upsample_initial_channel_decoder=32,
        resblock_kernel_sizes_decoder=[3],
        resblock_dilation_sizes_decoder=[[1, 3, 5]],
        init_discriminator=False,
        length_scale=3,
        **more,
    )
    return VitsConfig(model_args=arguments, **TEXT)


@pytest.fixture(autouse=True)
def downloads(tmp_path, monkeypatch):
    """Return an empty download folder for Coqui, and fail the test on any download or prompt."""
    monkeypatch.setenv("TTS_HOME", str(tmp_path))
    monkeypatch.delenv("COQUI_TOS_AGREED", raising=False)
    for name in ("builtins.input", "requests.get", "huggingface_hub.snapshot_download"):
        monkeypatch.setattr(name, lambda *_, name=name, **__: pytest.fail(f"{name} was called"))
    return tmp_path / "tts"


@pytest.fixture(scope="module")
def single(tmp_path_factory):
    return save(tmp_path_factory.mktemp("single"), vits())


@pytest.fixture(scope="module")
def many(tmp_path_factory):
    """Return the folder of a model with two speakers and two languages. The folder has moved since training."""
    folder = tmp_path_factory.mktemp("training")
    (folder / "speakers.json").write_text(json.dumps({"low": 0, "high": 1}))
    (folder / "language_ids.json").write_text(json.dumps({"en-gb": 0, "jpn": 1}))
    config = vits(
        use_speaker_embedding=True,
        speakers_file=str(folder / "speakers.json"),
        speaker_embedding_channels=8,
        use_language_embedding=True,
        language_ids_file=str(folder / "language_ids.json"),
    )
    return save(folder, config, name="best_model.pth").rename(folder.with_name("moved"))


def settings(model, code="en", **more):
    return Settings(voices=json.dumps({code: {"engine": "coqui", "model": str(model), **more}}))


def voice(model, code="en", **more):
    return wiring.build_voice([code], settings(model, code, **more))


def said(voice, text=ENGLISH, code="en", pace=1.0):
    """Return the samples of a text spoken by the voice."""
    with wave.open(io.BytesIO(voice.speak([Line(text, code, pace)])[0])) as file:
        assert (file.getnchannels(), file.getframerate()) == (1, 22_050)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2")


def test_a_model_in_a_folder_speaks_the_same_every_time_and_slows_down(single, capsys):
    speaking = voice(single)
    usual = said(speaking)
    assert np.abs(usual).max() > 1000
    assert len(said(speaking, pace=0.5)) > 1.4 * len(usual)
    assert np.array_equal(said(speaking), usual)
    assert len(said(speaking, f"{ENGLISH} {ENGLISH}")) > 2 * len(usual)
    assert not said(speaking, "?!").any()
    assert speaking.version() == f"en: coqui {single}"
    assert capsys.readouterr().out == ""


def test_a_model_is_found_by_its_name(single, downloads):
    name = "tts_models/en/ljspeech/vits"
    assert next(voices(settings(name))).state == "note"
    shutil.copytree(single, downloads / name.replace("/", "--"))
    assert next(voices(settings(name))).state == "ok"
    assert np.array_equal(said(voice(name)), said(voice(single)))


def test_speakers_and_languages_are_chosen_and_the_folder_is_left_as_it_was(many):
    before = {path: path.read_bytes() for path in many.iterdir()}
    low = said(voice(many, speaker="low"))
    assert np.array_equal(said(voice(many)), low)
    assert not np.array_equal(said(voice(many, speaker="high")), low)
    assert not np.array_equal(said(voice(many, language="jpn")), low)
    assert said(voice(many, "ja", language="jpn"), JAPANESE, "ja").any()
    assert {path: path.read_bytes() for path in many.iterdir()} == before


def test_a_model_of_spectrograms_speaks_through_the_vocoder_in_its_folder(tmp_path):
    small = {"hidden_channels_enc": 16, "hidden_channels_dec": 16, "hidden_channels_dp": 16, "num_flow_blocks_dec": 1}
    folder = save(tmp_path / "glow", GlowTTSConfig(length_scale=8, **small, **TEXT), name="checkpoint_20.pth")
    (folder / "checkpoint_9.pth").write_text("an earlier one, cut off")
    alone = said(voice(folder))
    save(folder / "vocoder", MelganConfig(), setup_vocoder)
    assert alone.any() and not np.array_equal(said(voice(folder)), alone)


def test_a_model_with_one_pace_says_so(tmp_path, caplog):
    folder = save(tmp_path / "tacotron", Tacotron2Config(max_decoder_steps=20, **TEXT))
    with caplog.at_level(logging.WARNING):
        speaking = voice(folder)
    assert "one pace only" in caplog.text
    assert said(speaking, pace=0.5).any()


def test_no_licence_is_accepted_for_the_user(downloads):
    with pytest.raises(InputError, match="only you can accept"):
        voice("tts_models/multilingual/multi-dataset/xtts_v2")
    assert not list(downloads.glob("*"))


@pytest.mark.parametrize(
    ("code", "more", "message"),
    [
        ("en", {"speaker": "middle"}, "no speaker 'middle'. It has low, high"),
        ("ja", {}, "does not speak 'ja'. Set `language` to one of en-gb, jpn"),
        ("en", {"speaker_wav": "me.wav"}, "cannot imitate a recording"),
    ],
)
def test_a_wrong_choice_is_explained(many, code, more, message):
    with pytest.raises(InputError, match=message):
        voice(many, code, **more)


@pytest.mark.parametrize("name", ["tts_models/en/ljspeech/none", "vocoder_models/en/ljspeech/hifigan_v2", "/no/folder"])
def test_what_is_no_voice_is_refused(name):
    with pytest.raises(InputError, match="neither a folder nor one of Coqui's voices"):
        voice(name)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("config.json", None, "holds no config.json"),
        ("model.pth", None, "holds no checkpoint"),
        ("config.json", "{", "cannot be used"),
        ("model.pth", "cut off", "cannot be used"),
    ],
)
def test_a_broken_folder_is_named(single, tmp_path, name, content, message):
    folder = shutil.copytree(single, tmp_path / "broken")
    (folder / name).unlink()
    if content:
        (folder / name).write_text(content)
    with pytest.raises(InputError, match=f"{folder}.* {message}"):
        voice(folder)
