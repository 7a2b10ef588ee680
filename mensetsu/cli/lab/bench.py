"""The `mensetsu bench` command, which measures a server's speed and memory use."""

from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from mensetsu.cli.common import DEFAULT_WORK, DataFolderPath, Json, LanguageCode, Seed
from mensetsu.cli.lab.tables import print_rows

SPEAKING_CANDIDATES, TYPING_CANDIDATES = (1, 2, 4, 8, 12, 16, 24, 32, 48, 64), 200
"""The default numbers of simultaneous candidates in the spoken and typed load tests."""


class Part(StrEnum):
    GAP = "gap"
    LOAD = "load"
    TYPED = "typed"
    MEMORY = "memory"
    LISTS = "lists"


def bench(
    data: DataFolderPath,
    only: Annotated[list[Part] | None, typer.Option(help="Run only this part. May be repeated.")] = None,
    language: LanguageCode = "en",
    answers: Annotated[int, typer.Option(min=1, max=100, help="Answers of each length, in the gap part.")] = 5,
    interviews: Annotated[int, typer.Option(min=1, max=10_000, help="Interviews to run in the memory part.")] = 50,
    candidates: Annotated[
        list[int] | None, typer.Option(min=1, max=1_000, help="Simultaneous candidates. May be repeated for load.")
    ] = None,
    seconds: Annotated[int, typer.Option(min=100, max=3_600, help="Duration of each load test.")] = 180,
    plot: Annotated[Path, typer.Option(help="Where to save the load test's plot.")] = DEFAULT_WORK / "load.png",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Benchmark a real server against plain faster-whisper, and time the staff's lists. Run nothing else meanwhile."""
    from mensetsu.data.language_codes import CODES, known_language
    from mensetsu.lab.bench import load, staff_lists, turn_gap
    from mensetsu.lab.datasets.clips import CachedTranscriber, clips_of
    from mensetsu.lab.datasets.folder import DataFolder
    from mensetsu.settings import Settings

    folder, code = DataFolder(data), known_language(language)
    listening, counts = CachedTranscriber(Settings(), DEFAULT_WORK), candidates or SPEAKING_CANDIDATES
    parts = {
        Part.GAP: lambda: turn_gap.gaps(clips_of(folder, code), code, listening, answers, seed),
        Part.LOAD: lambda: load.spoken(clips_of(folder, code), code, listening, counts, seconds, seed, plot),
        Part.TYPED: lambda: load.typed(code, max(candidates or [TYPING_CANDIDATES])),
        Part.MEMORY: lambda: turn_gap.memory({each: clips_of(folder, each) for each in CODES}, interviews, seed),
        Part.LISTS: staff_lists.staff_costs,
    }
    for part in only or Part:
        print_rows(parts[part](), as_json)
