import copy
import csv
import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from mensetsu.cli import app
from mensetsu.data.errors import InputError
from mensetsu.data.levels import Major
from mensetsu.language.packs.custom_topics import MAX_BYTES, MAX_QUESTIONS, TopicChecker, added_topics
from mensetsu.language.packs.pack import Pack
from tests.fakes import FAILED, LANGUAGES, PACKS
from tests.interview.dialogue import hold, speaker_of

MANUAL = (Path(__file__).parents[2] / "docs" / "questions.md").read_text(encoding="utf-8")
YAML, CSV = (re.search(f"```{kind}\n(.*?)```", MANUAL, re.DOTALL)[1] for kind in ("yaml", "csv"))
JAPANESE = """話題,機能,レベル,質問,言い換え,回答例
園芸,choice,Novice,花は好きですか。,なし,ベランダでトマトを育てています。
,ｆａｃｔ,,どんな野菜を育てたいですか。,,
,narrate,,植物を育てたときのことを、詳しく話してください。,どんな植物が好きですか。,
"""
CHECKER = TopicChecker(LANGUAGES["en"])


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in csv.reader(io.StringIO(content)):
            book.active.append(row)
        book.save(path)
    else:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def checked(path, content):
    # A checker remembers its files, and a new one would read the whole pack again.
    return copy.deepcopy(CHECKER, {id(part): part for part in (CHECKER.language, CHECKER.shipped)}).check(
        save(path, content)
    )


def command(*arguments):
    return CliRunner().invoke(app, ["questions", "check", *map(str, arguments)])


def loaded(home, code="en"):
    return Pack.load(LANGUAGES[code], added_topics(home, LANGUAGES[code]))


@pytest.mark.parametrize(
    ("code", "name", "content", "topic", "answer"),
    [
        ("en", "garden.yaml", YAML, "gardening", "I grow tomatoes on my balcony."),
        ("en", "garden.xlsx", CSV.replace("We have a big garden.", ""), "gardening", "I grow tomatoes on my balcony."),
        ("ja", "園芸.csv", JAPANESE.encode("cp932"), "園芸", "ベランダでトマトを育てています。"),
    ],
    ids=["yaml", "xlsx", "csv"],
)
def test_an_added_topic_is_asked_when_the_speaker_brings_it_up(home, code, name, content, topic, answer):
    save(home / "topics" / code / name, content)
    pack, otherwise = loaded(home, code), speaker_of(Major.INTERMEDIATE, code)
    session = hold(
        home, lambda turn: answer if turn.number == 3 else otherwise(turn), language=code, packs={code: pack}
    )
    asked = [turn.question for turn in session.turns if turn.plan.topic == topic]
    assert asked[0].source in {question.text for question in pack.topics[topic].questions}
    assert asked[0].lifted == ("tomatoes" if name.endswith("yaml") else None)
    assert session.versions["pack"] != PACKS[code].version


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.xlsx", CSV),
        ("t.CSV", CSV.encode("utf-8-sig")),
        ("t.txt", CSV.replace(",", "\t").replace("\n", "\r\n").encode("utf-16")),
        ("t.csv", "Our topics\n\n" + CSV.replace(",", ";").replace("narrate", " Narrate ")),
        ("t.csv", CSV.replace("gardening,", "gardening,,,,,\n,").replace("flowers?,", "flowers?,N/A")),
        ("t.csv", CSV.replace("Do you like flowers?", '"Do you\nlike\u00a0flo\u200bwers? "')),
    ],
    ids=["xlsx", "bom", "utf-16", "title", "heading row", "pasted text"],
)
def test_spreadsheets_as_people_save_them(tmp_path, name, content):
    assert checked(tmp_path / name, content)[:2] == (checked(tmp_path / "plain.csv", CSV).topics, [])


@pytest.mark.parametrize(
    "content",
    [
        YAML.replace("\n", "\r\n").encode("utf-16"),
        f"---\n{YAML}---\n",
        YAML.replace("    asks:", "    simpler: null\n    unless:\n    asks:"),
        YAML.replace("text: Do you have", "text: >\n      Do you\n      have"),
        YAML.replace(": ", ":\xa0"),
        yaml.safe_dump([yaml.safe_load(YAML)]),
    ],
    ids=["utf-16", "separators", "blank fields", "folded", "no-break spaces", "list"],
)
def test_yaml_as_people_type_it(tmp_path, content):
    assert checked(tmp_path / "t.yml", content)[:2] == (checked(tmp_path / "plain.yaml", YAML).topics, [])


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("name: gardening", "name:", 1, "no name"),
        ("name: gardening", "name: 園芸", 1, "write it in English"),
        ("examples:", "exmaples:", 2, "`exmaples`: no such field"),
        ("(my|our)", "(my|our", 5, "regular expression"),
        ("(my|our)", "a{99999999999999999999}", 1, "too large"),
        (r"'\b(my|our) garden\b'", r'"\b(my|our) garden\b"', 5, "'single' quotation marks"),
        ("words: [tomatoes, roses, herbs]", "words: []", 7, "needs words or patterns"),
        ("roses", "''", 7, "is blank"),
        ("words: [tomatoes, roses, herbs]", "patterns: ['I grow']", 7, "needs brackets"),
        ("slots:", "readings: {'': x}\nslots:", 6, "needs both a word"),
        ("function: choice", "function: chioce", 9, "`function`: expected 'choice', 'fact'"),
        ("    text: Do you have a garden?\n", "", 9, "`text`: it is missing"),
        ("Do you have a garden?", "Tell me: do you have a garden?", 10, "not valid YAML"),
        ("Do you have a garden?", "{crop}", 10, "put it in quotation marks"),
        ("Do you have a garden?", "YouTubeをよく見ますか。", 10, "not written in English"),
        ("Do you have a garden?", "Why? " * 90, 10, "over 400 characters"),
        ("Do you have a garden?", "Do you\x07?", 10, "control character"),
        ("Do you have a garden?", "*question", 10, "aliases"),
        ("Do you have a garden?", "[" * 5000, 10, "nesting"),
        ("asks: has_garden", "asks: has_yard", 11, "neither a fact nor"),
        ("  - function: describe", "    function: describe", 12, "given twice"),
        ("    simpler: What is in your garden?\n", "", 12, "needs a simpler rewording"),
        ("Tell me about your garden.", "Do you have a garden?", 12, "already has this question"),
        ("level: intermediate", "level: novice", 13, "belongs to intermediate or advanced"),
        ("    level: intermediate", "\tlevel: intermediate", 13, "not valid YAML"),
        ("What is in your garden?", "Tell me about your garden.", 15, "the same as the question"),
        ("What is in your garden?", "Where are your {crop}?", 15, "`simpler` only that one"),
        ("[has_garden]", "has_garden", 16, "expected a list"),
        ("[has_garden]", "[has_yard]", 16, "no topic defines"),
        ("[has_garden]", "[has_garden]\n    asks: has_garden", 17, "never be asked"),
        ("grow {crop}", "grow {corp}", 19, "not one of the topic's slots"),
        ("grow {crop}", "grow {crop", 19, "brace with no partner"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_in_yaml_is_named_with_its_line(tmp_path, old, new, line, words):
    (mistake,) = checked(tmp_path / "t.yaml", YAML.replace(old, new)).mistakes
    assert mistake.startswith(f"{tmp_path / 't.yaml'}, line {line}: ")
    assert words in mistake


@pytest.mark.parametrize("name", ["t.csv", "t.xlsx"])
def test_the_command_names_every_mistake_with_its_row(tmp_path, name):
    wrong = CSV.replace("choice", "yes/no").replace("intermediate", "superior").replace("What plants do you like?", "")
    result = command(save(tmp_path / name, f"Our topics\n\n{wrong}"))
    assert result.exit_code == 2
    assert re.findall(rf"{name}, row (\d)", result.stderr) == ["4", "5", "6"]


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("t.yaml", "# nothing yet\n", "no topics"),
        ("t.yaml", "Do you like flowers?", "line 1: a topic needs"),
        ("t.yaml", bytes(range(256)), "not text"),
        ("t.yaml", b" " * (MAX_BYTES + 1), "at most 1 MB"),
        ("t.yaml", "name: x\nquestions:\n" + "- a\n" * (MAX_QUESTIONS + 1), "at most 2,000"),
        ("t.csv", CSV + ",fact,,Why?,,\n" * MAX_QUESTIONS, "at most 2,000"),
        ("t.csv", "topic,question\nx,Why?", "no column headed 'function'"),
        ("t.csv", CSV.replace("gardening", ""), "row 2: the topic has no name"),
        ("t.docx", "", "only from files of"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_file_that_cannot_be_used(tmp_path, name, content, words):
    (mistake,) = checked(tmp_path / name, content).mistakes
    assert name in mistake
    assert words in mistake


def test_the_command_tells_each_files_language_and_where_it_goes(tmp_path, home):
    files = save(tmp_path / "a.yaml", YAML), save(tmp_path / "b.csv", JAPANESE)
    lines = [json.loads(line) for line in command(*files, "--json").stdout.splitlines()]
    assert [(line["language"], line["questions"], line["mistakes"]) for line in lines] == [("en", 3, []), ("ja", 3, [])]
    assert str(home / "topics" / "ja") in command(files[1]).stdout
    assert "row 2: `question` is not written in English" in command(files[1], "--language", "en").stderr
    assert "gone.csv: No such file" in command(tmp_path / "gone.csv").stderr


def test_only_an_id_replaces_a_shipped_topic(home):
    path = save(home / "topics/en/food.csv", CSV.replace("gardening", "Food"))
    assert loaded(home).topics.keys() - PACKS["en"].topics.keys() == {"food (added)"}
    path.unlink()
    path = save(home / "topics/en/food.yaml", f"id: food\n{YAML}")
    assert loaded(home).topics["food"].name == "gardening"
    assert "replaces the shipped topic" in command(path).stdout


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("en/b.csv", r"b\.csv, row 2: the topic gardening is also at .*a\.yaml, line 1"),
        ("b.csv", r"b\.csv: move it to"),
        ("english/b.csv", r"b\.csv: move it to"),
    ],
)
def test_a_file_that_would_be_lost_stops_the_start(home, name, message):
    save(home / "topics/en/a.yaml", YAML)
    save(home / "topics" / name, CSV)
    with pytest.raises(InputError, match=message):
        loaded(home)
    result = command("--language", "en")
    assert result.exit_code == 2
    assert re.search(message, result.stderr)


def test_what_programs_leave_in_the_folder_is_ignored(home):
    for name in ("en/~$t.xlsx", "en/.DS_Store", "en/Thumbs.db", "en/t.yaml~", ".git/config"):
        save(home / "topics" / name, "x")
    assert added_topics(home, LANGUAGES["en"]) == []


ODD_TEXT = st.lists(
    st.sampled_from(["Why ", "{crop}", "{crop}", "{", "}", "{}", "{0}", "{crop.x}", "{crop!r}", "{sport}", "%s", "\n"]),
    max_size=3,
).map("".join)
ODD = ODD_TEXT | st.text(max_size=5) | st.lists(ODD_TEXT, max_size=2) | st.dictionaries(ODD_TEXT, ODD_TEXT, max_size=2)


@settings(max_examples=150)
@given(st.data())
def test_any_value_in_any_field_is_named_or_can_be_worded(tmp_path, data):
    topic = yaml.safe_load(YAML)
    part = data.draw(st.sampled_from([topic, *topic["questions"], topic["slots"]["crop"], topic["slots"]]))
    part[data.draw(st.sampled_from([*part, "id", "simpler", "readings"]))] = data.draw(ODD)
    topics, mistakes, *_ = checked(tmp_path / "t.yaml", yaml.safe_dump(topic))
    assert all(re.search(r"t\.yaml, line \d+: ", mistake) for mistake in mistakes)
    for question in () if mistakes else topics[0].questions:
        for text in (question.text, question.simpler or ""):
            assert "{" not in text.format_map({question.slot: "roses"})


def test_two_topics_cannot_share_a_slot(tmp_path):
    (mistake,) = checked(tmp_path / "t.yaml", f"{YAML}---\n{YAML.replace('gardening', 'farming')}").mistakes
    assert "the topic gardening already has a slot named crop" in mistake


def test_an_odd_topic_that_passes_the_check_carries_a_whole_interview(home):
    odd = YAML.replace("name: gardening", "id: small_talk\nname: '{gardens} 100%'").replace(
        "tomatoes,", "'{tomatoes}',"
    )
    save(home / "topics/en/odd.yaml", odd)

    def answer(turn):
        return FAILED if turn.plan.level.rank > 1 else f"I grow tomatoes in my garden and I have {turn.number} now."

    session = hold(home, answer, packs={"en": loaded(home)})
    assert "Where do you grow {tomatoes}?" in [turn.question.core for turn in session.turns]
