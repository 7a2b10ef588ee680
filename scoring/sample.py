"""The speech that may be rated: the candidate's own, in the test's language, and each thing counted once."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from wordfreq import zipf_frequency

from mensetsu.data.interviews import Exchange
from mensetsu.data.packs.language import Language
from mensetsu.data.packs.text import Token
from mensetsu.data.records import Move, Outcome
from mensetsu.scoring.non_answers import in_other_language, is_echo

RUN = 8
"""So many words in a row, said before by either speaker, are copied and not composed."""
LIST_WORDS = 10
RARE_ZIPF = 4.0
FLAGGED_SHARE = 0.15
FLAGGED_WORDS = 20
RATED_MOVES = (None, Move.ANSWER, Move.NO_PREMISE)


@lru_cache(50_000)
def frequency(word: str, code: str) -> float:
    """From 0 for an unknown word to about 7 for the commonest."""
    return zipf_frequency(word, code)


def _without_doubling(tokens: list[Token]) -> list[Token]:
    """An answer that is one stretch said several times over, said once."""
    words = [token.surface for token in tokens]
    for size in range(1, len(words) // 2 + 1):
        if len(words) % size == 0 and words == words[:size] * (len(words) // size):
            return tokens[:size]
    return tokens


def _runs(tokens: Sequence[Token]) -> list[tuple[str, ...]]:
    words = [token.surface for token in tokens]
    return [tuple(words[start : start + RUN]) for start in range(len(words) - RUN + 1)]


def _without(tokens: list[Token], said: set[tuple[str, ...]], remember: bool) -> list[Token]:
    """The tokens outside every run that is in `said`."""
    copied: set[int] = set()
    for start, run in enumerate(_runs(tokens)):
        if run in said:
            copied.update(range(start, start + RUN))
        elif remember:
            said.add(run)
    return [token for index, token in enumerate(tokens) if index not in copied]


def _without_lists(tokens: list[Token], code: str) -> list[Token]:
    """The tokens outside every stretch of mostly rare words with next to no grammar between them."""
    if len(tokens) < LIST_WORDS // 2:
        return tokens
    size, listed = min(LIST_WORDS, len(tokens)), set[int]()
    rare = [token.content and frequency(token.lemma, code) < RARE_ZIPF for token in tokens]
    for start in range(len(tokens) - size + 1):
        window = tokens[start : start + size]
        if sum(token.content for token in window) >= 0.8 * size and sum(rare[start : start + size]) >= 0.7 * size:
            listed.update(index for index in range(start, start + size) if tokens[index].content)
    return [token for index, token in enumerate(tokens) if index not in listed]


@dataclass(frozen=True)
class Sample:
    answers: list[list[Token]]
    """The words kept of each turn. What is kept of a turn depends on no later turn."""
    flags: tuple[str, ...] = ()

    @property
    def words(self) -> int:
        return sum(map(len, self.answers))

    @classmethod
    def of(cls, turns: Sequence[Exchange], language: Language) -> Sample:
        answers: list[list[Token]] = []
        said: set[tuple[str, ...]] = set()
        asked: set[tuple[str, ...]] = set()
        lost = dict.fromkeys(("questions_said_back", "recited", "word_list"), 0)
        for turn in turns:
            asked.update(_runs(language.tokeniser.tokens(turn.question)))
            rated = turn.outcome is Outcome.ANSWERED and (turn.machine.move if turn.machine else None) in RATED_MOVES
            if not rated or in_other_language(turn.response, language):
                answers.append([])
                continue
            heard = _without_doubling(language.tokeniser.tokens(turn.response))
            echoed = is_echo(turn.question, language.tokeniser.gap.join(t.surface for t in heard), language)
            own = [] if echoed else _without(heard, asked, remember=False)
            fresh = _without(own, said, remember=True)
            answers.append(_without_lists(fresh, language.code))
            sizes = [len(tokens) for tokens in (heard, own, fresh, answers[-1])]
            for position, name in enumerate(lost):
                lost[name] += sizes[position] - sizes[position + 1]
        least = max(FLAGGED_WORDS, FLAGGED_SHARE * (sum(map(len, answers)) + sum(lost.values())))
        return cls(answers, tuple(name for name, count in lost.items() if count >= least))
