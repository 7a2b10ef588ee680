"""Reads which sittings and classes each member of staff has been given."""

from __future__ import annotations

from typing import Any

from sqlalchemy import ColumnElement, Connection, select, true

from mensetsu.data.store.accounts import Role, User, id_of, users
from mensetsu.data.store.schema.campus_tables import grants

ALL_CLASSES, ALL_SECTIONS = "", 0
"""The stored class and section of a grant that is not limited to one."""


def given_to(user: User, sitting_id: ColumnElement[Any]) -> ColumnElement[bool]:
    """Return an SQL condition that holds if `user` may see the sitting whose id is in this column.

    Every list that spans sittings filters by it. A route that names one is covered by `web.access.caller_of`.
    """
    if user.role is Role.ADMIN:
        return true()
    own = select(grants.c.sitting_id).where(grants.c.user_id == id_of(user.name))
    if user.role is Role.TEACHER:
        return sitting_id.in_(own.where(grants.c.class_name != ALL_CLASSES))
    everything = select(users.c.id).where(users.c.id == id_of(user.name), users.c.all_sittings).exists()
    return everything | sitting_id.in_(own.where(grants.c.class_name == ALL_CLASSES))


def set_grant(connection: Connection, held: bool, user_id: str, sitting_id: str, class_name: str, section: int) -> int:
    """Give or withdraw one grant. Return 1 if the user had it before, and otherwise 0."""
    values = {"user_id": user_id, "sitting_id": sitting_id, "class_name": class_name, "section": section}
    had = connection.execute(grants.delete().filter_by(**values)).rowcount
    if held:
        connection.execute(grants.insert(), values)
    return had
