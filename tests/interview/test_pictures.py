"""Picture tasks, for clients that show pictures and for those that do not."""

import pytest
from playwright.sync_api import expect

from mensetsu.admin.accounts.sign_ins import SignIns
from tests.admin.page_steps import PASSWORD, press, sound, told, visit
from tests.browser import PHONE, assert_accessible
from tests.clients import Candidate
from tests.fakes import PACKS
from tests.interview.dialogue import speech
from tests.interview.page_steps import EN, open_site, wait_for_turn

PARK = PACKS["en"].pictures["picture_park"]


def with_one_picture(office, **form):
    sitting, (code, _) = office.sitting(typed_answers=True)
    office.ok(f"PATCH /sittings/{sitting}/form", json={"pictures": [PARK.id], **form})
    return sitting, code


def at_the_picture(office, sitting, code, **entry):
    """A typing candidate who has just been set a picture task, and that question."""
    # The seed is fixed, since the planner need not set a picture in every interview.
    office.interviewer.service.open(office.store.sittings.get(sitting), "001", seed=0)
    candidate = Candidate(office.client, code=code, **entry)
    asked = candidate.admission["next"]
    while office.store.sessions.get(candidate.id).turns[-1].plan.kind != "picture":
        asked = candidate.put(asked["turn"], speech("en", 70, asked["turn"])).json()["next"]
    return candidate, asked


@pytest.mark.parametrize(("form", "entry"), [({}, {}), ({"without_pictures": ["001"]}, {"pictures": True})])
def test_someone_who_is_shown_no_picture_gets_the_spoken_alternative(office, form, entry):
    candidate, asked = at_the_picture(office, *with_one_picture(office, **form), **entry)
    assert asked["question"].endswith(PARK.alternative) and asked["picture_url"] is None
    assert office.ok(f"GET /sessions/{candidate.id}/pictures") == {}


def test_a_picture_stays_through_a_repeat_and_is_kept_for_examiners(office):
    candidate, asked = at_the_picture(office, *with_one_picture(office), pictures=True)
    assert asked["question"].endswith(PARK.text) and asked["picture_url"] == PARK.url
    again = office.client.put(
        f"{candidate.url}/turns/{asked['turn']}", json={"request": "repeat"}, headers=candidate.headers
    ).json()["next"]
    assert again["question"].endswith(PARK.text) and again["picture_url"] == PARK.url
    shown = office.ok(f"GET /sessions/{candidate.id}/pictures", "examiner")
    assert list(shown) == [str(asked["turn"]), str(again["turn"])]
    assert shown[str(asked["turn"])]["shows"] == list(PARK.shows)


def test_from_the_form_page_through_the_candidates_page_to_the_review(tmp_path):
    with open_site(tmp_path, permissions=[]) as site:
        page, office = site.page, site.office
        SignIns(office.store).set_password("admin", "admin", PASSWORD)
        page.request.post("/api/v1/sign-in", data={"name": "admin", "password": PASSWORD})
        sitting, (code, _) = office.sitting(typed_answers=True)
        form = f"/sittings/{sitting}/form"
        visit(staff := page.context.new_page(), form, "Questions")
        press(staff.get_by_role("group", name="Pictures"), "Untick all")
        staff.get_by_label(PARK.name).check()
        press(staff, "Add a question")
        staff.get_by_label("Question 1", exact=True).fill("どうして？")
        press(staff, "Save")
        expect(staff.locator("form .error")).to_contain_text("Question 1 must be one line in the language of the test")
        staff.get_by_label("Question 1", exact=True).fill("Why did you choose <b>this</b> school?")
        office.ok(f"PATCH {form}", json={"pictures": []})
        press(staff, "Save")
        expect(staff.locator("form .error")).to_contain_text("Pictures: 0 of 10")
        sound(staff)
        press(staff, "Save")
        told(staff, "Saved")
        saved = office.ok(f"GET {form}")
        assert (saved["topics"], saved["pictures"], len(saved["required"])) == (None, [PARK.id], 1)

        candidate, asked = at_the_picture(office, sitting, code, pictures=True)
        page.set_viewport_size(PHONE)
        page.goto(f"/#code={code}")
        page.click("#resume-type")
        wait_for_turn(page, asked["turn"])
        expect(page.get_by_alt_text(EN["interview.picture"])).not_to_have_js_property("naturalWidth", 0)
        assert_accessible(page)
        page.click("#no-picture")
        wait_for_turn(page, asked["turn"] + 1)
        expect(page.locator("#picture")).to_be_hidden()
        assert office.session(candidate)["turns"][-1]["question"].endswith(PARK.alternative)

        staff.goto(f"/staff/#/sessions/{candidate.id}")
        expect(staff.locator("li.turn").nth(asked["turn"] - 1).get_by_alt_text(PARK.name)).to_be_visible()
        expect(staff.locator("li.turn img")).to_have_count(1)
