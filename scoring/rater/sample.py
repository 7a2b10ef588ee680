"""Selects the speech that may be rated: the candidate's own words, in the test's language, without repetitions."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, TypeVar

from mensetsu.data.interviews import Exchange
from mensetsu.data.records import Move, Outcome
from mensetsu.language.language import Language
from mensetsu.language.tokens import Token
from mensetsu.scoring.integrity.non_answers import in_other_script, in_other_words, is_echo

RUN_WORDS = 8
"""A run of this many words that either speaker has said before counts as copied, and is not rated."""
LIST_WORDS = 10
"""The size in words of the sliding window that detects lists of rare words."""
FLAGGED_SHARE = 0.15
FLAGGED_WORDS = 80
"""A filter raises its flag if it removes `FLAGGED_SHARE` of the speech or this many words, whichever is fewer."""
FLAGGED_RESTATEMENTS = 2
"""How many restated questions raise a flag. One does not, since anyone may check a question once."""
RATED_MOVES = (None, Move.ANSWER, Move.NO_PREMISE)

T = TypeVar("T")
Run = tuple[str, ...]


class WordListTest(NamedTuple):
    """Thresholds for detecting a list of rare words recited in place of an answer.

    A window is a list if the fraction `rare` of its words is below the Zipf frequency `zipf`, and the fraction
    `content` is content words.
    """

    zipf: float
    rare: float
    content: float


ANY_LIST = WordListTest(zipf=4.0, rare=0.6, content=0.7)
SUSPECTED_LIST = WordListTest(zipf=4.5, rare=0.5, content=0.6)
"""A stricter test for word lists, used only on candidates whom `ANY_LIST` has flagged.

In a language written without spaces, a rare word is often split into common ones, which `ANY_LIST` misses. This test
also removes some genuine speech.
"""


def _without_doubling(tokens: list[Token]) -> list[Token]:
    """Return a single copy of an answer that consists of the same words said twice.

    A long answer that is repeated four times or more is left whole, for the filter of recited passages.
    """
    words = [token.surface for token in tokens]
    while words and words[: len(words) // 2] == words[len(words) // 2 :]:
        words = words[: len(words) // 2]
    return tokens if len(words) >= RUN_WORDS and len(tokens) > 2 * len(words) else tokens[: len(words)]


def _runs(tokens: Sequence[Token]) -> list[Run]:
    words = [token.surface for token in tokens]
    return [tuple(words[start : start + RUN_WORDS]) for start in range(len(words) - RUN_WORDS + 1)]


def _without_runs(tokens: list[Token], said: set[Run], remember: bool) -> list[Token]:
    """Remove the tokens of every run that is in `said`. If `remember` is true, add the other runs to `said`."""
    copied: set[int] = set()
    for start, run in enumerate(_runs(tokens)):
        if run in said:
            copied.update(range(start, start + RUN_WORDS))
        elif remember:
            said.add(run)
    return [token for index, token in enumerate(tokens) if index not in copied]


def _without_question(tokens: list[Token], question: list[Token]) -> list[Token]:
    """Remove a word-for-word copy of the question from the start or the end of an answer."""
    words, asked = [token.surface for token in tokens], [token.surface for token in question]
    if not asked or (len(asked) < 3 and words == asked):
        return tokens
    if words[: len(asked)] == asked:
        return tokens[len(asked) :]
    return tokens[: -len(asked)] if words[-len(asked) :] == asked else tokens


def _usable_tokens(turns: Sequence[Exchange], language: Language) -> list[list[Token]]:
    """Return each turn's tokens, or none if it is not an answer, is in another script or duplicates an exchange."""
    usable_tokens, seen = [], set()
    for turn in turns:
        rated = turn.outcome is Outcome.ANSWERED and (turn.machine.move if turn.machine else None) in RATED_MOVES
        exchange = (language.tokeniser.normal(turn.question), language.tokeniser.normal(turn.response))
        usable = rated and exchange not in seen and not in_other_script(turn.response, language)
        usable_tokens.append(_without_doubling(language.tokeniser.tokens(turn.response)) if usable else [])
        if rated:
            seen.add(exchange)
    return usable_tokens


def _without_lists(tokens: list[Token], language: Language, test: WordListTest) -> list[Token]:
    """Remove every stretch of mostly rare words that has almost no function words between them."""
    if len(tokens) < LIST_WORDS // 2:
        return tokens
    size, listed = min(LIST_WORDS, len(tokens)), set[int]()
    rare = [token.lemma not in language.masks and language.frequency(token) < test.zipf for token in tokens]
    for start in range(len(tokens) - size + 1):
        found = [index for index in range(start, start + size) if rare[index]]
        stretch = tokens[start : start + size]
        if len(found) >= test.rare * size and sum(token.content for token in stretch) >= test.content * size:
            listed.update(range(found[0], found[-1] + 1))
    return [token for index, token in enumerate(tokens) if index not in listed]


def _positions(kept: list[Token], tokens: list[Token]) -> list[int]:
    """Return the index in `tokens` of each kept token. A word that is said twice is two objects, so identity tells."""
    index_of = {id(token): index for index, token in enumerate(tokens)}
    return [index_of[id(token)] for token in kept]


@dataclass(frozen=True)
class Sample:
    """The words of an interview that may be rated, after echoes, repetitions and word lists are removed."""

    answers: list[list[Token]]
    """The tokens kept from each turn. A turn with nothing to rate has an empty list."""
    positions: list[list[int]]
    """Each kept token's index among all the tokens of its turn."""
    errors: list[list[float | None]]
    """Each kept token's probability of being a grammatical error, or None if it has not been checked."""
    flags: tuple[str, ...] = ()
    """The rating flags of the filters that removed much of the speech."""
    restated: tuple[int, ...] = ()
    """The numbers of the turns that the judge found only to restate their question."""
    crashed: bool = False
    """Whether the error detector crashed on any answer."""

    @property
    def words(self) -> int:
        return sum(map(len, self.answers))

    def excerpt(self, sizes: Sequence[int]) -> Sample:
        """Return the sample with only the first `sizes[i]` words of answer `i`."""

        def cut(answers: list[list[T]]) -> list[list[T]]:
            return [answer[:size] for answer, size in zip(answers, sizes, strict=True)]

        return Sample(cut(self.answers), cut(self.positions), cut(self.errors))

    @classmethod
    def of(cls, turns: Sequence[Exchange], language: Language) -> Sample:
        sample = cls._filtered(turns, language, ANY_LIST)
        suspected = "word_list" in sample.flags and not language.tokeniser.gap
        return cls._filtered(turns, language, SUSPECTED_LIST) if suspected else sample

    @classmethod
    def _filtered(cls, turns: Sequence[Exchange], language: Language, lists: WordListTest) -> Sample:
        usable_tokens, answers, asked = _usable_tokens(turns, language), [], set[Run]()
        # A run that is said three times was memorized, so even its first occurrence is removed.
        said = {run for run, count in Counter(chain(*map(_runs, usable_tokens))).items() if count >= 3}
        lost = dict.fromkeys(("questions_said_back", "recited", "word_list"), 0)
        restated = tuple(number for number, turn in enumerate(turns, 1) if turn.machine and turn.machine.restated)
        for number, (turn, tokens) in enumerate(zip(turns, usable_tokens, strict=True), 1):
            question = language.tokeniser.tokens(turn.question)
            asked.update(_runs(question))
            echoed = is_echo(turn.question, language.tokeniser.gap.join(token.surface for token in tokens), language)
            echoed = echoed or number in restated
            own = [] if echoed else _without_runs(_without_question(tokens, question), asked, remember=False)
            fresh = _without_runs(own, said, remember=True)
            composed = _without_lists(fresh, language, lists)
            answers.append([] if in_other_words(composed, language) else composed)
            sizes = [len(each) for each in (tokens, own, fresh, composed)]
            for position, name in enumerate(lost):
                lost[name] += sizes[position] - sizes[position + 1]
        threshold = min(FLAGGED_WORDS, FLAGGED_SHARE * sum(map(len, usable_tokens)))
        flagged = {name: count >= max(threshold, 2 * RUN_WORDS) for name, count in lost.items()}
        flagged["questions_said_back"] |= len(restated) >= FLAGGED_RESTATEMENTS
        positions = [_positions(*pair) for pair in zip(answers, usable_tokens, strict=True)]
        unchecked: list[list[float | None]] = [[None] * len(answer) for answer in answers]
        return cls(answers, positions, unchecked, tuple(name for name, holds in flagged.items() if holds), restated)
