"""Labelled sentence pairs for the paraphrase model: SNLI, JGLUE's JNLI, and model-written everyday sentences."""

from __future__ import annotations

import gzip
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product
from pathlib import Path
from typing import Any, NamedTuple

from mensetsu.data.errors import InputError

SNLI_DEV_TRAINED, SNLI_DEV_KEPT, JNLI_KEPT = 2_400, 600, 300
"""How many SNLI dev pairs are trained on, and how many SNLI and JNLI dev pairs are held out for validation."""
UNRELATED_PAIRS = 200

RESTATEMENTS = Path(__file__).with_name("restatements.txt")


class Pair(NamedTuple):
    """Two sentences in one language, and a label for how their meanings relate."""

    one: str
    other: str
    language: str
    label: str


def read_wordings(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    """Yield the language code and the groups of wordings on each line of a model-written data file.

    A line is `language | group | group | ...`, with `/` between the wordings of a group.
    """
    for line in path.read_text("utf-8").splitlines():
        if not line.startswith("#"):
            code, *parts = line.split("|")
            yield code.strip(), [[way.strip() for way in part.split("/") if way.strip()] for part in parts]


def written(split: str) -> list[Pair]:
    """Return the model-written pairs of a split, labelled "same", "contradiction" or "different".

    A line of the file is `language | ways to say a thing | ways to say its opposite | other things`, with `/` between
    the ways.
    """
    pairs = []
    for code, (same, opposite, others) in read_wordings(Path(__file__).with_name(f"paraphrases_{split}.txt")):
        labelled = {
            "same": [*combinations(same, 2), *combinations(opposite, 2)],
            "contradiction": list(product(same, opposite)),
            "different": list(product(same, others)),
        }
        pairs += [Pair(*texts, code, label) for label, found in labelled.items() for texts in found]
    return pairs


def unrelated(pairs: list[Pair], seed: int) -> list[Pair]:
    """Make extra "different" pairs by matching sentences of one language that are far apart in `pairs`."""
    rng, found = random.Random(seed), []
    for code in dict.fromkeys(pair.language for pair in pairs):
        own = [pair for pair in pairs if pair.language == code]
        for index in rng.sample(range(len(own)), UNRELATED_PAIRS // 2):
            found.append(Pair(own[index].one, own[index - len(own) // 3].other, code, "different"))
    return found


@dataclass(frozen=True)
class Corpora:
    """Reads the natural language inference corpora (SNLI and JNLI) from the data folder."""

    root: Path

    def _rows(self, name: str) -> Iterator[dict[str, Any]]:
        try:
            with gzip.open(self.root / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
                yield from map(json.loads, file)
        except OSError as error:
            raise InputError(f"{self.root / name}.jsonl.gz: {error.strerror or error}") from None

    def _snli(self, split: str) -> list[Pair]:
        """Return SNLI's pairs, shuffled by premise.

        A slice is then a fair sample, and shares almost no premise with another slice.
        """
        pairs = [Pair(row["premise"], row["hypothesis"], "en", row["label"]) for row in self._rows(f"en/snli/{split}")]
        return sorted(pairs, key=lambda pair: random.Random(pair.one).random())

    def _jnli(self, split: str) -> list[Pair]:
        rows = sorted(self._rows(f"ja/jglue/jnli_{split}"), key=lambda row: row["yjcaptions_id"].split("-")[0])
        return [Pair(row["sentence1"], row["sentence2"], "ja", row["label"]) for row in rows]

    def inference(self, split: str) -> list[Pair]:
        """Return the English and Japanese inference pairs of the "train", "dev" or "test" split.

        The data folder has no JNLI training split and only a small SNLI one, so parts of both dev sets are used for
        training.
        """
        if split == "test":
            return self._snli("test") + self._jnli("test")
        english, japanese = self._snli("dev"), self._jnli("valid")
        if split == "dev":
            return english[:SNLI_DEV_KEPT] + japanese[:JNLI_KEPT]
        return self._snli("train") + english[SNLI_DEV_KEPT:][:SNLI_DEV_TRAINED] + japanese[JNLI_KEPT:]
