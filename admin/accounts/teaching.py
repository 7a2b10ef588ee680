"""Which students a member of staff teaches."""

from sqlalchemy import ColumnElement, false, select, true

from mensetsu.data.store.accounts import Role, User, id_of
from mensetsu.data.store.grants import ALL_SECTIONS
from mensetsu.data.store.schema import candidates
from mensetsu.data.store.schema.campus_tables import grants


def taught_by(user: User) -> ColumnElement[bool]:
    """Return an SQL condition for the candidates whose released result `user` may read as their teacher.

    An examiner teaches no one: a released level could spoil their blind rating.
    """
    own = select(grants).where(
        grants.c.user_id == id_of(user.name),
        grants.c.sitting_id == candidates.c.sitting_id,
        grants.c.class_name == candidates.c.released_class,
        (grants.c.section == ALL_SECTIONS) | (grants.c.section == candidates.c.released_section),
    )
    by_role = {Role.ADMIN: true(), Role.EXAMINER: false(), Role.TEACHER: own.exists()}
    return candidates.c.released_at.is_not(None) & by_role[user.role]
