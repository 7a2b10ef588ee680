"""Gathers the interviews that teachers have rated, from a file or from the store, each with the rater's own score."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Row, func, select

from mensetsu.admin.calibration.comparison import require_enough
from mensetsu.admin.calibration.records import MAX_INTERVIEWS, Example, Examples, Reading, Unused
from mensetsu.admin.demo.home import demo_fingerprints
from mensetsu.admin.review.results import Stage
from mensetsu.admin.validation.blind_ratings import fingerprints_in
from mensetsu.admin.validation.rescoring import rescore
from mensetsu.data.errors import TooLargeError
from mensetsu.data.fingerprints import fingerprint_of
from mensetsu.data.interviews import LabelledInterview, read_interviews
from mensetsu.data.levels import Level
from mensetsu.data.provenance import Provenance
from mensetsu.data.records import Rating
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store.schema import ratings, results, sessions, sittings
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.store.validations import validation_scores
from mensetsu.interview.service import TurnService
from mensetsu.runtime.engines import Rater
from mensetsu.scoring.rater.scale import score_of_sst

UNSETTLED = (Stage.BLIND, Stage.ADJUDICATION, Stage.SET_ASIDE)
"""The stages at which a person's level is not the institution's last word."""

Progress = Callable[[list[Any]], Iterable[Any]]


def _teachers_level(interview: LabelledInterview) -> Level | None:
    if interview.level or not interview.sst_level:
        return interview.level
    return Level.nearest(score_of_sst(interview.sst_level))


def _apart_from_demo(examples: Examples) -> Examples:
    """Leave out any copies of the demo's interviews or, if they are the most, count the whole as the demo's."""
    demo = demo_fingerprints()
    real = [each for each in examples.rated if not demo.matches(each.fingerprint)]
    copies = len(examples.rated) - len(real)
    if examples.demo or copies > len(real):
        return Examples(examples.rated, examples.left_out, demo=True)
    return Examples(real, examples.left_out + Counter[Unused]({"demo": copies}))


def from_file(path: Path, language: str, rater: Rater, progress: Progress = iter) -> Examples:
    """Rate the interviews of a file that have a person's level. A bad or short file is refused before any is rated."""
    interviews, examples, rated = (
        list(islice(read_interviews(path, LabelledInterview), MAX_INTERVIEWS + 1)),
        Examples(),
        [],
    )
    if len(interviews) > MAX_INTERVIEWS:
        raise TooLargeError(f"{path}: calibrate on at most {MAX_INTERVIEWS:,} interviews")
    for each in interviews:
        if each.language == language and (level := _teachers_level(each)):
            rated.append((each, level))
        else:
            examples.left_out["no_level" if each.language == language else "other_language"] += 1
    require_enough(len({each.id for each, _ in rated}), examples.left_out)
    for each, level in progress(rated):
        fingerprint = fingerprint_of(turn.response for turn in each.turns)
        examples.rated.append(Example(each.id, level, Reading.of(rater.rate(each)), fingerprint))
    return _apart_from_demo(examples)


def stored_rows(
    connection: Connection, language: str, provenance: Provenance, sitting_ids: Sequence[str] = ()
) -> Sequence[Row[*tuple[Any, ...]]]:
    """Return the latest stored interviews whose level a person gave, from some sittings or else all but the demo.

    A row's `first` is the number of its first machine rating, which no correction has helped. `scored` says whether the
    rater in use made that, or has `rescored` the interview since. The demo is used only if no other sitting is named.
    """
    named = [sitting_in(connection, each) for each in sitting_ids]
    demo = bool(named) and all(each.demo for each in named)
    rater, earliest = provenance.parts["rater"], ratings.alias()
    first = select(func.min(earliest.c.number)).where(earliest.c.session_id == results.c.session_id)
    again = select(validation_scores.c.scores).where(
        validation_scores.c.session_id == results.c.session_id, validation_scores.c.scores["rater"].as_string() == rater
    )
    by_this_rater = func.coalesce(ratings.c.rating[("parts", "rater")].as_string(), "") == rater
    query = select(
        *results.c["session_id", "sitting_id", "candidate_key", "level"],
        sittings.c.demo,
        ratings.c.number.label("first"),
        (by_this_rater | results.c.machine_level.is_(None) | again.exists()).label("scored"),
        again.limit(1).scalar_subquery().label("rescored"),
    )
    tables = results.join(sessions).join(sittings).join(ratings, ratings.c.number == first.scalar_subquery())
    query = query.select_from(tables).where(sessions.c.language == language, sittings.c.demo == demo)
    query = query.where(results.c.source != "machine", results.c.level.is_not(None), results.c.stage.not_in(UNSETTLED))
    if named:
        query = query.where(sittings.c.id.in_([each.id for each in named]))
    return connection.execute(query.order_by(ratings.c.number.desc()).limit(MAX_INTERVIEWS)).all()


def _reading(connection: Connection, row: Row[*tuple[Any, ...]]) -> Reading | None:
    if row.rescored:
        return row.rescored["reading"] and Reading.model_validate(row.rescored["reading"])
    first = connection.scalar(select(ratings.c.rating).where(ratings.c.number == row.first))
    return Reading.of(Rating.model_validate(first))


def from_store(
    connection: Connection, language: str, provenance: Provenance, sitting_ids: Sequence[str] = ()
) -> Examples:
    """Return the stored interviews that teachers have rated. Raise RefusedError if `score_stored` has work left."""
    rows = stored_rows(connection, language, provenance, sitting_ids)
    examples = Examples(demo=any(row.demo for row in rows))
    if count := sum(not row.scored for row in rows):
        message = f"{count} of the interviews have yet to be scored by the rater in use: try again later"
        raise RefusedError("still_scoring", message, count=count)
    for row, (heard, *_) in zip(rows, fingerprints_in(connection, [row.session_id for row in rows]), strict=True):
        examples.rated.append(Example(row.candidate_key or row.session_id, row.level, _reading(connection, row), heard))
    return _apart_from_demo(examples)


def score_stored(
    service: TurnService, language: str, sitting_ids: Sequence[str] = (), progress: Progress = iter
) -> Iterator[None]:
    """Score the rated interviews that an earlier rater scored, yielding after each piece. No one's result changes."""
    provenance = service.engines.rater.provenance(language)
    with service.store.database.read() as connection:
        rows = stored_rows(connection, language, provenance, sitting_ids)
    for row in progress([row for row in rows if not row.scored]):
        yield from rescore(service, row.session_id)
