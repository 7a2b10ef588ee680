import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from mensetsu import wiring
from mensetsu.cli import app
from mensetsu.data.errors import InputError
from mensetsu.data.language_codes import CODES, PACKS
from mensetsu.data.records import Outcome, Transcript
from mensetsu.lab.evaluate.read_back import Log, Sentence, WindowTranscription, new_words_first, script
from mensetsu.lab.evaluate.read_back_report import differences, results
from mensetsu.language.phonetic import sounds
from mensetsu.speech.tts.open_jtalk import OpenJTalk

TOPIC = """name: 園芸
slots: {crop: {words: [トマト]}}
questions:
  - {function: choice, text: "花は好きですか。"}
  - {function: fact, text: "花は好きですか。{crop}はどこですか。"}
  - {function: choice, text: "生花を買いますか。"}
"""


@cache
def shipped(code):
    return script(PACKS / "no home", code, [])


class Hears:
    def __init__(self, name, text):
        self.name, self.text, self.calls = name, text, 0

    def version(self):
        return self.name

    def transcribe(self, clips):
        self.calls += 1
        return [Transcript(outcome=Outcome.ANSWERED, text=self.text, duration_s=1, producer=self.name)]


def read_back(*arguments):
    done = CliRunner().invoke(app, ["questions", "read-back", *map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0
    return done.stdout


def verdicts(*arguments):
    return {line["text"]: line["verdict"] for line in map(json.loads, read_back(*arguments, "--json").splitlines())}


@pytest.mark.parametrize(
    ("code", "one", "other", "alike"),
    [
        ("ja", "だれと会いますか。", "誰と合いますか?", True),
        ("ja", "学校へ、先生は", "ガッコーエセンセーワ", True),
        ("ja", "一泊八千円、二十人", "1泊8,000円 20人", True),
        ("ja", "おじさん", "おじいさん", False),
        ("en", "It's ten dollars.", "its 10 dollars", True),
        ("en", "Do you ski?", "Do you see?", False),
    ],
)
def test_spelling_is_no_difference(code, one, other, alike):
    assert (sounds(one, shipped(code)[0]) == sounds(other, shipped(code)[0])) == alike


def test_a_difference_goes_to_its_own_sentence():
    expected = [["your", "hometown"], ["do", "you", "ski"], ["why"], ["thank", "you"]]
    found = differences(expected, ["your", "home", "town", "do", "you", "see", "why"], " ")
    assert found == [[], [("do you ski", "do you see", 1)], [], [("thank you", "", 2)]]


@given(st.lists(st.lists(st.sampled_from("abc"), min_size=1), min_size=1), st.lists(st.sampled_from("abc")))
def test_no_difference_is_lost_between_sentences(expected, found):
    assert any(differences(expected, found, "")) == ([unit for each in expected for unit in each] != found)


@pytest.mark.parametrize("code", CODES)
def test_the_script_has_every_kind_of_line_once_with_no_slot_left(code):
    pack, sentences = shipped(code)
    assert len({each.text for each in sentences}) == len(sentences) > 2000
    assert len({each.source for each in sentences}) == 1 + len({*pack.topics, *pack.role_plays, *pack.pictures})
    assert not [each for each in sentences if "{" in each.text]


def test_the_japanese_voice_reads_every_sentence_as_the_furigana_does():
    pack, sentences = shipped("ja")
    assert not [each for each in results(sentences, [], pack, OpenJTalk().reading) if each.verdict == "misread"]


def test_new_words_come_first():
    old, half, new = (Sentence("", text, text) for text in ("red cat", "red dog", "big dog"))
    assert list(new_words_first([old, half, new], [old], shipped("en")[0])) == [new, old, half]


def test_the_log_survives_half_a_line_and_keeps_voices_apart(tmp_path):
    hearing = WindowTranscription(voice="one", recognizer="base", said=["Why?"], heard="Why?")
    (tmp_path / "read-back-en.jsonl").write_text('{"voice": "one", "rec')
    Log(tmp_path, "en", "one").add(hearing)
    assert (Log(tmp_path, "en", "one").transcriptions, Log(tmp_path, "en", "other").transcriptions) == ([hearing], [])
    with pytest.raises(InputError, match="read-back-en"):
        Log(tmp_path / "read-back-en.jsonl", "en", "one")


def test_a_misreading_is_found_and_mended_and_nothing_is_heard_twice(tmp_path, monkeypatch):
    (file := tmp_path / "garden.yaml").write_text(TOPIC, encoding="utf-8")
    arguments = (file, "-l", "ja", "--work", tmp_path / "work")
    monkeypatch.setattr("mensetsu.lab.evaluate.read_back.new_words_first", lambda pending, *_: pending)
    monkeypatch.setattr(OpenJTalk, "reading", lambda _, text: text.replace("生花", "ナマハナ"))
    recognizer = Hears("first", "鼻は好きですか。トマトはここですか。生花を買いますか。")
    monkeypatch.setattr(wiring, "build_recognizer", lambda _: recognizer)

    assert [*verdicts(*arguments, "--minutes", 0).values()] == ["unheard", "unheard", "misread"]
    assert [*verdicts(*arguments).values()] == ["right", "misheard", "misread"]
    assert "misread, topic 園芸: 生花を買いますか。" in read_back(*arguments)
    assert recognizer.calls == 1

    file.write_text(TOPIC + "readings: {生花: せいか}", encoding="utf-8")
    recognizer.text = "せいかを買いますか。"
    assert [*verdicts(*arguments).values()] == ["right", "misheard", "right"]
    recognizer = Hears("second", "トマトはどこですか。")
    assert {*verdicts(*arguments, "--again").values()} == {"right"}


def test_the_real_whisper_reads_back_the_real_voice(tmp_path, shared_models):
    (file := tmp_path / "own.csv").write_text("topic,function,question\ngardens,choice,Do you like flowers? Why?")
    assert verdicts(file, "-l", "en", "--work", tmp_path) == {"Do you like flowers?": "right", "Why?": "right"}
    file.write_text("topic,function,question\ngardens,sing,Why?")
    with pytest.raises(InputError, match=r"own\.csv, row 2"):
        read_back(file, "-l", "en", "--work", tmp_path)
