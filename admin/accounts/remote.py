"""Requests to a campus's own servers, with limits on time and size. No error quotes a request or a reply."""

from __future__ import annotations

import time
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar

import httpx
from pydantic import AfterValidator, StringConstraints, TypeAdapter, ValidationError

from mensetsu.data.errors import ConflictError, InputError
from mensetsu.web.access import LOCAL

TIMEOUT_S, MAX_REPLY_BYTES = 15, 20_000_000
T = TypeVar("T")


class RemoteError(ConflictError):
    """Another server could not be reached, refused a request, or sent what cannot be read."""


def _secure(text: str) -> str:
    try:
        url = httpx.URL(text)
    except httpx.InvalidURL:
        url = httpx.URL()
    schemes = ("https", "http") if url.host in LOCAL else ("https",)
    if url.scheme not in schemes or not url.host or url.userinfo or url.fragment:
        raise InputError("give a whole address that starts with https://", "not_https")
    return text


Url = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2_000), AfterValidator(_secure)]
"""An HTTPS address, or an HTTP one on this machine. It is kept as written, since issuers are compared as text."""


def origin_of(address: str) -> str:
    url = httpx.URL(address)
    return f"{url.scheme}://{url.netloc.decode()}"


@cache
def _client(local: bool) -> httpx.Client:
    """Return the client for this machine, or the one that heeds HTTPS_PROXY and SSL_CERT_FILE."""
    return httpx.Client(timeout=TIMEOUT_S, trust_env=not local, headers={"User-Agent": "mensetsu"})


class Reply(NamedTuple):
    """A successful reply."""

    host: str
    content: bytes
    next_url: str | None
    """The address of the next page, from the Link header."""

    def as_a(self, shape: type[T]) -> T:
        try:
            return TypeAdapter(shape).validate_json(self.content)
        except ValidationError:
            raise unreadable(self.host) from None


def unreadable(host: str) -> RemoteError:
    return RemoteError(f"{host} sent a reply that is not what the standard describes", "remote_unreadable", host=host)


def fetch(method: str, address: str, **options: Any) -> Reply:
    """Send a request with httpx's `options`. Raise RemoteError unless it succeeds. No redirect is followed."""
    url, content, deadline = httpx.URL(address), bytearray(), time.monotonic() + 2 * TIMEOUT_S
    try:
        with _client(url.host in LOCAL).stream(method, url, **options) as response:
            if not response.is_success:
                status = response.status_code
                raise RemoteError(f"{url.host} answered {status}", "remote_refused", host=url.host, status=status)
            for piece in response.iter_bytes():
                content += piece
                if len(content) > MAX_REPLY_BYTES or time.monotonic() > deadline:
                    raise unreadable(url.host)
            following = response.links.get("next")
            return Reply(url.host, bytes(content), str(url.join(following["url"])) if following else None)
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        message = f"{url.host} could not be reached ({type(error).__name__})"
        raise RemoteError(message, "remote_unreachable", host=url.host) from None
