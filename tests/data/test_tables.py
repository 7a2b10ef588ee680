"""Tests of reading tables from delimited text and workbooks."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.tables import MAX_TABLE_BYTES, Row, read_id, read_table
from tests.data.workbooks import Sheet, parsed_here, xlsx

COLUMNS = {"id": ("student id", "学籍番号"), "name": ("氏名",), "note": ()}
pytestmark = pytest.mark.usefixtures(parsed_here.__name__)


def read(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return read_table(content, "class", COLUMNS, ("id", "name"), **options)


def pairs(content):
    return [(row.cells["id"], row.cells["name"]) for row in read(content)]


def test_a_row_has_its_number_every_column_and_the_rest_as_extra():
    assert read("Spring term\n\nclass,id,name,class\n,,\nA,007,Ann\n") == [
        Row(5, {"id": "007", "name": "Ann", "note": ""}, {"class": "A", "class (4)": ""})
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_encodings_and_delimiters(encoding, delimiter):
    text = "名簿①\r\n学籍番号,氏名\r\n001,髙橋 花子\r\n002,ﾔﾏﾀﾞ ﾀﾛｳ\r\n".replace(",", delimiter)
    assert pairs(text.encode(encoding)) == [("001", "髙橋 花子"), ("002", "ﾔﾏﾀﾞ ﾀﾛｳ")]


def test_western_excel():
    assert pairs("id;name\n1;Müller, Zoë\n2;García, José\n".encode("cp1252"))[1] == ("2", "García, José")


@pytest.mark.parametrize(
    "text",
    [
        " Student_ID , NAME \n007,Ann",
        "ＩＤ,氏\u3000名\r007,Ann\r",
        "sep=;\nid;name\n007;Ann",
        '"id";"name"\n"007";"Ann"',
        "Printed 1 May, by the office; page 1\nname,id\nAnn,007",
        ",id,name,,\n,007,Ann,,\n,,,,\n",
        'id, name\n"=""007""", "Ann"',
        "id,name\n007,Ann\nid,name\n",
        "学籍番号,氏名\nStudent ID,Name\n007,Ann",
        "id,name\n'007,Ann",
        "学籍番号,id,name\n1,007,Ann",
    ],
)
def test_ways_of_writing_one_table(text):
    assert pairs(text) == [("007", "Ann")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "class: the file is empty"),
        ("number,name\n1,Ann", r"no column headed 'id' \(or student id, 学籍番号\): row 1 has 'number', 'name'"),
        ("student id,学籍番号,name\n1,2,Ann", "row 1: the columns 'student id' and '学籍番号' could both be the id"),
        ("id,name\n1,Ann\n2,Lee, Bo", "row 3: more cells"),
        ('id,name\n1,"Ann\n2,Bo\n', "row 2: check the quotation marks"),
        ("id,name\n1,#N/A", "row 2: the name is the spreadsheet error #N/A"),
        ('"number"\t"name"\n"1"\t"Ann"', "no column headed 'id'.*has 'number', 'name'"),
        ("<html><table><tr><td>id<td>name", "a web page"),
        ("%PDF-1.7 id,name", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "not a readable XLSX, XLS or ODS"),
        (b"PK\x03\x04 cut off", "not a readable XLSX"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
    ],
)
def test_refusals_say_why(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_limits():
    assert len(read("id,name\n1,a\n2,b\n", max_rows=2)) == 2
    with pytest.raises(TooLargeError, match="at most 2 rows"):
        read("id,name\n1,a\n2,b\n3,c\n", max_rows=2)
    with pytest.raises(TooLargeError, match="bytes"):
        read(bytes(MAX_TABLE_BYTES + 1))
    with pytest.raises(TooLargeError, match="200 columns"):
        read("id,name" + ",x" * 200)


def test_ids_have_one_spelling():
    assert read_id("\u200b００７−Ａ\u3000", "here") == "007-A"


CELLS = st.text('aé日, ;\t|"\n', max_size=8).map(lambda text: f"x{text}x")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(CELLS, CELLS), max_size=5), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_comes_back(rows, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("id", "name"), *rows])
    assert pairs(file.getvalue().encode("utf-8-sig")) == rows


def test_the_one_visible_sheet_with_the_table_is_read():
    first, second = [["id", "name"], [1, "Ann"]], [["Title"], [], ["id", "name"], [2, "Bo"]]
    assert [row.number for row in read(xlsx(Sheet([["Notes"]]), Sheet([["id", "name"]]), Sheet(second)))] == [4]
    assert pairs(xlsx(Sheet(first, hidden=True), Sheet(second))) == [("2", "Bo")]
    with pytest.raises(InputError, match="the sheets 'Sheet1' and 'Sheet2' both"):
        read(xlsx(Sheet(first), Sheet(second)))


def test_a_filter_that_was_left_on_loses_no_rows():
    assert pairs(xlsx(Sheet([["id", "name"], [1, "Ann"], [2, "Bo"]], hidden_rows=[2]))) == [("1", "Ann"), ("2", "Bo")]


def test_a_cell_merged_down_counts_in_each_of_its_rows_on_its_own_sheet():
    rows = [["id", "name", "faculty"], [], [1, "Ann", "Law"], [2, "Bo"], [], [3, "Cy"], [4, "Di"]]
    content = xlsx(Sheet([], merges=["B3:B4"]), Sheet(rows, merges=["A1:A2", "C3:C6"]))
    found = [(row.cells["name"], row.extra["faculty"]) for row in read(content)]
    assert found == [("Ann", "Law"), ("Bo", "Law"), ("Cy", "Law"), ("Di", "")]


def test_subheadings_name_their_columns_and_are_no_row():
    (row,) = read("id,name,score,\n,,oral,written\n1,Ann,7,9")
    assert (row.number, row.extra) == (3, {"score oral": "7", "score written": "9"})


def test_a_named_encoding_is_used():
    (row,) = read("id,name\n1,赵敏".encode("gbk"), encoding="GB2312")
    assert row.cells["name"] == "赵敏"
