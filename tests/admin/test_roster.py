"""Tests of reading rosters as registrars and learning platforms write them."""

import pytest

from mensetsu.admin.sittings.roster import MAX_ROSTER_BYTES, Choices, RosterEntry, layout_of, read_roster
from mensetsu.admin.sittings.roster_preview import preview
from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.sheets import csv_bytes, xlsx_bytes
from mensetsu.data.store.sittings import Listed
from tests.data.workbooks import FORMATS, Sheet, parsed_here, xlsx

pytestmark = pytest.mark.usefixtures(parsed_here.__name__)


def read(content, **choices):
    return read_roster(content.encode() if isinstance(content, str) else content, Choices(**choices))


def entries(content, **choices):
    file = read(content, **choices)
    assert not file.problems
    return list(file.entries.values())


def people(content, **choices):
    return [(each.id, each.name) for each in entries(content, **choices)]


def left_out(content, **choices):
    return [(each.row or each.column or each.text, each.reason) for each in read(content, **choices).reading.left_out]


def refusal(content, **choices):
    with pytest.raises(InputError) as caught:
        read(content, **choices)
    return caught.value


def test_a_roster_from_japanese_excel():
    text = (
        "2025年度 受験者名簿,,\r\n,,\r\n学籍番号,氏\u3000名,クラス\r\n００１２,髙橋\u3000花子,A\r\n0013,山田 太郎,\r\n"
    )
    assert entries(text.encode("cp932")) == [
        RosterEntry("0012", "髙橋\u3000花子", {"クラス": "A"}),
        RosterEntry("0013", "山田 太郎", {"クラス": ""}),
    ]
    assert not read(text.encode("cp932")).reading.encoding_guessed


@pytest.mark.parametrize(
    "header",
    [
        "id,name",
        "Student ID,Full Name",
        "Student No.,Name",
        "受験番号,氏名(漢字)",
        "学籍番号（半角）,氏名 Name",
        '"学籍番号\nStudent ID",Name / 氏名',
        "学籍番号,氏名\nStudent ID,Name",
        "学号,姓名",
    ],
)
def test_headers(header):
    assert entries(f'{header}\n1,"Ann\nLee"') == [RosterEntry("1", "Ann Lee", {})]


@pytest.mark.parametrize(
    ("text", "name", "extra"),
    [
        ("学籍番号,姓,名\n1,山田,葵", "山田 葵", {}),
        ("名,姓,IDナンバー\n葵,山田,1", "山田 葵", {}),
        ("学籍番号,名字,名前\n1,山田,葵", "山田 葵", {}),
        ("id,Last Name,First Name,note\n1,Lee,Ann,x", "Ann Lee", {"note": "x"}),
        ("id,Name,Surname\n1,Ann,Lee", "Ann Lee", {}),
        ("Matrikelnummer,Name,Vorname\n1,Lee,Ann", "Ann Lee", {}),
        ("id,Family name,Given name\n1,,Sukarno", "Sukarno", {}),
        ("id,Name,Surname\n1,Ann Lee,LEE", "Ann Lee", {"Surname": "LEE"}),
        ("id,氏名,Surname\n1,山田 葵,Yamada", "山田 葵", {"Surname": "Yamada"}),
        ("id,氏名,Last name,First name\n1,山田 葵,Yamada,Aoi", "山田 葵", {"Last name": "Yamada", "First name": "Aoi"}),
        ("id,氏名（カナ）,姓,名\n1,ヤマダ アオイ,山田,葵", "山田 葵", {"氏名（カナ）": "ヤマダ アオイ"}),
        ("id,Name,,Faculty\n1,Lee,Ann,Law", "Lee Ann", {"Faculty": "Law"}),
        ("id,Name,\n,Last,First\n1,Lee,Ann", "Ann Lee", {}),
        ("id,氏名,\n,カナ,漢字\n1,アオイ,葵", "葵", {"氏名 カナ": "アオイ"}),
        ("id,氏名,,カナ,\n,姓,名,姓,名\n1,森,葵,モリ,アオイ", "森 葵", {"カナ 姓": "モリ", "カナ 名": "アオイ"}),
        (",氏名,,カナ,\nid,姓,名,姓,名\n1,森,葵,モリ,アオイ", "森 葵", {"カナ 姓": "モリ", "カナ 名": "アオイ"}),
    ],
)
def test_split_names_are_joined(text, name, extra):
    assert entries(text) == [RosterEntry("1", name, extra)]


@pytest.mark.parametrize("build", FORMATS)
def test_merged_and_two_row_headers(build):
    merged = Sheet([["Student ID", "Name", None, "Year"], [1, "van Dam", "Jo", 2], [2, "van Dam", "Al", 3]], ["B1:C1"])
    assert entries(build(merged)) == [("1", "van Dam Jo", {"Year": "2"}), ("2", "van Dam Al", {"Year": "3"})]
    rows = [["学生番号", "氏名", None, "学科"], [None, "名", "姓"], [1, "葵", "青木", "法"]]
    assert entries(build(Sheet(rows, ["A1:A2", "B1:C1", "D1:D2"]))) == [("1", "青木 葵", {"学科": "法"})]


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        pytest.param(
            "Student,ID,SIS User ID,SIS Login ID,Essay (7)\n  Points Possible,,,,5.00\n"
            'Ann Lee,88,S01,alee,4\n"Student, Test",89,,f3a9,',
            ["total", "example"],
            id="Canvas",
        ),
        pytest.param(
            '"First name","Last name","ID number","Email address"\nAnn,Lee,S01,a@example.edu', [], id="Moodle"
        ),
        pytest.param(
            "Last Name\tFirst Name\tUsername\tStudent ID\nLee\tAnn\talee\tS01\nKim_PreviewUser\tJo\tjk_previewuser\t",
            ["example"],
            id="Blackboard",
        ),
        pytest.param("OrgDefinedId,Last Name,First Name,End-of-Line Indicator\nS01,Lee,Ann,#", [], id="Brightspace"),
        pytest.param(
            "# 提出状況\n# ロール,# 学籍番号,# 氏名\n担当教員,,Jo Kim\n履修生,S01,Ann Lee\n#end",
            ["title", "staff", "total"],
            id="manaba",
        ),
    ],
)
def test_learning_platforms(text, reasons):
    assert people(text) == [("S01", "Ann Lee")]
    assert [reason for _, reason in left_out(text)] == reasons


@pytest.mark.parametrize(
    ("text", "column"),
    [
        pytest.param(
            "Last Name,First Name,Email Address\n,,\nClass average,,\nLee,Ann,a@x.edu", "Email Address", id="Classroom"
        ),
        pytest.param(
            "1. Summary\nTitle\tOral\nName\tEmail\tRole\nJo\tj@x.edu\tOrganizer\nAnn Lee\ta@x.edu\tAttendee",
            "email",
            id="Teams",
        ),
        pytest.param('"First Name"\t"Last Name"\t"Username"\n"Ann"\t"Lee"\t"a@x.edu"', "C", id="user names"),
        pytest.param("First name,Surname,ID number,Mail\nAnn,Lee,,a@x.edu", "Mail", id="no id numbers"),
    ],
)
def test_a_list_without_ids_says_so_and_the_user_chooses_a_column(text, column):
    assert "no column holds an id" in str(refusal(text))
    assert people(text, id_column=column) == [("a@x.edu", "Ann Lee")]


def test_unknown_headings_and_no_header():
    text = "Oppilaat 2027\nNumero;Suku;Etu\n101;Lee;Ann\n102;Kim;Jo"
    assert layout_of(text.encode(), Choices()).examples == {"Numero": "101", "Suku": "Lee", "Etu": "Ann"}
    assert people(text, id_column="numero", name_column=["Etu", "B"]) == [("101", "Ann Lee"), ("102", "Jo Kim")]
    assert refusal(text, id_column="Tunnus").code == "roster_unknown_column"
    assert people("101,Ann\n102,Jo", id_column="A", name_column=["B"]) == [("101", "Ann"), ("102", "Jo")]
    assert people("al,Ann\njk,Jo", id_column="A", name_column=["B"], header_row=0) == [("al", "Ann"), ("jk", "Jo")]


def test_two_columns_or_sheets_that_fit_are_the_users_choice():
    text = "学籍番号,受験番号,氏名\n1,901,葵"
    assert refusal(text).values == {"row": 1, "column": "id", "first": "学籍番号", "second": "受験番号"}
    assert entries(text, id_column="受験番号") == [("901", "葵", {"学籍番号": "1"})]
    book = xlsx(Sheet([["id", "name"], [1, "Ann"]]), Sheet([["id", "name"], [2, "Bo"]]), Sheet([["x"]], hidden=True))
    assert (refusal(book).code, layout_of(book, Choices()).sheets) == ("many_sheets", ["Sheet1", "Sheet2"])
    assert people(book, sheet="Sheet2") == [("2", "Bo")]
    assert left_out(book, sheet="Sheet2") == [("Sheet1", "other_sheet"), ("Sheet3", "hidden_sheet")]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("合計,,2名", "total"),
        ("計,2,名", "total"),
        (",合 計,2", "total"),
        (",Total: 2,", "total"),
        (",,2 students", "total"),
        ("以上,,", "total"),
        ("※休学者を除く,,", "note"),
        ("注1,,再履修", "note"),
        (",※は留学生,", "note"),
        (",Class B,", "note"),
        (",2組,", "note"),
        (",2027/04/01,", "note"),
        (",,Printed: 1 April", "note"),
        (",Page 1 of 3,Student Office", "footer"),
        (",作成日,2027年4月1日", "footer"),
        ("No.,学籍番号,氏名", "repeated_header"),
        (",Student ID,Name", "repeated_header"),
        ("3,,", "no_person"),
        ("例,A999,見本 太郎", "example"),
    ],
)
def test_rows_that_are_not_people_are_left_out_and_listed(row, reason):
    for text, number in ((f"1,A01,Ann\n2,A02,Bo\n{row}", 4), (f"1,A01,Ann\n{row}\n2,A02,Bo", 3)):
        assert people(f"No.,学籍番号,氏名\n{text}") == [("A01", "Ann"), ("A02", "Bo")]
        assert left_out(f"No.,学籍番号,氏名\n{text}") == [(number, reason)]


def test_a_signature_below_a_gap_is_a_footer_unless_the_user_keeps_it():
    text = "id,name\n01,Ann\n\nInstructor,Jo Kim"
    assert (people(text), left_out(text)) == ([("01", "Ann")], [(4, "footer")])
    assert people(text, keep=["footer"])[1] == ("Instructor", "Jo Kim")


@pytest.mark.parametrize(
    "rows",
    [
        "01,Ann\n\n02,Bo",
        "01,Ann\nguest,Bo",
        "alee,Ann\nbk2,Bo\n\njkim,Jo",
        "01,Ann\n*02,Bo\n#03,Jo",
        "SUM01,Sum\nPAGE2,Count\n03,Test Student",
        "Ann Mary Lee,Ann\nBo Kim,Bo",
        "文27001,葵\n理27002,計",
        "01,Ann\n2027-01-02,Bo",
    ],
)
def test_people_with_odd_ids_or_names_are_not_left_out(rows):
    assert people(f"id,name\n{rows}") == [tuple(row.split(",")) for row in rows.split("\n") if row]


def test_ids_written_as_numbers_and_names_from_a_web_page():
    text = 'id,name\n270001.0,Ann\xa0Lee\n"270,002",\u200bBo  Kim\n1.10,Jo'
    assert people(text) == [("270001", "Ann Lee"), ("270002", "Bo Kim"), ("1.10", "Jo")]


def test_staff_who_take_the_test_are_not_left_out():
    assert people("id,name,role\n1,Ann,Teacher\n2,Bo,Clerk") == [("1", "Ann"), ("2", "Bo")]


def test_what_is_hidden_struck_out_or_unheaded_is_left_out_and_listed():
    rows = [["id", "name", "fee", "year"], [1, "Ann", "due", 2, "x"], [2, "Bo", "paid", 3], [3, "Cy", "paid", 1]]
    book = xlsx(Sheet(rows, hidden_rows=[3], struck_rows=[4], hidden_columns=[1, 3]))
    assert entries(book) == [("1", "Ann", {"year": "2"})]
    assert left_out(book) == [(3, "hidden"), (4, "struck_out"), ("C", "hidden_column"), ("E", "no_heading")]
    assert entries(book, keep=["hidden", "hidden_column"])[1] == ("2", "Bo", {"fee": "paid", "year": "3"})


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("gbk", ["孙悦", "周晓明"]),
        ("gbk", ["张文"]),
        ("big5", ["林志豪", "陳怡君"]),
        ("cp949", ["김민준", "이서연"]),
        ("euc_jp", ["青木 葵", "佐藤 蓮"]),
        ("cp1258", ["Pha\u0323m Thu Hương"]),
        ("cp1250", ["Jiří Dvořák"]),
        ("cp1254", ["Ayşe Doğan"]),
        ("cp1251", ["Олег Ким"]),
        ("mac_roman", ["Zoë Müller"]),
    ],
)
def test_a_misjudged_encoding_is_named_as_the_cause_and_the_user_can_name_the_right_one(encoding, names):
    content = "\n".join(["id,name", *(f"{number},{name}" for number, name in enumerate(names))]).encode(encoding)
    assert "encoding" in str(refusal(content))
    composed = [name.replace("a\u0323", "ạ") for name in names]
    assert [name for _, name in people(content, encoding=encoding)] == composed


def test_garbled_headings_name_the_encoding_as_the_cause():
    assert refusal("学号,姓名\n1,孙悦".encode("gbk")).code == "unsure_encoding"


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp932", ["髙橋 さくら", "ﾔﾏﾀﾞ ﾀﾛｳ", "ジョン・スミス"]),
        ("cp1252", ["Zoë Müller-García", "João O’Neil", "Søren Määttä"]),
    ],
)
def test_a_right_guess_is_accepted_and_announced(encoding, names):
    content = "\n".join(["id,name", *(f"{number},{name}" for number, name in enumerate(names))]).encode(encoding)
    assert [name for _, name in people(content)] == names
    assert (read(content).reading.encoding, read(content).reading.encoding_guessed) == (encoding, True)


def test_names_that_have_lost_a_character_are_pointed_out_and_variant_kanji_stay():
    file = read("id,name\n1,Nguy?n An\n2,\ufa19田 葵\n3,ÅSA ÄIJÄ\n4,Tomáš Žižka")
    assert (file.reading.incomplete_names, file.entries[3].name, file.problems) == ({2: "Nguy?n An"}, "\ufa19田 葵", [])


@pytest.mark.parametrize(
    ("rows", "code", "message"),
    [
        ("01,Ann\n\n０１,Bo", "duplicate", "row 4: the id 01 is already in row 2"),
        ("1,Ann\n ,Maria de la Cruz", "no_id", "row 3: the id is missing"),
        ("S1,Ann\n22,", "no_name", "row 3: the name is missing"),
        ("alee,Ann\njkim,", "no_name", "row 3: the name is missing"),
        ("2.02401E+11,Ann", "rounded_id", "row 2: a spreadsheet has rounded the id"),
        ("1," + "n" * 201, "long_name", "row 2: the name may hold at most 200"),
        ("1" * 65 + ",Ann", "long_id", "row 2: the id may hold at most 64"),
        ("1,Ann\n#N/A,Bo", "table_error_value", "row 3: the id is the spreadsheet error #N/A"),
        ("1,Lee, Ann", "table_extra_cells", "row 2: more cells"),
        ("1,JosÃ© Ruiz", "garbled_name", "row 2: the name 'JosÃ© Ruiz' is garbled"),
        ("1,Ann\nname,id\nBo,2", "roster_second_header", "row 3: another table starts here"),
    ],
)
def test_problems_name_the_row(rows, code, message):
    (problem,) = preview(read(f"id,name\n{rows}"), {}).problems
    assert problem.code == code and message in problem.detail


def test_an_id_too_long_for_a_spreadsheets_numbers_is_refused():
    assert read(b"".join(xlsx_bytes(["id", "name"], [[12345678901234567, "Ann"]]))).problems[0].code == "rounded_id"


def test_too_much_and_nothing():
    assert isinstance(refusal(bytes(MAX_ROSTER_BYTES + 1)), TooLargeError)
    assert refusal(f"id,name,{'x' * 100_000}\n" + "1,Ann\n" * 500).code == "roster_too_wide"
    assert refusal("id,name\nTotal,0").code == "roster_empty"


def test_an_export_is_a_roster():
    header, rows = ["id", "name"], [("007", "=1+1"), ("7", "'t Hart")]
    for content in (b"".join(csv_bytes(header, rows)), b"".join(xlsx_bytes(header, rows))):
        assert people(content) == rows


def test_a_preview_puts_doubtful_rows_first_and_names_the_absent():
    listed = {key: Listed(name, {}) for key, name in {"001": "Ann", "002": "Bo", "003": "Cy", "0": "Di"}.items()}
    found = preview(read("id,name\n001,Ann\n1,Another\n002,Ed\n3,Cy\n0,Di"), listed)
    rows = [(each.id, each.was, each.like) for each in found.rows]
    assert rows == [("002", "Bo", None), ("3", None, "003"), ("1", None, None), ("001", None, None), ("0", None, None)]
    assert found.absentees == {"003": "Cy"}


def test_a_preview_has_every_change_however_many():
    listed = {str(number): Listed("Ann", {"score": "1"}) for number in range(300)}
    found = preview(read("id,name,score\n" + "\n".join(f"{each},Ann,2" for each in listed)), listed)
    assert [(each.old, each.extra) for each in found.rows] == [({"score": "1"}, {"score": "2"})] * 300
