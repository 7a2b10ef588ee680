"""A part-of-speech tagger that also tells each word's role: a small two-way LSTM, run in numpy."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, islice
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from safetensors.numpy import load_file, save_file

from mensetsu.language.tokens import Token, spans

BUCKETS = 2**14
LAYERS = 2
WHOLE_WORD = 2
"""So many of a word's features stand for the whole word. With two, words seldom share them all."""
HINTS = 3
LONGEST, AT_ONCE = 200, 64
"""A longer passage is cut into pieces, and so many pieces are read together, to bound the memory."""


class Tags(NamedTuple):
    pos: str
    """The Penn Treebank's tag. A contraction has both of its tags, as in `PRP+VBZ`."""
    role: str
    """The word's relation in Universal Dependencies, such as `nsubj`. The auxiliary "have" is `perfect`."""
    opens: str
    """The kind of clause that starts at this word, if any: `relative`, `complement`, `adverbial` or `sentence`."""


def key_of(word: str) -> int:
    return crc32(word.encode())


def _bucket(feature: str) -> int:
    """Bucket 0 stands for no feature."""
    return key_of(feature) % (BUCKETS - 1) + 1


@lru_cache(20_000)
def _spelling(word: str) -> list[int]:
    endings = (f"-{word[-size:]}" for size in (1, 2, 3, 4))
    return [*map(_bucket, [f"w{word}", f"{word[::-1]}w", *endings, f"{word[:3]}-"])]


def features(tokens: Sequence[Token], text: str = "") -> np.ndarray:
    """A row of buckets for each word. Capitals and punctuation count only if the text as written is given."""
    hints = np.zeros((len(tokens), HINTS), int)
    places = spans(text, tokens) if text else []
    for index, (start, end) in enumerate(places):
        written = text[start:end]
        case = "upper" if written.isupper() and len(written) > 1 else "title" if written[:1].isupper() else "lower"
        after = text[end : places[index + 1][0] if index + 1 < len(places) else None].strip()[:1]
        apostrophe = "inside" * (len(written) > len(tokens[index].surface))
        hints[index] = [_bucket(f"<{hint}>") if hint else 0 for hint in (case, after, apostrophe)]
    return np.hstack([[_spelling(token.lemma) for token in tokens], hints])


@dataclass(frozen=True)
class Tagger:
    tensors: dict[str, np.ndarray]
    labels: dict[str, list[str]]
    """The choices for each field, in the order of the last layer's outputs."""

    @classmethod
    def load(cls, folder: Path) -> Tagger:
        stored = load_file(folder / "tagger.safetensors")
        tensors = {name: each.astype(np.float32) if each.dtype == np.float16 else each for name, each in stored.items()}
        return cls(tensors, json.loads((folder / "tagger.json").read_bytes()))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        halved = {
            name: np.ascontiguousarray(each, np.float16 if each.dtype == np.float32 else each.dtype)
            for name, each in self.tensors.items()
        }
        save_file(halved, folder / "tagger.safetensors")
        (folder / "tagger.json").write_text(json.dumps(self.labels) + "\n")

    def tag(self, tokens: Sequence[Token], text: str = "") -> list[Tags]:
        return self.tag_all([(tokens, text)])[0]

    def tag_all(self, passages: Sequence[tuple[Sequence[Token], str]]) -> list[list[Tags]]:
        """Many passages are read in step, which is several times quicker than one by one."""
        rows = [self._rows.get(key_of(token.lemma), 0) for tokens, _ in passages for token in tokens]
        if not rows:
            return [[] for _ in passages]
        buckets = np.vstack([features(tokens, text) for tokens, text in passages if tokens])
        lengths = [min(len(words) - at, LONGEST) for words, _ in passages for at in range(0, len(words), LONGEST)]
        tags: list[Tags] = []
        for first in range(0, len(lengths), AT_ONCE):
            batch = np.array(lengths[first : first + AT_ONCE])
            words = slice(len(tags), len(tags) + batch.sum())
            tags += self._best(self._scores(rows[words], buckets[words], batch))
        each = iter(tags)
        return [list(islice(each, len(tokens))) for tokens, _ in passages]

    def _best(self, scores: np.ndarray) -> list[Tags]:
        ends = np.cumsum([*map(len, self.labels.values())])
        best = dict(zip(self.labels, (each.argmax(axis=1) for each in np.hsplit(scores, ends[:-1])), strict=True))
        return list(map(Tags, *([self.labels[name][each] for each in best[name].tolist()] for name in Tags._fields)))

    def _scores(self, rows: list[int], buckets: np.ndarray, lengths: np.ndarray) -> np.ndarray:
        tensors, longest_first = self.tensors, np.argsort(-lengths)
        places, passages = np.nonzero(np.arange(lengths.max())[:, None] < lengths[longest_first])
        ends, sizes = np.cumsum(lengths)[longest_first][passages], lengths[longest_first][passages]
        orders = np.stack([ends - sizes + places, ends - 1 - places])
        states = [tensors["words"][rows] * tensors["scale"] + tensors["buckets"][buckets].sum(axis=1)]
        for layer in range(LAYERS):
            read = self._read(states[-1][orders], np.bincount(places).tolist(), layer)
            states.append(np.hstack([each[np.argsort(order)] for each, order in zip(read, orders, strict=True)]))
        return np.hstack(states) @ tensors["labels"] + tensors["labels.bias"]

    def _read(self, inputs: np.ndarray, counts: list[int], layer: int) -> np.ndarray:
        """Both ways at once. The inputs run by step, and `counts` says how many passages last until each step.

        The gates come first, and their weights are halved, so that one tanh serves for the sigmoids too.
        """
        reading, memory, bias = (self.tensors[f"{part}.{layer}"] for part in ("reading", "memory", "bias"))
        width, steps = memory.shape[1], inputs @ reading + bias
        state, cell = np.zeros((2, 2, counts[0], width), np.float32)
        outputs = []
        for count, end in zip(counts, accumulate(counts), strict=True):
            step = np.tanh(steps[:, end - count : end] + state[:, :count] @ memory)
            gates = step * 0.5 + 0.5
            cell = gates[..., width : 2 * width] * cell[:, :count] + gates[..., :width] * step[..., 3 * width :]
            outputs.append(state := gates[..., 2 * width : 3 * width] * np.tanh(cell))
        return np.concatenate(outputs, axis=1)

    @cached_property
    def _rows(self) -> dict[int, int]:
        """Row 0 is for a word that is not known."""
        return {key: row for row, key in enumerate(self.tensors["keys"].tolist(), 1)}
