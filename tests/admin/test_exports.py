import codecs
import csv
import io
import json
import zipfile

import pytest
from openpyxl import load_workbook
from pympi.Elan import Eaf

from mensetsu.data.interviews import Interview, LabelledInterview, read_interviews
from mensetsu.lab.datasets.folder import read_all
from mensetsu.lab.train.rater import human_score
from mensetsu.speech.audio import decode
from tests.clients import CLASSES, MUTED, SPEECH, STORY, Candidate, refusal
from tests.commands import lines
from tests.fakes import FAILED, HEARD, ScriptedJudge

ROSTER = "id,name,class,Level\n001,受験者,A,high\n002,=1+1,@B,\n003,-Absent,A,\n004,Still talking,B,\n"
AWKWARD = '=SUM(1,2) "I said",\u2028then\nI left\x85 at once.'


@pytest.fixture(scope="module", params=HEARD)
def sat(office, request):
    """A sitting's id, and its sessions by candidate: one complete, one finished by staff and one going on."""
    sitting, codes = office.sitting(ROSTER, language=request.param, typed_answers=True)
    complete, left, talking = (Candidate(office.client, code=codes[index]) for index in (0, 1, 3))
    complete.answer(SPEECH, MUTED, "", FAILED, AWKWARD, STORY[request.param])
    complete.sit()
    left.answer(SPEECH)
    office.post(f"/sessions/{left.id}/finish")
    return sitting, {session["candidate_id"]: session for session in map(office.session, (complete, left, talking))}


def export(office, sitting, format, **query):
    response = office.get(f"/sittings/{sitting}/export", params={"format": format, **query})
    assert response.headers["Content-Disposition"].endswith(f'.{format}"')
    return response.content


def csv_rows(office, sitting):
    content = export(office, sitting, "csv")
    assert content.startswith(codecs.BOM_UTF8)
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_everyone_on_the_roster_has_a_row_with_their_level(office, sat):
    sitting, sessions = sat
    rows, rating = csv_rows(office, sitting), sessions["001"]["ratings"][-1]
    assert [(row["id"], row["name"], row["state"]) for row in rows] == [
        ("001", "受験者", "finished"),
        ("002", "'=1+1", "finished"),
        ("003", "'-Absent", "not_started"),
        ("004", "Still talking", "asking"),
    ]
    assert [row["level"] for row in rows] == [rating["level"], sessions["002"]["ratings"][-1]["level"], "", ""]
    assert [rows[0]["interval_low"], rows[0]["interval_high"]] == rating["interval"]
    assert (rows[0]["provisional"], rows[0]["roster Level"], rows[1]["roster class"]) == ("true", "high", "'@B")
    assert "unfinished" in rows[1]["flags"].split()


def test_a_workbook_keeps_text_as_text_and_scores_as_numbers(office, sat):
    sitting, sessions = sat
    header, *rows = load_workbook(io.BytesIO(export(office, sitting, "xlsx"))).active.rows
    columns = {title.value: [row[index].value for row in rows] for index, title in enumerate(header)}
    assert columns["id"] == ["001", "002", "003", "004"]
    assert columns["name"] == ["受験者", "=1+1", "-Absent", "Still talking"]
    assert not any(cell.data_type == "f" for row in rows for cell in row)
    assert all(columns[name][0] == sessions["001"]["ratings"][-1][name] for name in ("level", "score"))


def test_the_machines_opinions_are_only_under_machine(office, sat):
    sitting, sessions = sat
    lines = [json.loads(line) for line in export(office, sitting, "jsonl").decode().splitlines()]
    assert [line["id"] for line in lines] == list(sessions)
    facts = {"id", "name", "session", "language", "turns", "answers"}
    assert {key for line in lines for key in line} == {*facts, "machine"}
    turns = lines[0]["turns"]
    said = {"question", "response", "outcome", "unsure", "typed", "other_languages"}
    assert {key for turn in turns for key in turn} - {"full_response"} == {*said, "machine"}
    assert lines[0]["machine"]["level"] == sessions["001"]["ratings"][-1]["level"]
    assert [turn["outcome"] for turn in turns[:3]] == ["answered", "fault", "silent"]
    assert turns[4]["response"] == AWKWARD


def test_rating_the_export_gives_the_stored_ratings(office, sat, tmp_path):
    sitting, sessions = sat
    (path := tmp_path / "export.jsonl").write_bytes(export(office, sitting, "jsonl"))
    assert [each.level for each in read_interviews(path, LabelledInterview)] == [None] * 3
    for interview in list(read_interviews(path, Interview))[:2]:
        rating = office.interviewer.service.engines.rater.rate(interview).model_dump(mode="json")
        assert rating == sessions[interview.id]["ratings"][-1] | {"id": interview.id}


def test_trials_are_exported_under_their_sessions_ids(office):
    trials = [Candidate(office.client, trial=True, language="en").id for _ in range(2)]
    assert [row["id"] for row in csv_rows(office, "trial-en")] == trials
    assert [json.loads(line)["id"] for line in export(office, "trial-en", "jsonl").splitlines()] == trials


def test_an_empty_sitting_exports_no_rows_and_an_unknown_format_is_refused(office):
    sitting = office.post("/sittings", json={"name": "Empty", "language": "en"}).json()["id"]
    assert (csv_rows(office, sitting), export(office, sitting, "jsonl")) == ([], b"")
    assert load_workbook(io.BytesIO(export(office, sitting, "xlsx"))).active.max_row == 1
    assert "format" in refusal(office.get(f"/sittings/{sitting}/export?format=pdf"), 422)


@pytest.fixture(scope="module")
def reviewed(office):
    """A sitting's id, and its one session: with extra time, corrected, rated by a person and moved to a class."""
    sitting, (code,) = office.sitting("id,name\n../007,Candidate Seven", classes=CLASSES, typed_answers=True)
    key = office.roster(sitting)["../007"]["key"]
    office.ok(f"PATCH /candidates/{key}", json={"extra_time_s": 300})
    candidate = Candidate(office.client, code=code)
    candidate.answer(SPEECH, "I like it very much.")
    office.post(f"/sessions/{candidate.id}/finish")
    correction = {"was": HEARD["en"], "response": STORY["en"], "function": "narrate", "appropriate": False}
    office.ok(f"POST /sessions/{candidate.id}/turns/1/corrections", "examiner", json=correction)
    office.ok(f"POST /sessions/{candidate.id}/ratings", "examiner", json={"level": "AM"})
    office.ok(f"PUT /candidates/{key}/class", json={"class_name": "Low", "reason": "=A timetable clash"})
    office.work("rate_again")
    return sitting, office.session(candidate)


def test_the_registrar_gets_the_class_the_final_level_and_its_source(office, reviewed):
    (row,) = csv_rows(office, reviewed[0])
    wanted = {"level": "AM", "source": "examiner", "class": "Low", "provisional": "false"}
    assert row | wanted | {"moved_reason": "'=A timetable clash", "accommodations": "extra_time"} == row


def test_training_gets_peoples_labels_and_rating_gets_the_corrected_text(office, reviewed, tmp_path, monkeypatch):
    monkeypatch.setattr("mensetsu.wiring.build_error_detector", lambda _: ScriptedJudge())  # As in the office.
    sitting, session = reviewed
    (path := tmp_path / "export.jsonl").write_bytes(export(office, sitting, "jsonl"))
    (labelled,) = read_all(path)
    first, second = labelled.turns
    assert (first.response, first.function, first.difficulty, first.appropriate) == (
        STORY["en"],
        "narrate",
        "difficult",
        False,
    )
    assert (second.function, second.appropriate, human_score(labelled)) == (None, None, 8)
    _, again, _ = session["ratings"]
    assert lines("rate", path) == [again | {"id": "../007"}]
    assert again["accommodations"] == ["extra_time"]


@pytest.mark.parametrize("pseudonyms", [False, True])
def test_the_zip_has_each_interviews_sound_with_its_elan_file(office, reviewed, tmp_path, pseudonyms):
    sitting, session = reviewed
    with zipfile.ZipFile(io.BytesIO(export(office, sitting, "zip", pseudonyms=pseudonyms))) as archive:
        archive.extractall(tmp_path)
        names = archive.namelist()
    stem = f"00001-{csv_rows(office, sitting)[0]['pseudonym'] if pseudonyms else '___007'}"
    assert names == [f"{stem}.{suffix}" for suffix in ("wav", "eaf", "jsonl")]
    eaf = Eaf(str(tmp_path / names[1]))
    (start, end, text), typed = eaf.get_annotation_data_for_tier("speech@candidate")
    assert (text, typed[2], eaf.media_descriptors[0]["RELATIVE_MEDIA_URL"]) == (
        STORY["en"],
        "I like it very much.",
        f"./{names[0]}",
    )
    heard = decode((tmp_path / names[0]).read_bytes()).samples[start * 16 : end * 16]
    assert heard == pytest.approx(decode(SPEECH).samples, abs=1e-4)
    texts = "".join((tmp_path / name).read_text() for name in names[1:])
    assert [each in texts for each in ("Candidate Seven", "../007", session["id"])] == [not pseudonyms] * 3
    assert "pseudonyms" in refusal(office.get(f"/sittings/{sitting}/export?pseudonyms=true"), 422)
