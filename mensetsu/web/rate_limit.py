"""Rate limits on wrong access codes, and helpers that the limits on passwords share.

A whole class may share one IP address, so a correct code is never refused because of the address alone.
"""

from __future__ import annotations

import ipaddress
import math
import zlib

from fastapi import Request

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Record
from mensetsu.data.store import Store
from mensetsu.data.store.throttle import Limit
from mensetsu.data.terms import Candidate
from mensetsu.web.errors import HttpError

WINDOW_S = 600
CODES_PER_ADDRESS, CODE_GROUPS, CODES_PER_GROUP = 20, 1024, 50
"""The wrong codes allowed per address in `WINDOW_S`, the number of groups, and the wrong codes allowed per group."""


class Code(Record):
    """A request body that holds a candidate's access code."""

    code: str


def client_address(request: Request) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    """Return the client's IP address, if it is known.

    No header is read here: uvicorn has applied X-Forwarded-For already, and only if a trusted proxy sent it.
    """
    try:
        address = ipaddress.ip_address(request.client.host if request.client else "")
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, ipaddress.IPv6Address) else address


def address_of(request: Request) -> str:
    """Return the client's IP address for rate limiting. For IPv6 it is the /64, all of which one customer can use."""
    if isinstance(address := client_address(request), ipaddress.IPv6Address):
        return str(ipaddress.ip_network((int(address), 64), strict=False))
    return str(address or "unknown")


def refuse_if_limited(wait_s: int, problem: str) -> None:
    """Refuse the request with 429 and a Retry-After header, unless `wait_s` is 0."""
    if wait_s:
        minutes, headers = math.ceil(wait_s / 60), {"Retry-After": str(wait_s)}
        raise HttpError(429, f"{problem}: try again in {minutes} min", "too_many_tries", headers, minutes=minutes)


def candidate_with_code(code: str, request: Request) -> Candidate:
    """Return the candidate with an access code, under rate limits. Raise NotFoundError for a wrong code.

    After a few wrong codes from an address, wrong ones get 429 but right ones still pass. That alone would not slow an
    attacker, so codes are also hashed into groups. After many wrong codes in one group, the address is refused every
    code in that group.
    """
    store: Store = request.app.state.store
    address, number = address_of(request), zlib.crc32(code.encode(errors="replace")) % CODE_GROUPS
    group = Limit(f"code {number} from {address}", CODES_PER_GROUP, WINDOW_S)
    refuse_if_limited(store.throttle.wait_s(group), "code: too many wrong codes have come from this network")
    try:
        return store.sittings.holder(code)
    except NotFoundError:
        store.throttle.spend(group)
        if wait_s := store.throttle.spend(Limit(f"code from {address}", CODES_PER_ADDRESS, WINDOW_S)):
            problem = "code: no candidate has this code, and many wrong ones have been tried. The right one still works"
            raise HttpError(429, problem, "many_wrong_codes", {"Retry-After": str(wait_s)}) from None
        raise
