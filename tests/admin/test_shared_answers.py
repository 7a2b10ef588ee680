"""Answers that are not the candidate's own: marked, sent to review, and kept through erasure and restore."""

import json

import pytest

from mensetsu.data.interviews import Interview
from mensetsu.data.store.backup.create import back_up
from mensetsu.data.store.backup.restore import restore
from mensetsu.data.store.jobs import RATE_AGAIN, SHARED_ANSWERS
from tests import stores
from tests.clients import STORY, Candidate, open_office, roster_of
from tests.fakes import RESTATED
from tests.speakers import BY_HEART

ORDINARY = "I live in Tokyo with my family."


@pytest.fixture(params=["sqlite", "postgresql"])
def office(request, home):
    url = stores.schema_for(request.getfixturevalue("database_url"), home) if request.param == "postgresql" else None
    with open_office(home, database_url=url) as office:
        yield office


def sit(office, code, *answers):
    candidate = Candidate(office.client, code=code)
    candidate.answer(*answers)
    office.ok(f"POST /sessions/{candidate.id}/finish")
    office.work(SHARED_ANSWERS)
    return candidate.id


def marks(office, *session_ids):
    return [office.store.sessions.get(each).ratings[-1].marked.get("recited") for each in session_ids]


def test_the_third_to_give_a_passage_flags_all_three(office, tmp_path):
    sitting, codes = office.sitting(roster_of(6), typed_answers=True)
    passage = BY_HEART["en"]
    first = sit(office, codes[0], ORDINARY, passage)
    second = sit(office, codes[1], passage.replace("famous", "known"), ORDINARY)
    honest = sit(office, codes[2], ORDINARY, STORY["en"])
    elsewhere = sit(office, office.sitting(typed_answers=True)[1][0], passage)
    assert marks(office, first, second, elsewhere) == [None] * 3

    third = sit(office, codes[3], ORDINARY, f"Let me see. {passage} That is all.")
    assert marks(office, first, second, third, honest, elsewhere) == [(2,), (1,), (2,), None, None]
    before, after = office.store.sessions.get(first).ratings
    assert (after.score, after.interval) == (before.score, before.interval)
    queue = office.listed(sitting, "queue")
    assert {key for key, row in queue.items() if "recited" in row["reasons"]} == {"0", "1", "3"}
    lines = office.call(f"GET /sittings/{sitting}/export", params={"format": "jsonl"}).text.splitlines()
    exported = next(each for each in map(json.loads, lines) if each["machine"]["shared"] == [2])
    again = office.interviewer.service.engines.rater.rate(Interview.model_validate(exported))
    assert again.flags == after.flags and again.marked == after.marked

    rows = stores.rows(office.store)
    for each in (first, second, third, honest):
        office.interviewer.steps[SHARED_ANSWERS](each)
    assert stores.rows(office.store) == rows

    body = {"response": "I live in Kyoto.", "was": ORDINARY}
    office.ok(f"POST /sessions/{first}/turns/1/corrections", json=body)
    assert office.work(RATE_AGAIN) == [first]
    assert marks(office, first) == [(2,)]

    office.ok(f"PUT /sessions/{third}/blind", json={"blind": True})
    veiled = office.call(f"GET /sessions/{third}", "examiner").text
    assert not any(word in veiled for word in ("recited", "Candidate 0", "Candidate 1", first, second))

    key = office.roster(sitting)["1"]["key"]
    office.ok(f"DELETE /sessions/{second}")
    office.interviewer.steps[SHARED_ANSWERS](second)
    office.work(SHARED_ANSWERS)
    kept = {table: batch for table, batch in stores.rows(office.store).items() if table != "jobs"}
    assert second not in str(kept) and key not in str(kept)
    assert marks(office, first, third) == [(2,), (2,)]

    back_up(office.store, office.home, tmp_path / "backup.tar")
    restore(tmp_path / "backup.tar", tmp_path / "restored", None)
    with open_office(tmp_path / "restored") as restored:
        assert marks(restored, first, sit(restored, codes[4], passage)) == [(2,), (1,)]


def test_one_candidate_who_sits_three_times_is_not_several(home):
    with open_office(home) as office:
        sitting, (code, _) = office.sitting(typed_answers=True)
        attempts = []
        for _ in range(3):
            attempts.append(sit(office, code, BY_HEART["en"]))
            office.ok(f"POST /candidates/{office.roster(sitting)['001']['key']}/retake")
        assert len(set(attempts)) == 3
        assert marks(office, *attempts) == [None] * 3


def test_the_second_question_given_back_flags_the_interview(home):
    with open_office(home) as office:
        for count, code in enumerate(office.sitting(typed_answers=True)[1], 1):
            candidate = Candidate(office.client, code=code)
            candidate.answer(ORDINARY, *[f"You want to know {RESTATED}."] * count)
            office.ok(f"POST /sessions/{candidate.id}/finish")
            session = office.store.sessions.get(candidate.id)
            assert session.ratings[0].marked == {"questions_said_back": (2, 3)[:count]}
            assert ("questions_said_back" in session.ratings[0].flags) is (count == 2)
            assert [turn.analysis.words for turn in session.turns[1 : count + 1]] == [0] * count
