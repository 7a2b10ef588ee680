"""Corrections of learners' common errors. Where a rule is unsure, it says nothing."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mensetsu.data.errors import TooLargeError
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.language.language import Language
from mensetsu.language.morphology import STOP, ParsedWord, morphology
from mensetsu.practice.correction_rules import Features, Pattern, Rule, Rules

SLOT = re.compile(r"\{(?P<first>-?\d)(?::(?P<form>\w+)|(?P<run>\.\.)(?P<last>-?\d)?)?\}")


class Correction(NamedTuple):
    start: int
    end: int
    """In characters of the text."""
    original: str
    suggestion: str
    """Neither is ever empty: a word is added or dropped together with its neighbour."""
    rule: str
    reason: str


def corrected(text: str, corrections: Sequence[Correction]) -> str:
    for each in reversed(corrections):
        text = text[: each.start] + each.suggestion + text[each.end :]
    return text


class Corrector:
    def __init__(self, language: Language) -> None:
        self.rules, self._morphology = Rules.load(language.code), morphology(language)
        self._lists = {f"@{name}": re.compile("|".join(words.split())) for name, words in self.rules.words.items()}
        self._lists_of = lru_cache(20_000)(self._listed)
        self._known = lru_cache(20_000)(self._classify)

    def check(self, text: str, page_language: str | None = None) -> list[Correction]:
        """In order, and never overlapping. Reasons are in the page's language if the pack has it, or else its first."""
        if len(text) > MAX_TEXT_CHARS:
            raise TooLargeError(f"a text to correct may have at most {MAX_TEXT_CHARS:,} characters")
        words = self._morphology.words(text)
        features, cases = zip(*(self._known(word.features) for word in words), strict=True)
        found: list[Correction] = []
        free = 0
        for start in range(1, len(words) - 1):
            for rule, case in cases[start] if start >= free else ():
                # The words before it have changed, so only a case that does not look back can judge this one.
                end = None if found and start == free and case.before else case.end(features, start)
                if not end or any(each.end(features, start) for each in (*rule.unless, *self.rules.unless)):
                    continue
                first, last = words[start].start, words[end - 1].end
                suggestion = self._suggestion(text, words[start:end], case.right, words[start - 1].text == STOP)
                if suggestion and suggestion != text[first:last]:
                    reason = rule.reason.get(page_language or "") or next(iter(rule.reason.values()))
                    found.append(Correction(first, last, text[first:last], suggestion, rule.id, reason))
                    free = end
                    break
        return found

    def _listed(self, word: str) -> list[str]:
        return [name for name, words in self._lists.items() if words.fullmatch(word)]

    def _classify(self, features: Features) -> tuple[Features, list[tuple[Rule, Pattern]]]:
        """With the lists and kinds that the word is in, and the cases that may start at it."""
        features = features.union(*map(self._lists_of, features))
        for name, kind in self.rules.kinds.items():
            features |= {f"${name}"} if kind.accepts(features) else set()
        cases = [(rule, case) for rule in self.rules.rules for case in rule.cases]
        return features, [
            (rule, case) for rule, case in cases if not case.wrong[0].least or case.wrong[0].accepts(features)
        ]

    def _suggestion(self, text: str, words: Sequence[ParsedWord], right: str, opens: bool) -> str | None:
        original = text[words[0].start : words[-1].end]
        capital = opens and original[0].isupper()
        unknown = []

        def fill(slot: re.Match[str]) -> str:
            first = int(slot["first"])
            last = int(slot["last"] or -1) if slot["run"] else first
            run = words[first - (first > 0) : (last + (last < 0)) or None]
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
