"""The checks behind `mensetsu doctor`, which report what an installation has and lacks.

A check leaves nothing changed, and downloads nothing. It says "ok" only of what it has tried.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from mensetsu.data.errors import InputError
from mensetsu.doctor.finding import Finding
from mensetsu.settings import Settings

BATCHES = (
    ("devices.cards", "devices.whisper", "devices.torch", "models.judge"),
    ("models.voices", "models.raters", "models.topics", "models.own_files", "models.replies"),
    ("devices.sound", "store.home", "store.database", "store.recordings", "contents.stored"),
    ("network.public_url", "network.writer"),
)
"""The checks, as `module.function`, in batches that each run in a subprocess.

A broken driver can crash or hang the process that touches it.
"""
TIMEOUT_S = 600
REINSTALL = "Install mensetsu again, in a new virtual environment."


def examine() -> Iterator[Finding]:
    """Run every check and yield the findings. If the settings are invalid, report only that."""
    try:
        Settings()
    except InputError as error:
        yield Finding("settings", "problem", str(error), "Mend or unset it: every other check depends on the settings.")
        return
    with ThreadPoolExecutor(len(BATCHES)) as pool:
        for findings in pool.map(run_in_subprocess, BATCHES):
            yield from findings


def run_in_subprocess(checks: Sequence[str], timeout_s: float = TIMEOUT_S) -> list[Finding]:
    """Run checks in a subprocess and return their findings.

    If a check crashes or hangs, report it as a problem and run the remaining ones in a new subprocess.
    """
    command = [sys.executable, "-P", "-m", "mensetsu.doctor", *checks]
    try:
        done = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=timeout_s,
            env=os.environ | {"HF_HUB_OFFLINE": "1"},
        )
        output, fate = done.stdout, f"crashed, with status {done.returncode}"
    except subprocess.TimeoutExpired as error:
        output, fate = error.stdout or b"", f"did not end within {timeout_s:g} s"
    finished = [json.loads(line) for line in output.split(b"\n")[:-1]]
    findings = [Finding(*each) for check in finished for each in check]
    if left := checks[len(finished) :]:
        mend = f"Run `python -m mensetsu.doctor {left[0]}` to see what its library says. {REINSTALL}"
        findings.append(Finding(left[0].partition(".")[2], "problem", f"the check {fate}", mend))
        findings += run_in_subprocess(left[1:], timeout_s) if left[1:] else []
    return findings
