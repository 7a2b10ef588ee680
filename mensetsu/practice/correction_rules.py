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
from mensetsu.language.language import PackModel
from mensetsu.language.morphology import PAUSE, STOP

REPEATS = {"?": (0, 1), "*": (0, 3), "~": (0, 12)}
Features = frozenset[str]
"""The features of one word: those of `ParsedWord.features`, and its `@list` and `$kind` names."""


class PatternItem(NamedTuple):
    """One item of a correction pattern: the tests that a word must pass, and how many words it may match."""

    tests: tuple[tuple[Features, bool], ...]
    """Pairs of a feature set and a flag. A word must have one of the features, or none if the flag is true."""
    min_words: int
    max_words: int

    @classmethod
    def parse(cls, written: str) -> PatternItem:
        min_words, max_words = REPEATS.get(written[-1], (1, 1))
        tests = written[: -1 if written[-1] in REPEATS else None].split("&")
        tests = [f"!{STOP}|{PAUSE}" if test == "_" else test for test in tests]
        return cls(
            tuple((frozenset(test.lstrip("!").split("|")), test[0] == "!") for test in tests), min_words, max_words
        )

    def accepts(self, features: Features) -> bool:
        return all(features.isdisjoint(some) == absent for some, absent in self.tests)


def _reachable(items: Sequence[PatternItem], words: Sequence[Features], at: int, step: int) -> set[int]:
    """Return every position that can be reached by matching the items from `at`, in the direction `step`.

    Positions are tracked as a set, with no backtracking, so no text can make this slow.
    """
    reached = {at}
    for item in items:
        front, reached = reached, reached if not item.min_words else set()
        for _ in range(item.max_words):
            front = {place + step for place in front if 0 <= place < len(words) and item.accepts(words[place])}
            reached = reached | front
        if not reached:
            break
    return reached


class WordPattern(NamedTuple):
    """A parsed pattern of the form `before [wrong words] after => right words`."""

    before: tuple[PatternItem, ...]
    """The items before the wrong words, in reverse order, so that the nearest is first."""
    wrong: tuple[PatternItem, ...]
    after: tuple[PatternItem, ...]
    right: str

    @classmethod
    def parse(cls, written: str) -> WordPattern:
        left, _, right = written.partition(" => ")
        if not (parts := re.fullmatch(r"([^][]*)\[([^][]*)\]?([^][]*)", left)):
            raise ValueError(f"{written!r} must have one [")
        before, wrong, after = (tuple(map(PatternItem.parse, part.split())) for part in parts.groups())
        return cls(before[::-1], wrong, after, right)

    def end(self, words: Sequence[Features], start: int) -> int | None:
        """Return the index after the last wrong word, if the pattern matches with the wrong words at `start`."""
        ends = _reachable(self.wrong, words, start, 1)
        if ends and _reachable(self.before, words, start - 1, -1):
            return max((end for end in ends if _reachable(self.after, words, end, 1)), default=None)
        return None


WordPatterns = tuple[Annotated[WordPattern, PlainValidator(WordPattern.parse)], ...]


class CorrectionRule(PackModel):
    """One kind of error, with the patterns that correct it and the exceptions to them."""

    id: str
    reason: dict[str, str]
    """The explanation shown to the learner, keyed by the language of the page."""
    cases: WordPatterns
    unless: WordPatterns = ()


class CorrectionRules(PackModel):
    """A pack's `corrections.yaml`: the correction rules, and the word lists and tests that they share."""

    words: dict[str, str]
    """The `@name` lists. Each is space-separated regular expressions that match a whole word or an `=lemma`."""
    kinds: dict[str, Annotated[PatternItem, PlainValidator(PatternItem.parse)]]
    """The `$name` tests. Each may refer to those that are defined before it."""
    joins: dict[re.Pattern[str], str] = {}
    """Substitutions that are applied to a finished suggestion, such as "a" to "an" before a vowel."""
    unless: WordPatterns = ()
    """Exceptions that apply to every rule."""
    rules: tuple[CorrectionRule, ...]
    """The rules in order of priority: if two match at the same word, the earlier one wins."""

    @classmethod
    def load(cls, code: str) -> CorrectionRules:
        return cls.model_validate(read_yaml(PACKS / known_language(code) / "corrections.yaml"))

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        patterns = [*self.unless, *(each for rule in self.rules for each in (*rule.cases, *rule.unless))]
        items = [*self.kinds.values(), *(item for each in patterns for item in each.before + each.wrong + each.after)]
        used = {name for item in items for names, _ in item.tests for name in names if name.startswith(("@", "$"))}
        if unknown := used - {f"@{name}" for name in self.words} - {f"${name}" for name in self.kinds}:
            raise ValueError(f"not defined: {', '.join(sorted(unknown))}")
        return self
