"""A tagger for parts of speech, syntactic roles and clause starts: a small bidirectional LSTM, run in numpy."""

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
"""The number of embeddings into which a word's features are hashed."""
LAYERS = 2
WHOLE_WORD_FEATURES = 2
"""The number of leading features that hash the whole word. With two, different words seldom collide in both."""
WRITTEN_FEATURES = 3
"""The number of trailing features that need the written text: case, next punctuation mark and apostrophe."""
MAX_PIECE_WORDS = 200
"""The length of the pieces into which a longer passage is cut, to bound memory use."""
PIECES_PER_BATCH = 64
"""The number of pieces that are tagged together, to bound memory use."""


class Tags(NamedTuple):
    """The tagger's three labels for one word."""

    pos: str
    """The Penn Treebank tag. A contraction has both of its tags, as in `PRP+VBZ`."""
    role: str
    """The word's relation in Universal Dependencies, such as `nsubj`. The auxiliary "have" is `perfect`."""
    opens: str
    """The kind of clause that starts at this word, if any: `relative`, `complement`, `adverbial` or `sentence`."""


def key_of(word: str) -> int:
    """Return the hash under which the weights store a word, in place of the word itself."""
    return crc32(word.encode())


def _bucket(feature: str) -> int:
    """Hash a feature to a bucket number. Bucket 0 is reserved for a missing feature."""
    return key_of(feature) % (BUCKETS - 1) + 1


@lru_cache(20_000)
def _spelling_buckets(word: str) -> list[int]:
    endings = (f"-{word[-size:]}" for size in (1, 2, 3, 4))
    return [*map(_bucket, [f"w{word}", f"{word[::-1]}w", *endings, f"{word[:3]}-"])]


def features(tokens: Sequence[Token], text: str = "") -> np.ndarray:
    """Return one row of hashed features per word. Case and punctuation count only if the written `text` is given."""
    hints = np.zeros((len(tokens), WRITTEN_FEATURES), int)
    places = spans(text, tokens) if text else []
    for index, (start, end) in enumerate(places):
        written = text[start:end]
        case = "upper" if written.isupper() and len(written) > 1 else "title" if written[:1].isupper() else "lower"
        after = text[end : places[index + 1][0] if index + 1 < len(places) else None].strip()[:1]
        apostrophe = "inside" if len(written) > len(tokens[index].surface) else ""
        hints[index] = [_bucket(f"<{hint}>") if hint else 0 for hint in (case, after, apostrophe)]
    return np.hstack([[_spelling_buckets(token.lemma) for token in tokens], hints])


@dataclass(frozen=True)
class Tagger:
    """A trained tagger's weights and labels, with the code that runs it."""

    tensors: dict[str, np.ndarray]
    labels: dict[str, list[str]]
    """The possible labels for each field of `Tags`, in the order of the last layer's outputs."""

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
        """Tag many (tokens, written text) passages in batches, which is several times faster than one by one."""
        rows = [self._rows.get(key_of(token.lemma), 0) for tokens, _ in passages for token in tokens]
        if not rows:
            return [[] for _ in passages]
        buckets = np.vstack([features(tokens, text) for tokens, text in passages if tokens])
        lengths = [
            min(len(words) - at, MAX_PIECE_WORDS)
            for words, _ in passages
            for at in range(0, len(words), MAX_PIECE_WORDS)
        ]
        tags: list[Tags] = []
        for first in range(0, len(lengths), PIECES_PER_BATCH):
            batch = np.array(lengths[first : first + PIECES_PER_BATCH])
            words = slice(len(tags), len(tags) + batch.sum())
            tags += self._best_tags(self._scores(rows[words], buckets[words], batch))
        each = iter(tags)
        return [list(islice(each, len(tokens))) for tokens, _ in passages]

    def _best_tags(self, scores: np.ndarray) -> list[Tags]:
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
            read = self._run_layer(states[-1][orders], np.bincount(places).tolist(), layer)
            states.append(np.hstack([each[np.argsort(order)] for each, order in zip(read, orders, strict=True)]))
        return np.hstack(states) @ tensors["labels"] + tensors["labels.bias"]

    def _run_layer(self, inputs: np.ndarray, counts: list[int], layer: int) -> np.ndarray:
        """Run one LSTM layer in both directions at once.

        The inputs are ordered by time step, and `counts` gives the number of passages that are still running at each
        step. The gates come first in the weights and are halved, so that one tanh also computes their sigmoids.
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
        """The embedding row for each word's hash. Row 0 is reserved for unknown words."""
        return {key: row for row, key in enumerate(self.tensors["keys"].tolist(), 1)}
