"""Authorised requests to a platform's LTI Advantage services."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from typing import Annotated, Any

from authlib.oauth2.rfc7523.assertion import private_key_jwt_sign
from authlib.oauth2.rfc7523.client import ASSERTION_TYPE
from cachetools import TTLCache
from pydantic import Field

from mensetsu.admin.accounts.remote import RemoteError, Reply, fetch, origin_of, unreadable
from mensetsu.admin.lms.platforms import Platform, Platforms
from mensetsu.data.records import Record
from mensetsu.data.store import Store

TOKEN_KEPT_S, ASSERTION_LIFETIME_S, MAX_PAGES = 240, 120, 2_000
_TOKENS: TTLCache[tuple[str, str], str] = TTLCache(100, TOKEN_KEPT_S)
_LOCK = threading.Lock()


class _Granted(Record):
    access_token: Annotated[str, Field(pattern=r"^[!-~]+$")]


class Service:
    """One service of one platform, named by its OAuth `scope`."""

    def __init__(self, store: Store, platform: Platform, scope: str) -> None:
        if not platform.enabled:
            raise RemoteError(f"{platform.name} is switched off", "platform_off")
        self._store, self._platform, self._scope = store, platform, scope
        self._cache_key = (platform.model_dump_json(), scope)

    def authorise(self) -> str:
        """Return an access token, which the platform gives for an assertion signed with our key."""
        with _LOCK:
            if token := _TOKENS.get(self._cache_key):
                return token
        platform, key = self._platform, Platforms(self._store).tool_key()
        audience = platform.audience or platform.token_url
        assertion = private_key_jwt_sign(
            key, platform.client_id, audience, header={"kid": key.kid}, expires_in=ASSERTION_LIFETIME_S
        )
        form = {"grant_type": "client_credentials", "client_assertion_type": ASSERTION_TYPE, "scope": self._scope}
        token = (
            fetch("POST", platform.token_url, data={**form, "client_assertion": assertion}).as_a(_Granted).access_token
        )
        with _LOCK:
            _TOKENS[self._cache_key] = token
        return token

    def call(self, method: str, url: str, headers: dict[str, str], **options: Any) -> Reply:
        """Send a request. If the platform has ended our token, send it once more with a new one."""

        def send() -> Reply:
            return fetch(method, url, headers={**headers, "Authorization": f"Bearer {self.authorise()}"}, **options)

        try:
            return send()
        except RemoteError as error:
            if error.values.get("status") != 401:
                raise
        with _LOCK:
            _TOKENS.pop(self._cache_key, None)
        return send()

    def pages(self, url: str, media_type: str) -> Iterator[Reply]:
        """Yield every page of a list. Our token follows no link to another site, and no loop of links is followed."""
        visited = {url}
        yield (reply := self.call("GET", url, {"Accept": media_type}))
        while following := reply.next_url:
            if following in visited or len(visited) >= MAX_PAGES or origin_of(following) != origin_of(url):
                raise unreadable(reply.host)
            visited.add(following)
            yield (reply := self.call("GET", following, {"Accept": media_type}))
