"""Training of the English tagger. Torch is needed only here: the trained tagger runs in numpy."""

from __future__ import annotations

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from mensetsu.lab.datasets.treebank import Labels, Tree
from mensetsu.lab.progress import track
from mensetsu.language.tagger import BUCKETS, LAYERS, WHOLE_WORD_FEATURES, WRITTEN_FEATURES, Tagger, features, key_of
from mensetsu.language.tokens import Tokeniser

EMBEDDING, WIDTH, ARC_WIDTH = 96, 128, 64
EPOCHS = 20
BATCH_WORDS = 640
LEARNING_RATE = 6e-3
DROPOUT = 0.25
BARE_SHARE = 0.35
"""The share of training sentences shown as in a transcript: without capitals or punctuation, and often joined."""
PLAIN_SHARE = 0.6
"""The share of sentences with no subordinate clause that each epoch uses, since the tagger learns least from them."""
LOSS_WEIGHTS = {"pos": 1.0, "role": 1.0, "opens": 2.0, "within": 1.0}
UNLABELLED = -100
"""The target value that torch's cross-entropy ignores."""


class Passage(NamedTuple):
    """The inputs and targets of one or more sentences, as arrays with a row for each word."""

    words: np.ndarray
    buckets: np.ndarray
    labels: np.ndarray
    heads: np.ndarray

    def bare(self) -> Passage:
        """Return a copy without the features for capitals and punctuation."""
        return self._replace(buckets=self.buckets * (np.arange(self.buckets.shape[1])[::-1] >= WRITTEN_FEATURES))

    def then(self, other: Passage) -> Passage:
        """Return this passage followed by `other`, with the head indices of `other` shifted to match."""
        other = other._replace(heads=np.where(other.heads < 0, other.heads, other.heads + len(self.heads)))
        return Passage(*map(np.concatenate, zip(self, other, strict=True)))


class Network(nn.Module):
    """The trainable torch version of the bidirectional LSTM that `Tagger` runs in numpy.

    The network also learns to predict each word's syntactic head, an auxiliary task that teaches it where clauses
    attach.
    """

    def __init__(self, vectors: np.ndarray, outputs: int) -> None:
        super().__init__()
        self.vectors = torch.from_numpy(np.vstack([np.zeros_like(vectors[:1]), vectors]))
        self.narrow = nn.Linear(vectors.shape[1], EMBEDDING, bias=False)
        self.buckets = nn.EmbeddingBag(BUCKETS, EMBEDDING, mode="sum", padding_idx=0)
        # Start at zero, so that a hash bucket that never occurs in training has no effect.
        nn.init.zeros_(self.buckets.weight)
        sizes = [EMBEDDING] + [2 * WIDTH] * LAYERS
        self.layers = nn.ModuleList(nn.LSTM(size, WIDTH, bidirectional=True) for size in sizes[:-1])
        self.labels = nn.Linear(sum(sizes), outputs)
        self.arcs = nn.Linear(2 * WIDTH, 2 * ARC_WIDTH)
        self.distances = nn.Parameter(torch.zeros(33))
        self._mask = functional.dropout(torch.ones(2**22), DROPOUT)

    def _dropped(self, state: torch.Tensor) -> torch.Tensor:
        """Apply dropout with a random slice of one precomputed mask. Fresh masks would take a third of the time."""
        start = int(torch.randint(len(self._mask) - state.numel(), ()))
        return state * self._mask[start : start + state.numel()].view(state.shape)

    def forward(self, words: torch.Tensor, buckets: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        spelling = self.buckets(buckets.flatten(0, 1)).unflatten(0, words.shape)
        states = [self._dropped(self.narrow(self._dropped(self.vectors[words])) + spelling)]
        for layer in self.layers:
            states.append(self._dropped(layer(states[-1])[0]))
        queries, head_keys = self.arcs(states[-1]).transpose(0, 1).chunk(2, 2)
        places = torch.arange(len(words))
        nearness = self.distances[(places[:, None] - places).clamp(-16, 16) + 16]
        arcs = queries @ head_keys.transpose(1, 2) / ARC_WIDTH**0.5 + 5 * nearness
        return self.labels(torch.cat(states, 2)), arcs.transpose(0, 1)

    def tensors(self) -> dict[str, np.ndarray]:
        """Export the weights in the layout that `Tagger` loads."""
        saved = {name: tensor.numpy() for name, tensor in self.state_dict().items()}
        words = self.vectors.numpy() @ saved["narrow.weight"].T
        scale = np.abs(words).max(axis=0) / 127
        tensors = {"words": np.round(words / scale).astype(np.int8), "scale": scale, "buckets": saved["buckets.weight"]}

        def both_ways(name: str) -> np.ndarray:
            enter, forget, new, leave = np.split(np.stack([saved[name], saved[f"{name}_reverse"]]), 4, axis=1)
            return np.hstack([enter / 2, forget / 2, leave / 2, new]).reshape(2, 4 * WIDTH, -1).swapaxes(1, 2)

        for n in range(LAYERS):
            tensors[f"reading.{n}"] = both_ways(f"layers.{n}.weight_ih_l0")
            tensors[f"memory.{n}"] = both_ways(f"layers.{n}.weight_hh_l0")
            tensors[f"bias.{n}"] = both_ways(f"layers.{n}.bias_ih_l0") + both_ways(f"layers.{n}.bias_hh_l0")
        return tensors | {"labels": saved["labels.weight"].T, "labels.bias": saved["labels.bias"]}


def _batches(passages: Sequence[Passage], rng: random.Random) -> Iterator[Passage]:
    """Yield batches of passages of equal length, so that no padding is needed.

    Each array is indexed by word position, and then by passage. A share `BARE_SHARE` of the passages first lose their
    capitals and punctuation, and may be joined.
    """
    by_length, bare = defaultdict[int, list[Passage]](list), list[Passage]()
    for passage in rng.sample(passages, len(passages)):
        if rng.random() >= BARE_SHARE:
            by_length[len(passage.words)].append(passage)
        elif bare and len(bare[-1].words) + len(passage.words) <= 36 and rng.random() < 0.7:
            bare[-1] = bare[-1].then(passage.bare())
        else:
            bare.append(passage.bare())
    for passage in bare:
        by_length[len(passage.words)].append(passage)
    for length, same_length in by_length.items():
        rng.shuffle(same_length)
        count = -(-len(same_length) * length // BATCH_WORDS)
        # Skip lengths with under three passages: the few very long sentences would each take a whole step.
        for start in range(count if len(same_length) >= 3 else 0):
            if same_length[start::count]:
                yield Passage(*(np.stack(each, axis=1) for each in zip(*same_length[start::count], strict=True)))


def fit_tagger(
    trees: Sequence[Tree], tokeniser: Tokeniser, vectors: dict[str, np.ndarray], seed: int, epochs: int = EPOCHS
) -> Tagger:
    """Train a tagger on treebank sentences. `vectors` gives a pretrained embedding for each known word."""
    rng, rows = random.Random(seed), {word: row for row, word in enumerate(vectors, 1)}
    torch.manual_seed(seed)
    trees = [tree for tree in trees if tokeniser.tokens(tree.text)]
    wordings = [[(each, tokeniser.tokens(each.text)) for each in (tree, *tree.reworded())] for tree in trees]
    truths = [[tree.labels(tokens) for tree, tokens in each] for each in wordings]
    known = [word for each in truths for word in each[0] if word]
    labels = {
        name: sorted(label for label, count in Counter(getattr(word, name) for word in known).items() if count >= 3)
        for name in LOSS_WEIGHTS
    }
    numbers = {name: {label: number for number, label in enumerate(each)} for name, each in labels.items()}

    def numbered(word: Labels | None) -> list[int]:
        return [each.get(getattr(word, name), UNLABELLED) if word else UNLABELLED for name, each in numbers.items()]

    sentences = [
        [
            Passage(
                np.array([rows.get(token.lemma, 0) for token in tokens]),
                features(tokens, tree.text),
                np.array([*map(numbered, truth)]),
                np.array([word.head if word and word.head is not None else UNLABELLED for word in truth]),
            )
            for (tree, tokens), truth in zip(*each, strict=True)
        ]
        for each in zip(wordings, truths, strict=True)
    ]
    shares = [1 if any(word and word.within for word in each[0]) else PLAIN_SHARE for each in truths]
    seen = np.concatenate([each[0].buckets[:, 0] for each in sentences])
    counts = torch.from_numpy(np.bincount(seen, minlength=BUCKETS))
    network = Network(np.stack(list(vectors.values())), sum(map(len, labels.values())))
    narrow, *others = sorted(network.parameters(), key=lambda each: each is not network.narrow.weight)
    groups = [{"params": others, "pace": 1.0}, {"params": [narrow], "pace": 0.25}]
    optimiser = torch.optim.AdamW(groups, LEARNING_RATE, (0.9, 0.95), weight_decay=0.06, fused=True)
    for epoch in track(range(epochs), "training the tagger"):
        shown = [rng.choice(each) for each, share in zip(sentences, shares, strict=True) if rng.random() < share]
        batches = list(_batches(shown, rng))
        for step, batch in enumerate(rng.sample(batches, len(batches)), 1):
            done = (epoch + step / len(batches)) / epochs
            for group in optimiser.param_groups:
                group["lr"] = group["pace"] * LEARNING_RATE * min(done / 0.02, 1, 1.5 * (1.005 - done))
            words, buckets, truth, heads = map(torch.from_numpy, batch)
            # Word dropout: rare words are often masked, so that the tagger learns to handle unknown ones.
            chance, rarity = torch.rand(words.shape), 1 / (1 + counts[buckets[..., 0]] / 3)
            buckets[..., :WHOLE_WORD_FEATURES] *= (chance > 0.05 + rarity)[..., None]
            scores, arcs = network(words * (chance > 0.015 + rarity / 10), buckets)
            fields = (*scores.split([*map(len, labels.values())], 2), arcs)
            loss = sum(
                weight * functional.cross_entropy(each.flatten(0, 1), wanted.flatten(), reduction="sum") / BATCH_WORDS
                for weight, each, wanted in zip(
                    (*LOSS_WEIGHTS.values(), 1), fields, (*truth.unbind(2), heads), strict=True
                )
            )
            optimiser.zero_grad()
            torch.as_tensor(loss).backward()
            optimiser.step()
    return Tagger(network.tensors() | {"keys": np.array([*map(key_of, vectors)], np.uint32)}, labels)
