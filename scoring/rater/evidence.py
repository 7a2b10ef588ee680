"""The floor and the ceiling. The planner and the rater both work them out here."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mensetsu.data.interviews import TurnNotes
from mensetsu.data.levels import FUNCTIONS, Function, Major
from mensetsu.data.records import Move, Phase

LEAST_QUALITY = {Major.NOVICE: 0.0, Major.INTERMEDIATE: 3.5, Major.ADVANCED: 6.5, Major.SUPERIOR: 9.0}
"""The score that the language must have for an answer to be of a level's accuracy. Measures of language flatten out
at the top, so the tasks have more of the say on Superior."""
BEGINNER_FAILURES = 5
BEGINNER_WORDS = 40

NO_ATTEMPT = (Move.FAULT, Move.REPEAT, Move.SLOWER, Move.QUESTION_BACK, Move.NO_PREMISE)
LAPSES = (Move.SILENCE, Move.OTHER_LANGUAGE)


class Attempt(NamedTuple):
    """One try at a task of a major level."""

    turn: int
    level: Major
    function: Function
    topic: str
    words: int
    appropriate: bool
    of_type: bool
    """Appropriate, and long enough to be speech of the level's type."""
    doubtful: bool


def is_attempt(turn: TurnNotes, earlier: Sequence[TurnNotes]) -> bool:
    """Whether the turn says anything of what the candidate can do."""
    if turn.move in NO_ATTEMPT or turn.function in (None, Function.NONE) or turn.appropriate is None:
        return False
    if turn.move is Move.DECLINE:
        return turn.phase is Phase.PROBE and any(each.move is Move.DECLINE for each in earlier)
    if turn.move in LAPSES and turn.phase is not Phase.PROBE and turn.level is not Major.NOVICE:
        return bool(earlier) and earlier[-1].move in (*LAPSES, Move.REPEAT, Move.SLOWER)
    return True


def attempts_of(turns: Sequence[TurnNotes], words: Sequence[int], least_words: Mapping[Major, int]) -> list[Attempt]:
    """A question from elsewhere has no target level, so it counts at each level that has its function."""
    attempts = []
    for index, (turn, count) in enumerate(zip(turns, words, strict=True)):
        if not turn.function or not is_attempt(turn, turns[:index]):
            continue
        fine = bool(turn.appropriate) and turn.move in (None, Move.ANSWER) and count > 0
        for level in [turn.level] if turn.level else Major:
            of_type = fine and count >= least_words[level]
            # The verdicts on a role play's lines are the least sure, so they never count against anyone.
            if turn.function in FUNCTIONS[level] and (of_type or turn.phase is not Phase.ROLE_PLAY):
                attempts.append(
                    Attempt(index + 1, level, turn.function, turn.topic or "", count, fine, of_type, turn.doubtful)
                )
    return attempts


@dataclass(frozen=True)
class Standing:
    """What has been shown at one major level."""

    level: Major
    met: Sequence[Attempt]
    missed: Sequence[Attempt]

    @property
    def topics(self) -> set[str]:
        return {attempt.topic for attempt in self.met}

    @property
    def unshown(self) -> list[Function]:
        return [function for function in FUNCTIONS[self.level] if function not in {a.function for a in self.met}]

    def misses(self, function: Function) -> int:
        return sum(attempt.function is function for attempt in self.missed)

    @property
    def sustained(self) -> bool:
        """Met on two topics, more often than not, and in every function that was asked for."""
        if self.level is Major.NOVICE:
            return len(self.topics) >= 2 and len(self.met) >= len(self.missed)
        varied = len({attempt.function for attempt in self.met}) >= 2
        complete = not any(self.misses(function) for function in self.unshown)
        return len(self.topics) >= 2 and len(self.met) > len(self.missed) and varied and complete

    @property
    def broken(self) -> bool:
        """Missed twice or more: as often as it was met, or in a function that was never met."""
        never = any(self.misses(function) >= 2 for function in self.unshown)
        return not self.sustained and len(self.missed) >= 2 and (len(self.missed) >= len(self.met) or never)


@dataclass(frozen=True)
class Evidence:
    attempts: Sequence[Attempt]
    quality: float
    """The score of the candidate's language as a whole. One answer is too short to show its accuracy."""

    def at(self, level: Major) -> Standing:
        accurate = self.quality >= LEAST_QUALITY[level]
        attempts = [
            attempt for attempt in self.attempts if attempt.level is level and not (accurate and attempt.doubtful)
        ]
        # A word may be all that a question of fact calls for, so it shows neither more nor less.
        telling = [a for a in attempts if a.of_type or not (accurate and a.appropriate and a.function is Function.FACT)]
        met = [attempt for attempt in telling if attempt.of_type and accurate]
        return Standing(level, met, [attempt for attempt in telling if attempt not in met])

    @property
    def floor(self) -> Major | None:
        return next((level for level in reversed(Major) if self.at(level).sustained), None)

    @property
    def ceiling(self) -> Major | None:
        floor = self.floor
        above = [floor.shifted(1)] if floor else [Major.INTERMEDIATE, Major.NOVICE]
        return next((level for level in above if self.at(level).broken), None)

    @property
    def ratable(self) -> bool:
        """A Novice needs no floor, and a Superior no ceiling."""
        if self.floor is None and self.quality >= Major.INTERMEDIATE.lowest_score:
            return False
        return self.floor is Major.SUPERIOR or self.ceiling is not None

    @property
    def true_beginner(self) -> bool:
        """Someone who talks fluently beside the point is not one."""
        spoken = sum(attempt.words for attempt in self.attempts)
        fluent = spoken >= BEGINNER_WORDS and self.quality >= Major.INTERMEDIATE.lowest_score
        handled = sum(attempt.appropriate for attempt in self.attempts)
        return len(self.at(Major.NOVICE).missed) >= BEGINNER_FAILURES and handled <= 1 and not fluent

    def score(self) -> float:
        """The level by the tasks alone: Low, Mid or High by how much of the next level's work was done."""
        if self.floor is None:
            novice = self.at(Major.NOVICE)
            return 1 + len(novice.met) / (len(novice.met) + len(novice.missed) or 1)
        if self.floor is Major.SUPERIOR:
            return 10.0
        above = [attempt.of_type for attempt in self.attempts if attempt.level is self.floor.shifted(1)]
        low = 1.7 if self.floor is Major.NOVICE else self.floor.lowest_score + 0.4
        return low + (self.floor.lowest_score + 2.9 - low) * sum(above) / (len(above) + 0.5)
