"""The probability that a class is right: how it learns, and the queue, forecast, release and audit that follow it."""

import json
from datetime import timedelta

import numpy as np
import pytest
from playwright.sync_api import expect

from mensetsu.admin.triage.chances import Classing, chances
from mensetsu.admin.triage.error_model import BIAS, Reviewed, learn
from mensetsu.admin.triage.priors import prior_for
from mensetsu.data.clock import now
from mensetsu.data.store.audit import entries
from mensetsu.data.store.jobs import SHARED_ANSWERS
from mensetsu.lab.evaluate import triage
from tests.admin.page_steps import agree, follow, office_with_password, press, row, sign_in, sound, staff_page, visit
from tests.browser import chromium
from tests.clients import CLASSES, refusal, refused, roster_of
from tests.commands import run

ENGLISH = {"spread": 0.3, "sst_level": 5}


def intake(office, scores, classes=CLASSES, **rating):
    """A sitting whose candidates are numbered in the order of their scores, and their sessions."""
    sitting = office.sitting(roster_of(len(scores)), classes=classes)[0]
    return sitting, [office.rated(sitting, str(n), score, **(ENGLISH | rating)) for n, score in enumerate(scores)]


def probabilities(office, sitting, who="admin"):
    return [each["class_probability"] for each in office.listed(sitting, who=who).values()]


def rate(office, session, level, who="examiner"):
    office.ok(f"POST /sessions/{session}/ratings", who, json={"level": level})


def release(office, sitting, **choice):
    return office.ok(f"POST /sittings/{sitting}/release", json={"which": "likely", **choice})


@pytest.mark.parametrize(("bias", "width"), [(0, 1), (-1, 1), (0.4, 2)])
def test_reviews_of_only_the_doubtful_give_true_probabilities_for_the_rest(bias, width):
    rng, count = np.random.default_rng(0), 3000
    score, spread = rng.uniform(2, 8, count), np.full(count, 0.3)
    level = np.rint(rng.normal(score + bias, width * spread)).clip(1, 10).astype(int)
    doubtful = np.abs(score % 1 - 0.5) < 0.17
    model = learn(
        prior_for("school"), Reviewed.of(score[doubtful], spread[doubtful], level[doubtful], np.zeros(sum(doubtful)))
    )
    classing = Classing(np.arange(1.5, 10), np.ones(count), np.zeros(count))
    stated = chances(model, classing, score, spread, np.zeros(count, int)).right
    assert model.mean[BIAS].mean() == pytest.approx(bias, abs=0.1)
    assert stated[~doubtful].mean() == pytest.approx(np.mean((level == np.rint(score))[~doubtful]), abs=0.05)


def test_agreeing_with_a_level_that_was_on_the_page_proves_less_than_agreeing_blind():
    score, spread = np.random.default_rng(0).uniform(3, 7, 60), np.full(60, 0.8)

    def spread_after(saw_level):
        reviews = Reviewed.of(score, spread, np.rint(score).astype(int), np.full(60, saw_level))
        return learn(prior_for("none"), reviews).predict(score, spread)[1].mean()

    assert spread_after(True) > 2 * spread_after(False)


def test_the_probability_follows_the_cuts_the_evidence_and_the_flags(office):
    sitting = office.sitting(roster_of(7), classes=CLASSES)[0]
    ids = [office.rated(sitting, str(n), score, **ENGLISH) for n, score in enumerate((5, 3.5, 3.7, 5, 6.4))]
    office.rated(sitting, "5", 5, flags=("chatbot_text",), **ENGLISH)
    office.ok(
        f"PUT /candidates/{office.roster(sitting)['3']['key']}/class", json={"class_name": "Top", "reason": "Met"}
    )
    rate(office, ids[4], "AL")
    middle, on_cut, near, moved, reviewed, flagged, absent = probabilities(office, sitting)
    assert middle > 0.95 > near > 0.7 > on_cut
    assert (moved, reviewed, absent, flagged < 0.75) == (None, 1, None, True)
    assert "".join(office.listed(sitting, "queue")) == "51203"

    unchecked = intake(office, [5], spread=0.8, sst_level=None)[0]
    assert probabilities(office, unchecked)[0] < 0.8
    assert office.ok(f"GET /sittings/{unchecked}/review-forecast")["evidence"] == "none"


def test_a_cut_inside_a_level_is_doubt_that_a_review_does_not_settle(office):
    classes = [CLASSES[0], {"name": "Lower", "lowest": "IL"}, {"name": "Upper", "cut": 4}]
    sitting, _ = intake(office, [4.0, 3.65], classes)
    inside, between = office.listed(sitting).values()
    assert inside["class_probability"] < 0.55 < between["class_probability"]
    assert "".join(office.listed(sitting, "queue")) == "10"
    assert office.ok(f"GET /sittings/{sitting}/review-forecast")["hours"][-1]["misplaced"] >= 0.4


def test_another_score_with_a_weight_moves_the_probability(office):
    sitting, _ = intake(office, [2, 3, 3.6, 3.6, 5, 7])
    before = probabilities(office, sitting)
    office.ok(f"POST /sittings/{sitting}/place", json={"weights": {"interview": 1, "written": 1}})
    after = probabilities(office, sitting)
    assert before[2] == before[3] < 0.8
    assert after[3] > 0.99 > after[2]


def test_a_stricter_school_lowers_the_probabilities_and_is_told_to_calibrate(office):
    sitting, ids = intake(office, [4.0, *(level + n / 12 - 0.4 for n in range(10) for level in (5, 6, 4))])
    assert probabilities(office, sitting)[0] > 0.9
    for session, level in zip(ids[1:], ["IL", "IM", "NH"] * 10, strict=True):
        rate(office, session, level)
    forecast = office.ok(f"GET /sittings/{sitting}/review-forecast")
    assert probabilities(office, sitting)[0] < 0.2
    assert (forecast["bias"], forecast["calibrate"]) == (pytest.approx(-1, abs=0.2), True)


def test_a_blind_rater_learns_nothing_from_the_order_the_probabilities_or_the_totals(office):
    def seen(blind_scores):
        sitting, ids = intake(office, [3.5, *blind_scores])
        for session in ids[1:]:
            office.ok(f"PUT /sessions/{session}/blind", json={"blind": True})
        rate(office, ids[1], "NH", "second")
        queue = office.listed(sitting, "queue", "examiner").values()
        rows = [(each["id"], each["class_probability"], each["review_gain"], each["reasons"]) for each in queue]
        return rows, office.ok(f"GET /sittings/{sitting}/review-forecast", "examiner")

    rows, forecast = seen([5, 3.5])
    assert (rows, forecast) == seen([6.5, 9])
    assert (rows[1:], forecast["candidates"]) == ([(each, None, None, ["blind"]) for each in "12"], 1)


def test_the_forecast_goes_by_the_time_that_reviews_have_taken(office):
    sitting, _ = intake(office, [3.5, 3.6, 3.5, 3.6, 5])
    first = office.ok(f"GET /sittings/{sitting}/review-forecast")
    assert (first["minutes_per_review"], first["hours"]) == (3, [{"hours": 1, "reviews": 5, "misplaced": 0}])
    steps = [("view", "a", 500), ("rate", "a", 300), ("view", "b", 100), ("view", "b", 70), ("rate", "b", 65)]
    with office.store.database.write() as connection:
        for action, subject, ago in steps:
            entry = {"actor": "examiner", "action": f"session.{action}", "subject": subject, "details": {}}
            connection.execute(entries.insert().values(at=now() - timedelta(minutes=ago), sitting_id=sitting, **entry))
    timed = office.ok(f"GET /sittings/{sitting}/review-forecast")
    assert (timed["timed_reviews"], [hour["reviews"] for hour in timed["hours"]]) == (1, [3, 5])
    assert timed["misplaced"] > timed["hours"][0]["misplaced"] > 0


def test_a_release_by_probability_holds_back_doubt_flags_and_an_audit_that_cannot_be_redrawn(office):
    sitting = office.sitting(roster_of(12), classes=CLASSES)[0]
    for number, (score, flags) in enumerate([(3.55, ()), (5, ("little_speech",)), *[(5, ())] * 10]):
        office.rated(sitting, str(number), score, flags=flags, **ENGLISH)
    dry = release(office, sitting, audit_share=0.2, dry_run=True)
    assert (dry["released"], dry["held_back"]) == (8, {"doubtful": 1, "flagged": 1, "audit": 2})
    assert not office.listed(sitting, "queue", audit=True)
    assert release(office, sitting, audit_share=0.2, seen={"digest": dry["digest"]}) == dry
    drawn = office.listed(sitting, "queue", audit=True)
    assert [each["reasons"] for each in list(office.listed(sitting, "queue").values())[:2]] == [["audit"]] * 2

    for each in office.listed(sitting, release="released").values():
        office.ok(f"DELETE /candidates/{each['key']}/release")
    assert release(office, sitting, audit_share=1)["released"] == 8
    assert release(office, sitting, which="unflagged", across_cuts=True)["held_back"] == {"flagged": 1, "audit": 2}
    assert office.listed(sitting, "queue", audit=True).keys() == drawn.keys()

    for each in drawn.values():
        rate(office, each["session_id"], "AL")
    audit = office.ok(f"GET /sittings/{sitting}/review-forecast")["audit"]
    assert (audit["reviewed"], audit["changed"], audit["failed"]) == (2, 2, True)
    assert release(office, sitting, which="reviewed")["released"] == 2


def test_a_release_by_probability_names_what_is_wrong(office):
    url = f"/sittings/{intake(office, [5], [])[0]}/release"
    assert refused(office.post(url, json={"which": "likely"})) == "no_cuts"
    for which, name, value in (
        ("likely", "min_probability", 80),
        ("likely", "audit_share", 0),
        ("unflagged", "min_probability", 0.9),
    ):
        assert name in refusal(office.post(url, json={"which": which, name: value}), 422)


def test_the_commands_list_forecast_and_release(office, monkeypatch):
    sitting, _ = intake(office, [5, 5, 3.5])
    monkeypatch.setenv("MENSETSU_HOME", str(office.home))
    assert json.loads(run("sitting", "queue", sitting, "--limit", "1", "--json").stdout)["id"] == "2"
    assert "After 1 h, 3 reviews: 0" in run("sitting", "review-forecast", sitting).stdout
    assert "Released 1," in run("sitting", "release", sitting, "likely", "--min-probability", "0.9").stdout


def test_the_simulation_finds_that_doubt_beats_chance(monkeypatch):
    rng = np.random.default_rng(0)
    scores = rng.uniform(2, 7, 450)
    rated = [triage.Rated(each, 0.3, (), n % 3, rng.normal(each, 0.2)) for n, each in enumerate(scores)]
    monkeypatch.setattr(triage, "SCHOOLS", {"plain": triage.School()})
    figures = next(triage.report(rated, 0)).figures
    assert (figures["removed"] > 0.6, figures["removed_by_reviewing_all"]) == (True, 1)
    assert figures["rest_stated"] == pytest.approx(figures["rest_right"], abs=0.05)


def test_the_pages_show_the_forecast_and_release_with_an_audit(tmp_path):
    with office_with_password(tmp_path) as office, chromium() as browser, staff_page(browser, office) as page:
        sitting, _ = intake(office, [3.5, 3.7, 5, 5, 5])
        sign_in(page)
        visit(page, f"/sittings/{sitting}/queue", "Review queue")
        expect(page.locator("main")).to_contain_text("of 5 candidates are expected to be in the wrong class")
        expect(row(page, "Candidate 2")).to_contain_text("99%")
        page.get_by_text("Every hour, and what this rests on").click()
        expect(page.locator("details td")).to_have_text(["5", "0"])
        sound(page)
        follow(page, "Release and export")
        earlier, held = page.get_by_role("button", name="Release 3 by probability"), []
        expect(earlier).to_be_enabled()
        page.route("**/release", lambda route: held.append(route), times=1)
        page.get_by_label("Least probability").select_option("0.6")
        expect(earlier).to_be_disabled()
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()
        press(page, "Release 4 by probability")
        agree(page, "Release")
        expect(page.locator("main")).to_contain_text("0 of 1 reviewed")
        sound(page)
        follow(page, "Review the audit")
        expect(page.locator(".queue tbody tr")).to_contain_text(["Random audit"])
        expect(page.locator(".queue tbody tr")).to_have_count(1)


def test_a_persons_level_has_no_probability_while_it_is_disputed(office):
    sitting, (session,) = intake(office, [5])
    rate(office, session, "IM")
    rate(office, session, "NH", "second")
    forecast = office.ok(f"GET /sittings/{sitting}/review-forecast")
    assert (probabilities(office, sitting), forecast["without_probability"]) == ([None], 1)
    office.ok(f"POST /sessions/{session}/ratings", json={"level": "IM", "adjudicate": True})
    assert probabilities(office, sitting) == [1]


def test_weights_that_were_set_before_the_interviews_follow_them(office):
    sitting = office.sitting(roster_of(12), classes=CLASSES)[0]
    office.ok(f"POST /sittings/{sitting}/place", json={"weights": {"interview": 1, "written": 1}})
    for number in range(11):
        office.rated(sitting, str(number), 2 + number / 5, **ENGLISH)
    office.work(SHARED_ANSWERS)
    absent = office.listed(sitting)["11"]
    assert (absent["other_score"], absent["class_name"]) == (pytest.approx(4.2, abs=0.25), "Middle")
