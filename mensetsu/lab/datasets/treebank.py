"""Universal Dependencies trees, and the labels that the tagger learns from them."""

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
"""Where two clauses start at one word, the later of these is its label."""
COMPLEMENT = ("mark", "ccomp")
CLITICS = frozenset({"VBZ", "VBP", "VBD", "VB", "MD", "RB", "POS", "TO", "PRP"})
SUBTYPES = frozenset({"acl:relcl", "aux:pass", "nsubj:pass", "nmod:poss", "compound:prt"})


class Labels(NamedTuple):
    """The tagger's `Tags`, and what else it learns of a word."""

    pos: str
    role: str
    opens: str
    within: str
    """The kind of the nearest subordinate clause that holds it, if any."""
    head: int | None
    """The index of the word that it depends on. The root's is its own."""


class TreeWord(NamedTuple):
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
        if self.lemma == "have" and self.relation == "aux":
            return "perfect"
        return self.relation if self.relation in SUBTYPES else self.relation.split(":")[0]


@dataclass(frozen=True)
class Tree:
    text: str
    words: list[TreeWord]

    def under(self, word: TreeWord, *relations: str) -> list[TreeWord]:
        return [each for each in self.words if each.head == word.number and each.relation in relations]

    def head_of(self, word: TreeWord) -> TreeWord:
        return self.words[word.head - 1] if word.head else word

    def _first(self, word: TreeWord) -> int:
        earlier = (each for each in self.words[: word.number] if each.head == word.number and each.relation != "punct")
        return min(map(self._first, earlier), default=word.number)

    def _within(self, word: TreeWord) -> str:
        if word.relation in CLAUSES:
            return CLAUSES[word.relation] * (word.relation != "root")
        return self._within(self.head_of(word))

    def labels(self, tokens: list[Token]) -> list[Labels | None]:
        """Our words are not quite the treebank's: a contraction is one, and a hyphenated word is two."""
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
        """With "that" for "who" or "which", or with none where English allows it. Those are the hard cases."""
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
        text = self.text[: old.start] + form + self.text[old.end :]
        moved, words = len(text) - len(self.text), []
        for word in self.words:
            if word.number > old.number:
                word = word._replace(number=word.number - (not form), start=word.start + moved, end=word.end + moved)
            elif word is old:
                word = word._replace(form=form, lemma=form, pos="WDT", end=word.end + moved)
            if word.form:
                words.append(word._replace(head=word.head - (not form and word.head > old.number)))
        return Tree(text, words)


def read_trees(root: Path, split: str) -> Iterator[Tree]:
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
