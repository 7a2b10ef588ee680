"""Engines in processes of their own. A native library that crashes then costs a restart, and not the server."""

from __future__ import annotations

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any

from mensetsu.data.engines import BusyError, CrashError

QUEUE_LIMIT = 8

log = logging.getLogger(__name__)
_engine: Any = None
"""In a worker process, the one engine that it runs."""


def _follow_parent() -> None:
    def leave_with_it() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    # Ctrl-C is for the parent, which first finishes the turns in hand.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_it, daemon=True).start()


def _build(factory: Callable[[], Any]) -> None:
    global _engine
    _engine = factory()


def _call(method: str, *arguments: Any) -> Any:
    return getattr(_engine, method)(*arguments)


class Worker:
    """Stands in for the engine that `factory` builds. A call waits for its result, behind a bounded queue."""

    def __init__(self, factory: Callable[[], Any]) -> None:
        self._factory = factory
        self._places = threading.BoundedSemaphore(QUEUE_LIMIT)
        self._restarting = threading.Lock()
        self._start()

    def _start(self) -> None:
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _follow_parent)
        self._built: Future[None] = self._pool.submit(_build, self._factory)

    def wait(self) -> None:
        """Until the engine is built. Raises whatever building it raised."""
        self._built.result()

    def close(self) -> None:
        if not self._built.done():
            for process in self._pool._processes.values():
                process.kill()
        self._pool.shutdown(cancel_futures=True)

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return partial(self._run, method)

    def _run(self, method: str, *arguments: Any) -> Any:
        if not self._places.acquire(blocking=False):
            raise BusyError("the queue is full")
        try:
            for _ in range(2):
                pool = self._pool
                try:
                    self.wait()
                    return pool.submit(_call, method, *arguments).result()
                except BrokenProcessPool:
                    with self._restarting:
                        if pool is self._pool:
                            log.warning("A worker died in %s, and is being restarted.", method)
                            self._start()
            raise CrashError(f"the engine crashed twice in {method}")
        finally:
            self._places.release()
