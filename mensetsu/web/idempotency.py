"""Makes a staff request that changes something safe to send twice, if it carries an `Idempotency-Key` header.

The dependency `claim_request` runs once the caller is known, and the middleware `KeepReplies` stores the reply.
"""

from __future__ import annotations

import logging
from typing import Annotated

from fastapi import Header, Request, Response
from fastapi.security import HTTPBearer
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mensetsu.data.store import Store
from mensetsu.data.store.database import hashed
from mensetsu.data.store.replies import Replies
from mensetsu.web.access import COOKIE, Stored, any_staff, caller_of
from mensetsu.web.errors import HttpError

log = logging.getLogger(__name__)
CLAIM = "mensetsu.claimed_key"
"""The ASGI scope key of a list that receives the request's key, once `claim_request` has claimed it."""
Key = Annotated[
    str | None,
    Header(min_length=16, max_length=200, description="A random text. A request sent again with it is done once."),
]


class _AlreadyAnsweredError(Exception):
    """Stops a request that has been done already, and carries its first reply."""

    def __init__(self, reply: bytes) -> None:
        self.reply = reply


async def claim_request(request: Request, store: Stored, idempotency_key: Key = None) -> None:
    """Let a request with a new key through, and stop one whose key has been seen."""
    if not idempotency_key or request.method in ("GET", "HEAD"):
        return
    # The credentials are read here and not as parameters, which would list them on the routes that need none.
    bearer, cookie = await HTTPBearer(auto_error=False)(request), request.cookies.get(COOKIE)
    user = any_staff(await run_in_threadpool(caller_of, request, store, bearer, cookie))
    # A file may be large and has not been read yet, so its length stands for it.
    is_json = request.headers.get("content-type", "").startswith("application/json")
    body = await request.body() if is_json else request.headers.get("content-length")
    key = hashed(repr((idempotency_key, user.name, request.method, request.url.path, request.url.query, body)))
    if not (earlier := await run_in_threadpool(Replies(store.database).claim, key)):
        request.scope[CLAIM].append(key)
    elif earlier.reply is None:
        message = "this request was sent before and its outcome is not known yet: look before you send a new one"
        raise HttpError(409, message, "outcome_unknown", {"Retry-After": "2"})
    else:
        raise _AlreadyAnsweredError(earlier.reply)


class KeepReplies:
    """ASGI middleware that stores the reply to a claimed request, and gives it again when the request is repeated."""

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self._app, self._replies = app, Replies(store.database)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        claimed: list[str] = []
        held: list[Message] = []
        scope[CLAIM] = claimed

        async def hold(message: Message) -> None:
            if claimed:
                held.append(message)
            else:
                await send(message)

        try:
            await self._app(scope, receive, hold)
        except _AlreadyAnsweredError as done:
            await Response(done.reply, media_type="application/json")(scope, receive, send)
        if held:
            await run_in_threadpool(self._settle, claimed[0], held)
        for message in held:
            await send(message)

    def _settle(self, key: str, messages: list[Message]) -> None:
        """Store a successful reply. A refusal changed nothing, so its key is freed."""
        try:
            if messages[0]["status"] == 200:
                self._replies.keep(key, b"".join(message.get("body", b"") for message in messages))
            else:
                self._replies.release(key)
        except OSError as error:
            log.error("a reply could not be kept", exc_info=error)
