"""The practice page and the teacher's page of text levels, which share the routes, a server and a browser."""

import pytest
from playwright.sync_api import expect

from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.runtime.engines import BusyError
from tests.admin.page_steps import MARKUP, PASSWORD, arrived, follow, press, row, sound, upload
from tests.browser import PHONE
from tests.clients import failing, refusal
from tests.fakes import HEARD
from tests.interview.page_steps import EN, JA, Candidate, open_site, says, skip_to_first_question

ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("page"), extra_http_headers=ELSEWHERE) as site:
        yield site


@pytest.fixture
def page(site):
    with site.tab() as page:
        page.set_viewport_size(PHONE)
        yield page


def send(page, line):
    page.fill("#talk[data-state=ready] #line", line)
    page.press("#line", "Enter")


def last(page, who):
    return page.locator(f".line.{who}").last


def test_a_learner_goes_from_their_report_to_a_typed_conversation_at_their_level(site, page, monkeypatch):
    sitting, (code, _) = site.office.sitting()
    site.office.rated(sitting, "001", 7)
    site.office.ok(f"POST /sittings/{sitting}/release", json={"keys": [site.office.roster(sitting)["001"]["key"]]})
    page.goto(f"/#code={code}")
    page.click("#report-practice")
    expect(page.locator("#band")).to_have_value("B2")
    page.select_option("#grammar", "present-perfect")
    sound(page)
    page.click("#begin")

    send(page, " ")
    says(page, "#problem", EN["practice.empty"])
    send(page, "😀" * 1001)
    says(page, "#problem", "That is 1,001 characters")
    send(page, "今日はとてもいい天気ですね。")
    says(page, "#problem", "That did not seem to be English")
    send(page, f"😀😀😀 {MARKUP} Yesterday I goed to the library.")
    expect(last(page, "learner").locator(".correction")).to_contain_text("goed → wentThis word does not take")
    expect(page.locator(".mended")).to_have_text(["goed"])
    last(page, "learner").get_by_text("library").click()
    expect(page.locator("#article-word")).to_have_text("library")
    expect(page.locator("#article-meanings [lang=ja]")).to_have_text(["図書館"])
    expect(page.locator("#article-source")).to_contain_text("glossary")
    sound(page)
    page.keyboard.press("Escape")

    page.click("#exercise")
    expect(last(page, "partner")).to_contain_text("Say this another way")
    page.reload()
    expect(page.locator(".line")).to_have_count(6)
    page.click("#dont_know")
    expect(last(page, "partner")).to_contain_text("One way is")
    page.click("#easier")
    expect(page.locator("#talk-band")).to_have_text("English, B1")

    with monkeypatch.context() as patch:
        patch.setattr(site.service.engines.priority, "give_way", failing(BusyError("a test is on")))
        send(page, "I like tea.")
        says(page, "#problem", EN["practice.busy"])
    expect(page.locator("#line")).to_have_value("I like tea.")
    sound(page)
    page.click("#leave")
    page.click("#entry-practice a")
    expect(page.locator("#code")).to_be_visible()
    assert page.evaluate("sessionStorage.length") == 0
    page.fill("#code", code.lower())
    page.press("#code", "Enter")
    expect(page.locator("#band")).to_have_value("B2")

    page.click("#begin")
    expect(page.locator("#talk[data-state=ready]")).to_be_visible()
    site.office.ok(f"POST /candidates/{site.office.roster(sitting)['001']['key']}/code")
    last(page, "partner").locator(".word").first.click()
    says(page, "#dictionary-state", EN["practice.code_ended"])


def test_practice_opens_at_the_end_of_the_interview_and_is_spoken_in_japanese(site, page):
    candidate = Candidate(site)
    page.goto("/practice.html")
    for code, problem in (("ｗｒｏｎｇ、", "entry.unknown_code"), (candidate.code, "practice.not_finished")):
        page.fill("#code", code)
        page.press("#code", "Enter")
        says(page, "#entry-problem", EN[problem])
    skip_to_first_question(page, candidate.code)
    page.click("#never-studied")
    page.click("#never-studied-confirm")
    page.click("#end-practice")
    says(page, "#band-about", EN["practice.untold_band"])

    page.select_option("#page-language", "ja")
    page.select_option("#language", "ja")
    with page.expect_response("**/practice/speech") as spoken:
        page.click("#begin")
    assert spoken.value.headers["content-type"] == "audio/wav"
    page.click("#record")
    page.wait_for_function("() => document.querySelector('#loudness').value > 0.5")
    page.wait_for_timeout(300)
    page.get_by_role("button", name=JA["interview.done"]).click()
    expect(last(page, "learner")).to_have_text(JA["practice.heard"] + HEARD["ja"])
    assert page.evaluate("track.readyState") == "ended"
    last(page, "learner").get_by_text("友達").click()
    expect(page.locator("#article-reading")).to_have_text("ともだち")
    page.locator("#dictionary").get_by_role("button", name="テニス").press("Enter")
    expect(page.locator("#article-meanings")).to_contain_text("tennis")
    sound(page)


def test_a_teacher_levels_a_text_with_and_without_their_own_list(site, page):
    SignIns(site.office.store).set_password("examiner", "examiner", PASSWORD)
    page.goto("/staff/")
    page.get_by_label("User name").fill("examiner")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    follow(page, "Text level")
    arrived(page, "How hard is this text?")

    def check(text):
        page.get_by_label("Text", exact=True).fill(text)
        page.get_by_role("button", name="Check the level", disabled=False).click()

    for text, problem in (("1 2 3", "no words"), ("a" * 20_001, "20,001"), (HEARD["ja"], "not seem to be in English")):
        check(text)
        expect(page.locator("form .error")).to_contain_text(problem)
    text = f"😀😀 {MARKUP}\nWe have postponed the party indefinitely."
    page.get_by_label("Readers' level").select_option("B1")
    check(text)
    expect(page.locator("mark").last).to_contain_text("indefinitely")
    expect(page.locator(".passage")).to_contain_text("😀😀 <img")
    expect(row(page, "present perfect")).to_contain_text("have postponed")
    sound(page)

    upload(page, "Your own word list", "list.csv", b"word,band\nparty,Z9\n")
    expect(page.locator("[role=status] .error")).to_contain_text("row 2: 'Z9' is not a band")
    upload(page, "Your own word list", "list.csv", b"word,band\nparty,C2\nindefinitely,A1\n")
    check(text)
    expect(page.locator("mark").last).to_have_text("party C2")

    page.goto("/practice.html")
    page.click("#begin")
    expect(page.locator(".line.partner")).to_be_visible()
    page.context.clear_cookies()


def test_a_word_list_that_could_not_come_back_with_a_text_is_refused(site):
    content = "word,band\n" + "".join(f"{'long' * 15}{number},B1\n" for number in range(3_000))
    assert "3,000 words" in refusal(site.office.call("POST /word-lists?language=en", content=content), 413)
