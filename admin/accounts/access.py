"""Giving sittings to examiners and classes to teachers. An admin sees everything."""

from __future__ import annotations

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import ConfigDict, Field, StrictBool
from sqlalchemy import Connection

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.data.errors import InputError
from mensetsu.data.records import Record
from mensetsu.data.store.accounts import Account, Role, users
from mensetsu.data.store.audit import record
from mensetsu.data.store.grants import ALL_CLASSES, ALL_SECTIONS, set_grant
from mensetsu.data.store.schema.campus_tables import grants
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Count, Name

MAX_GRANTS = 1_000


class Grant(Record):
    """A sitting for an examiner, or one of its classes for a teacher."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    sitting_id: Name
    class_name: Name | None = None
    section: Count | None = None
    """One section of the class. Without it, the teacher has them all."""

    def stored(self) -> tuple[str, str, int]:
        return self.sitting_id, self.class_name or ALL_CLASSES, self.section or ALL_SECTIONS


class Access(Record):
    """What an account may see."""

    all_sittings: bool
    grants: list[Grant]


class AccessChange(Record):
    """A change to what an account may see. A field that is omitted or null stays as it is."""

    all_sittings: StrictBool | None = None
    """Whether an examiner sees every sitting, future ones too. If only `grants` are given, it becomes false."""
    grants: Annotated[list[Grant], Field(max_length=MAX_GRANTS)] | None = None


def _stored_grants(connection: Connection, user_id: str) -> set[Grant]:
    rows = connection.execute(grants.select().where(grants.c.user_id == user_id))
    return {Grant(sitting_id=r.sitting_id, class_name=r.class_name or None, section=r.section or None) for r in rows}


def _in_order(some: Collection[Grant]) -> list[Grant]:
    return sorted(some, key=Grant.stored)


def access_of(connection: Connection, account: Account) -> Access:
    """Return what an account may see in its present role."""
    if account.role is Role.ADMIN:
        return Access(all_sittings=True, grants=[])
    teaches = account.role is Role.TEACHER
    own = [each for each in _stored_grants(connection, account.id) if bool(each.class_name) == teaches]
    return Access(all_sittings=account.all_sittings and not teaches, grants=_in_order(own))


def _require_fitting(connection: Connection, role: Role, grant: Grant) -> None:
    sitting = sitting_in(connection, grant.sitting_id)
    if role is Role.EXAMINER:
        if grant.class_name or grant.section:
            raise InputError("grants: an examiner is given whole sittings, so name no class", "examiner_class")
        return
    if not grant.class_name:
        raise InputError("grants: a teacher is given classes, so name one", "teacher_class")
    if not (found := next((each for each in sitting.classes if each.name == grant.class_name), None)):
        message = f"grants: {sitting.name} has no class called {grant.class_name!r}"
        raise InputError(message, "grant_class", name=grant.class_name)
    if grant.section and found.sections and grant.section > found.sections:
        message = f"grants: the class {found.name} has only {found.sections} sections"
        raise InputError(message, "grant_section", name=found.name, limit=found.sections)


def change_access(
    connection: Connection, by: str, account: Account, change: AccessChange, seen: Seen | None = None
) -> Access:
    """Change what an account may see, in the caller's transaction. `grants` replaces all that it had."""
    old = access_of(connection, account)
    wanted: dict[str, Any] = {}
    if change.grants is not None:
        wanted = {"all_sittings": False, "grants": _in_order(set(change.grants))}
    if change.all_sittings is not None:
        wanted["all_sittings"] = change.all_sittings
    require_unchanged(seen or {}, {**dict(old), "role": account.role}, wanted)
    if (new := old.model_copy(update=wanted)) == old:
        return old
    if account.role is Role.ADMIN:
        raise InputError(f"{account.name} is an admin, and so sees every sitting", "admin_sees_all")
    if account.role is Role.TEACHER and new.all_sittings:
        raise InputError("all_sittings: a teacher is given classes, so name them", "teacher_class")
    for grant in set(new.grants) - set(old.grants):
        _require_fitting(connection, account.role, grant)
    if new.all_sittings != account.all_sittings:
        connection.execute(users.update().where(users.c.id == account.id).values(all_sittings=new.all_sittings))
        record(connection, by, "access.all", user=account.name, all_sittings=new.all_sittings)
    for grant in _in_order(_stored_grants(connection, account.id).symmetric_difference(new.grants)):
        set_grant(connection, held := grant in new.grants, account.id, *grant.stored())
        details = {"user": account.name, "class_name": grant.class_name, "section": grant.section}
        record(connection, by, "access.give" if held else "access.withdraw", grant.sitting_id, None, **details)
    return new
