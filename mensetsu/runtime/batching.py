"""The queue in front of an engine. It orders the calls by deadline, and runs them in batches that it sizes by cost."""

from __future__ import annotations

import math
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Protocol

from mensetsu.runtime.costs import Cost
from mensetsu.runtime.devices import is_device_error, is_out_of_memory
from mensetsu.runtime.engines import BATCHED, BusyError, CrashError
from mensetsu.runtime.logs import current_work, working_on
from mensetsu.runtime.priority import MAX_WAIT_S, PATIENCE

BUDGET_S, BACKGROUND_BUDGET_S, MAX_BUDGET_S = 0.25, 2.0, 8.0
"""How long a batch may take: on an engine that serves live turns, on one that does not, and under any backlog."""
MAX_BACKLOG_S = 45
"""A call is refused if the work ahead of it would take longer than this."""
SHORTER = 4
"""An item that is this many times smaller than another need not wait for all of it."""
MAX_NESTING = 3
"""How many batches may be under way on one replica, all but the last of them at a pause point."""


class DiedError(Exception):
    """The replica died while it ran this batch, which may be the cause."""


class CutOffError(Exception):
    """The replica stopped for a reason that does not lie in this batch."""


def breaks_replica(error: Exception, method: str, arguments: Sequence[Any]) -> bool:
    """Return whether a call's error is a card's, after which every call may fail, and no smaller batch can help."""
    splittable = method in BATCHED and len(arguments[0]) > 1
    return is_device_error(error) and not (splittable and is_out_of_memory(error))


class Replica(Protocol):
    """One copy of an engine."""

    def prepare(self) -> bool:
        """Load the engine if it is not loaded. Return False if this replica has left its work to the others."""

    def run(self, method: str, arguments: Sequence[Any], between: Callable[[], None]) -> Any:
        """Call a method, and call `between` at its pause points."""


@dataclass(eq=False)
class _Item:
    """One item of a call to a batched method, or else a whole call."""

    method: str
    arguments: tuple[Any, ...]
    size: float
    alone: bool
    batched: bool = False
    delay_s: float = 0
    """What its call's earlier items cost. It is queued so much later, so that a long call holds up no short one."""
    crashes: int = 0
    arrived: float = field(default_factory=lambda: monotonic())
    patience_s: float = field(default_factory=PATIENCE.get)
    work: str = field(default_factory=current_work)
    result: Future[Any] = field(default_factory=Future)

    @property
    def due(self) -> float:
        return self.arrived + self.patience_s

    def joins(self, first: _Item) -> bool:
        alike = self.method == first.method and not (self.alone or first.alone)
        return alike and self.arguments[1:] == first.arguments[1:]

    def overtakes(self, paused: _Item) -> bool:
        """Return whether it may run at a pause point: it is more urgent, or as urgent and likely to be far shorter."""
        if self.patience_s != paused.patience_s:
            return self.patience_s < paused.patience_s
        return self.method != paused.method or SHORTER * self.size < paused.size


class Scheduler:
    """Queues the calls to one engine. Each replica takes batches from it, in a thread that runs `serve`.

    Nothing waits for a batch to fill: a batch holds what arrived while the one before it ran. `suspend` is called
    with True while the engine is halted and has nothing that is due, and then with False.
    """

    def __init__(
        self, background: bool = False, refuses: bool = True, suspend: Callable[[bool], None] = lambda _: None
    ) -> None:
        self._budget_s = BACKGROUND_BUDGET_S if background else BUDGET_S
        self._refuses, self._suspend = refuses and not background, suspend
        self._changed = threading.Condition()
        self._queue, self._running = list[_Item](), set[_Item]()
        self._costs = defaultdict[str, Cost](Cost)
        self._replicas, self._halted, self._closed = 0, False, False
        self._suspended_at: float | None = None
        self._suspended_s = 0.0

    def call(self, method: str, *arguments: Any, alone: bool = False) -> Any:
        """Queue a call, and wait for its result. With `alone`, its items share no batch."""
        size_of = BATCHED.get(method)
        if size_of and len(arguments[0]):
            items = [_Item(method, ([each], *arguments[1:]), size_of(each), alone, True) for each in arguments[0]]
        else:
            items = [_Item(method, arguments, 1, True)]
        self._add(items)
        futures = [item.result for item in items]
        if 0 < (patience_s := items[0].patience_s) < math.inf and wait(futures, patience_s + 0.01).not_done:
            with self._changed:
                self._update()  # It has become due.
        results = [future.result() for future in futures]
        return results if items[0].batched else results[0]

    def halt(self, halted: bool) -> None:
        """Hold back all work that is not due yet, or let it go on."""
        with self._changed:
            self._halted = halted
            self._update()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._fail_queue(BusyError("the server is stopping"))
            self._update()

    def serve(self, replica: Replica) -> None:
        """Run batches on a replica, until the scheduler is closed or the replica leaves."""
        with self._changed:
            self._replicas += 1
        while not self._closed:
            try:
                if not replica.prepare():
                    break
            except Exception as error:
                with self._changed:
                    self._fail_queue(error)
                    # It may load for the next call, if it was memory that was short.
                    self._changed.wait_for(lambda: self._queue or self._closed)
                continue
            with self._changed:
                while not (self._closed or (batch := self._take(self._queue))):
                    self._changed.wait()
                if self._closed:
                    break
            self._run(replica, batch, [])
        with self._changed:
            self._replicas -= 1

    def _add(self, items: Sequence[_Item]) -> None:
        with self._changed:
            if self._closed:
                raise BusyError("the server is stopping")
            if self._refuses:
                ahead = (each for each in self._queue if each.due <= items[0].due)
                ahead_s = sum(self._costs[each.method].mean_s * each.size for each in ahead)
                if ahead_s > MAX_BACKLOG_S * max(self._replicas, 1):
                    raise BusyError("the queue is full")
            size = 0.0
            for item in items:
                item.delay_s, size = size * self._costs[item.method].per_unit_s, size + item.size
            self._queue += items
            self._update()

    def _fail_queue(self, error: Exception) -> None:
        while self._queue:
            self._queue.pop().result.set_exception(error)

    def _update(self) -> None:
        """Suspend or resume the engine as its work calls for, and wake the replicas. The lock must be held."""
        now = monotonic()
        can_wait = self._halted and not self._closed and all(each.due > now for each in (*self._queue, *self._running))
        if can_wait != (self._suspended_at is not None):
            self._suspended_s += now - (self._suspended_at or now)
            self._suspended_at = now if can_wait else None
            self._suspend(can_wait)
        if self._queue or self._closed:
            self._changed.notify_all()

    def _clock(self) -> float:
        """Return a time that stands still while the engine is suspended."""
        with self._changed:
            return (self._suspended_at or monotonic()) - self._suspended_s

    def _take(self, eligible: Sequence[_Item]) -> list[_Item]:
        """Take the most urgent item off the queue, with as many like it as fit the budget. The lock must be held."""
        now = monotonic()
        ordered = sorted(eligible, key=lambda each: each.due + each.delay_s)
        if not (first := next((each for each in ordered if each.due <= now or not self._halted), None)):
            return []
        cost = self._costs[first.method]
        # Under a backlog, throughput matters more than one batch's time, so the budget grows with the wait.
        waited_s = now - first.arrived if first.patience_s <= MAX_WAIT_S else 0
        limit = cost.size_within(max(self._budget_s, 2 * cost.fixed_s, min(waited_s, MAX_BUDGET_S)))
        # An item that can wait joins a more urgent one only if that delays it by less than another call would cost.
        spare = min(limit, first.size + cost.size_within(2 * cost.fixed_s))
        batch, size = [first], first.size
        for each in ordered:
            can_wait = each.due > now and each.patience_s > first.patience_s and self._budget_s == BUDGET_S
            if each is not first and each.joins(first) and size + each.size <= (spare if can_wait else limit):
                batch.append(each)
                size += each.size
        self._running.update(batch)
        self._queue = [each for each in self._queue if each not in self._running]
        return batch

    def _run(self, replica: Replica, batch: list[_Item], paused: list[_Item]) -> bool:
        """Run a batch, and settle or queue again each of its items. Return whether the replica is still running."""
        first, size, began, lost_s = batch[0], sum(each.size for each in batch), self._clock(), 0.0

        def between() -> None:
            nonlocal lost_s
            paused_at = self._clock()
            self._run_urgent(replica, [*paused, first])
            lost_s += self._clock() - paused_at

        joined = [[each.arguments[0][0] for each in batch], *first.arguments[1:]] if first.batched else first.arguments
        try:
            with working_on("; ".join(list(dict.fromkeys(each.work for each in batch))[:3])):
                result = replica.run(first.method, joined, between)
            results = list(zip(batch, result if first.batched else [result], strict=True))
        except Exception as error:
            with self._changed:
                self._running.difference_update(batch)
                self._queue += self._to_retry(batch, error)
                self._update()
            return not isinstance(error, DiedError | CutOffError)
        with self._changed:
            self._costs[first.method].add(size, self._clock() - began - lost_s)
            self._running.difference_update(batch)
            self._update()
        for item, value in results:
            item.result.set_result(value)
        return True

    def _run_urgent(self, replica: Replica, paused: list[_Item]) -> None:
        """Run what overtakes a paused batch. What arrives meanwhile waits, so that the paused batch gets on too."""
        began, last = monotonic(), paused[-1]
        while len(paused) < MAX_NESTING:
            with self._changed:
                batch = self._take([each for each in self._queue if each.arrived <= began and each.overtakes(last)])
            if not (batch and self._run(replica, batch, paused)):
                return

    def _to_retry(self, batch: list[_Item], error: Exception) -> list[_Item]:
        """Return the items of a failed batch that get another try, and fail the rest. None fails for another's sake."""
        first = batch[0]
        if self._closed:
            error = BusyError("the server is stopping")
        elif isinstance(error, CutOffError):
            return batch
        elif len(batch) > 1:
            if is_out_of_memory(error):
                self._costs[first.method].too_large(sum(each.size for each in batch))
                return batch
            for each in batch:
                each.alone = True
            return batch
        elif isinstance(error, DiedError):
            first.crashes, first.alone = first.crashes + 1, True
            if first.crashes < 2:
                return batch
            error = CrashError(f"the engine crashed twice in {first.method}")
        for each in batch:
            each.result.set_exception(error)
        return []
