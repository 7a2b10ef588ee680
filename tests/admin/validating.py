"""What the tests of validation share: blind ratings, roster columns and passes, put straight into the store."""

from sqlalchemy import select

from mensetsu.data.clock import now
from mensetsu.data.levels import Level
from mensetsu.data.store.results import add_entry
from mensetsu.data.store.schema import candidates, examiner_ratings, results
from mensetsu.data.validations import Validation
from mensetsu.lab.bench.staff_lists import fill


def filled(office, count=70):
    """The id of a sitting whose blind ratings pass."""
    return fill(office.store, office.interviewer.service.engines.rater, count, blind_share=1, noise=0.1).id


def passed(version, **fields):
    return Validation(language="en", version=version, interviews=50, columns=[], by="admin", at=now(), **fields)


def rate_blind(office, session_id, level):
    given = {"producer": "examiner", "level": level and Level(level), "double": True, "blind": True}
    with office.store.database.write() as connection:
        add_entry(connection, examiner_ratings, "first", session_id, **given)


def set_column(office, name, values):
    """Give the candidates these values, by key, in a roster column. Anyone else loses the column."""
    with office.store.database.write() as connection:
        for key, extra in connection.execute(select(candidates.c.key, candidates.c.extra)).all():
            cells = {column: cell for column, cell in (extra | {name: values.get(key)}).items() if cell}
            connection.execute(candidates.update().where(candidates.c.key == key).values(extra=cells))


def failing_groups(office):
    """Make the examiners a level kinder to some in the North and harsher to as many in the South. Gives the groups."""
    with office.store.database.write() as connection:
        query = select(results.c.candidate_key, results.c.session_id, results.c.level).order_by(results.c.score)
        rows = connection.execute(query).all()
        for position, (_, session_id, level) in enumerate(rows[:24]):
            moved = Level.nearest(level.score + (1, -1)[position % 2])
            own = examiner_ratings.update().where(examiner_ratings.c.session_id == session_id)
            connection.execute(own.values(level=moved))
    return {row.candidate_key: ("North", "South")[position % 2] for position, row in enumerate(rows)}
