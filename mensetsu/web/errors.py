"""Turns exceptions into HTTP responses of the form `{"detail": "one message that names the cause"}`."""

from __future__ import annotations

import logging
import threading
from collections.abc import Mapping

from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect
from starlette.types import Scope

from mensetsu.data.errors import ConflictError, InputError, NotFoundError, TooLargeError
from mensetsu.runtime.engines import BusyError, CrashError

log = logging.getLogger(__name__)
STATUSES = {NotFoundError: 404, ConflictError: 409, TooLargeError: 413, InputError: 422}


LIMIT_CODES = {
    "max_length": "field_too_long",
    "min_length": "field_too_short",
    "le": "field_too_high",
    "lt": "field_too_high",
    "ge": "field_too_low",
    "gt": "field_too_low",
}
"""The error code for each kind of limit that pydantic checks."""


def route_of(scope: Scope) -> str:
    """Return the path template of the route that a request matched, for logs and metrics.

    The actual path may hold a secret key, or anything that someone typed.
    """
    route = scope.get("route")
    return route.path.removeprefix("/api/v1") if isinstance(route, APIRoute) else "other"


def _broken_limit(context: Mapping[str, object]) -> dict[str, object]:
    """Return the `code` and `values` for a field that broke one of pydantic's limits, given the error's context."""
    if context.get("min_length") == 1:
        return {"code": "field_blank", "values": {}}
    name = next((name for name in LIMIT_CODES if isinstance(context.get(name), int | float)), None)
    return {"code": LIMIT_CODES[name], "values": {"limit": context[name]}} if name else {}


def _error(message: str, status: int, headers: Mapping[str, str] | None = None, **more: object) -> JSONResponse:
    return JSONResponse({"detail": message.encode(errors="replace").decode(), **more}, status, headers)


class HttpError(HTTPException):
    """A refusal with an HTTP status of its own. A page shows its translation of `code`, filled from `values`."""

    def __init__(
        self, status: int, message: str, code: str, headers: dict[str, str] | None = None, **values: str | float
    ) -> None:
        super().__init__(status, message, headers)
        self.code, self.values = code, values


def require_ready(ready: threading.Event) -> None:
    """Refuse the request with 503 while the models are still loading."""
    if not ready.is_set():
        raise HttpError(503, "the models are still loading: try again in a moment", "loading", {"Retry-After": "3"})


def handle_errors(app: FastAPI) -> None:
    """Register the application's exception handlers."""

    @app.exception_handler(InputError)
    def bad_input(_: Request, error: InputError) -> JSONResponse:
        status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
        return _error(str(error), status, None, **({"code": error.code, "values": error.values} if error.code else {}))

    @app.exception_handler(HttpError)
    def refused(_: Request, error: HttpError) -> JSONResponse:
        return _error(error.detail, error.status_code, error.headers, code=error.code, values=error.values)

    @app.exception_handler(RequestValidationError)
    def bad_request(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return _error(f"body: not valid JSON at character {first['loc'][1]}: {first['ctx']['error']}", 422)
        if first["loc"] == ("body",):
            return _error("body: send a JSON object, with Content-Type: application/json", 422)
        field = ".".join(part for part in first["loc"][1:] if isinstance(part, str)) or first["loc"][0]
        context = first.get("ctx", {})
        # A validator may raise an InputError with a code of its own.
        own = context.get("error")
        coded = {"code": own.code, "values": own.values} if getattr(own, "code", None) else _broken_limit(context)
        return _error(f"{field}: {first['msg'].removeprefix('Value error, ')}", 422, None, **coded)

    @app.exception_handler(ClientDisconnect)
    def cut_off(_: Request, __: ClientDisconnect) -> JSONResponse:
        return _error("the upload was cut off", 400, code="cut_off")

    @app.exception_handler(BusyError)
    @app.exception_handler(CrashError)
    def busy(_: Request, error: Exception) -> JSONResponse:
        return _error(f"try again in a moment: {error}", 503, {"Retry-After": "2"})

    @app.exception_handler(OSError)
    def storage_failed(request: Request, error: Exception) -> JSONResponse:
        log.error("%s %s failed", request.method, route_of(request.scope), exc_info=error)
        message = "the server's disk, database or object store failed: its log says why. Try again"
        return _error(message, 503, {"Retry-After": "5"}, code="storage_failed")
