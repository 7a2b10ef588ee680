"""Reads a timed transcript of any kind, as the two speakers' lines or as a whole interview."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import Any, NamedTuple

from mensetsu.data.corpora.backchannels import without_backchannels
from mensetsu.data.corpora.dialogue import Utterance, exchanges, interview
from mensetsu.data.corpora.timed import chat, elan, subtitles, table, textgrid
from mensetsu.data.corpora.timed.lines import (
    MAX_FILE_BYTES,
    MAX_LINES,
    Line,
    Parsed,
    clock,
    require_few,
    with_valid_times,
)
from mensetsu.data.corpora.timed.speakers import Names, Role, by_role
from mensetsu.data.corpora.timed.tiers import by_speaker_tier
from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.files.decoding import decode
from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.records import Outcome

SUFFIXES = (".eaf", ".textgrid", ".cha", ".vtt", ".srt", ".sbv")
"""The usual endings of timed transcripts' names, with the formats that people work on by hand first."""
KINDS = "WebVTT, SRT, CHAT, ELAN or TextGrid"
ADDED_TO_NAME = re.compile(r"(?:\.(?:transcript|cc|wav|mp3|m4a|mp4|mov|(?:en|ja)(?:-[a-z]{2})?))+$", re.IGNORECASE)
"""What tools put between a recording's name and its transcript's suffix, as Zoom does in NAME.transcript.vtt."""
HEAD_BYTES = 8_000
MAX_TEXT_LINES = 4 * MAX_LINES


class Dialogue(NamedTuple):
    """What the candidate and the interviewer say in a transcript."""

    lines: list[tuple[Role, Line]]
    """Each line with its speaker, in the order in which they begin."""
    timed: bool
    languages: tuple[str, ...]


def stem_of(name: str) -> str:
    """Return the name, with no suffix, of the recording that a transcript file belongs to."""
    return ADDED_TO_NAME.sub("", PurePath(name).stem)


def _parser(content: bytes, recording: str = "") -> Callable[[str, str], Parsed] | None:
    """Return the parser whose signature a file starts with. Dropping NUL bytes lets the signatures match UTF-16."""
    head = content[:HEAD_BYTES].replace(b"\0", b"")
    if elan.SIGNATURE.search(head):
        return partial(elan.parse, recording=recording)
    return next((module.parse for module in (textgrid, chat, subtitles) if module.SIGNATURE.search(head)), None)


def is_timed(content: bytes) -> bool:
    """Return whether a file starts like a timed transcript of any kind but a table."""
    return _parser(content) is not None


def _parse(content: bytes, name: str, recording: str) -> Parsed:
    if len(content) > MAX_FILE_BYTES:
        raise TooLargeError(f"{name}: the file may hold at most {MAX_FILE_BYTES:,} bytes", "transcript_too_large")
    if content.startswith(b"ooBinaryFile"):
        raise InputError(f"{name}: a binary Praat file: save it from Praat as a text file", "textgrid_binary")
    if parse := _parser(content, recording):
        text = decode(content, name)
        require_few(max(text.count("\n"), text.count("\r")), name, MAX_TEXT_LINES)
        return parse(text, name)
    if PurePath(name).suffix.lower() in SUFFIXES:
        raise InputError(f"{name}: it does not begin as a {KINDS} file does", "transcript_damaged")
    return table.parse(content, name)


def read_dialogue(content: bytes, name: str, names: Names, recording: str = "") -> Dialogue:
    """Read who says what, and when. `name` is the file's name, and `recording` that of its recording, if known."""
    parsed = _parse(content, name, recording)
    require_few(len(parsed.lines), name)
    lines = by_role(by_speaker_tier(parsed) if parsed.tiers else parsed, names, name)
    if parsed.timed:
        lines = sorted(((role, with_valid_times(line)) for role, line in lines), key=lambda each: each[1].start_s)
    return Dialogue(lines, parsed.timed, parsed.languages)


def read(content: bytes, name: str, names: Names, language: str | None, interview_id: str) -> LabelledInterview:
    """Read a transcript that comes without its recording. `language` counts unless the file names only others."""
    lines, _, languages = read_dialogue(content, name, names)
    if all(line.text is None for role, line in lines if role == "candidate"):
        message = f"{name}: it has the candidate's times but not their words, so it needs its recording"
        raise InputError(message, "needs_recording")
    said = without_backchannels(
        [Utterance(role == "interviewer", line.text, line.start_s, line.end_s) for role, line in lines]
    )
    # A part that was never transcribed would be rated as if the candidate had left it unsaid.
    if blank := next((each for each in said if each.text is None), None):
        message = f"{name}: the stretch at {clock(blank.start_s)} has no words: add them, or import its recording too"
        raise InputError(message, "words_missing", at=clock(blank.start_s))
    if languages and language not in languages:
        language = languages[0]
    if not language:
        raise InputError(f"{name}: it does not say what language it is in", "no_language")
    turns: list[dict[str, Any]] = [
        turn | {"outcome": Outcome.ANSWERED if turn["response"] else Outcome.SILENT} for turn in exchanges(said)
    ]
    return interview(name, id=interview_id, language=language, turns=turns)
