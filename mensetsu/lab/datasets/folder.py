"""The research data folder, and the splits that the shipped models are trained and measured on."""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path

from mensetsu.data.interviews import LabelledInterview, read_interviews
from mensetsu.data.levels import Function

EXTRA_LABELS = Path(__file__).with_name("turn_labels.txt")
EXTRA_DEV_INTERVIEWS = 48
CODES = dict(zip("xyfdncoh", Function, strict=True))


def read_all(*paths: Path) -> list[LabelledInterview]:
    return [interview for path in paths for interview in read_interviews(path, LabelledInterview)]


def with_labels(interview: LabelledInterview, codes: str) -> LabelledInterview:
    turns = [
        turn.model_copy(update={"function": CODES[code], "difficulty": CODES[code].difficulty, "appropriate": not bad})
        for turn, (code, bad) in zip(interview.turns, re.findall(r"([a-z])(!?)", codes), strict=True)
    ]
    return interview.model_copy(update={"turns": tuple(turns)})


class DataFolder:
    def __init__(self, root: Path) -> None:
        self.root = root

    @cached_property
    def english(self) -> list[LabelledInterview]:
        """The NICT JLE interviews: 1,026 with people's ratings, and ten of native speakers."""
        return read_all(self.root / "en/nict_jle/interviews.jsonl.gz")

    @cached_property
    def japanese(self) -> list[LabelledInterview]:
        return read_all(self.root / "ja/written_interviews/interviews.jsonl")

    @cached_property
    def _extra(self) -> list[LabelledInterview]:
        by_id = {interview.id: interview for interview in self.english}
        lines = [line.split() for line in EXTRA_LABELS.read_text("utf-8").splitlines() if not line.startswith("#")]
        return [with_labels(by_id[name], codes) for name, codes in lines]

    def _turns(self, split: str) -> list[LabelledInterview]:
        return read_all(self.root / f"en/nict_jle/turns_{split}.jsonl")

    @cached_property
    def turns_train(self) -> list[LabelledInterview]:
        return self._turns("train") + self._extra[EXTRA_DEV_INTERVIEWS:]

    @cached_property
    def turns_dev(self) -> list[LabelledInterview]:
        """The given dev split has 58 failed answers, too few to set a threshold on, so it is enlarged."""
        return self._turns("dev") + self._extra[:EXTRA_DEV_INTERVIEWS]

    @cached_property
    def turns_test(self) -> list[LabelledInterview]:
        return self._turns("test")
