"""Where an interview stands, read from its stored turns."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy.special import expit

from mensetsu.data.interviews import notes_of
from mensetsu.data.levels import Major
from mensetsu.data.records import Analysis, Estimate, Move, Phase, Turn
from mensetsu.scoring.rater.evidence import Evidence, attempts_of, is_attempt

FIRST_GUESS = Estimate(score=4.0, spread=2.5)
SCALE = np.linspace(1, 10, 91)
VERDICT_WEIGHT = 0.25
"""Verdicts on one speaker are far from independent, and their language has already been counted."""
LISTENING_S = 45
LONGEST_TYPED_S = 180
FLOOR_TOPICS = 3
LEAST_PROBES = 2
CLEARLY = 1.5
STRONG_NOVICE = 2.6


def analysis_of(turn: Turn) -> Analysis:
    assert turn.analysis is not None
    return turn.analysis


def elapsed_s(turns: Sequence[Turn]) -> float:
    """The time spent being interviewed. A fault, a pause or a page left closed stops the clock."""
    total = 0.0
    for turn in turns:
        if turn.answered_at and not (turn.analysis and turn.analysis.move is Move.FAULT):
            most = turn.recording.duration_s + LISTENING_S if turn.recording else LONGEST_TYPED_S
            total += min((turn.answered_at - turn.asked_at).total_seconds(), most)
    return total


class Progress:
    def __init__(self, turns: Sequence[Turn], least_words: Mapping[Major, int]) -> None:
        self.turns = turns
        analyses = [analysis_of(turn) for turn in turns]
        notes = [notes_of(turn) for turn in turns]
        self.language = next((each.language for each in reversed(analyses) if each.language), None)
        attempts = attempts_of(notes, [each.words for each in analyses], least_words)
        self.evidence = Evidence(attempts, self.language.score if self.language else 1.0)
        self.tried = [turn for index, turn in enumerate(turns) if is_attempt(notes[index], notes[:index])]
        """The turns that showed something: no repeats, faults or false premises."""

    def failed(self, turn: Turn) -> bool:
        """A breakdown, as against an appropriate answer that is short of its level."""
        analysis = analysis_of(turn)
        answered = analysis.move is Move.ANSWER and (analysis.verdict.appropriate or analysis.doubtful)
        return turn in self.tried and not answered

    def met(self, turn: Turn) -> bool:
        return any(attempt.turn == turn.number for attempt in self.evidence.at(turn.plan.level).met)

    def asked(self, phase: Phase) -> list[Turn]:
        return [turn for turn in self.turns if turn.plan.phase is phase and turn.plan.manner == "new"]

    @cached_property
    def failures_running(self) -> int:
        return next(
            (count for count, turn in enumerate(reversed(self.tried)) if not self.failed(turn)), len(self.tried)
        )

    @cached_property
    def estimate(self) -> Estimate:
        """The level, from the quality of the language and from which tasks were handled."""
        prior = self.language or FIRST_GUESS
        log_odds = -0.5 * ((SCALE - prior.score) / prior.spread) ** 2
        for attempt in (each for each in self.evidence.attempts if not each.doubtful):
            handled = 0.1 + 0.85 * expit(SCALE - attempt.level.lowest_score + 1.5)
            log_odds += VERDICT_WEIGHT * np.log(handled if attempt.appropriate else 1 - handled)
        weights = np.exp(log_odds - log_odds.max())
        score = np.average(SCALE, weights=weights)
        return Estimate(score=score, spread=np.average((SCALE - score) ** 2, weights=weights) ** 0.5)

    @cached_property
    def working(self) -> Major:
        """The level that checks are asked at. Sustained probes raise it, and it falls back when it breaks."""
        quality = self.evidence.quality
        for level in (Major.SUPERIOR, Major.ADVANCED, Major.INTERMEDIATE):
            standing = self.evidence.at(level)
            if level is Major.SUPERIOR:
                promising = len(standing.met) >= 2
            elif level is Major.ADVANCED:
                promising = len(standing.met) >= 2 or (quality >= level.lowest_score + CLEARLY and bool(standing.met))
            else:
                promising = quality >= level.lowest_score and bool(standing.met)
            if standing.sustained or (promising and not standing.broken):
                return level
        # However many answers missed the point, a fluent speaker is not asked a beginner's questions.
        return Major.INTERMEDIATE if self.fluent else Major.NOVICE

    @property
    def fluent(self) -> bool:
        return self.evidence.quality >= Major.INTERMEDIATE.lowest_score + CLEARLY

    @property
    def owed_a_description(self) -> bool:
        """Easy questions draw short answers, so a strong Novice is not left there without two chances to say more."""
        chances = sum(turn.plan.function.difficulty == "difficult" for turn in self.tried)
        return self.working is Major.NOVICE and self.evidence.quality >= STRONG_NOVICE and chances < LEAST_PROBES

    @cached_property
    def floor_checked(self) -> bool:
        """Shown in all of its functions, on three topics. A Novice need only have been asked."""
        if self.working is Major.NOVICE:
            return len({a.topic for a in self.evidence.attempts if a.level is Major.NOVICE}) >= FLOOR_TOPICS
        standing = self.evidence.at(self.working)
        return standing.sustained and not standing.unshown and len(standing.topics) >= FLOOR_TOPICS

    @cached_property
    def ceiling_found(self) -> bool:
        probes = [turn for turn in self.asked(Phase.PROBE) if turn in self.tried]
        if self.working is Major.SUPERIOR:
            return len(probes) >= LEAST_PROBES
        above = self.working.shifted(1)
        probed = sum(turn.plan.level is above for turn in probes) >= LEAST_PROBES and not self.owed_a_description
        return probed and self.evidence.at(above).broken
