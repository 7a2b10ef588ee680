"""Routes with which staff sign in, sign out, and set or change their own password."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from mensetsu.admin.accounts.passwords import MAX_PASSWORD_CHARS
from mensetsu.admin.accounts.rate_limit import BROWSER_COOKIE, try_password
from mensetsu.admin.accounts.sign_ins import SignIn, SignIns
from mensetsu.data.errors import InputError
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Account, User
from mensetsu.data.store.credentials import LIFETIMES, Kind
from mensetsu.web.access import COOKIE, AnyStaff, Bearer, Stored, csrf_token, require_same_origin
from mensetsu.web.errors import HttpError
from mensetsu.web.rate_limit import address_of

router = APIRouter()
ShortText = Annotated[str, Field(max_length=MAX_PASSWORD_CHARS)]


class NameAndPassword(Record):
    name: ShortText
    password: ShortText


class InvitationToken(Record):
    """The invitation or API token that proves who owns an account."""

    token: ShortText


class FirstPassword(InvitationToken):
    """A first password for an account."""

    password: ShortText


class NewPassword(Record):
    current: ShortText
    password: ShortText


class Me(Account):
    """The caller's own account."""

    csrf_token: str | None
    """The value of the X-CSRF-Token header, which every request but GET must send if it authenticates by cookie."""


def _me(store: Store, user: User, cookie: str | None) -> Me:
    return Me(csrf_token=csrf_token(cookie) if cookie else None, **dict(store.accounts.named(user.name)))


def over_https(request: Request) -> bool:
    """Return whether the browser uses HTTPS. Behind a proxy that sends no X-Forwarded-Proto, only Origin shows it."""
    signs = (request.url.scheme, request.headers.get("x-forwarded-proto", ""), request.headers.get("origin", ""))
    return any(sign.startswith("https") for sign in signs)


def set_cookies(signed_in: SignIn, request: Request, response: Response) -> None:
    """Set the sign-in cookie and the known-browser cookie on the response."""
    given = ((COOKIE, signed_in.cookie, Kind.COOKIE), (BROWSER_COOKIE, signed_in.browser, Kind.BROWSER))
    for name, secret, kind in given:
        lifetime_s = int(LIFETIMES[kind].total_seconds())
        response.set_cookie(name, secret, lifetime_s, secure=over_https(request), httponly=True, samesite="strict")


def _finish_sign_in(signed_in: SignIn, store: Store, request: Request, response: Response) -> Me:
    set_cookies(signed_in, request, response)
    return _me(store, signed_in.user, signed_in.cookie)


@router.post("/sign-in", dependencies=[Depends(require_same_origin)])
def sign_in(body: NameAndPassword, store: Stored, request: Request, response: Response) -> Me:
    """Sign in with a name and password. This sets a cookie that the other routes accept in place of an API token."""
    signed_in = try_password(
        request, body.name, lambda: SignIns(store).with_password(body.name, body.password, address_of(request))
    )
    if not signed_in:
        raise HttpError(401, "the name or the password is wrong", "wrong_password")
    return _finish_sign_in(signed_in, store, request, response)


def _wrong_invitation() -> HttpError:
    message = "token: it is wrong or has expired, or its account already has a password"
    return HttpError(401, message, "wrong_invitation")


@router.post("/invitations/check", dependencies=[Depends(require_same_origin)])
def check_invitation(body: InvitationToken, store: Stored) -> User:
    """Return the user name and role that an invitation is for, without using it up."""
    if not (user := SignIns(store).invited(body.token.strip())):
        raise _wrong_invitation()
    return user


@router.post("/first-password", dependencies=[Depends(require_same_origin)])
def first_password(body: FirstPassword, store: Stored, request: Request, response: Response) -> Me:
    """Choose your first password and sign in, using an invitation or the token that `mensetsu user add` printed.

    Either works only once: the printed token is revoked.
    """
    signed_in = SignIns(store).with_first_password(body.token.strip(), body.password, address_of(request))
    if not signed_in:
        raise _wrong_invitation()
    return _finish_sign_in(signed_in, store, request, response)


@router.post("/sign-out")
def sign_out(user: AnyStaff, store: Stored, request: Request, response: Response) -> dict[str, str]:
    """End this browser's sign-in, and clear its cookie."""
    SignIns(store).end(user.name, request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE, httponly=True, samesite="strict")
    return {}


@router.get("/me")
def me(user: AnyStaff, store: Stored, request: Request, bearer: Bearer) -> Me:
    """Return the account that the request's API token or cookie belongs to."""
    return _me(store, user, None if bearer else request.cookies[COOKIE])


@router.put("/me/password")
def change_password(body: NewPassword, user: AnyStaff, store: Stored, request: Request, response: Response) -> Me:
    """Change your password. This ends all your sign-ins and starts a new one here, with a new `csrf_token`."""
    address = address_of(request)
    signed_in = try_password(
        request, user.name, lambda: SignIns(store).with_password(user.name, body.current, address, body.password)
    )
    if not signed_in:
        raise InputError("current: this is not your password", "wrong_current_password")
    return _finish_sign_in(signed_in, store, request, response)
