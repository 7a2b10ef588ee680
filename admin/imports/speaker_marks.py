"""Turns a timed transcript into the segments of its recording, and checks the segments that anyone has marked."""

from __future__ import annotations

from collections.abc import Sequence

from mensetsu.admin.imports.records import MAX_SEGMENT_S, MAX_SEGMENTS, Segment
from mensetsu.data.corpora.timed.lines import clock, require_few
from mensetsu.data.corpora.timed.marks import require_short
from mensetsu.data.corpora.timed.reader import read_dialogue
from mensetsu.data.corpora.timed.speakers import ROLES, Names
from mensetsu.data.errors import InputError, TooLargeError


def read_speakers(content: bytes, name: str, names: Names, recording: str = "") -> list[Segment]:
    """Parse a timed transcript into the candidate's and the interviewer's segments.

    `name` identifies the file in error messages, and `recording` is the name of the recording, if that is known.
    """
    lines, timed, _ = read_dialogue(content, name, names, recording)
    if not timed:
        message = f"{name}: most of its lines have no times: import it or the recording, without the other beside it"
        raise InputError(message, "no_times")
    require_few(len(lines), name, MAX_SEGMENTS)
    for _role, line in lines:
        require_short(line.text or "", line.where)
        if line.end_s - line.start_s > MAX_SEGMENT_S:
            message = f"{line.where}: a stretch may last at most {MAX_SEGMENT_S} s: divide it, or give seconds"
            raise InputError(message, "stretch_too_long", at=clock(line.start_s), seconds=MAX_SEGMENT_S)
    return [Segment(start_s=line.start_s, end_s=line.end_s, speaker=role, text=line.text) for role, line in lines]


def require_few_segments(segments: Sequence[Segment]) -> None:
    """Raise TooLargeError if there are more segments than a recording may have."""
    if len(segments) > MAX_SEGMENTS:
        raise TooLargeError(f"segments: there may be at most {MAX_SEGMENTS:,}", "transcript_too_large")


def check_marked(segments: Sequence[Segment], duration_s: float | None) -> None:
    """Raise InputError unless every segment has a speaker and ends within the recording, and both people speak."""
    require_few_segments(segments)
    for number, each in enumerate(segments, 1):
        if not each.speaker:
            message = f"segments: number {number}, at {each.start_s:.1f} s, has no speaker"
            raise InputError(message, "stretch_unmarked", at=clock(each.start_s))
        if duration_s and each.is_outside(duration_s):
            message = f"segments: number {number} ends at {each.end_s:.1f} s, after the recording does"
            raise InputError(message, "stretch_outside", at=clock(each.end_s), length=clock(duration_s))
    if not {each.speaker for each in segments}.issuperset(ROLES):
        raise InputError("segments: mark both the candidate and the interviewer", "mark_both")
