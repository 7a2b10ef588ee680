"""What the tests of the staff's pages share: a server, a browser, and a coordinator's steps."""

import contextlib

import httpx
from playwright.sync_api import expect

from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.settings import Settings
from tests.browser import assert_accessible, new_page
from tests.clients import Office
from tests.fakes import scripted_interviewer, serving

MARKUP = "<img src=x><b>Bold</b>"
PASSWORD = "a long enough password"


@contextlib.contextmanager
def served_office(home):
    """The machine takes everyone's language for Intermediate Mid."""
    with (
        contextlib.closing(scripted_interviewer(home, score=5)) as interviewer,
        serving(interviewer, Settings(home=home, time_zone="Asia/Tokyo")) as address,
        httpx.Client(base_url=address, timeout=60, trust_env=False) as client,
    ):
        yield Office(client, interviewer, home)


@contextlib.contextmanager
def office_with_password(home):
    """A served office whose admin can sign in with `PASSWORD`."""
    with served_office(home) as office:
        SignIns(office.store).set_password("admin", "admin", PASSWORD)
        yield office


@contextlib.contextmanager
def staff_page(browser, office, **options):
    """The test also fails on a text that is missing."""
    missing = []
    with new_page(browser, str(office.client.base_url), **options) as page:
        page.on("console", lambda line: line.text.startswith("no text for") and missing.append(line.text))
        yield page
    assert not missing


def press(place, name):
    place.get_by_role("button", name=name).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def agree(page, name):
    press(page.get_by_role("dialog"), name)


def told(page, news):
    expect(page.locator("#news")).to_contain_text(news)


def row(page, text):
    return page.get_by_role("row").filter(has_text=text)


def arrived(page, title):
    expect(page.locator("main:not([aria-busy]) h1")).to_have_text(title)


def visit(page, route, title):
    page.goto(f"/staff/#{route}")
    arrived(page, title)


def sign_in(page):
    page.goto("/staff/")
    page.get_by_label("User name").fill("admin")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    arrived(page, "Sittings")


def sound(page):
    """The page is accessible, fits its window, and has made no element of anyone's text."""
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert not page.locator("b, img[src=x]").count()


def upload(page, label, name, content):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})


def downloaded(page, name):
    with page.expect_download() as download:
        follow(page, name)
    return download.value.path().read_bytes()


def choose_password(page):
    page.get_by_label("New password").fill(PASSWORD)
    page.get_by_label("The same password again").fill(PASSWORD)
    press(page, "Set the password")
    arrived(page, "Sittings")
