"""tests/test_end_to_end.py serves from what this command has prepared, and tests/offline.py does so with no network."""

import shutil

import pytest

from mensetsu import wiring
from mensetsu.runtime import hub
from mensetsu.settings import DEFAULT_REPLY_MODEL
from mensetsu.speech.tts.piper import voice_file
from tests.commands import lines, run

VOICE = "en_US-ljspeech-medium"


def unreachable(*_, **__):
    raise OSError("Network is unreachable")


def test_the_settings_choose_the_models(monkeypatch):
    loaded = []
    monkeypatch.setenv("MENSETSU_DEVICE", "cpu")
    monkeypatch.setattr("mensetsu.speech.asr.whisper_files.whisper_folder", loaded.append)
    monkeypatch.setattr("mensetsu.speech.asr.model_choice.cpu_count", lambda: 2)
    monkeypatch.setattr(wiring, "build_judge", lambda _: loaded.append("judge"))
    monkeypatch.setattr(wiring, "build_error_detector", lambda _: loaded.append("accuracy"))
    monkeypatch.setattr(wiring, "build_voice", lambda codes, _: loaded.extend(codes))
    monkeypatch.setattr("mensetsu.llm.local.download", loaded.append)
    assert str(hub.cache_root()) in run("models", "download").stdout
    assert sorted(loaded) == ["accuracy", "en", "ja", "judge", "small"]
    monkeypatch.setenv("MENSETSU_DEVICE", "cuda")
    names = [each["model"] for each in lines("models", "download") if each["use"] == "whisper"]
    assert names == ["small", "large-v3-turbo"] and "large-v3-turbo" in loaded
    loaded.clear()
    monkeypatch.setenv("MENSETSU_WHISPER_MODEL", "tiny")
    monkeypatch.setenv("MENSETSU_REPLY_MODEL", "own/model")
    assert len(lines("models", "download")) == 6
    assert sorted(loaded) == ["accuracy", "en", "ja", "judge", "own/model", "tiny"]
    monkeypatch.delenv("MENSETSU_REPLY_MODEL")
    assert lines("models", "download")[-1]["model"] == loaded[-1] == DEFAULT_REPLY_MODEL


def test_a_cache_works_wherever_it_is_carried_and_says_what_it_lacks(tmp_path, monkeypatch):
    repository = voice_file(VOICE).relative_to(hub.cache_root()).parts[:2]
    for part in (("fetched",), repository):
        shutil.copytree(hub.cache_root().joinpath(*part), tmp_path.joinpath(*part), symlinks=True)
    monkeypatch.setattr(hub, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr("huggingface_hub.snapshot_download", unreachable)
    assert voice_file(VOICE).resolve(strict=True).is_relative_to(tmp_path.resolve())
    refusal = run("models", "download", status=2).stderr
    assert "openai/whisper-" in refusal and "unreachable" in refusal


@pytest.mark.parametrize("command", [("models", "download"), ("judge", "{file}")])
def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch, command):
    (file := tmp_path / "a.jsonl").write_text('{"id": "a", "language": "en", "turns": []}')
    monkeypatch.setattr(hub, "user_cache_path", lambda _: file / "cache")
    monkeypatch.setattr("huggingface_hub.snapshot_download", unreachable)
    assert f"{file}/cache" in run(*(each.format(file=file) for each in command), status=2).stderr
