"""`mensetsu sitting import`, on a folder as a coordinator has it."""

import json
import shutil

import pytest

from mensetsu.admin.imports.state import Imports
from mensetsu.cli.admin.home import open_home
from tests.commands import lines, run
from tests.data.timed_files import TALK, TURNS, chat, renamed, subtitles, table, textgrid
from tests.fakes import ToneCodec, tone


@pytest.fixture
def sitting(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mensetsu.wiring.build_codec", ToneCodec)
    return lines("sitting", "add", "Spring", "-l", "en")[0]["id"]


def imported(sitting, tmp_path, files, *arguments, status):
    (tmp_path / "held").mkdir(exist_ok=True)
    for name, content in files.items():
        (tmp_path / "held" / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    done = run("sitting", "import", sitting, *arguments, "--queue", "--json", status=status)
    return {line["id"]: line for line in map(json.loads, done.stdout.splitlines())}, done.stderr


def test_every_file_of_a_folder_is_accounted_for(sitting, tmp_path):
    files = {
        **{"1.rec": tone(9), "1.transcript.vtt": subtitles(), "1.txt": "Notes on the room"},
        **{"2.cha": chat(timed=False), "3.wav": b"Not sound.", "3.csv": table(), "3.pdf": b"%PDF-1.7\0"},
        **{"4.wav": tone(9), "4.srt": subtitles(cue="{text}", mark=","), ".DS_Store": b"\0"},
        **{"5.wav": tone(9), "5.TextGrid": textgrid(renamed("A", "B")), "6.wav": tone(2), "6.csv": table()},
    }
    found, told = imported(sitting, tmp_path, files, "held", status=2)
    assert {key: (line["stage"], line["problem"]) for key, line in found.items()} == {
        "1": ("unrated", None),
        "2": ("unrated", None),
        "3": (None, "unreadable"),
        "4": ("marking", None),
        "6": ("marking", "times_outside"),
    }
    for name in set(files) - {"1.rec", "2.cha", "4.wav"}:
        assert name in told
    assert "it has 'A', 'B' (use --candidate and --interviewer)" in told
    assert "--format" not in told
    store = open_home()
    assert list(store.sittings.names(sitting)) == ["1", "2", "4", "6"]
    assert [each.text for each in Imports(store).intake(found["1"]["session_id"]).segments] == [t[3] for t in TALK]
    turns = store.sessions.get(found["2"]["session_id"]).turns
    assert [(each.question.text, each.transcript.text) for each in turns] == TURNS

    found, told = imported(sitting, tmp_path, {}, "held/5.wav", "held/5.TextGrid", "--candidate", "B", status=0)
    assert (list(found), told) == (["5"], "")


def test_a_recording_inside_an_archive_is_reported(sitting, tmp_path):
    imported(sitting, tmp_path, {"1.vtt": subtitles(), "2.wav": tone(1)}, "missing.wav", status=2)
    found, told = imported(sitting, tmp_path, {}, shutil.make_archive("packed", "zip", "held"), status=2)
    assert list(found) == ["1"]
    assert "2.wav: only transcripts are read in an archive" in told
