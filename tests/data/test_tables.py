"""Tests of reading tables from delimited text and XLSX workbooks."""

import csv
import io
import zipfile
from contextlib import suppress
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.tables import MAX_TABLE_BYTES, Row, read_id, read_table
from mensetsu.data.files.workbooks import MAX_UNPACKED_BYTES

COLUMNS = {"id": ("student id", "学籍番号"), "name": ("氏名",), "note": ()}
SHEET = "xl/worksheets/sheet1.xml"


def read(content, **options):
    content = content.encode() if isinstance(content, str) else content
    return read_table(content, "class", COLUMNS, ("id", "name"), **options)


def pairs(content):
    return [(row.cells["id"], row.cells["name"]) for row in read(content)]


def workbook(*sheets, number_format="General", hide_first=False):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        sheet["A2"].number_format = number_format
    if hide_first:
        book.active = 1
        book.worksheets[0].sheet_state = "hidden"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def edited(content, old, new):
    """Return a workbook with `old` replaced by `new` in its first sheet's XML."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as before, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as after:
        assert old in before.read(SHEET)
        for part in before.namelist():
            after.writestr(part, before.read(part).replace(old, new) if part == SHEET else before.read(part))
    return file.getvalue()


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
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "an XLS file"),
        (b"PK\x03\x04 cut off", "not a readable XLSX"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
    ],
)
def test_refusals_say_why(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7, "General", "7"),
        (20240001.0, "0.00", "20240001"),
        (123456789012345, "General", "123456789012345"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "00000", "00007"),
        (123456, "000", "123456"),
        (1234, "00\\-000", "01-234"),
        (12, '"S"0000', "S0012"),
        (1234, "#,##0", "1234"),
        ("007", "@", "007"),
        (True, "General", "TRUE"),
        ("a_x000D_b", "General", "a\rb"),
        (datetime(2025, 4, 1), "yyyy/mm/dd", "2025-04-01"),
        ("=1+1", "General", "=1+1"),
    ],
)
def test_a_cell_reads_as_it_is_shown(value, number_format, shown):
    assert pairs(workbook([["id", "name"], [value, "Ann"]], number_format=number_format)) == [(shown, "Ann")]


def test_a_formula_reads_as_its_stored_result():
    content = workbook([["id", "name"], ["=1+1", "Ann"]])
    assert pairs(edited(content, b"<f>1+1</f>", b"<f>1+1</f><v>2</v>")) == [("2", "Ann")]


def test_the_one_visible_sheet_with_the_table_is_read():
    first, second = [["id", "name"], [1, "Ann"]], [["Title"], [], ["id", "name"], [2, "Bo"]]
    assert [row.number for row in read(workbook([["Notes"]], [["id", "name"]], second))] == [4]
    assert pairs(workbook(first, second, hide_first=True)) == [("2", "Bo")]
    with pytest.raises(InputError, match="the sheets 'Sheet' and 'Sheet1' both"):
        read(workbook(first, second))


def test_a_wrongly_stated_size_loses_no_rows():
    content = workbook([["id", "name"], [1, "Ann"], [2, "Bo"]])
    assert len(read(edited(content, b'ref="A1:B3"', b'ref="A1"'))) == 2


def test_a_damaged_sheet_is_named():
    with pytest.raises(InputError, match="'Sheet' is damaged"):
        read(edited(workbook([["id", "name"], [1, "Ann"]]), b"</sheetData>", b""))


def test_limits():
    assert len(read("id,name\n1,a\n2,b\n", max_rows=2)) == 2
    with pytest.raises(TooLargeError, match="at most 2 rows"):
        read("id,name\n1,a\n2,b\n3,c\n", max_rows=2)
    with pytest.raises(TooLargeError, match="bytes"):
        read(bytes(MAX_TABLE_BYTES + 1))
    with pytest.raises(TooLargeError, match="200 columns"):
        read("id,name" + ",x" * 200)
    with pytest.raises(TooLargeError, match="unpack"):
        read(edited(workbook([["id", "name"]]), b"</sheetData>", b" " * MAX_UNPACKED_BYTES))


def test_ids_have_one_spelling():
    assert read_id("\u200b００７−Ａ\u3000", "here") == "007-A"


CELLS = st.text('aé日, ;\t|"\n', max_size=8).map(lambda text: f"x{text}x")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(CELLS, CELLS), max_size=5), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_comes_back(rows, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([("id", "name"), *rows])
    assert pairs(file.getvalue().encode("utf-8-sig")) == rows


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from([b"", b"id,name\n", b"\xff\xfe", b"PK\x03\x04"]), st.binary(max_size=60))
def test_any_bytes_are_read_or_refused(start, rest):
    with suppress(InputError):
        read(start + rest)


def test_a_cell_merged_down_counts_in_each_of_its_rows():
    book, file = Workbook(), io.BytesIO()
    for row in (["id", "name", "faculty"], [], [1, "Ann", "Law"], [2, "Bo"], [], [3, "Cy"], [4, "Di"]):
        book.active.append(row)
    for cells in ("A1:A2", "C3:C6"):
        book.active.merge_cells(cells)
    book.save(file)
    assert [row.extra["faculty"] for row in read(file.getvalue())] == ["Law", "Law", "Law", ""]


def test_merged_cells_apply_only_to_their_own_sheet():
    book, file = Workbook(), io.BytesIO()
    book.active.merge_cells("B2:B3")
    sheet = book.create_sheet("Class")
    for row in (["id", "name", "faculty"], [1, "Ann", "Law"], [2, "Bo"]):
        sheet.append(row)
    sheet.merge_cells("C2:C3")
    book.save(file)
    assert [(row.cells["name"], row.extra["faculty"]) for row in read(file.getvalue())] == [
        ("Ann", "Law"),
        ("Bo", "Law"),
    ]
