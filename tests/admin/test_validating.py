"""The validation of stored ratings, and what a pass changes."""

from contextlib import closing
from typing import get_args

import pytest

from mensetsu.admin.review.results import NotBlind
from mensetsu.admin.storage import open_store
from mensetsu.admin.validation.adoption import ACTIONS
from mensetsu.admin.validation.blind_ratings import LeftOut
from mensetsu.admin.validation.jobs import queue_check
from mensetsu.admin.validation.records import Need
from mensetsu.cli.admin import validate
from mensetsu.data.interviews import Interview
from mensetsu.data.store.schema import examiner_ratings, results, sittings
from mensetsu.data.store.validations import CHECK_VALIDATION, history_in, pass_at
from mensetsu.data.validations import Adjustment
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater
from tests.admin.page_text import texts
from tests.admin.validating import failing_groups, filled, passed, rate_blind, set_column
from tests.clients import STORY, open_office, refusal, refused, roster_of
from tests.commands import interview_file, lines, run
from tests.fakes import ScriptedJudge

SPOKEN = {"question": "What did you do?", "response": STORY["en"]}
INTERVIEW = {
    "id": "a",
    "language": "en",
    "turns": [SPOKEN | {"delivery": {"speech_s": 9, "fluency": 9, "pronunciation": 9}}],
}


def test_a_pass_lifts_provisional_everywhere_at_the_levels_covered(home, tmp_path):
    with open_office(home) as office:
        sitting = filled(office)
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


def test_delivery_moves_a_score_only_once_a_validation_of_that_version_supports_it(either):
    rater, interview = build_rater(either, ScriptedJudge()), Interview(**INTERVIEW)
    plain = rater.rate(interview)
    assert (plain.delivery_shift, either.home.exists()) == (None, False)
    adjustment = Adjustment(fluency_mean=5, pronunciation_mean=5, fluency_weight=0.1, pronunciation_weight=0)
    with closing(open_store(either)) as store:
        for version, shift in (("another", 0), (plain.version, 0.4)):
            store.validations.put(passed(version, adjustment=adjustment))
            assert rater.rate(interview).score == pytest.approx(plain.score + shift)
    assert rater.rate(Interview(**INTERVIEW, machine={"without_delivery": True})) == plain


def test_a_pass_is_read_from_a_home_that_cannot_be_written(home, monkeypatch):
    url = f"sqlite:///{home}/mensetsu.db"
    with closing(open_store(Settings(database_url=url))) as store:
        store.validations.put(passed("own", levels=["IM"]))
    monkeypatch.setattr("os.access", lambda *_: False)  # Permissions do not stop root.
    assert pass_at(home, url, "en", "own").levels == ("IM",)


def test_a_pass_that_the_release_kept_as_a_file_is_imported_once_and_stays_withdrawn(home):
    (folder := home / "models" / "validations").mkdir(parents=True)
    (folder / "en-old.json").write_text(passed("old", levels=["IM"]).model_dump_json(exclude={"outcome", "parts"}))
    (folder / "en-damaged.json").write_text("{")
    with open_office(home) as office:
        found = office.ok("GET /validation/en")
        assert (found["in_force"], found["earlier_pass"]["levels"]) == (None, ["IM"])
        assert office.store.validations.levels("en", "old") == ("IM",)
        office.ok("DELETE /validation/en")
    with closing(open_store(Settings())) as store, store.database.read() as connection:
        assert store.validations.get("en", "old") is None
        assert [each.outcome for each in history_in(connection, "en")] == ["passed", "withdrawn"]


def test_a_failing_group_cannot_be_hidden(home):
    with open_office(home) as office:
        filled(office)
        shown = office.ok("POST /validation/en")
        assert shown["in_force"]["columns"] == ["faculty"]
        set_column(office, "campus", failing_groups(office))
        # No one has opened the report, and the pass ends all the same.
        queue_check(office.store, "en")
        office.work(CHECK_VALIDATION)
        assert office.store.validations.get("en", shown["version"]) is None

        for route in (
            "GET /validation/en?columns=faculty",
            "DELETE /validation/en",
            "POST /validation/en?columns=faculty",
        ):
            found = office.ok(route)
            assert (found["report"]["outcome"], found["in_force"]) == ("failed", None)
        printed = run("validate", "-l", "en", "--column", "faculty", status=1).stdout
        assert "campus 'North'" in printed and "Not provisional" not in printed
        failure = found["history"][1]
        assert (len(found["history"]), failure["columns"]) == (2, ["faculty", "campus"])
        assert {"criterion": "subgroup_smd", "column": "campus", "group": "North"} in failure["failures"]

        set_column(office, "campus", {})
        found = office.ok("POST /validation/en")
        assert (found["report"]["outcome"], found["in_force"]) == ("undecided", None)
        assert {each["code"] for each in found["report"]["criteria"][-1]["reasons"]} == {"failed_before"}


def test_a_pass_loses_a_level_at_which_later_ratings_are_far_off(home):
    with open_office(home) as office:
        filled(office, 200)
        before = office.ok("POST /validation/en")
        sitting, _ = office.sitting(roster_of(12))
        for number in range(12):
            rate_blind(
                office, office.rated(sitting, str(number), 5, version=before["version"]), ["NH", "AL"][number % 2]
            )
        found = office.ok("GET /validation/en")
        assert set(before["in_force"]["levels"]) - set(found["in_force"]["levels"]) == {"IM"}


def test_a_page_that_showed_an_older_report_can_neither_adopt_nor_withdraw(home):
    with open_office(home) as office:
        filled(office)
        sitting, _ = office.sitting()

        def seen():
            return {"seen": {name: office.ok("GET /validation/en?cuts=IL")[name] for name in ("digest", "revision")}}

        old = seen()
        rate_blind(office, office.rated(sitting, "001", 5, version=office.ok("GET /validation/en")["version"]), "IM")
        assert refused(office.post("/validation/en", json=old)) == "report_changed"
        current = seen()
        assert [office.ok("POST /validation/en", json=current)["revision"] for _ in range(2)] == [1, 1]
        assert refused(office.call("DELETE /validation/en?revision=0")) == "report_changed"
        assert office.ok("DELETE /validation/en?revision=1")["in_force"] is None
        assert refused(office.post("/validation/en", json=current)) == "report_changed"


def test_the_checklist_comes_first_and_says_what_was_left_out(home):
    with open_office(home) as office:
        filled(office, 58)
        set_column(office, "faculty", {})
        sitting, _ = office.sitting(roster_of(3))
        version = office.ok("GET /validation/en")["version"]
        seen, unratable, mute = (office.rated(sitting, str(number), 5, version=version) for number in range(3))
        office.ok(f"POST /sessions/{seen}/ratings", "examiner", json={"level": "IM"})
        rate_blind(office, unratable, None)
        rate_blind(office, mute, "IM")
        with office.store.database.write() as connection:
            unscored = {"version": version, "score": None}
            connection.execute(results.update().where(results.c.session_id == mute).values(first=unscored))
        found = office.ok("GET /validation/en")
    needs = {each["code"]: each["met"] for each in found["report"]["needs"]}
    assert needs == {"interviews": True, "levels": True, "double_rated": True, "subgroups": False}
    assert (found["left_out"], found["not_blind"]) == ({"not_blind": 1, "no_level": 1, "unrated": 1}, {"not_drawn": 1})
    printed = run("validate", "-l", "en", status=1).stdout.splitlines()
    assert [line[:5] for line in printed[1:5]] == ["  [x]"] * 3 + ["  [ ]"]
    assert "Interviews left out, with no blind rating: 1" in printed


def test_the_page_and_the_command_have_words_for_every_code():
    needs, parts = get_args(Need.model_fields["code"].annotation), build_rater(Settings()).provenance("en").parts
    keys = {f"left_out.{each}" for each in get_args(LeftOut)} | {f"version_part.{each}" for each in parts}
    keys |= {f"need.{each}{end}" for each in needs for end in ("", "_how")}
    keys |= {f"validation.was_{each}" for each in ACTIONS} | {f"action.validation.{each}" for each in ACTIONS.values()}
    keys |= {f"review.not_blind.{each}" for each in get_args(NotBlind)}
    assert keys - texts("ja").keys() == set()
    assert (set(validate.NEEDS), set(validate.LEFT_OUT)) == (set(needs), set(get_args(LeftOut)))
