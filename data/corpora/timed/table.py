"""Reader for a table of times, with one row for each stretch of speech."""

from __future__ import annotations

from mensetsu.data.corpora.timed.lines import MAX_LINES, Line, Parsed, seconds
from mensetsu.data.corpora.timed.marks import spoken
from mensetsu.data.errors import InputError
from mensetsu.data.files.tables import Row, read_table

EDGES = {
    "start": ("start time", "begin", "begin time", "from", "onset", "tmin", "開始", "開始時間", "開始時刻"),
    "end": ("end time", "stop", "to", "offset", "tmax", "終了", "終了時間", "終了時刻"),
}
UNITS = ("s", "sec", "seconds", "秒", "ss.msec", "hh:mm:ss", "mm:ss")
"""What may follow the header of a time, as in "start (s)"."""
COLUMNS = {
    **{
        edge: (*headers, *(f"{header} {unit}" for header in (edge, *headers) for unit in UNITS))
        for edge, headers in EDGES.items()
    },
    "speaker": ("tier", "who", "speaker name", "話者", "話者名", "発話者"),
    "text": ("transcript", "transcription", "utterance", "annotation", "発話", "発話内容", "テキスト"),
}
"""The columns of a table of times, each with the other headers that are accepted for it."""


def _line(row: Row, name: str) -> Line:
    where = f"{name}, row {row.number}"
    if not row.cells["speaker"]:
        raise InputError(f"{where}: the speaker is missing", "speaker_missing", row=row.number)
    start_s, end_s = (seconds(row.cells[edge], where) for edge in EDGES)
    return Line(where, row.cells["speaker"], start_s, end_s, spoken(row.cells["text"], where))


def parse(content: bytes, name: str) -> Parsed:
    """Parse a table with the columns start, end, speaker and, optionally, text."""
    return Parsed([_line(row, name) for row in read_table(content, name, COLUMNS, (*EDGES, "speaker"), MAX_LINES)])
