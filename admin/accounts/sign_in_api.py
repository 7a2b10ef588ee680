"""Signing in and out of the staff page, and one's own password."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import Field

from mensetsu.admin.accounts.passwords import MAX_PASSWORD_CHARS
from mensetsu.admin.accounts.rate_limit import BROWSER_COOKIE, try_password
from mensetsu.admin.accounts.sign_ins import SignIn, SignIns
from mensetsu.data.errors import InputError
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import Account, User
from mensetsu.data.store.credentials import LIFETIMES, Kind
from mensetsu.web.access import COOKIE, Bearer, Staff, Stored, csrf_token, own_page
from mensetsu.web.rate_limit import address_of

router = APIRouter()
Typed = Annotated[str, Field(max_length=MAX_PASSWORD_CHARS)]


class NameAndPassword(Record):
    name: Typed
    password: Typed


class FirstPassword(Record):
    token: Typed
    password: Typed


class NewPassword(Record):
    current: Typed
    password: Typed


class Me(Account):
    csrf_token: str | None
    """With a cookie, every request but GET must send this as the header X-CSRF-Token."""


def _me(store: Store, user: User, cookie: str | None) -> Me:
    return Me(csrf_token=csrf_token(cookie) if cookie else None, **dict(store.accounts.named(user.name)))


def _welcome(signed_in: SignIn, store: Store, request: Request, response: Response) -> Me:
    # Behind a proxy that does not say so, only the browser's Origin shows that the page came over HTTPS.
    signs = (request.url.scheme, request.headers.get("x-forwarded-proto", ""), request.headers.get("origin", ""))
    secure = any(sign.startswith("https") for sign in signs)
    given = ((COOKIE, signed_in.cookie, Kind.COOKIE), (BROWSER_COOKIE, signed_in.browser, Kind.BROWSER))
    for name, secret, kind in given:
        lifetime_s = int(LIFETIMES[kind].total_seconds())
        response.set_cookie(name, secret, lifetime_s, secure=secure, httponly=True, samesite="strict")
    return _me(store, signed_in.user, signed_in.cookie)


@router.post("/sign-in", dependencies=[Depends(own_page)])
def sign_in(body: NameAndPassword, store: Stored, request: Request, response: Response) -> Me:
    """Sets the cookie that the other routes take in place of a token."""
    signed_in = try_password(
        request, body.name, lambda: SignIns(store).with_password(body.name, body.password, address_of(request))
    )
    if not signed_in:
        raise HTTPException(401, "the name or the password is wrong")
    return _welcome(signed_in, store, request, response)


@router.post("/first-password", dependencies=[Depends(own_page)])
def first_password(body: FirstPassword, store: Stored, request: Request, response: Response) -> Me:
    """Choose a password and sign in, with an invitation or with the token that `mensetsu user add` printed."""
    signed_in = SignIns(store).with_first_password(body.token.strip(), body.password, address_of(request))
    if not signed_in:
        raise HTTPException(401, "token: it is wrong or has expired, or its account already has a password")
    return _welcome(signed_in, store, request, response)


@router.post("/sign-out")
def sign_out(user: Staff, store: Stored, request: Request, response: Response) -> dict[str, str]:
    SignIns(store).end(user.name, request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE, httponly=True, samesite="strict")
    return {}


@router.get("/me")
def me(user: Staff, store: Stored, request: Request, bearer: Bearer) -> Me:
    """Whose token or cookie this is."""
    return _me(store, user, None if bearer else request.cookies[COOKIE])


@router.put("/me/password")
def change_password(body: NewPassword, user: Staff, store: Stored, request: Request, response: Response) -> Me:
    """Ends every sign-in, and starts a new one here, with a new `csrf_token`."""
    address = address_of(request)
    signed_in = try_password(
        request, user.name, lambda: SignIns(store).with_password(user.name, body.current, address, body.password)
    )
    if not signed_in:
        raise InputError("current: this is not your password")
    return _welcome(signed_in, store, request, response)
