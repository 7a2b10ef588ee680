import gzip
import json

import pytest

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.interviews import (
    MAX_LINE_BYTES,
    MAX_TEXT_CHARS,
    MAX_TURNS,
    Interview,
    LabelledInterview,
    read_interviews,
)

TURN = {"question": "どこに住んでいますか。", "response": "大阪です。"}


def line(**fields):
    return json.dumps({"id": "a1", "language": "ja", "turns": [TURN]} | fields, ensure_ascii=False).encode() + b"\n"


@pytest.fixture
def read(tmp_path):
    def read(content, name="talks.jsonl", kind=LabelledInterview):
        (tmp_path / name).write_bytes(content)
        return list(read_interviews(tmp_path / name, kind))

    return read


def test_gzip_bom_crlf_and_blank_lines_change_nothing(read):
    plain = read(line() * 2)
    assert plain[1].turns[0].response == "大阪です。"
    assert read(gzip.compress(line() * 2), "talks.jsonl.GZ") == plain
    assert read((b"\xef\xbb\xbf" + line().replace(b"\n", b"\r\n\r\n")) * 2) == plain
    assert read(b"") == []


def test_loose_values(read):
    [interview] = read(
        line(id=7, language=" JA", turns=[{"question": "Age?", "response": 19}, TURN | {"response": None}])
    )
    assert (interview.id, interview.language) == ("7", "ja")
    assert [turn.response for turn in interview.turns] == ["19", ""]


def test_only_training_sees_peoples_labels(read):
    content = line(level="IM", sex="female", machine={"level": "IL"}, turns=[TURN | {"appropriate": False}])
    [labelled] = read(content)
    assert (labelled.level, labelled.machine.level, labelled.extra("sex")) == ("IM", "IL", "female")
    assert labelled.turns[0].appropriate is False
    [blind] = read(content, kind=Interview)
    assert not hasattr(blind, "level") and not hasattr(blind.turns[0], "appropriate")


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (b'{"id": "a2"', "Invalid JSON.*one interview a line"),
        (line().decode().encode("cp932"), ".*expected UTF-8"),
        (b"[]", "Input should be an object"),
        (line(language="fr"), "language: 'fr' is not a test language"),
        (line(turns=[{"question": "Why?"}]), "turns.0.response: Field required"),
        (line(level="B2"), "level:"),
        (line(sst_level=10), "sst_level:"),
        (line(turns=[TURN | {"outcome": "lost"}]), "turns.0.outcome:"),
        (line(turns=[TURN] * (MAX_TURNS + 1)), "turns:.*at most"),
        (line(turns=[TURN | {"response": "a" * (MAX_TEXT_CHARS + 1)}]), "turns.0.response:.*at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named(read, bad, message):
    with pytest.raises(InputError, match=f"talks.jsonl, line 3: {message}"):
        read(line() + b"\n" + bad)


def test_lines_before_a_bad_one_are_streamed(tmp_path):
    (tmp_path / "talks.jsonl").write_bytes(line() + b"broken")
    assert next(read_interviews(tmp_path / "talks.jsonl", Interview)).id == "a1"


def test_a_long_line_is_refused_even_when_it_packs_small(read):
    with pytest.raises(TooLargeError, match="line 1"):
        read(gzip.compress(b" " * (MAX_LINE_BYTES + 1)), "talks.jsonl.gz")


@pytest.mark.parametrize("content", [line(), gzip.compress(line())[:-12]], ids=["not packed", "cut off"])
def test_a_broken_gzip_file_is_named(read, content):
    with pytest.raises(InputError, match=r"talks\.jsonl\.gz: "):
        read(content, "talks.jsonl.gz")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"none\.jsonl: No such file"):
        list(read_interviews(tmp_path / "none.jsonl", Interview))
