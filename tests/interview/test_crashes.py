"""A model that crashes on a turn is a technical fault: it flags the rating, and costs the candidate nothing."""

import pytest

from mensetsu.data.interviews import interview_of
from mensetsu.data.records import Move
from mensetsu.runtime.engines import CrashError
from tests.clients import STORY, failing
from tests.interview.test_streams import hears_finally, settle, stream
from tests.interview.test_takeover import press


def ended(office, candidate):
    office.post(f"/sessions/{candidate.id}/finish")
    return settle(office, candidate)


@pytest.mark.parametrize("error", [CrashError("crashed twice"), IndexError("out of range")], ids=repr)
@pytest.mark.parametrize(("engine", "method"), [("judge", "judge"), ("rater", "estimate")])
def test_a_crashed_turn_is_asked_again_and_flags_the_rating(office, monkeypatch, engine, method, error):
    hears_finally(office, monkeypatch, STORY["en"])
    engines, crashed, spared = office.interviewer.service.engines, office.candidate(), office.candidate()
    with monkeypatch.context() as patch:
        patch.setattr(getattr(engines, engine), method, failing(error))
        assert "sound" not in stream(crashed).json()["next"]["question"]
    stream(crashed, 2)
    stream(spared)
    session, without = ended(office, crashed), ended(office, spared).ratings[0]
    rating = session.ratings[0]
    assert (rating.score, set(rating.flags) - set(without.flags)) == (without.score, {"faults"})
    assert [task.turn for task in rating.tasks] == [2]
    assert engines.rater.rate(interview_of(session)).flags == rating.flags


def test_a_crash_in_the_final_pass_leaves_the_answer_counting(office, monkeypatch):
    hears_finally(office, monkeypatch, STORY["en"])
    crashed, spared = office.candidate(), office.candidate()
    stream(crashed)
    stream(spared)
    without = ended(office, spared).ratings[0]
    monkeypatch.setattr(office.interviewer.service.engines.judge, "judge", failing(CrashError("crashed twice")))
    rating = ended(office, crashed).ratings[0]
    assert (rating.score, set(rating.flags) - set(without.flags)) == (without.score, {"faults"})


def test_a_crash_of_the_error_detector_flags_the_rating(office, monkeypatch):
    detector = office.interviewer.service.engines.rater.detector
    monkeypatch.setattr(detector, "error_probabilities", failing(CrashError("crashed twice")))
    candidate = office.candidate(typed_answers=True)
    candidate.answer(STORY["en"])
    rating = ended(office, candidate).ratings[0]
    assert rating.level and "faults" in rating.flags


def test_a_rater_that_keeps_crashing_gives_a_flag_and_no_level(office, monkeypatch):
    monkeypatch.setattr(office.interviewer.service.engines.rater, "rate", failing(ValueError("not finite")))
    candidate = office.candidate(typed_answers=True)
    candidate.answer(STORY["en"])
    rating = ended(office, candidate).ratings[0]
    assert rating.level is None and "faults" in rating.flags


def test_repeated_crashes_pause_without_blaming_the_sound_and_buttons_still_work(office, monkeypatch):
    monkeypatch.setattr(office.interviewer.service.engines.judge, "judge", failing(CrashError("crashed twice")))
    candidate = office.candidate(typed_answers=True)
    press(candidate, "slower")
    paused = candidate.answer(*[STORY["en"]] * 3).json()
    assert paused["paused_for"] == "server" and "sound" not in paused["message"]
    assert office.store.sessions.get(candidate.id).turns[0].analysis.move is Move.SLOWER
