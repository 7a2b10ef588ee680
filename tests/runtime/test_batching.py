"""The queue in front of an engine, on a clock that only the engine's work moves."""

import math
import threading

import pytest

from mensetsu.runtime import batching
from mensetsu.runtime.batching import DiedError, Scheduler
from mensetsu.runtime.engines import BusyError, CrashError
from mensetsu.runtime.priority import patience
from tests.runtime.waiting import in_thread, until

CARD, CPU = (0.065, 0.002), (0.01, 0.5)
"""The seconds for a call, and for each item."""


class Rig:
    """A scheduler whose one replica embeds a text as its upper case."""

    def __init__(self, monkeypatch, cost, fits=math.inf, **options):
        self.now, self.batches, self.suspended, self._cost, self._fits = 1.0, [], [], cost, fits
        self._open = threading.Event()
        monkeypatch.setattr(batching, "monotonic", lambda: self.now)
        self.scheduler = Scheduler(suspend=self.suspended.append, **options)
        in_thread(self.scheduler.serve, self)
        self._open.set()

    def prepare(self):
        return True

    def run(self, method, arguments, between):
        self.batches.append(texts := arguments[0])
        self._open.wait()
        if len(texts) > self._fits:
            raise RuntimeError("CUDA out of memory")
        if "crash" in texts:
            raise DiedError
        self.now += self._cost[0] + self._cost[1] * len(texts)
        return [text.upper() for text in texts if text != "error" or int(text)]

    def embed(self, *texts):
        return self.scheduler.call("embed", texts)

    def warm(self):
        self.embed(*["warm!"] * 40)
        self.batches.clear()
        return self

    def together(self, calls):
        """The futures of calls, each a patience and some texts, that arrive while the engine is busy."""
        self._open.clear()
        in_thread(self.embed, "first")
        until(lambda: self.batches[-1:] == [["first"]])
        futures = []
        for patience_s, *texts in calls:
            queued = len(self.scheduler._queue)
            with patience(patience_s):
                futures.append(future := in_thread(self.embed, *texts))
            while len(self.scheduler._queue) == queued and not future.done():
                threading.Event().wait(0.0005)
        self.batches.clear()
        self._open.set()
        for future in futures:
            future.exception(30)
        return futures


@pytest.fixture
def rig(monkeypatch):
    rigs = []
    yield lambda *given, **options: rigs.append(Rig(monkeypatch, *given, **options)) or rigs[-1]
    for each in rigs:
        each.scheduler.close()


def test_three_hundred_speakers_share_a_few_calls_on_a_card(rig):
    card, texts = rig(CARD).warm(), [f"n{number:04}" for number in range(300)]
    assert [each.result() for each in card.together((0, text) for text in texts)] == [[each.upper()] for each in texts]
    assert len(card.batches) <= 6


def test_an_engine_that_gains_nothing_by_batches_answers_its_first_caller_first(rig):
    cpu = rig(CPU).warm()
    cpu.together([(0, "one.."), (0, "two.."), (0, "three")])
    assert cpu.batches[0] == ["one.."]


def test_live_calls_go_first_and_a_long_call_holds_up_no_short_one(rig):
    cpu = rig(CPU).warm()
    cpu.together([(math.inf, "later"), (30, "final"), (0, "long1", "long2", "long3"), (0, "short")])
    assert [text for batch in cpu.batches for text in batch] == ["long1", "short", "long2", "long3", "final", "later"]


def test_work_that_has_waited_its_time_gets_its_turn_among_live_calls(rig):
    cpu = rig(CPU).warm()
    cpu.together([(1, "final"), (0, *["live!"] * 8)])
    order = [text for batch in cpu.batches for text in batch]
    assert 0 < order.index("final") < 8


def test_a_bad_item_fails_alone(rig):
    good, error, crash, other = rig(CARD).warm().together([(0, "good."), (0, "error"), (0, "crash"), (0, "other")])
    assert (good.result(), other.result()) == (["GOOD."], ["OTHER"])
    assert (type(error.exception()), type(crash.exception())) == (ValueError, CrashError)


def test_batches_shrink_to_what_fits_in_a_cards_memory(rig):
    card = rig(CARD, fits=10).warm()
    assert card.embed(*["text."] * 100) == ["TEXT."] * 100
    assert sum(len(batch) > 10 for batch in card.batches) <= 1 and len(card.batches) < 20


@pytest.mark.parametrize(("cost", "is_refused"), [(CARD, False), (CPU, True)])
def test_the_queue_holds_as_much_as_the_engine_can_do_in_time(rig, cost, is_refused):
    _, last = rig(cost).warm().together([(0, *["text."] * 200), (0, "last.")])
    assert isinstance(last.exception(), BusyError) is is_refused


def test_a_halted_engine_goes_on_only_for_work_that_is_due(rig):
    final = rig(CPU, background=True)
    final.scheduler.halt(True)
    with patience():
        imported = in_thread(final.embed, "import")
    with patience(0.05):
        rated = in_thread(final.embed, "rating")
    until(lambda: len(final.scheduler._queue) == 2)
    assert (final.batches, final.suspended) == ([], [True])
    final.now += 1
    final.scheduler.halt(True)
    assert (rated.result(30), imported.done(), final.suspended) == (["RATING"], False, [True, False, True])
    final.scheduler.halt(False)
    assert imported.result(30) == ["IMPORT"]
