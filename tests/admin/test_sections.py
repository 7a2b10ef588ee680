"""Dividing a class into sections, reading scores, and putting them on the interview's scale."""

import random
from collections import Counter

import pytest

from mensetsu.admin.placement.links import fit
from mensetsu.admin.placement.sections import Member, divide
from mensetsu.data.errors import InputError
from mensetsu.data.files.numbers import read_scores
from mensetsu.data.terms import Class

CLASS = Class(name="Middle", lowest="IL")


def people(count, start=0):
    rng = random.Random(start)
    groups = rng.choices(["zh", "ko", "vi", "en", ""], [9, 4, 3, 1, 1], k=count)
    return [Member(str(start + number), rng.uniform(3, 6), group) for number, group in enumerate(groups)]


def seated(members, sections, **fields):
    return [each._replace(section=sections[each.key], **fields) for each in members]


def moved(members, sections):
    return [each for each in members if each.section not in (None, sections[each.key])]


def widest_gap(members, sections):
    held, numbers = Counter((each.group, sections[each.key]) for each in members), set(sections.values())
    return max(max(counts := [held[group, number] for number in numbers]) - min(counts) for group, _ in held)


@pytest.mark.parametrize(("count", "limit", "wanted"), [(993, 20, 50), (21, 20, 2), (20, 20, 1), (7, 1, 7)])
def test_sections_are_as_few_as_fit_and_even_in_size_and_in_each_group(count, limit, wanted):
    sections = divide(CLASS, limit, members := people(count))
    sizes = Counter(sections.values())
    assert sorted(sizes) == list(range(1, wanted + 1))
    assert set(sizes.values()) <= {count // wanted, -(-count // wanted)}
    assert widest_gap(members, sections) <= 1
    assert divide(CLASS, limit, seated(members, sections)) == sections


def test_latecomers_take_free_seats_and_a_new_section_takes_the_fewest_and_the_unreleased_first():
    members = seated(first := people(57), divide(CLASS, 20, first))
    assert moved(members, divide(CLASS, 20, members + people(3, 100))) == []
    members = [each._replace(told=int(each.key) < 25) for each in members]
    sections = divide(CLASS, 20, members + people(4, 100))
    assert sorted(Counter(sections.values()).values()) == [15, 15, 15, 16]
    assert [each.told for each in moved(members, sections)] == [False] * 11


def test_a_released_section_stays_open_when_its_class_shrinks_to_fit_without_it():
    members = seated(first := people(41), divide(CLASS, 20, first), told=True)
    members.remove(next(each for each in members if each.section == 1))
    assert moved(members, divide(CLASS, 20, members)) == []


def test_mixing_sections_that_were_filled_unmixed_evens_every_group_but_moves_no_one_pinned():
    members = sorted(people(300), key=lambda each: each.group)
    members = [each._replace(section=index // 20 + 1, pinned=index % 50 == 0) for index, each in enumerate(members)]
    sections = divide(CLASS, 20, members, remix=True)
    assert (widest_gap(members, sections), set(Counter(sections.values()).values())) == (1, {20})
    assert not any(each.pinned for each in moved(members, sections))


@pytest.mark.parametrize(
    ("cells", "wanted"),
    [
        (["85,5", "７２", "1.050", "absent", "-", "欠席", ""], [85.5, 72, 1050]),
        (["85 %", "７０．５％", "0.9"], [85, 70.5, 90]),
        (["1,050", "980.5", "−3", "60点", "007"], [1050, 980.5, -3, 60, 7]),
    ],
)
def test_scores_are_read_as_people_write_them(cells, wanted):
    assert list(read_scores("written", dict(enumerate(cells))).values()) == wanted


@pytest.mark.parametrize("cell", ["8O", "1,050", "1.050", "inf", "1e9", "4/5", "1.2.3", "9" * 400])
def test_a_cell_that_is_not_clearly_a_number_is_refused_with_its_id(cell):
    with pytest.raises(InputError, match=r"written: .* for the id 002"):
        read_scores("written", {"001": "700", "002": cell})


def test_a_column_is_linked_on_those_who_have_both_scores_whatever_its_range_or_a_mistyped_one():
    interviews = {str(number): 4 + number / 10 for number in range(30)}
    scores = {whose: 100 * score for whose, score in interviews.items()} | {"0": 40_000}
    link = fit(scores | {f"beginner {number}": 200 + number for number in range(20)}, interviews)
    assert (link.at(200), link.at(550), link.pairs) == (pytest.approx(2), pytest.approx(5.5), 29)
