"""The speech that may be rated: the candidate's own, in the test's language, and each thing counted once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from mensetsu.data.interviews import Exchange
from mensetsu.data.records import Move, Outcome
from mensetsu.language.language import Language
from mensetsu.language.tokens import Token
from mensetsu.scoring.integrity.non_answers import in_other_script, in_other_words, is_echo

RUN = 8
"""So many words in a row, said before by either speaker, are copied and not composed."""
LIST_WORDS = 10
FLAGGED_SHARE = 0.15
FLAGGED_WORDS = 80
FLAGGED_RESTATEMENTS = 2
"""Anyone may check a question once."""
RATED_MOVES = (None, Move.ANSWER, Move.NO_PREMISE)

Run = tuple[str, ...]


class ListTest(NamedTuple):
    """A stretch is a list if so much of it is rarer than `zipf`, and so much is content words."""

    zipf: float
    rare: float
    content: float


ANY_LIST = ListTest(zipf=4.0, rare=0.6, content=0.7)
SUSPECTED_LIST = ListTest(zipf=4.5, rare=0.5, content=0.6)
"""Where no gap parts words, a rare one often splits into common ones, which pass the first test. This one also takes
some honest speech, so it is only for those whom the first has flagged."""


def _without_doubling(tokens: list[Token]) -> list[Token]:
    """An answer that was said twice over, said once."""
    words = [token.surface for token in tokens]
    while words and words[: len(words) // 2] == words[len(words) // 2 :]:
        words = words[: len(words) // 2]
    return tokens if len(words) >= RUN and len(tokens) > 2 * len(words) else tokens[: len(words)]


def _runs(tokens: Sequence[Token]) -> list[Run]:
    words = [token.surface for token in tokens]
    return [tuple(words[start : start + RUN]) for start in range(len(words) - RUN + 1)]


def _without(tokens: list[Token], said: set[Run], remember: bool) -> list[Token]:
    """The tokens outside every run that is in `said`."""
    copied: set[int] = set()
    for start, run in enumerate(_runs(tokens)):
        if run in said:
            copied.update(range(start, start + RUN))
        elif remember:
            said.add(run)
    return [token for index, token in enumerate(tokens) if index not in copied]


def _without_question(tokens: list[Token], question: list[Token]) -> list[Token]:
    """An answer without the whole question said back before or after it."""
    words, asked = [token.surface for token in tokens], [token.surface for token in question]
    if not asked or (len(asked) < 3 and words == asked):
        return tokens
    if words[: len(asked)] == asked:
        return tokens[len(asked) :]
    return tokens[: -len(asked)] if words[-len(asked) :] == asked else tokens


def _heard(turns: Sequence[Exchange], language: Language) -> list[list[Token]]:
    """Each turn's words, if it is an answer in the language's script and not the very same exchange again."""
    heard, seen = [], set()
    for turn in turns:
        rated = turn.outcome is Outcome.ANSWERED and (turn.machine.move if turn.machine else None) in RATED_MOVES
        exchange = (language.tokeniser.normal(turn.question), language.tokeniser.normal(turn.response))
        usable = rated and exchange not in seen and not in_other_script(turn.response, language)
        heard.append(_without_doubling(language.tokeniser.tokens(turn.response)) if usable else [])
        if rated:
            seen.add(exchange)
    return heard


def _without_lists(tokens: list[Token], language: Language, test: ListTest) -> list[Token]:
    """The tokens outside every stretch of mostly rare words with next to no grammar between them."""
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


@dataclass(frozen=True)
class Sample:
    answers: list[list[Token]]
    """The words kept of each turn."""
    flags: tuple[str, ...] = ()
    restated: tuple[int, ...] = ()
    """The turns that our judge found to give only their question back."""

    @property
    def words(self) -> int:
        return sum(map(len, self.answers))

    @classmethod
    def of(cls, turns: Sequence[Exchange], language: Language) -> Sample:
        sample = cls._sifted(turns, language, ANY_LIST)
        suspected = "word_list" in sample.flags and not language.tokeniser.gap
        return cls._sifted(turns, language, SUSPECTED_LIST) if suspected else sample

    @classmethod
    def _sifted(cls, turns: Sequence[Exchange], language: Language, lists: ListTest) -> Sample:
        heard, answers, asked = _heard(turns, language), [], set[Run]()
        # What is said three times was learned by heart, so not even its first telling counts.
        said = {run for run, count in Counter(chain(*map(_runs, heard))).items() if count >= 3}
        lost = dict.fromkeys(("questions_said_back", "recited", "word_list"), 0)
        restated = tuple(number for number, turn in enumerate(turns, 1) if turn.machine and turn.machine.restated)
        for number, (turn, tokens) in enumerate(zip(turns, heard, strict=True), 1):
            question = language.tokeniser.tokens(turn.question)
            asked.update(_runs(question))
            echoed = is_echo(turn.question, language.tokeniser.gap.join(token.surface for token in tokens), language)
            echoed = echoed or number in restated
            own = [] if echoed else _without(_without_question(tokens, question), asked, remember=False)
            fresh = _without(own, said, remember=True)
            composed = _without_lists(fresh, language, lists)
            answers.append([] if in_other_words(composed, language) else composed)
            sizes = [len(each) for each in (tokens, own, fresh, composed)]
            for position, name in enumerate(lost):
                lost[name] += sizes[position] - sizes[position + 1]
        least = min(FLAGGED_WORDS, FLAGGED_SHARE * sum(map(len, heard)))
        flagged = {name: count >= max(least, 2 * RUN) for name, count in lost.items()}
        flagged["questions_said_back"] |= len(restated) >= FLAGGED_RESTATEMENTS
        return cls(answers, tuple(name for name, holds in flagged.items() if holds), restated)
