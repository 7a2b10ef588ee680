import pytest

from mensetsu.admin.sittings.roster import MAX_ROSTER_BYTES, RosterEntry, preview, read_roster
from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.sheets import csv_bytes, xlsx_bytes


def test_a_roster_from_japanese_excel():
    text = (
        "2025年度 受験者名簿,,\r\n,,\r\n学籍番号,氏\u3000名,クラス\r\n００１２,髙橋\u3000花子,A\r\n0013,山田 太郎,\r\n"
    )
    assert read_roster(text.encode("cp932")) == [
        RosterEntry("0012", "髙橋\u3000花子", {"クラス": "A"}),
        RosterEntry("0013", "山田 太郎", {"クラス": ""}),
    ]


@pytest.mark.parametrize("header", ["id,name", "Student ID,Full Name", "Student No.,Name", "受験番号,氏名(漢字)"])
def test_headers(header):
    assert read_roster(f'{header}\n1,"Ann\nLee"'.encode()) == [RosterEntry("1", "Ann Lee", {})]


@pytest.mark.parametrize(
    ("text", "name", "extra"),
    [
        ("学籍番号,姓,名\n1,山田,葵", "山田 葵", {}),
        ("学籍番号,名字,名前\n1,山田,葵", "山田 葵", {}),
        ("id,Last Name,First Name,note\n1,Lee,Ann,x", "Ann Lee", {"note": "x"}),
        ("id,Name,Surname\n1,Ann,Lee", "Ann Lee", {}),
        ("id,Family name,Given name\n1,,Sukarno", "Sukarno", {}),
        ("id,Name,Surname\n1,Ann Lee,LEE", "Ann Lee", {"Surname": "LEE"}),
        ("id,氏名,Last name,First name\n1,山田 葵,Yamada,Aoi", "山田 葵", {"Last name": "Yamada", "First name": "Aoi"}),
        ("id,name\n1,Ann\n合 計,1名\nTotal:,1", "Ann", {}),
    ],
)
def test_split_names_are_joined_and_totals_passed_over(text, name, extra):
    assert read_roster(text.encode()) == [RosterEntry("1", name, extra)]


def test_a_preview_puts_doubtful_rows_first_and_names_the_absent():
    listed = {"001": "Ann", "002": "Bo", "003": "Cy", "0": "Di"}
    found = preview(b"id,name\n001,Ann\n1,Another\n002,Ed\n3,Cy\n0,Di", listed)
    rows = [(each.id, each.was, each.like) for each in found.rows]
    assert rows == [("002", "Bo", None), ("3", None, "003"), ("001", None, None), ("1", None, None), ("0", None, None)]
    assert found.absentees == {"003": "Cy"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("01,Ann\n\n０１,Bo", "row 4: the id 01 is already in row 2"),
        ("1,Ann\n ,Bo", "row 3: the id is missing"),
        ("1,Ann\nTotal: 1", "row 3: the name is missing"),
        ("2.02401E+11,Ann", "row 2: a spreadsheet has rounded the id"),
        ("1," + "n" * 201, "row 2: the name may hold at most 200"),
        ("1" * 65 + ",Ann", "row 2: the id may hold at most 64"),
        ("", "no candidates"),
    ],
)
def test_refusals_name_the_row(rows, message):
    with pytest.raises(InputError, match=message):
        read_roster(f"id,name\n{rows}".encode())


def test_an_id_too_long_for_a_spreadsheets_numbers_is_refused():
    with pytest.raises(InputError, match="rounded"):
        read_roster(b"".join(xlsx_bytes(["id", "name"], [[12345678901234567, "Ann"]])))


def test_size_limit():
    with pytest.raises(TooLargeError):
        read_roster(bytes(MAX_ROSTER_BYTES + 1))


def test_an_export_is_a_roster():
    header, rows = ["id", "name"], [["007", "=1+1"], ["7", "'t Hart"]]
    for content in (b"".join(csv_bytes(header, rows)), b"".join(xlsx_bytes(header, rows))):
        assert [[entry.id, entry.name] for entry in read_roster(content)] == rows
