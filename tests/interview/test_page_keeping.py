"""The test taker's page loses nothing that was said, and tells the truth about it, in real Chromium."""

import pytest
from playwright.sync_api import expect

from mensetsu.data.records import Move, Outcome, Transcript
from tests.browser import assert_accessible
from tests.interview.page_steps import (
    BLANK,
    EN,
    JA,
    Candidate,
    expect_turn,
    open_site,
    says,
    skip_to_first_question,
    speak,
    unsent,
)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("keeping")) as site:
        yield site


@pytest.fixture
def page(site):
    with site.tab() as page:
        yield page


@pytest.fixture
def candidate(site, page):
    """At the first question."""
    candidate = Candidate(site)
    skip_to_first_question(page, candidate.code)
    return candidate


def begin_to_answer(page):
    """Until the server has stored about a second, in which the page has heard speech."""
    page.wait_for_event("response", lambda reply: "/streams/" in reply.url and reply.url.endswith("/2") and reply.ok)


def test_a_duplicated_tab_takes_over_and_the_first_stops_and_can_take_it_back(page, candidate):
    begin_to_answer(page)
    with page.expect_popup() as opened:
        page.evaluate("void open('/')")  # The new tab gets a copy of this one's storage, token and all.
    with opened.value as other:
        other.click("#resume-continue")
        says(page, "#notice:not([hidden])", EN["moved.about"])
        says(page, "#fate", EN["fate.kept"])
        assert page.evaluate("track.readyState") == "ended"
        assert_accessible(page)
        expect_turn(other, 1)
        speak(other)
        expect_turn(other, 2)
        page.click("#notice-continue")
        says(other, "#notice:not([hidden])", EN["moved.about"])
    expect_turn(page, 2)
    assert candidate.moves == [Move.ANSWER]
    assert candidate.session.turns[0].earlier_recordings[0].duration_s > 0.5


def test_a_reload_and_slower_keep_the_part_that_was_said_and_say_so(page, candidate):
    begin_to_answer(page)
    page.reload()
    page.click("#resume-continue")
    says(page, "#problem", EN["problem.resumed"])
    begin_to_answer(page)
    page.click("#repeat")
    says(page, "#problem", EN["problem.go_on"])
    page.click("#slower")
    says(page, "#problem", EN["problem.start_again"])
    assert [each.duration_s > 0.5 for each in candidate.session.turns[0].earlier_recordings] == [True, True]


def test_an_unattended_page_waits_for_a_tap(site, page, candidate, monkeypatch):
    silent = Transcript(outcome=Outcome.SILENT, producer="scripted")
    monkeypatch.setattr(site.service.streams, "transcript", lambda *_: silent)
    page.evaluate("import('./audio/silence.js').then(({LIMITS_S}) => void (LIMITS_S.answer = 0.4))")
    says(page, "#paused:not([hidden])", EN["paused.absent_about"])
    assert (candidate.moves, page.evaluate("track.readyState")) == ([Move.FAULT] * 2, "ended")
    assert_accessible(page)
    page.click("#paused-continue")
    page.wait_for_selector("[data-turn='5']", state="attached")
    expect(page.locator("#paused")).to_be_visible()
    assert candidate.moves[2:] == [Move.SILENCE, Move.FAULT, Move.FAULT]


def test_a_new_code_stops_the_page_without_calling_it_erased(page, candidate):
    page.select_option("#page-language", "ja")
    begin_to_answer(page)
    candidate.staff("POST", "/code")
    expect(page.locator("#entry-problem")).to_have_text(JA["entry.new_code"])
    says(page, "#fate", JA["fate.waiting"])
    assert (page.evaluate("track.readyState"), unsent(page)) == ("ended", 1)


def test_an_answer_left_unsent_in_a_closed_tab_reaches_the_examiner_after_the_end(site, page, candidate):
    page.route("**/turns/**", lambda route: route.abort())
    speak(page, 0.5)
    says(page, "#connection", EN["connection.lost"])
    assert unsent(page) == 1
    page.evaluate("sessionStorage.clear()")
    page.goto(BLANK)
    page.unroute_all(behavior="ignoreErrors")
    site.office.ok(f"POST /sessions/{candidate.session.id}/finish")
    page.goto(candidate.link)
    says(page, "#notice:not([hidden])", EN["ended.about"])
    says(page, "#fate", EN["fate.kept"])
    assert candidate.session.turns[0].earlier_recordings[-1].duration_s > 0.4
    assert unsent(page) == 0
