import gzip
import io
import json
import sys
from pathlib import Path

import pytest

from mensetsu.data.files.texts import read_texts
from tests.commands import lines, run

SENTENCE = "I have lived beside a meticulous carpenter since May."
TEXTS = '{"id": "a", "text": "I like tea."}\n\n{"text": "Tea is ubiquitous."}\n'


@pytest.fixture
def save(tmp_path):
    def saved(name, content):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return saved


def test_a_person_sees_the_band_the_hard_words_and_the_grammar(save):
    path = save("text.txt", SENTENCE + "\x1b[2J")
    shown, (line,) = run("level", "-l", "en", path).stdout, lines("level", "-l", "en", path)
    assert shown.startswith(f"{line['band']}{'+' * line['plus']} (score {line['score']:.1f})")
    assert "meticulous[C" in shown and 'present perfect: "have lived"' in shown and "\x1b" not in shown
    assert "present-perfect" in line["grammar"]
    assert "meticulous" in [SENTENCE[word["start"] : word["end"]] for word in line["words"]]


def test_japanese_from_an_old_editor_gets_a_jlpt_band(save):
    (line,) = lines("level", "-l", "ja", save("text.txt", "京都に行ったことがあります。\r\n".encode("cp932")))
    assert line["band"] in ("N5", "N4") and any(use["id"] in line["grammar"] for use in line["uses"])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("texts.jsonl", TEXTS),
        ("texts.txt", "\ufeff" + TEXTS.replace("\n", "\r\n")),
        ("texts.jsonl.gz", gzip.compress(TEXTS.encode(), mtime=0)),
        ("texts.csv", "ID;Text\na;I like tea.\n;Tea is ubiquitous.\n"),
    ],
    ids=["lines", "windows", "gzip", "table"],
)
def test_a_file_of_several_texts_gives_a_line_for_each(save, name, content):
    easy, hard = lines("level", "-l", "en", save(name, content))
    assert (easy["id"], easy["band"], "id" in hard) == ("a", "A1", False) and hard["score"] > easy["score"] + 1


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SENTENCE.encode())))
    assert read_texts(Path("-")) == [(SENTENCE, "standard input", None)]


def test_an_own_list_is_named_or_kept_in_the_home(save):
    def hard(*options):
        (line,) = lines("level", "-l", "en", save("text.txt", "I like green tea."), "--for", "a2", *options)
        return {word["text"]: word["band"] for word in line["words"]}

    assert hard() == {}
    save("home/word_lists/en.csv", "headword,pos,CEFR\ntea/chai,noun,C1\ntea,verb,b2.1\n")
    assert hard() == {"tea": "B2"}
    assert hard("--word-list", save("other.tsv", "word\tband\ngreen\tB1+\n")) == {"green": "B1"}


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("a.txt", "\n", "a.txt: it is empty"),
        ("a.txt", "今日はいい天気ですね。", "a.txt: the text is not in English"),
        ("a.pdf", b"%PDF-1.7", "save it as plain text"),
        ("a.gz", gzip.compress(b"a" * 20_000_001, 1, mtime=0), "at most 20 MB"),
        ("a.jsonl", '{"text": "Hello."}\n{"body": "Hello."}', "a.jsonl, line 2: text"),
        ("a.jsonl", '{"text": "Hello."}\n{"text": "?"}', "a.jsonl, line 2: the text has no words"),
        ("a.csv", "title\nHello.", "no column headed 'text'"),
    ],
    ids=["empty", "language", "pdf", "huge", "field", "wordless", "column"],
)
def test_a_bad_file_is_named_with_its_cause(save, name, content, problem):
    assert problem in run("level", "-l", "en", save(name, content), status=2).stderr


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("word,band\ntea,N5\n", "row 2: 'N5' is not a band of English"),
        ("word,band\n,A1\n", "row 2: expected a word"),
        ("word,band\n", "the list has no words"),
    ],
)
def test_a_bad_word_list_is_named_with_its_cause(save, content, problem):
    arguments = (save("text.txt", SENTENCE), "--word-list", save("list.csv", content))
    assert problem in run("level", "-l", "en", *arguments, status=2).stderr


def test_the_check_warns_of_a_question_worded_above_its_level(save):
    rows = [
        "topic,function,level,question,simpler,example",
        "Gardening,choice,novice,Do you like flowers?,,I grow tomatoes.",
        ",choice,novice,Do you cultivate ornamental perennials?,,",
        ",opinion,superior,Should municipalities subsidise horticulture? Why?,Describe a garden that you know.,",
        ",describe,intermediate,Tell me about a garden.,Is your foliage luxuriant?,",
    ]
    done = run("questions", "check", save("garden.csv", "\n".join(rows)), "-l", "en", "--json")
    question, simpler = json.loads(done.stdout)["warnings"]
    assert "row 3: warning: the question" in question and "within A2" in question and "perennials (C" in question
    assert "row 5: warning: `simpler`" in simpler and simpler in done.stderr
