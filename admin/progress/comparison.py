"""Compares each candidate of a sitting with their latest earlier result, and sums that up by class."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import Connection, func, select, true

from mensetsu.admin.placement.typed_answers import Answers, answers_of
from mensetsu.admin.progress.gains import Change, Gain, Verdict, mean_change
from mensetsu.admin.progress.people import People, people_in, related_to
from mensetsu.admin.progress.scores import Caveat, Point, Result, Yardstick, results_in
from mensetsu.admin.review.listings import BATCH_SIZE
from mensetsu.admin.review.results import Source
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.levels import Level
from mensetsu.data.records import Record
from mensetsu.data.store.accounts import User
from mensetsu.data.store.grants import given_to
from mensetsu.data.store.schema import candidates, sittings
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Sitting

Grouping = Literal["earlier", "later"]
"""Whose classes students are grouped by: the earlier sitting's, in which they studied, or the later one's."""


class Term(Record):
    """A sitting, dated by when it opens or else by when it was made."""

    id: str
    name: str
    at: datetime


class Standing(Record):
    """A person's result in one sitting. `score` and `spread` are on the version of the scale that is compared on."""

    key: str
    sitting: Term
    session_id: str | None
    class_name: str | None
    level: Level | None
    """The level as it was given, on the scale of its time."""
    source: Source | None
    answers: Answers | None
    score: float | None = None
    spread: float | None = None
    caveat: Caveat | None = None


class Student(Record):
    """One student's progress. `gain` is null if another version gave one of the scores."""

    key: str
    id: str
    name: str
    earlier: Standing
    later: Standing
    gain: Gain | None


class Group(Record):
    """The progress of a class, or of everyone. The means are of the students who could be compared."""

    class_name: str | None
    students: int
    earlier: float
    later: float
    gain: Gain
    verdicts: dict[Verdict, int]


class Pair(NamedTuple):
    """A student's earlier and later results, with their scores on one version."""

    term: Term
    earlier: Result
    later: Result
    start: Point
    end: Point

    def class_name(self, by: Grouping) -> str | None:
        return (self.earlier if by == "earlier" else self.later).class_name


def change_between(start: Point, end: Point) -> Change | None:
    """Return the change from one score to another, or None if another version gave either."""
    if "other_version" in (start.caveat, end.caveat):
        return None
    return Change(end.score - start.score, start.spread**2 + end.spread**2)


def standing_from(term: Term, result: Result, point: Point | None, answers: Answers | None) -> Standing:
    given = {name: getattr(result, name) for name in ("key", "session_id", "class_name", "level", "source")}
    measured = (
        {"score": round(point.score, 2), "spread": round(point.spread, 2), "caveat": point.caveat} if point else {}
    )
    return Standing(sitting=term, answers=answers, **given, **measured)


def terms_of(connection: Connection, sitting: Sitting, user: User | None) -> list[Term]:
    """Return the sittings that `user` may see and that can share people with this one, itself too, newest first."""
    at = func.coalesce(sittings.c.opens_at, sittings.c.created_at).label("at")
    query = select(sittings.c.id, sittings.c.name, at).where(related_to(sitting))
    query = query.where(given_to(user, sittings.c.id) if user else true())
    found = connection.execute(query.order_by(at.desc(), sittings.c.created_at.desc()))
    return list(map(Term.model_validate, found.mappings()))


def group_of(class_name: str | None, pairs: Sequence[Pair]) -> Group | None:
    """Sum up some students' progress. Return None if none of them can be compared."""
    compared = [(pair, change) for pair in pairs if (change := change_between(pair.start, pair.end))]
    if not compared:
        return None
    return Group(
        class_name=class_name,
        students=len(compared),
        earlier=round(sum(pair.start.score for pair, _ in compared) / len(compared), 2),
        later=round(sum(pair.end.score for pair, _ in compared) / len(compared), 2),
        gain=Gain.of(mean_change([change for _, change in compared])),
        verdicts=Counter(change.verdict for _, change in compared),
    )


def classes_of(pairs: Sequence[Pair], by: Grouping) -> list[Group]:
    """Sum up each class, from the one with the lowest earlier scores. Those with no class are left out."""
    members: dict[str | None, list[Pair]] = defaultdict(list)
    for pair in pairs:
        members[pair.class_name(by)].append(pair)
    groups = (group_of(name, each) for name, each in members.items() if name)
    return sorted(filter(None, groups), key=lambda group: group.earlier)


class Comparison:
    """A sitting's results beside the same people's earlier ones, as far as `user` may see them.

    With `since`, the earlier results come from that sitting alone, whatever its date.
    """

    def __init__(self, connection: Connection, sitting: Sitting, user: User | None, since: str | None = None) -> None:
        if sitting.trial:
            raise InputError("a trial sitting has no roster, so no one can be followed", "unrelated_sitting")
        self._connection, self._user = connection, user
        terms = terms_of(connection, sitting, user)
        at = [each.id for each in terms].index(sitting.id)
        self.term, self.others = terms[at], terms[:at] + terms[at + 1 :]
        earlier = [each for each in self.others if each.id == since] if since else terms[at + 1 :]
        if since and not earlier:
            raise NotFoundError("since: there is no other sitting of this language with this id", "no_sitting")
        self.people: People = people_in(connection, sitting, candidates.c.sitting_id == sitting.id)
        latest = results_in(connection, sitting, user)
        self.rated = {key: each for key, each in latest.items() if each.level}
        found, yardstick = self._earlier_results(earlier), Yardstick(connection, sitting, self.rated.values())
        self.pairs = [
            Pair(*found[key], later, yardstick.measure(found[key][1]), yardstick.measure(later))
            for key, later in self.rated.items()
            if key in found
        ]

    def _earlier_results(self, terms: Sequence[Term]) -> dict[str, tuple[Term, Result]]:
        """Return, by each rated candidate's key, their result in the first of the sittings that gave them a level."""
        enrolled: dict[str, dict[str, str]] = defaultdict(dict)
        for key in self.rated:
            for each in self.people.person(key):
                enrolled[each.sitting_id][key] = each.key
        found: dict[str, tuple[Term, Result]] = {}
        for term in terms:
            if wanted := {key: then for key, then in enrolled[term.id].items() if key not in found}:
                few = wanted.values() if len(wanted) <= BATCH_SIZE else None
                given = results_in(self._connection, sitting_in(self._connection, term.id), self._user, few)
                found |= {key: (term, had) for key, then in wanted.items() if (had := given.get(then)) and had.level}
        return found

    def class_names(self) -> list[str]:
        found = {each.class_name for pair in self.pairs for each in (pair.earlier, pair.later)}
        return sorted(filter(None, found))

    def caveats(self) -> dict[Caveat, int]:
        """Count the students with each caveat on one of their scores."""
        return Counter(each for pair in self.pairs for each in {pair.start.caveat, pair.end.caveat} if each)

    def students(self, pairs: Sequence[Pair]) -> list[Student]:
        """Describe a few hundred students' progress at most."""
        answers = answers_of(self._connection, [each.session_id for p in pairs for each in (p.earlier, p.later)])
        return [
            Student(
                key=later.key,
                id=self.people.enrolments[later.key].id,
                name=self.people.enrolments[later.key].name,
                earlier=standing_from(term, earlier, start, answers.get(str(earlier.session_id))),
                later=standing_from(self.term, later, end, answers.get(str(later.session_id))),
                gain=Gain.of(change) if (change := change_between(start, end)) else None,
            )
            for term, earlier, later, start, end in pairs
        ]
