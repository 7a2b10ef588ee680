"""The transcripts here are model-written, in each corpus's notation."""

import json
import shutil
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from mensetsu.cli.convert import import_
from mensetsu.data.corpora.importer import read_corpora
from mensetsu.data.errors import InputError
from mensetsu.data.files.sheets import xlsx_bytes
from mensetsu.data.interviews import LabelledInterview, read_interviews
from tests.data import timed_files

NICT = """<interview>
<head version="1.3">
<sex>female</sex>
<SST_level>4</SST_level>
</head>
<stage1>
<A>O K. Where do you keep bees, <H pn="B's name">XXX02</H>?</A>
<B><F>Er</F>. <.></.> <R>on <F>um</F> the</R> on the <JP>okujo</JP>, <R>with</B>
<A><OL>I see</OL>.</A>
<B>my</R> with my <n_num odr="1" crr="uncles">uncle</n_num> <nvs>cough</nvs>.</B>
<ctxt>A bell rings.</ctxt>
<A>Here is a hive.</A>
<B>Yeah.</B>
<F>Ah</F> is it heavy?</A>
<B>Yeah.</B>
<A>Why do bees swarm?</A>
<B><F>Mm</F>.</B>
<A>Do they sting?</A>
<B><SC>It</SC> they
never sting.</B>
<A>Goodbye.</A>
</stage1>
</interview>
"""
JLCD = """会話データ
T：お国はどちらですか〈はい〉
I：えーと，{笑}，【地名】から
\u3000きまいた[来ました]★02★
T:｛笑｝
I:去年です
Ｔ：趣味は何ですか
Ｉ：料理です
"""
IJAS = """EAU01-I-00010-C\t朝は何を食べましたか
EAU01-I-00020-K\t[あのー=F]、［パーン＝T＝パン］を〈うん〉食べました{笑}
EAU01-I-00030-K\tおいしかったです
EAU01-RP1-00010-C\tどうしましたか
EAU01-RP1-00020-K\t【人名1】さん、休みたいです
"""
HEADER = "Interview ID,Question,Answer,language,level,function,difficulty,appropriate\n"
SHEET = (
    HEADER + "007,Tea?,Yes.,English,Intermediate-Mid,y,,1.0\n8,なぜ,,ja,初級－上,,,×\n007,Why?,Hot.,,,Opinion,easy,\n"
)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))
    return Path(name)


def said(interview):
    return [(turn.question, turn.response) for turn in interview.turns]


def run(*arguments):
    app = typer.Typer()
    app.command()(import_)
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def test_nict():
    [interview] = read_corpora([write("file1.txt", NICT)])
    assert (interview.id, interview.language, interview.sst_level) == ("file1", "en", 4)
    assert interview.extra("sex") == "female"
    assert said(interview) == [
        ("OK. Where do you keep bees, Aoki?", "On the okujo, with my uncle."),
        ("Here is a hive. Is it heavy?", "Yeah."),
        ("Why do bees swarm?", ""),
        ("Do they sting?", "It they never sting."),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_jlcd(encoding):
    [interview] = read_corpora([write("12.txt", JLCD.replace("\n", "\r\n"), encoding)])
    assert (interview.id, interview.language) == ("12", "ja")
    assert said(interview) == [("お国はどちらですか", "えーと，○○からきまいた去年です"), ("趣味は何ですか", "料理です")]


def test_ijas():
    talk, role_play = read_corpora([write("any.txt", IJAS)])
    assert (talk.id, role_play.id) == ("EAU01-I", "EAU01-RP1")
    assert said(talk) == [("朝は何を食べましたか", "あのー、パーンを食べましたおいしかったです")]
    assert said(role_play) == [("どうしましたか", "○○さん、休みたいです")]


def test_sheet():
    first, second = read_corpora([write("turns.csv", SHEET)])
    assert (first.id, first.language, first.level) == ("007", "en", "IM")
    assert [(turn.function, turn.difficulty, turn.appropriate) for turn in first.turns] == [
        ("choice", "easy", True),
        ("opinion", "easy", None),
    ]
    assert (second.level, said(second), second.turns[0].appropriate) == ("NH", [("なぜ", "")], False)


def test_a_workbook_with_the_language_given():
    Path("turns.xlsx").write_bytes(b"".join(xlsx_bytes(["id", "質問", "回答"], [[1, "何歳ですか", 19]])))
    assert run("turns.xlsx", "--language", "JA")[0] == [
        {"id": "1", "language": "ja", "turns": [{"question": "何歳ですか", "response": "19"}]}
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.txt", "<A>Hi.</A>\n<B><F>Er hi.</B>", "a.txt, line 2: <F> is never closed"),
        ("a.txt", "<A>Hi.</A>\n\nHello.", "line 3: speech outside"),
        ("a.txt", "<A>Hi.</A>\n<B>Hi <JP</B>", "line 2: a tag is broken"),
        ("a.txt", "T:はい\nX:いいえ", "line 2: expected T: or I:"),
        ("a.txt", "T:はい\nI:いいえ〈うん", "line 2: 〈 has no partner"),
        ("a.txt", "T:はい", "the candidate says nothing"),
        ("a.txt", IJAS + "EAU01-I-00040-X はい", "line 6: expected an id"),
        ("a.txt", "Dear reader", "cannot tell its format"),
        ("a.csv", SHEET + ",Hi?,Hi.", "a.csv, row 5: the id is missing"),
        ("a.csv", SHEET + "9,,,en", "row 5: there is neither"),
        ("a.csv", SHEET + "9,Hi?,Hi.", "row 5: 9 has no language"),
        ("a.csv", SHEET + "8,Hi?,Hi.,,S", "row 5: 8 has another level"),
        ("a.csv", SHEET + "9,Hi?,Hi.,en,IM+", r"row 5: level: 'IM\+' is not one of NL, NM, .*AH, S$"),
        ("a.csv", SHEET + "9,Hi?,Hi.,en,,,,-1", "row 5: appropriate: '-1' is not one of true, false"),
        ("a.csv", SHEET + "9,Hi?," + "a" * 20_001, "row 5: response:"),
        ("a.csv", HEADER, "no turns"),
        ("a.tar.gz", "not packed", "not a readable archive"),
    ],
    ids=lambda value: value[-30:],
)
def test_bad_input_is_named(name, text, message):
    with pytest.raises(InputError, match=message):
        list(read_corpora([write(name, text)]))


@pytest.mark.parametrize("packing", [None, "gztar", "zip"])
def test_folders_and_archives(packing):
    for name in ("a/E_file1.txt", "a/E_file2.txt", "b/file1.txt"):
        write(f"corpus/{name}", NICT)
    for name in ("README.txt", "._file1.txt", "sound.wav"):
        write(f"corpus/{name}", "no transcript")
    path = shutil.make_archive("packed", packing, "corpus") if packing else "corpus"
    lines, told = run(path)
    assert [line["id"] for line in lines] == ["file1", "E_file2"]
    assert all(f"Passed over {name}" in told for name in ("README.txt", "._file1.txt", "sound.wav"))


def test_timed_transcripts_are_converted_and_each_error_names_its_option():
    write("held/7.transcript.vtt", timed_files.subtitles(timed_files.renamed("Amy", "Ken")))
    write("held/8.csv", timed_files.table(timed_files.renamed("Amy", "Mai")))
    with pytest.raises(InputError, match=r"it has 'Amy', 'Ken' \(use --candidate and --interviewer\)"):
        run("held")
    with pytest.raises(InputError, match=r"what language it is in \(use --language\)"):
        run("held", "--interviewer", "Amy")
    turns = [{"question": question, "response": response} for question, response in timed_files.TURNS]
    lines, _ = run("held", "--interviewer", "Amy", "-l", "en")
    assert lines == [{"id": key, "language": "en", "turns": turns} for key in "78"]


def test_a_testers_backchannel_on_a_line_of_its_own_starts_no_turn():
    [interview] = read_corpora([write("1.txt", "T：趣味は何ですか\nI：料理です。\nT：ええ\nI：毎日作ります。")])
    assert said(interview) == [("趣味は何ですか", "料理です。毎日作ります。")]


def test_an_id_may_be_used_once():
    with pytest.raises(InputError, match=r"b/1\.txt: the id 1 is already in a/1\.txt"):
        list(read_corpora([write("a/1.txt", JLCD), write("b/1.txt", JLCD)]))


@pytest.mark.parametrize("output", ["out.jsonl", "out.jsonl.gz"])
def test_the_command_writes_an_interview_file_with_levels(output):
    for name, text in {"12.txt": JLCD, "ijas.txt": IJAS, "nict.txt": NICT}.items():
        write(f"corpus/{name}", text)
    write("corpus/levels.csv", "ID,判定\n１２,上級の下\nEAU01,IL\nnict,\n")
    lines, told = run("corpus", "--levels", "corpus/levels.csv", "--output", output, "--json")
    assert lines[0] == {"id": "12", "language": "ja", "level": "AL", "sst_level": None, "turns": 2}
    assert "no level for 1 of the interviews, such as nict" in told
    assert [each.level for each in read_interviews(Path(output), LabelledInterview)] == ["AL", "IL", "IL", None]


def test_a_failure_leaves_the_older_file_and_nothing_else():
    files = {write("good.txt", JLCD), write("bad.txt", "T:はい\nX"), write("out.jsonl", "older")}
    with pytest.raises(InputError, match=r"bad\.txt, line 2"):
        run("good.txt", "bad.txt", "--output", "out.jsonl")
    assert set(Path().iterdir()) == files
    assert Path("out.jsonl").read_text() == "older"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--format nict", "no line has an <A>"),
        ("--language fr", "--language: 'fr'"),
        ("--output 12.txt", "would overwrite an input"),
        ("--output empty", "ordinary file"),
        ("--output none/out.jsonl", "No such file"),
        ("--levels twice.csv", "row 3: 12 has another level"),
        ("--levels names.csv", "no levels found"),
        ("none.txt", "none.txt: No such file"),
        ("empty", "holds no file"),
    ],
)
def test_bad_arguments(arguments, message):
    write("12.txt", JLCD)
    write("twice.csv", "id,level\n12,IM\n12,IH")
    write("names.csv", "id,name\n12,Ann")
    Path("empty").mkdir()
    with pytest.raises(InputError, match=message):
        run("12.txt", *arguments.split())
