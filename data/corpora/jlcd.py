"""Reader for NINJAL's Japanese learner conversation database. It follows the published description of the format."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from mensetsu.data.corpora.backchannels import without_backchannels
from mensetsu.data.corpora.dialogue import Utterance, broken_line, exchanges, interview, joined, numbered_lines
from mensetsu.data.corpora.ninjal import LANGUAGE, spoken
from mensetsu.data.errors import InputError
from mensetsu.data.files.tables import read_id
from mensetsu.data.interviews import LabelledInterview

LINE_START = re.compile(r"[ \t\u3000]*(?:★\d+★\s*)?([TＴIＩ])\s*[:：]")
# A slip of the tongue is written said[intended]. The group is empty, so that only what was said is kept.
INTENDED_FORM = re.compile(r"\[[^\[\]]*\]()")


def read(text: str, name: str) -> Iterator[LabelledInterview]:
    """Yield the one interview in a file. Lines marked T: are the tester's, and lines marked I: the candidate's."""
    turns: list[tuple[int, bool, list[str]]] = []
    for number, line in numbered_lines(text):
        if start := LINE_START.match(line):
            turns.append((number, start[1] in "TＴ", [line[start.end() :]]))
        elif not turns or re.fullmatch(r"★\d+★\s*", line):
            continue
        elif line[0].isspace():
            turns[-1][2].append(line)
        else:
            raise broken_line(name, number, "expected T: or I:, or an indented line that continues a turn")
    if not turns:
        raise InputError(f"{name}: no line starts with T: or I:", "not_transcript")
    utterances = [
        Utterance(by_tester, spoken(joined(lines), INTENDED_FORM, name, number)) for number, by_tester, lines in turns
    ]
    said = exchanges(without_backchannels(utterances))
    yield interview(name, id=read_id(PurePath(name).stem, name), language=LANGUAGE, turns=said)
