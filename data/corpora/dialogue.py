"""Helpers that the corpus readers share, to turn speakers' lines into questions and answers."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from pydantic import ValidationError

from mensetsu.data.errors import InputError, describe
from mensetsu.data.interviews import MAX_TEXT_CHARS, MAX_TURNS, LabelledInterview

WORD = re.compile(r"[\w○]")


class Utterance(NamedTuple):
    """One line of a transcript, and whether the examiner or the candidate said it."""

    by_examiner: bool
    text: str | None
    """The words, or None if they have not been transcribed."""
    start_s: float = math.nan
    """The start in seconds. With no times it is NaN, so that every comparison of times is false."""
    end_s: float = math.nan


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each non-blank line with its line number, counting from 1 as a text editor does."""
    return ((number, line) for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1) if line.strip())


def joined(pieces: Iterable[str]) -> str:
    """Join pieces of text with single spaces, but with no space between two Japanese characters."""
    text = " ".join(" ".join(pieces).split())
    return re.sub(r"(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff\uff00-\uffef])", "", text)


def exchanges(utterances: Iterable[Utterance]) -> list[dict[str, str]]:
    """Group a transcript into turns: consecutive examiner lines, and the candidate lines that follow them.

    An examiner's line with no words, such as a laugh, is ignored. A candidate's line with no words is an empty answer.
    Closing words from the examiner that get no reply are dropped.
    """
    turns = []
    question = ""
    spoken = (line for line in utterances if WORD.search(line.text or "") or not line.by_examiner)
    for by_examiner, run in groupby(spoken, key=lambda line: line.by_examiner):
        text = joined(line.text for line in run if line.text and WORD.search(line.text))
        if by_examiner:
            question = text
        elif question or text:
            turns.append({"question": question, "response": text})
    return turns


def broken_line(name: str, number: int, problem: str) -> InputError:
    """Return the error for a line that does not follow its file's notation."""
    return InputError(f"{name}, line {number}: {problem}", "transcript_line", line=number)


def interview(where: str, **fields: Any) -> LabelledInterview:
    """Build a validated interview, or raise an InputError that starts with the file position `where`."""
    if not fields["turns"]:
        raise InputError(f"{where}: the candidate says nothing", "candidate_silent")
    try:
        return LabelledInterview(**fields)
    except ValidationError as error:
        raise over_limits(where, error) from None


def over_limits(where: str, error: ValidationError) -> InputError:
    """Return the error for an interview that has too many turns, or too long a question or answer."""
    return InputError(f"{where}: {describe(error)}", "interview_too_long", turns=MAX_TURNS, characters=MAX_TEXT_CHARS)
