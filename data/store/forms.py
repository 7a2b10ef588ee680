"""Stores sittings' forms, and whether each interview shows pictures."""

from __future__ import annotations

from collections.abc import Collection

from sqlalchemy import JSON, Connection, Select, exists, literal, select

from mensetsu.data.records import Session
from mensetsu.data.records.forms import Form, SittingForm
from mensetsu.data.store.database import Database, upsert
from mensetsu.data.store.schema import candidates, sessions
from mensetsu.data.store.schema.form_tables import picture_allowances, picture_displays, session_forms, sitting_forms
from mensetsu.data.terms import Sitting


def _sitting_form(sitting_id: str | None, language: str) -> Select[tuple[object]]:
    """Select a sitting's form, unless it was made before the sitting's language changed."""
    this = sitting_forms.c.sitting_id == sitting_id
    return select(sitting_forms.c.form).where(this, sitting_forms.c.language == language)


def _allowed(sitting_id: str | None) -> Select[tuple[str]]:
    with_allowance = candidates.join(picture_allowances, picture_allowances.c.candidate_key == candidates.c.key)
    return select(candidates.c.id).select_from(with_allowance).where(candidates.c.sitting_id == sitting_id)


def form_in(connection: Connection, sitting: Sitting) -> SittingForm:
    return SittingForm.model_validate(connection.scalar(_sitting_form(sitting.id, sitting.language)) or {})


def replace_form(connection: Connection, sitting: Sitting, form: SittingForm) -> None:
    """Give a sitting another form. The interviews that have begun keep the one that they began with."""
    old = literal(form_in(connection, sitting).model_dump(mode="json"), JSON)
    has_own = exists().where(session_forms.c.session_id == sessions.c.id)
    begun = select(sessions.c.id, old).where(sessions.c.sitting_id == sitting.id, ~has_own)
    connection.execute(session_forms.insert().from_select(["session_id", "form"], begun))
    values = {"language": sitting.language, "form": form.model_dump(mode="json")}
    saving = upsert(connection, sitting_forms).values(sitting_id=sitting.id, **values)
    connection.execute(saving.on_conflict_do_update(index_elements=["sitting_id"], set_=values))


def allowances_in(connection: Connection, sitting_id: str) -> tuple[str, ...]:
    """Return the ids of the sitting's candidates who get the spoken alternative to pictures, in roster order."""
    return tuple(connection.scalars(_allowed(sitting_id).order_by(candidates.c.position)))


def replace_allowances(connection: Connection, sitting_id: str, candidate_ids: Collection[str]) -> None:
    """Give exactly these candidates of a sitting the spoken alternative to pictures."""
    keys = select(candidates.c.key).where(candidates.c.sitting_id == sitting_id)
    connection.execute(picture_allowances.delete().where(picture_allowances.c.candidate_key.in_(keys)))
    chosen = keys.where(candidates.c.id.in_(candidate_ids))
    connection.execute(picture_allowances.insert().from_select(["candidate_key"], chosen))


class Forms:
    """The forms of interviews."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def of_session(self, session: Session) -> Form:
        """Return the form that an interview began with, and whether it shows pictures at present."""
        query = select(
            select(session_forms.c.form).where(session_forms.c.session_id == session.id).scalar_subquery(),
            _sitting_form(session.sitting_id, session.language).scalar_subquery(),
            select(picture_displays.c.shown).where(picture_displays.c.session_id == session.id).scalar_subquery(),
            _allowed(session.sitting_id).where(candidates.c.id == session.candidate_id).exists(),
        )
        with self._database.read() as connection:
            own, sittings, shown, has_allowance = connection.execute(query).one()
        return Form.model_validate({**(own or sittings or {}), "shows_pictures": bool(shown) and not has_allowance})

    def note_client(self, session_id: str, shows_pictures: bool) -> None:
        """Record whether the client that holds an interview can show pictures. `stop_pictures` outlasts this."""
        with self._database.write(session_id) as connection:
            if shows_pictures:
                noting = upsert(connection, picture_displays).values(session_id=session_id, shown=True)
                connection.execute(noting.on_conflict_do_nothing())
            else:
                mine = picture_displays.c.session_id == session_id
                connection.execute(picture_displays.delete().where(mine, picture_displays.c.shown))

    def stop_pictures(self, session_id: str) -> None:
        """Record that an interview's candidate cannot see pictures."""
        with self._database.write(session_id) as connection:
            stopping = upsert(connection, picture_displays).values(session_id=session_id, shown=False)
            connection.execute(stopping.on_conflict_do_update(index_elements=["session_id"], set_={"shown": False}))
