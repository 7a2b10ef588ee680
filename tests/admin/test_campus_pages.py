"""The campus's pages in a real browser: a launch in a platform's frame, and a teacher who comes by single sign-on."""

import oidc_provider_mock
import pytest
from playwright.sync_api import expect

from tests.admin.page_steps import (
    MARKUP,
    agree,
    arrived,
    follow,
    office_with_password,
    press,
    row,
    sign_in,
    sound,
    staff_page,
    told,
    visit,
)
from tests.browser import chromium, new_page
from tests.clients import CLASSES
from tests.lti_platform import lti_platform, serving_wsgi


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with office_with_password(tmp_path_factory.mktemp("home")) as office:
        yield office


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


def fill_in(page, values):
    for name, value in values.items():
        page.locator(f"dialog [name={name}]").fill(" ".join(value) if isinstance(value, list) else value)


def test_a_frame_that_refuses_the_microphone_or_all_cookies_opens_the_test_in_a_tab(browser, office):
    address = str(office.client.base_url)
    with lti_platform(address) as platform:
        platform.enrol("u1", "Aiko", number="003")
        office.ok("POST /platforms", json=platform.registration)
        platform.launch(office.client, "u1")
        (course,) = office.ok("GET /courses")
        office.ok(f"PATCH /courses/{course['id']}", json={"sitting_id": office.sitting()[0]})
        with new_page(browser, address, others=[platform.address]) as page:
            frame = page.frame_locator("iframe")

            def opens_a_tab(because):
                page.goto(platform.course_page("u1", allow=""))
                expect(frame.locator("main")).to_contain_text(because)
                with page.context.expect_page() as opened:
                    follow(frame, "Open the test")
                expect(opened.value.locator("#consent-whose")).to_contain_text("Aiko")

            def without_cookie(route):
                location = office.client.get(route.request.url, headers={"Cookie": ""}).headers["location"]
                route.fulfill(status=303, headers={"Location": location})

            opens_a_tab("may not let the test use the microphone")
            page.context.clear_cookies()
            page.route("**/lti/login?*", without_cookie)
            opens_a_tab("does not let the test check who you are")


def test_an_invited_teacher_signs_on_and_reads_their_class(browser, office):
    sitting, _ = office.sitting(f"id,name\n001,{MARKUP}\n", name="Spring", classes=CLASSES)
    office.rated(sitting, "001", 5)
    office.ok(f"POST /sittings/{sitting}/release", json={"keys": [office.roster(sitting)["001"]["key"]]})
    with serving_wsgi(oidc_provider_mock.app()) as issuer, staff_page(browser, office, others=[issuer]) as page:
        # The provider's own form loads a style sheet from elsewhere.
        form = "<form method=post><button name=sub value=sato>Allow</button></form>"
        page.context.route(
            f"{issuer}/oauth2/authorize?*",
            lambda route: (
                route.fulfill(body=form, content_type="text/html")
                if route.request.method == "GET"
                else route.fallback()
            ),
        )
        sign_in(page)
        visit(page, "/campus", "Campus")
        press(page, "Set up single sign-on")
        fill_in(page, {"label": "Campus ID", "issuer": issuer, "client_id": "ours", "client_secret": "a secret"})
        agree(page, "Save")
        told(page, "Saved")
        visit(page, "/users", "Staff")
        press(page, "Invite a colleague")
        page.get_by_label("User name").fill("Sato")
        page.get_by_role("dialog").get_by_label("Role").select_option("teacher")
        page.get_by_role("checkbox", name="Middle").check()
        sound(page)
        agree(page, "Create the invitation")
        page.goto(page.get_by_role("textbox", name="Invitation link").input_value())
        press(page, "Continue with Campus ID")
        press(page, "Allow")
        arrived(page, "Your classes")

        page.context.clear_cookies()
        follow(page, "Middle")
        with page.context.expect_page() as opened:
            follow(page, "Sign in in a new tab")
        press(opened.value, "Allow")
        arrived(opened.value, "You are signed in")
        agree(page, "Carry on")
        expect(row(page, MARKUP)).to_contain_text("IM")
        follow(page, MARKUP)
        arrived(page, MARKUP)
        sound(page)
        visit(page, f"/sittings/{sitting}/results", "This page is not for teachers")
