"""An error detector for the lab, which runs in the fastest precision and keeps its results in the work folder."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mensetsu.data import WEIGHTS
from mensetsu.lab.progress import track

if TYPE_CHECKING:
    from mensetsu.scoring.accuracy.detector import TrainedErrorDetector

TEXTS_PER_CALL = 500


class CachedDetector:
    """Finds each text's errors once. Training and evaluating the rater read the same million words many times."""

    def __init__(self, work: Path) -> None:
        self._work = work
        self._known: dict[str, tuple[Path, dict[str, list[int]]]] = {}

    @cached_property
    def _detector(self) -> TrainedErrorDetector:
        from mensetsu.lab.train.accuracy import use_bfloat16
        from mensetsu.scoring.accuracy.detector import TrainedErrorDetector

        detector = TrainedErrorDetector()
        use_bfloat16(detector.encoder)
        return detector

    def _results(self, code: str) -> tuple[Path, dict[str, list[int]]]:
        """Return the cache file for a language's present weights, and the percentages in it by text."""
        if code not in self._known:
            digest = hashlib.sha256((WEIGHTS / f"accuracy-{code}/accuracy.safetensors").read_bytes()).hexdigest()
            self._work.mkdir(parents=True, exist_ok=True)
            (path := self._work / f"errors-{code}-{digest[:12]}.jsonl").touch()
            self._known[code] = path, dict(map(json.loads, path.read_text().splitlines()))
        return self._known[code]

    def error_probabilities(self, texts: Sequence[str], language: str) -> list[list[float]]:
        path, known = self._results(language)
        fresh = sorted(set(texts) - known.keys(), key=len)
        for start in track(range(0, len(fresh), TEXTS_PER_CALL), "finding errors") if fresh else ():
            from mensetsu.lab.train.stage import mixed_precision

            batch = fresh[start : start + TEXTS_PER_CALL]
            with mixed_precision(self._detector.encoder.device):
                found = self._detector.error_probabilities(batch, language)
            known |= {text: [round(100 * p) for p in each] for text, each in zip(batch, found, strict=True)}
            with path.open("a") as file:
                file.write("".join(json.dumps([text, known[text]]) + "\n" for text in batch))
        return [[percent / 100 for percent in known[text]] for text in texts]
