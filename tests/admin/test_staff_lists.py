"""The counts and clocks that the staff's lists show: the board's times, completion, imports and the waveform."""

from datetime import timedelta

import pytest

from mensetsu.data.clock import now
from mensetsu.data.store.jobs import IMPORT
from mensetsu.data.store.schema import turns
from tests.clients import MUTED, SPEECH, Candidate, roster_of


def test_the_board_keeps_the_interviews_own_clock_and_the_waveform_has_each_answer(office):
    sitting, codes = office.sitting(time_limit_s=600)
    (candidate := Candidate(office.client, code=codes[0])).answer(SPEECH, MUTED)
    with office.store.database.write() as connection:
        answered = turns.update().where(turns.c.session_id == candidate.id, turns.c.answered_at.is_not(None))
        connection.execute(answered.values(asked_at=(moment := now()) - timedelta(seconds=5), answered_at=moment))
    office.ok(f"PATCH /candidates/{office.roster(sitting)['001']['key']}", json={"extra_time_s": 60})
    times = [(each["used_s"], each["time_limit_s"]) for each in office.listed(sitting, "board").values()]
    assert times == [(5, 660), (None, None)]

    lengths = [turn["recording"]["duration_s"] for turn in office.session(candidate)["turns"][:2]]
    found = office.ok(f"GET /sessions/{candidate.id}/peaks")
    first, second = found["answers"]
    assert [each["end_s"] - each["start_s"] for each in (first, second)] == pytest.approx(lengths, abs=0.01)
    assert len(found["peaks"]) == pytest.approx(second["end_s"] * found["per_second"], abs=1)
    assert (max(found["peaks"]), max(found["peaks"][int(second["start_s"] * found["per_second"]) :])) == (100, 0)


def test_completion_counts_each_person_once(office):
    sitting, _ = office.sitting(roster_of(4))
    reviewed, *_ = [office.rated(sitting, each, 5) for each in "012"]
    office.ok(f"POST /sessions/{reviewed}/ratings", json={"level": "IM"})
    office.ok(f"POST /sittings/{sitting}/release", json={"which": "reviewed"})
    office.ok(f"POST /candidates/{office.roster(sitting)['1']['key']}/retake")
    assert office.ok(f"GET /sessions/{office.rated(sitting, '1', 6)}/peaks")["answers"] == []
    assert office.ok("GET /completion", "examiner", params={"sitting_id": [sitting, "unknown"]}) == [
        {"sitting_id": sitting, "candidates": 4, "finished": 3, "reviewed": 1, "released": 1}
    ]


def test_the_history_follows_an_import_and_forgets_whose_was_erased(office):
    sitting, _ = office.sitting()
    file = "id,question,response\n001,Why?,I like tea.\n002,Why?,I like cats."
    office.ok(f"POST /sittings/{sitting}/transcripts?filename=held.csv", content=file)

    def history():
        found = office.ok(f"GET /sittings/{sitting}/imports")
        return found["working"], found["rated"], [(each["id"], each["standing"]) for each in found["items"]]

    assert history() == (2, 0, [("002", "rating"), ("001", "rating")])
    office.work(IMPORT)
    office.ok(f"DELETE /candidates/{office.roster(sitting)['001']['key']}")
    assert history() == (0, 1, [("002", "rated"), (None, "erased")])
