"""Rate limits on wrong passwords, by account, by address and by browser, and on launches and single sign-ons."""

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
"""The name of the cookie that marks a browser from which an account has signed in before."""
MAX_FAILURES_PER_CLIENT, MAX_FAILURES_PER_ACCOUNT, MAX_FAILURES_PER_ADDRESS = 5, 20, 50
"""The wrong passwords allowed per `WINDOW_S`. A client is one known browser, or one account at one address."""
MAX_HANDSHAKES_PER_ADDRESS = 5_000
"""The launches and single sign-ons that may begin per `WINDOW_S`. A whole campus may share one address."""


def count_handshake(request: Request) -> None:
    """Count the start of a launch or a single sign-on, which anyone can cause, or answer 429 after too many."""
    limit = Limit(f"handshake from {address_of(request)}", MAX_HANDSHAKES_PER_ADDRESS, WINDOW_S)
    refuse_if_limited(request.app.state.store.throttle.spend(limit), "too many sign-ins have begun from this network")


def try_password(request: Request, name: str, attempt: Callable[[], SignIn | None]) -> SignIn | None:
    """Run a sign-in attempt, or answer 429 if too many have failed recently.

    A browser that has signed in to this account before has a limit of its own, so other people's wrong guesses cannot
    lock it out. Names that do not exist are counted like any other.
    """
    store: Store = request.app.state.store
    account, address, browser = id_of(name), address_of(request), request.cookies.get(BROWSER_COOKIE, "")
    browser_user = store.accounts.holder(browser, Kind.BROWSER)
    if browser_user and id_of(browser_user.name) == account:
        limits = [Limit(f"password browser {browser}", MAX_FAILURES_PER_CLIENT, WINDOW_S)]
    else:
        limits = [
            Limit(f"password {account} from {address}", MAX_FAILURES_PER_CLIENT, WINDOW_S),
            Limit(f"password {account}", MAX_FAILURES_PER_ACCOUNT, WINDOW_S),
            Limit(f"password from {address}", MAX_FAILURES_PER_ADDRESS, WINDOW_S),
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
