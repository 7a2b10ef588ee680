"""Staff accounts: one's own tokens, and everyone's accounts for an admin."""

from fastapi import APIRouter, Depends
from pydantic import ConfigDict, StrictBool

from mensetsu.admin.accounts.users import Users
from mensetsu.data.records import Record
from mensetsu.data.store.accounts import Account, Role, User
from mensetsu.data.store.credentials import NewToken, Token
from mensetsu.web.access import Admin, Staff, Stored, admin

router = APIRouter()


class Label(Record):
    label: str


class Change(Record):
    model_config = ConfigDict(extra="forbid")

    role: Role | None = None
    disabled: StrictBool | None = None


class Invited(Account):
    invitation: str
    """Shown once. It goes to `POST /first-password` as `token`."""


@router.get("/me/tokens")
def list_tokens(user: Staff, store: Stored) -> list[Token]:
    return store.accounts.tokens(user.name)


@router.post("/me/tokens")
def add_token(body: Label, user: Staff, store: Stored) -> NewToken:
    """A new API token, which is shown only this once."""
    return Users(store).add_token(user.name, user.name, body.label)


@router.delete("/me/tokens/{token_id}")
def revoke_token(token_id: str, user: Staff, store: Stored) -> list[Token]:
    """Revoke a token, and list those that are left."""
    Users(store).revoke(user.name, user.name, token_id)
    return store.accounts.tokens(user.name)


@router.get("/users", dependencies=[Depends(admin)])
def list_users(store: Stored) -> list[Account]:
    return store.accounts.everyone()


@router.post("/users")
def add_user(body: User, by: Admin, store: Stored) -> Invited:
    """Add an account. Its owner chooses the password, with the invitation."""
    invitation = Users(store).invite(by.name, body)
    return Invited(invitation=invitation, **dict(store.accounts.named(body.name)))


@router.patch("/users/{user_id}")
def change_user(user_id: str, body: Change, by: Admin, store: Stored) -> Account:
    """Change a role, or disable or enable an account. The last admin stays."""
    return Users(store).change(by.name, user_id, body.role, body.disabled)


@router.post("/users/{user_id}/reset")
def reset_user(user_id: str, by: Admin, store: Stored) -> Invited:
    """End the user's password, sign-ins and tokens, and invite them to choose a new password."""
    name, invitation = Users(store).reset(by.name, user_id)
    return Invited(invitation=invitation, **dict(store.accounts.named(name)))
