"""How the test taker's page gets an answer to the server while it is spoken, in real Chromium."""

import base64
import hashlib
from itertools import pairwise

import numpy as np
import pytest

from mensetsu.data.records import Move
from mensetsu.runtime.engines import RATE
from mensetsu.speech.audio import wav_bytes
from tests.interview.page_steps import (
    ANSWERS,
    BLANK,
    Candidate,
    expect_turn,
    open_site,
    skip_to_first_question,
    speak,
    unsent,
)

# Its listener runs before the turn's own, which may yet start listening with this very block.
WITNESS = """
window.captured = {};
window.warnings = [];
addEventListener("load", async () => {
  if (location.pathname !== "/") return;
  const { microphone } = await import("/audio/microphone.js");
  const [step, notice] = ["interview", "connection"].map((id) => document.getElementById(id));
  microphone.addEventListener("block", ({ detail }) => {
    (captured[step.dataset.turn] ??= []).push({ samples: detail.samples, state: step.dataset.state });
  });
  new MutationObserver(() => warnings.push(notice.textContent)).observe(notice, { childList: true });
});
"""
CAPTURED = """(turn) => {
  const blocks = captured[turn], states = blocks.map(({ state }) => state);
  const text = (some) => some.map(({ samples }) => String.fromCharCode(...new Uint8Array(samples.buffer))).join("");
  const done = states.lastIndexOf("listening") + 1;
  return [blocks.slice(states.indexOf("listening") - 1, done), blocks.slice(done)].map((some) => btoa(text(some)));
}"""
SPOKEN_AT_ONCE = """(seconds) => {
  const size = capture.context.sampleRate / 20;
  for (let block = 0; block < seconds * 20; block++) {
    const data = Float32Array.from({ length: size }, (_, at) => Math.sin(at / (9 + block)) * (block % 8 < 5) * 0.3);
    capture.port.onmessage({ data });
  }
}"""
RESAMPLED = """async ([rate, hertz, sizes]) => {
  const resampler = new (await import("./audio/resampler.js")).Resampler(rate), output = [];
  const tone = Float32Array.from({ length: rate / 2 }, (_, at) => 0.5 * Math.sin(2 * Math.PI * hertz * at / rate));
  for (let at = 0, turn = 0; at < tone.length; turn++) {
    output.push(...resampler.push(tone.subarray(at, (at += sizes[turn % sizes.length]))));
  }
  return output.join();
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("stream")) as site:
        site.page.add_init_script(WITNESS)
        yield site


class Taker(Candidate):
    """At the first question, with a record of what the page captures and sends."""

    def __init__(self, site, page):
        super().__init__(site)
        self.page, self._requests = page, []
        page.on("request", lambda request: self._requests.append(request))
        skip_to_first_question(page, self.code)

    def chunks(self, number):
        return [request for request in self._requests if f"/turns/{number}/streams/" in request.url]

    def answers(self, number):
        return [request for request in self._requests if request.url.endswith(f"/turns/{number}")]

    def kinds(self, number):
        return [request.headers["content-type"] for request in self.answers(number)]

    def wait_for_chunk(self):
        self.page.wait_for_event("response", lambda reply: "/streams/" in reply.url and reply.ok)

    def finish(self, number):
        """Presses Done, and checks that the server has every sample. Gives the seconds recorded after Done."""
        speak(self.page)
        expect_turn(self.page, number + 1)
        before, after = (np.frombuffer(base64.b64decode(part), "<i2") for part in self.page.evaluate(CAPTURED, number))
        stored = self.recorded(number)
        assert len(stored) >= len(before) > 0
        np.testing.assert_allclose(stored, np.concatenate([before, after])[: len(stored)] / 32768, atol=1.01 / 32768)
        assert self.moves == [Move.ANSWER] * number
        return (len(stored) - len(before)) / RATE


@pytest.fixture
def taker(site):
    with site.tab() as page:
        yield Taker(site, page)


def test_an_answer_arrives_while_it_is_spoken_and_a_pause_hurries_it(taker):
    page = taker.page
    taker.wait_for_chunk()
    # The page knows speech only after a gap has shown it the room's noise, and the first chunk may go before that.
    heard = "captured[1].reduce((sum, { samples, state }) => sum + samples.length * (state === 'listening'), 0)"
    page.wait_for_function(f"() => {heard} > {1.5 * RATE}")
    page.evaluate("track.enabled = false")
    page.wait_for_function("() => captured[1].slice(-20).every(({ samples }) => !samples.some(Boolean))")
    taker.wait_for_chunk()
    early = len(taker.chunks(1))
    assert taker.finish(1) == 0, "after a pause there is no tail to wait for"

    chunks, (done,) = taker.chunks(1), taker.answers(1)
    bodies = [chunk.post_data_buffer for chunk in chunks]
    assert done.post_data_json == {
        "stream": chunks[0].url.split("/")[-2],
        "chunks": len(chunks),
        "sha256": hashlib.sha256(b"".join(bodies)).hexdigest(),
    }
    assert early >= 3
    assert min(len(body) for body in bodies[:early]) / 2 / RATE == pytest.approx(0.2, abs=0.06)

    page.evaluate("track.enabled = true")
    taker.wait_for_chunk()
    assert taker.finish(2) > 0, "the last syllable is kept"
    assert taker.chunks(2)[0].url.split("/")[-2] != done.post_data_json["stream"]
    assert unsent(page) == 0


def test_ten_seconds_offline_in_mid_answer_lose_nothing_and_show_nothing(taker):
    page = taker.page
    taker.wait_for_chunk()
    page.context.set_offline(True)
    page.evaluate(SPOKEN_AT_ONCE, 11)
    # The tries of 0.25, 0.5, 1 and then 2 s each add up to more than 10 s, and the tests' clock runs them faster.
    for _ in range(9):
        page.wait_for_event("requestfailed")
    page.context.set_offline(False)
    taker.wait_for_chunk()
    taker.finish(1)
    assert len(taker.recorded(1)) > 10 * RATE
    assert taker.kinds(1) == ["application/json"]
    resent = [(one, other) for one, other in pairwise(taker.chunks(1)) if one.url == other.url]
    assert resent and all(one.post_data_buffer == other.post_data_buffer for one, other in resent)
    assert page.evaluate("warnings") == []


def test_a_broken_stream_gives_the_whole_file(taker):
    page = taker.page
    failures = [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=500),
        lambda route: route.fulfill(status=413),
    ]
    for number, fail in enumerate(failures, 1):
        taker.wait_for_chunk()
        page.route(f"**/turns/{number}/streams/*/*", fail)
        page.wait_for_event("request", lambda request: "/streams/" in request.url)
        with page.expect_request(ANSWERS) as sent:
            taker.finish(number)
        assert taker.kinds(number) == ["audio/wav"]
        body = sent.value.post_data_buffer
        assert body[:44] == wav_bytes(taker.recorded(number))[:44]
        assert base64.b64encode(hashlib.sha256(body).digest()).decode() in sent.value.headers["content-digest"]


def test_a_lost_reply_or_a_wrong_hash_costs_no_answer(taker):
    page = taker.page
    page.route("**/streams/*/*", lambda route: (route.fetch(), route.abort()), times=1)
    taker.wait_for_chunk()
    taker.wait_for_chunk()
    for number, spoil in enumerate(
        [
            lambda route: (route.fetch(), route.abort()),
            lambda route: route.continue_(post_data=route.request.post_data_json | {"sha256": "0" * 64}),
        ],
        1,
    ):
        page.route(ANSWERS, spoil, times=1)
        taker.finish(number)
        assert taker.kinds(number) == ["application/json", "audio/wav"]
        assert taker.answers(number)[1].response().status == 200
    assert unsent(page) == 0


def test_the_browsers_disk_holds_nothing_up(taker):
    taker.page.evaluate("indexedDB.open = () => ({}), null")
    taker.finish(1)
    assert taker.kinds(1) == ["application/json"]


def test_resampling_keeps_speech_and_lets_nothing_alias(site):
    with site.tab() as page:
        page.goto(BLANK)

        def resampled(rate, hertz, sizes=(2432, 1, 128, 777)):
            return np.array(page.evaluate(RESAMPLED, [rate, hertz, list(sizes)]).split(","), int) / 32767

        for rate, kept, stopped in [
            (48_000, [100, 7000], [8050, 12_000, 23_000]),
            (44_100, [100, 7000], [8050, 12_000, 21_000]),
            (16_000, [7000], []),
            (8000, [100, 3400], []),
        ]:
            for hertz in kept + stopped:
                samples = resampled(rate, hertz)
                assert len(samples) == pytest.approx(RATE / 2, abs=0.006 * RATE)
                # Sample for sample, so that a click, a drift or an image would show. The tone's onset is left out.
                tone = 0.5 * np.sin(2 * np.pi * hertz * np.arange(len(samples)) / RATE) * (hertz in kept)
                assert np.abs(samples - tone)[100:].max() < 0.0005, (rate, hertz)
            assert np.array_equal(resampled(rate, 440), resampled(rate, 440, [rate]))
