"""The recipe for the shipped paraphrase model, and its evaluation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np

from mensetsu.lab.datasets.paraphrases import Corpora, Pair, written
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import say
from mensetsu.lab.train.install import check_target, install
from mensetsu.lab.train.light_models import EmbeddingCache
from mensetsu.lab.train.paraphrase import fit_paraphrase, read
from mensetsu.language.loading import Languages
from mensetsu.scoring.encoder import Encoder
from mensetsu.scoring.integrity.paraphrase import INFERENCES, RELATIONS, Paraphrase
from mensetsu.scoring.judge.relevance import Embed

CORPORA = {"en": "SNLI", "ja": "JNLI"}
DATA = [
    "SNLI (Bowman et al., 2015), CC BY-SA 4.0, with the revisions of Kaushik, Hovy and Lipton (2020): "
    "8,330 training pairs, and 2,400 of the dev set.",
    "JNLI in JGLUE (Kurihara et al., 2022), CC BY-SA 4.0: 2,134 pairs of the dev set.",
    "Model-written, model-labelled pairs of everyday sentences.",
]


def _embeddings(encoder: Encoder, work: Path) -> EmbeddingCache:
    return EmbeddingCache(encoder, work / "paraphrase" / "embeddings.npz")


def inference_rows(model: Paraphrase, pairs: list[Pair], languages: Languages, embed: Embed) -> Iterator[Row]:
    """Yield the entailment network's accuracy in each language, beside that of the majority class."""
    for code, group in groupby(pairs, lambda pair: pair.language):
        own = list(group)
        guesses = model.inference(np.hstack(read(own, languages, embed))).argmax(axis=1)
        figures = {
            "pairs": len(own),
            "accuracy": float(np.mean(guesses == [INFERENCES.index(pair.label) for pair in own])),
            "commonest_label": max(Counter(pair.label for pair in own).values()) / len(own),
        }
        yield Row("Entailment, contradiction or neither", CORPORA[code], figures)


def everyday_rows(model: Paraphrase, languages: Languages, embed: Embed) -> Iterator[Row]:
    """Yield the accuracy on held-out, model-written pairs, and how often each kind of pair is called "same"."""
    for code, group in groupby(written("test"), lambda pair: pair.language):
        own = list(group)
        found = model.compare([(pair.one, pair.other) for pair in own], languages[code], embed)
        truth, guesses = np.array([pair.label for pair in own]), np.array([each.relation for each in found])
        figures = {
            "pairs": len(own),
            "accuracy": float(np.mean(truth == guesses)),
            **{f"{name}_called_same": float(np.mean(guesses[truth == name] == "same")) for name in RELATIONS},
            "called_a_copy": float(np.mean(guesses == "copy")),
        }
        yield Row("Held-out everyday pairs, model-written", code, figures)


def report(root: Path, folder: Path, work: Path, device: str | None) -> Iterator[Row]:
    """Evaluate the paraphrase model in `folder` on the test sets, and count its parameters."""
    encoder = Encoder(device=device)
    model, languages, embed = Paraphrase.load(folder), Languages(), _embeddings(encoder, work)
    yield from inference_rows(model, Corpora(root).inference("test"), languages, embed)
    yield from everyday_rows(model, languages, embed)
    own = sum(each.size for each in model.tensors().values())
    shared = sum(each.numel() for each in encoder.bert.parameters())
    yield Row("Parameters", "paraphrase", {"own": own, "shared_encoder": shared})


def train_paraphrase(root: Path, output: Path, work: Path, seed: int, device: str | None) -> None:
    """Train the paraphrase model, and install it in `output` with its model card."""
    check_target(output)
    corpora, languages = Corpora(root), Languages()
    dev, encoder = corpora.inference("dev"), Encoder(device=device)
    embed = _embeddings(encoder, work)
    model = fit_paraphrase(corpora, languages, embed, seed)
    rows = inference_rows(model, dev, languages, embed)
    card = {
        "base": encoder.base,
        "revision": encoder.revision,
        "data": DATA,
        "accuracy_on_held_out_dev_pairs": {row.name: round(row.figures["accuracy"], 3) for row in rows},
        "command": "mensetsu train paraphrase DATA",
        "seed": seed,
    }
    install(model.save, output, card)
    say(f"Saved in {output}.")
