"""The validation of stored ratings, and what a pass changes."""

import pytest

from mensetsu.data.clock import now
from mensetsu.data.interviews import Interview
from mensetsu.data.store.schema import examiner_ratings, sittings
from mensetsu.data.validations import Adjustment, Validation, Validations
from mensetsu.lab.bench.staff_lists import fill
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater
from tests.clients import STORY, open_office, refusal
from tests.commands import interview_file, lines

SPOKEN = {"question": "What did you do?", "response": STORY["en"]}
INTERVIEW = {
    "id": "a",
    "language": "en",
    "turns": [SPOKEN | {"delivery": {"speech_s": 9, "fluency": 9, "pronunciation": 9}}],
}


def test_a_pass_lifts_provisional_everywhere_at_the_levels_covered(home, tmp_path):
    with open_office(home) as office:
        sitting = fill(office.store, office.interviewer.service.engines.rater, 70, blind_share=1, noise=0.1).id
        later, codes = office.sitting()
        version = office.ok("GET /validation/en")["version"]
        covered, uncovered = (office.rated(later, *pair, version=version) for pair in (("001", 5), ("002", 10)))
        office.ok(f"POST /sittings/{later}/release", json={"which": "unflagged"})

        def provisional():
            shown = [office.ok(f"GET /sessions/{each}")["ratings"][0] for each in (covered, uncovered)]
            shown += office.listed(later).values()
            shown += [office.client.post("/api/v1/reports", json={"code": code}).json() for code in codes]
            return [each["provisional"] for each in shown]

        found = office.ok("GET /validation/en?cuts=IL&cuts=AL")
        assert (found["report"]["passed"], found["report"]["count"], len(found["report"]["cuts"])) == (True, 70, 2)
        assert (found["columns"], found["judged_columns"]) == (["faculty", "written"], ["faculty"])
        assert "columns" in refusal(office.get("/validation/en?columns=height"), 422)
        assert provisional() == [True] * 6
        assert (
            office.ok("POST /validation/en?columns=faculty")["in_force"]["levels"]
            == found["report"]["validated_levels"]
        )
        assert provisional() == [False, True] * 3
        (rating,) = lines("rate", interview_file(tmp_path / "a.jsonl", [INTERVIEW]))
        assert (rating["provisional"], "have validated" in rating["notes"][-1]) == (False, True)
        assert office.ok("GET /validation/ja")["in_force"] is None

        def change(table, **values):
            with office.store.database.write() as connection:
                connection.execute(table.update().values(**values))
            return office.ok("POST /validation/en")

        found = change(sittings, demo=sittings.c.id == sitting)
        assert (found["report"]["count"], bool(found["in_force"])) == (0, True)
        change(sittings, demo=False)
        assert change(examiner_ratings, level=examiner_ratings.c.number // 2 % 7 + 1)["in_force"] is None
        assert provisional() == [True] * 6


def test_delivery_moves_a_score_only_once_a_validation_of_that_version_supports_it(home):
    rater, interview = build_rater(Settings()), Interview(**INTERVIEW)
    plain = rater.rate(interview)
    assert (plain.delivery_shift, home.exists()) == (None, False)
    adjustment = Adjustment(fluency_mean=5, pronunciation_mean=5, fluency_weight=0.1, pronunciation_weight=0)
    for version, shift in (("another", 0), (plain.version, 0.4)):
        grounds = {"interviews": 50, "columns": [], "by": "admin", "at": now()}
        Validations(home).put(Validation(language="en", version=version, levels=[], adjustment=adjustment, **grounds))
        assert rater.rate(interview).score == pytest.approx(plain.score + shift)
    assert rater.rate(Interview(**INTERVIEW, machine={"without_delivery": True})) == plain
