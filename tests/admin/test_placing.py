"""Importing scores, placing by them, and exporting the outcome, through the routes, the commands and the page."""

import csv
import io

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.admin import page_steps as steps
from tests.browser import chromium
from tests.clients import CLASSES, refusal, refused
from tests.commands import lines, run

ROSTER = "id,name,E-mail,tel\n" + "".join(f"00{n},Ann Lee{n},A{n}@example.edu,090{n}\n" for n in range(8))
INTERVIEWS = [2, 3.2, 4.6, 5.3, 7, 8]
SCORES = "Written test\n\n学籍番号;written;L1\n0;20;zh\n001;32,0;zh\n002;46;ko\n００３;５３%;ko\n004;70;zh\n005;80;ko\n"
SCORES += "006;75;zh\n007;absent;ko\nAverage;53,7;\n"
WEIGHTS = {"interview": 3, "Written": 1}


def intake(office, **terms):
    """A sitting whose written scores are ten times the interviews'. 006 has only a written score, and 007 none."""
    sitting, _ = office.sitting(ROSTER, **{"classes": CLASSES, **terms})
    for number, score in enumerate(INTERVIEWS):
        office.rated(sitting, f"00{number}", score, reach=0.1)
    return sitting


def scores(office, sitting, content, **query):
    return office.post(f"/sittings/{sitting}/scores", content=content, params=query)


def place(office, sitting, **plan):
    return office.post(f"/sittings/{sitting}/place", json=plan)


def places(office, sitting):
    return [(each["class_name"], each["section"]) for each in office.listed(sitting).values()]


def release(office, sitting, which):
    return office.ok(f"POST /sittings/{sitting}/release", json={"which": which, "across_cuts": True})


@pytest.fixture
def placed(office):
    sitting = intake(office, name="春 2027/A")
    assert scores(office, sitting, SCORES).json()["scores"] == {"written": 7}
    assert place(office, sitting, weights=WEIGHTS, max_size=2).json()["without_interview"] == 1
    return sitting


def test_a_written_score_alone_places_someone_with_their_equals_and_they_can_be_told(office, placed):
    listed = office.listed(placed)
    assert [each["combined_score"] for each in listed.values()] == pytest.approx([*INTERVIEWS, 7.5, None])
    assert places(office, placed)[4:] == [("Top", 1), ("Top", 1), ("Top", 2), (None, None)]
    office.ok(f"PATCH /sittings/{placed}", json={"closes_at": "2199-01-01T00:00"})
    assert release(office, placed, "reviewed")["held_back"] == {"may_still_sit": 1}
    office.ok(f"PATCH /sittings/{placed}", json={"closes_at": None})
    assert release(office, placed, "reviewed")["without_level"] == 1
    report = office.client.post("/api/v1/reports", json={"code": office.roster(placed)["006"]["code"]}).json()
    assert [report[name] for name in ("level", "class_name", "section")] == [None, "Top", 2]


def test_a_corrected_score_moves_only_its_owner_and_never_changes_a_report_silently(office, placed):
    release(office, placed, "unflagged")
    before = places(office, placed)
    assert scores(office, placed, "id,written\n001,56\n").json()["released_changed"] == 1
    assert places(office, placed) == [before[0], ("Middle", None), *before[2:]]
    assert release(office, placed, "unflagged")["held_back"] == {"no_section": 1}
    (odd,) = office.ok(f"GET /sittings/{placed}/disagreements")["items"]
    assert [odd[name] for name in ("id", "level", "other_level", "combined_score")] == ["001", "NH", "IH", 3.8]
    assert office.listed(placed, release="changed")["001"]["released_class"] == "Low"
    assert office.ok(f"GET /sittings/{placed}/placement")["outstanding"]["sections"] == 1


def test_a_cut_inside_a_level_follows_the_score_or_the_middle_of_an_examiners_other_level(office):
    sitting = intake(office, classes=[CLASSES[0], {"name": "Upper", "cut": 4.8}])
    assert [name for name, _ in places(office, sitting)[1:4]] == ["Low", "Low", "Upper"]
    for whose in ("001", "002"):
        office.ok(f"POST /sessions/{office.listed(sitting)[whose]['session_id']}/ratings", json={"level": "IM"})
    assert [name for name, _ in places(office, sitting)[1:4]] == ["Upper", "Low", "Upper"]
    wrong = {"classes": [{"name": "Upper", "lowest": "IL", "cut": 4.8}]}
    assert "lies in IM" in refusal(office.call(f"PATCH /sittings/{sitting}", json=wrong), 422)


def test_moves_by_hand_and_imported_classes_survive_placing_again_and_renaming(office, placed):
    key = office.roster(placed)["000"]["key"]
    office.ok(f"PUT /candidates/{key}/class", json={"class_name": "Top", "reason": "Asked."})
    assert places(office, placed)[0] == ("Top", 2)
    assert scores(office, placed, "id,class,section\n007,middle,2\n002,,\n").json()["classes_set"] == 1
    place(office, placed, weights={"written": 1})
    office.ok(f"PATCH /sittings/{placed}", json={"classes": [*CLASSES[:2], {**CLASSES[2], "name": "Best"}]})
    assert places(office, placed)[::7] == [("Best", 2), ("Middle", 2)]
    assert place(office, placed).json()["moved"] == 0


def test_bad_input_names_its_cause_and_changes_nothing_and_nor_does_a_dry_run(office, placed):
    office.ok(f"PATCH /sittings/{placed}", json={"classes": [*CLASSES[:2], {**CLASSES[2], "sections": 2}]})
    before = office.listed(placed), office.ok(f"GET /sittings/{placed}")
    plans = {
        "no_roster_column": {"weights": {"essay": 1}},
        "bad_weight": {"weights": {"written": -1}},
        "no_weight": {"weights": {"interview": 0}},
        "not_a_score": {"weights": {"L1": 1}},
        "class_overfull": {"weights": {"written": 1}, "max_size": 1},
        "changed_meanwhile": {"max_size": 9, "seen": {"max_size": 3}},
    }
    files = {
        "unknown_ids": "id,written\n001,1\n999,2\n",
        "score_id_twice": "id,written\n001,1\n1,2\n",
        "not_a_score": "id,written\n001,8O\n",
        "row_no_id": "id,written\n001,1\n,2\n",
        "unknown_class": "id,written,class\n001,1,3B\n",
        "no_such_section": "id,class,section\n001,Top,3\n",
        "section_overfull": "id,class,section\n001,Top,1\n002,Top,1\n003,Top,1\n",
    }
    assert [place(office, placed, **plan).json()["code"] for plan in plans.values()] == list(plans)
    assert [scores(office, placed, content).json()["code"] for content in files.values()] == list(files)
    assert place(office, placed, max_size=9, dry_run=True).json()["placed"] == 7
    assert scores(office, placed, "id,written\n001,80\n", dry_run=True).json()["moved"] == 1
    assert refused(scores(office, placed, "id,written\n001,80\n", seen="other")) == "changed_meanwhile"
    assert (office.listed(placed), office.ok(f"GET /sittings/{placed}")) == before


def test_a_blind_rater_learns_nothing_from_scores_or_sections(office):
    scores(office, sitting := intake(office, blind_share=1), SCORES)
    place(office, sitting, weights=WEIGHTS, max_size=2)
    hidden = ("section", "combined_score", "other_score", "interview_share", "scores_disagree")
    assert {office.listed(sitting, who="examiner")["003"][name] for name in hidden} == {None}
    assert list(office.listed(sitting, who="examiner", section=1)) == []
    assert refusal(office.call(f"GET /sittings/{sitting}/disagreements", "examiner"), 403)


def test_exports_have_the_chosen_columns_with_numbers_as_numbers_under_the_sittings_name(office, placed):
    def table(layout, format="csv"):
        response = office.get(f"/sittings/{placed}/export", params={"layout": layout, "format": format})
        assert "UTF-8''%E6%98%A5-2027-A-" in response.headers["Content-Disposition"]
        if format == "xlsx":
            return list(load_workbook(io.BytesIO(response.content)).active.values)
        return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))

    moodle = table("moodle")
    assert moodle[0] == ["username", "firstname", "lastname", "email", "idnumber", "course1", "group1"]
    assert moodle[7:] == [["006", "Ann", "Lee6", "A6@example.edu", "006", "Top", "Top-2"]]
    assert table("registrar")[7] == ["006", "Ann Lee6", "", "", "", "Top", "2", "unreleased"]
    assert table("full")[0][-5:] == ["L1", "section", "report_section", "combined_score", "scores_disagree"]
    fields = {"id": "学籍番号", "roster:Written": "筆記", "roster:tel": "=tel", "section": "組"}
    layout = {"name": "教務", "columns": [{"field": field, "heading": title} for field, title in fields.items()]}
    office.ok("PUT /export-layouts", json=layout)
    assert table("教務", "xlsx")[::4] == [(*fields.values(),), ("003", 53, "0903", 1), ("007", "absent", "0907", None)]
    other = {**layout, "placed_only": True, "seen": {"placed_only": None}}
    assert refused(office.call("PUT /export-layouts", json=other)) == "changed_meanwhile"
    assert refused(office.call("PUT /export-layouts", json={**layout, "name": "Moodle"})) == "layout_shipped"
    assert office.ok("DELETE /export-layouts", json={"name": "教務"})["saved"] == []


def test_the_commands_place_a_sitting_with_no_classes_and_no_interviews(home, tmp_path):
    (roster := tmp_path / "roster.csv").write_text(ROSTER)
    (marks := tmp_path / "marks.csv").write_text("id,a,b\n000,10,900\n001,20,700\n002,30,800\n003,30,800\n")
    sitting = lines("sitting", "add", "Spring", "-l", "en")[0]["id"]
    run("sitting", "roster", sitting, roster)
    assert lines("sitting", "scores", sitting, marks)[0]["missing"] == 4
    for options, cause in (("--weight=a=x", "a=x"), ("--weight=c=1", "'c'"), ("--max-size=0", "--max-size")):
        assert cause in run("sitting", "place", sitting, options, status=2).stderr
    seats = lines("sitting", "place", sitting, "--weight", "a=1", "--weight", "b=1", "--max-size", 1)
    wanted = [("IM", 1), ("NH", 1), ("AL", 1), ("AL", 2), *[(None, None)] * 4]
    assert [(each["class_name"], each["section"]) for each in seats] == wanted
    assert lines("sitting", "place", sitting) == seats
    changed = lines("sitting", "change", sitting, "--set", "classes=Low:NL,High:5.2/3")[0]["classes"]
    assert changed[1] == {"name": "High", "lowest": "IM", "cut": 5.2, "sections": 3}
    run("sitting", "layout", "short", "--column", "id=No", "--column", "roster:a", "--placed-only")
    run("sitting", "export", sitting, marks, "--layout", "short")
    assert marks.read_text("utf-8-sig").split() == ["No,a", "000,10", "001,20", "002,30", "003,30"]


def test_a_coordinator_imports_weighs_cuts_and_exports_on_the_pages(tmp_path):
    with (
        steps.office_with_password(tmp_path) as office,
        chromium() as browser,
        steps.staff_page(browser, office) as page,
    ):
        sitting = intake(office)
        steps.sign_in(page)
        steps.visit(page, f"/sittings/{sitting}/placement", "Placement")
        steps.upload(page, "Table of scores", "written.csv", SCORES.replace("32,0", "75").encode())
        steps.press(page, "Check the file")
        steps.agree(page, "Import")
        page.get_by_label("Weight: written").fill("0.25")
        page.get_by_label("Size limit of a section").fill("2")
        page.get_by_label("Mix the sections by").select_option("L1")
        steps.press(page, "Place everyone")
        steps.agree(page, "Place")
        expect(steps.row(page, "Ann Lee1")).to_contain_text("75")
        expect(page.locator(".sizes strong")).to_have_text(["1", "3", "3"])
        page.get_by_label("Let cuts fall inside a level").check()
        page.get_by_label("Top starts at").fill("6.9")
        steps.press(page, "Save the cuts")
        steps.told(page, "The cuts are saved.")
        assert office.ok(f"GET /sittings/{sitting}")["classes"][2] == {"name": "Top", "lowest": "AL", "cut": 6.9}
        steps.sound(page)
        steps.follow(page, "Release and export")
        steps.press(page, "Choose columns and headings")
        page.get_by_label("Name of this choice").fill(steps.MARKUP)
        page.get_by_label("Heading 2").fill("Student")
        steps.press(page, "Up: column 2")
        steps.sound(page)
        steps.agree(page, "Save")
        steps.told(page, "Saved")
        page.reload()
        assert steps.downloaded(page, "Download CSV").decode("utf-8-sig").startswith("Student,id,level")
