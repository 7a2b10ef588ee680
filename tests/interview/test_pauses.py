"""An interview that nobody attends pauses, and one with a silent beginner ends."""

import pytest
from sqlalchemy import select

from mensetsu.data.levels import Major
from mensetsu.data.records import Ending, Move, Outcome, Transcript
from mensetsu.data.store.schema import sessions
from mensetsu.interview.answers import Answer
from mensetsu.interview.planning.progress import elapsed_s
from tests.clients import MUTED, SPEECH, STORY, Candidate
from tests.fakes import ScriptedRecognizer, tone
from tests.interview.test_streams import settle, stream

QUIET = tone(0.1)
THERE = {"X-Candidate-Present": "true"}


@pytest.fixture(autouse=True)
def short_sounds_are_silent(monkeypatch):
    heard, silent = ScriptedRecognizer.transcribe, [Transcript(outcome=Outcome.SILENT, producer="scripted")]
    monkeypatch.setattr(
        ScriptedRecognizer,
        "transcribe",
        lambda self, clips: silent if len(clips[0].samples) < 2000 else heard(self, clips),
    )


def resume(candidate):
    return candidate.client.post(f"{candidate.url}/resume", headers=candidate.headers).json()


def moves(office, candidate):
    return [turn.settled.analysis.move for turn in office.store.sessions.get(candidate.id).turns if turn.analysis]


@pytest.mark.parametrize("between", [(), (MUTED,)], ids=["in a row", "around a fault"])
def test_two_unattended_silences_pause_and_cost_neither_time_nor_level(office, between):
    candidate = office.candidate()
    stream(candidate)
    paused = candidate.answer(QUIET, *between, QUIET)
    assert (paused.status_code, paused.json()["state"], paused.json()["paused_for"]) == (202, "paused", "absent")
    assert "Are you there?" in paused.json()["message"]
    with office.store.database.read() as connection:
        assert connection.scalar(select(sessions.c.trouble).where(sessions.c.id == candidate.id)) == "absent"
    turns = office.store.sessions.get(candidate.id).turns
    assert elapsed_s(turns) == elapsed_s(turns[:1])
    again = resume(candidate)["next"]["question"]
    assert again.endswith(turns[-1].question.core) and "sound" not in again

    office.post(f"/sessions/{candidate.id}/finish")
    assert {task.turn for task in settle(office, candidate).ratings[0].tasks} == {1}
    assert set(moves(office, candidate)[1:]) == {Move.FAULT}


@pytest.mark.parametrize(
    ("then", "move"), [("answers", Move.SILENCE), ("changes device", Move.FAULT), ("is ended", Move.FAULT)]
)
def test_one_silence_counts_only_if_the_candidate_goes_on(office, then, move):
    candidate = office.candidate()
    candidate.answer(QUIET)
    if then == "answers":
        candidate.answer(SPEECH)
    elif then == "changes device":
        Candidate(office.client, **candidate.entry)
    else:
        office.post(f"/sessions/{candidate.id}/finish")
    assert moves(office, candidate)[0] is move


@pytest.mark.parametrize(("headers", "pauses"), [({}, True), (THERE, False)], ids=["taps when asked", "presses Done"])
def test_a_silent_beginner_who_is_there_gets_a_level(office, headers, pauses):
    candidate, taps = office.candidate(), 0
    standing = candidate.state()
    while standing["state"] != "finished":
        taps += standing["state"] == "paused"
        standing = (
            candidate.put(standing["next"]["turn"], QUIET, headers).json() if standing["next"] else resume(candidate)
        )
    session = office.store.sessions.get(candidate.id)
    assert (session.ending, session.ratings[0].level, bool(taps)) == (Ending.BEGINNER, "NL", pauses)


def test_an_unattended_silence_never_ends_an_interview(office):
    candidate = office.candidate(typed_answers=True)
    candidate.answer("", "", "", "")
    assert candidate.answer(QUIET).json()["paused_for"] == "absent"
    resume(candidate)
    assert candidate.answer(STORY["en"]).json()["state"] == "asking"


def test_a_caller_who_gives_each_answer_is_never_paused_for_silence(office):
    service = office.interviewer.service
    session = service.advance(service.open(office.store.sittings.trials("en")))
    while session.state == "asking":
        session = service.advance(service.store_answer(session, len(session.turns), Answer(audio=QUIET)))
    assert session.ratings[0].level.major is Major.NOVICE
