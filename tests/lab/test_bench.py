"""The benchmarks' own logic: the search, the replayed baselines, the simulated recogniser and the load generator."""

from datetime import UTC, datetime, timedelta

import numpy as np
import pytest

from mensetsu.lab.bench import speakers
from mensetsu.lab.bench.answers import Spoken
from mensetsu.lab.bench.baselines import Timed
from mensetsu.lab.bench.load import Plan, bounds, next_count, replay
from mensetsu.lab.bench.rating_wait import waits
from mensetsu.lab.bench.server import Server
from mensetsu.lab.bench.simulated import SimulatedRecognizer, titled
from mensetsu.lab.bench.speakers import Crowd, Gap, Schedule
from mensetsu.runtime.engines import RATE, Clip
from mensetsu.speech.audio import pcm_of


def tone(seconds):
    return (0.3 * np.sin(np.arange(int(seconds * RATE)) / 5)).astype(np.float32)


def test_an_answer_is_sent_whole_and_more_often_in_a_pause():
    samples = np.concatenate([tone(1), np.zeros(RATE, np.float32)])
    chunks = Spoken.of(2, samples, "").chunks
    assert b"".join(chunks) == pcm_of(samples)
    assert [len(each) / 2 / RATE for each in chunks] == [0.5, 0.5, 0.2, 0.2, 0.2, 0.2, 0.2]


@pytest.mark.parametrize("first", [1, 6, 500])
def test_the_search_finds_the_most_speakers_for_each_target(first):
    results, count = {}, first
    while count:
        results[count] = {"p95_gap_s": count / 20}
        count = next_count(results, (0.01, 0.4, 15))
    assert (bounds(results, 0.01), bounds(results, 0.4)) == ((0, 1), (8, 9))
    served, missed = bounds(results, 15)
    assert served <= 300 < missed <= 1.1 * served


def test_a_lucky_run_hides_no_miss():
    assert bounds({4: {"p95_gap_s": 1}, 8: {"p95_gap_s": 4}, 12: {"p95_gap_s": 2}}, 3) == (4, 8)


def test_a_run_waits_for_enough_answers_unless_it_has_clearly_failed():
    plan, quick, slow = Plan([3], seconds=60, answers=20), Gap(1, None), Gap(4, None)
    assert not plan.is_over(59, [quick] * 50) and not plan.is_over(100, [quick] * 19) and not plan.is_over(999, [])
    assert plan.is_over(60, [quick] * 20) and plan.is_over(180, [quick]) and plan.is_over(10, [slow] * 5)


def test_a_replayed_baseline_queues_once_it_is_full():
    answer, plan = Spoken.of(5, tone(5), ""), Plan([100], seconds=600, answers=1)
    gaps = {count: replay(plan.schedule([answer], count), {answer: Timed(2, "")}, plan) for count in (1, 20)}
    assert {gap.seconds for gap in gaps[1]} == {2}
    # Twenty speakers take 40 s a round, of which each spends 5 s listening and 5 s speaking.
    assert np.median([gap.seconds for gap in gaps[20]]) == pytest.approx(30)


@pytest.mark.parametrize("code", ["en", "ja"])
def test_the_simulated_recogniser_gives_fresh_text_and_says_what_it_is(code):
    transcripts = SimulatedRecognizer("free").transcribe([Clip(tone(10), code)] * 4)
    assert {(each.outcome, len(each.words)) for each in transcripts} == {("answered", 20)}
    assert len({each.text for each in transcripts}) > 1
    assert (transcripts[0].text.count(" ") == 19) == (code == "en")
    assert "simulated" in transcripts[0].producer and "SIMULATED" in titled("Gaps", "free")


def test_a_growing_wait_and_an_unrated_interview_show():
    def at(minute):
        return datetime(2027, 1, 1, tzinfo=UTC) + timedelta(minutes=minute)

    ended, rated = {"a": at(0), "b": at(1), "c": at(2)}, {"a": at(1), "b": at(3)}
    assert waits(ended, rated, at(0), at(2.5), stopped=at(5)) == {
        "interviews": 3,
        "median_wait_s": 120,
        "longest_wait_s": 180,
        "growth_s_a_minute": 60,
        "never_rated": 1,
        "backlog_at_end": 2,
    }


def test_a_crowd_streams_whole_answers_and_ends_its_interviews(office, served, monkeypatch):
    monkeypatch.setattr(speakers, "QUESTION_S", 0)
    answer = Spoken.of(1, tone(0.7), "")
    with Crowd(Server(served, office.store), "en", Schedule([answer], 3, 0), interview_s=0) as crowd:
        crowd.wait_until(lambda: len(crowd.gaps) >= 3)
    for gap in crowd.gaps:
        session = office.store.sessions.get(gap.session_id)
        assert session.turns[gap.turn - 1].recording.duration_s == pytest.approx(0.7)
        assert session.state == "finished" and session.id in crowd.ended
