"""The benchmark of many typed interviews at once, which checks that no answer is lost under load."""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from mensetsu.lab.bench.server import CandidateClient, Server, server, written_answers
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import say


def typed(code: str, count: int) -> Iterator[Row]:
    """Run `count` whole typed interviews at once, and report the gaps, the failures and any lost turns.

    Each answer is sent as soon as its question and the question's audio have arrived.
    """
    scripts, gaps_s = written_answers(code), list[float]()

    def sit(served: Server, number: int) -> tuple[str, list[str]]:
        caller, sent = CandidateClient(served.client, code), list[str]()
        for text in itertools.takewhile(lambda _: caller.turn, itertools.cycle(scripts[number % len(scripts)])):
            sent.append(text)
            pressed = time.monotonic()
            caller.answer({"text": text})
            caller.listen()
            gaps_s.append(time.monotonic() - pressed)
        return caller.id, sent

    with server() as served, ThreadPoolExecutor(count) as pool:
        began = time.monotonic()
        sittings = [pool.submit(sit, served, number) for number in range(count)]
        sent = dict(each.result() for each in sittings if not each.exception())
        took_s, sessions = time.monotonic() - began, [served.store.sessions.get(each) for each in sent]
    for error in filter(None, (each.exception() for each in sittings)):
        say(f"An interview failed: {error}")
    stored = {each.id: [turn.transcript and turn.transcript.text for turn in each.turns] for each in sessions}
    figures = {
        "rated": sum(bool(each.ratings) for each in sessions),
        "failed": count - len(sent),
        "with_a_lost_turn": sum(stored[each] != sent[each] for each in sent),
        "answers": len(gaps_s),
        "seconds": round(took_s),
        "median_gap_s": np.median(gaps_s),
        "p95_gap_s": np.percentile(gaps_s, 95),
    }
    yield Row("Typing at once", str(count), figures)
