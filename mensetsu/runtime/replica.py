"""One copy of an engine, in a Ray Serve replica."""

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
from ray.serve._private import replica

from mensetsu.runtime.local_ray import LOOPBACK
from mensetsu.runtime.workers import BATCH_LIMIT, Recipe, call, without


def _keep_to_loopback() -> None:
    """Each replica opens a port of its own on every interface, even in a Ray on loopback, and no setting stops it."""
    if ray.util.get_node_ip_address() == LOOPBACK:
        add_port = replica.add_port_to_grpc_server
        replica.add_port_to_grpc_server = lambda server, address: add_port(server, address.replace("[::]", LOOPBACK))


class Replica:
    """It returns an engine's errors as values. Ray would log them, and they may quote a transcript."""

    def __init__(self, recipe: Recipe, threads: int) -> None:
        _keep_to_loopback()
        os.environ["OMP_NUM_THREADS"] = str(threads)
        os.environ.setdefault("GOMP_SPINCOUNT", "10000")
        if recipe.background:
            os.nice(10)
        without(recipe.unwanted)
        self._engine, self._batched, self._thread = recipe.factory(), recipe.batched, ThreadPoolExecutor(1)

    async def __call__(self, method: str, *arguments: Any) -> Any:
        if method == self._batched:
            return await self._together(*arguments)
        return await self._run(method, *arguments)

    @serve.batch(max_batch_size=BATCH_LIMIT, batch_wait_timeout_s=0.002)
    async def _together(self, calls: list[Sequence[Any]]) -> list[Any]:
        items, parts = list(chain(*calls)), []
        # Ray counts calls. One that takes over a whole answer has many pieces, and each needs 100 MB.
        for start in range(0, len(items) or 1, BATCH_LIMIT):
            if isinstance(some := await self._run(str(self._batched), items[start : start + BATCH_LIMIT]), Exception):
                return [some] * len(calls)
            parts.append(some)
        results = np.concatenate(parts) if isinstance(parts[0], np.ndarray) else list(chain(*parts))
        return [results[start:end] for start, end in pairwise(accumulate(map(len, calls), initial=0))]

    async def _run(self, method: str, *arguments: Any) -> Any:
        try:
            return await asyncio.wrap_future(self._thread.submit(call, self._engine, method, *arguments))
        except Exception as error:
            return error
