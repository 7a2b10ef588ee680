"""The `mensetsu user` commands, which manage staff accounts and their API tokens."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from mensetsu.cli.admin.home import checked, open_home
from mensetsu.cli.common import Json, emit, show

if TYPE_CHECKING:
    from mensetsu.admin.accounts.access import AccessChange
    from mensetsu.data.store import Store
    from mensetsu.data.store.accounts import Account

app = typer.Typer(help="Staff accounts.", no_args_is_help=True)
Sittings = Annotated[
    list[str] | None,
    typer.Option(
        "--sitting",
        metavar="ID[:CLASS[:SECTION]]",
        help="A sitting for an examiner, or a class or section of one for a teacher. Repeat it for each.",
    ),
]


def read_secret(prompt: str, twice: bool = False) -> str:
    """Read a secret at a prompt that does not show it, or as one line that is piped in."""
    if sys.stdin.isatty():
        return str(typer.prompt(prompt, hide_input=True, confirmation_prompt=twice, err=True))
    return sys.stdin.readline(10_000).rstrip("\r\n")


def _access(given: list[str], all_sittings: bool | None = None) -> AccessChange:
    """Parse the `--sitting` options. A class's name may itself hold colons."""
    from mensetsu.admin.accounts.access import AccessChange

    grants = []
    for sitting_id, _, taught in (each.partition(":") for each in given):
        class_name, _, section = taught.rpartition(":")
        own = {"class_name": class_name, "section": section} if class_name and section.isdecimal() else {}
        grants.append({"sitting_id": sitting_id, "class_name": taught or None, **own})
    return checked(AccessChange, grants=grants, all_sittings=all_sittings)


def _sees(store: Store, account: Account) -> str:
    from mensetsu.admin.accounts.users import Users

    access = Users(store).access(account.id)
    given = ", ".join(":".join(map(str, filter(None, each.stored()))) for each in access.grants)
    return "sees every sitting" if access.all_sittings else f"sees {given or 'no sitting'}"


def _print(store: Store, account: Account, as_json: bool) -> None:
    from mensetsu.admin.accounts.users import Users

    tokens = store.accounts.tokens(account.name)
    if as_json:
        access = Users(store).access(account.id).model_dump(mode="json")
        emit(
            {**account.model_dump(mode="json"), **access, "tokens": [token.model_dump(mode="json") for token in tokens]}
        )
        return
    state = "disabled" if account.disabled else "has a password" if account.has_password else "no password yet"
    show(f"{account.name}: {account.role}, {state}")
    show(f"  {_sees(store, account)}")
    if account.single_sign_on or account.email:
        show(f"  single sign-on{f' as {account.email}' if account.email else ''}")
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
    role: Annotated[
        Literal["admin", "examiner", "teacher"],
        typer.Option(help="An admin also makes sittings and exports them. A teacher reads their classes' reports."),
    ],
    sittings: Sittings = None,
    email: Annotated[str | None, typer.Option(help="The address by which single sign-on recognises them.")] = None,
    as_json: Json = False,
) -> None:
    """Add a member of staff and print an API token. If the name exists, set its role and replace that token.

    A new examiner sees every sitting, unless you name theirs.
    """
    from mensetsu.admin.accounts.users import Users
    from mensetsu.data.store.accounts import Role, User

    store = open_home(create=True)
    token = Users(store).issue(
        User(name=name, role=Role(role)), access=_access(sittings) if sittings else None, email=email
    )
    account = store.accounts.named(name)
    if as_json:
        emit({"name": account.name, "role": role, "token": token})
    else:
        use = "" if account.has_password else " Choosing a password with it on the staff page uses it up."
        who = f"{account.name} is {'a' if role == 'teacher' else 'an'} {role}, and {_sees(store, account)}."
        show(f"{who} This API token is shown only once.{use}\n{token}")


@app.command()
def access(
    name: str,
    sittings: Sittings = None,
    everything: Annotated[bool, typer.Option("--all", help="Every sitting, future ones too.")] = False,
    nothing: Annotated[bool, typer.Option("--none", help="No sitting.")] = False,
    as_json: Json = False,
) -> None:
    """Set which sittings an examiner sees, or which classes a teacher does. It replaces what they had."""
    from mensetsu.admin.accounts.users import Users
    from mensetsu.data.errors import InputError
    from mensetsu.data.store.audit import COMMAND_LINE

    if bool(sittings) + everything + nothing != 1:
        raise InputError("give one of --sitting, --all and --none")
    store = open_home()
    Users(store).set_access(COMMAND_LINE, store.accounts.named(name).id, _access(sittings or [], everything))
    _print(store, store.accounts.named(name), as_json)


@app.command()
def email(name: str, address: str, as_json: Json = False) -> None:
    """Set the address by which single sign-on recognises a user. An empty one clears it."""
    from mensetsu.admin.accounts.users import Users
    from mensetsu.data.store.audit import COMMAND_LINE

    store = open_home()
    _print(store, Users(store).change(COMMAND_LINE, store.accounts.named(name).id, email=address), as_json)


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
    typed = read_secret("New password", twice=True)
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
