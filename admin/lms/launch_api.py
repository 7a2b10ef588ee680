"""The routes that a learning platform, and the browsers that it sends here, call.

A cookie ties a launch to its browser. It is partitioned, so a frame can keep it where third-party cookies are blocked.
A login first checks that the cookie comes back, since a platform may answer each login only once. A frame that can keep
no cookie offers to make the same login in a tab of its own.
"""

import json
import re
import secrets
from html import escape
from typing import Annotated, Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from mensetsu.admin.accounts.rate_limit import count_handshake
from mensetsu.admin.dependencies import Served
from mensetsu.admin.lms.launches import Launches, login_url
from mensetsu.admin.lms.platforms import Platforms
from mensetsu.data.errors import InputError
from mensetsu.data.store.handshakes import LIFETIME
from mensetsu.web.access import Stored
from mensetsu.web.errors import STATUSES

router = APIRouter(prefix="/api/v1/lti", tags=["platforms"])
COOKIE = "__Host-mensetsu_launch"
"""The prefix keeps the campus's other subdomains from setting it."""
SECRET_BYTES = 32
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mensetsu</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/shared/base.css">
<link rel="stylesheet" href="/staff/staff.css">
<script type="module" src="/staff/launch.js"></script>
<main data-outcome="{outcome}"></main>
<noscript>This page needs JavaScript. このページには JavaScript が必要です。</noscript>
</html>
"""


async def _fields(request: Request) -> dict[str, str]:
    """Return the fields of a request's query and of its form."""
    return {**request.query_params, **dict(parse_qsl((await request.body()).decode(errors="replace")))}


Fields = Annotated[dict[str, str], Depends(_fields)]


def _page(status: int, **outcome: Any) -> HTMLResponse:
    """Return the page that hands over to the test, or says why not. The access code is in no address or header."""
    return HTMLResponse(PAGE.format(outcome=escape(json.dumps(outcome))), status)


def _refusal(error: InputError, **more: str) -> HTMLResponse:
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    return _page(status, problem=error.code, values=error.values, detail=str(error), **more)


def _secret_of(request: Request) -> str:
    """Return the secret in the browser's cookie, or "". Its launches share one, so that several can overlap."""
    secret = request.cookies.get(COOKIE, "")
    return secret if re.fullmatch(f"[0-9a-f]{{{2 * SECRET_BYTES}}}", secret) else ""


def _redirect(url: str, secret: str) -> RedirectResponse:
    # Starlette's `set_cookie` can say Partitioned only from Python 3.14.
    attributes = f"Max-Age={LIFETIME.total_seconds():.0f}; Path=/; Secure; HttpOnly; SameSite=None; Partitioned"
    return RedirectResponse(url, 303, {"Set-Cookie": f"{COOKIE}={secret}; {attributes}"})


@router.get("/login", response_class=RedirectResponse, status_code=303)
@router.post("/login", response_class=RedirectResponse, status_code=303)
def login(fields: Fields, store: Stored, server: Served, request: Request) -> Response:
    """Begin an LTI 1.3 launch, by sending the browser back to a registered platform with a state and a nonce.

    A browser without the launch cookie is given one, and is first sent back to this route.
    """
    launches, address = Launches(store), server.address(request)
    try:
        platform = launches.platform_of(fields)
        if secret := _secret_of(request):
            count_handshake(request)
            return _redirect(launches.login(platform, fields, address, secret), secret)
        if "cookie_sent" not in fields:
            return _redirect(login_url(address, fields, cookie_sent="1"), secrets.token_hex(SECRET_BYTES))
        blocked = InputError("the browser did not keep the launch's cookie, which needs HTTPS", "launch_no_cookie")
        return _refusal(blocked, login=login_url(address, fields))
    except InputError as error:
        return _refusal(error)


@router.post("/launch", response_class=HTMLResponse)
def launch(fields: Fields, store: Stored, request: Request) -> Response:
    """Verify a platform's `id_token` and `state`, and lead a learner to their test.

    Each launch works once, and only in the browser that began its login.
    """
    try:
        return _page(200, **Launches(store).launch(fields, _secret_of(request))._asdict())
    except InputError as error:
        return _refusal(error)


@router.get("/keys")
def keys(store: Stored) -> dict[str, list[dict[str, Any]]]:
    """Return the public key with which a platform checks this server's requests, as a JSON Web Key Set."""
    return {"keys": [Platforms(store).tool_key().as_dict(private=False)]}
