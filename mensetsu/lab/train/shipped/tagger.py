"""The recipe for the shipped English tagger."""

from __future__ import annotations

from pathlib import Path

from mensetsu.lab.datasets.chat_lines import SMALL_MODEL
from mensetsu.lab.datasets.treebank import read_trees
from mensetsu.lab.evaluate.grammar import tagging
from mensetsu.lab.train.install import check_target, install
from mensetsu.lab.train.tagger import fit_tagger
from mensetsu.lab.train.word_vectors import word_vectors
from mensetsu.language.loading import Languages
from mensetsu.runtime.hub import fetch

DATA = [
    "The training split of Universal Dependencies English EWT (Silveira et al., 2014), CC BY-SA 4.0. People made "
    "its trees. These weights are shared under the same licence.",
    "Word vectors start from the embedding table of the base, which is under Apache 2.0.",
]


def train_tagger(root: Path, output: Path, seed: int) -> None:
    """Train the English tagger on the UD English EWT treebank, and install it in `output` with its model card."""
    check_target(output)
    english, (train, dev) = Languages()["en"], (list(read_trees(root, split)) for split in ("train", "dev"))
    base = fetch(SMALL_MODEL, ["model.safetensors"])
    tagger = fit_tagger(train, english.tokeniser, word_vectors(base, english), seed)
    card = {
        "base": SMALL_MODEL,
        "revision": base.name,
        "data": DATA,
        "dev_accuracy": {name: round(share, 3) for name, share in tagging(dev, english, tagger).items()},
        "command": "mensetsu train grammar DATA",
        "seed": seed,
    }
    install(tagger.save, output, card)
