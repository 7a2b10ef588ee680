"""Ground truth for the English grammar detectors: the grammar items in a sentence, read from its treebank parse."""

from __future__ import annotations

from collections.abc import Callable

from mensetsu.lab.datasets.treebank import Tree, TreeWord

MOOD = "Mood=Sub"


def _auxiliaries(tree: Tree, word: TreeWord) -> list[TreeWord]:
    return tree.under(word, "aux", "aux:pass", "cop")


def _marked(tree: Tree, word: TreeWord, *marks: str) -> bool:
    """Return whether `word` heads an adverbial clause that is introduced by one of `marks`, such as "if"."""
    return word.relation.startswith("advcl") and any(each.lemma in marks for each in tree.under(word, "mark"))


def _perfect(tree: Tree, word: TreeWord, *tags: str) -> bool:
    """Return whether `word` is the auxiliary "have" of a perfect, with one of the part-of-speech `tags`."""
    # "I've got a dog" has the form of a perfect, but means "I have a dog".
    return word.role == "perfect" and word.pos in tags and tree.head_of(word).form.lower() != "got"


def _continuous(tree: Tree, word: TreeWord, *tags: str) -> bool:
    """Return whether `word` is the auxiliary "be" of a continuous form, with one of `tags`. "Going to" is excluded."""
    verb = tree.head_of(word)
    plan = verb.lemma == "go" and bool(tree.under(verb, "xcomp"))
    return (word.lemma, word.relation) == ("be", "aux") and word.pos in tags and not plan


def has_subjunctive_mood(tree: Tree) -> bool:
    """Return whether the treebank itself marks a word of the sentence as subjunctive."""
    return any(MOOD in word.features for word in tree.words)


def _subjunctive(tree: Tree, word: TreeWord) -> bool:
    """Return whether `word` is a subjunctive, as the treebank marks it or as teachers use the term.

    Teachers also count a past form after "wish", or after "if" when the main clause has "would", "could" or "might".
    """
    if MOOD in word.features:
        return True
    verb, main = [*_auxiliaries(tree, word), word][0], tree.head_of(word)
    if verb.pos != "VBD" and verb.lemma not in ("could", "would"):
        return False
    if word.relation == "ccomp":
        return main.lemma == "wish"
    imagined = any(each.lemma in ("would", "could", "might") for each in _auxiliaries(tree, main))
    return imagined and _marked(tree, word, "if")


ITEMS: dict[str, Callable[[Tree, TreeWord], bool]] = {
    "present-perfect": lambda tree, word: _perfect(tree, word, "VBP", "VBZ"),
    "relative-clause": lambda _, word: word.relation.endswith(":relcl"),
    "subjunctive": _subjunctive,
    "passive": lambda _, word: word.relation == "aux:pass",
    "past-tense": lambda _, word: word.pos == "VBD" and word.role != "perfect",
    "past-perfect": lambda tree, word: _perfect(tree, word, "VBD"),
    "modal-perfect": lambda tree, word: (
        _perfect(tree, word, "VB") and any(each.pos == "MD" for each in _auxiliaries(tree, tree.head_of(word)))
    ),
    "present-continuous": lambda tree, word: _continuous(tree, word, "VBP", "VBZ"),
    "past-continuous": lambda tree, word: _continuous(tree, word, "VBD"),
    "because-clause": lambda tree, word: _marked(tree, word, "because"),
    "if-clause": lambda tree, word: _marked(tree, word, "if", "unless") and not _marked(tree, word, "as"),
    "there-is": lambda tree, word: word.pos == "EX" and tree.head_of(word).lemma == "be",
}
"""Each grammar item's id, with a test of whether a given word of a tree shows that item."""


def items_in(tree: Tree) -> set[str]:
    """Return the ids of the grammar items that a parsed sentence contains."""
    return {name for name, shows in ITEMS.items() if any(shows(tree, word) for word in tree.words)}
