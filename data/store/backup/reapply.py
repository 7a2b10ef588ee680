"""Applies to a restored database the erasures, revocations and holds that came after its backup.

Nothing that was granted or added since comes back, so a restore never gives anyone more than the backup did.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import ColumnElement, Connection, false, select, true

from mensetsu.data.clock import now
from mensetsu.data.store.accounts import PRINTED_TOKENS, Role, id_of, users
from mensetsu.data.store.audit import Entry, carry_over
from mensetsu.data.store.backup.later import Later
from mensetsu.data.store.backup.reapply_access import doubt_grades, withdraw_connections, withdraw_grants
from mensetsu.data.store.credentials import Kind, credentials, of_kind, withdraw
from mensetsu.data.store.erasure.rows import DELETE_SITTING, Eraser
from mensetsu.data.store.jobs import REWRITE, add_only_job
from mensetsu.data.store.recordings import Recordings
from mensetsu.data.store.schema import candidates, results, sessions, sittings
from mensetsu.data.store.sessions import revoke_tokens
from mensetsu.data.store.sittings import new_code
from mensetsu.data.store.validations import end_passes

KINDS = {
    "erased_candidates": "candidates and trial interviews erased",
    "deleted_sittings": "sittings deleted",
    "disabled_accounts": "accounts disabled",
    "lowered_roles": "roles lowered",
    "withdrawn_access": "sittings and classes withdrawn from staff",
    "withdrawn_connections": "platforms, course links and single sign-ons removed or switched off, to be set up again",
    "changed_passwords": "passwords changed or reset",
    "revoked_credentials": "tokens, invitations and sign-ins revoked",
    "replaced_codes": "candidates' codes replaced",
    "withdrawn_results": "reports taken back",
    "ended_validations": "validations withdrawn or failed",
    "holds": "holds placed, and retention periods lengthened",
    "audit_entries": "later entries of the audit log kept",
}
"""What can be applied again, with a description of each for people."""
ENDS_A_VALIDATION = ("validation.withdraw", "validation.fail", "validation.narrow")

Counts = Iterator[tuple[str, int]]
"""Pairs of one of the `KINDS` and how many times it was applied."""


def _of(later: Later, *actions: str) -> list[Entry]:
    return [entry for entry in later.entries.values() if entry.action in actions]


def _erasures(connection: Connection, later: Later, recordings: Recordings) -> Counts:
    done = Eraser(connection).repeat(connection, later.entries.values())
    for entry, session_ids in done:
        for session_id in session_ids:
            recordings.delete(f"{session_id}/")
        yield "deleted_sittings" if entry.action == DELETE_SITTING else "erased_candidates", 1
    if done:
        add_only_job(connection, REWRITE, now())


def _user_of(entry: Entry) -> str:
    return id_of(str(entry.details.get("user", entry.actor)))


def _accounts(connection: Connection, later: Later) -> Counts:
    def change(user_id: str, column: str, value: object) -> int:
        differs = (users.c.id == user_id) & users.c[column].is_distinct_from(value)
        return connection.execute(users.update().where(differs).values({column: value})).rowcount

    for user_id, last in {_user_of(each): each for each in _of(later, "user.disable", "user.enable")}.items():
        yield "disabled_accounts", last.action == "user.disable" and change(user_id, "disabled", True)
    for user_id, last in {_user_of(each): each for each in _of(later, "user.role")}.items():
        role = Role(str(last.details["role"]))
        higher = (users.c.id == user_id) & users.c.role.in_(list(Role)[: list(Role).index(role)])
        yield "lowered_roles", connection.execute(users.update().where(higher).values(role=role)).rowcount
    for user_id in set(map(_user_of, _of(later, "user.password", "user.reset"))):
        yield "changed_passwords", change(user_id, "password_hash", later.password_hashes.get(user_id))


def _access(connection: Connection, later: Later) -> Counts:
    yield "withdrawn_access", sum(withdraw_grants(connection, later.entries.values()))
    yield "withdrawn_connections", sum(withdraw_connections(connection, later.entries.values()))


def _revoked_by(entry: Entry, later: Later) -> ColumnElement[bool]:
    """Return an SQL condition for those of its user's credentials that an audit entry ended."""
    gone = credentials.c.id.not_in(later.credential_ids.get(_user_of(entry), ()))
    match entry.action:
        case "token.revoke" if entry.details.get("token_id"):
            return credentials.c.id == entry.details["token_id"]
        case "token.revoke":
            return ~of_kind(Kind.BROWSER)
        case "user.disable" | "user.reset":
            return true()
        case "user.password":
            return ~of_kind(Kind.TOKEN)
        case "sign_out" | "user.email":
            return of_kind(Kind.COOKIE) & gone
        case "user.sign_on":
            return of_kind(Kind.INVITATION)
        case "token.add":
            return credentials.c.label.in_(PRINTED_TOKENS) & gone
    return false()


def _credentials(connection: Connection, later: Later) -> Counts:
    ending = ("token.revoke", "user.disable", "user.reset", "user.password", "user.email", "user.sign_on")
    for entry in _of(later, *ending, "sign_out", "token.add"):
        revoked, user_id = _revoked_by(entry, later), _user_of(entry)
        withdraw(connection, user_id, revoked, of_kind(Kind.BROWSER))  # These grant nothing, so they are not counted.
        yield "revoked_credentials", withdraw(connection, user_id, revoked)


def _codes(connection: Connection, later: Later) -> Counts:
    for key in {str(entry.subject) for entry in _of(later, "candidate.code")}:
        replaced = candidates.update().where(candidates.c.key == key).values(code=later.codes.get(key) or new_code())
        yield "replaced_codes", connection.execute(replaced).rowcount
        for session_id in connection.scalars(select(results.c.session_id).where(results.c.candidate_key == key)).all():
            revoke_tokens(connection, session_id, "new_code")


def _reports(connection: Connection, later: Later) -> Counts:
    unreleased = {column.name: None for column in candidates.c if column.name.startswith("released_")}
    for entry in _of(later, "result.withdraw", "candidate.reset"):
        taken_back = candidates.update().where(candidates.c.key == entry.subject, candidates.c.released_at.is_not(None))
        if entry.action == "candidate.reset":
            taken_back = taken_back.where(candidates.c.released_session == entry.details["session"])
        yield "withdrawn_results", connection.execute(taken_back, unreleased).rowcount


def _validations(connection: Connection, later: Later) -> Counts:
    for entry in _of(later, "validation.adopt", *ENDS_A_VALIDATION):
        if entry.action in ENDS_A_VALIDATION or entry.details.get("passed") is False:
            end_passes(connection, str(entry.details["language"]), str(entry.details["version"]), entry.actor, entry.at)
            yield "ended_validations", 1


def _holds(connection: Connection, later: Later) -> Counts:
    """Keep what has been protected from the purge since, because a purge after the restore could not be undone."""

    def last(action: str, name: str) -> dict[str | None, object]:
        changes = (each for each in _of(later, action) if name in each.details)
        return {each.subject or each.sitting_id: each.details[name] for each in changes}

    for column, action in ((candidates.c.key, "candidate.change"), (sittings.c.id, "sitting.change")):
        for owner in (owner for owner, held in last(action, "hold").items() if held):
            hold = column.table.update().where(column == owner, ~column.table.c.hold).values(hold=True)
            yield "holds", connection.execute(hold).rowcount
    for sitting_id, days in last("sitting.change", "retention_days").items():
        shorter = sittings.c.retention_days < days if days else sittings.c.retention_days.is_not(None)
        lengthen = sittings.update().where(sittings.c.id == sitting_id, shorter).values(retention_days=days)
        yield "holds", connection.execute(lengthen).rowcount


def no_longer_set_aside(connection: Connection, later: Later) -> list[str]:
    """Return the ids of the restored sessions that were set aside `later`. That revoked nothing, so they count."""
    named = {str(each.details.get("session")) for each in _of(later, "candidate.reset", "candidate.cancel_retake")}
    return sorted(named & set(connection.scalars(select(sessions.c.id).where(~sessions.c.set_aside))))


def reapply(connection: Connection, later: Later, recordings: Recordings) -> dict[str, int]:
    """Apply what came `later` to a restored database and its recordings. Count the changes by their `KINDS`."""
    counts = Counter({"audit_entries": len(later.entries)})
    steps = (_accounts, _credentials, _codes, _reports, _validations, _holds, _access)
    for step in (_erasures(connection, later, recordings), *(each(connection, later) for each in steps)):
        for kind, count in step:
            counts[kind] += count
    doubt_grades(connection, later.entries.values())
    carry_over(connection, later.entries.values())
    return {kind: counts[kind] for kind in KINDS if counts[kind]}
