"""The benchmark of `mensetsu judge` and `mensetsu transcribe` on many inputs, against taking them one at a time."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mensetsu.data.interviews import Interview
from mensetsu.lab.bench.answers import Material
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import say
from mensetsu.speech.audio import wav_bytes

FILE_LENGTHS_S = (5, 25)
JUDGE_EACH = """
import json, sys, mensetsu
for line in open(sys.argv[1], "rb"):
    print(json.dumps({"turns": [each.model_dump(mode="json") for each in mensetsu.judge(json.loads(line))]}))
"""
TRANSCRIBE_EACH = """
import json, sys, mensetsu
for path in sys.argv[2:]:
    print(json.dumps({"text": mensetsu.transcribe(path, sys.argv[1]).text}))
"""


class Run(NamedTuple):
    """The time that a program took from launch to exit, and the lines that it printed."""

    seconds: float
    cpu_s: float
    lines: list[dict[str, Any]]


def _run(arguments: Sequence[str]) -> Run:
    began, before = time.monotonic(), os.times()
    printed = subprocess.run([sys.executable, *arguments], stdout=subprocess.PIPE, check=True).stdout
    took_s, after = time.monotonic() - began, os.times()
    cpu_s = after.children_user + after.children_system - before.children_user - before.children_system
    return Run(took_s, cpu_s, [json.loads(line) for line in printed.splitlines()])


def _compare(
    title: str,
    command: Sequence[str],
    loop: Sequence[str],
    inputs: tuple[Sequence[str], Sequence[str]],
    results: Callable[[dict[str, Any]], list[Any]],
) -> Iterator[Row]:
    """Run a command and a loop over the Python API, each on the first input alone and then on all of them.

    The difference between the two runs leaves out starting. `results` picks from a line what should agree.
    """
    say(title)
    runs = {
        name: [_run([*program, *each]) for each in inputs]
        for name, program in (("one at a time", ["-c", *loop]), ("the command", ["-m", "mensetsu", *command]))
    }
    start, whole = runs["one at a time"]
    baseline_s, expected = whole.seconds - start.seconds, [each for line in whole.lines for each in results(line)]
    for name, (start, whole) in runs.items():
        found, working_s = [each for line in whole.lines for each in results(line)], whole.seconds - start.seconds
        figures = {
            "inputs": len(whole.lines),
            "seconds": whole.seconds,
            "first_alone_s": start.seconds,
            "the_rest_s": working_s,
            "the_rest_cpu_s": whole.cpu_s - start.cpu_s,
            "times_as_fast": baseline_s / working_s if min(baseline_s, working_s) > 0 else None,
            "same_results": sum(one == other for one, other in zip(expected, found, strict=True)) / len(expected),
        }
        yield Row(title, name, figures)


def judging(interviews: Sequence[Interview]) -> Iterator[Row]:
    """Time `mensetsu judge` on a file of interviews."""
    with tempfile.TemporaryDirectory() as folder:
        first, whole = Path(folder, "first.jsonl"), Path(folder, "all.jsonl")
        lines = [f"{each.model_dump_json(exclude_none=True)}\n" for each in interviews]
        first.write_text(lines[0], "utf-8")
        whole.write_text("".join(lines), "utf-8")
        yield from _compare(
            f"Judging {sum(len(each.turns) for each in interviews):,} turns",
            ["judge", "--json"],
            [JUDGE_EACH],
            ([str(first)], [str(whole)]),
            lambda line: [(turn["appropriate"], turn["next_difficulty"]) for turn in line["turns"]],
        )


def transcribing(material: Material, count: int) -> Iterator[Row]:
    """Time `mensetsu transcribe` on `count` recordings, which are short and longer answers in turn."""
    answers = material.answers(count // len(FILE_LENGTHS_S) + 1, FILE_LENGTHS_S)[:count]
    with tempfile.TemporaryDirectory() as folder:
        paths = [str(Path(folder, f"{number}.wav")) for number in range(count)]
        for path, answer in zip(paths, answers, strict=True):
            Path(path).write_bytes(wav_bytes(answer.samples))
        yield from _compare(
            f"Transcribing {sum(each.duration_s for each in answers):,.0f} s of answers",
            ["transcribe", "--json", "--language", material.code],
            [TRANSCRIBE_EACH, material.code],
            (paths[:1], paths),
            lambda line: [line["text"]],
        )
