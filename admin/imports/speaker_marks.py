"""Parsing and checking speaker files: ELAN files or tables of times that say who speaks when in a recording."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import ParseError

from defusedxml import ElementTree
from pydantic import ValidationError

from mensetsu.admin.imports.state import Segment
from mensetsu.data.errors import InputError, TooLargeError, describe
from mensetsu.data.files.tables import match_key, read_table

MAX_FILE_BYTES, MAX_SEGMENTS = 10_000_000, 5_000
END_TOLERANCE_S = 1
"""How many seconds a segment may run past the end of the recording."""
COLUMNS = {
    "start": ("start_s", "start time", "begin", "begin time", "from", "開始", "開始時間", "開始時刻"),
    "end": ("end_s", "end time", "to", "終了", "終了時間", "終了時刻"),
    "speaker": ("tier", "who", "話者", "発話者"),
    "text": ("transcript", "utterance", "annotation", "発話", "発話内容"),
}
"""The columns of a table of times, each with the other headers that are accepted for it."""
TIME = re.compile(r"(?:(?:(\d{1,2}):)?(\d{1,3}):)?(\d{1,6}(?:[.,]\d+)?)")
"""The pattern of a time in a table: seconds, minutes:seconds, or hours:minutes:seconds."""


class Utterance(NamedTuple):
    """One timed row or annotation of a speaker file."""

    where: str
    """The utterance's place in the file, for error messages."""
    speaker: str
    start_s: float
    end_s: float
    text: str


def _seconds(cell: str, where: str) -> float:
    if not (time := TIME.fullmatch(unicodedata.normalize("NFKC", cell))):
        raise InputError(f"{where}: {cell[:20]!r} is not a time: write seconds, as 83.5, or minutes too, as 1:23.5")
    return 3600 * int(time[1] or 0) + 60 * int(time[2] or 0) + float(time[3].replace(",", "."))


def _table(content: bytes, name: str) -> Iterator[Utterance]:
    for row in read_table(content, name, COLUMNS, ("start", "end", "speaker"), MAX_SEGMENTS):
        where = f"{name}, row {row.number}"
        if not row.cells["speaker"]:
            raise InputError(f"{where}: the speaker is missing")
        start_s, end_s = (_seconds(row.cells[edge], where) for edge in ("start", "end"))
        yield Utterance(where, row.cells["speaker"], start_s, end_s, row.cells["text"])


def _elan(content: bytes, name: str) -> Iterator[Utterance]:
    """Yield the timed annotations of an ELAN file, taking each tier's name as the speaker.

    pympi is not used, because it reads only from a path, and with a parser that expands XML entities.
    """
    try:
        root = ElementTree.fromstring(content)
        times = {slot.get("TIME_SLOT_ID"): float(slot.get("TIME_VALUE", "nan")) for slot in root.iter("TIME_SLOT")}
    except (ParseError, ValueError, LookupError) as error:
        raise InputError(f"{name}: not a readable ELAN file: {error}") from None
    for tier in root.iter("TIER"):
        for each in tier.iter("ALIGNABLE_ANNOTATION"):
            start, end = (times.get(each.get(f"TIME_SLOT_REF{edge}"), float("nan")) / 1000 for edge in (1, 2))
            where = f"{name}, annotation {each.get('ANNOTATION_ID')}"
            yield Utterance(where, tier.get("TIER_ID", ""), start, end, each.findtext("ANNOTATION_VALUE", "").strip())


def read_speakers(content: bytes, name: str, candidate: str, interviewer: str) -> list[Segment]:
    """Parse an ELAN file or a table of times into the candidate's and the interviewer's segments.

    `candidate` and `interviewer` are what the file calls the speakers: an ELAN tier, or a value in the speaker column.
    `name` identifies the file in error messages.
    """
    if len(content) > MAX_FILE_BYTES:
        raise TooLargeError(f"{name}: the file may hold at most {MAX_FILE_BYTES:,} bytes")
    elan = b"<ANNOTATION_DOCUMENT" in content[:2000].replace(b"\0", b"")
    utterances = list(_elan(content, name) if elan else _table(content, name))
    present, roles = {match_key(each.speaker): each.speaker for each in utterances}, dict[str, str]()
    for role, called in (("candidate", candidate), ("interviewer", interviewer)):
        # Our own ELAN files call a tier speech@candidate.
        key = next((key for key in (match_key(called), match_key(f"speech@{called}")) if key in present), None)
        if key is None or roles.setdefault(key, role) != role:
            seen = ", ".join(repr(each[:30]) for each in list(present.values())[:8]) or "no one"
            raise InputError(f"{role}: say what {name} calls the {role}: it has {seen}")
    segments = []
    for each in utterances:
        # Other ELAN tiers, such as glosses, are ignored. In a table, a third speaker may be a typo, so it is refused.
        if not (speaker := roles.get(match_key(each.speaker))) and not elan:
            raise InputError(f"{each.where}: {each.speaker[:30]!r} is neither the candidate nor the interviewer")
        try:
            fields = {"start_s": each.start_s, "end_s": each.end_s, "speaker": speaker, "text": each.text or None}
            segments += [Segment.model_validate(fields)] if speaker else []
        except ValidationError as error:
            raise InputError(f"{each.where}: {describe(error)}") from None
    return segments


def check_marked(segments: Sequence[Segment], duration_s: float | None) -> None:
    """Raise InputError unless every segment has a speaker and ends within the recording, and both people speak."""
    if len(segments) > MAX_SEGMENTS:
        raise TooLargeError(f"segments: there may be at most {MAX_SEGMENTS:,}")
    for number, each in enumerate(segments, 1):
        if not each.speaker:
            raise InputError(f"segments: number {number}, at {each.start_s:.1f} s, has no speaker")
        if duration_s and each.end_s > duration_s + END_TOLERANCE_S:
            raise InputError(f"segments: number {number} ends at {each.end_s:.1f} s, after the recording does")
    if not {"candidate", "interviewer"} <= {each.speaker for each in segments}:
        raise InputError("segments: mark both the candidate and the interviewer")
