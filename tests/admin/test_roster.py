import pytest

from mensetsu.admin.roster import MAX_ROSTER_BYTES, RosterEntry, read_roster
from mensetsu.admin.sheets import csv_bytes, xlsx_bytes
from mensetsu.data.errors import InputError, TooLargeError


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
