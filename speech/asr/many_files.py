"""Transcribes many audio files at once: in batches, on all the cores, and with the results in order."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path

from joblib import cpu_count

from mensetsu.data.errors import InputError
from mensetsu.data.records import Transcript
from mensetsu.runtime.engines import Clip, Recognizer
from mensetsu.speech.audio import decode, read_audio

CPU_THREADS, CARD_THREADS = 8, 2
"""The most batches that run at once. On a card, one is decoded and prepared while another is transcribed."""
CPU_FILES, CARD_FILES = 8, 64
"""The most files in a batch."""
BYTES_PER_FILE = 500_000
"""A larger file counts as several, so that long recordings neither fill the memory nor hold back the first lines."""


def _weight(path: str) -> float:
    """Return how many ordinary files a file counts as."""
    try:
        return max(Path(path).stat().st_size / BYTES_PER_FILE, 1)
    except (OSError, ValueError):
        return 1


def planned(weights: Sequence[float], most_threads: int, most_files: int) -> tuple[int, list[list[int]]]:
    """Return how many threads to use, and the indices of the files in each batch, so that the threads end together.

    A file that is most of the work gets all the cores.
    """
    total = sum(weights)
    threads = min(most_threads, int(total / max(weights)))
    size = total / (threads * math.ceil(total / threads / most_files))
    batches, before = dict[int, list[int]](), 0.0
    for index, weight in enumerate(weights):
        batches.setdefault(int((before + weight / 2) / size), []).append(index)
        before += weight
    return threads, list(batches.values())


def _clip(path: str, language: str) -> Clip | InputError:
    try:
        return Clip(decode(read_audio(Path(path)), path).samples, language)
    except InputError as error:
        return error


def transcribe_files(
    paths: Sequence[str], language: str, build: Callable[[int], Recognizer], on_card: bool
) -> Iterator[Transcript | InputError]:
    """Yield each file's transcript, or why it cannot be read, as soon as it and those before it are ready.

    `build` makes a recogniser for a number of threads. It is called only once a file has been read.
    """
    limits = (CARD_THREADS, CARD_FILES) if on_card else (min(cpu_count(), CPU_THREADS), CPU_FILES)
    threads, batches = planned(list(map(_weight, paths)), *limits)
    built, building = cache(partial(build, threads)), threading.Lock()

    def transcribe(batch: Sequence[int]) -> list[Transcript | InputError]:
        decoded, transcripts = [_clip(paths[index], language) for index in batch], list[Transcript]()
        if clips := [each for each in decoded if isinstance(each, Clip)]:
            with building:
                recognizer = built()
            transcripts = recognizer.transcribe(clips)
        return [transcripts.pop(0) if isinstance(each, Clip) else each for each in decoded]

    with ThreadPoolExecutor(threads) as pool:
        for results in pool.map(transcribe, batches):
            yield from results
