"""The check that staff reach only the sittings that they are given, whichever route they call."""

from __future__ import annotations

from collections.abc import Iterable

from sqlalchemy import select

from mensetsu.data.errors import NotFoundError
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Role, User
from mensetsu.data.store.grants import given_to
from mensetsu.data.store.schema import candidates, sessions, sittings

NAMES = {
    "sitting_id": (sittings.c.id, sittings.c.id),
    "session_id": (sessions.c.id, sessions.c.sitting_id),
    "key": (candidates.c.key, candidates.c.sitting_id),
    "candidate_key": (candidates.c.key, candidates.c.sitting_id),
}
"""The parameters that name something in a sitting, each with the column that holds it and that of its sitting."""


def _not_found(name: str) -> NotFoundError:
    """Return the error that a route gives for what does not exist, so that the refusal tells nothing more."""
    if name == "sitting_id":
        return NotFoundError("there is no sitting with this id", "no_sitting")
    if name == "session_id":
        return NotFoundError("there is no session with this id", "no_session")
    return NotFoundError("there is no candidate with this key", "no_candidate")


def require_given(store: Store, user: User, parameters: Iterable[tuple[str, str]]) -> None:
    """Raise NotFoundError if one of a request's parameters names something in a sitting that `user` may not see."""
    if user.role is Role.ADMIN:
        return
    for name, value in parameters:
        if name in NAMES:
            column, sitting_id = NAMES[name]
            with store.database.read() as connection:
                if connection.scalar(select(column).where(column == value, ~given_to(user, sitting_id))):
                    raise _not_found(name)
