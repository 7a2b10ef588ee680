"""Adding and changing staff accounts and their API tokens. The last enabled admin cannot be removed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, func, select

from mensetsu.admin.accounts.access import Access, AccessChange, access_of, change_access
from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.data.clock import now
from mensetsu.data.errors import ConflictError, InputError, NotFoundError
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import (
    FIRST_TOKEN,
    PRINTED_TOKENS,
    Account,
    Role,
    User,
    accounts_by_id,
    folded_email,
    id_of,
    users,
)
from mensetsu.data.store.audit import COMMAND_LINE, record
from mensetsu.data.store.credentials import Kind, NewToken, credentials, grant, of_kind, withdraw

MAX_NAME_CHARS, MAX_TOKENS_PER_USER = 100, 50
EMAIL = re.compile(r"[^\s@]{1,64}@[^\s@]{1,189}")


def _printable(field: str, text: str) -> str:
    if not text.strip() or len(text) > MAX_NAME_CHARS or not text.replace("\u3000", " ").isprintable():
        raise InputError(
            f"{field}: give 1 to {MAX_NAME_CHARS} printable characters", "not_printable", limit=MAX_NAME_CHARS
        )
    return text.strip()


def _account_with_id(
    accounts: dict[str, Account], user_id: str, seen: Seen | None = None, wanted: Mapping[str, Any] | None = None
) -> Account:
    """Return an account. Raise RefusedError if it is not as the caller has `seen` it."""
    if user_id not in accounts:
        raise NotFoundError("there is no account with this id", "no_account")
    require_unchanged(seen or {}, dict(accounts[user_id]), wanted)
    return accounts[user_id]


def _keep_an_admin(accounts: dict[str, Account], leaving: Account) -> None:
    """Raise ConflictError if `leaving` is the only enabled admin."""
    admins = [each for each in accounts.values() if each.role is Role.ADMIN and not each.disabled]
    if admins == [leaving]:
        raise ConflictError(f"{leaving.name} is the only admin: make another first", "only_admin", name=leaving.name)


def _require_enabled(account: Account) -> None:
    if account.disabled:
        raise ConflictError(
            f"{account.name} is disabled: enable the account first", "account_disabled", name=account.name
        )


def _add(connection: Connection, by: str, user: User) -> None:
    name = _printable("name", user.name)
    if unicodedata.normalize("NFKC", name).startswith("("):
        raise InputError("name: it cannot start with a bracket", "name_bracket")
    own = {"id": id_of(name), "name": name, "role": user.role, "all_sittings": user.role is not Role.TEACHER}
    connection.execute(users.insert().values(**own, disabled=False, created_at=now()))
    record(connection, by, "user.add", user=name, role=user.role)


def _change(
    connection: Connection, by: str, user_id: str, role: Role | None, disabled: bool | None, seen: Seen | None = None
) -> Account:
    accounts = accounts_by_id(connection)
    wanted = {name: value for name, value in {"role": role, "disabled": disabled}.items() if value is not None}
    old = _account_with_id(accounts, user_id, seen, wanted)
    new = old.model_copy(update=wanted)
    if new != old:
        _keep_an_admin(accounts, old)
        connection.execute(users.update().where(users.c.id == old.id).values(role=new.role, disabled=new.disabled))
    if new.role != old.role:
        record(connection, by, "user.role", user=old.name, role=new.role)
    if new.disabled != old.disabled:
        withdraw(connection, old.id)
        record(connection, by, "user.disable" if disabled else "user.enable", user=old.name)
    return new


def _set_email(connection: Connection, by: str, account: Account, address: str) -> None:
    """Set or, if it is empty, clear the address for single sign-on. That unties the account, and ends its sign-ins."""
    email = folded_email(address.strip()) or None
    if email == account.email:
        return
    if email and not (EMAIL.fullmatch(email) and email.isprintable()):
        raise InputError("email: this is not an e-mail address", "not_email")
    if email and (name := connection.scalar(select(users.c.name).where(users.c.email == email))):
        raise ConflictError(f"email: {name} already has this address", "email_taken", name=name)
    connection.execute(users.update().where(users.c.id == account.id).values(email=email, identity=None))
    if account.single_sign_on:
        withdraw(connection, account.id, of_kind(Kind.COOKIE))
    record(connection, by, "user.email", user=account.name)


def _set_up(connection: Connection, by: str, user_id: str, access: AccessChange | None, email: str | None) -> None:
    account = accounts_by_id(connection)[user_id]
    if access:
        change_access(connection, by, account, access)
    if email is not None:
        _set_email(connection, by, account, email)


def _add_token(connection: Connection, by: str, account: Account, label: str) -> NewToken:
    _require_enabled(account)
    token_count = select(func.count()).where(credentials.c.user_id == account.id, of_kind(Kind.TOKEN))
    if connection.execute(token_count).scalar_one() >= MAX_TOKENS_PER_USER:
        message = f"{account.name} has {MAX_TOKENS_PER_USER} tokens, which is the limit: revoke one first"
        raise ConflictError(message, "too_many_tokens", limit=MAX_TOKENS_PER_USER)
    new = grant(connection, account.id, Kind.TOKEN, _printable("label", label))
    record(connection, by, "token.add", user=account.name, token_id=new.id)
    return new


class Users:
    """Operations that change staff accounts. Each takes `by`, the actor to name in the audit log."""

    def __init__(self, store: Store) -> None:
        self._database, self._accounts = store.database, store.accounts

    def issue(
        self,
        user: User,
        by: str = COMMAND_LINE,
        label: str = FIRST_TOKEN,
        access: AccessChange | None = None,
        email: str | None = None,
    ) -> str:
        """Add a user or set their role, and return a new API token that replaces any that this method issued before."""
        with self._database.write() as connection:
            if (user_id := id_of(user.name)) not in accounts_by_id(connection):
                _add(connection, by, user)
            account = _change(connection, by, user_id, user.role, None)
            _set_up(connection, by, user_id, access, email)
            withdraw(connection, user_id, credentials.c.label.in_(PRINTED_TOKENS))
            return _add_token(connection, by, account, label).token

    def invite(self, by: str, user: User, access: AccessChange | None = None, email: str | None = None) -> str:
        """Add a user, and return the invitation with which they choose a password."""
        with self._database.write() as connection:
            if taken := accounts_by_id(connection).get(id_of(user.name)):
                raise ConflictError(
                    f"name: there is already an account called {taken.name}", "name_taken", name=taken.name
                )
            _add(connection, by, user)
            _set_up(connection, by, id_of(user.name), access, email)
            return grant(connection, id_of(user.name), Kind.INVITATION).token

    def change(
        self,
        by: str,
        user_id: str,
        role: Role | None = None,
        disabled: bool | None = None,
        seen: Seen | None = None,
        email: str | None = None,
    ) -> Account:
        """Set an account's role or address, or disable or enable it. Disabling revokes all of its credentials."""
        with self._database.write() as connection:
            _change(connection, by, user_id, role, disabled, seen)
            _set_up(connection, by, user_id, None, email)
            return accounts_by_id(connection)[user_id]

    def access(self, user_id: str) -> Access:
        with self._database.read() as connection:
            return access_of(connection, _account_with_id(accounts_by_id(connection), user_id))

    def set_access(self, by: str, user_id: str, change: AccessChange, seen: Seen | None = None) -> Access:
        """Change which sittings or classes an account sees. It holds from their next request."""
        with self._database.write() as connection:
            return change_access(connection, by, _account_with_id(accounts_by_id(connection), user_id), change, seen)

    def reset(self, by: str, user_id: str, seen: Seen | None = None) -> tuple[str, str]:
        """Revoke a user's password, single sign-on, sign-ins and tokens. Return their name and a new invitation."""
        with self._database.write() as connection:
            accounts = accounts_by_id(connection)
            account = _account_with_id(accounts, user_id, seen)
            _require_enabled(account)
            _keep_an_admin(accounts, account)
            cleared = dict.fromkeys(("password_hash", "email", "identity"))
            connection.execute(users.update().where(users.c.id == user_id).values(cleared))
            withdraw(connection, user_id)
            record(connection, by, "user.reset", user=account.name)
            return account.name, grant(connection, user_id, Kind.INVITATION).token

    def add_token(self, by: str, name: str, label: str) -> NewToken:
        with self._database.write() as connection:
            return _add_token(connection, by, _account_with_id(accounts_by_id(connection), id_of(name)), label)

    def revoke(self, by: str, name: str, token_id: str | None = None) -> int:
        """Revoke one of a user's API tokens, and return how many credentials were revoked.

        If `token_id` is None, revoke all of their tokens, sign-ins and invitations.
        """
        which = of_kind(Kind.TOKEN, Kind.COOKIE, Kind.INVITATION)
        if token_id is not None:
            if token_id not in {token.id for token in self._accounts.tokens(name)}:
                raise NotFoundError(f"{name} has no token with this id", "no_token")
            which = credentials.c.id == token_id
        with self._database.write() as connection:
            count = withdraw(connection, id_of(name), which)
            record(connection, by, "token.revoke", user=name, token_id=token_id, count=count)
        return count
