"""Storage of recordings in an S3-compatible bucket. This module needs the extra `cluster`."""

from __future__ import annotations

import contextlib
import io
import os
import secrets
import time
from collections.abc import Iterator, Sequence
from typing import Any

from botocore.config import Config
from botocore.configprovider import BOTOCORE_DEFAUT_SESSION_VARIABLES
from botocore.exceptions import ClientError
from botocore.session import Session

from mensetsu.data.errors import NotFoundError, UnavailableError
from mensetsu.data.store.gate import Gate
from mensetsu.data.store.recordings import PARTIAL_SUFFIX, PROBE_BYTES, BucketAddress, Recordings

MAX_CONCURRENT_REQUESTS = 32
MAX_KEYS_PER_DELETE = 1_000
CONNECT_TIMEOUT_S, READ_TIMEOUT_S = 3, 10
MIN_UPLOAD_BYTES_PER_S = 500_000


def _isolated_session() -> Session:
    """Return a botocore session that ignores AWS's files and environment variables, except AWS_CA_BUNDLE.

    They could name other hosts, or a profile that does not exist.
    """
    # Each value is (key in the config file, environment variable, default, conversion).
    variables = {
        name: (None, None, os.devnull if name in ("config_file", "credentials_file") else default, convert)
        for name, (_, _, default, convert) in BOTOCORE_DEFAUT_SESSION_VARIABLES.items()
        if name != "ca_bundle"
    }
    return Session(session_vars=variables)


def _client(address: BucketAddress) -> Any:
    """Return an S3 client that sends requests only to the configured endpoint.

    botocore never follows a redirect's Location header, and looks for no other credentials when it is given keys.
    """
    config = Config(
        s3={"addressing_style": "path"},  # The other style would put the bucket's name into the host name.
        proxies={},
        defaults_mode="legacy",  # The mode "auto" would query the cloud metadata service.
        max_pool_connections=MAX_CONCURRENT_REQUESTS,
        connect_timeout=CONNECT_TIMEOUT_S,  # This also limits the wait to send each block of an upload.
        read_timeout=READ_TIMEOUT_S,
        retries={"total_max_attempts": 2},
        # Many S3 servers lack Amazon's newer checksums.
        request_checksum_calculation="when_required",
        response_checksum_validation="when_required",
    )
    return _isolated_session().create_client(
        "s3",
        region_name=address.region,
        endpoint_url=address.endpoint,
        aws_access_key_id=address.key,
        aws_secret_access_key=address.secret.get_secret_value(),
        config=config,
    )


class _TimedUpload(io.BytesIO):
    """A request body that aborts an upload which takes too long for its size. botocore has no total timeout."""

    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self._deadline = time.monotonic() + READ_TIMEOUT_S + len(content) / MIN_UPLOAD_BYTES_PER_S

    def read(self, size: int | None = -1) -> bytes:
        if (block := super().read(size)) and time.monotonic() > self._deadline:
            raise TimeoutError("the upload took too long")
        return block


class Bucket(Recordings):
    """The recordings in one folder of an S3 bucket. A failed request raises UnavailableError."""

    def __init__(self, address: BucketAddress) -> None:
        self._bucket, _, folder = address.url.removeprefix("s3://").rstrip("/").partition("/")
        self._folder = f"{folder}/" if folder else ""
        self._name = f"the bucket {address.url} at {address.endpoint}"
        self._gate = Gate(MAX_CONCURRENT_REQUESTS, self._name)
        self._s3 = _client(address)

    @contextlib.contextmanager
    def _request(self, ignored_code: str | None = None) -> Iterator[None]:
        """Wait for a free connection, and turn any error into UnavailableError. Suppress the S3 error `ignored_code`.

        Errors are told apart by code, not by HTTP status, so that a missing bucket is not taken for a lost recording.
        """
        with self._gate.passed():
            try:
                yield
            except Exception as error:
                code = error.response.get("Error", {}).get("Code") if isinstance(error, ClientError) else None
                if not code or code != ignored_code:
                    # The server's own message is left out, because it may quote the key.
                    raise UnavailableError(f"{self._name} failed: {code or type(error).__name__}") from error

    def put(self, key: str, content: bytes) -> None:
        with self._request():
            self._s3.put_object(Bucket=self._bucket, Key=self._folder + key, Body=_TimedUpload(content))

    def probe(self) -> None:
        self.put(key := f"probe{PARTIAL_SUFFIX}", secrets.token_bytes(PROBE_BYTES))
        with self._request():
            self._s3.delete_object(Bucket=self._bucket, Key=self._folder + key)

    def has(self, key: str) -> bool:
        with self._request(ignored_code="404"):
            self._s3.head_object(Bucket=self._bucket, Key=self._folder + key)
            return True
        return False

    def get(self, key: str) -> bytes:
        with self._request(ignored_code="NoSuchKey"):
            response = self._s3.get_object(Bucket=self._bucket, Key=self._folder + key)
            with contextlib.closing(response["Body"]) as body:
                return body.read()
        raise NotFoundError(f"the recording {key} is missing from the bucket")

    def keys(self, prefix: str = "") -> list[str]:
        with self._request():
            listing = self._s3.get_paginator("list_objects_v2")
            pages = listing.paginate(Bucket=self._bucket, Prefix=self._folder + prefix)
            paths = [entry["Key"] for page in pages for entry in page.get("Contents", ())]
        return sorted(path.removeprefix(self._folder) for path in paths if not path.endswith(("/", PARTIAL_SUFFIX)))

    def remove(self, keys: Sequence[str]) -> None:
        for start in range(0, len(keys), MAX_KEYS_PER_DELETE):
            objects = [{"Key": self._folder + key} for key in keys[start : start + MAX_KEYS_PER_DELETE]]
            with self._request():
                self._s3.delete_objects(Bucket=self._bucket, Delete={"Objects": objects, "Quiet": True})
        # A bulk delete succeeds even if the server refuses to delete some of the objects.
        if keys and set(keys).intersection(self.keys(os.path.commonprefix(keys))):  # noqa: RUF071
            raise UnavailableError(f"{self._name} has kept recordings that it was told to delete")

    def check(self) -> None:
        """Raise UnavailableError unless the bucket can be listed. The prefix only keeps the listing short."""
        self.keys("-")
