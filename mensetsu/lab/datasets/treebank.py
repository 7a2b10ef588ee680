"""A reader for Universal Dependencies trees, and the per-word labels that the English tagger learns from them."""

from __future__ import annotations

import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from mensetsu.data.errors import InputError
from mensetsu.language.tokens import Token, spans

CLAUSES = {
    "root": "sentence",
    "advcl": "adverbial",
    "ccomp": "complement",
    "acl": "complement",
    "advcl:relcl": "relative",
    "acl:relcl": "relative",
}
"""The kind of clause that each dependency relation introduces.

Where two clauses start at the same word, the later entry here gives that word's label.
"""
COMPLEMENT = ("mark", "ccomp")
"""The relations of a "that" and of its verb when it introduces a complement clause, as in "I think that ..."."""
CLITICS = frozenset({"VBZ", "VBP", "VBD", "VB", "MD", "RB", "POS", "TO", "PRP"})
"""The part-of-speech tags that the second half of a contraction can have."""
SUBTYPES = frozenset({"acl:relcl", "aux:pass", "nsubj:pass", "nmod:poss", "compound:prt"})
"""The relations that keep their subtype as a label. Any other relation is cut at its colon."""


class Labels(NamedTuple):
    """The training labels of one word: the fields of the tagger's `Tags`, and two auxiliary targets."""

    pos: str
    role: str
    opens: str
    within: str
    """The kind of the innermost subordinate clause that contains the word, or "" in a main clause."""
    head: int | None
    """The index of the token that this word depends on. The root has its own index."""


class TreeWord(NamedTuple):
    """One word of a treebank sentence: its CoNLL-U columns, and its character offsets in the text."""

    number: int
    form: str
    lemma: str
    pos: str
    features: str
    head: int
    relation: str
    start: int
    end: int

    @property
    def role(self) -> str:
        """The word's dependency relation as the tagger learns it, with "perfect" for the auxiliary "have"."""
        if self.lemma == "have" and self.relation == "aux":
            return "perfect"
        return self.relation if self.relation in SUBTYPES else self.relation.split(":")[0]


@dataclass(frozen=True)
class Tree:
    """A treebank sentence with its dependency parse."""

    text: str
    words: list[TreeWord]

    def under(self, word: TreeWord, *relations: str) -> list[TreeWord]:
        """Return the direct dependents of `word` that have one of the given relations."""
        return [each for each in self.words if each.head == word.number and each.relation in relations]

    def head_of(self, word: TreeWord) -> TreeWord:
        """Return the word that `word` depends on, or `word` itself if it is the root."""
        return self.words[word.head - 1] if word.head else word

    def _first(self, word: TreeWord) -> int:
        """Return the number of the first word of the phrase that `word` heads, ignoring punctuation."""
        earlier = (each for each in self.words[: word.number] if each.head == word.number and each.relation != "punct")
        return min(map(self._first, earlier), default=word.number)

    def _within(self, word: TreeWord) -> str:
        """Return the kind of the innermost subordinate clause that contains `word`, or "" if there is none."""
        if word.relation in CLAUSES:
            return "" if word.relation == "root" else CLAUSES[word.relation]
        return self._within(self.head_of(word))

    def labels(self, tokens: list[Token]) -> list[Labels | None]:
        """Return the training labels for each of our tokens, or None for a token that matches no treebank word.

        The two tokenisations differ: for us a contraction is one token, and a hyphenated word is two.
        """
        opens = {
            self._first(word): kind
            for relation, kind in CLAUSES.items()
            for word in self.words
            if word.relation == relation and (kind != "complement" or self.under(word, "nsubj", "nsubj:pass", "expl"))
        }
        places = spans(self.text, tokens)
        covered = [[word for word in self.words if word.start < end and start < word.end] for start, end in places]
        token_of = {word.number: index for index, words in enumerate(covered) for word in words}
        labels: list[Labels | None] = []
        for index, ((start, _), words) in enumerate(zip(places, covered, strict=True)):
            words = words[:1] + [word for word in words[1:2] if word.pos in CLITICS]
            if not words:
                labels.append(None)
                continue
            main = next((word for word in words if word.pos.startswith(("VB", "MD"))), words[0])
            clause = opens.get(words[0].number, "") if start <= words[0].start else ""
            head = token_of.get(main.head) if main.head else index
            labels.append(Labels("+".join(word.pos for word in words), main.role, clause, self._within(main), head))
        return labels

    def reworded(self) -> Iterator[Tree]:
        """Yield variants of the sentence with "that" for "who" or "which", or without the word where it is optional.

        The variants add training examples of the clauses that are hardest to detect.
        """
        for word, following in pairwise(self.words):
            verb, form = self.head_of(word), word.form.lower()
            if form not in ("that", "which", "who", "whom") or word.number == 1 or following.start == word.end:
                continue
            relative = verb.relation == "acl:relcl" and self._first(verb) == word.number
            if self.words[word.number - 2].relation == "punct" or self.under(word, "case", "fixed"):
                continue
            if relative and form != "that":
                yield self._with(word, "that")
            needless = word.relation in ("obj", "obl") if relative else (word.relation, verb.relation) == COMPLEMENT
            if needless and not any(each.head == word.number for each in self.words):
                yield self._with(word, "")

    def _with(self, old: TreeWord, form: str) -> Tree:
        """Return a copy of the tree with the word `old` replaced by `form`, or removed if `form` is empty."""
        text = self.text[: old.start] + form + self.text[old.end :]
        moved, removed, words = len(text) - len(self.text), 0 if form else 1, []
        for word in self.words:
            if word.number > old.number:
                word = word._replace(number=word.number - removed, start=word.start + moved, end=word.end + moved)
            elif word is old:
                word = word._replace(form=form, lemma=form, pos="WDT", end=word.end + moved)
            if word.form:
                words.append(word._replace(head=word.head - removed if word.head > old.number else word.head))
        return Tree(text, words)


def read_trees(root: Path, split: str) -> Iterator[Tree]:
    """Yield the sentences of one split of the UD English EWT treebank in the data folder."""
    path = root / f"en/ud_ewt/{split}.conllu.gz"
    try:
        blocks = gzip.decompress(path.read_bytes()).decode().strip().split("\n\n")
    except (OSError, EOFError, UnicodeError) as error:
        raise InputError(f"{path} cannot be read: {error}") from None
    for block in blocks:
        lines = block.split("\n")
        text = next((line.removeprefix("# text = ") for line in lines if line.startswith("# text = ")), "")
        words, end = [], 0
        for number, form, lemma, _, pos, features, head, relation, *_ in (
            line.split("\t") for line in lines if line.partition("\t")[0].isdigit()
        ):
            start = max(text.find(form, end), end)
            end = start + len(form)
            words.append(TreeWord(int(number), form, lemma, pos, features, int(head), relation, start, end))
        yield Tree(text, words)
