"""The proficiency scale, and the kinds of speaking task that belong to each level."""

from __future__ import annotations

import math
from enum import StrEnum
from typing import Literal

Difficulty = Literal["easy", "difficult"]


class Major(StrEnum):
    """One of the four major proficiency levels. Each but Superior is divided into Low, Mid and High."""

    NOVICE = "novice"
    INTERMEDIATE = "intermediate"
    ADVANCED = "advanced"
    SUPERIOR = "superior"

    @property
    def rank(self) -> int:
        return list(Major).index(self)

    @property
    def lowest_score(self) -> float:
        """The score at which this major level starts, on the continuous scale from 1 (NL) to 10 (S)."""
        return 0.5 + 3 * self.rank

    def shifted(self, steps: int) -> Major:
        """Return the major level `steps` above this one (below, if negative), stopping at the ends of the scale."""
        return list(Major)[min(max(self.rank + steps, 0), len(Major) - 1)]


class Level(StrEnum):
    """One of the ten proficiency levels, from Novice Low (NL) through Intermediate and Advanced to Superior (S)."""

    NL = "NL"
    NM = "NM"
    NH = "NH"
    IL = "IL"
    IM = "IM"
    IH = "IH"
    AL = "AL"
    AM = "AM"
    AH = "AH"
    S = "S"

    @classmethod
    def nearest(cls, score: float) -> Level:
        """Return the level closest to a score on the scale from 1 (NL) to 10 (S)."""
        return list(cls)[min(max(math.floor(score + 0.5), 1), len(cls)) - 1]

    @property
    def score(self) -> int:
        return list(Level).index(self) + 1

    @property
    def major(self) -> Major:
        return list(Major)[(self.score - 1) // 3]

    @property
    def cefr(self) -> str:
        return ("below A1", "below A1", "A1", "A2", "B1", "B1", "B2", "B2", "C1", "C2")[self.score - 1]


class Function(StrEnum):
    """The kind of speaking task that a question sets, such as describing or narrating."""

    NONE = "none"
    CHOICE = "choice"
    FACT = "fact"
    DESCRIBE = "describe"
    NARRATE = "narrate"
    COMPARE = "compare"
    OPINION = "opinion"
    HYPOTHESIS = "hypothesis"

    @property
    def difficulty(self) -> Difficulty | None:
        if self is Function.NONE:
            return None
        return "easy" if self in (Function.CHOICE, Function.FACT) else "difficult"


FUNCTIONS: dict[Major, tuple[Function, ...]] = {
    Major.NOVICE: (Function.CHOICE, Function.FACT),
    Major.INTERMEDIATE: (Function.FACT, Function.DESCRIBE),
    Major.ADVANCED: (Function.NARRATE, Function.COMPARE, Function.DESCRIBE),
    Major.SUPERIOR: (Function.OPINION, Function.HYPOTHESIS),
}
"""The kinds of task that test each major level."""

SST_POINTS = ((1, 1), (3.5, 3.5), (5.5, 4.5), (7.5, 5.5), (8.5, 6.5), (9, 7), (10.5, 9.5), (11, 10))
"""Pairs of (Standard Speaking Test level, score from 1 to 10), for converting between them by interpolation.

The SST stops at level 9, so native speakers are placed at 11.
"""
