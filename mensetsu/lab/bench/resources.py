"""Benchmarks of what a real server uses: CPU for each speaker, memory, and the time to start."""

from __future__ import annotations

import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from mensetsu.lab.bench.answers import Material
from mensetsu.lab.bench.server import CandidateClient, SpawnedServer, server
from mensetsu.lab.bench.simulated import titled
from mensetsu.lab.bench.speakers import ARRIVAL_S, Crowd, Schedule, gap_figures
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track

TYPED_TURNS = 3
"""The number of typed answers in each interview of the memory benchmark."""
DIFFERENT_ANSWERS, IDLE_SHARE = 4, 0.1
"""The different answers of each length in the CPU benchmark, and how long it watches the idle server, as a share."""
LIBRARIES = "import faster_whisper, peft"
"""What any program that runs these models imports, torch and transformers included."""


def _percent_of_a_core(served: SpawnedServer, wait: Callable[[], object]) -> dict[str, float]:
    """Return the load of each of the server's processes during a wait, and of all of them."""
    began, before = time.monotonic(), served.cpu_s()
    wait()
    after, took_s = served.cpu_s(), time.monotonic() - began
    used = {name: 100 * (after[name] - before.get(name, 0)) / took_s for name in sorted(after)}
    return used | {"all": sum(used.values())}


def speaker_cost(material: Material, speakers: int, seconds: float, simulated: str | None) -> Iterator[Row]:
    """Measure the share of a core that each speaker costs in each of the server's processes, beside its idle load."""
    schedule = Schedule(material.answers(DIFFERENT_ANSWERS), speakers, min(ARRIVAL_S, seconds))
    with server(simulated) as served:
        idle = _percent_of_a_core(served, partial(time.sleep, IDLE_SHARE * seconds))
        with Crowd(served, material.code, schedule) as crowd:
            own_s = time.process_time()
            busy = _percent_of_a_core(served, partial(crowd.wait_until, lambda: crowd.counted_s >= seconds))
            busy["the load generator, not in all"] = 100 * (time.process_time() - own_s) / crowd.counted_s
    title = titled(f"Percent of a core, with {speakers} speakers", simulated)
    for name, percent in busy.items():
        yield Row(title, name, {"each_speaker": percent / speakers, "all_speakers": percent, "idle": idle.get(name)})
    # A server that has fallen behind does less for each speaker, so its cost means little.
    yield Row(titled("The gaps meanwhile", simulated), str(speakers), gap_figures(crowd.gaps))


def memory(materials: Sequence[Material], interviews: int) -> Iterator[Row]:
    """Report the server's memory while it runs many short interviews, alternating between the languages.

    Each interview has a streamed answer and a few typed ones, downloads its questions' audio, and is rated.
    """
    rng = random.Random(materials[0].seed)
    with server() as served:
        for count in track(range(1, interviews + 1), "interviews"):
            material = materials[count % len(materials)]
            caller, samples = CandidateClient(served.client, material.code), rng.choice(material.clips).samples()
            caller.answer(caller.speak(np.array_split(samples, 4)))
            for clip in rng.choices(material.clips, k=TYPED_TURNS):
                if caller.turn:
                    caller.listen()
                    caller.answer({"text": clip.text})
            served.finish(caller.id)
            if count in (2, interviews) or not count % 10:
                yield Row("Memory over all processes", f"after {count} interviews", {"gb": served.memory_gb()})


def start_up(starts: int) -> Iterator[Row]:
    """Time a server from its launch until it is healthy: once in a new home, and then `starts` times in that home."""
    title, times_s = "From launch to healthy", []
    with tempfile.TemporaryDirectory() as home:
        for _ in track(range(1 + starts), "starting"):
            with server(home=Path(home)) as served:
                times_s.append(served.start_s)
    began = time.monotonic()
    subprocess.run([sys.executable, "-c", f"{LIBRARIES}, os; os._exit(0)"], check=True)
    runs = {"a new home": times_s[:1], "warm": times_s[1:], "importing the libraries alone": [time.monotonic() - began]}
    for name, each in runs.items():
        yield Row(title, name, {"runs": len(each), "median_s": median(each), "longest_s": max(each)})
