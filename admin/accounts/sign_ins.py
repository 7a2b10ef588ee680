"""Checking and setting staff passwords, and issuing sign-in cookies.

Passwords are hashed outside database transactions, because a slow hash inside one would block other writers.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, select

from mensetsu.admin.accounts.passwords import PASSWORDS
from mensetsu.data.errors import InputError
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import PRINTED_TOKENS, SETUP_TOKEN, User, folded_email, id_of, users
from mensetsu.data.store.audit import NOBODY, record
from mensetsu.data.store.credentials import Kind, credentials, grant, of_kind, opened_by, withdraw


class SignIn(NamedTuple):
    """A successful sign-in: the user, and the secrets of the two cookies to set."""

    user: User
    cookie: str
    browser: str
    """The secret of the long-lived cookie that identifies this browser to the password rate limit."""


class Identity(NamedTuple):
    """A person whom the single sign-on provider has vouched for."""

    id: str
    """A hash of the provider's issuer and its subject for them."""
    verified_email: str | None


def _recognised(connection: Connection, identity: Identity, invitation_id: str | None) -> Row | None:
    """Return the account that an identity belongs to, or that it may claim by an invitation or a verified address.

    An address claims an account only once, so whoever is given the address later does not get the account too.
    """
    known = connection.execute(select(users).where(users.c.identity == identity.id)).first()
    if invitation_id:
        invited = connection.execute(select(users).join(credentials).where(credentials.c.id == invitation_id)).first()
        return invited if known in (None, invited) else None
    if known or not identity.verified_email:
        return known
    unclaimed = select(users).where(users.c.identity.is_(None))
    return connection.execute(unclaimed.where(users.c.email == folded_email(identity.verified_email))).first()


def _unchanged(connection: Connection, row: Row) -> bool:
    """Return whether the account still equals `row`, which was read before the password was hashed.

    Inside a write transaction, the answer stays true until the transaction ends.
    """
    return connection.execute(select(users).where(users.c.id == row.id)).first() == row


def _awaiting_password(secret: str) -> Select[Any]:
    """Build the query for the account that has no password yet, and that an invitation or API token belongs to."""
    query = select(users).join(credentials).where(opened_by(secret, Kind.INVITATION, Kind.TOKEN))
    return query.where(users.c.password_hash.is_(None), ~users.c.disabled)


def _revoke_tokens(connection: Connection, by: str, row: Row, which: ColumnElement[bool]) -> None:
    """Revoke the matching API tokens of a user, with an audit entry for each."""
    own = select(credentials.c.id).where(credentials.c.user_id == row.id, of_kind(Kind.TOKEN), which)
    for token_id in connection.scalars(own).all():
        withdraw(connection, row.id, credentials.c.id == token_id)
        record(connection, by, "token.revoke", user=row.name, token_id=token_id, count=1)


def _set_password(connection: Connection, by: str, row: Row, password_hash: str) -> None:
    """Store a password hash, and revoke the user's sign-ins, invitations and any token that the server printed."""
    connection.execute(users.update().where(users.c.id == row.id).values(password_hash=password_hash))
    withdraw(connection, row.id, ~of_kind(Kind.TOKEN))
    _revoke_tokens(connection, by, row, credentials.c.label == SETUP_TOKEN)
    record(connection, by, "user.password", user=row.name)


def _start_sign_in(connection: Connection, row: Row, address: str) -> SignIn:
    record(connection, row.name, "sign_in", address=address)
    cookie, browser = (grant(connection, row.id, kind).token for kind in (Kind.COOKIE, Kind.BROWSER))
    return SignIn(User(name=row.name, role=row.role), cookie, browser)


class SignIns:
    """Operations that sign staff in and out, and set their passwords.

    Setting a password ends the user's other sign-ins, and the token that was printed for choosing it. Other API
    tokens stay valid.
    """

    def __init__(self, store: Store) -> None:
        self._database = store.database

    def _user(self, name: str) -> Row | None:
        with self._database.read() as connection:
            return connection.execute(select(users).where(users.c.id == id_of(name))).first()

    def with_password(self, name: str, password: str, address: str, new_password: str | None = None) -> SignIn | None:
        """Sign a user in, and change their password to `new_password` if that is given.

        Return None if the name or the password is wrong, or if the account is disabled.
        """
        row = self._user(name)
        right = PASSWORDS.matches(password, row.password_hash if row else None)
        new_hash = PASSWORDS.hash(new_password, name) if right and new_password is not None else None
        with self._database.write() as connection:
            if row and right and not row.disabled and _unchanged(connection, row):
                if new_hash:
                    _set_password(connection, row.name, row, new_hash)
                return _start_sign_in(connection, row, address)
            # An unknown name is not logged: it may be a password or an access code typed into the wrong field.
            known = {"user": row.name, "address": address} if row else {}
            record(connection, NOBODY, "sign_in.fail", None, None, **known)
        return None

    def invited(self, secret: str) -> User | None:
        """Return the user whose first password `secret` may set, if there is one."""
        with self._database.read() as connection:
            row = connection.execute(_awaiting_password(secret)).first()
        return User(name=row.name, role=row.role) if row else None

    def with_first_password(self, secret: str, password: str, address: str) -> SignIn | None:
        """Set an account's first password and sign in. Return None if `secret` does not allow that.

        `secret` is an invitation, or an API token of an account that has no password yet.
        """
        query = _awaiting_password(secret)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if not row:
            return None
        password_hash = PASSWORDS.hash(password, row.name)
        with self._database.write() as connection:
            if not (_unchanged(connection, row) and connection.execute(query).first()):
                return None
            printed = opened_by(secret, Kind.TOKEN) & credentials.c.label.in_(PRINTED_TOKENS)
            _revoke_tokens(connection, row.name, row, printed)
            _set_password(connection, row.name, row, password_hash)
            return _start_sign_in(connection, row, address)

    def invitation_id(self, secret: str) -> str:
        """Return the id of an invitation that can still be used. Raise InputError if `secret` is none."""
        with self._database.read() as connection:
            if not (found := connection.scalar(select(credentials.c.id).where(opened_by(secret, Kind.INVITATION)))):
                raise InputError("token: this invitation is wrong, has expired or has been used", "wrong_invitation")
        return str(found)

    def with_identity(self, identity: Identity, invitation_id: str | None, address: str) -> SignIn | None:
        """Sign in by single sign-on, and tie the account to the identity. Return None if it has no enabled account."""
        with self._database.write() as connection:
            row = _recognised(connection, identity, invitation_id)
            if not row or row.disabled:
                known = {"user": row.name, "address": address} if row else {}
                record(connection, NOBODY, "sign_in.fail", None, None, **known)
                return None
            if row.identity != identity.id:
                connection.execute(users.update().where(users.c.id == row.id).values(identity=identity.id))
                withdraw(connection, row.id, of_kind(Kind.INVITATION))
                record(connection, row.name, "user.sign_on", user=row.name)
            return _start_sign_in(connection, row, address)

    def set_password(self, by: str, name: str, password: str) -> None:
        """Set the password of the account `name` without asking for the old one. `by` is the actor to log."""
        password_hash = PASSWORDS.hash(password, name)
        with self._database.write() as connection:
            row = connection.execute(select(users).where(users.c.id == id_of(name))).one()
            _set_password(connection, by, row, password_hash)

    def end(self, name: str, cookie: str) -> None:
        """Sign a user out by revoking one sign-in cookie."""
        with self._database.write() as connection:
            if withdraw(connection, id_of(name), opened_by(cookie, Kind.COOKIE)):
                record(connection, name, "sign_out")
