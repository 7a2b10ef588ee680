"""The test taker's page in real Chromium, against the real server with scripted engines."""

import json
import re
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.data.levels import Level
from mensetsu.data.records import Accommodation, Ending, Move, Outcome, State
from mensetsu.interview.answers import Answer
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import MAX_DURATION_S, wav_bytes
from tests.admin.page_steps import PASSWORD, press, sound, visit
from tests.browser import PHONE, assert_accessible, new_page
from tests.fakes import PACKS
from tests.interview.dialogue import speech
from tests.interview.page_steps import (
    ANSWERS,
    BLANK,
    EN,
    JA,
    NAME,
    Candidate,
    check_microphone,
    consent,
    expect_turn,
    open_site,
    says,
    skip_to_first_question,
    speak,
    unsent,
)
from tests.interview.page_steps import walk_to_first_question as walk
from tests.stores import sessions_in


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("page")
    (home / "translations").mkdir()
    added = {"language_name": "العربية", "dir": "rtl", "entry.title": "<i>أهلاً</i>"}
    cards = {f"card.ja.{play}": "بطاقة" for play in PACKS["ja"].role_plays}
    (home / "translations/ar.json").write_text(json.dumps(added | cards))
    with open_site(home) as site:
        yield site


@pytest.fixture
def page(site):
    with site.tab() as page:
        yield page


@pytest.fixture
def refused_page(page):
    """On a phone that does not allow the microphone."""
    page.context.clear_permissions()
    page.context.grant_permissions([])
    page.set_viewport_size(PHONE)
    return page


@pytest.fixture
def candidate(site):
    return Candidate(site)


def test_translations_match_each_other_and_the_page():
    assert EN.keys() == JA.keys()
    for key, words in EN.items():
        assert set(re.findall(r"{\w+}", words)) == set(re.findall(r"{\w+}", JA[key])), key
    folders = [Path(str(files(package))) / "web" for package in ("mensetsu.interview", "mensetsu.practice")]
    source = "".join(file.read_text("utf-8") for folder in folders for file in folder.rglob("*") if file.is_file())
    used = set(re.findall(r'data-text="(.+?)"', source)) | set(re.findall(r'"([a-z_]+\.[a-z_]+)"', source))
    levels = {f"level.{level}{part}" for level in Level for part in ("", ".about")}
    granted = {f"accommodation.{each}" for each in Accommodation}
    assert {key for key in used if not key.endswith((".js", ".css", ".svg", ".html"))} | levels | granted <= EN.keys()
    assert json.dumps(list(Level)) in source, "the report's scale"
    assert "innerHTML" not in source


def test_a_spoken_interview_with_each_button(site, page, candidate):
    page.goto("/")
    page.fill("#code", "WRONG")
    page.press("#code", "Enter")
    says(page, "#entry-problem", EN["entry.unknown_code"])
    assert_accessible(page)
    page.fill("#code", candidate.code.lower())
    page.press("#code", "Enter")
    expect(page.locator("#consent-whose")).to_have_text(f"{NAME}, your interview is in English.")
    expect(page.locator("#consent h1")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert_accessible(page)
    page.click("#briefing-next")
    check_microphone(page)
    says(page, "#briefing-length", "20 minutes")
    assert not candidate.session, "the clock must not run before Start"
    site.ready.clear()
    page.click("#start")
    says(page, "#connection", EN["connection.busy"])
    site.ready.set()
    expect_turn(page, 1)
    assert page.evaluate("awake")

    speak(page, 0.3)
    for number, button in enumerate(["#slower", "#not-understood", "#decline"], 2):
        expect_turn(page, number)
        assert page.is_visible("#never-studied") == (number <= 3)
        page.dblclick(button, delay=150)
    expect_turn(page, 5)
    assert candidate.moves == [Move.ANSWER, Move.SLOWER, Move.NOT_UNDERSTOOD, Move.DECLINE]
    assert unsent(page) == 0
    spectrum = np.abs(np.fft.rfft(candidate.recorded(1), 8 * RATE))
    assert (spectrum[800:].argmax() + 800) / 8 == pytest.approx(220, abs=8)


def test_never_studied_is_confirmed_and_a_coded_interview_shows_no_level(page, candidate):
    skip_to_first_question(page, candidate.code)
    page.click("#never-studied")
    assert_accessible(page)
    page.click("#never-studied-cancel")
    assert not candidate.moves
    page.click("#never-studied")
    with page.expect_response("**/0.wav"):
        page.click("#never-studied-confirm")
    expect(page.locator("#end-message")).to_have_text(candidate.session.closing)
    assert candidate.session.ending is Ending.SELF_DECLARED
    assert page.is_hidden("#result")
    assert page.evaluate("[track.readyState, awake, sessionStorage.length]") == ["ended", False, 0]
    assert_accessible(page)
    page.click("#finish")
    page.fill("#code", candidate.code)
    page.click("#code-submit")
    says(page, "#notice", EN["unreleased.title"])


def answer_elsewhere(service, session_id, until):
    while not until(session := service.advance(service.store.sessions.get(session_id))):
        service.store_answer(session, len(session.turns), Answer(text=speech("ja", 70, len(session.turns))))
    return session


def test_a_typed_trial_has_furigana_a_card_and_a_level(site, refused_page):
    page = refused_page
    walk(page, trial="ja", typing=True)
    page.fill("#typed-answer", "はい、元気です。")
    page.reload()
    page.click("#resume-continue")
    expect_turn(page, 1)
    page.click("#done")
    expect_turn(page, 2)
    page.click("#done")
    says(page, "#hint", EN["hint.no_answer"])
    page.fill("#typed-answer", "私は")
    page.click("#slower")
    expect_turn(page, 3)
    assert page.input_value("#typed-answer") == "私は"
    session_id = sessions_in(site.service.store, "trial-ja")[0].id
    session = answer_elsewhere(site.service, session_id, lambda session: session.turns[-1].question.card)
    assert session.turns[0].transcript.text == "はい、元気です。"
    page.click("#done")
    expect_turn(page, len(session.turns))
    assert page.locator("#question ruby rt").count()
    card = session.turns[-1].question.card
    read = "".join(piece + reading for piece, reading in PACKS["ja"].ruby(card["ja"]))
    for code, words in {"en": card["en"], "ja": read, "ar": "بطاقة"}.items():
        page.select_option("#page-language", code)
        expect(page.locator(f"#card-text:lang({code})")).to_have_text(words)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert_accessible(page)

    pending = {"rating": None, "rating_pending": True}
    page.route("**/state", lambda route: route.fulfill(json=route.fetch().json() | pending))
    answer_elsewhere(site.service, session_id, lambda session: session.state is State.FINISHED)
    says(page, "#end-note", EN["result.pending"])
    page.reload()
    page.click("#resume-continue")
    says(page, "#end-note", EN["result.pending"])
    assert page.is_hidden("#result")
    page.unroute_all(behavior="wait")
    expect(page.locator("#result")).to_be_visible()
    expect(page.locator("#end-note")).to_be_empty()
    level = re.search(r"\((\w+)\)", page.inner_text("#result-level"))[1]
    says(page, "#result-description", EN[f"level.{level}.about"])
    says(page, "#result", EN["result.provisional"])
    page.select_option("#page-language", "ja")
    says(page, "#result-level", JA[f"level.{level}"])
    assert_accessible(page)

    show = "rating => import('./steps/result.js').then(({showResult}) => showResult(rating))"
    page.evaluate(show, {"level": "NM", "cefr": "below A1", "interval": ["NL", "NH"], "flags": ["not_ratable"]})
    says(page, "#result", JA["result.tentative"])
    page.evaluate(show, {"level": None, "cefr": None, "interval": None, "flags": []})
    says(page, "#end-note", JA["result.none"])
    assert page.is_hidden("#result")


def test_the_page_language_follows_the_browser_and_then_the_chooser(site):
    browser = site.page.context.browser
    with new_page(browser, site.address, locale="ja-JP", extra_http_headers={"Via": "1.1 proxy"}) as page:
        page.goto("/")
        says(page, "#entry h1", JA["entry.title"])
        assert page.is_hidden("#trial")
        says(page, "#model-written", JA["model_written"])
        assert (page.title(), page.inner_text("label[for=code] rt")) == ("会話テスト", "い")
        tags = ["zh-TW", "zh-HK", "zh-CN", "zh", "zh-SG", "pt-BR", "es-419", "fr", "not a tag"]
        choose = "([tags, codes]) => import('./page-language.js').then(m => tags.map(tag => m.preferred([tag], codes)))"
        chosen = page.evaluate(choose, [tags, ["en", "es", "pt", "zh-Hans", "zh-Hant", "our_own"]])
        assert chosen == [*["zh-Hant"] * 2, *["zh-Hans"] * 3, "pt", "es", "en", "en"]
        assert page.evaluate(choose, [tags[:3], ["zh-Hans", "zh-Hant", "zh", "zh-TW"]]) == ["zh-TW", "zh-TW", "zh"]
        page.select_option("#page-language", "ar")
        page.reload()
        says(page, "#entry h1:lang(ar)", "<i>أهلاً</i>")
        says(page, "#code-submit:lang(en)", EN["next"])
        expect(page.locator("#model-written")).to_be_empty()
        assert page.get_attribute("html", "dir") == "rtl"


def test_the_microphone_check_says_what_is_wrong_and_hears_when_typing_is_allowed(refused_page, candidate):
    page = refused_page
    consent(page, candidate.code)
    says(page, "#microphone-problem", EN["microphone.denied"])
    assert page.is_hidden("#microphone-type")
    assert_accessible(page)

    page.context.grant_permissions(["microphone"])
    page.evaluate("window.switchedOff = true")
    page.click("#microphone-record")
    page.wait_for_selector("#microphone[data-state=recording]")
    page.click("#microphone-record")
    says(page, "#microphone-problem", EN["microphone.no_signal"])
    assert page.is_hidden("#microphone-continue")

    page.evaluate("Object.defineProperty(window, 'isSecureContext', {value: false}), null")
    page.click("#microphone-record")
    says(page, "#microphone-problem", EN["microphone.insecure"])
    candidate.staff("PATCH", typed_answers=True)
    page.click("#microphone-type")
    expect(page.locator("#briefing-typing")).to_be_visible()


def test_repeat_keeps_what_was_said_and_records_nothing_while_it_plays(page, candidate):
    fetched = []
    page.route("**/1.wav", lambda route: fetched.append(route.fulfill(body=wav_bytes(np.zeros(RATE)))))
    skip_to_first_question(page, candidate.code)
    page.wait_for_timeout(500)
    # The microphone is live before the repeat and gives zeros from then on.
    page.evaluate("document.getElementById('repeat').click(); track.enabled = false")
    page.evaluate("""window.listenedS = 0, import('./audio/microphone.js').then(({microphone}) =>
        microphone.addEventListener('block', ({detail}) => {
          if (document.getElementById('interview').dataset.state !== 'speaking') listenedS += detail.seconds;
        }))""")
    with page.expect_response(ANSWERS):
        speak(page)
    samples = candidate.recorded(1)
    spoken = np.flatnonzero(samples)[-1]
    assert spoken > 0.3 * RATE
    assert (len(samples) - spoken) / RATE < page.evaluate("listenedS") + 0.4
    assert len(fetched) == 1


def test_an_answer_outlives_a_lost_connection_a_lost_reply_and_a_reload(page, candidate):
    skip_to_first_question(page, candidate.code)
    page.route(ANSWERS, lambda route: (route.fetch(), route.abort()), times=1)
    page.route(ANSWERS, lambda route: route.fulfill(body="<h1>Sign in to the Wi-Fi</h1>"), times=1)
    speak(page)
    expect_turn(page, 2)
    page.route(ANSWERS, lambda route: route.abort())
    speak(page)
    says(page, "#connection", EN["connection.lost"])
    page.reload()
    says(page, "#resume-whose", NAME)
    assert (unsent(page), len(candidate.moves)) == (1, 1)
    page.unroute(ANSWERS)
    page.click("#resume-continue")
    expect_turn(page, 3)
    assert (unsent(page), candidate.moves) == (0, [Move.ANSWER] * 2)

    question = page.inner_text("#question")
    page.reload()
    page.click("#resume-continue")
    expect_turn(page, 3)
    assert page.inner_text("#question") == question
    page.reload()
    says(page, "#resume-whose", NAME)
    assert_accessible(page)
    page.click("#not-you")
    expect(page.locator("#code")).to_be_visible()


def test_neither_a_proxys_404_nor_a_spoilt_upload_costs_the_answer(page, candidate):
    skip_to_first_question(page, candidate.code)
    # The last route is tried first.
    page.route(ANSWERS, lambda route: route.fulfill(status=400, json={"detail": "the upload was cut off"}), times=1)
    page.route(ANSWERS, lambda route: route.fulfill(status=404, body="404 page not found"), times=2)
    speak(page)
    expect_turn(page, 2)
    assert candidate.moves == [Move.ANSWER]


def test_it_goes_on_after_a_refusal_a_wait_and_no_sound(site, page, candidate):
    skip_to_first_question(page, candidate.code)
    page.route(ANSWERS, lambda route: route.fulfill(status=413, body="<h1>Too large</h1>"), times=2)
    speak(page)
    says(page, "#problem", EN["problem.too_large"])
    expect_turn(page, 1)

    page.route("**/2.wav", lambda route: route.fulfill(status=500))
    page.click("#slower")
    expect_turn(page, 2)
    says(page, "#problem", EN["problem.no_sound"])

    site.ready.clear()
    with page.expect_response(ANSWERS) as reply:
        speak(page)
    site.ready.set()
    assert reply.value.status == 202
    expect_turn(page, 3)
    assert candidate.moves == [Move.SLOWER, Move.ANSWER]

    page.route(ANSWERS, lambda route: route.fulfill(status=401, json={"detail": "this token is not known"}), times=2)
    speak(page)
    says(page, "#entry-problem", EN["entry.session_lost"])
    page.fill("#code", candidate.code)
    page.click("#code-submit")
    says(page, "#resume:not([hidden])", EN["resume.safe"])
    page.click("#resume-continue")
    expect_turn(page, 4)


def test_interruptions_keep_the_audio_and_lead_to_a_pause(site, page, candidate):
    skip_to_first_question(page, candidate.code)
    page.evaluate("track.stop(); track.dispatchEvent(new Event('ended'))")
    expect_turn(page, 2)
    says(page, "#problem", EN["problem.interrupted"])
    first, second = candidate.session.turns
    assert first.recording and first.transcript.outcome is Outcome.FAULT
    assert second.question.core == first.question.core

    with page.expect_response(ANSWERS):
        page.evaluate("hide(true); capture.port.close()")
    page.wait_for_timeout(300)
    assert page.get_attribute("#interview", "data-state") == "thinking"
    page.evaluate("hide(false)")
    expect_turn(page, 3)
    page.evaluate("capture.context.suspend()")
    expect(page.locator("#paused")).to_be_visible()
    assert candidate.session.state is State.PAUSED
    assert_accessible(page)
    page.click("#paused-continue")
    check_microphone(page, sample=False)
    expect_turn(page, 4)
    mute = "Object.defineProperty(track, 'muted', {get: () => !window.unmuted}), track.dispatchEvent(new Event('mute'))"
    page.evaluate(f"{mute}, window.unmuted = true")
    page.wait_for_timeout(200)
    assert page.evaluate("window.unmuted = false, track.readyState") == "live", "a brief mute is no loss"
    page.evaluate("track.dispatchEvent(new Event('mute'))")

    for number in (5, 6):
        page.wait_for_selector(f"#interview[data-turn='{number}']")
        page.evaluate(mute)
    expect(page.locator("#paused")).to_be_visible()
    site.service.resume(candidate.session)
    expect_turn(page, 7)
    assert candidate.moves == [Move.FAULT] * 6


def test_an_iphones_microphone_is_closed_while_a_question_plays(page, candidate):
    skip_to_first_question(page, candidate.code)
    page.evaluate("""() => {
      Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0)" });
      const play = HTMLMediaElement.prototype.play;
      window.whilePlaying = [];
      HTMLMediaElement.prototype.play = function () { whilePlaying.push(track.readyState); return play.call(this); };
    }""")
    page.click("#repeat")
    speak(page)
    expect_turn(page, 2)
    assert page.evaluate("[...whilePlaying, track.readyState]") == ["ended", "ended", "live"]
    assert candidate.moves == [Move.ANSWER]


def assert_in_view(page, *ids):
    """Each element is wholly on the screen, and nothing covers its last line."""
    hidden = """(ids) => ids.filter((id) => {
      const element = document.getElementById(id), { top, bottom, left, right } = element.getBoundingClientRect();
      const within = top >= 0 && bottom <= innerHeight && left >= 0 && right <= innerWidth;
      return !within || !element.contains(document.elementFromPoint((left + right) / 2, bottom - 3));
    })"""
    assert page.evaluate(hidden, ids) == []


def longest_tasks(pack):
    """What `next` holds at the start of each of a pack's two longest role plays, and in its longest picture task."""
    opening = f"{max(pack.phrases.acknowledge, key=len)} {max(pack.phrases.role_play_start, key=len)}"
    plays = [(f"{opening} {each.setup} {each.lines[0].text}", each.card) for each in pack.role_plays.values()]
    for shown in ("en", "ja"):
        text, card = max(plays, key=lambda play, shown=shown: len(play[0]) + len(play[1][shown]))
        yield "card", {"ruby": pack.ruby(text), "card": card, "card_ruby": pack.ruby(card[pack.language.code])}
    picture = max(pack.pictures.values(), key=lambda each: len(each.text))
    yield "picture", {"ruby": pack.ruby(picture.text), "picture_url": picture.url}


def set_name_and_logo(site, page, name):
    SignIns(site.office.store).set_password("admin", "admin", PASSWORD)
    page.request.post("/api/v1/sign-in", data={"name": "admin", "password": PASSWORD})
    visit(page, "/branding", "Name and logo")
    logo = b'<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><circle cx="15" cy="15" r="9"/></svg>'
    page.get_by_label("Choose a logo").set_input_files({"name": "a.svg", "mimeType": "image/svg+xml", "buffer": logo})
    expect(page.get_by_alt_text("Logo")).to_be_visible()
    page.get_by_label("School's name").fill(name)
    with page.expect_response(lambda reply: reply.request.method == "GET" and reply.url.endswith("/branding")):
        press(page, "Save the name")
    sound(page)
    page.context.clear_cookies()


def test_each_step_fits_a_small_phone_and_is_accessible_in_the_dark(site, page, candidate):
    set_name_and_logo(site, page, "<b>Minato</b> International College of Languages")
    page.set_viewport_size({"width": 360, "height": 600})
    page.emulate_media(color_scheme="dark")
    page.goto(candidate.link)
    says(page, "#school-name", "<b>Minato</b>")
    expect(page.locator("#school-logo")).to_have_js_property("naturalWidth", 90)
    for button in ("consent-agree", "briefing-next"):
        page.wait_for_selector(f"#{button}")
        assert_in_view(page, button)
        page.click(f"#{button}")
    page.wait_for_selector("#microphone .face[data-look=listening]")
    says(page, "#sample-question", PACKS["en"].phrases.wind_down[0].text)
    assert_in_view(page, "sample-question", "microphone-record")
    check_microphone(page)
    assert_in_view(page, "start")
    page.click("#start")
    expect_turn(page, 1)
    says(page, "#time-left", "Up to 20 min left")
    says(page, "#length", EN["length.short"])
    assert_in_view(page, "question", "done", "never-studied")
    assert not page.evaluate("document.getAnimations().length"), "the page prefers reduced motion"

    show = """async ([task, language]) => {
      const { showQuestion, showConditions } = await import("./steps/question.js");
      showQuestion({ turn: 9, progress: 0.5, minutes_left: 12, answer_length: "long", ...task }, { language });
      showConditions(task, { asText: true });
    }"""
    for shown, words in (("en", EN), ("ja", JA)):
        page.select_option("#page-language", shown)
        says(page, "#done", words["interview.done"])
        for language, pack in PACKS.items():
            for part, task in longest_tasks(pack):
                page.evaluate(show, [task, language])
                assert_in_view(page, part, "question", "done")
    expect(page.locator("#spoken-time")).not_to_have_text("0:00")
    page.evaluate("document.querySelectorAll('main > section:not(#report)').forEach((step) => (step.hidden = false))")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        assert_accessible(page, only="color-contrast")


def test_a_long_silence_sends_the_answer_after_a_notice(page, candidate):
    skip_to_first_question(page, candidate.code)
    page.wait_for_timeout(600)
    page.evaluate("track.enabled = false")
    page.evaluate("import('./audio/silence.js').then(({LIMITS_S}) => (LIMITS_S.question.afterSpeech = 6))")
    says(page, "#hint", EN["hint.quiet"])
    page.evaluate("import('./audio/silence.js').then(({LIMITS_S}) => (LIMITS_S.question.afterSpeech = 0.5))")
    expect_turn(page, 2)
    assert candidate.moves == [Move.ANSWER]


def test_silence_limits(page):
    page.goto(BLANK)
    watch = """async ([card, parts]) => {
      const watch = new (await import('./audio/silence.js')).SilenceWatch(card), first = {};
      let count = 0;
      for (const [levels, seconds] of parts) {
        for (let block = 0; block < seconds * 20; block++) {
          count++;
          first[watch.push({level: levels[block % levels.length], seconds: 0.05})] ??= Math.round(count / 20);
        }
      }
      delete first.null;
      return first;
    }"""
    room, fan, click, speech = [0.001], [0.03, 0.04], [0.5] + [0.001] * 19, [0.1] * 5 + [0.002]
    for card, parts, expected in [
        (False, [(room, 30)], {"quiet": 14, "over": 20}),
        (False, [(fan, 30)], {"quiet": 14, "over": 20}),
        (False, [(click, 30)], {"quiet": 14, "over": 20}),
        (False, [([0], 30)], {"no_signal": 5, "over": 20}),
        (False, [(room, 1), (speech, 0.15), (room, 30)], {"quiet": 7, "over": 13}),
        (False, [(speech, 5), (room, 11), (speech, 4), (room, 30)], {"quiet": 11, "over": 32}),
        (False, [([0.0018] * 5 + [0.0001], 30), ([0.0001], 30)], {"quiet": 36, "over": 42}),
        (False, [(speech, 310)], {"long": MAX_DURATION_S - 17, "over": MAX_DURATION_S - 2}),
        (True, [(room, 60)], {"quiet": 39, "over": 45}),
    ]:
        assert page.evaluate(watch, [card, parts]) == expected
