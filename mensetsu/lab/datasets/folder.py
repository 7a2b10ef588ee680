"""The research data folder, and the data splits on which the shipped models are trained and evaluated."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path

from mensetsu.data.interviews import LabelledInterview, read_interviews
from mensetsu.data.levels import Function

EXTRA_LABELS = Path(__file__).with_name("turn_labels.txt")
WRITTEN = Path(__file__).with_name("written_interviews.jsonl")
"""Model-written, model-labelled interviews in both languages, with realistic errors and indirect answers."""
EXTRA_DEV_INTERVIEWS = 48
"""How many interviews at the top of turn_labels.txt join the dev set. The rest join the training set."""
CODES = dict(zip("xyfdncoh", Function, strict=True))
"""The question function for which each letter in turn_labels.txt stands."""


def read_all(*paths: Path) -> list[LabelledInterview]:
    """Read the labelled interviews in all the given files."""
    return [interview for path in paths for interview in read_interviews(path, LabelledInterview)]


def with_labels(interview: LabelledInterview, codes: str) -> LabelledInterview:
    """Return the interview with its turns labelled from a line of turn_labels.txt.

    `codes` has a letter for each turn's function, followed by "!" if the answer was inappropriate.
    """
    turns = [
        turn.model_copy(update={"function": CODES[code], "difficulty": CODES[code].difficulty, "appropriate": not bad})
        for turn, (code, bad) in zip(interview.turns, re.findall(r"([a-z])(!?)", codes), strict=True)
    ]
    return interview.model_copy(update={"turns": tuple(turns)})


class DataFolder:
    """The interview corpora in the research data folder, each loaded on first use."""

    def __init__(self, root: Path) -> None:
        self.root = root

    @cached_property
    def english(self) -> list[LabelledInterview]:
        """The NICT JLE interviews: 1,026 of learners, with human ratings, and ten of native speakers."""
        return read_all(self.root / "en/nict_jle/interviews.jsonl.gz")

    @cached_property
    def japanese(self) -> list[LabelledInterview]:
        """The model-written, model-labelled Japanese interviews."""
        return read_all(self.root / "ja/written_interviews/interviews.jsonl")

    def written(self, code: str) -> list[LabelledInterview]:
        """Return the model-written interviews in a language that come with the lab, and not with the data folder."""
        return [each for each in self._written if each.language == code]

    @cached_property
    def _written(self) -> list[LabelledInterview]:
        return read_all(WRITTEN)

    @cached_property
    def _extra(self) -> list[LabelledInterview]:
        """The English interviews whose turns are labelled in turn_labels.txt."""
        by_id = {interview.id: interview for interview in self.english}
        lines = [line.split() for line in EXTRA_LABELS.read_text("utf-8").splitlines() if not line.startswith("#")]
        return [with_labels(by_id[name], codes) for name, codes in lines]

    def _turns(self, split: str) -> list[LabelledInterview]:
        return read_all(self.root / f"en/nict_jle/turns_{split}.jsonl")

    @cached_property
    def turns_train(self) -> list[LabelledInterview]:
        """The English interviews with labelled turns that the judge is trained on."""
        return self._turns("train") + self._extra[EXTRA_DEV_INTERVIEWS:]

    @cached_property
    def turns_dev(self) -> list[LabelledInterview]:
        """The English interviews with labelled turns that form the judge's dev set.

        The folder's own dev split has only 58 inappropriate answers, too few to set a threshold on, so interviews
        from turn_labels.txt are added.
        """
        return self._turns("dev") + self._extra[:EXTRA_DEV_INTERVIEWS]

    @cached_property
    def turns_test(self) -> list[LabelledInterview]:
        """The English interviews with labelled turns that the judge is tested on."""
        return self._turns("test")
