import gzip

import numpy as np
import pytest

from mensetsu.data.errors import InputError
from mensetsu.lab.datasets.tree_grammar import items_in
from mensetsu.lab.datasets.treebank import read_trees
from mensetsu.lab.evaluate.grammar import detection, tagging
from mensetsu.lab.train.tagger import fit_tagger
from mensetsu.language.loading import Languages
from mensetsu.language.tagger import Tagger

ENGLISH = Languages()["en"]
TREES = {
    "I've lost the pen which you sent.": "I I PRP 3 nsubj, 've have VBP 3 aux, lost lose VBN 0 root, the the DT 5 det, "
    "pen pen NN 3 obj, which which WDT 8 obj, you you PRP 8 nsubj, sent send VBD 5 acl:relcl, . . . 3 punct",
    "We have a cat.": "We we PRP 2 nsubj, have have VBP 0 root, a a DT 4 det, cat cat NN 2 obj, . . . 2 punct",
}


@pytest.fixture
def trees(tmp_path):
    blocks = []
    for text, words in TREES.items():
        rows = enumerate(map(str.split, words.split(", ")), 1)
        lines = [
            f"{n}\t{form}\t{lemma}\t_\t{pos}\t_\t{head}\t{role}\t_\t_" for n, (form, lemma, pos, head, role) in rows
        ]
        blocks.append("\n".join([f"# text = {text}", *lines]))
    (folder := tmp_path / "en/ud_ewt").mkdir(parents=True)
    (folder / "dev.conllu.gz").write_bytes(gzip.compress("\n\n".join(blocks).encode()))
    return list(read_trees(tmp_path, "dev"))


def test_detectors_are_scored_against_the_trees(trees):
    assert [items_in(tree) for tree in trees] == [{"present-perfect", "relative-clause", "past-tense"}, set()]
    rows = {row.name: row.figures for row in detection(trees, ENGLISH) if "f1" in row.figures}
    assert (rows["present-perfect"]["sentences"], rows["present-perfect"]["f1"]) == (1, 1)
    assert (rows["subjunctive"]["sentences"], rows["subjunctive"]["f1"]) == (0, 0)


def test_a_reworded_tree_keeps_its_clause(trees):
    opening = []
    for tree in trees[0].reworded():
        tokens = ENGLISH.tokeniser.tokens(tree.text)
        labels = tree.labels(tokens)
        opening += [token.surface for token, word in zip(tokens, labels, strict=True) if word.opens == "relative"]
        assert tokens[labels[-1].head].surface == "pen"
    assert opening == ["that", "you"]


def test_what_torch_learned_is_what_the_saved_tagger_does(trees, tmp_path):
    vectors = {word: np.random.default_rng(len(word)).normal(size=8).astype(np.float32) for word in ("a", "the")}
    fit_tagger(trees * 16, ENGLISH.tokeniser, vectors, seed=0, epochs=10).save(tmp_path / "tagger")
    assert tagging(trees, ENGLISH, Tagger.load(tmp_path / "tagger")) == {"pos": 1, "role": 1}


def test_a_missing_treebank_is_named(tmp_path):
    with pytest.raises(InputError, match=r"test\.conllu\.gz cannot be read"):
        list(read_trees(tmp_path, "test"))
