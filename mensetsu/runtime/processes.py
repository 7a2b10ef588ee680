"""One engine in a child process, and what every child process of the server does first."""

from __future__ import annotations

import contextlib
import ctypes
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from importlib.abc import MetaPathFinder
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import psutil

from mensetsu.runtime.batching import CutOffError, DiedError
from mensetsu.runtime.logs import configure_logging, current_work, working_on
from mensetsu.runtime.memory import loading, start_memory_trimmer
from mensetsu.runtime.priority import pausing
from mensetsu.runtime.redaction import attach_trace

SPAWN = multiprocessing.get_context("spawn")
PR_SET_PDEATHSIG = 1


def set_up_child(name: str) -> None:
    """Set up a new child process under a name that `top` shows, and make it exit when its parent does."""

    def leave_with_it() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(1)

    configure_logging()
    start_memory_trimmer()
    # Ctrl-C is for the parent, which first finishes the turns in hand.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        # The system wakes and ends a suspended process group that has lost its parent.
        os.setpgid(0, 0)
    if sys.platform == "linux":
        # Linux overlooks a group whose threads have not all stopped yet. This wakes it, to see that its parent is gone.
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGCONT))
        with contextlib.suppress(OSError):
            Path("/proc/self/comm").write_text(name)
    threading.Thread(target=leave_with_it, daemon=True).start()


class ImportBlocker(MetaPathFinder):
    """An import hook that makes some modules look as if they were not installed."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name in self._names:
            raise ModuleNotFoundError(f"{name} is not for this worker", name=name)


def set_up_engine(unwanted: Sequence[str], threads: int) -> None:
    """Ready this process for an engine that computes in so many threads, and cannot import the `unwanted` modules."""
    os.environ.setdefault("OMP_NUM_THREADS", str(threads))
    # Workers share the cores. Threads that spin while they wait make two calls at once ten times slower.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    sys.meta_path.insert(0, ImportBlocker(unwanted))


def send_outcome(connection: Connection, work: Callable[[], Any]) -> bool:
    """Do some work, and send the pair of its error and its result. Return whether it succeeded."""
    try:
        connection.send((None, work()))
    except Exception as error:
        attach_trace(error)
        try:
            connection.send((error, None))
        except Exception:
            # It cannot be pickled. If the connection is what failed, this raises too.
            stand_in = RuntimeError(f"{type(error).__name__} in another process")
            stand_in.__cause__ = error
            attach_trace(stand_in)
            connection.send((stand_in, None))
        return False
    return True


def _answer_calls(connection: Connection, engine: Any) -> None:
    """Answer calls until None arrives. At a pause point, send None, and do the same until told to go on."""

    def pause() -> None:
        connection.send(None)
        _answer_calls(connection, engine)

    def answer(work: str, method: str, arguments: Sequence[Any]) -> None:
        with working_on(work), pausing(pause):
            send_outcome(connection, lambda: getattr(engine, method)(*arguments))

    while request := connection.recv():
        answer(*request)


def _host_engine(
    connection: Connection, name: str, unwanted: Sequence[str], threads: int, first: Callable[[], None] | None
) -> None:
    if first:
        first()
    set_up_child(name)
    set_up_engine(unwanted, threads)
    built = list[Any]()
    with contextlib.suppress(EOFError, OSError):
        with loading():
            is_built = send_outcome(connection, lambda: built.append(connection.recv()()))
        if is_built:
            _answer_calls(connection, built[0])


class EngineProcess:
    """A child process that builds an engine and runs its methods, for one thread of this process."""

    def __init__(
        self,
        factory: Callable[[], object],
        name: str,
        unwanted: Sequence[str],
        threads: int,
        first: Callable[[], None] | None,
    ) -> None:
        self._connection, theirs = SPAWN.Pipe()
        self._process = SPAWN.Process(target=_host_engine, args=(theirs, name, unwanted, threads, first), daemon=True)
        with theirs:
            self._process.start()
        self._handle, self._factory = psutil.Process(self._process.pid), factory
        self.ended = False

    def build(self) -> None:
        """Build the engine, and raise what its factory raises."""
        self._exchange(self._factory, lambda: None)

    def run(self, method: str, arguments: Sequence[Any], between: Callable[[], None]) -> Any:
        return self._exchange((current_work(), method, arguments), between)

    def suspend(self, suspended: bool) -> None:
        with contextlib.suppress(psutil.Error):
            (self._handle.suspend if suspended else self._handle.resume)()

    def kill(self) -> None:
        self.ended = True
        self._process.kill()
        self._process.join()

    def _exchange(self, message: Any, between: Callable[[], None]) -> Any:
        while True:
            if self.ended:
                raise CutOffError
            try:
                self._connection.send(message)
                outcome = self._connection.recv()
            except (EOFError, OSError):
                self.kill()
                raise DiedError from None
            if outcome:
                break
            between()
            message = None
        error, result = outcome
        if error:
            raise error
        return result
