"""Evaluation of the English grammar detectors, and of the tagger that they use, against the UD English treebank."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean

from sklearn.metrics import precision_recall_fscore_support

from mensetsu.lab.datasets.tree_grammar import ITEMS, has_subjunctive_mood, items_in
from mensetsu.lab.datasets.treebank import Tree, read_trees
from mensetsu.lab.metrics import Row
from mensetsu.lab.progress import track
from mensetsu.language.language import Language
from mensetsu.language.loading import Languages
from mensetsu.language.tagger import Tagger


def _figures(truth: Sequence[bool], found: Sequence[bool]) -> dict[str, float]:
    *scores, _ = precision_recall_fscore_support(truth, found, average="binary", zero_division=0)
    return dict(zip(("precision", "recall", "f1"), scores, strict=True))


def detection(trees: Sequence[Tree], language: Language) -> Iterator[Row]:
    """Yield the precision, recall and F1 with which each grammar item is detected in a sentence.

    F1 is also measured on the same sentences without capitals or punctuation, as in a transcript.
    """
    truths = [items_in(tree) for tree in trees]
    written = [{use.id for use in language.grammar_uses(tree.text)} for tree in track(trees, "reading")]
    spoken = language.grammar_in([language.tokeniser.tokens(tree.text) for tree in trees])
    for name in ITEMS:
        truth = [name in each for each in truths]
        figures = {
            "sentences": sum(truth),
            **_figures(truth, [name in each for each in written]),
            "f1_as_transcript": _figures(truth, [name in each for each in spoken])["f1"],
        }
        yield Row(f"Grammar items in {len(trees):,} sentences of UD English EWT", name, figures)
    mood = ["subjunctive" in found for tree, found in zip(trees, written, strict=True) if has_subjunctive_mood(tree)]
    yield Row("Those that the treebank itself marks", "subjunctive", {"sentences": len(mood), "found": sum(mood)})


def tagging(trees: Sequence[Tree], language: Language, tagger: Tagger) -> dict[str, float]:
    """Return the tagger's accuracy on parts of speech and on grammatical roles."""
    passages = [(language.tokeniser.tokens(tree.text), tree.text) for tree in trees]
    truths = (word for tree, (tokens, _) in zip(trees, passages, strict=True) for word in tree.labels(tokens))
    pairs = list(zip(truths, chain(*tagger.tag_all(passages)), strict=True))
    return {name: fmean(getattr(a, name) == getattr(b, name) for a, b in pairs if a) for name in ("pos", "role")}


def report(root: Path) -> Iterator[Row]:
    """Yield the detectors' and the tagger's results on the treebank's test split."""
    trees, language = list(read_trees(root, "test")), Languages()["en"]
    yield from detection(trees, language)
    yield Row("Words tagged rightly, without the punctuation", "tagger", tagging(trees, language, language.tagger))
