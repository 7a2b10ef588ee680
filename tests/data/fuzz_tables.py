"""Feeds generated and damaged files to the table readers, under limits on memory and time.

Run it as `python -m tests.data.fuzz_tables EXAMPLES SEED`. It prints how often each outcome came.
"""

import csv
import io
import json
import re
import signal
import sys
import warnings
from collections import Counter
from datetime import timedelta

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from mensetsu.admin.sittings.roster import Choices, layout_of, read_roster
from mensetsu.admin.sittings.roster_preview import preview
from mensetsu.data.errors import InputError
from mensetsu.data.files import workbooks
from mensetsu.data.files.tables import read_table
from mensetsu.data.files.workbook_parser import limit_resources
from mensetsu.data.store.sittings import Listed
from tests.admin.page_text import texts
from tests.data.workbooks import FORMATS, Formatted, Sheet, parse_here, unzipped, zipped

PARSER_SECONDS, EXAMPLE_SECONDS = 2, 20
WORDS = texts("en")
OUTCOMES = Counter()

HEADINGS = st.sampled_from(["id", "name", "学籍番号", "氏名", "姓", "名", "Surname", "Role", "SIS User ID", "note", ""])
CELLS = st.one_of(
    st.sampled_from(
        ["", "001", "S2", "Ann Lee", "山田", "合計", "※ 注", "#N/A", "Teacher", "Student", "a@b", "=1", '"', "?"]
    ),
    HEADINGS,
    st.integers(-1, 10**17),
    st.builds(Formatted, st.floats(-1e9, 1e9), st.sampled_from(["000", "yyyy/mm/dd", "[h]:mm", '"S"#0;0', "0%"])),
    st.text(st.characters(min_codepoint=32, max_codepoint=0xD7FF), max_size=6),
)
HEADERS = st.builds(
    list.__add__, st.sampled_from([["id", "name"], ["学籍番号", "姓", "名"], []]), st.lists(HEADINGS, max_size=3)
)
NUMBERS = st.lists(st.integers(1, 5), max_size=2)
SHEETS = st.builds(
    lambda above, header, below, *layout: Sheet([*above, header, *below], *layout),
    st.lists(st.lists(CELLS, max_size=2), max_size=1),
    HEADERS,
    st.lists(st.lists(CELLS, min_size=2, max_size=4), min_size=1, max_size=5),
    st.lists(st.sampled_from(["A1:A2", "B1:C1", "D1:F2", "A3:B4", "C2:C9"]), max_size=2, unique=True),
    NUMBERS,
    NUMBERS,
    NUMBERS,
)
CHOICES = st.just(Choices()) | st.builds(
    Choices,
    encoding=st.sampled_from([None, None, "utf-8", "gbk", "utf-16"]),
    header_row=st.none() | st.integers(0, 3),
    id_column=st.sampled_from([None, "A", "note"]),
    name_column=st.lists(st.sampled_from(["B", "C", "姓"]), max_size=2),
    keep=st.lists(st.sampled_from(["hidden", "struck_out", "staff", "footer", "hidden_column"])),
)
SPLICES = st.sampled_from(
    [b"", b"0", b"-1", b"999999999", b"\xff\xff\xff\x7f", b"\0\0\0\0", b'"', b"\n", b"<a/>", b"nan"]
)


@st.composite
def damaged(draw, content):
    """Overwrite a few of a file's numbers, or a few stretches of its bytes."""
    for _ in range(draw(st.integers(1, 3))):
        spans = [match.span() for match in re.finditer(rb'(?<=[">])[A-Z]?\d+(?=["<])', content)]
        splice = draw(SPLICES | st.binary(max_size=4))
        start = draw(st.integers(0, len(content)))
        start, end = draw(st.sampled_from(spans)) if spans and draw(st.booleans()) else (start, start + len(splice))
        content = content[:start] + splice + content[end:]
    return content


@st.composite
def files(draw):
    sheet, build = draw(SHEETS), draw(st.sampled_from([None, *FORMATS]))
    if build:
        content = build(sheet, *draw(st.lists(SHEETS, max_size=1)))
    else:
        text = io.StringIO()
        csv.writer(text, delimiter=draw(st.sampled_from(",;\t"))).writerows(sheet.rows)
        content = text.getvalue().encode(
            draw(st.sampled_from(["utf-8", "utf-16", "cp932", "cp1252", "gbk"])), "replace"
        )
    harm = draw(st.sampled_from(["none", "inside", "inside", "bytes", "cut"]))
    if harm == "inside" and content.startswith(workbooks.ZIP_START):
        parts = unzipped(content)
        name = draw(st.sampled_from([each for each in parts if re.search("sheet1|content|styles|workbook", each)]))
        return zipped(parts | {name: draw(damaged(parts[name]))})
    if harm == "cut":
        return content[: draw(st.integers(0, len(content)))]
    return content if harm == "none" else draw(damaged(content))


def out_of_time(*_):
    raise MemoryError


def parse_in_time(content, max_lines):
    """Stop the parser as its own process would be stopped."""
    signal.setitimer(signal.ITIMER_VIRTUAL, PARSER_SECONDS)
    try:
        return parse_here(content, max_lines)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


def assert_translated(code, values):
    assert set(re.findall(r"{(\w+)}", WORDS[f"refusal.{code}"])) <= set(values), code


def as_roster(content, choices):
    found = preview(read_roster(content, choices), {"001": Listed("Ann", {"note": "x"})})
    assert "\\u0000" not in found.model_dump_json().replace("\\\\", "")
    assert all(each.id and each.name for each in found.rows)
    for each in found.problems:
        assert_translated(each.code, each.values)


def as_table(content, choices):
    rows = read_table(content, "file", {"id": ["学籍番号"], "name": ["氏名"]}, ["id"], 4, choices.encoding)
    assert len(rows) <= 4


@given(files(), CHOICES, st.sampled_from([as_roster, as_roster, as_table, layout_of]))
def read_or_refused(content, choices, read):
    try:
        read(content, choices)
        OUTCOMES["read"] += 1
    except InputError as error:
        assert_translated(error.code, error.values)
        OUTCOMES[error.code] += 1


if __name__ == "__main__":
    examples, number = map(int, sys.argv[1:])
    warnings.simplefilter("ignore")
    limit_resources(seconds=60 + examples)
    signal.signal(signal.SIGVTALRM, out_of_time)
    workbooks.parse_apart = parse_in_time
    deadline = timedelta(seconds=EXAMPLE_SECONDS)
    limits = settings(max_examples=examples, deadline=deadline, database=None, suppress_health_check=list(HealthCheck))
    seed(number)(limits(read_or_refused))()
    print(json.dumps(OUTCOMES))
