"""The records into which every kind of timed transcript is parsed, and the parsing and checking of their times."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from mensetsu.data.errors import InputError, TooLargeError

MAX_FILE_BYTES, MAX_LINES = 10_000_000, 100_000
MAX_TIME_S = 1_000_000
MIN_LINE_S = 0.1
"""The length that is given to a line which has none, as when times are rounded to whole seconds."""
NUMBER = r"\d{1,6}(?:[.,]\d{1,20})?(?:e[-+]?\d{1,2})?|[.,]\d{1,20}"
THOUSANDS = re.compile(r"(?<=^\d)(?:,(?=\d{3}\.\d)|\.(?=\d{3},\d))")
"""The pattern of a thousands separator that a decimal mark follows, and that therefore cannot be one."""
CLOCK = re.compile(rf"(?:(?:(\d{{1,2}}):)?(\d{{1,3}}):)?({NUMBER})")
"""The pattern of a time as seconds, minutes:seconds, or hours:minutes:seconds."""
WITH_UNITS = re.compile(rf"(?=\d)(?:(\d{{1,2}})(?:h|時間))?(?:(\d{{1,3}})(?:m|min|分))?(?:({NUMBER})(?:s|sec|秒))?")


class Line(NamedTuple):
    """One cue, row, annotation or utterance of a transcript."""

    where: str
    """The line's place in the file, for error messages."""
    label: str
    """The speaker's name, or the tier's."""
    start_s: float
    end_s: float
    text: str | None
    """The words, or None if the file does not give them. It is empty if nothing but marks was written."""


class Label(NamedTuple):
    """A speaker or a tier that a transcript names."""

    name: str
    speaker: str
    """The person whose tier it is, as far as the file shows. Without tiers, this is `name`."""
    aliases: tuple[str, ...] = ()
    """Other names by which it may be recognised, such as a CHAT participant's role."""
    kind: str = ""
    """An ELAN tier's linguistic type."""
    root: str | None = None
    """The name of the independent tier that this one depends on."""
    timed_by: str | None = None
    """The name of the tier from which this one takes its times, if it has none of its own."""


class Parsed(NamedTuple):
    """A whole transcript."""

    lines: Sequence[Line]
    labels: Mapping[str, Label] = {}
    """What is known of the lines' labels, beyond their names."""
    tiers: bool = False
    """Whether the labels are tiers, some of which may hold glosses or notes instead of speech."""
    timed: bool = True
    languages: tuple[str, ...] = ()
    """The test languages that the file says it is in."""


def require_few(count: int, name: str, most: int = MAX_LINES) -> None:
    """Raise TooLargeError if a file has more than `most` lines or other parts."""
    if count > most:
        raise TooLargeError(f"{name}: it has too many lines for one interview", "transcript_too_large")


def seconds(written: str, where: str) -> float:
    """Parse a time such as 83.5, 1:23.5, 00:01:23,500 or 1分23秒."""
    text = THOUSANDS.sub("", "".join(unicodedata.normalize("NFKC", written[:100]).casefold().split()))
    if not (time := CLOCK.fullmatch(text) or WITH_UNITS.fullmatch(text)):
        message = f"{where}: {written[:20]!r} is not a time: write seconds, as 83.5, or minutes too, as 1:23.5"
        raise InputError(message, "time_unreadable", value=written[:20])
    return 3600 * int(time[1] or 0) + 60 * int(time[2] or 0) + float((time[3] or "0").replace(",", "."))


def clock(time_s: float) -> str:
    """Format a time for a message, as minutes:seconds."""
    minutes, rest = divmod(round(time_s, 1), 60)
    return f"{minutes:.0f}:{rest:04.1f}"


def interpolated(times: Sequence[float]) -> list[float]:
    """Replace each run of NaN by even steps between the times on either side of it. At an end, repeat the nearest."""
    filled = list(times)
    for unknown, run in groupby(range(len(times)), key=lambda index: math.isnan(times[index])):
        gap = list(run)
        if unknown and (edges := [times[index] for index in (gap[0] - 1, gap[-1] + 1) if 0 <= index < len(times)]):
            for step, index in enumerate(gap, 1):
                filled[index] = edges[0] + max(edges[-1] - edges[0], 0) * step / (len(gap) + 1)
    return filled


def with_valid_times(line: Line) -> Line:
    """Return a line that starts at 0 or later and has a length. Raise InputError if its times cannot be right."""
    for time_s in (line.start_s, line.end_s):
        if not abs(time_s) <= MAX_TIME_S:
            raise InputError(f"{line.where}: a time is missing, or is far too large", "time_impossible")
    start_s = max(line.start_s, 0)
    if line.end_s < line.start_s:
        raise InputError(f"{line.where}: it must end after it starts", "time_backwards", at=clock(start_s))
    return line._replace(start_s=start_s, end_s=line.end_s if line.end_s > start_s else start_s + MIN_LINE_S)
