"""A coordinator's job, from a script."""

import csv
import json

import pytest
from typer.testing import CliRunner

from mensetsu.cli import app
from mensetsu.data.errors import InputError
from tests.clients import STORY


def lines(*arguments, status=0):
    done = CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False)
    assert done.exit_code == status, done.output
    return [json.loads(line) for line in done.stdout.splitlines()]


def rows(path):
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def test_from_a_roster_to_the_registrars_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MENSETSU_PUBLIC_URL", "https://tests.example.edu")
    files = {"consent.txt": "録音します。", "roster.csv": "id,name\n007,One\n008,Two\n", "bad.csv": "id,name\n1,\n,B\n"}
    files["turns.csv"] = f'id,question,response,level\n007,What did you do?,"{STORY["en"]}",IH\n'
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    terms = ("--set", "classes=Basic:NL,Upper: A:IH", "--set", "consent_text=@consent.txt", "--set", "retention_days=9")
    (made,) = lines("sitting", "add", "Spring", "-l", "en", *terms)
    assert (made["consent_text"], made["classes"][1]) == ("録音します。", {"name": "Upper: A", "lowest": "IH"})
    sitting = made["id"]
    assert lines("sitting", "change", sitting, "--set", "consent_text=") == [made | {"consent_text": None}]
    with pytest.raises(InputError, match=r"(?s)row 2.*row 3"):
        lines("sitting", "roster", sitting, "bad.csv")
    assert lines("sitting", "roster", sitting, "roster.csv", "--dry-run")[0]["new"] == 2
    first, _ = lines("sitting", "roster", sitting, "roster.csv")
    lines("sitting", "links", sitting, "links.csv")
    assert rows(tmp_path / "links.csv")[0]["link"] == f"https://tests.example.edu/#code={first['code']}"

    assert lines("sitting", "import", sitting, "turns.csv")[0]["stage"] == "reviewed"
    assert lines("sitting", "release", sitting, "reviewed")[0]["released"] == 1
    (erased,) = lines("erase", sitting, "００８", "--yes")
    assert (erased["id"], erased["interviews"], erased["receipt"]["sitting"]) == ("008", 0, sitting)
    assert lines("purge") == []
    lines("sitting", "export", sitting, "results.csv")
    assert [(row["id"], row["class"], row["release"]) for row in rows(tmp_path / "results.csv")] == [
        ("007", "Upper: A", "released")
    ]
    assert lines("validate", "-l", "en", "--sitting", sitting, status=1)[0]["report"]["count"] == 0
    for arguments, named in (
        (("export", sitting, "results.pdf"), "must end in"),
        (("change", sitting, "--set", "colour=red"), "colour"),
    ):
        with pytest.raises(InputError, match=named):
            lines("sitting", *arguments)


def test_a_purge_of_a_home_that_is_not_there_fails_and_makes_none(home):
    with pytest.raises(InputError, match="MENSETSU_HOME"):
        lines("purge")
    assert not home.exists()
