"""One person's results in all their sittings, and the candidates who may be that person too."""

from __future__ import annotations

from collections.abc import Mapping

from sqlalchemy import Connection

from mensetsu.admin.placement.typed_answers import answers_of
from mensetsu.admin.progress.comparison import Standing, Term, change_between, standing_from, terms_of
from mensetsu.admin.progress.gains import Gain
from mensetsu.admin.progress.linking import standing
from mensetsu.admin.progress.people import Enrolment, People, people_in
from mensetsu.admin.progress.scores import Point, Yardstick, results_in
from mensetsu.data.records import Record
from mensetsu.data.store.candidates import candidate_in
from mensetsu.data.store.schema import candidates
from mensetsu.data.store.sittings import sitting_in


class Listed(Record):
    """A candidate as one sitting's roster lists them."""

    key: str
    id: str
    name: str
    sitting: Term


class Doubt(Record):
    """Two candidates with one roster id who may be different people. `seen` goes with the request that settles it."""

    candidate: Listed
    other: Listed
    seen: dict[str, list[str]]


class Step(Standing):
    """A person's result in one sitting, with the gain since their last level before it."""

    id: str
    name: str
    gain: Gain | None


class History(Record):
    """A person's sittings, oldest first, on the version of the scale that rated them last."""

    steps: list[Step]
    doubts: list[Doubt]
    others: list[Term]
    """The sittings of the same language in which this person has not been found."""
    seen: dict[str, list[str]]


def _listed(enrolment: Enrolment, terms: Mapping[str, Term]) -> Listed:
    return Listed(key=enrolment.key, id=enrolment.id, name=enrolment.name, sitting=terms[enrolment.sitting_id])


def doubt_of(people: People, key: str, other: Enrolment, terms: Mapping[str, Term]) -> Doubt:
    own = _listed(people.enrolments[key], terms)
    return Doubt(candidate=own, other=_listed(other, terms), seen=standing(people, key))


def history_of(connection: Connection, key: str) -> History:
    """Return the history of the person who has this key, with nothing hidden."""
    sitting = sitting_in(connection, candidate_in(connection, key).sitting_id)
    people = people_in(connection, sitting, candidates.c.key == key)
    terms = {each.id: each for each in terms_of(connection, sitting, None)}
    own = {each.sitting_id: each for each in people.person(key)}
    sat = [sitting_in(connection, each) for each in reversed(terms) if each in own]
    found = [results_in(connection, each, None, [own[each.id].key])[own[each.id].key] for each in sat]
    by_machine = [each for each in found if each.level and each.source == "machine"]
    yardstick = Yardstick(connection, sat[-1], by_machine[-1:] if found[-1] in by_machine else ())
    points = [yardstick.measure(each) if each.level else None for each in reversed(found)][::-1]
    answers, steps = answers_of(connection, [each.session_id for each in found]), []
    last: Point | None = None
    for each, result, point in zip(sat, found, points, strict=True):
        change = change_between(last, point) if last and point else None
        stood = standing_from(terms[each.id], result, point, answers.get(str(result.session_id)))
        gain = Gain.of(change) if change else None
        steps.append(Step(**dict(stood), id=own[each.id].id, name=own[each.id].name, gain=gain))
        last = point or last
    return History(
        steps=steps,
        doubts=[doubt_of(people, key, other, terms) for other in people.doubts(key)],
        others=[term for term in terms.values() if term.id not in own],
        seen=standing(people, key),
    )
