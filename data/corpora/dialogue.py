"""What the transcript readers share: speakers' lines become questions and answers."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from pydantic import ValidationError

from mensetsu.data.errors import InputError, describe
from mensetsu.data.interviews import LabelledInterview

WORD = re.compile(r"[\w○]")


class Utterance(NamedTuple):
    by_examiner: bool
    text: str


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold something, numbered as an editor does."""
    return ((number, line) for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1) if line.strip())


def joined(pieces: Iterable[str]) -> str:
    """Pieces of speech as one text, with no space where the writing has none."""
    text = " ".join(" ".join(pieces).split())
    return re.sub(r"(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff\uff00-\uffef])", "", text)


def exchanges(utterances: Iterable[Utterance]) -> list[dict[str, str]]:
    """Each run of the examiner's lines, with the run of the candidate's that follows it.

    The examiner's laugh does not take the floor, but the candidate's is an empty answer.
    What the examiner says last, with no reply, is no turn.
    """
    turns = []
    question = ""
    spoken = (line for line in utterances if WORD.search(line.text) or not line.by_examiner)
    for by_examiner, run in groupby(spoken, key=lambda line: line.by_examiner):
        text = joined(line.text for line in run if WORD.search(line.text))
        if by_examiner:
            question = text
        elif question or text:
            turns.append({"question": question, "response": text})
    return turns


def interview(where: str, **fields: Any) -> LabelledInterview:
    if not fields["turns"]:
        raise InputError(f"{where}: the candidate says nothing")
    try:
        return LabelledInterview(**fields)
    except ValidationError as error:
        raise InputError(f"{where}: {describe(error)}") from None
