"""The Ray Serve replica that runs one copy of an engine."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, chain, pairwise
from typing import Any

import numpy as np
import ray
from ray import serve

from mensetsu.runtime.local_ray import LOOPBACK
from mensetsu.runtime.workers import BATCH_LIMIT, Recipe, call, without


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


class Replica:
    """A Ray Serve deployment that builds one engine and runs its methods, one call at a time.

    The engine's exceptions are returned, not raised, because Ray would log them and they may quote a transcript.
    """

    def __init__(self, recipe: Recipe, threads: int) -> None:
        _bind_to_loopback()
        os.environ["OMP_NUM_THREADS"] = str(threads)
        os.environ.setdefault("GOMP_SPINCOUNT", "10000")
        if recipe.background:
            os.nice(10)
        without(recipe.unwanted)
        self._engine, self._batched, self._thread = recipe.factory(), recipe.batched, ThreadPoolExecutor(1)

    async def __call__(self, method: str, *arguments: Any) -> Any:
        if method == self._batched:
            return await self._run_batch(*arguments)
        return await self._run(method, *arguments)

    @serve.batch(max_batch_size=BATCH_LIMIT, batch_wait_timeout_s=0.002)
    async def _run_batch(self, calls: list[Sequence[Any]]) -> list[Any]:
        """Run the items of several calls through the engine's batched method, and return each call's results."""
        items, parts = list(chain(*calls)), []
        # Ray limits a batch by calls, not by items. One call may hold all of an answer's pieces, at 100 MB each.
        for start in range(0, len(items) or 1, BATCH_LIMIT):
            part = await self._run(str(self._batched), items[start : start + BATCH_LIMIT])
            if isinstance(part, Exception):
                return [part] * len(calls)
            parts.append(part)
        results = np.concatenate(parts) if isinstance(parts[0], np.ndarray) else list(chain(*parts))
        return [results[start:end] for start, end in pairwise(accumulate(map(len, calls), initial=0))]

    async def _run(self, method: str, *arguments: Any) -> Any:
        try:
            return await asyncio.wrap_future(self._thread.submit(call, self._engine, method, *arguments))
        except Exception as error:
            return error
