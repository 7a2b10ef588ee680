"""Test data for the tutor's corrections: learners' sentences with reference corrections, and native speakers' text."""

from __future__ import annotations

import csv
import gzip
import json
import re
import tarfile
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mensetsu.data.corpora import nict
from mensetsu.data.errors import InputError

WRITTEN = Path(__file__).with_name("learner_sentences.txt")
TAG = re.compile(r"""<(?P<closing>/?)(?P<name>[\w?.]+)(?:[^<>]*?crr="(?P<right>[^"]*)")?[^<>]*>|[^<]+""")
"""Matches one tag of the NICT JLE markup, with its correction (`crr`) if it has one, or the text between tags."""
FALSE_STARTS = frozenset({"SC", "SC?"})
"""The NICT JLE tags around words that the speaker went on to correct."""
END = "\x00"
"""A marker inserted at each sentence end, so that a turn and its corrected version split at the same places."""
CHATS = 150
"""The number of RealPersonaChat dialogues that are read."""


class Corrected(NamedTuple):
    """A sentence and its reference corrections. A sentence with no error is its own reference."""

    text: str
    references: tuple[str, ...]


def _bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}") from None


def _tidy(text: str) -> str:
    """Normalise the spacing, the punctuation and the first capital of a sentence whose tags have been removed."""
    text = re.sub(r"\s+([.,?!])", r"\1", " ".join(text.split()).replace("O K", "OK"))
    text = re.sub(r"([.,?!])[.,?!]+", r"\1", text).lstrip(".,?! ")
    return text[:1].upper() + text[1:]


def tagged_turn(line: str, false_starts: bool = False) -> list[Corrected]:
    """Parse one turn of NICT JLE markup into sentences, each with its correction.

    Error tags can nest, and the outermost one gives the final wording. False starts are dropped unless `false_starts`
    is true.
    """
    unspoken = nict.UNSPOKEN if false_starts else nict.UNSPOKEN | FALSE_STARTS
    said, right, hidden, errors = "", "", list[str](), list[str]()
    for token in TAG.finditer(line):
        name, words = token["name"], ""
        if token["closing"]:
            for opened in (hidden, errors):
                if opened[-1:] == [name]:
                    opened.pop()
        elif name in unspoken:
            words = nict.MASK if name == "H" and not hidden else ""
            hidden.append(name)
        elif token["right"] is not None and not hidden:
            right += "" if errors else f" {token['right']} "
            errors.append(name)
        elif not name and not hidden:
            words = token[0] if errors else re.sub(r"[.?!]", rf"\g<0>{END}", token[0])
        said, right = said + words, right + ("" if errors else words)
    pairs = zip(map(_tidy, said.split(END)), map(_tidy, right.split(END)), strict=True)
    return [Corrected(text, (reference,)) for text, reference in pairs if text]


def interview_turns(root: Path, folder: str, keep: Callable[[int], bool] = lambda _: True) -> Iterator[str]:
    """Yield the candidates' turns, with their markup, from one folder of the NICT JLE archive.

    `keep` selects files by their position in the folder.
    """
    path = root / "en/nict_jle/original_markup.tar.gz"
    try:
        with tarfile.open(path) as archive:
            files = {
                each.name: file.read()
                for each in archive
                if folder in each.name and (file := archive.extractfile(each))
            }
    except (OSError, tarfile.TarError) as error:
        raise InputError(f"{path} cannot be read: {error}") from None
    for name in (name for number, name in enumerate(sorted(files)) if keep(number)):
        yield from re.findall("<B>(.*)</B>", files[name].decode("utf-8", "replace"))


def jfleg(root: Path, split: str) -> list[Corrected]:
    """Return JFLEG's sentences with their four references, removing the files' space before clitics and punctuation."""
    columns = [
        _bytes(root / f"en/jfleg/{split}.{name}").decode().splitlines()
        for name in ("src", *(f"ref{n}" for n in range(4)))
    ]
    rows = (
        [re.sub(r" (n't|'\w{0,2}\b|[.,?!;:])", r"\1", each).strip() for each in row]
        for row in zip(*columns, strict=True)
    )
    return [Corrected(text, tuple(references)) for text, *references in rows]


def written() -> list[Corrected]:
    """Return the model-written Japanese learner sentences with their corrections."""
    rows = (line.split(" ") for line in WRITTEN.read_text("utf-8").splitlines() if not line.startswith("#"))
    return [Corrected(text, tuple(references) or (text,)) for text, *references in rows]


def chat_sentences(root: Path, half: int) -> list[str]:
    """Return native speakers' sentences from RealPersonaChat. Each `half` (0 or 1) reads different dialogues."""
    lines = gzip.decompress(_bytes(root / "ja/real_persona_chat/dialogues.jsonl.gz")).splitlines()
    said = (text for line in islice(lines[half::20], CHATS) for _, text in json.loads(line)["utterances"])
    return [sentence for text in said for sentence in re.findall(r"[^。！？!?\n]+[。！？!?]*", text)]


def jlpt_readings(root: Path) -> list[tuple[str, str]]:
    """Return the spelling and the kana reading of each JLPT word that is written in kanji."""
    lists = (_bytes(root / f"ja/jlpt_vocab/n{level}.csv").decode().splitlines() for level in range(1, 6))
    return [(row["kanji"], row["kana"]) for lines in lists for row in csv.DictReader(lines) if row["kanji"]]
