"""The installation that the failure drill runs on loopback: PostgreSQL, S3, two Ray nodes and two web processes."""

from __future__ import annotations

import contextlib
import errno
import os
import signal
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import httpx
import psutil

from mensetsu.data.errors import InputError
from mensetsu.runtime.local_ray import private_environment
from mensetsu.settings import Settings
from tests.services import LOOPBACK, Service, free_ports, postgresql, s3

MAX_DISK_BYTES = 2_000_000_000
RAY = [str(Path(sys.executable).with_name("ray"))]
PATCHED_RAY = [
    sys.executable,
    "-c",
    f"""
from unittest.mock import patch
from ray.scripts.scripts import main
patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", True).start()
patch("ray._private.services.get_node_ip_address", lambda *_: "{LOOPBACK}").start()
main()
""",
]
"""The `ray` command, patched so that it starts a second node on loopback. It fails if a patched name is gone.

The one setting that keeps Ray on loopback also makes `ray start` refuse a second node. `ray.cluster_utils` starts all
nodes from one process, so the drill could not kill one node's whole process tree.
"""


def with_children(process: psutil.Process) -> list[psutil.Process]:
    return [process, *process.children(recursive=True)]


def listening_addresses(processes: Iterable[psutil.Process]) -> Iterator[tuple[str, str]]:
    """Yield the process name and IP address of each TCP socket on which the processes listen."""
    for process in processes:
        with contextlib.suppress(psutil.Error):
            for each in process.net_connections("tcp"):
                if each.status == psutil.CONN_LISTEN:
                    yield process.name(), each.laddr.ip


@dataclass
class Rig:
    """The running services of the drill's installation, each of which can be killed."""

    settings: Settings
    database: Service
    head: Service
    node: Service
    webs: dict[int, Service]
    """The web processes by port."""

    def _processes(self) -> Iterator[psutil.Process]:
        for service in (self.head, self.node, *self.webs.values()):
            if service.process:
                yield from with_children(psutil.Process(service.process.pid))

    def exposed(self) -> Iterator[str]:
        """Yield a message for each socket of Ray or a web process that listens beyond loopback."""
        for name, ip in listening_addresses(self._processes()):
            if not ip.endswith((LOOPBACK, "::1")):
                yield f"{name} listens on {ip}"

    def replicas(self, engine: str) -> list[psutil.Process]:
        found = []
        for process in self._processes():
            with contextlib.suppress(psutil.Error):
                if f"ServeReplica:mensetsu-{engine}:" in " ".join(process.cmdline()):
                    found.append(process)
        return found


@contextlib.contextmanager
def filled(disk: Path) -> Iterator[None]:
    """Keep a file system completely full inside the block. Refuse a large one, which is surely in real use."""
    if psutil.disk_usage(str(disk)).total > MAX_DISK_BYTES:
        raise InputError(f"{disk} is too large to fill: give a file system of its shared, of at most 2 GB")
    try:
        with (disk / "filler").open("wb", buffering=0) as filler:
            while True:
                filler.write(bytes(1_000_000))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
    try:
        yield
    finally:
        (disk / "filler").unlink()


def _is_healthy(port: int) -> bool:
    try:
        return httpx.get(f"http://{LOOPBACK}:{port}/health", trust_env=False, verify=False).is_success
    except httpx.TransportError:
        return False


def _ray_node(name: str, logs: Path, variables: Mapping[str, str], *options: str) -> Service:
    log = logs / f"{name}.log"
    ray = RAY if "--head" in options else PATCHED_RAY
    command = [*ray, "start", "--block", "--object-store-memory=100000000", *options]
    return Service(
        {},
        [*command, f"--node-ip-address={LOOPBACK}", "--num-cpus=1"],
        log,
        lambda: "Ray runtime started" in log.read_text(),
        signal.SIGKILL,
        variables={**variables, "PYTHONUNBUFFERED": "1"},
    )


@contextlib.contextmanager
def rig(disk: Path, logs: Path, web_variables: Mapping[str, str]) -> Iterator[Rig]:
    """Start the installation, with its database and recordings on `disk`, and kill it on exit."""
    with contextlib.ExitStack() as stack:
        database, bucket = stack.enter_context(postgresql(disk)), stack.enter_context(s3(disk))
        ray_port, *web_ports = free_ports(3)
        shared = {name: value for name, value in os.environ.items() if not name.startswith(("MENSETSU_", "RAY_"))}
        shared |= stack.enter_context(private_environment())
        address = f"{LOOPBACK}:{ray_port}"
        head = _ray_node("head", logs, shared, "--head", f"--port={ray_port}", "--include-dashboard=false")
        node = _ray_node("node", logs, shared, f"--address={address}")
        stores = database.environment | bucket.environment
        webs = {
            port: Service(
                {},
                [sys.executable, "-m", "mensetsu", "serve", "--ray", "--port", str(port)],
                logs / f"web-{port}.log",
                partial(_is_healthy, port),
                signal.SIGKILL,
                variables={
                    **shared,
                    **stores,
                    **web_variables,
                    "RAY_ADDRESS": address,
                    "MENSETSU_HOME": f"{logs}/home-{port}",
                },
            )
            for port in web_ports
        }
        for service in (head, node, *webs.values()):
            stack.callback(service.kill)
            service.start()
        names = {name.removeprefix("MENSETSU_").lower(): value for name, value in stores.items()}
        yield Rig(Settings(home=logs / "home", **names), database, head, node, webs)
