"""Engines in processes of their own. A native library that crashes then costs a restart, and not the server."""

from __future__ import annotations

import contextlib
import logging
import multiprocessing
import os
import re
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from importlib.abc import MetaPathFinder
from typing import Any, Concatenate, Generic, NamedTuple, Self

import psutil

from mensetsu.runtime.engines import BusyError, CrashError
from mensetsu.runtime.hosts import Arguments, Engine, Result
from mensetsu.runtime.logs import configure_logging, current_work, working_on
from mensetsu.runtime.memory import start_memory_trimmer
from mensetsu.runtime.redaction import attach_trace

QUEUE_LIMIT = 32
BATCH_LIMIT = 8

log = logging.getLogger(__name__)
_spawning = threading.Lock()
_engine: Any = None
"""In a worker process, the one engine that it runs."""


class Recipe(NamedTuple, Generic[Engine]):
    """How to run an engine in a process of its own, here or on Ray."""

    factory: Callable[[], Engine]
    unwanted: Sequence[str] = ()
    """Modules that the process cannot import."""
    batched: str | None = None
    """The name of the method whose calls are batched. It takes a list, and returns a result for each item."""
    gpu: bool = False
    background: bool = False
    """Whether it does only work that can wait, and so runs at low priority."""


def _set_up_process() -> None:
    """Set up a new worker process, and make it exit when its parent does."""

    def leave_with_it() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    configure_logging()
    start_memory_trimmer()
    # Ctrl-C is for the parent, which first finishes the turns in hand.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Workers share the cores. Threads that spin while they wait make two calls at once ten times slower.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    if os.name == "posix":
        # The system wakes and ends a halted process group that has lost its parent.
        os.setpgid(0, 0)
    threading.Thread(target=leave_with_it, daemon=True).start()


class ImportBlocker(MetaPathFinder):
    """An import hook that makes some modules look as if they were not installed."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name in self._names:
            raise ModuleNotFoundError(f"{name} is not for this worker", name=name)


def without(modules: Sequence[str]) -> None:
    """Make these modules fail to import in this process."""
    sys.meta_path.insert(0, ImportBlocker(modules))


def _build(factory: Callable[[], Any], unwanted: Sequence[str]) -> None:
    global _engine
    without(unwanted)
    try:
        _engine = factory()
    except Exception as error:
        attach_trace(error)
        raise


def call(engine: Any, method: str, *arguments: Any) -> Any:
    """Call an engine's method. A GPU error ends the process, to be replaced, since every later call may fail too."""
    try:
        return getattr(engine, method)(*arguments)
    except Exception as error:
        if isinstance(error, RuntimeError) and re.search(r"CUDA|cuBLAS|CUBLAS", str(error)):
            log.exception("The GPU failed in %s.", method)
            os._exit(1)
        attach_trace(error)
        raise


def _call(work: str, method: str, *arguments: Any) -> Any:
    with working_on(work):
        return call(_engine, method, *arguments)


class Batches:
    """Wraps a function of a list, so that calls which arrive while it is running are then run as one batch."""

    def __init__(self, run: Callable[[list[Any]], list[Any]]) -> None:
        self._run, self._running = run, threading.Lock()
        self._waiting: deque[tuple[Any, Future[Any]]] = deque()

    def __call__(self, items: Sequence[Any]) -> list[Any]:
        calls = [(item, Future[Any]()) for item in items]
        self._waiting.extend(calls)
        for _, result in calls:
            while not result.done():
                with self._running:
                    if not result.done():
                        self._run_some()
        return [result.result() for _, result in calls]

    def _run_some(self) -> None:
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), BATCH_LIMIT))]
        try:
            for (_, result), value in zip(batch, self._run([item for item, _ in batch]), strict=True):
                result.set_result(value)
        except Exception as error:
            for _, result in batch:
                result.set_exception(error)


class _Process(NamedTuple):
    pool: ProcessPoolExecutor
    built: Future[None]
    pids: list[int]
    """The id of the pool's one process, unless it died at once."""


def _spawn(factory: Callable[[], object], unwanted: Sequence[str]) -> _Process:
    """Start a process that builds an engine. A pool does not tell its process's id, so look for the new child."""
    with _spawning:
        before = set(multiprocessing.active_children())
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _set_up_process)
        built = pool.submit(_build, factory, unwanted)
        new = set(multiprocessing.active_children()) - before
    return _Process(pool, built, [child.pid for child in new if child.pid])


class Worker(Generic[Engine]):
    """Hosts the engine that `factory` builds in a process of its own, behind a bounded queue.

    The process starts at the first call. It cannot import the `unwanted` modules. Calls to the `batched`
    method, which takes a list, are joined while they wait.
    """

    def __init__(
        self,
        factory: Callable[[], Engine],
        unwanted: Sequence[str] = (),
        batched: str | None = None,
        queue_limit: int | None = QUEUE_LIMIT,
    ) -> None:
        self._factory, self._unwanted = factory, unwanted
        self._batches: dict[str, Callable[..., Any]] = (
            {batched: Batches(partial(self._run, batched))} if batched else {}
        )
        self._queue_slots = threading.Semaphore(queue_limit or sys.maxsize)
        self._lock = threading.Lock()
        self._running: _Process | None = None
        self._closed = False
        self.restarts = 0

    def started(self) -> Self:
        self._process()
        return self

    def halt(self, halted: bool) -> None:
        """Suspend the process, or resume it. A low scheduling priority would starve it behind other programs."""
        for process in self._processes():
            with contextlib.suppress(psutil.Error):
                (process.suspend if halted else process.resume)()

    def close(self) -> None:
        """Kill the process. Whatever it was doing can be done again from what is stored."""
        self._closed = True
        for process in self._processes():
            with contextlib.suppress(psutil.Error):
                process.kill()
        if self._running:
            self._running.pool.shutdown(cancel_futures=True)

    def call(
        self,
        method: Callable[Concatenate[Engine, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run one of the engine's methods in the worker process, and wait for its result."""
        assert not kwargs, "arguments go to a worker by position"
        return self._batches.get(method.__name__, partial(self._run, method.__name__))(*args)

    def _processes(self) -> Iterator[psutil.Process]:
        running = self._running
        for pid in running.pids if running else ():
            with contextlib.suppress(psutil.Error):
                yield psutil.Process(pid)

    def _process(self) -> _Process:
        with self._lock:
            if self._closed:
                raise BusyError("the server is stopping")
            if not self._running:
                self._running = _spawn(self._factory, self._unwanted)
            return self._running

    def _discard(self, running: _Process) -> None:
        with self._lock:
            if running is self._running:
                self._running, self.restarts = None, self.restarts + 1
        running.pool.shutdown(wait=False)

    def _run(self, method: str, *arguments: Any) -> Any:
        if not self._queue_slots.acquire(blocking=False):
            raise BusyError("the queue is full")
        try:
            for _ in range(2):
                pool, built, _ = running = self._process()
                try:
                    if failure := built.exception():
                        self._discard(running)  # It may load next time, if it was memory that was short.
                        raise failure
                    return pool.submit(_call, current_work(), method, *arguments).result()
                except (BrokenProcessPool, CancelledError):
                    if self._closed:
                        raise BusyError("the server is stopping") from None
                    log.warning("A worker died in %s, and is being restarted.", method)
                    self._discard(running)
            raise CrashError(f"the engine crashed twice in {method}")
        finally:
            self._queue_slots.release()
