"""Tests of changing a roster through the routes and the commands: importing again, adding and correcting."""

import json

import pytest
from typer.testing import CliRunner

from mensetsu.cli import app
from mensetsu.data.errors import InputError
from tests.clients import Candidate, refused

FIRST = "id,name,email,score\n01,Ann Lee,a@example.edu,70\n02,Bo Kim,b@example.edu,\n"
AGAIN = "Term 2\nid,name,E-mail,score\n01,,,75\n02,Bo Kimm,,\n03,Cy Orr,,\nTotal,3\n"


def cells(office, sitting):
    return {key: (each["name"], *each["extra"].values()) for key, each in office.roster(sitting).items()}


def test_blank_cells_keep_what_is_stored_and_the_preview_shows_the_rest(office):
    sitting, _ = office.sitting(FIRST)
    found = office.ok(f"POST /sittings/{sitting}/roster/preview", content=AGAIN)
    changes = [(each["id"], each["listed"], each["was"], each["old"]) for each in found["rows"]]
    assert changes == [("01", True, None, {"score": "70"}), ("02", True, "Bo Kim", {}), ("03", False, None, {})]
    assert [found[name] for name in ("new", "changed", "blanks")] == [1, 2, 3]
    done = office.ok(f"POST /sittings/{sitting}/roster", content=AGAIN, params={"seen": found["seen"]})
    assert [(each["row"], each["reason"]) for each in done["reading"]["left_out"]] == [(1, "title"), (6, "total")]
    assert cells(office, sitting) == {
        "01": ("Ann Lee", "a@example.edu", "75"),
        "02": ("Bo Kimm", "b@example.edu", ""),
        "03": ("Cy Orr", "", ""),
    }
    office.ok(f"POST /sittings/{sitting}/roster", content=AGAIN, params={"seen": found["seen"]})


@pytest.mark.parametrize(
    ("meanwhile", "status"),
    [
        ("id,name,score\n01,Ann Lee,90", 409),
        ("id,name\n02,Bo Kim-Ray", 409),
        ("id,name\n03,Someone Else", 409),
        ("id,name,room\n01,Ann Lee,4\n09,Walk In,", 200),
    ],
)
def test_a_preview_that_a_colleague_has_outdated_cannot_be_confirmed(office, meanwhile, status):
    sitting, _ = office.sitting(FIRST)
    seen = office.ok(f"POST /sittings/{sitting}/roster/preview", content=AGAIN)["seen"]
    office.ok(f"POST /sittings/{sitting}/roster", content=meanwhile)
    theirs = cells(office, sitting)
    response = office.call(f"POST /sittings/{sitting}/roster", content=AGAIN, params={"seen": seen})
    assert (response.status_code, cells(office, sitting) == theirs) == (status, status == 409)


def test_the_routes_take_the_encoding_and_the_columns(office):
    sitting, _ = office.sitting(FIRST)
    content, path = "Kod,Imię,Rodzina\nK1,Łucja,Żak".encode("cp1250"), f"POST /sittings/{sitting}/roster"
    assert office.call(path, content=content).json()["values"]["column"] == "id"
    layout = office.ok(f"{path}/layout", content=content, params={"encoding": "cp1250"})
    assert layout["examples"] == {"Kod": "K1", "Imię": "Łucja", "Rodzina": "Żak"}
    choices = {"encoding": "cp1250", "id_column": "Kod", "name_column": ["Imię", "Rodzina"]}
    assert office.ok(path, content=content, params=choices)["candidates"][0]["name"] == "Łucja Żak"


def test_a_walk_in_gets_a_code_and_replaces_nobody(office):
    sitting, _ = office.sitting(FIRST)
    path = f"POST /sittings/{sitting}/candidates"
    added = office.ok(path, json={"id": " ０３", "name": "Cy Orr", "extra": {"email": "c@example.edu"}})
    assert office.session(Candidate(office.client, code=added["code"]))["candidate_id"] == "03"
    assert refused(office.call(path, json={"id": "01", "name": "Another"})) == "id_taken"
    bad = [("", "A"), ("4", " \u200b"), ("4" * 65, "A")]
    codes = [office.call(path, json={"id": key, "name": name}).json()["code"] for key, name in bad]
    assert codes == ["no_id", "no_name", "long_id"]
    assert [name for name, *_ in cells(office, sitting).values()] == ["Ann Lee", "Bo Kim", "Cy Orr"]


def test_one_person_is_corrected_without_undoing_a_colleague(office):
    sitting, (code, _) = office.sitting(FIRST)
    key = office.roster(sitting)["01"]["key"]
    path = f"PATCH /sittings/{sitting}/candidates/{key}"
    office.ok(path, json={"extra": {"score": "80"}})
    office.ok(path, json={"name": "Anne Lee", "extra": {"email": None}, "seen": {"name": "Ann Lee"}})
    assert (
        refused(office.call(path, json={"extra": {"score": ""}, "seen": {"extra.score": "70"}})) == "changed_meanwhile"
    )
    assert refused(office.call(path, json={"id": "02"})) == "id_taken"
    assert office.ok(path, json={"id": "001"})["code"] == code
    assert cells(office, sitting)["001"] == ("Anne Lee", "", "80")
    Candidate(office.client, code=code)
    assert refused(office.call(path, json={"id": "01"})) == "id_in_use"
    assert office.call(f"PATCH /sittings/{office.sitting()[0]}/candidates/{key}", json={"name": "X"}).status_code == 404
    logged = office.ok("GET /audit", params={"action": "roster.correct", "subject": key})["entries"]
    assert [each["details"]["fields"] for each in logged] == [["id"], ["name", "extra"], ["extra"]]


def test_the_commands(tmp_path, monkeypatch):
    def run(*arguments):
        done = CliRunner().invoke(app, ["sitting", *arguments, "--json"], catch_exceptions=False)
        return [json.loads(line) for line in done.stdout.splitlines()], done.stderr

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MENSETSU_HOME", str(tmp_path))
    for name, text in {"first.csv": FIRST, "again.csv": AGAIN, "other.csv": "id,Etu\n07,孙悦"}.items():
        (tmp_path / name).write_text(text, "gbk")
    sitting = run("add", "Spring", "-l", "en")[0][0]["id"]
    run("roster", sitting, "first.csv")
    (found,), told = run("roster", sitting, "again.csv", "--dry-run")
    for line in ("01: score: '70' → '75'", "02: name: 'Bo Kim' → 'Bo Kimm'", "03 Cy Orr is new", "row 6 (a total)"):
        assert line in told
    (corrected,), _ = run("correct", sitting, "01", "--name", "Anne Lee", "--set", "score=")
    assert (corrected["name"], corrected["extra"]) == ("Anne Lee", {"email": "a@example.edu", "score": ""})
    with pytest.raises(InputError, match="someone has changed this"):
        run("roster", sitting, "again.csv", "--seen", found["seen"])
    assert run("enrol", sitting, "09", "Walk In", "--set", "score=5")[0][0]["extra"] == {"score": "5"}
    with pytest.raises(InputError, match="--name-column"):
        run("roster", sitting, "other.csv")
    assert run("roster", sitting, "other.csv", "--encoding", "gbk", "--name-column", "Etu")[0][0]["name"] == "孙悦"
