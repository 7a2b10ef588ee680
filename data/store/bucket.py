"""Recordings in an S3-compatible store. This needs the extra `cluster`."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any

from aiobotocore.httpsession import AIOHTTPSession
from aiobotocore.session import AioSession
from botocore.configprovider import BOTOCORE_DEFAUT_SESSION_VARIABLES
from s3fs import S3FileSystem

from mensetsu.data.errors import NotFoundError, UnavailableError
from mensetsu.data.store.gate import Gate
from mensetsu.data.store.recordings import BucketAddress, Recordings

AT_ONCE, REMOVED_AT_ONCE = 32, 1_000
CONNECT_S, SILENCE_S, SLOWEST_BYTES_A_SECOND = 3, 10, 500_000


class _Unredirected(AIOHTTPSession):
    """aiohttp would follow a redirection to any host, and take the recording with it."""

    async def _get_session(self, proxy_url: str | None) -> Any:
        session = await super()._get_session(proxy_url)
        return SimpleNamespace(request=partial(session.request, allow_redirects=False))


def _own_session() -> AioSession:
    """Deaf to AWS's variables and files, which can name other hosts, and with nowhere to look for credentials."""
    known = BOTOCORE_DEFAUT_SESSION_VARIABLES
    deaf = {name: (None, None, default, kind) for name, (*_, default, kind) in known.items() if name != "ca_bundle"}
    session = AioSession(deaf | dict.fromkeys(("config_file", "credentials_file"), (None, None, os.devnull, None)))
    session.get_component("credential_provider").providers.clear()
    return session


def _code(error: BaseException) -> str | None:
    return getattr(error.__cause__, "response", {}).get("Error", {}).get("Code")


class Bucket(Recordings):
    def __init__(self, address: BucketAddress) -> None:
        self._root = address.url.removeprefix("s3://").rstrip("/")
        self._name = f"the bucket {address.url} at {address.endpoint}"
        self._gate = Gate(AT_ONCE, self._name)
        self._files = S3FileSystem(
            endpoint_url=address.endpoint,
            key=address.key,
            secret=address.secret.get_secret_value(),
            session=_own_session(),
            config_kwargs={
                # The other style would put the bucket's name before the host's.
                **{"s3": {"addressing_style": "path"}, "proxies": {}, "http_session_cls": _Unredirected},
                **{"region_name": address.region, "defaults_mode": "legacy", "max_pool_connections": AT_ONCE},
                **{"connect_timeout": CONNECT_S, "read_timeout": SILENCE_S, "retries": {"total_max_attempts": 2}},
                # Many stores lack Amazon's newer checksums.
                **dict.fromkeys(("request_checksum_calculation", "response_checksum_validation"), "when_required"),
            },
            max_concurrency=1,
            use_listings_cache=False,
            skip_instance_cache=True,
        )
        self._files.retries = 1

    def _ask(self, call: Callable[..., Any], *arguments: Any, absent: str = "", **options: Any) -> Any:
        """None if the store answers with the code `absent`. A missing bucket must not pass for a lost recording."""
        with self._gate.passed():
            try:
                return call(*arguments, **options)
            except Exception as error:
                if _code(error) == absent:
                    return None
                # The store's own words may quote the key.
                raise UnavailableError(f"{self._name} failed: {_code(error) or type(error).__name__}") from error

    def put(self, key: str, content: bytes) -> None:
        patience_s = SILENCE_S + len(content) / SLOWEST_BYTES_A_SECOND
        self._ask(self._files.pipe_file, f"{self._root}/{key}", content, timeout=patience_s)

    def has(self, key: str) -> bool:
        bucket, _, path = f"{self._root}/{key}".partition("/")
        # `exists` would ask a second time, for a folder of that name.
        return self._ask(self._files.call_s3, "head_object", Bucket=bucket, Key=path, absent="404") is not None

    def get(self, key: str) -> bytes:
        if (content := self._ask(self._files.cat_file, f"{self._root}/{key}", absent="NoSuchKey")) is None:
            raise NotFoundError(f"the recording {key} is missing from the bucket")
        return content

    def keys(self, prefix: str = "") -> list[str]:
        paths = self._ask(self._files.find, self._root, prefix=prefix)
        inside = (path for path in paths if path.startswith(f"{self._root}/") and not path.endswith("/"))
        return sorted(path.removeprefix(f"{self._root}/") for path in inside)

    def remove(self, keys: Sequence[str]) -> None:
        for start in range(0, len(keys), REMOVED_AT_ONCE):
            self._ask(self._files.rm, [f"{self._root}/{key}" for key in keys[start : start + REMOVED_AT_ONCE]])
        # s3fs passes over those that the store has refused to delete.
        if keys and set(keys).intersection(self.keys(os.path.commonprefix(keys))):  # noqa: RUF071
            raise UnavailableError(f"{self._name} has kept recordings that it was told to delete")

    def check(self) -> None:
        self._ask(self._files.find, self._root, prefix="-")
