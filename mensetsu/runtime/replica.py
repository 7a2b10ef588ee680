"""The Ray Serve replica that runs one copy of an engine."""

from __future__ import annotations

import asyncio
import logging
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import ray

from mensetsu.runtime.batching import Scheduler, breaks_replica
from mensetsu.runtime.cluster import MAX_CALLS
from mensetsu.runtime.local_ray import LOOPBACK
from mensetsu.runtime.logs import working_on
from mensetsu.runtime.priority import patience, pausing
from mensetsu.runtime.processes import set_up_engine
from mensetsu.runtime.redaction import attach_trace
from mensetsu.runtime.workers import Recipe

log = logging.getLogger(__name__)


def _bind_to_loopback() -> None:
    """Patch Ray Serve so that this replica's gRPC server listens on loopback only, if its node is on loopback.

    Ray hard-codes that server's address as "[::]:0" (every interface) and starts it after `Replica.__init__`. No
    setting changes the address or turns the server off. If Ray moves the patched function, the replica fails to start.
    """
    if ray.util.get_node_ip_address() != LOOPBACK:
        return
    from ray.serve._private import replica

    add_port = replica.add_port_to_grpc_server

    def add_loopback_port(server: Any, address: str) -> int:
        return add_port(server, f"{LOOPBACK}:{address.rpartition(':')[2]}")

    replica.add_port_to_grpc_server = add_loopback_port


class _InThisProcess:
    """Runs a scheduler's batches on an engine that is loaded already."""

    def __init__(self, engine: object) -> None:
        self._engine = engine

    def prepare(self) -> bool:
        return True

    def run(self, method: str, arguments: Sequence[Any], between: Callable[[], None]) -> Any:
        try:
            with pausing(between):
                return getattr(self._engine, method)(*arguments)
        except Exception as error:
            if breaks_replica(error, method, arguments):
                log.error("The GPU failed in %s (%s).", method, type(error).__name__)
                os._exit(1)  # Ray replaces it.
            attach_trace(error)
            raise


class Replica:
    """A Ray Serve deployment that builds one engine, behind the same queue as a local worker's.

    The engine's exceptions are returned, not raised, because Ray would log them and they may quote a transcript.
    """

    def __init__(self, recipe: Recipe[Any], threads: int) -> None:
        _bind_to_loopback()
        os.environ["OMP_NUM_THREADS"] = str(threads)  # Ray has set it to 1.
        set_up_engine(recipe.unwanted, threads)
        if recipe.background:
            os.nice(10)
        self._scheduler, self._callers = Scheduler(recipe.background, recipe.refuses), ThreadPoolExecutor(MAX_CALLS)
        threading.Thread(target=self._scheduler.serve, args=(_InThisProcess(recipe.factory()),), daemon=True).start()

    async def __call__(
        self, method: str, *arguments: Any, patience_s: float = 0, work: str = "", alone: bool = False
    ) -> Any:
        def call() -> Any:
            try:
                with patience(patience_s), working_on(work):
                    return self._scheduler.call(method, *arguments, alone=alone)
            except Exception as error:
                return error

        return await asyncio.wrap_future(self._callers.submit(call))
