"""Engines in processes of their own. A native library that crashes then costs a restart, and not the server."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Concatenate, Generic, NamedTuple, Self

from mensetsu.data.errors import InputError
from mensetsu.runtime.batching import CutOffError, DiedError, Scheduler, breaks_replica
from mensetsu.runtime.devices import is_device_error
from mensetsu.runtime.engines import BusyError, CrashError
from mensetsu.runtime.hosts import Arguments, Engine, Result
from mensetsu.runtime.processes import EngineProcess

CPU = "cpu"

log = logging.getLogger(__name__)


class Recipe(NamedTuple, Generic[Engine]):
    """How to run an engine in processes of its own, here or on Ray."""

    factory: Callable[..., Engine]
    """Builds the engine. It is given its device if there are `devices`, except on Ray."""
    unwanted: Sequence[str] = ()
    """Modules that the process cannot import."""
    devices: Sequence[str] = ()
    """The device of each replica. With none, there are `copies` replicas on the CPU."""
    copies: int = 1
    threads: int = 1
    """How many cores a replica on the CPU uses."""
    may_use_cpu: bool = True
    """Whether the engine moves to the CPU if all of its cards fail."""
    background: bool = False
    """Whether it does only work that can wait, and so is halted during live turns."""
    refuses: bool = True
    """Whether it raises BusyError when its queue is long."""
    first: Callable[[], None] | None = None
    """What a worker process calls before it starts any thread."""


class _Replica:
    """One of a worker's processes, and each process that replaces it."""

    def __init__(self, worker: Worker[Any], device: str) -> None:
        self._worker, self.device = worker, device
        self.process: EngineProcess | None = None
        self.tried = threading.Event()
        """Set while it is not loading."""
        self._failures, self._left = 0, False

    def prepare(self) -> bool:
        if self.process and not self.process.ended:
            return True
        self.tried.clear()
        try:
            while not (self._left or self._load()):
                pass
        finally:
            self.tried.set()
        return not self._left

    def _load(self) -> bool:
        """Start a process and build the engine. Return False if that is to be tried again."""
        process = self._worker.spawn(self)
        try:
            process.build()
        except Exception as error:
            process.kill()
            if isinstance(error, DiedError) and not self._died("while loading"):
                return False
            self._failures = 0
            if self._give_up_device(error):
                return False
            if is_device_error(error):
                raise InputError(f"MENSETSU_DEVICE: the {self._worker.name} fails on {self.device}: {error}") from None
            if isinstance(error, DiedError):
                raise CrashError("the engine crashed twice while loading") from None
            raise
        return True

    def run(self, method: str, arguments: Sequence[Any], between: Callable[[], None]) -> Any:
        assert self.process is not None
        try:
            result = self.process.run(method, arguments, between)
        except DiedError:
            self._died(f"in {method}")
            self._failures = 0  # It may be the input, which would crash any device.
            raise
        except Exception as error:
            if not breaks_replica(error, method, arguments):
                raise
            log.exception("The GPU failed in %s.", method)
            self.process.kill()
            raise (CutOffError if self._died(f"in {method}") and self._give_up_device(error) else DiedError) from None
        self._failures = 0
        return result

    def _died(self, when: str) -> bool:
        """Count the end of a process, and return whether the one before it ended too with no work done since."""
        if not self._worker.closed:
            log.warning("The %s died %s, and is being restarted.", self._worker.name, when)
            self._worker.restarts += 1
        self._failures += 1
        return self._failures >= 2

    def _give_up_device(self, error: Exception) -> bool:
        """Leave the work to the other replicas, or else move from a card to the CPU. Return False if neither can be."""
        worker, was = self._worker, self.device
        if worker.closed:
            return False
        if worker.dismiss(self):
            self._left = True
        elif was != CPU and worker.recipe.may_use_cpu:
            self.device = CPU
        else:
            return False
        self._failures = 0
        self.tried.clear()
        log.warning("The %s failed on %s, and runs on %s.", worker.name, was, ", ".join(worker.devices), exc_info=error)
        worker.on_move()
        return True


class Worker(Generic[Engine]):
    """Hosts an engine's replicas, each in a process of its own, behind one queue. They start at the first call."""

    def __init__(self, recipe: Recipe[Engine], name: str = "engine") -> None:
        self.recipe, self.name = recipe, name
        self._scheduler = Scheduler(recipe.background, recipe.refuses, self._suspend)
        self._replicas = [_Replica(self, device) for device in recipe.devices or [CPU] * recipe.copies]
        self._lock, self.is_started = threading.Lock(), False
        self.restarts, self.closed = 0, False
        self.on_move: Callable[[], None] = lambda: None
        """Called when `devices` has changed."""

    @property
    def devices(self) -> list[str]:
        """The device of each replica, which is not the recipe's if a card has failed."""
        return [each.device for each in self._replicas]

    def started(self) -> Self:
        with self._lock:
            for each in () if self.is_started else self._replicas:
                threading.Thread(target=self._scheduler.serve, args=(each,), name=self.name, daemon=True).start()
            self.is_started = True
        return self

    def settle(self) -> None:
        """Wait until no replica is loading."""
        for each in self._replicas if self.is_started else ():
            each.tried.wait()

    def halt(self, halted: bool) -> None:
        """Hold back the calls that are not due yet, or let them go on."""
        self._scheduler.halt(halted)

    def close(self) -> None:
        """Kill the processes. Whatever they were doing can be done again from what is stored."""
        self._scheduler.close()
        with self._lock:
            self.closed = True
        for each in self._replicas:
            if each.process:
                each.process.kill()

    def call(
        self,
        method: Callable[Concatenate[Engine, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        """Run one of the engine's methods in a worker process, and wait for its result."""
        assert not kwargs, "arguments go to a worker by position"
        self.started()
        return self._scheduler.call(method.__name__, *args)

    def spawn(self, replica: _Replica) -> EngineProcess:
        """Start a replica's next process."""
        recipe = self.recipe
        factory = partial(recipe.factory, replica.device) if recipe.devices else recipe.factory
        with self._lock:
            if self.closed:
                raise BusyError("the server is stopping")
            replica.process = EngineProcess(factory, self.name, recipe.unwanted, recipe.threads, recipe.first)
            return replica.process

    def dismiss(self, replica: _Replica) -> bool:
        """Stop counting a replica, unless it is the last. Return whether that was done."""
        with self._lock:
            others = [each for each in self._replicas if each is not replica]
            self._replicas = others or self._replicas
        return bool(others)

    def _suspend(self, suspended: bool) -> None:
        """Suspend the processes on the CPU. A low scheduling priority would starve them behind other programs.

        One on a card is left to finish its batch, since it may hold a lock of the driver's.
        """
        for each in self._replicas:
            if each.process and each.device == CPU:
                each.process.suspend(suspended)
