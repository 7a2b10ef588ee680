"""The queue and the review page, in a browser."""

import contextlib
import json
import re

import httpx
import pytest
from playwright.sync_api import expect

from mensetsu.admin.accounts.sign_ins import SignIns
from mensetsu.admin.demo.answers import Spoken, spoken
from mensetsu.admin.demo.home import INTERVIEWS, session_of
from mensetsu.admin.review.phrase_index import PhraseIndex
from mensetsu.data.interviews import LabelledInterview, interview_of, read_interviews
from mensetsu.data.records import Delivery, Passage, Transcript
from mensetsu.data.records.ratings import Aspect, ErrorMark
from mensetsu.runtime.engines import Span
from mensetsu.scoring.rater.rating import with_shared_answers
from mensetsu.settings import Settings
from tests.admin.page_steps import told
from tests.browser import PHONE, assert_accessible, chromium, new_page
from tests.clients import CLASSES, MUTED, Candidate, Office, roster_of
from tests.fakes import LANGUAGES, scripted_interviewer, serving, tone

MARKUP = "<img src=x><b>Bold</b>"
PASSWORD = "a long enough password"
SAID = "I went to the lake with my brother last summer."
LIVE = "I want to the late."
ERROR = ErrorMark(turn=2, start=2, end=9, quote="I [went to] the lake", probability=0.9)
DELIVERY = Delivery(unit="syllables", speech_s=3, speech_rate=2.5, pauses=1, pause_s=0.4, fluency=6.5, pronunciation=7)


class SlowVoice:
    def speak(self, lines):
        return [tone(4 if line.text == SAID else 0.5) for line in lines]


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with (
        contextlib.closing(scripted_interviewer(home)) as interviewer,
        serving(interviewer, Settings(home=home)) as address,
        httpx.Client(base_url=address, timeout=60, trust_env=False) as client,
    ):
        office = Office(client, interviewer, home)
        for name in office.tokens:
            SignIns(office.store).set_password("admin", name, PASSWORD)
        yield office


@pytest.fixture(scope="module")
def held(office):
    """Gives the id of a new, rated interview. Its second answer is SAID, in which "lake" is doubtful.

    Other keywords change its third turn, which then also has the sound of SAID as an earlier recording.
    """
    engines, store = office.interviewer.service.engines, office.store
    interview = next(each for each in read_interviews(INTERVIEWS, LabelledInterview) if each.language == "en")
    interview = interview.model_copy(update={"turns": interview.turns[:6]})
    texts = [SAID if index == 1 else turn.response for index, turn in enumerate(interview.turns)]
    answers = [spoken(text, LANGUAGES["en"], SlowVoice(), engines.codec) for text in texts]
    for index, (flac, heard) in enumerate(answers):
        words = tuple(
            each.model_copy(update={"confidence": 0.3 if (index, each.text) == (1, "lake") else 0.95})
            for each in heard.words
        )
        answers[index] = Spoken(flac, heard.model_copy(update={"words": words}))
    heard = answers[1].transcript
    transcriptions = {
        "transcript": heard.model_copy(update={"text": LIVE, "words": (), "live": True}),
        "final_transcript": heard.model_copy(update={"delivery": DELIVERY}),
    }

    def hold(name="Candidate One", **third):
        sitting = office.sitting(f"id,name,note\n001,{name},{name}\n", classes=CLASSES)[0]
        candidate = store.candidates.with_id(sitting, "001")
        session = session_of(store.sittings.get(sitting), candidate, interview, answers, "finished")
        for turn, answer in zip(session.turns, answers, strict=True):
            store.recordings.put(turn.recording.chunks[0], answer.flac)
        turns = tuple(turn.model_copy(update=transcriptions) if turn.number == 2 else turn for turn in session.turns)
        if third:
            changes = {"earlier_recordings": (turns[1].recording,), **third}
            turns = (*turns[:2], turns[2].model_copy(update=changes), *turns[3:])
        store.sessions.add(session.model_copy(update={"turns": turns}))
        rating = engines.rater.rate(interview_of(store.sessions.get(session.id)))
        profile = rating.profile | {"accuracy": Aspect(summary="", errors=[ERROR])}
        store.sessions.rate(session.id, session.ending, rating.model_copy(update={"profile": profile}))
        return session.id

    return hold


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, office):
    """An examiner's. A text that is missing fails the test."""
    missing = []
    with new_page(browser, str(office.client.base_url)) as page:
        page.on("console", lambda line: line.text.startswith("no text") and missing.append(line.text))
        page.add_init_script("addEventListener('playing', ({ target }) => (target.began = target.currentTime), true)")
        sign_in(page, "examiner")
        yield page
    assert not missing


def sign_in(page, name):
    assert page.request.post("/api/v1/sign-in", data={"name": name, "password": PASSWORD}).ok


def press(place, name):
    place.get_by_role("button", name=name, exact=True).click()


def keys(page, *pressed):
    for key in pressed:
        page.keyboard.press(key)


def sound(page, condition):
    """Waits until `condition` holds of the audio element `a`, where `a.began` is where it last started to play."""
    page.wait_for_function(f"() => {{ const a = document.querySelector('audio'); return {condition}; }}")


def review(page, session_id):
    page.goto(f"/staff/#/sessions/{session_id}")
    expect(page.locator(".review")).to_be_visible()
    return page.locator(".turn")


def levels_given(office, session_id):
    return [
        (each["producer"], each["level"])
        for each in office.ok(f"GET /sessions/{session_id}")["ratings"]
        if "by" in each
    ]


def test_a_shared_answer_is_marked_at_its_turn_and_cited_by_its_flag(page, held, office):
    session = office.store.sessions.get(held())
    PhraseIndex(office.store).put(session, b"")
    PhraseIndex(office.store).mark(session.id, [3], with_shared_answers)
    turns = review(page, session.id)
    expect(turns.filter(has_text="Other candidates said this too")).to_contain_text(["Turn 3"])
    expect(page.locator(".evidence")).not_to_contain_text("Before the corrections")
    expect(page.locator(".headline + .flags")).to_be_visible()
    press(page.locator(".flags li", has_text="Recited"), "Turn 3")
    expect(turns.nth(2)).to_have_attribute("aria-current", "true")


def test_the_sound_follows_clicks_and_keys_and_the_words_follow_the_sound(page, held):
    turns, now = review(page, held()), page.locator(".word.now")
    expect(turns.nth(1).locator(".said")).to_have_text(SAID)
    expect(page.locator("mark.word")).to_have_text(["lake"])
    expect(page.locator(".said .marked-error")).to_have_text(["went", " ", "to"])
    expect(turns.first.locator(".said")).to_be_in_viewport(ratio=1)
    waveform = page.get_by_role("slider", name="Position in the whole interview")
    expect(waveform).to_have_attribute("aria-valuetext", "Turn 1 · 0:00")
    assert_accessible(page)

    keys(page, "d")
    sound(page, "a.paused && a.began > 1.5 && !a.ended")
    expect(now).to_have_text("lake")
    keys(page, "d")
    told(page, "No doubtful word after this one.")
    keys(page, ",")
    expect(now).to_have_text("the")

    keys(page, "+", "+")
    page.locator(".word", has_text="brother").first.click()
    sound(page, "a.src.endsWith('/turns/2/audio') && a.playbackRate == 1.5 && a.began > 2.8")
    sound(page, "/turns.[3-6].audio/.test(a.src) && a.playbackRate == 1.5")
    expect(page.locator(".turn[aria-current] .word.now")).to_be_visible()
    keys(page, "Space")
    sound(page, "a.paused")

    page.get_by_role("button", name=re.compile("^Turn 1: ")).press("Enter")
    expect(turns.first).to_be_focused()
    sound(page, "a.src.endsWith('/turns/1/audio') && !a.paused")
    keys(page, "Space", "k", "k")
    with page.expect_response("**/turns/2/question"):
        keys(page, "j", "i", "k", "j", "Space")
    sound(page, "a.src.endsWith('/turns/2/audio') && a.currentTime > 0")
    keys(page, "Space", "4", "ArrowLeft", "ArrowLeft", "ArrowRight")
    sound(page, "a.paused && a.currentTime == 3")
    expect(now).to_have_text("brother")
    expect(page.get_by_role("radio", name="IL", exact=True)).to_be_checked()
    keys(page, "ArrowDown")
    expect(level := page.locator(":checked[name=level]")).to_have_value("IM")
    assert "5" in level.evaluate("(radio) => getComputedStyle(radio.parentNode, '::before').content")

    waveform.press("ArrowLeft")
    sound(page, "a.src.endsWith('/turns/2/audio') && !a.paused && a.began < 0.5")
    keys(page, "Space")

    expect(page.get_by_text(LIVE)).to_be_hidden()
    turns.nth(1).get_by_text("Versions and details").click()
    expect(page.get_by_text(LIVE)).to_be_visible()
    keys(page, "?")
    page.get_by_label("Use single-key shortcuts").uncheck()
    keys(page, "Escape", "j")
    expect(turns.nth(1)).to_have_attribute("aria-current", "true")
    level.press("ArrowRight")
    expect(level).to_have_value("IH")


def test_corrections_that_meet_a_colleagues_lose_nothing_and_stay_text(page, office, held):
    session_id = held(MARKUP)
    turn, path = review(page, session_id).nth(1), f"/sessions/{session_id}"
    box = page.get_by_label("What the candidate said")

    def meet(was, theirs, mine):
        keys(page, "e")
        box.fill(mine)
        office.ok(f"POST {path}/turns/2/corrections", "colleague", json={"was": was, "response": theirs})
        keys(page, "Control+Enter")

    page.get_by_label("Comment (optional)").fill("Half a thought")
    turn.get_by_role("heading").click()
    keys(page, "j", "e")
    expect(page.get_by_role("button", name="Save the correction")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Put the original text back")).to_have_count(0)
    turn.locator(".word", has_text="summer").click()
    sound(page, "a.ended && a.src.endsWith('/turns/2/audio')")
    box.dispatch_event("keydown", {"key": "Escape", "isComposing": True})
    box.press("Escape")
    expect(turn).to_be_focused()
    meet(SAID, SAID.replace("went", "go"), SAID.replace("brother", "mother"))
    both = SAID.replace("went", "go").replace("brother", "mother")
    expect(turn.locator(".said")).to_have_text(both)
    expect(turn.locator("mark.word")).to_have_text(["lake"])
    expect(turn.locator(".marked-error")).to_have_count(0)
    expect(turn.locator(".history")).to_contain_text(SAID.replace("went", "go"))

    theirs, mine = both.replace("lake", "park"), both.replace("lake", MARKUP)
    meet(both, theirs, mine)
    expect(turn.locator(".notice")).to_contain_text(
        f"colleague has just changed the same words. Their text stands:{theirs}"
    )
    expect(box).to_have_value(mine)
    assert_accessible(page)
    page.get_by_label("The answer is").select_option(label="Not appropriate")
    press(page, "Save the correction")
    expect(turn.locator(".said")).to_have_text(mine)

    keys(page, "d")
    told(page, "This interview has no doubtful words.")
    keys(page, "e")
    press(page, "Put the original text back")
    expect(box).to_have_value(SAID)
    keys(page, "Escape")
    press(page.get_by_role("dialog"), "Discard")
    expect(turn).to_be_focused()

    keys(page, "c")
    expect(turn).to_contain_text("A saved comment cannot be changed or removed.")
    page.get_by_role("textbox", name="Comment on turn 2").fill(MARKUP)
    keys(page, "Control+Enter")
    expect(turn.locator(".comments .verbatim")).to_have_text(MARKUP)
    press(page, "Rate the corrected text now")
    expect(page.get_by_text("Before the corrections")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.locator("main img, main b:text('Bold')")).to_have_count(0)
    expect(page.get_by_label("Comment (optional)")).to_have_value("Half a thought")
    stored = office.ok(f"GET {path}")["turns"][1]
    assert (stored["original"], stored["response"], stored["labels"]["appropriate"]) == (SAID, mine, False)


def test_the_queue_says_why_and_each_save_leads_to_the_next(page, office):
    sitting = office.sitting(roster_of(4), classes=CLASSES)[0]
    plain, near = office.rated(sitting, "0", 5), office.rated(sitting, "1", 3.6)
    flagged, blind = office.rated(sitting, "2", 5, flags=("recited",)), office.rated(sitting, "3", 8)
    office.ok(f"PUT /sessions/{blind}/blind", json={"blind": True})
    page.goto(f"/staff/#/sittings/{sitting}/queue")
    rows, name = page.locator(".queue tbody tr"), page.get_by_role("heading", level=1)
    expect(rows).to_contain_text(["Recited", "Near a class cut", "Hidden from you", "IM provisional"])
    assert_accessible(page)

    page.get_by_label("Class").select_option("Top")
    expect(page.locator(".empty:visible")).to_contain_text("Nothing is left under this filterWaiting outside it: 4.")
    assert_accessible(page)
    press(page, "Clear the filter")
    expect(left := page.locator(".left")).to_have_text("Left in your queue: 4")

    page.get_by_label("Kind of work").select_option("unreviewed")
    expect(rows).to_have_count(3)
    press(page, "Start reviewing")
    expect(name).to_have_text("Candidate 2")
    keys(page, "n")
    expect(name).to_have_text("Candidate 1")
    expect(left).to_have_text("Left in your queue: 3")
    keys(page, "Enter", "2")
    expect(page.locator(".outlook")).to_contain_text("outside the machine's interval, NH–IL")
    keys(page, "3")
    expect(page.locator(".outlook")).to_have_text("Novice High: class Low")
    office.ok(f"POST /sessions/{near}/ratings", "colleague", json={"level": "NH"})
    name.press("Enter")
    expect(name).to_have_text("Candidate 0")
    told(page, "Saved for Candidate 1: NH")
    expect(left).to_have_text("Left in your queue: 2")

    office.ok(f"POST /sessions/{plain}/ratings", "colleague", json={"level": "IH"})
    keys(page, "5", "Enter")
    expect(page.locator(".given .level")).to_have_text(["IH", "IM"])
    expect(page.get_by_text("A colleague gave one while you were listening")).to_be_visible()
    keys(page, "n")
    expect(rows).to_contain_text(["Candidate 2"])
    assert [levels_given(office, each) for each in (flagged, near)] == [[], [("examiner", "NH")] * 2]


def test_next_leaves_to_the_last_what_a_colleague_has_open_and_a_release_is_shown(page, office):
    sitting = office.sitting(roster_of(2), classes=CLASSES)[0]
    flagged, _ = office.rated(sitting, "0", 5, flags=("recited",)), office.rated(sitting, "1", 5)
    office.ok(f"POST /sittings/{sitting}/release", json={"keys": [office.roster(sitting)["0"]["key"]]})
    office.ok(f"GET /sessions/{flagged}", "colleague")
    page.goto(f"/staff/#/sittings/{sitting}/queue")
    press(page, "Start reviewing")
    expect(name := page.get_by_role("heading", level=1)).to_have_text("Candidate 1")
    expect(line := page.locator(".particulars")).not_to_contain_text("eleased")
    keys(page, "5", "Enter")
    expect(name).to_have_text("Candidate 0")
    expect(line).to_contain_text("Released")
    keys(page, "6")
    press(page, "Save")
    expect(line).to_contain_text("Changed since release")
    expect(page.locator(".notices")).to_contain_text("sees the old result until an admin releases it again")
    expect(page.locator(".left")).to_have_text("Left in your queue: 0")


def test_a_blind_rater_sees_no_opinion_and_an_adjudicator_settles_a_difference(page, office, held):
    session_id = held()
    path = f"/sessions/{session_id}"
    office.ok(f"PUT {path}/blind", json={"blind": True})
    office.ok(f"POST {path}/ratings", "colleague", json={"level": "AH", "comment": "A colleague's opinion"})
    expect(review(page, session_id).nth(1)).to_contain_text(SAID)
    assert not re.search(
        "provisional|Floor|Interval|Held|Warm-up|colleague's opinion", page.locator("main").text_content()
    )
    expect(page.locator(".level, .shape, .given, .marked-error, :checked[name=level]")).to_have_count(0)
    expect(page.locator(".notes")).to_contain_text("Lone words")
    keys(page, "0")
    expect(page.locator(".outlook")).to_have_text("Superior: class Top")
    keys(page, "4")
    press(page, "Save")
    expect(page.get_by_text("You and a colleague gave different levels")).to_be_visible()
    expect(page.locator(".evidence")).to_be_hidden()

    sign_in(page, "admin")
    page.reload()
    expect(page.get_by_role("heading", name="Adjudicate")).to_be_visible()
    expect(sides := page.locator(".dispute .pair > div")).to_contain_text([re.compile("AH.*colleague's opinion"), "IL"])
    expect(sides.last).to_be_in_viewport(ratio=1)
    keys(page, "5", "Enter")
    expect(page.get_by_text("Nothing is waiting for you")).to_be_visible()
    assert levels_given(office, session_id) == [("examiner", "AH"), ("examiner", "IL"), ("adjudicator", "IM")]


def test_all_that_was_said_in_a_turn_can_be_heard_or_read(page, office, held):
    aside = Passage(start=14, end=21)
    mixed = Transcript(outcome="answered", text="𠮷 is my name. わかりません。 Yes.", other_languages=[aside])
    session_id = held(transcript=mixed, earlier_texts=(MARKUP,))
    turn = review(page, session_id).nth(2)
    expect(turn.locator(".said")).to_have_text(mixed.text)
    expect(turn.locator(".other-language")).to_have_text("わかりません。")
    expect(turn.locator(".earlier .verbatim")).to_have_text(MARKUP)
    turn.get_by_role("button", name="Listen to recording 1").click()
    sound(page, "a.src.endsWith('/turns/3/audio?earlier=0') && a.duration > 3 && a.currentTime > 0")
    assert office.get(f"/sessions/{session_id}/turns/3/audio?earlier=1").status_code == 404


def test_a_refused_save_keeps_what_was_typed_and_says_why(page, office, held):
    path = f"/sessions/{(session_id := held())}"
    office.ok(f"GET {path}", "examiner")
    office.ok(f"PUT {path}/blind", json={"blind": True})
    office.ok(f"POST {path}/ratings", "colleague", json={"level": "AH"})
    turn, panel = review(page, session_id).nth(1), page.locator(".own-level")
    expect(page.locator(".notices")).to_contain_text("Your level here will not count as blind")
    press(panel, "Save")
    expect(panel).to_contain_text("Choose a level first.")
    press(turn, "Comment on turn 2")
    turn.get_by_role("textbox").fill("  ")
    press(turn, "Add the comment")
    expect(turn).to_contain_text("Write a comment first.")

    press(turn, "Correct turn 2")
    page.get_by_label("What the candidate said").fill(mine := SAID.replace("lake", "park"))
    office.ok(f"POST {path}/turns/2/corrections", "colleague", json={"outcome": "other_language"})
    press(turn, "Save the correction")
    expect(turn).to_contain_text("a colleague has just changed this turn")
    press(turn, "Save the correction")
    expect(turn.locator(".said")).to_have_text(mine)
    expect(turn.locator(".badges")).to_contain_text("Another language")

    page.get_by_role("radio", name="IM", exact=True).check()
    page.get_by_label("Comment (optional)").fill("Half a thought")
    office.ok(f"POST {path}/ratings", "second", json={"level": "IL"})
    press(panel, "Save")
    expect(panel).to_contain_text("If you save again, you do so as adjudicator")
    expect(page.locator(".evidence")).to_be_hidden()
    press(panel, "Save")
    expect(page.locator(".comments")).to_contain_text("Half a thought")
    assert levels_given(office, session_id) == [("examiner", "AH"), ("examiner", "IL"), ("adjudicator", "IM")]

    PhraseIndex(office.store).put(office.store.sessions.get(session_id), b"")
    PhraseIndex(office.store).mark(session_id, [3], with_shared_answers)
    page.get_by_role("radio", name="IM", exact=True).check()
    press(panel, "Save")
    expect(page.locator(".notices")).to_contain_text(re.compile("back in the queue.*Recited"))


def test_an_imported_question_is_corrected_and_a_files_label_applied(page, office):
    sitting = office.sitting()[0]
    question = "Do you think that governments should ban cars in cities? Why or why not?"
    turns = [{"question": question, "response": SAID, "function": "fact"}]
    line = json.dumps({"id": "001", "language": "en", "turns": turns})
    office.ok(f"POST /sittings/{sitting}/transcripts", content=line)
    turn = review(page, office.listed(sitting)["001"]["session_id"]).first
    expect(turn.locator(".plan")).to_contain_text("Superior · Opinion")
    press(turn, "Correct turn 1")
    expect(turn).to_contain_text("follows this label once you save")
    page.get_by_label("What the interviewer asked").fill(question := question.replace("cars", "bars"))
    press(turn, "Save the correction")
    press(page, "Rate the corrected text now")
    expect(turn.locator(".asked")).to_have_text(question)
    expect(turn.locator(".plan")).to_contain_text("Intermediate · Fact")


def test_an_admin_who_raises_the_blind_share_is_told_what_examiners_have_seen(page, office):
    sitting = office.sitting()[0]
    office.rated(sitting, "001", 5)
    office.listed(sitting, "queue", "examiner")
    sign_in(page, "admin")
    page.goto(f"/staff/#/sittings/{sitting}/settings")
    page.locator("[name=share]").fill("100")
    press(page, "Save")
    expect(dialog := page.get_by_role("dialog")).to_contain_text("examiner has seen 1")
    press(dialog, "Raise the share")
    told(page, "Saved.")
    assert office.listed(sitting)["001"]["stage"] == "blind"


def test_the_japanese_page_words_the_evidence_itself_and_fits_a_phone(page, held):
    page.set_viewport_size(PHONE)
    page.add_init_script("localStorage.setItem('mensetsu.staff-language', 'ja')")
    review(page, held())
    evidence = page.locator(".evidence")
    expect(evidence).to_contain_text(re.compile(r"暫定.*平均[\d.]+語.*流暢さ6.5 / 10.*2.5音節/秒"))
    # Grammar items keep the names that they have in the language of the test.
    before, grammar, after = re.split(r"使った文法（回数）：(.*?)。", evidence.text_content().replace(ERROR.quote, ""))
    assert "past" in grammar and not re.search(r"[a-z]{4}", before + after)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    evidence.locator(".aspect").last.get_by_role("button", name="質問2").click()
    expect(page.locator(".turn").nth(1)).to_be_in_viewport()
    assert_accessible(page)


def test_an_interview_that_was_left_is_resumed_or_finished(page, office):
    candidate = Candidate(office.client, code=office.sitting()[1][0])
    candidate.answer(MUTED, MUTED, MUTED)
    review(page, candidate.id)
    expect(page.get_by_role("radiogroup")).to_be_hidden()
    press(page, "Resume")
    expect(page.get_by_text("is under way, or was left")).to_be_visible()
    press(page, "Finish and rate")
    press(page.get_by_role("dialog"), "Finish and rate")
    expect(page.locator(".evidence")).to_contain_text("Unfinished")
    page.get_by_label("Cannot be rated").check()
    press(page, "Save")
    expect(page.locator(".given")).to_contain_text("Cannot be rated")
    assert levels_given(office, candidate.id) == [("examiner", None)]


def test_speakers_are_marked_by_keyboard_and_the_page_waits_for_the_rating(page, office, monkeypatch):
    service = office.interviewer.service
    spans = [Span(0, 1), Span(2, 3), Span(4, 5)]
    monkeypatch.setattr(
        service.engines.codec, "speech_spans", lambda samples, _: spans if len(samples) > 80_000 else spans[:1]
    )
    sitting = office.sitting()[0]
    session_id = office.ok(f"POST /sittings/{sitting}/recordings?candidate_id=001", content=tone(6))["session_id"]
    review(page, session_id)
    expect(page.get_by_text("To mark: 3 of 3")).to_be_visible()
    keys(page, "1")
    sound(page, "a.paused && a.began > 1.5 && a.currentTime > 2.9")
    assert_accessible(page)
    keys(page, "2", "3", "Enter")
    with service.engines.priority:
        press(page, "Transcribe and rate")
        expect(page.get_by_text("the machine is still hearing and rating it")).to_be_visible()
    expect(page.locator(".evidence")).to_be_visible()
    expect(page.locator(".turn")).to_have_count(1)
    marked = office.ok(f"GET /sessions/{session_id}/speakers")["segments"]
    assert [each["speaker"] for each in marked] == ["interviewer", "candidate", "neither"]
