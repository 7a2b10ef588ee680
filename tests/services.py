"""Starts a real PostgreSQL and a real S3 server on loopback, for the tests and the failure drill."""

from __future__ import annotations

import contextlib
import json
import os
import secrets
import shutil
import signal
import socket
import stat
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import httpx
import psutil
from pydantic import SecretStr

from mensetsu.data.errors import UnavailableError
from mensetsu.data.store.recordings import BucketAddress, open_bucket
from tests.programs import find

LOOPBACK, BUCKET = "127.0.0.1", "recordings"
START_S, STOP_S = 180, 30
PORTS = range(20_000, 32_000)
"""These ports lie above Ray's and below the ephemeral ones, which could be taken before a server binds them."""


@dataclass
class Service:
    environment: dict[str, str]
    """The MENSETSU_ variables that point the product at this server."""
    command: Sequence[str | Path]
    log: Path
    is_ready: Callable[[], bool]
    stop_signal: signal.Signals
    account: dict[str, Any] = field(default_factory=dict)
    variables: dict[str, str] = field(default_factory=dict)
    """The whole environment of the server. The user's own PG*, WEED_* and proxy variables would send it elsewhere."""
    process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        """Start the server and wait until it answers. A restart keeps its port and its data."""
        if not self.process:
            with self.log.open("ab") as log:
                streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
                self.process = subprocess.Popen(
                    self.command, cwd=self.log.parent, env=self.variables, **streams, **self.account
                )
        deadline = time.monotonic() + START_S
        while not self.is_ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"{self.command[0]} did not start: {self.log.read_text(errors='replace')[-1500:]}")
            time.sleep(0.1)

    def kill(self) -> None:
        """Kill all the server's processes at once, as a crash would, with no time to write anything."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGSTOP)  # So that it starts no more.
            children = psutil.Process(self.process.pid).children(recursive=True)
            for child in children:
                with contextlib.suppress(psutil.NoSuchProcess):
                    child.kill()
            self.process.kill()
            self.process.wait()
        self.process = None

    def stop(self) -> None:
        if self.process:
            self.process.send_signal(self.stop_signal)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(STOP_S)
        self.kill()


def free_ports(count: int) -> list[int]:
    found: set[int] = set()
    while len(found) < count:
        with contextlib.suppress(OSError), socket.create_server((LOOPBACK, port := secrets.choice(PORTS))):
            found.add(port)
    return list(found)


@contextlib.contextmanager
def postgresql(folder: Path) -> Iterator[Service]:
    """Run PostgreSQL with an empty database.

    It refuses to run as root, so root runs it as `nobody`, in a temporary folder if `nobody` cannot enter `folder`.
    """
    # The real paths, because `nobody` may be unable to reach a link to them.
    initdb, postgres, pg_isready = (path.resolve() for path in find("initdb", "postgres", "pg_isready"))
    password, (port,) = secrets.token_hex(12), free_ports(1)
    own = folder.resolve() / "postgresql"
    own.mkdir(parents=True)
    account: dict[str, Any] = {"user": "nobody", "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
    with contextlib.ExitStack() as stack:
        if account:
            if not all(each.stat().st_mode & stat.S_IXOTH for each in own.parents):
                own = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="postgresql-", dir="/tmp")))
            shutil.chown(own, "nobody")
        (own / "password").write_text(password)
        if account:
            shutil.chown(own / "password", "nobody")
        making = ["-D", "data", "-U", "mensetsu", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8", "-N"]
        made = subprocess.run([initdb, *making], cwd=own, env={}, capture_output=True, **account)
        if made.returncode:
            raise RuntimeError(f"initdb failed: {made.stderr.decode(errors='replace')}")
        # Shared memory in files goes with the folder, even after a kill.
        options = [f"listen_addresses={LOOPBACK}", f"port={port}", "unix_socket_directories="]
        options += ["dynamic_shared_memory_type=mmap"]
        asking = [pg_isready, "-q", "-h", LOOPBACK, "-p", str(port), "-U", "mensetsu", "-d", "postgres"]
        service = Service(
            {"MENSETSU_DATABASE_URL": f"postgresql://mensetsu:{password}@{LOOPBACK}:{port}/postgres"},
            [postgres, "-D", "data", *(f"--{option}" for option in options)],
            own / "log",
            lambda: not subprocess.run(asking, env={}).returncode,
            signal.SIGQUIT,
            account,
        )
        stack.callback(service.stop)
        service.start()
        yield service


@contextlib.contextmanager
def s3(folder: Path) -> Iterator[Service]:
    """Run SeaweedFS with one empty bucket."""
    (weed,), own = find("weed"), folder.resolve() / "s3"
    own.mkdir(mode=0o700, parents=True)
    key, secret = secrets.token_hex(8), secrets.token_hex(16)
    user = {"name": "mensetsu", "credentials": [{"accessKey": key, "secretKey": secret}], "actions": ["Admin"]}
    (own / "users.json").write_text(json.dumps({"identities": [user]}))
    names = [f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    options = {
        **ports,
        **{"ip": LOOPBACK, "ip.bind": LOOPBACK, "dir": own, "master.telemetry": "false", "master.peers": "none"},
        **{"master.volumeSizeLimitMB": 1024, "volume.max": 100, "volume.minFreeSpace": 0, "filer": "true"},
        **{"s3": "true", "s3.config": own / "users.json", "s3.iam": "false", "s3.port.iceberg": 0},
    }
    endpoint = f"http://{LOOPBACK}:{ports['s3.port']}"

    def is_ready() -> bool:
        """The filer makes the bucket, and an upload shows that a volume takes data."""
        try:
            with httpx.Client(base_url=f"http://{LOOPBACK}:{ports['filer.port']}", trust_env=False, verify=False) as to:
                to.get(f"{endpoint}/status")
                to.post(f"/buckets/{BUCKET}/")
            bucket = open_bucket(BucketAddress(f"s3://{BUCKET}", endpoint, key, SecretStr(secret), "us-east-1"))
            # Once it has a volume, which the first upload makes, it holds uploads up until it is 15 s old.
            for _ in range(2):
                bucket.put("probe", b"0")
            bucket.remove(["probe"])
        except (httpx.TransportError, UnavailableError):
            return False
        return True

    settings = {"RECORDINGS_URL": f"s3://{BUCKET}/audio", "S3_ENDPOINT": endpoint, "S3_KEY": key, "S3_SECRET": secret}
    service = Service(
        {f"MENSETSU_{name}": value for name, value in settings.items()},
        [weed, "-logtostderr", "server", *(f"-{name}={value}" for name, value in options.items())],
        own / "log",
        is_ready,
        signal.SIGKILL,
    )
    try:
        service.start()
        yield service
    finally:
        service.stop()
        for port in ports.values():
            for left in Path("/tmp").glob(f"seaweedfs-*-{port}.sock"):
                left.unlink()
