"""A language centre's year in a real browser, from calibrating to a retest, with its students on a platform."""

import json

import numpy as np
from playwright.sync_api import expect

from mensetsu.admin.demo.home import INTERVIEWS
from mensetsu.data.interviews import Interview, read_interviews
from mensetsu.runtime.engines import RATE
from mensetsu.settings import Settings
from mensetsu.speech.audio import wav_bytes
from mensetsu.wiring import build_rater
from tests.admin.calibrating import rated
from tests.admin.page_steps import (
    agree,
    follow,
    office_with_password,
    press,
    row,
    sign_in,
    sound,
    staff_page,
    told,
    upload,
    visit,
)
from tests.browser import chromium, new_page
from tests.clients import Candidate
from tests.fakes import ScriptedJudge
from tests.interview.page_steps import check_microphone, speak, wait_for_turn
from tests.lti_platform import lti_platform
from tests.runtime.waiting import until

CLASSES = [{"name": name, "lowest": level} for name, level in (("Low", "NL"), ("Middle", "IL"), ("Top", "IH"))]
TERMS = {"language": "en", "classes": CLASSES, "typed_answers": True}
SCORES = {f"{number:02}": score for number, score in enumerate((2, 2.5, 3, 3.3, 4.45, 4.55, 5.5, 5.5, 6.5, 7, 7.1), 2)}
"""The rater's own score for each student but Aiko, whose id is 01."""


def calibrate(page, office, monkeypatch):
    """The teachers are a level stricter than the rater, which for this step tells its speakers apart."""
    with monkeypatch.context() as patch:
        patch.setattr(
            office.interviewer.service.engines.rater, "models", build_rater(Settings(), ScriptedJudge()).models
        )
        visit(page, "/calibration?language=en", "Calibration")
        upload(page, "Transcripts with levels", "rated.jsonl", "\n".join(map(json.dumps, rated())).encode())
        press(page, "Add the file")
        expect(row(page, "Interviews for calibration").get_by_role("cell").first).to_have_text("30")
    press(page, "Compare with your teachers")
    expect(page.get_by_text("agrees better with your teachers")).to_be_visible()
    sound(page)
    press(page, "Use this scale")
    agree(page, "Use this scale")
    expect(page.get_by_text("Levels are on your own scale")).to_be_visible()


def register(page, platform):
    visit(page, "/campus", "Campus")
    press(page, "Register a platform")
    for name, value in platform.registration.items():
        page.locator(f"dialog [name={name}]").fill(" ".join(value) if isinstance(value, list) else value)
    agree(page, "Save")
    told(page, "Saved")


def link(page, office, platform, activity):
    """Make a sitting for one of the course's activities, with the course's roster. Give its id."""
    sitting = office.ok("POST /sittings", json={"name": activity, **TERMS})["id"]
    platform.launch(office.client, "teacher", activity)
    visit(page, "/campus", "Campus")
    page.reload()
    press(page, "Link to a sitting")
    page.get_by_role("dialog").get_by_label("Sitting").select_option(sitting)
    agree(page, "Save")
    press(row(page, activity.title()), "Take the roster")
    agree(page, "Take the roster")
    expect(row(page, activity.title())).to_contain_text("12 students")
    sound(page)
    return sitting


def interview(page, platform):
    page.goto(platform.course_page("u01", "spring"))
    page.frame_locator("iframe").locator("#consent-agree").click()
    frame = page.frames[1]
    frame.click("#briefing-next")
    check_microphone(frame)
    frame.click("#start")
    assert wait_for_turn(frame, 1)
    speak(frame, 0.3)
    assert wait_for_turn(frame, 2)
    assert [each["name"] for each in page.context.cookies()] == ["__Host-mensetsu_launch"]


def type_the_rest(office, code):
    """Speaking a whole interview takes minutes, so Aiko goes on from another device, which calls for a review."""
    candidate, (_, *scripts) = Candidate(office.client, code=code), read_interviews(INTERVIEWS, Interview)
    answers = (turn.response for each in scripts for turn in each.turns)
    while candidate.state()["state"] == "asking":
        candidate.answer(next(answers))


def rate_the_others(office, sitting, gain=0):
    parts = dict(office.interviewer.service.engines.rater.provenance("en").on_scale(None).parts)
    for whose, score in SCORES.items():
        office.rated(sitting, whose, min(score + gain, 10), spread=0.4, parts=parts)


def review_a_third(page, office, sitting):
    """Examiners put Aiko and the three on a cut in the middle class. Give their ids."""

    def reviewed():
        return [whose for whose, each in office.listed(sitting).items() if each["source"] == "examiner"]

    before = office.ok(f"GET /sittings/{sitting}/review-forecast")["misplaced"]
    for done in range(4):
        visit(page, f"/sittings/{sitting}/queue", "Review queue")
        page.locator("tbody").get_by_role("link").first.click()
        page.get_by_role("radio", name="IL").first.check()
        page.get_by_role("button", name="Save", exact=True).click()
        told(page, "IL")
        until(lambda done=done: len(reviewed()) > done)  # The last review's message may still be showing.
    assert office.ok(f"GET /sittings/{sitting}/review-forecast")["misplaced"] < before / 2
    return reviewed()


def place(page, sitting):
    written = "".join(f"{whose},{score * 10}\n" for whose, score in {"01": 5, **SCORES}.items())
    visit(page, f"/sittings/{sitting}/placement", "Placement")
    upload(page, "Table of scores", "written.csv", f"id,written\n{written}".encode())
    press(page, "Check the file")
    agree(page, "Import")
    page.get_by_label("Weight: written").fill("1")
    page.get_by_label("Weight: Interview").fill("2")
    page.get_by_label("Size limit of a section").fill("3")
    press(page, "Place everyone")
    agree(page, "Place")
    expect(page.locator(".sizes li", has_text="Middle")).to_contain_text("Section 2")
    sound(page)


def release(page):
    follow(page, "Release and export")
    for offer, count in (("Release 4 reviewed results", "4 Released"), ("Release 7 by probability", "11 Released")):
        press(page, offer)
        agree(page, "Release")
        expect(page.get_by_role("link", name=count)).to_be_visible()


def test_from_calibrating_to_a_retest(tmp_path, monkeypatch):
    time = np.arange(2 * RATE) / RATE
    (tmp_path / "voice.wav").write_bytes(wav_bytes(0.3 * np.sin(2 * np.pi * 220 * time) * (time % 0.4 < 0.25) + 0.002))
    with (
        office_with_password(tmp_path / "home") as office,
        lti_platform(address := str(office.client.base_url)) as platform,
        chromium(tmp_path / "voice.wav") as browser,
        staff_page(browser, office) as page,
    ):
        platform.enrol("teacher", "Sensei", role="Instructor")
        for whose in ("01", *SCORES):
            platform.enrol(f"u{whose}", "Aiko" if whose == "01" else f"Student {whose}", number=whose)
        sign_in(page)
        calibrate(page, office, monkeypatch)
        register(page, platform)
        spring = link(page, office, platform, "spring")
        with new_page(browser, address, others=[platform.address]) as students_page:
            interview(students_page, platform)
        type_the_rest(office, office.roster(spring)["01"]["code"])
        rate_the_others(office, spring)
        until(lambda: office.listed(spring)["01"]["source"])
        assert office.listed(spring)["01"]["machine_level"] == "IL"  # The rater's own score is 5, which is IM.

        assert sorted(review_a_third(page, office, spring)) == ["01", "06", "07", "10"]
        place(page, spring)
        release(page)
        rows = office.listed(spring)
        released = {("spring", f"u{whose}") for whose, each in rows.items() if each["release"] == "released"}
        until(lambda: platform.grades.keys() == released)
        grade, aiko = platform.grades["spring", "u01"], rows["01"]
        assert (grade["scoreGiven"], aiko["class_name"]) == (4, "Middle")
        assert grade["comment"].endswith(f"Middle #{aiko['section']}")

        autumn = link(page, office, platform, "autumn")
        assert platform.launch(office.client, "u02", "autumn")["code"] == office.roster(autumn)["02"]["code"]
        rate_the_others(office, autumn, gain=2)
        visit(page, f"/sittings/{autumn}/progress", "Progress")
        expect(row(page, "Student 04")).to_contain_text("Up")
        expect(row(page, "Middle").first).to_contain_text("±")
        sound(page)

        visit(page, "/calibration?language=en", "Calibration")
        press(page, "Undo the calibration")
        agree(page, "Undo the calibration")
        expect(row(page, "Results have been released")).to_contain_text("spring")
        assert office.listed(spring) == rows
