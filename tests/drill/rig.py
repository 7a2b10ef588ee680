"""A whole installation on loopback, whose parts can be killed: PostgreSQL, S3, two Ray nodes and two web processes."""

from __future__ import annotations

import contextlib
import errno
import os
import signal
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import httpx
import psutil

from mensetsu.data.errors import InputError
from mensetsu.runtime.local_ray import private_environment
from mensetsu.settings import Settings
from tests.services import LOOPBACK, Service, free_ports, postgresql, s3

LARGEST_DISK_BYTES = 2_000_000_000
RAY_ON_LOOPBACK = f"""
from ray._private import ray_constants, services
from ray.scripts.scripts import main
ray_constants.ENABLE_RAY_CLUSTER, services.get_node_ip_address = True, lambda *_: "{LOOPBACK}"
main()
"""
"""The `ray` command. As it comes, it starts a second node only on an address that others can reach."""


@dataclass
class Rig:
    settings: Settings
    database: Service
    head: Service
    node: Service
    webs: dict[int, Service]
    """By port."""

    def _processes(self) -> Iterator[psutil.Process]:
        for service in (self.head, self.node, *self.webs.values()):
            if service.process:
                yield (process := psutil.Process(service.process.pid))
                yield from process.children(recursive=True)

    def exposed(self) -> Iterator[str]:
        """Whatever listens beyond loopback."""
        for process in self._processes():
            with contextlib.suppress(psutil.Error):
                for each in process.net_connections("tcp"):
                    if each.status == psutil.CONN_LISTEN and not each.laddr.ip.endswith((LOOPBACK, "::1")):
                        yield f"{process.name()} listens on {each.laddr.ip}"

    def replicas(self, engine: str) -> list[psutil.Process]:
        found = []
        for process in self._processes():
            with contextlib.suppress(psutil.Error):
                found += [process] * (f"ServeReplica:mensetsu-{engine}:" in " ".join(process.cmdline()))
        return found


@contextlib.contextmanager
def filled(disk: Path) -> Iterator[None]:
    """To its last byte. It refuses a large disk, which is sure to be someone's real one."""
    if psutil.disk_usage(str(disk)).total > LARGEST_DISK_BYTES:
        raise InputError(f"{disk} is too large to fill: give a file system of its own, of at most 2 GB")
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
    command = [sys.executable, "-c", RAY_ON_LOOPBACK, "start", "--block", "--object-store-memory=100000000", *options]
    return Service(
        {},
        [*command, f"--node-ip-address={LOOPBACK}", "--num-cpus=1"],
        log,
        lambda: "Ray runtime started" in log.read_text(),
        signal.SIGKILL,
        variables={**variables, "PYTHONUNBUFFERED": "1"},
    )


@contextlib.contextmanager
def rig(disk: Path, logs: Path, chosen: Mapping[str, str]) -> Iterator[Rig]:
    """The database and the recordings are on `disk`. `chosen` are more variables for the web processes."""
    with contextlib.ExitStack() as stack:
        database, bucket = stack.enter_context(postgresql(disk)), stack.enter_context(s3(disk))
        ray_port, *web_ports = free_ports(3)
        own = {name: value for name, value in os.environ.items() if not name.startswith(("MENSETSU_", "RAY_"))}
        own |= stack.enter_context(private_environment())
        address = f"{LOOPBACK}:{ray_port}"
        head = _ray_node("head", logs, own, "--head", f"--port={ray_port}", "--include-dashboard=false")
        node = _ray_node("node", logs, own, f"--address={address}")
        stores = database.environment | bucket.environment
        webs = {
            port: Service(
                {},
                [sys.executable, "-m", "mensetsu", "serve", "--ray", "--port", str(port)],
                logs / f"web-{port}.log",
                partial(_is_healthy, port),
                signal.SIGKILL,
                variables={**own, **stores, **chosen, "RAY_ADDRESS": address, "MENSETSU_HOME": f"{logs}/home-{port}"},
            )
            for port in web_ports
        }
        for service in (head, node, *webs.values()):
            stack.callback(service.kill)
            service.start()
        names = {name.removeprefix("MENSETSU_").lower(): value for name, value in stores.items()}
        yield Rig(Settings(home=logs / "home", **names), database, head, node, webs)
