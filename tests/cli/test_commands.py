import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import mensetsu
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import wav_bytes
from tests.commands import interview_file, lines, run
from tests.speakers import ANSWERS, interview
from tests.speech.sounds import encoded, spoken

pytestmark = pytest.mark.usefixtures("shared_models")


def test_help_imports_nothing_heavy():
    code = "import sys, mensetsu.cli; print({'torch', 'numpy', 'pydantic', 'sqlalchemy', 'fastapi'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
    assert "interview" in run("--help").stdout


def test_rate_and_judge_give_a_line_an_interview(tmp_path):
    file = interview_file(tmp_path / "two.jsonl", [interview("weak"), interview("strong", "ja")])
    english, japanese = lines("rate", file)
    assert {"id", "level", "score", "interval", "cefr", "provisional", "flags", "sst_level"} <= set(english)
    assert english["score"] < japanese["score"]
    judged = lines("judge", file)
    assert [(each["id"], len(each["turns"])) for each in judged] == [("weak", 8), ("strong", 6)]
    assert set(judged[0]["turns"][0]) >= {"appropriate", "p_appropriate", "next_difficulty", "p_difficult"}


def test_the_readme_rates_a_file_that_a_clone_has(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    (command,) = re.findall(r"^mensetsu (rate .*)", Path("README.md").read_text("utf-8"), re.MULTILINE)
    shown = run(*command.split()).stdout
    assert "Grammar:" in shown
    assert set(re.findall(r"\(See (turns?) \d+(,?)", shown)) == {("turn", ""), ("turns", ",")}


def test_a_malformed_line_is_named_and_the_lines_before_it_are_not_lost(tmp_path):
    file = tmp_path / "bad.jsonl"
    file.write_text(json.dumps(interview("weak")) + '\n{"id": "b", "language": "fr", "turns": []}\n')
    done = run("rate", file, "--json", status=2)
    assert json.loads(done.stdout)["id"] == "weak"
    assert f"{file}, line 2: language" in done.stderr


def test_a_bad_setting_is_named(monkeypatch):
    monkeypatch.setenv("MENSETSU_TRIAL", "sometimes")
    assert "MENSETSU_TRIAL" in run("user", "add", "a", "--role", "admin", status=2).stderr


def test_transcribe_goes_on_past_a_bad_file(tmp_path):
    paths = [tmp_path / name for name in ("speech.webm", "missing.wav", "muted.wav")]
    paths[0].write_bytes(encoded(spoken("I live near the station."), "webm"))
    paths[2].write_bytes(wav_bytes(np.zeros(RATE)))
    done = run("transcribe", "--language", "en", *paths, "--json", status=2)
    speech, muted = map(json.loads, done.stdout.splitlines())
    assert (speech["outcome"], muted["outcome"]) == ("answered", "fault")
    assert "near the station" in speech["text"]
    assert "missing.wav" in done.stderr


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_typed_interview_ends_by_itself_with_a_rating(tmp_path, language):
    answers, recording = ANSWERS[language, "middling"], tmp_path / "answer.wav"
    recording.write_bytes(wav_bytes(spoken(answers[0], language)))
    typed = "\n".join([f"@{tmp_path / 'missing.wav'}", f"@{recording}", "", *answers * 6]) + "\n"
    *questions, last = lines("interview", "--language", language, "--typed", "--seed", 1, typed=typed)
    assert [line["turn"] for line in questions] == list(range(1, len(questions) + 1))
    assert questions[0]["heard"] is None
    assert [line["heard"]["outcome"] for line in questions[1:4]] == ["fault", "answered", "silent"]
    assert (questions[0]["phase"], questions[-1]["phase"]) == ("warm_up", "wind_down")
    assert last["rating"]["id"] == last["session"]
    # The answers fit few of the questions, but they are whole sentences.
    assert "beginner" not in last["rating"]["flags"]


def test_the_library_holds_an_interview_and_rates_one_that_is_left():
    with mensetsu.Conversation("en", seed=1) as conversation:
        with pytest.raises(mensetsu.InputError, match="not WAV"):
            conversation.answer(audio=b"not sound")
        assert conversation.turn.number == 1
        conversation.answer("I am fine, thank you. I am a little nervous today, but I am happy to be here.")
        assert conversation.turn.number == 2
    assert conversation.turn is None
    assert conversation.rating.level
    assert {"unfinished", "not_ratable"} <= set(conversation.rating.flags)


def test_every_public_name_exists():
    assert all(getattr(mensetsu, name).__name__ == name for name in mensetsu.__all__)
