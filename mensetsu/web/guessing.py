"""Limits on wrong passwords and codes. A whole class shares one address, so none goes by the address alone."""

from __future__ import annotations

import ipaddress
import math
import zlib
from collections.abc import Callable

from fastapi import HTTPException, Request

from mensetsu.data.engines import BusyError
from mensetsu.data.errors import InputError, NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import id_of
from mensetsu.data.store.credentials import Kind
from mensetsu.data.store.sign_ins import SignIn
from mensetsu.data.store.terms import Candidate
from mensetsu.data.store.throttle import Limit

BROWSER_COOKIE = "mensetsu_browser"
WINDOW_S = 600
PASSWORDS_A_PLACE, PASSWORDS_AN_ACCOUNT, PASSWORDS_AN_ADDRESS = 5, 20, 50
CODES_AN_ADDRESS, CODE_GROUPS, CODES_A_GROUP = 20, 1024, 50


class Code(Record):
    code: str


def address_of(request: Request) -> str:
    """One IPv6 customer has a whole /64 to choose from."""
    try:
        address = ipaddress.ip_address(request.client.host if request.client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return str(address)


def _hold_back(wait_s: int, problem: str) -> None:
    if wait_s:
        raise HTTPException(429, f"{problem}: try again in {math.ceil(wait_s / 60)} min", {"Retry-After": str(wait_s)})


def try_password(request: Request, name: str, attempt: Callable[[], SignIn | None]) -> SignIn | None:
    """Make the attempt unless too many have failed. Names that do not exist are counted like any other."""
    store: Store = request.app.state.store
    account, address, browser = id_of(name), address_of(request), request.cookies.get(BROWSER_COOKIE, "")
    regular = store.accounts.holder(browser, Kind.BROWSER)
    if regular and id_of(regular.name) == account:
        limits = [Limit(f"password browser {browser}", PASSWORDS_A_PLACE, WINDOW_S)]
    else:
        limits = [
            Limit(f"password {account} from {address}", PASSWORDS_A_PLACE, WINDOW_S),
            Limit(f"password {account}", PASSWORDS_AN_ACCOUNT, WINDOW_S),
            Limit(f"password from {address}", PASSWORDS_AN_ADDRESS, WINDOW_S),
        ]
    _hold_back(store.throttle.spend(*limits), "too many wrong passwords")
    try:
        signed_in = attempt()
    except (BusyError, InputError):
        store.throttle.refund(*limits)
        raise
    if signed_in:
        store.throttle.refund(*limits)
    return signed_in


def holder_of(code: str, request: Request) -> Candidate:
    """The candidate with this code. A wrong one raises NotFoundError.

    After a few wrong codes from an address, wrong ones get 429 and right ones still pass. That alone would slow no
    guesser, so codes also fall into groups, and a group with many wrong tries from an address is closed to it.
    """
    store: Store = request.app.state.store
    address, number = address_of(request), zlib.crc32(code.encode(errors="replace")) % CODE_GROUPS
    group = Limit(f"code {number} from {address}", CODES_A_GROUP, WINDOW_S)
    _hold_back(store.throttle.wait_s(group), "code: too many wrong codes have come from this network")
    try:
        return store.sittings.holder(code)
    except NotFoundError:
        store.throttle.spend(group)
        if wait_s := store.throttle.spend(Limit(f"code from {address}", CODES_AN_ADDRESS, WINDOW_S)):
            problem = "code: no candidate has this code, and many wrong ones have been tried. The right one still works"
            raise HTTPException(429, problem, {"Retry-After": str(wait_s)}) from None
        raise
