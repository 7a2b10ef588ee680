"""Reader for I-JAS, a corpus of learners' Japanese. It follows the published description of the format."""

import re
from collections import defaultdict
from collections.abc import Iterator

from mensetsu.data.corpora.backchannels import without_backchannels
from mensetsu.data.corpora.dialogue import Utterance, broken_line, exchanges, interview, numbered_lines
from mensetsu.data.corpora.ninjal import LANGUAGE, spoken
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import LabelledInterview

LINE_START = re.compile(r"\s*(?P<learner>[A-Z]{3}\d+)-(?P<task>[A-Z]+\d*)-\d+-(?P<role>[CK])(?![A-Za-z0-9])[\s:：,]*")
# An annotated word: [surface=TAG=corrected], or [surface=TAG] where there is nothing to correct.
FORM = re.compile(r"\[([^\[\]=]*)=[^\[\]]*\]")


def read(text: str, name: str) -> Iterator[LabelledInterview]:
    """Yield one interview for each task of each learner in the text. `name` is the file's name, for errors."""
    tasks: dict[tuple[str, str], list[Utterance]] = defaultdict(list)
    for number, line in numbered_lines(text):
        if start := LINE_START.match(line):
            utterance = Utterance(start["role"] == "C", spoken(line[start.end() :], FORM, name, number))
            tasks[start["learner"], start["task"]].append(utterance)
        elif tasks:
            raise broken_line(name, number, "expected an id such as EAU01-I-00010-K, which ends in C or K")
    if not tasks:
        raise InputError(f"{name}: no line starts with an id such as EAU01-I-00010-K", "not_transcript")
    for (learner, task), utterances in tasks.items():
        turns = exchanges(without_backchannels(utterances))
        yield interview(name, id=f"{learner}-{task}", language=LANGUAGE, turns=turns, speaker=learner)
