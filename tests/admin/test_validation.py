import json
import time
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import bootstrap, pearsonr
from sklearn.metrics import accuracy_score, cohen_kappa_score, confusion_matrix

from mensetsu.admin.validation.agreement import comparison_of, measures, resampled
from mensetsu.admin.validation.blind_ratings import LeftOut
from mensetsu.admin.validation.records import Rated, Reason, Report
from mensetsu.admin.validation.report import validate
from mensetsu.data.levels import Level


def intake(count, *, noise=0.3, bias=0.0, b_bias=0.0, human_noise=0.3, heard=0.0, seed=0):
    """`heard` is how much the examiners are moved by delivery, which the machine's score knows nothing of."""
    rng, interviews = np.random.default_rng(seed), []
    for index in range(count):
        ability, delivery, group = rng.uniform(1.6, 7.4), rng.uniform(-3, 3), "ab"[index % 2]
        score = ability + rng.normal(bias + b_bias * (group == "b"), noise)
        interviews.append(
            Rated(
                machine=Level.nearest(score),
                score=score,
                examiners=[Level.nearest(ability + rng.normal(heard * delivery, human_noise)) for _ in range(2)],
                groups={"faculty": group},
                fluency=6 + delivery,
                pronunciation=rng.uniform(3, 9),
            )
        )
    return interviews


def agreed(levels):
    return [
        Rated(machine=level, score=Level(level).score, examiners=[level] * 2, groups={"faculty": "ab"[index % 2]})
        for index, level in enumerate(levels)
    ]


def changed(interviews, **fields):
    return [Rated(**dict(each) | fields) for each in interviews]


def unpassed(report):
    return {each.name: (each.status, each.reasons[0].code) for each in report.criteria if each.status != "pass"}


def kappa(one, other, weights=None):
    return cohen_kappa_score(one, other, labels=range(1, 11), weights="quadratic", sample_weight=weights)


FIFTY = ["NM", "NH", "IL", "IM", "IH"] * 10


def test_the_figures_and_their_intervals_are_those_of_scikit_learn_and_scipy():
    human, machine = np.array([(each.human.score, each.machine.score) for each in intake(200, noise=1, bias=0.4)]).T
    found = comparison_of(human, machine)
    assert found.qwk.value == pytest.approx(kappa(human, machine), abs=1e-6)
    assert found.pearson.value == pytest.approx(pearsonr(human, machine).statistic, abs=1e-6)
    assert found.exact.value == pytest.approx(accuracy_score(human, machine))
    assert found.adjacent.value == pytest.approx(np.mean(abs(human - machine) < 2))
    pooled = np.sqrt((human.var() + machine.var()) / 2)
    assert found.smd.value == pytest.approx((machine.mean() - human.mean()) / pooled, abs=1e-6)
    assert found.confusion == confusion_matrix(human, machine, labels=range(1, 11)).tolist()

    shares, cells = resampled(human, machine)
    assert measures(shares, *cells)["qwk"][1:6] == pytest.approx([kappa(*cells, row) for row in shares[1:6]])
    slow = bootstrap((human, machine), kappa, paired=True, n_resamples=300, method="percentile", rng=0)
    assert (found.qwk.low, found.qwk.high) == pytest.approx(tuple(slow.confidence_interval), abs=0.015)


def test_fifty_agreed_interviews_pass_at_the_levels_that_they_cover():
    report = validate(agreed(FIFTY))
    assert report.passed
    assert report.validated_levels == ("NM", "NH", "IL", "IM", "IH")
    assert [reason.code for reason in report.levels[6].reasons] == ["too_few_by_examiners", "too_few_by_machine"]


@pytest.mark.parametrize(
    ("levels", "lacking"),
    [
        (FIFTY[:49], [("too_few_interviews", 49, 50)]),
        (["NH", "IL", "IM"] * 20 + ["IH"] * 4, [("too_few_levels", 3, 4)]),
        ([], [("too_few_interviews", 0, 50), ("too_few_levels", 0, 4)]),
    ],
)
def test_a_thin_sample_says_what_it_lacks_and_judges_nothing(levels, lacking):
    report = validate(agreed(levels), [Level.IL])
    assert [(reason.code, reason.found, reason.needed) for reason in report.lacking] == lacking
    assert {criterion.status for criterion in report.criteria} == {"cannot_be_judged"}
    assert (report.passed, report.validated_levels) == (False, ())


@pytest.mark.parametrize(
    ("interviews", "name", "code"),
    [
        (
            [Rated(**dict(each) | {"examiners": [each.human]}) for each in agreed(FIFTY)],
            "qwk_gap",
            "too_few_double_rated",
        ),
        (changed(agreed(FIFTY), groups={}), "subgroup_smd", "no_subgroups"),
        (changed(agreed(FIFTY), groups={"faculty": "a", "year": " "}), "subgroup_smd", "no_subgroups"),
        (changed(agreed(FIFTY), groups={"faculty": "a"})[1:] + agreed(FIFTY[:2]), "subgroup_smd", "groups_too_small"),
    ],
)
def test_one_criterion_that_cannot_be_judged_stops_a_pass(interviews, name, code):
    report = validate(interviews)
    assert unpassed(report) == {name: ("cannot_be_judged", code)}
    assert not report.passed


@pytest.mark.parametrize(
    ("machine", "name", "verdict"),
    [
        ({"noise": 3}, "qwk", ("fail", "below_limit")),
        ({"noise": 3}, "pearson", ("fail", "below_limit")),
        ({"noise": 1.3}, "qwk_gap", ("fail", "above_limit")),
        ({"bias": 0.5}, "smd", ("fail", "above_limit")),
        ({"bias": -0.5}, "smd", ("fail", "above_limit")),
        ({"bias": 20}, "pearson", ("cannot_be_judged", "no_variation")),
    ],
)
def test_a_poor_machine_does_not_pass(machine, name, verdict):
    report = validate(intake(300, **machine))
    assert unpassed(report)[name] == verdict
    assert (report.passed, report.validated_levels) == (False, ())


def test_a_machine_that_is_steadier_than_a_second_examiner_passes():
    report = validate(intake(600, noise=0.1, human_noise=1.1))
    assert report.criteria[2].figure.value < -0.1
    assert report.criteria[2].status == "pass"


def test_unfairness_to_one_group_fails_though_the_whole_is_fine():
    report = validate(intake(600, b_bias=-0.35))
    assert unpassed(report) == {"subgroup_smd": ("fail", "above_limit")}
    assert [(reason.column, reason.group) for reason in report.criteria[-1].reasons] == [("faculty", "b")]


def test_small_groups_are_shown_but_not_judged():
    few = changed(agreed(["IL"] * 3), machine="IM", score=5, groups={"faculty": "c"})
    named = [
        Rated(**dict(each) | {"groups": each.groups | {"mail": str(index)}}) for index, each in enumerate(agreed(FIFTY))
    ]
    report = validate(named + few)
    small = report.subgroups[2]
    assert (small.group, small.status, report.passed) == ("c", "cannot_be_judged", True)
    assert small.agreement.smd.value > 0.5
    assert report.groups_not_shown == {"mail": 30}


def test_a_level_at_which_the_machine_is_often_far_out_is_not_covered():
    report = validate(agreed(FIFTY * 6 + ["AL"] * 5) + changed(agreed(["IM"] * 2), machine="AL", score=7))
    assert report.passed
    assert report.levels[6].reasons == (Reason(code="too_often_far", found=5 / 7, needed=0.8),)
    assert Level.AL not in report.validated_levels


def test_the_adjudicated_level_is_the_reference_and_an_unrated_interview_is_counted_apart():
    settled = Rated(machine="IM", score=5, examiners=["IL", "IH"], adjudicated="IM")
    report = validate([settled, Rated(machine=None, score=None, examiners=["NL"])])
    assert (report.count, report.unrated, report.machine.exact.value) == (1, 1, 1)
    assert report.examiners.confusion[3][5] == 1


def test_each_cut_says_who_would_be_misplaced():
    report = validate(
        agreed(FIFTY) + changed(agreed(["NH"] * 10), machine="IL", score=4), [Level.IH, Level.IL, Level.NL]
    )
    lower, upper = report.cuts
    assert (lower.level, lower.below, lower.above) == ("IL", 30, 30)
    assert (lower.machine.higher.value, lower.machine.lower.value) == pytest.approx((1 / 6, 0), abs=1e-6)
    assert report.classes.same == lower.machine.same
    assert lower.examiners.same.value == upper.machine.same.value == 1
    assert 0.9 < upper.machine.same.low < 0.95


def test_delivery_that_examiners_hear_is_supported_and_moves_half_a_level_at_most():
    delivery = validate(intake(400, heard=0.3)).delivery
    assert delivery.status == "pass"
    assert delivery.after.exact.value > delivery.before.exact.value
    adjustment = delivery.adjustment
    assert (adjustment.fluency_weight, adjustment.pronunciation_weight) == pytest.approx((0.3, 0), abs=0.05)
    assert [adjustment.shift(*scores) for scores in ((10, 6), (0, 6), (10, None))] == [0.5, -0.5, 0]
    assert adjustment.shift(adjustment.fluency_mean, adjustment.pronunciation_mean) == 0


@pytest.mark.parametrize("seed", range(8))
def test_delivery_that_tells_nothing_is_not_supported_even_for_a_biased_machine(seed):
    delivery = validate(intake(80, bias=-0.5, seed=seed)).delivery
    assert (delivery.status, delivery.adjustment) == ("fail", None)


def test_delivery_needs_fifty_interviews_with_both_scores():
    delivery = validate(intake(49, heard=0.3) + changed(intake(30), pronunciation=None)).delivery
    assert (delivery.status, delivery.count, delivery.adjustment) == ("cannot_be_judged", 49, None)


def test_five_thousand_interviews_take_under_a_second_and_their_order_does_not_matter():
    interviews = intake(5000)
    start = time.thread_time()
    report = validate(interviews, [Level.NH, Level.IM])
    assert time.thread_time() - start < 1
    assert report.passed
    assert report == validate(interviews[::-1], [Level.IM, Level.NH])


LEVELS = st.sampled_from(Level)
ANY = st.builds(
    Rated,
    machine=LEVELS | st.none(),
    score=st.floats(1, 10),
    examiners=st.lists(LEVELS, min_size=1, max_size=2),
    groups=st.dictionaries(st.just("year"), st.sampled_from("12")),
)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(ANY, max_size=5), st.sampled_from([1, 30]), st.lists(LEVELS, max_size=2))
def test_any_ratings_give_a_report_that_is_plain_json(interviews, copies, cuts):
    report = validate(interviews * copies, cuts)
    assert Report.model_validate_json(json.dumps(report.model_dump(), allow_nan=False)) == report


def test_the_docs_explain_every_reason():
    page = (Path(__file__).parents[2] / "docs/validation.md").read_text("utf-8")
    codes = (*get_args(Reason.model_fields["code"].annotation), *get_args(LeftOut))
    assert [code for code in codes if f"`{code}`" not in page] == []
