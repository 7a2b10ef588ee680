import csv
import io
from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from mensetsu.data.files.sheets import csv_bytes, xlsx_bytes

ROW = ["007", "山田", -3, 4.5, True, None, float("nan")]


def in_csv(row):
    return list(csv.reader(io.StringIO(b"".join(csv_bytes(["h"], [row])).decode("utf-8-sig"), newline="")))[1]


def in_xlsx(row):
    return load_workbook(io.BytesIO(b"".join(xlsx_bytes(["h"], [row])))).active[2]


def test_csv_has_a_bom_and_plain_values():
    assert b"".join(csv_bytes(["=h"], [ROW])) == "\ufeff'=h\r\n007,山田,-3,4.5,true,,\r\n".encode()


def test_csv_streams():
    assert list(islice(csv_bytes(["n"], ([n] for n in count())), 4))[-1] == b"1\r\n"


def test_xlsx_keeps_types():
    assert [cell.value for cell in in_xlsx([*ROW, "end"])] == ["007", "山田", -3, 4.5, True, None, None, "end"]


@pytest.mark.parametrize("text", ["=1+1", "+81 3", "-so", "@home", "\t=1", " =1", "＝1"])
def test_what_looks_like_a_formula_stays_text(text):
    assert in_csv([text]) == [f"'{text}"]
    [cell] = in_xlsx([text])
    assert (cell.value, cell.data_type) == (text, "s")


def test_control_characters_become_spaces():
    text, written = "a\0b\x1bc\ud800d\uffffe\nf", "a b c d e\nf"
    assert in_csv([text, "\0=1"]) == [written, "' =1"]
    assert in_xlsx([text])[0].value == written


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.text(st.characters(exclude_categories=()), min_size=1))
def test_any_text_makes_one_text_cell(text):
    assert len(in_csv([text])) == 1
    assert in_xlsx([text])[0].data_type == "s"
