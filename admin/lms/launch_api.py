"""The routes that a learning platform, and the browsers that it sends here, call."""

import json
from html import escape
from typing import Annotated, Any
from urllib.parse import parse_qsl

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from mensetsu.admin.accounts.rate_limit import count_handshake
from mensetsu.admin.dependencies import Served
from mensetsu.admin.lms.launches import Launches
from mensetsu.admin.lms.platforms import Platforms
from mensetsu.data.errors import InputError
from mensetsu.web.access import Stored
from mensetsu.web.errors import STATUSES

router = APIRouter(prefix="/api/v1/lti", tags=["platforms"])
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


def _refusal(error: InputError) -> HTMLResponse:
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    return _page(status, problem=error.code, values=error.values, detail=str(error))


@router.get("/login", dependencies=[Depends(count_handshake)], response_class=RedirectResponse, status_code=303)
@router.post("/login", dependencies=[Depends(count_handshake)], response_class=RedirectResponse, status_code=303)
def login(fields: Fields, store: Stored, server: Served, request: Request) -> Response:
    """Begin an LTI 1.3 launch, by sending the browser back to a registered platform with a state and a nonce."""
    try:
        return RedirectResponse(Launches(store).login(fields, server.address(request)), 303)
    except InputError as error:
        return _refusal(error)


@router.post("/launch", response_class=HTMLResponse)
def launch(fields: Fields, store: Stored) -> Response:
    """Verify a platform's `id_token` and `state`, and lead a learner to their test. Each launch works once."""
    try:
        return _page(200, **Launches(store).launch(fields)._asdict())
    except InputError as error:
        return _refusal(error)


@router.get("/keys")
def keys(store: Stored) -> dict[str, list[dict[str, Any]]]:
    """Return the public key with which a platform checks this server's requests, as a JSON Web Key Set."""
    return {"keys": [Platforms(store).tool_key().as_dict(private=False)]}
