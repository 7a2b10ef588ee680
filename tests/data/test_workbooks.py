"""Tests of reading XLSX, XLS and ODS workbooks, and of refusing those that would cost too much."""

import struct
import tracemalloc
from datetime import datetime, time

import pytest

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files import workbooks
from mensetsu.data.files.grids import Grid, Line, Merge
from mensetsu.data.files.workbooks import MAX_UNPACKED_BYTES, OLE_START, read_workbook
from tests.data.workbooks import FORMATS, Formatted, Sheet, edited, ods_of, parse_here, xls, xlsx, zipped

SMALL = xlsx(Sheet([["id", "name"], [1, "Ann"], [2, "Bo"]]))


def cells(content):
    (grid,) = parse_here(content, 100)
    return [line.cells for line in grid.lines]


@pytest.mark.parametrize("build", FORMATS)
def test_each_format_gives_the_cells_and_what_is_merged_hidden_or_struck_out(build):
    rows = [["id", "name", None, "note"], [], [Formatted(7, "0000", "0007"), "髙橋", "葵", "A & B"], [8, "Lee", 2.5]]
    sheet = Sheet(rows, ["B1:C1", "D3:D4"], hidden_rows=[3], struck_rows=[4], hidden_columns=[4])
    first, second = read_workbook(build(sheet, Sheet(rows, hidden=True)), "class", 100)
    assert first.lines == [
        Line(1, ["id", "name", "", "note"], False, []),
        Line(3, ["0007", "髙橋", "葵", "A & B"], True, []),
        Line(4, ["8", "Lee", "2.5", "A & B"], False, [0, 1, 2]),
    ]
    assert (first.hidden_columns, sorted(first.merges)) == ([3], [Merge(1, 1, 1, 2), Merge(3, 4, 3, 3)])
    assert second == Grid("Sheet2", [], True, [], [])


@pytest.mark.parametrize("build", [xlsx, xls])
def test_a_cell_reads_as_it_is_shown(build):
    shown = [
        Formatted(7, "General", "7"),
        Formatted(20240001.0, "0.00", "20240001"),
        Formatted(123456789012345, "General", "123456789012345"),
        Formatted(0.1 + 0.2, "General", "0.3"),
        Formatted(7, "00000", "00007"),
        Formatted(123456, "000", "123456"),
        Formatted(1234, "00\\-000", "01-234"),
        Formatted(12, '"S"0000', "S0012"),
        Formatted(12, "00000_ ", "00012"),
        Formatted(12, "[$-411]0000_);[Red]\\(0000\\)", "0012"),
        Formatted(12, "##000;@", "012"),
        Formatted(1234, "#,##0", "1234"),
        Formatted("007", "@", "007"),
        Formatted(True, "General", "TRUE"),
        Formatted(datetime(2025, 4, 1), "yyyy/mm/dd", "2025-04-01"),
        Formatted(time(0, 1, 23), "h:mm:ss", "00:01:23"),
    ]
    assert cells(build(Sheet([shown]))) == [[each.shown for each in shown]]


def test_xlsx_escapes_formulas_and_japanese_dates():
    content = xlsx(Sheet([["a_x000D_b_x0000_", "=1+1", "=2+2", Formatted(45748, "0.00")]]))
    content = edited(content, b"<f>1+1</f><v />", b"<f>1+1</f><v>2</v>")
    content = edited(content, b'numFmtId="2"', b'numFmtId="31"', "xl/styles.xml")
    assert cells(content) == [["a\rb\ufffd", "2", "=2+2", "2025-04-01"]]


def test_ods_values_spaces_comments_and_repeats():
    values = [
        '"date" office:date-value="2025-04-01T00:00:00"><text:p>1 Apr</text:p>',
        '"time" office:time-value="PT00H01M23.5S"><text:p>01:23</text:p>',
        '"float" office:value="20240001"><text:p>20,240,001</text:p>',
        '"string"><office:annotation><text:p>Ask her</text:p></office:annotation>'
        '<text:p>Ann<text:s text:c="2"/><text:span>Lee</text:span></text:p><text:p>Jr</text:p>',
        '"string" table:number-columns-repeated="2"><text:p>x</text:p>',
    ]
    row = "".join(f"<table:table-cell office:value-type={each}</table:table-cell>" for each in values)
    content = ods_of(
        f'<table:table><table:table-row table:number-rows-repeated="2">{row}</table:table-row></table:table>'
    )
    assert cells(content) == [["2025-04-01", "0:01:23.500000", "20240001", "Ann  Lee\nJr", "x", "x"]] * 2


def test_a_wrongly_stated_size_loses_no_rows():
    assert len(cells(edited(SMALL, b'ref="A1:B3"', b'ref="A1"'))) == 3


@pytest.mark.parametrize("build", FORMATS)
def test_cells_past_the_last_column_that_is_read_are_reported(build):
    (grid,) = parse_here(build(Sheet([["id", *[None] * 220, "far"]])), 100)
    assert (grid.wide, grid.lines[0].cells) == (True, ["id"])


def test_what_cannot_be_read_says_why():
    locked = xls(Sheet([["id"]])).replace(
        "Workbook\0".encode("utf-16-le") + bytes(14), "EncryptedPackage".encode("utf-16-le")
    )
    assert locked.startswith(OLE_START) and parse_here(locked, 100) == "workbook_password"
    assert parse_here(zipped({"META-INF/manifest.xml": "<encryption-data/>"}), 100) == "workbook_password"
    assert parse_here(zipped({"word/document.xml": "<document/>"}), 100) == "workbook_unreadable"
    assert parse_here(edited(SMALL, b"</sheetData>", b""), 100) == "workbook_unreadable"
    assert parse_here(xls(Sheet([["id"]] * 500))[:6000], 1000) == "workbook_unreadable"


def repeated_ods():
    cell = '<table:table-cell table:number-columns-repeated="16384"><text:p>x</text:p></table:table-cell>'
    return ods_of(
        f'<table:table><table:table-row table:number-rows-repeated="1048576">{cell}</table:table-row></table:table>'
    )


@pytest.mark.parametrize(
    ("build", "code"),
    [
        (lambda: edited(SMALL, b"</row></sheetData>", b"<c/>" * 2_000_000 + b"</row></sheetData>"), "too_complex"),
        (lambda: edited(SMALL, b"</cellXfs>", b"<xf/>" * 2_000_000 + b"</cellXfs>", "xl/styles.xml"), "too_complex"),
        (lambda: edited(SMALL, b"</sheetData>", b" " * MAX_UNPACKED_BYTES), "unpacked"),
        (repeated_ods, "too_large"),
    ],
    ids=["empty cells", "styles", "spaces", "repeats"],
)
def test_a_small_workbook_that_stands_for_a_huge_one_is_refused_before_it_is_built(build, code):
    assert parse_here(build(), 20_000) == f"workbook_{code}"


def test_a_parser_that_would_loop_forever_is_stopped_and_costs_the_caller_nothing(monkeypatch):
    content = bytearray(xls(Sheet([["id"]])))
    (table,), (directory,) = struct.unpack_from("<i", content, 76), struct.unpack_from("<i", content, 48)
    # The workbook becomes a short stream. Sector 7 is all zeros, so as its table it makes sector 0 follow itself.
    struct.pack_into("<ii", content, 60, 7, 1)
    struct.pack_into("<i", content, 512 * (table + 1) + 6 * 4, -2)
    struct.pack_into("<ii", content, 512 * (directory + 1) + 116, 6, 512)
    struct.pack_into("<ii", content, 512 * (directory + 1) + 128 + 116, 0, 100)
    monkeypatch.setattr(workbooks, "BASE_SECONDS", 2)
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match="too much memory or time") as caught:
            read_workbook(bytes(content), "class", 100)
        assert isinstance(caught.value, TooLargeError) and tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()
