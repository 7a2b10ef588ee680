"""Learning an institution's own scale, and what changes when it is put into use."""

import json
import random
from contextlib import closing

import numpy as np
import pytest

from mensetsu.admin.calibration.adoption import adopt, undo
from mensetsu.admin.calibration.comparison import compare, rated_on
from mensetsu.admin.calibration.records import Example, Examples, Reading
from mensetsu.admin.demo.home import INTERVIEWS
from mensetsu.admin.storage import open_store
from mensetsu.data.interviews import Interview
from mensetsu.data.levels import Level
from mensetsu.data.provenance import Provenance
from mensetsu.data.store.scales import StoredScales
from mensetsu.data.store.schema import ratings
from mensetsu.scoring.rater.scale import scaled_scores
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater
from tests.admin.calibrating import our_levels, rated, said
from tests.admin.validating import rate_blind
from tests.clients import CLASSES, open_office, refused, roster_of
from tests.commands import interview_file, lines, run
from tests.fakes import ScriptedJudge


@pytest.fixture(autouse=True)
def quick_detector(home, monkeypatch):
    monkeypatch.setattr("mensetsu.wiring.build_error_detector", lambda _: ScriptedJudge())


def school(count, level_of, noise=0.3, seed=0):
    """Interviews whose teachers give `level_of` the candidate's true score, which the rater has seen with an error."""
    rng = np.random.default_rng(seed)
    truths = rng.uniform(2, 8, count)
    scores = truths + rng.normal(0, noise, count)
    readings = [Reading(score=x, spread=0.3, interval=(Level.nearest(x - 0.4), Level.nearest(x + 0.4))) for x in scores]
    pairs = enumerate(zip(truths, readings, strict=True))
    return [Example(str(at), Level.nearest(level_of(true)), each, np.uint32([at])) for at, (true, each) in pairs]


def learned(examples):
    return compare(Examples(examples), "en", Provenance({"rater": "shipped"}), None, ())


def agreement(scale, examples):
    """The shares of the teachers' levels that the scale gives, and that lie in its intervals."""
    truth = np.array([each.level.score for each in examples])
    _, levels, low, high = np.array([rated_on(scale, each.reading) for each in examples]).T
    return np.mean(levels == truth), np.mean((low <= truth) & (truth <= high))


@pytest.mark.parametrize(
    ("count", "level_of", "method"),
    [
        (30, lambda score: score - 1, "shift"),
        (60, lambda score: 1 + 0.6 * score, "slope"),
        (200, lambda score: np.interp(score, (2, 4.5, 5.5, 8), (2, 3.5, 5.5, 7)), "cuts"),
    ],
)
def test_more_of_the_scale_is_learned_as_the_interviews_show_it(count, level_of, method):
    report, others = learned(school(count, level_of)), school(500, level_of, seed=1)
    assert (report.outcome, report.scale.method) == ("better", method)
    exact, covered = agreement(report.scale, others)
    assert (exact > 0.68, covered > 0.88) == (True, True)
    assert report.exact_after.low < exact < report.exact_after.high


@pytest.mark.parametrize("slope", [0.6, 1.6])
def test_beyond_its_interviews_a_scale_is_a_plain_shift(slope):
    weak = [each for each in school(150, lambda score: 2 + slope * (score - 2), 0.1) if each.reading.score < 4.6]
    scale, top = learned(weak).scale, max(each.reading.score for each in weak)
    assert scale.method != "shift"
    edge, beyond = scaled_scores(scale, [top + 1, top + 3])
    assert (edge, beyond - edge) == pytest.approx((2 + slope * (top - 2) + 1, 2), abs=0.25)


def test_the_interval_widens_for_teachers_who_keep_less_closely_to_the_score():
    report, others = learned(school(100, lambda score: score - 1, 0.9)), school(500, lambda score: score - 1, 0.9, 1)
    assert report.scale.width > 2
    assert agreement(report.scale, others)[1] > 0.85


def test_one_mistyped_level_does_not_drag_the_scale():
    first, *rest = school(30, lambda score: score - 1)
    slipped, right = (learned([first._replace(level=level), *rest]) for level in (Level.S, first.level))
    assert slipped.scale.cuts == pytest.approx(right.scale.cuts, abs=0.1)


def test_the_scale_in_use_stays_unless_the_new_one_is_better():
    same = school(40, lambda score: score)
    levels = random.Random(0).sample([each.level for each in same], len(same))
    assert learned(same).outcome == "no_better"
    assert (
        learned([each._replace(level=level) for each, level in zip(same, levels, strict=True)]).outcome == "unrelated"
    )


def test_the_command_changes_every_later_rating_in_its_home_until_it_is_undone(tmp_path):
    # A file's own `level` counts, even if it has an SST level too.
    file = interview_file(tmp_path / "rated.jsonl", [each | {"sst_level": 9} for each in rated()])
    other, running = Interview(**said(31)), build_rater(Settings(), ScriptedJudge())
    plain = running.rate(other)

    (report,) = lines("calibrate", file, "--language", "en")
    assert (report["adopted"], report["before"]["exact"] < 0.4, report["after"]["exact"] > 0.9) == (True,) * 3
    scaled = running.rate(other)
    assert (scaled.level.score, scaled.unscaled.score) == (plain.level.score - 1, plain.score)
    assert scaled.interval[0].score <= scaled.level.score <= scaled.interval[1].score
    assert max(scaled.probabilities, key=scaled.probabilities.get) == scaled.level
    assert plain.version != scaled.version == running.provenance("en").version
    assert "scale" not in running.provenance("ja").parts
    with closing(open_store(Settings())) as store:
        scale = StoredScales(store.database).get("en")
    assert (scale.fits(plain.parts), scale.fits({"rater": "own-1234"})) == (True, False)

    assert "undone" in run("calibrate", "-l", "en", "--undo").stdout
    assert running.rate(other) == plain


@pytest.mark.parametrize(
    ("interviews", "message"),
    [
        (lambda: rated()[:29], "there are 29"),
        (lambda: [each | {"level": None, "machine": {"level": "IM"}} for each in rated()], "30 left out: no level"),
        (lambda: [each | {"language": "ja"} for each in rated()], "30 left out: other language"),
        (lambda: [rated()[0] | {"id": str(number)} for number in range(30)], "only 1 of the interviews differ"),
        (lambda: [*rated(), {"id": "x", "language": "en", "turns": [], "level": "B1"}], "line 31"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(home, tmp_path, interviews, message):
    assert message in run("calibrate", interview_file(tmp_path / "a.jsonl", interviews()), "-l", "en", status=2).stderr
    assert not (home / "mensetsu.db").exists()


def test_a_sitting_is_never_on_two_scales_and_released_results_stay(either):
    with open_office(either.home, database_url=either.database_url) as office:
        office.interviewer.service.engines.rater.scales = StoredScales(office.store.database)

        def add(sitting, interviews):
            added = office.ok(f"POST /sittings/{sitting}/transcripts", content="\n".join(map(json.dumps, interviews)))
            office.work("import")
            return [each["session_id"] for each in added]

        def levels(sitting):
            return {Level(each["level"]).score for each in office.listed(sitting).values() if each["level"]}

        past, unreleased, released = (office.sitting()[0] for _ in range(3))
        ours, taught = our_levels()[1].score, add(past, rated())
        for sitting in (unreleased, released):
            add(sitting, [said(1) | {"id": "001"}])
        office.ok(f"POST /sittings/{released}/release", json={"keys": [office.roster(released)["001"]["key"]]})
        with office.store.database.write() as connection:
            own = ratings.c.session_id == taught[0]
            old = connection.execute(ratings.select().where(own)).one().rating | {"parts": {}, "spread": None}
            connection.execute(ratings.update().where(own).values(rating=old))

        assert refused(office.post("/calibration/en")) == "still_scoring"
        assert office.ok("GET /calibration/en")["unscored"] == 1
        office.work("score_rated")
        assert office.post("/calibration/en", json={"sittings": [released]}).json()["code"] == "too_few_rated"
        trial = office.ok("POST /calibration/en", json={"dry_run": True})
        assert (trial["outcome"], trial["interviews"], levels(unreleased)) == ("better", 30, {ours})
        assert refused(office.post("/calibration/en", json={"seen": {"digest": "other"}})) == "changed_meanwhile"
        done = office.ok("POST /calibration/en", json={"seen": {"digest": trial["digest"]}})
        kept = {each["id"]: each["kept"] for each in done["sittings"]}
        assert kept == {past: "other_rater", unreleased: None, released: "released"}
        assert not office.ok("POST /calibration/en")["adopted"]

        for sitting in (unreleased, released):
            add(sitting, [said(1) | {"id": "002"}])
        assert (levels(unreleased), levels(released)) == ({ours - 1}, {ours})
        assert office.listed(released)["001"]["release"] == "released"
        rate_blind(office, taught[1], "IM")
        validation = office.ok("GET /validation/en")
        assert (validation["left_out"]["calibrated_on"], validation["rerating"]["outdated"]) == (1, 0)

        assert refused(office.post(f"/calibration/en/sittings/{past}")) == "rate_again_first"
        office.ok(f"POST /calibration/en/sittings/{released}")
        assert (levels(released), office.listed(released)["001"]["release"]) == ({ours - 1}, "changed")

        assert refused(office.call("DELETE /calibration/en?scale=other")) == "changed_meanwhile"
        office.ok("DELETE /calibration/en")
        assert (levels(unreleased), levels(released)) == ({ours}, {ours - 1})
        assert [each["id"] for each in office.ok("GET /calibration/en")["sittings"] if each["earlier_scale"]] == [
            released
        ]
        assert refused(office.call("DELETE /calibration/en")) == "not_calibrated"


def test_other_scores_change_scale_with_the_interviews(tmp_path):
    with open_office(tmp_path) as office:
        sitting = office.sitting(roster_of(4), classes=CLASSES)[0]
        for number in range(3):
            office.rated(sitting, str(number), 4 + number, spread=0.3, parts={"rater": "shipped"})
        office.ok(f"POST /sittings/{sitting}/place", json={"weights": {"interview": 1, "written": 1}})
        examples = school(30, lambda score: score - 1)
        adopt(office.store, "admin", learned(examples), Examples(examples), {})
        assert office.listed(sitting)["3"]["other_score"] == pytest.approx(6, abs=0.2)
        undo(office.store, "admin", "en", {})
        assert office.listed(sitting)["3"]["other_score"] == pytest.approx(7)


def test_the_demos_interviews_are_left_out_of_a_schools_own(tmp_path):
    scripts = [each for each in map(json.loads, INTERVIEWS.read_text("utf-8").splitlines()) if each["language"] == "en"]
    (report,) = lines("calibrate", interview_file(tmp_path / "a.jsonl", [*rated(), scripts[0]]), "-l", "en")
    assert (report["adopted"], report["interviews"], report["left_out"]) == (True, 30, {"demo": 1})
