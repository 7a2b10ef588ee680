"""Works out the floor (the highest major level sustained) and the ceiling (the level where speech breaks down).

The planner and the rater both use this module, so that they apply the same rules.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mensetsu.data.interviews import TurnNotes
from mensetsu.data.levels import FUNCTIONS, Function, Major
from mensetsu.data.records import Move, Phase

MIN_QUALITY = {Major.NOVICE: 0.0, Major.INTERMEDIATE: 3.5, Major.ADVANCED: 6.5, Major.SUPERIOR: 9.0}
"""The min score of the candidate's language as a whole for any answer to meet each major level.

Superior's is below that level's lowest score, because measures of language flatten out at the top and the task results
must decide more.
"""
BEGINNER_FAILURES = 5
"""How many missed Novice tasks mark a complete beginner."""
BEGINNER_WORDS, BEGINNER_QUALITY = 30, 2.5
"""A candidate who says this many words, at Novice High quality or better, is never a complete beginner."""

NO_ATTEMPT = (Move.FAULT, Move.REPEAT, Move.SLOWER, Move.QUESTION_BACK, Move.NO_PREMISE)
"""The moves that are not an attempt at the question, and so count neither for nor against the candidate."""
LAPSES = (Move.SILENCE, Move.OTHER_LANGUAGE)
"""The moves that get a second chance before they count as a breakdown, except on a probe or a Novice question."""


class Attempt(NamedTuple):
    """One turn, counted as an attempt at a task of one major level."""

    turn: int
    """The turn's number, from 1."""
    level: Major
    function: Function
    topic: str
    words: int
    appropriate: bool
    of_type: bool
    """Whether the answer was appropriate, long enough for the level and, from Advanced up, did its task."""
    doubtful: bool
    """Whether the judge rejected a full answer only narrowly, or although it was on topic."""


def is_attempt(turn: TurnNotes, earlier: Sequence[TurnNotes]) -> bool:
    """Return whether a turn is evidence of the candidate's ability, as a fault or a request to repeat is not.

    Declining counts only on a probe, after an earlier decline. Silence or another language counts at once on a probe or
    a Novice question, and otherwise only after a turn that was also one, or that asked for a repeat or slower speech.
    """
    if turn.move in NO_ATTEMPT or turn.function in (None, Function.NONE) or turn.appropriate is None:
        return False
    if turn.move is Move.DECLINE:
        return turn.phase is Phase.PROBE and any(each.move is Move.DECLINE for each in earlier)
    if turn.move in LAPSES and turn.phase is not Phase.PROBE and turn.level is not Major.NOVICE:
        return bool(earlier) and earlier[-1].move in (*LAPSES, Move.REPEAT, Move.SLOWER)
    return True


def _any_answer_will_do(level: Major, turn: TurnNotes) -> bool:
    """Return whether a fitting answer of any form does a task: below Advanced, or as a line in a role play."""
    return level.rank < Major.ADVANCED.rank or turn.phase is Phase.ROLE_PLAY


def attempts_of(
    turns: Sequence[TurnNotes], words: Sequence[int], performed: Sequence[bool], min_words: Mapping[Major, int]
) -> list[Attempt]:
    """Return the attempts in an interview, given each turn's count of rated words and whether it did its task.

    A question that our planner did not choose has no target level, so it counts at every level that has its function.
    """
    attempts = []
    for index, (turn, count, done) in enumerate(zip(turns, words, performed, strict=True)):
        if not turn.function or not is_attempt(turn, turns[:index]):
            continue
        appropriate = bool(turn.appropriate) and turn.move in (None, Move.ANSWER) and count > 0
        for level in [turn.level] if turn.level else Major:
            of_type = appropriate and count >= min_words[level] and (done or _any_answer_will_do(level, turn))
            # Verdicts on role-play lines are the least reliable, so they never count against the candidate.
            if turn.function in FUNCTIONS[level] and (of_type or turn.phase is not Phase.ROLE_PLAY):
                attempts.append(
                    Attempt(
                        index + 1, level, turn.function, turn.topic or "", count, appropriate, of_type, turn.doubtful
                    )
                )
    return attempts


@dataclass(frozen=True)
class Standing:
    """A candidate's results at one major level: the attempts that met it and those that missed it."""

    level: Major
    met: Sequence[Attempt]
    missed: Sequence[Attempt]

    @property
    def topics(self) -> set[str]:
        """The topics on which the level was met."""
        return {attempt.topic for attempt in self.met}

    @property
    def unshown(self) -> list[Function]:
        """The level's functions (kinds of task) that no attempt has met yet."""
        return [function for function in FUNCTIONS[self.level] if function not in {a.function for a in self.met}]

    def misses(self, function: Function) -> int:
        return sum(attempt.function is function for attempt in self.missed)

    @property
    def sustained(self) -> bool:
        """Whether the candidate has shown that they can keep up this level.

        It must be met on two topics, in two functions, more often than missed, and in every function that was asked.
        Novice needs only two topics, and to be met at least as often as missed.
        """
        if self.level is Major.NOVICE:
            return len(self.topics) >= 2 and len(self.met) >= len(self.missed)
        varied = len({attempt.function for attempt in self.met}) >= 2
        complete = not any(self.misses(function) for function in self.unshown)
        return len(self.topics) >= 2 and len(self.met) > len(self.missed) and varied and complete

    @property
    def broken(self) -> bool:
        """Whether the candidate's speech breaks down at this level.

        The level must not be sustained, and must be missed twice or more: either at least as often as it was met, or
        twice in a function that was never met.
        """
        never = any(self.misses(function) >= 2 for function in self.unshown)
        return not self.sustained and len(self.missed) >= 2 and (len(self.missed) >= len(self.met) or never)


@dataclass(frozen=True)
class Evidence:
    """All of a candidate's attempts, from which the floor, the ceiling and a task-based score follow."""

    attempts: Sequence[Attempt]
    quality: float
    """The score, from 1 to 10, of the candidate's language as a whole. One answer is too short to show accuracy."""

    def at(self, level: Major) -> Standing:
        """Sort the attempts at a major level into met and missed, leaving out those that show nothing either way."""
        accurate = self.quality >= MIN_QUALITY[level]
        attempts = [
            attempt for attempt in self.attempts if attempt.level is level and not (accurate and attempt.doubtful)
        ]
        # One word can fully answer a factual question, so a short, appropriate answer to one is not a miss.
        informative = [
            a for a in attempts if a.of_type or not (accurate and a.appropriate and a.function is Function.FACT)
        ]
        met = [attempt for attempt in informative if attempt.of_type and accurate]
        return Standing(level, met, [attempt for attempt in informative if not (attempt.of_type and accurate)])

    @property
    def floor(self) -> Major | None:
        """The highest major level that the candidate sustained, or None."""
        return next((level for level in reversed(Major) if self.at(level).sustained), None)

    @property
    def ceiling(self) -> Major | None:
        """The major level above the floor if speech broke down there, or None.

        If there is no floor, it is Intermediate or else Novice, whichever broke down.
        """
        floor = self.floor
        above = [floor.shifted(1)] if floor else [Major.INTERMEDIATE, Major.NOVICE]
        return next((level for level in above if self.at(level).broken), None)

    @property
    def ratable(self) -> bool:
        """Whether the floor and the ceiling were both shown. A Novice needs no floor, and a Superior no ceiling."""
        if self.floor is None and self.quality >= Major.INTERMEDIATE.lowest_score:
            return False
        return self.floor is Major.SUPERIOR or self.ceiling is not None

    @property
    def true_beginner(self) -> bool:
        """Whether the candidate failed so many Novice tasks as to be a complete beginner.

        Someone who talks fluently but off the point is not one.
        """
        spoken = sum(attempt.words for attempt in self.attempts)
        fluent = spoken >= BEGINNER_WORDS and self.quality >= BEGINNER_QUALITY
        handled = sum(attempt.appropriate for attempt in self.attempts)
        return len(self.at(Major.NOVICE).missed) >= BEGINNER_FAILURES and handled <= 1 and not fluent

    @property
    def fails_every_advanced_task(self) -> bool:
        """Whether the candidate was set two or more Advanced tasks and did none, however accurate their language.

        Describing is an Intermediate task too, so it does not make up for two failures to narrate or compare.
        """
        attempts = [each for each in self.attempts if each.level is Major.ADVANCED and not each.doubtful]
        distinctive = [each for each in attempts if each.function is not Function.DESCRIBE]
        attempts = distinctive if len(distinctive) >= 2 else attempts
        return len(attempts) >= 2 and not any(each.of_type for each in attempts)

    @property
    def advanced_tasks_done(self) -> int:
        """The number of turns that did an Advanced or a Superior task, however accurate their language."""
        return len({each.turn for each in self.attempts if each.of_type and each.level.rank >= Major.ADVANCED.rank})

    def score(self) -> float:
        """Return a score from 1 to 10 based on the task results.

        The floor gives the major level, and the fraction of the next level's tasks handled gives Low, Mid or High.
        """
        if self.floor is None:
            novice = self.at(Major.NOVICE)
            return 1 + len(novice.met) / (len(novice.met) + len(novice.missed) or 1)
        if self.floor is Major.SUPERIOR:
            return 10.0
        above = [attempt.of_type for attempt in self.attempts if attempt.level is self.floor.shifted(1)]
        low = 1.7 if self.floor is Major.NOVICE else self.floor.lowest_score + 0.4
        return low + (self.floor.lowest_score + 2.9 - low) * sum(above) / (len(above) + 0.5)
