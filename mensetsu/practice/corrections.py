"""Rule-based correction of learners' common errors. Where a rule is unsure, it suggests nothing."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mensetsu.data.errors import TooLargeError
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.language.language import Language
from mensetsu.language.loading import load_morphology
from mensetsu.language.morphology import STOP, ParsedWord
from mensetsu.practice.correction_rules import CorrectionRule, CorrectionRules, Features, WordPattern

SLOT = re.compile(r"\{(?P<first>-?\d)(?::(?P<form>\w+)|(?P<run>\.\.)(?P<last>-?\d)?)?\}")
"""A pattern for a placeholder in a rule's replacement, such as `{1}`, `{1:form}` or `{2..}`."""


class TextCorrection(NamedTuple):
    """A suggested replacement for one span of a learner's text."""

    start: int
    end: int
    """`start` and `end` are character offsets in the text."""
    original: str
    suggestion: str
    """The replacement. Neither it nor `original` is ever empty: an added or dropped word comes with a neighbour."""
    rule: str
    reason: str


def corrected(text: str, corrections: Sequence[TextCorrection]) -> str:
    """Return the text with the corrections applied. They must be in order and must not overlap."""
    for each in reversed(corrections):
        text = text[: each.start] + each.suggestion + text[each.end :]
    return text


class Corrector:
    """The checker that applies one language's correction rules to a text."""

    def __init__(self, language: Language) -> None:
        self.rules, self._morphology = CorrectionRules.load(language.code), load_morphology(language)
        self._lists = {f"@{name}": re.compile("|".join(words.split())) for name, words in self.rules.words.items()}
        self._lists_of = lru_cache(20_000)(self._listed)
        self._classified = lru_cache(20_000)(self._classify)

    def check(self, text: str, page_language: str | None = None) -> list[TextCorrection]:
        """Return the corrections for a text, in order and never overlapping.

        Reasons are in `page_language` if the rule has that language, and otherwise in the rule's first.
        """
        if len(text) > MAX_TEXT_CHARS:
            raise TooLargeError(f"a text to correct may have at most {MAX_TEXT_CHARS:,} characters")
        words = self._morphology.words(text)
        features, cases = zip(*(self._classified(word.features) for word in words), strict=True)
        found: list[TextCorrection] = []
        uncorrected_from = 0
        for start in range(1, len(words) - 1):
            for rule, case in cases[start] if start >= uncorrected_from else ():
                # Right after a correction the preceding words have changed, so skip the cases that test them.
                end = None if found and start == uncorrected_from and case.before else case.end(features, start)
                if not end or any(each.end(features, start) for each in (*rule.unless, *self.rules.unless)):
                    continue
                first, last = words[start].start, words[end - 1].end
                suggestion = self._suggestion(text, words[start:end], case.right, words[start - 1].text == STOP)
                if suggestion and suggestion != text[first:last]:
                    reason = rule.reason.get(page_language or "") or next(iter(rule.reason.values()))
                    found.append(TextCorrection(first, last, text[first:last], suggestion, rule.id, reason))
                    uncorrected_from = end
                    break
        return found

    def _listed(self, word: str) -> list[str]:
        return [name for name, words in self._lists.items() if words.fullmatch(word)]

    def _classify(self, features: Features) -> tuple[Features, list[tuple[CorrectionRule, WordPattern]]]:
        """Add a word's `@list` and `$kind` names to its features, and list the cases that can start at the word."""
        features = features.union(*map(self._lists_of, features))
        for name, kind in self.rules.kinds.items():
            features |= {f"${name}"} if kind.accepts(features) else set()
        cases = [(rule, case) for rule in self.rules.rules for case in rule.cases]
        return features, [
            (rule, case) for rule, case in cases if not case.wrong[0].min_words or case.wrong[0].accepts(features)
        ]

    def _suggestion(self, text: str, words: Sequence[ParsedWord], right: str, starts_sentence: bool) -> str | None:
        """Fill in a rule's replacement, keeping the original's capitals. Return None if a needed form is unknown."""
        original = text[words[0].start : words[-1].end]
        capital = starts_sentence and original[0].isupper()
        unknown = []

        def fill(slot: re.Match[str]) -> str:
            first = int(slot["first"])
            last = int(slot["last"] or -1) if slot["run"] else first
            # Positive positions count from 1, and negative ones from the end. Both ends are inclusive.
            start = first - 1 if first > 0 else first
            stop = last + 1 if last < 0 else last
            run = words[start : stop or None]
            if slot["form"]:
                form = self._morphology.inflect(run[0], slot["form"])
                unknown.append(not form)
                return form or ""
            written = text[run[0].start : run[-1].end] if run else ""
            return written[:1].lower() + written[1:] if capital and run[:1] == words[:1] else written

        suggestion = " ".join(SLOT.sub(fill, right).split())
        for pattern, joined in self.rules.joins.items():
            suggestion = pattern.sub(joined, suggestion)
        if any(unknown):
            return None
        if text.isupper() and len(text) > 2:
            return suggestion.upper()
        return suggestion[:1].upper() + suggestion[1:] if capital else suggestion
