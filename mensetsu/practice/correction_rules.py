"""A pack's `corrections.yaml`: learners' errors, as patterns over the features of words.

A case reads `before [wrong words] after => right words`. Each item of a pattern stands for one word:

- `a|b` has either feature, `!a|b` has neither, and `a&b` joins such tests. `_` is any word.
- `@name` is in that list of `words`, and `$name` passes that test of `kinds`.
- An item that ends in `?` may be missing. With `*` it stands for up to 3 words, and with `~` for up to 12.

On the right, `{1}` is the first of the wrong words, `{-1}` the last, `{1:form}` another form of it, and `{2..}` or
`{1..-2}` a run of them. A pattern of `unless` has only the `[`, which stands where the wrong words start.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Annotated, NamedTuple, Self

from pydantic import PlainValidator, model_validator

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS, known_language
from mensetsu.language.language import Entry
from mensetsu.language.morphology import PAUSE, STOP

REPEATS = {"?": (0, 1), "*": (0, 3), "~": (0, 12)}
Features = frozenset[str]


class Item(NamedTuple):
    tests: tuple[tuple[Features, bool], ...]
    """Features, and whether the word must have none of them."""
    least: int
    most: int

    @classmethod
    def parse(cls, written: str) -> Item:
        least, most = REPEATS.get(written[-1], (1, 1))
        tests = written[: -1 if written[-1] in REPEATS else None].split("&")
        tests = [f"!{STOP}|{PAUSE}" if test == "_" else test for test in tests]
        return cls(tuple((frozenset(test.lstrip("!").split("|")), test[0] == "!") for test in tests), least, most)

    def accepts(self, features: Features) -> bool:
        return all(features.isdisjoint(some) == absent for some, absent in self.tests)


def _ends(items: Sequence[Item], words: Sequence[Features], at: int, step: int) -> set[int]:
    """Every place that the items can reach. Ways that meet are followed once, so no text makes this slow."""
    reached = {at}
    for item in items:
        front, reached = reached, reached if not item.least else set()
        for _ in range(item.most):
            front = {place + step for place in front if 0 <= place < len(words) and item.accepts(words[place])}
            reached = reached | front
        if not reached:
            break
    return reached


class Pattern(NamedTuple):
    before: tuple[Item, ...]
    """Nearest first."""
    wrong: tuple[Item, ...]
    after: tuple[Item, ...]
    right: str

    @classmethod
    def parse(cls, written: str) -> Pattern:
        left, _, right = written.partition(" => ")
        if not (parts := re.fullmatch(r"([^][]*)\[([^][]*)\]?([^][]*)", left)):
            raise ValueError(f"{written!r} must have one [")
        before, wrong, after = (tuple(map(Item.parse, part.split())) for part in parts.groups())
        return cls(before[::-1], wrong, after, right)

    def end(self, words: Sequence[Features], start: int) -> int | None:
        """Where the wrong words end, if they start here."""
        ends = _ends(self.wrong, words, start, 1)
        if ends and _ends(self.before, words, start - 1, -1):
            return max((end for end in ends if _ends(self.after, words, end, 1)), default=None)
        return None


Patterns = tuple[Annotated[Pattern, PlainValidator(Pattern.parse)], ...]


class Rule(Entry):
    id: str
    reason: dict[str, str]
    """By the language of the page."""
    cases: Patterns
    unless: Patterns = ()


class Rules(Entry):
    words: dict[str, str]
    """Regular expressions with spaces between them, each for a whole word or for `=lemma`."""
    kinds: dict[str, Annotated[Item, PlainValidator(Item.parse)]]
    """Each may use those before it."""
    joins: dict[re.Pattern[str], str] = {}
    """What a suggestion's words do to their neighbours."""
    unless: Patterns = ()
    """For every rule."""
    rules: tuple[Rule, ...]
    """Where two start at one word, the earlier wins."""

    @classmethod
    def load(cls, code: str) -> Rules:
        return cls.model_validate(read_yaml(PACKS / known_language(code) / "corrections.yaml"))

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        patterns = [*self.unless, *(each for rule in self.rules for each in (*rule.cases, *rule.unless))]
        items = [*self.kinds.values(), *(item for each in patterns for item in each.before + each.wrong + each.after)]
        used = {name for item in items for names, _ in item.tests for name in names if name.startswith(("@", "$"))}
        if unknown := used - {f"@{name}" for name in self.words} - {f"${name}" for name in self.kinds}:
            raise ValueError(f"not defined: {', '.join(sorted(unknown))}")
        return self
