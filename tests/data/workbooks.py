"""Builds the same small workbook as XLSX, XLS and ODS."""

import io
import json
import zipfile
from collections.abc import Sequence
from typing import NamedTuple
from xml.sax.saxutils import escape

import openpyxl
import pytest
import xlwt
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries
from pydantic import TypeAdapter

from mensetsu.data.files import workbook_parser, workbooks

XLSX_SHEET = "xl/worksheets/sheet1.xml"
PARSED = TypeAdapter(workbooks.Parsed)


class Formatted(NamedTuple):
    """A number with its format, and the text that a spreadsheet shows for it."""

    value: object
    number_format: str
    shown: str = ""


class Sheet(NamedTuple):
    """Rows and columns count from 1."""

    rows: Sequence[Sequence[object]]
    merges: Sequence[str] = ()
    hidden_rows: Sequence[int] = ()
    struck_rows: Sequence[int] = ()
    hidden_columns: Sequence[int] = ()
    hidden: bool = False

    def cells(self):
        for row, values in enumerate(self.rows, 1):
            for column, value in enumerate(values, 1):
                if value not in (None, ""):
                    yield (
                        row,
                        column,
                        value if isinstance(value, Formatted) else Formatted(value, "General", str(value)),
                    )


def parse_here(content, max_lines):
    return PARSED.validate_json(json.dumps(workbook_parser.parse(content, max_lines)))


@pytest.fixture
def parsed_here(monkeypatch):
    """Run the real parser in the test's process, which saves starting one for each workbook."""
    monkeypatch.setattr(workbooks, "parse_apart", parse_here)


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, given in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet{number}")
        sheet.sheet_state = "hidden" if given.hidden else "visible"
        for row, column, (value, number_format, _) in given.cells():
            cell = sheet.cell(row, column, value)
            cell.number_format, cell.font = number_format, Font(strike=row in given.struck_rows)
        for cells in given.merges:
            sheet.merged_cells.add(cells)
        for row in given.hidden_rows:
            sheet.row_dimensions[row].hidden = True
        for column in given.hidden_columns:
            sheet.column_dimensions[get_column_letter(column)].hidden = True
    return saved(book)


def xls(*sheets):
    book = xlwt.Workbook(style_compression=2)
    for number, given in enumerate(sheets, 1):
        sheet = book.add_sheet(f"Sheet{number}", cell_overwrite_ok=True)
        sheet.visibility = int(given.hidden)
        for left, top, right, bottom in map(range_boundaries, given.merges):
            sheet.merge(top - 1, bottom - 1, left - 1, right - 1)
        for row, column, (value, number_format, _) in given.cells():
            style = xlwt.easyxf(f"font: struck_out {row in given.struck_rows}", number_format)
            sheet.write(row - 1, column - 1, value, style)
        for row in given.hidden_rows:
            sheet.row(row - 1).hidden = True
        for column in given.hidden_columns:
            sheet.col(column - 1).hidden = True
    return saved(book)


def ods(*sheets):
    return ods_of("".join(_ods_table(f"Sheet{number}", sheet) for number, sheet in enumerate(sheets, 1)))


def ods_of(tables):
    names = ("office", "style", "table", "text")
    spaces = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in names)
    content = (
        f"<office:document-content {spaces}><office:automatic-styles>"
        '<style:style style:name="off"><style:table-properties table:display="false"/></style:style>'
        '<style:style style:name="x"><style:text-properties style:text-line-through-style="solid"/></style:style>'
        f"</office:automatic-styles><office:body><office:spreadsheet>{tables}"
        "</office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})


def _ods_table(title, sheet):
    def visibility(hidden):
        return f'table:visibility="{"collapse" if hidden else "visible"}"'

    cells = {(row, column): cell for row, column, cell in sheet.cells()}
    spans = {
        (top, left): (bottom - top + 1, right - left + 1)
        for left, top, right, bottom in map(range_boundaries, sheet.merges)
    }
    columns = range(1, max(map(len, sheet.rows), default=0) + 1)
    xml = [f'<table:table table:name="{title}" table:style-name="{"off" if sheet.hidden else "on"}">']
    xml += [f"<table:table-column {visibility(column in sheet.hidden_columns)}/>" for column in columns]
    for row in range(1, len(sheet.rows) + 1):
        xml.append(f"<table:table-row {visibility(row in sheet.hidden_rows)}>")
        for column in columns:
            value, _, shown = cells.get((row, column), ("", "", ""))
            height, width = spans.get((row, column), (1, 1))
            kind = f'"float" office:value="{value}"' if isinstance(value, int | float) else '"string"'
            xml.append(
                f'<table:table-cell office:value-type={kind} table:style-name="{"x" * (row in sheet.struck_rows)}" '
                f'table:number-rows-spanned="{height}" table:number-columns-spanned="{width}">'
                f"<text:p>{escape(shown)}</text:p></table:table-cell>"
            )
        xml.append('<table:table-cell table:number-columns-repeated="16000"/></table:table-row>')
    xml.append('<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>')
    return "".join([*xml, "</table:table>"])


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(content, old, new, part=XLSX_SHEET):
    """Return a workbook with `old` replaced by `new` in one part of its archive."""
    parts = unzipped(content)
    assert old in parts[part]
    return zipped(parts | {part: parts[part].replace(old, new)})


FORMATS = (xlsx, xls, ods)
