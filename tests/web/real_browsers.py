"""A whole spoken interview and its review, in Firefox and in WebKit. scripts/test-browsers runs this file.

Nothing in the browser is mocked: its microphone and its speaker are a PulseAudio server's.
"""

import time
from typing import NamedTuple

import numpy as np
import pytest
from scipy.signal import spectrogram
from selenium.common import ElementNotInteractableException, StaleElementReferenceException, TimeoutException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from mensetsu.data.records import Move
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import decode
from tests.admin.page_steps import PASSWORD, office_with_password
from tests.clients import STORY, Candidate
from tests.other_browsers import firefox, webkit
from tests.sound_system import listening, say, sound_system
from tests.speech.sounds import spoken
from tests.stores import sessions_in

TIMEOUT_S = 60
ANSWERS = ("日曜日にテニスをします。", "駅の近くに住んでいます。", "去年、京都に行きました。")
RELOAD_AT = 3
TIME_LIMIT_S = 120
"""The shortest limit that a sitting can have. The interview winds down after a minute."""
LIKENESS = {"least": 0.6, "usual": 0.8}
"""Another sentence scores about 0.4, and 44.1 kHz taken for 48 about 0.5. A starved browser drops samples."""
STEP = """
const step = document.querySelector("main > section:not([hidden])");
return step && {id: step.id, ...step.dataset};
"""
PLAYER = (
    "const {paused, currentTime, duration} = document.querySelector('audio'); return {paused, currentTime, duration};"
)
ERRORS = """
if (!window.errors) {
  window.errors = [];
  addEventListener("error", ({message}) => errors.push(message));
  addEventListener("unhandledrejection", ({reason}) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({violatedDirective}) => errors.push(violatedDirective));
}
return errors;
"""


class Exchange(NamedTuple):
    heard: np.ndarray
    """What the speaker played before the answer."""
    said: np.ndarray
    seconds: float
    """The time from when the page was seen to listen until Done."""


class Desk:
    """A browser with a microphone and a speaker. Its steps depend on no text and no layout."""

    def __init__(self, browser, environment, heard):
        self.browser, self.environment, self.heard = browser, environment, heard

    def until(self, condition):
        """Return the first true value of `condition()`. Fail if the page has had an uncaught error."""

        def checked(browser):
            assert not (errors := browser.execute_script(ERRORS)), errors
            return condition()

        passing = (ElementNotInteractableException, StaleElementReferenceException)
        try:
            return WebDriverWait(self.browser, TIMEOUT_S, 0.2, passing).until(checked)
        except TimeoutException:
            pytest.fail(f"The page stays at: {self.browser.find_element(By.TAG_NAME, 'main').text}")

    def press_if_shown(self, selector):
        for control in self.browser.find_elements(By.CSS_SELECTOR, f":is({selector}):not([aria-disabled=true])"):
            if control.is_displayed():
                control.click()
                return control
        return None

    def press(self, selector):
        return self.until(lambda: self.press_if_shown(selector))

    def step(self):
        return self.browser.execute_script(STEP) or {"id": None}

    def speak(self, samples):
        # The room is quiet for a moment on both sides, as it is with a person.
        say(self.environment, np.pad(samples, RATE // 2))

    def go_on(self):
        """Do what the step asks for. Return the step if it waits for an answer, or is the end."""
        step = self.step()
        assert step["id"] != "paused"
        if step["id"] == "end" or step.get("state") == "listening":
            return step
        if step["id"] == "microphone" and step.get("state") in ("recording", "hearing"):
            self.speak(spoken(ANSWERS[0], "ja"))
            self.press("#microphone-record")
        elif step["id"] and "turn" not in step:
            self.press_if_shown(f"#{step['id']} button.primary")
        return None


def likeness(sound, wanted):
    """Return the correlation between the spectrogram of `wanted` and that of the part of `sound` most like it.

    The waves themselves cannot be compared, since Firefox's gain control shifts their phase.
    """
    whole, part = (
        np.sqrt(spectrogram(each, nperseg=512, noverlap=352, mode="magnitude")[2]) for each in (sound, wanted)
    )
    width = part.shape[1]
    stretches = (whole[:, start : start + width] for start in range(whole.shape[1] - width + 1))
    return max((np.corrcoef(each.ravel(), part.ravel())[0, 1] for each in stretches if each.any()), default=0)


def loud_seconds(sound):
    """Return for how long the sound is louder than silence, in steps of 10 ms."""
    return np.count_nonzero(np.abs(sound[: len(sound) // 160 * 160]).reshape(-1, 160).max(axis=1) > 0.02) / 100


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with office_with_password(tmp_path_factory.mktemp("home")) as office:
        yield office


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def desk(request):
    with sound_system() as environment, listening(environment) as heard, request.param(environment) as browser:
        print(browser.name, browser.capabilities["browserVersion"])
        yield Desk(browser, environment, heard)


@pytest.fixture(scope="module")
def interview(desk, office):
    """Sit an interview, with one reload. Return the session, and what was said and heard at each turn."""
    sitting, (code, _) = office.sitting(language="ja", questions_as_text=True, time_limit_s=TIME_LIMIT_S)
    desk.browser.get(f"{office.client.base_url}/")
    desk.press("#code").send_keys(code)
    turns, reloaded = {}, False
    while (step := desk.until(desk.go_on))["id"] != "end":
        number, heard, began = int(step["turn"]), desk.heard(), time.monotonic()
        if number == RELOAD_AT and not reloaded:
            desk.browser.refresh()
            reloaded = True
            continue
        assert number not in turns, f"turn {number} is asked again"
        said = spoken(ANSWERS[number % len(ANSWERS)], "ja")
        desk.speak(said)
        desk.press("#done")
        turns[number] = Exchange(heard, said, time.monotonic() - began)
        desk.until(lambda answered=step: desk.step() != answered)
    assert reloaded
    (session,) = sessions_in(office.store, sitting)
    return session, turns


def test_the_interview_ends_with_a_rating(interview, desk, office):
    session, turns = interview
    assert len(session.turns) > RELOAD_AT
    assert list(turns) == list(range(1, len(session.turns) + 1))
    assert {turn.analysis.move for turn in session.turns} == {Move.ANSWER}
    assert session.ending is not None
    assert desk.until(lambda: office.store.sessions.get(session.id).ratings)


def test_each_question_is_played_whole(interview, office):
    session, turns = interview
    for number, turn in enumerate(session.turns, 1):
        question = decode(office.interviewer.service.speaker.say(turn.question.text, "ja")).samples
        assert loud_seconds(turns[number].heard) >= 0.9 * loud_seconds(question) > 0, number


def test_the_server_stores_the_sound_that_was_spoken(interview, desk, office):
    session, turns = interview
    desk.until(lambda: office.store.sessions.get(session.id).ratings)
    likenesses = []
    for number, turn in enumerate(office.store.sessions.get(session.id).turns, 1):
        stored, (_, said, seconds) = decode(office.store.recordings.read(turn.recording)).samples, turns[number]
        assert len(said) / RATE < len(stored) / RATE == pytest.approx(seconds, abs=1.5), number
        likenesses.append(likeness(stored, said))
    print("Likeness of each answer:", np.round(likenesses, 2))
    assert min(likenesses) > LIKENESS["least"]
    assert np.median(likenesses) > LIKENESS["usual"]


def test_a_candidate_reads_a_report(desk, office):
    # The scripted recogniser hears one sentence every time, which earns no level. So this interview is typed.
    sitting, (code, _) = office.sitting(language="ja", typed_answers=True)
    candidate = Candidate(office.client, code=code)
    candidate.sit(STORY["ja"])
    office.ok(f"POST /sessions/{candidate.id}/ratings", "examiner", json={"level": "IM"})
    assert office.ok(f"POST /sittings/{sitting}/release", json={"keys": [office.roster(sitting)["001"]["key"]]})[
        "released"
    ]
    desk.browser.get(f"{office.client.base_url}/")
    desk.press("#code").send_keys(code + Keys.ENTER)
    desk.until(lambda: desk.step()["id"] == "report")
    assert "IM" in desk.browser.find_element(By.ID, "report-level").text
    assert desk.browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")


def test_an_examiner_plays_an_answer_and_seeks_in_it(interview, desk, office):
    session, turns = interview
    browser, said = desk.browser, turns[1].said
    browser.set_window_size(1280, 900)
    browser.get(f"{office.client.base_url}/staff/#/sessions/{session.id}")
    desk.press("[autocomplete=username]").send_keys("admin")
    desk.press("[type=password]").send_keys(PASSWORD + Keys.ENTER)
    desk.heard()
    desk.press(".turn [data-key=play]")
    first = desk.until(lambda: (player := browser.execute_script(PLAYER))["currentTime"] > 0 and player)
    assert first["duration"] == pytest.approx(session.turns[0].recording.duration_s, abs=0.05)
    desk.until(lambda: "/turns/2/" in browser.find_element(By.TAG_NAME, "audio").get_attribute("src"))
    desk.until(lambda: browser.execute_script(PLAYER)["currentTime"] > 0)
    desk.press(".transport .play")
    assert likeness(desk.heard(), said) > LIKENESS["least"]

    # A click on the middle of the slider goes to the middle of the answer.
    desk.press(".transport [type=range]")
    middle = browser.execute_script(PLAYER)
    assert middle["paused"]
    assert middle["currentTime"] == pytest.approx(middle["duration"] / 2, abs=0.2)
    desk.press(".transport .play")
    after = desk.until(
        lambda: (player := browser.execute_script(PLAYER))["currentTime"] != middle["currentTime"] and player
    )
    assert after["currentTime"] > middle["currentTime"]
