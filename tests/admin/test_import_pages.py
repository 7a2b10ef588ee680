"""The import page and the marking of speakers, in a browser."""

import pytest
from playwright.sync_api import expect

from mensetsu.runtime.engines import Span
from tests.admin.one_microphone import imported
from tests.admin.page_steps import (
    agree,
    arrived,
    office_with_password,
    press,
    sign_in,
    sound,
    staff_page,
)
from tests.browser import chromium
from tests.data.timed_files import renamed, subtitles
from tests.fakes import tone


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    with office_with_password(tmp_path_factory.mktemp("home")) as office:
        yield office


@pytest.fixture(scope="module")
def page(office):
    with chromium() as browser, staff_page(browser, office) as page:
        sign_in(page)
        yield page


def choose(page, label, files):
    chosen = {name: content if isinstance(content, bytes) else content.encode() for name, content in files.items()}
    page.get_by_label(label).set_input_files(
        [{"name": name, "mimeType": "application/octet-stream", "buffer": content} for name, content in chosen.items()]
    )


def outcome(page, name):
    return page.locator(".log li").filter(has_text=name).last


def test_each_file_gets_a_true_outcome_even_after_a_reload(office, page):
    sitting, _ = office.sitting()
    page.goto(f"/staff/#/sittings/{sitting}/import")
    arrived(page, "Import interviews")
    choose(page, "Transcript files", {"call.vtt": subtitles(renamed("Amy", "Ken"))})
    page.get_by_label("ID", exact=True).fill("s@7")
    press(page, "Import the transcripts")
    expect(outcome(page, "call.vtt")).to_contain_text("Enter what the file calls the candidate. It has 'Amy', 'Ken'.")
    page.get_by_label("calls the candidate").fill("Ken")
    press(page, "Import the transcripts")
    expect(outcome(page, "call.vtt")).to_contain_text("It appears in the queue")
    choose(page, "Transcript files", {"rated.csv": "id,question,response,level\n8,Why?,I like tea.,IM\n"})
    press(page, "Import the transcripts")
    expect(outcome(page, "rated.csv")).to_contain_text("It appears under Results")

    files = {"001.amr": tone(9), "001.transcript.vtt": subtitles(), "9.wav": "Not sound.", "10.vtt": subtitles()}
    choose(page, "Recordings of whole", files | {"001.docx": "A document"})
    with office.interviewer.service.engines.priority:
        press(page, "Import the recordings")
        expect(outcome(page, "9.wav")).to_contain_text("not yet read")
        expect(outcome(page, "10.vtt")).to_contain_text("No recording with this name")
        expect(outcome(page, "001.docx")).to_contain_text("neither a recording nor")
        sound(page)
        page.reload()
    expect(outcome(page, "9.wav")).to_contain_text("damaged, or is not audio", timeout=30_000)
    expect(outcome(page, "001.amr")).to_contain_text("Imported")
    assert list(office.roster(sitting)) == ["001", "002", "s@7", "8"]
    history = page.get_by_role("table", name="Imported into this sitting").locator("tbody tr")
    expect(history).to_contain_text(["damaged, or is not audio", "Recording", "Transcript", "s@7"])
    expect(page.get_by_text("Rated: 3 of 3.")).to_be_visible()


def test_marks_survive_a_reload_and_a_colleague(office, page, monkeypatch):
    spans = [Span(0, 1), Span(2, 3), Span(4, 5)]
    monkeypatch.setattr(office.interviewer.service.engines.codec, "speech_spans", lambda *_: spans)
    sitting, _ = office.sitting()
    session_id = office.ok(f"POST /sittings/{sitting}/recordings?candidate_id=001", content=tone(6))["session_id"]
    route = f"/sessions/{session_id}/speakers"
    page.goto(f"/staff/#/sessions/{session_id}")

    def choice(number, speaker):
        return page.get_by_role("radiogroup", name=f"stretch {number}").get_by_label(speaker)

    def colleague(start_s, speaker):
        office.ok(f"PATCH {route}", "examiner", json={"start_s": start_s, "end_s": start_s + 1, "speaker": speaker})

    with page.expect_response(lambda response: response.request.method == "PATCH"):
        choice(1, "Interviewer").click()
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    page.reload()
    expect(choice(1, "Interviewer")).to_be_checked()

    colleague(2, "candidate")
    choice(2, "Neither").click()
    expect(page.locator("#problems")).to_contain_text("A colleague has just marked")
    expect(choice(2, "Candidate")).to_be_checked()
    choice(3, "Neither").click()
    press(page, "Settle the speakers")
    expect(page.get_by_role("dialog")).to_be_visible()
    colleague(4, "candidate")
    agree(page, "Transcribe and rate")
    expect(page.get_by_role("dialog")).to_contain_text("nothing was settled")
    agree(page, "Transcribe and rate")
    expect(page.locator(".stretches")).to_have_count(0)
    assert [each["speaker"] for each in office.ok(f"GET {route}")["segments"]] == ["interviewer", *["candidate"] * 2]


def test_a_proposal_is_corrected_on_the_waveform_with_the_keyboard(office, page, monkeypatch):
    route, truth = imported(office, monkeypatch)
    page.goto(f"/staff/#{route.removesuffix('/speakers')}")
    expect(page.get_by_text("To mark: 2 of 12 stretches")).to_be_visible(timeout=30_000)
    sound(page)
    for key in ("1", "2"):
        page.keyboard.press(key)
    expect(page.get_by_text("To mark: 0 of 12 stretches")).to_be_visible()
    page.keyboard.press("Alt+p")
    waveform = page.get_by_role("slider", name="Position in the recording")
    for key in ("Home", "ArrowUp", "s", "d", "3"):
        waveform.press(key)
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    segments = office.ok(f"GET {route}")["segments"]
    assert [each["speaker"] for each in segments] == [truth[0], "neither", *truth[1:]]
    assert segments[1]["start_s"] == pytest.approx(2, abs=0.5)
