"""The `mensetsu user` commands, which manage staff accounts and their API tokens."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mensetsu.cli.admin.home import open_home
from mensetsu.cli.common import Json, emit, show

if TYPE_CHECKING:
    from mensetsu.data.store import Store
    from mensetsu.data.store.accounts import Account

app = typer.Typer(help="Staff accounts.", no_args_is_help=True)


def _print(store: Store, account: Account, as_json: bool) -> None:
    tokens = store.accounts.tokens(account.name)
    if as_json:
        emit({**account.model_dump(mode="json"), "tokens": [token.model_dump(mode="json") for token in tokens]})
        return
    state = "disabled" if account.disabled else "has a password" if account.has_password else "no password yet"
    show(f"{account.name}: {account.role}, {state}")
    for token in tokens:
        used = f"last used {token.last_used_at:%Y-%m-%d}" if token.last_used_at else "never used"
        show(f"  token {token.id}: {token.label}, {used}")


def _set_disabled(name: str, disabled: bool, as_json: bool) -> None:
    from mensetsu.admin.accounts.users import Users
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    _print(store, Users(store).change(COMMAND_LINE, store.accounts.named(name).id, disabled=disabled), as_json)


@app.command()
def add(
    name: str,
    role: Annotated[Literal["admin", "examiner"], typer.Option(help="An admin also makes sittings and exports them.")],
    as_json: Json = False,
) -> None:
    """Add a member of staff and print an API token. If the name exists, set its role and replace that token."""
    from mensetsu.admin.accounts.users import Users
    from mensetsu.data.store.accounts import Role, User

    store = open_home(create=True)
    token = Users(store).issue(User(name=name, role=Role(role)))
    account = store.accounts.named(name)
    if as_json:
        emit({"name": account.name, "role": role, "token": token})
    else:
        use = "" if account.has_password else " Choosing a password with it on the staff page uses it up."
        show(f"{account.name} is an {role}. This API token is shown only once.{use}\n{token}")


@app.command("list")
def list_(as_json: Json = False) -> None:
    """List the accounts and their tokens."""
    store = open_home()
    for account in store.accounts.everyone():
        _print(store, account, as_json)


@app.command()
def password(name: str, as_json: Json = False) -> None:
    """Set a password, typed at a prompt or piped in as one line. It signs the user out everywhere."""
    from mensetsu.admin.accounts.sign_ins import SignIns
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    account = store.accounts.named(name)
    if sys.stdin.isatty():
        typed = typer.prompt("New password", hide_input=True, confirmation_prompt=True, err=True)
    else:
        typed = sys.stdin.readline(10_000).rstrip("\r\n")
    SignIns(store).set_password(COMMAND_LINE, account.name, typed)
    _print(store, store.accounts.named(name), as_json)


@app.command()
def token(name: str, label: Annotated[str, typer.Option(help="What it is for.")], as_json: Json = False) -> None:
    """Create and print an additional API token for a user."""
    from mensetsu.admin.accounts.users import Users
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    new = Users(store).add_token(COMMAND_LINE, store.accounts.named(name).name, label)
    if as_json:
        emit(new.model_dump(mode="json"))
    else:
        show(f"This token is shown only once.\n{new.token}")


@app.command()
def revoke(
    name: str,
    token_id: Annotated[str | None, typer.Option("--token", help="Only this token: its id in `user list`.")] = None,
    as_json: Json = False,
) -> None:
    """Revoke all of a user's tokens and sign-ins. Their password still works."""
    from mensetsu.admin.accounts.users import Users
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    account = store.accounts.named(name)
    Users(store).revoke(COMMAND_LINE, account.name, token_id)
    _print(store, account, as_json)


@app.command()
def disable(name: str, as_json: Json = False) -> None:
    """Disable a user's account at once, and revoke their tokens. Their ratings are kept."""
    _set_disabled(name, True, as_json)


@app.command()
def enable(name: str, as_json: Json = False) -> None:
    """Let a disabled user sign in again."""
    _set_disabled(name, False, as_json)
