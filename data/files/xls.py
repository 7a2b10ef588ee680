"""Reads the sheets of an XLS workbook, the format of Excel 97 to 2003."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import Any

import xlrd
from openpyxl.styles.numbers import is_timedelta_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from mensetsu.data.files.cells import cell_text, grid_of
from mensetsu.data.files.grids import Grid, Line, Merge


def read_xls(content: bytes, max_lines: int) -> Iterator[Grid]:
    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
    )
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        if sheet.visibility:
            yield Grid(sheet.name, [], hidden=True)
        else:
            hidden = [place for place, column in sheet.colinfo_map.items() if column.hidden]
            merges = [Merge(top + 1, end, left, after - 1) for top, end, left, after in sheet.merged_cells]
            yield grid_of(sheet.name, _rows(book, sheet), hidden, merges, max_lines)
        book.unload_sheet(index)


def _rows(book: Any, sheet: Any) -> Iterator[Line]:
    for index in range(sheet.nrows):
        row, info = sheet.row(index), sheet.rowinfo_map.get(index)
        cells = [_text(book, cell) for cell in row]
        struck = [place for place, text in enumerate(cells) if text and _is_struck(book, row[place])]
        yield Line(index + 1, cells, bool(info and info.hidden), struck)


def _is_struck(book: Any, cell: Any) -> bool:
    return bool(book.font_list[book.xf_list[cell.xf_index].font_index].struck_out)


def _text(book: Any, cell: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[cell.value])
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return cell_text(bool(cell.value))
    if cell.ctype not in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
        return cell_text(cell.value)
    number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str or ""
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        return cell_text(cell.value, number_format)
    try:
        epoch = MAC_EPOCH if book.datemode else WINDOWS_EPOCH
        return cell_text(from_excel(cell.value, epoch, timedelta=is_timedelta_format(number_format)))
    except (OverflowError, ValueError):
        return "#VALUE!"
