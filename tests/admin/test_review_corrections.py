"""What a correction keeps, and what the machine's rating makes of it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu.admin.review.text_edits import merged, retimed
from mensetsu.data.interviews import Interview
from mensetsu.data.records import TimedWord, Transcript
from tests.clients import STORY, refused

OPINION = "Do you think that governments should ban cars in cities? Why or why not?"
ASKED = "What did you do last summer? Tell me what happened."


def heard(words, gap=" "):
    timed = [TimedWord(text=text, start_s=index, end_s=index + 1, confidence=0.3) for index, text in enumerate(words)]
    return Transcript(outcome="answered", text=gap.join(words), words=timed)


def test_japanese_is_merged_by_character():
    assert merged("日曜日に友達と行く", "土曜日に友達と行く", "日曜日に友達と行った") == "土曜日に友達と行った"


@pytest.mark.parametrize(
    ("words", "gap", "text", "written"),
    [
        (["I", "went", "two", "school."], " ", "I went to school.", {"to": 2}),
        (["I", "um", "went", "home."], " ", "I went home.", {}),
        (["a", "lake", "there"], " ", "a lake house there", {"house": 2}),
        (["a", "cat"], " ", "a cats", {"cats": 1}),
        (["no", "no", "no", "no", "no"], " ", "no now no no no", {"now": 1}),
        (["I", "sore", "hymn", "go"], " ", "I saw him go", {"saw": 1, "him": 2}),
        (["橋", "を", "使う"], "", "お箸を使う", {"お箸": 0}),
    ],
)
def test_only_the_corrected_words_lose_their_doubt_and_the_others_keep_their_times(words, gap, text, written):
    original = heard(words, gap)
    corrected = retimed(original, text)
    assert {word.text: word.start_s for word in corrected if not word.doubtful} == written
    assert all(word in original.words for word in corrected if word.doubtful)
    assert gap.join(word.text for word in corrected) == text


@settings(max_examples=60)
@given(st.lists(st.text("ab本,", min_size=1), min_size=1), st.sampled_from(["", " "]), st.text("ab本, "))
def test_the_timed_words_are_the_corrected_text(words, gap, text):
    assert "".join(word.text for word in retimed(heard(words, gap), text)).replace(" ", "") == text.replace(" ", "")


def test_the_task_follows_a_corrected_question_or_label_and_the_export_rates_the_same(office):
    sitting, _ = office.sitting()
    turns = [{"question": OPINION, "response": STORY["en"]}]
    line = json.dumps({"id": "001", "language": "en", "turns": turns})
    office.ok(f"POST /sittings/{sitting}/transcripts", content=line)
    (session,) = office.work("import")

    def tasks_after(**changes):
        if changes:
            office.ok(f"POST /sessions/{session}/turns/1/corrections", "examiner", json=changes)
            office.work("rate_again")
        stored = office.store.sessions.get(session).ratings[-1]
        exported = office.get(f"/sittings/{sitting}/export", params={"format": "jsonl"}).text
        again = office.interviewer.service.engines.rater.rate(Interview.model_validate_json(exported))
        assert (again.tasks, again.score) == (stored.tasks, stored.score)
        return {(task.level, task.function) for task in stored.tasks}

    assert tasks_after() == {("superior", "opinion")}
    assert tasks_after(function="fact") == {("novice", "fact"), ("intermediate", "fact")}
    assert tasks_after(function=None) == {("superior", "opinion")}
    assert tasks_after(question=ASKED) == {("advanced", "narrate")}
    (turn,) = office.ok(f"GET /sessions/{session}")["turns"]
    assert (turn["question"], turn["original_question"]) == (ASKED, OPINION)


@pytest.fixture
def correct(office):
    """Sends a correction of the one answer of a blind interview, which is "I live in Osaka."."""
    candidate = office.candidate(typed_answers=True, blind_share=1)
    candidate.answer("I live in Osaka.")
    office.ok(f"POST /sessions/{candidate.id}/finish")
    return lambda who, **body: office.call(f"POST /sessions/{candidate.id}/turns/1/corrections", who, json=body)


def test_no_correction_undoes_a_colleagues_outcome_or_label(correct):
    assert refused(correct("admin", question="Where?")) == "question_not_heard"
    assert correct("second", outcome="other_language", appropriate=False).is_success
    reworded = {"was": "I live in Osaka.", "response": "I live in Otaru."}
    for body in ({**reworded, "seen": {"outcome": "answered"}}, {"appropriate": True, "seen": {"appropriate": None}}):
        assert refused(correct("admin", **body)) == "changed_meanwhile"
    assert correct("admin", appropriate=False, seen={"appropriate": None}).is_success
    # A refusal would tell a blind rater of a colleague's judgement.
    assert correct("examiner", appropriate=True, seen={"appropriate": None}).is_success


def test_a_passage_in_another_language_follows_the_corrected_text(correct):
    aside = "すみません、わかりません。"
    was = f"I live in Osaka. {aside}"
    correct("admin", was="I live in Osaka.", response=was)
    turn = correct("admin", was=was, response=f"Well, {was}").json()["turns"][0]
    assert [turn["response"][each["start"] : each["end"]] for each in turn["other_languages"]] == [aside]
