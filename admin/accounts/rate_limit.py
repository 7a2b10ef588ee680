"""Rate limits on wrong passwords, by account, by address and by browser."""

from __future__ import annotations

from collections.abc import Callable

from fastapi import Request

from mensetsu.admin.accounts.sign_ins import SignIn
from mensetsu.data.errors import InputError
from mensetsu.data.store import Store
from mensetsu.data.store.accounts import id_of
from mensetsu.data.store.credentials import Kind
from mensetsu.data.store.throttle import Limit
from mensetsu.runtime.engines import BusyError
from mensetsu.web.rate_limit import WINDOW_S, address_of, refuse_if_limited

BROWSER_COOKIE = "mensetsu_browser"
PASSWORDS_A_PLACE, PASSWORDS_AN_ACCOUNT, PASSWORDS_AN_ADDRESS = 5, 20, 50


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
    refuse_if_limited(store.throttle.spend(*limits), "too many wrong passwords")
    try:
        signed_in = attempt()
    except (BusyError, InputError):
        store.throttle.refund(*limits)
        raise
    if signed_in:
        store.throttle.refund(*limits)
    return signed_in
