"""Middleware that limits the size of every request body, and adds security headers to every response."""

from __future__ import annotations

import contextlib

from fastapi import Request
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mensetsu.data.store import Store
from mensetsu.data.store.courses import framing_origins
from mensetsu.web.errors import HttpError

MAX_JSON_BYTES = 200_000
BODY_LIMIT_KEY = "mensetsu.body_limit"
"""The ASGI scope key of a request's body limit in bytes, held in a list so that a route can raise it."""
POLICY = (
    "default-src 'self'; media-src 'self' blob:; img-src 'self' data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
NO_FRAMING = {"Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'", "X-Frame-Options": "DENY"}
FRAMEABLE = ("/", "/index.html", "/practice.html", "/api/v1/lti/login", "/api/v1/lti/launch")
"""The paths that a registered platform may show in a frame. No one may frame the staff's pages."""
HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": (
        "microphone=(self), screen-wake-lock=(self), camera=(), display-capture=(), geolocation=(), payment=(), usb=()"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}
HTTPS_HEADERS = {**HEADERS, "Strict-Transport-Security": "max-age=31536000"}


class Guards:
    """ASGI middleware that enforces the body size limit, and adds the security and caching headers."""

    def __init__(self, app: ASGIApp, store: Store) -> None:
        self._app, self._database, self._origins = app, store.database, list[str]()

    def _framing(self) -> dict[str, str]:
        """Return the headers that let only registered platforms frame a page. It loads with the database down."""
        with contextlib.suppress(OSError), self._database.read() as connection:
            self._origins = framing_origins(connection)
        allowed = " ".join(self._origins)
        return {"Content-Security-Policy": f"{POLICY}; frame-ancestors {allowed}"} if allowed else NO_FRAMING

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        stated, received, limit = int(Headers(scope=scope).get("content-length", 0)), 0, [MAX_JSON_BYTES]
        scope[BODY_LIMIT_KEY] = limit
        framing = await run_in_threadpool(self._framing) if scope["path"] in FRAMEABLE else NO_FRAMING

        async def limited() -> Message:
            nonlocal received
            if stated <= limit[0]:
                message = await receive()
                if (received := received + len(message.get("body", b""))) <= limit[0]:
                    return message
            megabytes = limit[0] / 1e6
            raise HttpError(
                413, f"the body is over the limit of {megabytes:g} MB", "body_too_large", megabytes=megabytes
            )

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-store" if scope["path"].startswith("/api/") else "no-cache"
                headers = HTTPS_HEADERS if scope["scheme"] == "https" else HEADERS
                MutableHeaders(scope=message).update({**headers, **framing, "Cache-Control": caching})
            await send(message)

        await self._app(scope, limited, with_headers)


async def read_file(request: Request, max_bytes: int) -> bytes:
    """Read the body of a file upload, allowing up to `max_bytes` instead of the limit for JSON."""
    request.scope[BODY_LIMIT_KEY][0] = max_bytes
    return await request.body()
