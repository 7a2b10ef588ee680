"""Routes with which staff manage their own API tokens, and admins manage everyone's accounts."""

from fastapi import APIRouter, Depends
from pydantic import ConfigDict, StrictBool

from mensetsu.admin.accounts.access import Access, AccessChange
from mensetsu.admin.accounts.users import Users
from mensetsu.admin.edits import Seen
from mensetsu.data.records import Record
from mensetsu.data.store.accounts import Account, Role, User
from mensetsu.data.store.credentials import NewToken, Token
from mensetsu.web.access import Admin, AnyStaff, Stored, admin

router = APIRouter()


class Label(Record):
    """The label to give a new API token."""

    label: str


class NewUser(User, AccessChange):
    """An account to add. An examiner sees every sitting, unless `grants` or `all_sittings` says otherwise."""

    email: str | None = None


class NewAccess(AccessChange):
    model_config = ConfigDict(extra="forbid")

    seen: Seen = {}
    """It may name `all_sittings`, `grants` and the account's `role`."""


class Change(Record):
    """A change to an account. Fields that are omitted or null stay as they are."""

    model_config = ConfigDict(extra="forbid")

    role: Role | None = None
    disabled: StrictBool | None = None
    email: str | None = None
    """The address by which single sign-on first recognises them. An empty one clears it."""
    seen: Seen = {}


class Reset(Record):
    """The optional body of a request to reset an account."""

    seen: Seen = {}


class Invited(Account):
    """An account, with the invitation that lets its owner choose a password."""

    invitation: str
    """A secret that is shown only once. The owner sends it to `POST /first-password` as `token`."""


@router.get("/me/tokens")
def list_tokens(user: AnyStaff, store: Stored) -> list[Token]:
    """List your API tokens, without their secrets."""
    return store.accounts.tokens(user.name)


@router.post("/me/tokens")
def add_token(body: Label, user: AnyStaff, store: Stored) -> NewToken:
    """Create an API token for yourself. Its secret is shown only in this response."""
    return Users(store).add_token(user.name, user.name, body.label)


@router.delete("/me/tokens/{token_id}")
def revoke_token(token_id: str, user: AnyStaff, store: Stored) -> list[Token]:
    """Revoke one of your API tokens, and list the remaining ones."""
    Users(store).revoke(user.name, user.name, token_id)
    return store.accounts.tokens(user.name)


@router.get("/users", dependencies=[Depends(admin)])
def list_users(store: Stored) -> list[Account]:
    """List all staff accounts."""
    return store.accounts.everyone()


@router.post("/users")
def add_user(body: NewUser, by: Admin, store: Stored) -> Invited:
    """Add an account, and return the invitation with which its owner chooses a password."""
    invitation = Users(store).invite(by.name, body, body, body.email)
    return Invited(invitation=invitation, **dict(store.accounts.named(body.name)))


@router.patch("/users/{user_id}")
def change_user(user_id: str, body: Change, by: Admin, store: Stored) -> Account:
    """Change an account's role or address, or disable or enable it. The only admin cannot be demoted or disabled."""
    return Users(store).change(by.name, user_id, body.role, body.disabled, body.seen, body.email)


@router.get("/users/{user_id}/access", dependencies=[Depends(admin)])
def get_access(user_id: str, store: Stored) -> Access:
    """Return the sittings that an examiner sees, or the classes that a teacher does."""
    return Users(store).access(user_id)


@router.put("/users/{user_id}/access")
def set_access(user_id: str, body: NewAccess, by: Admin, store: Stored) -> Access:
    """Give an examiner sittings, or a teacher classes or sections. `grants` replaces all that they had."""
    return Users(store).set_access(by.name, user_id, body, body.seen)


@router.post("/users/{user_id}/reset")
def reset_user(user_id: str, by: Admin, store: Stored, body: Reset | None = None) -> Invited:
    """Revoke an account's password, single sign-on, sign-ins and tokens, and return a new invitation."""
    name, invitation = Users(store).reset(by.name, user_id, body.seen if body else None)
    return Invited(invitation=invitation, **dict(store.accounts.named(name)))
