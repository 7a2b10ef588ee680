"""A site for the test taker's page, and what a test taker does on it, for tests to build on."""

import contextlib
import json
import re

import httpx
import numpy as np
from playwright.sync_api import expect

from mensetsu.data.errors import NotFoundError
from mensetsu.runtime.engines import RATE
from mensetsu.settings import Settings
from mensetsu.speech.audio import decode, wav_bytes
from mensetsu.web.translations import SHIPPED
from tests.browser import LAPTOP, chromium, new_page
from tests.clients import Office
from tests.fakes import scripted_interviewer, serving
from tests.stores import sessions_in

# Each text is as its element's `textContent` has it: kanji are followed by their reading.
EN, JA = (json.loads(re.sub("[《》]", "", (SHIPPED / f"{code}.json").read_text("utf-8"))) for code in ("en", "ja"))
NAME = "<b>Candidate</b> {language}"
ANSWERS = "**/turns/*"
BLANK = "/icon.svg"
# Keeps hold of what the page opens, so that a test can do to it what a device would.
DEVICES = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => {
  // The headless shell would allow it all the same.
  const { state } = await navigator.permissions.query({ name: "microphone" });
  if (state !== "granted") throw new DOMException("", "NotAllowedError");
  const stream = await open(wanted);
  [window.track] = stream.getAudioTracks();
  track.enabled = !window.switchedOff;
  return stream;
};
window.AudioWorkletNode = class extends AudioWorkletNode {
  constructor(...all) { super(...all); window.capture = this; }
};
navigator.wakeLock.request = async () => { window.awake = true; return { release: () => (window.awake = false) }; };
// The pauses between retries and polls pass ten times as fast. What times the sound, or its loss at 10 s, does not.
const later = setTimeout;
window.setTimeout = (act, ms) => later(act, ms > 300 && ms !== 10_000 ? ms / 10 : ms);
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""


class Site:
    def __init__(self, page, address, interviewer, office):
        self.page, self.address, self.office = page, address, office
        self.service, self.ready = interviewer.service, interviewer.ready

    @contextlib.contextmanager
    def tab(self):
        """The module's one tab, wiped after each test: a new one costs Chromium more than most tests do."""
        page = self.page
        yield page
        page.context.set_offline(False)
        page.goto(BLANK)
        page.unroute_all(behavior="ignoreErrors")
        page.evaluate("sessionStorage.clear(), indexedDB.deleteDatabase('mensetsu'), null")
        page.context.grant_permissions(["microphone"])
        page.set_viewport_size(LAPTOP)
        self.ready.set()


@contextlib.contextmanager
def open_site(home, **options):
    """The real server with scripted engines, and a browser whose microphone hums syllables at 220 Hz."""
    time = np.arange(2 * RATE) / RATE
    (home / "syllables.wav").write_bytes(wav_bytes(0.3 * np.sin(2 * np.pi * 220 * time) * (time % 0.4 < 0.25) + 0.002))
    interviewer = scripted_interviewer(home, score=5)
    with (
        chromium(home / "syllables.wav") as browser,
        serving(interviewer, Settings(home=home)) as address,
        httpx.Client(base_url=address, timeout=60, trust_env=False) as client,
        new_page(browser, address, **options) as page,
    ):
        page.add_init_script(DEVICES)
        yield Site(page, address, interviewer, Office(client, interviewer, home))
    interviewer.close()


class Candidate:
    def __init__(self, site, **terms):
        self.store, self.office = site.service.store, site.office
        self.sitting = self.store.sittings.add("Sitting", "en", **{"questions_as_text": True, **terms})
        (enrolled,) = self.store.sittings.enrol(self.sitting.id, [("007", NAME, {})])
        self.code, self.key, self.link = enrolled.code, enrolled.key, f"/#code={enrolled.code}"

    def staff(self, method, path="", **body):
        """What an admin does about this candidate."""
        return self.office.ok(f"{method} /candidates/{self.key}{path}", json=body or None)

    def change_terms(self, **terms):
        self.office.ok(f"PATCH /sittings/{self.sitting.id}", json=terms)

    def release(self):
        self.office.ok(f"POST /sittings/{self.sitting.id}/release", json={"keys": [self.key]})

    @property
    def session(self):
        return next(iter(sessions_in(self.store, self.sitting.id)), None)

    @property
    def moves(self):
        return [turn.analysis.move for turn in self.session.turns if turn.analysis]

    def recorded(self, number):
        """The samples that the server holds for a turn."""
        try:
            return decode(self.store.recordings.read(self.session.turns[number - 1].recording)).samples
        except NotFoundError:  # It was compressed just then.
            return decode(self.store.recordings.read(self.session.turns[number - 1].recording)).samples


def says(page, selector, words):
    expect(page.locator(selector)).to_contain_text(words.partition("{")[0])


def unsent(page):
    return page.evaluate("import('./saved.js').then(async ({unsent}) => (await unsent.all()).length)")


def consent(page, code=None, trial=None):
    """Opens the page and gets as far as the practice question, with a code or with a trial's language."""
    page.goto("/")
    if trial:
        page.select_option("#trial-language", trial)
        page.click("#trial-start")
    else:
        page.fill("#code", code)
        page.click("#code-submit")
    page.click("#consent-agree")
    page.click("#briefing-next")


def check_microphone(page, sample=True):
    """Answers the practice question. A check in mid-interview has none, and waits for Record."""
    if not sample:
        page.click("#microphone[data-state=ready] #microphone-record")
    page.wait_for_selector("#microphone:is([data-state=hearing], [data-state=recorded])")
    if page.get_attribute("#microphone", "data-state") == "hearing":
        page.click("#microphone-record")
    page.click("#microphone-continue")


def walk_to_first_question(page, code=None, trial=None, typing=False):
    """`typing` needs a page that was refused the microphone."""
    consent(page, code, trial)
    if typing:
        page.click("#microphone-type")
    else:
        check_microphone(page)
    page.click("#start")
    wait_for_turn(page, 1)


def skip_to_first_question(page, code):
    """By the way that a reload comes back, which is much quicker than the walk."""
    admission = page.request.post("/api/v1/sessions", data={"code": code, "consent": True}).json()
    facts = {"name": NAME, "code": code, **{key: admission[key] for key in ("id", "token", "language")}}
    page.goto(BLANK)
    page.evaluate("facts => sessionStorage.setItem('mensetsu.session', facts)", json.dumps(facts))
    page.goto("/")
    page.click("#resume-continue")
    wait_for_turn(page, 1)


def wait_for_turn(page, number):
    """Until the page is listening for that turn's answer. Gives False if the interview has ended instead."""
    page.wait_for_selector(f"#interview[data-state=listening][data-turn='{number}']:not([hidden]), #end:not([hidden])")
    return page.is_hidden("#end")


def expect_turn(page, number):
    assert wait_for_turn(page, number)
    expect(page.locator("#question")).not_to_be_empty()


def speak(page, seconds=0):
    """Done is refused until the page has heard speech, and is then pressed again."""
    page.wait_for_timeout(seconds * 1000)
    for _ in range(40):
        # The state is read in the click itself, since the next block of sound may change it.
        page.evaluate("void (document.onclick = () => (window.after = window.interview.dataset.state))")
        page.click("#done")
        if page.evaluate("window.after") != "listening":
            return
        page.wait_for_timeout(100)
    raise AssertionError("Done was never accepted")


def speak_to_the_end(page, seconds):
    """Gives the number of questions answered. Each answer is `seconds` of whatever the microphone is playing."""
    number = 1
    while wait_for_turn(page, number):
        speak(page, seconds)
        number += 1
    return number - 1
