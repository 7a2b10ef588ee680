"""Works out an interview's progress from its stored turns: the estimated level, the floor, the ceiling and the time."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy.special import expit

from mensetsu.data.interviews import notes_of
from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Analysis, Estimate, Move, Phase, Turn
from mensetsu.scoring.rater.evidence import Evidence, attempts_of, is_attempt

FIRST_GUESS = Estimate(score=4.0, spread=2.5)
"""The prior estimate of the level, used until some speech has been scored."""
SCALE = np.linspace(1, 10, 91)
"""The grid of scores on which the level's posterior distribution is computed."""
VERDICT_WEIGHT = 0.25
"""The weight of each task's verdict in the estimate of the level.

It is below 1 because verdicts on one speaker are far from independent, and the prior already reflects their language.
"""
LISTENING_S = 45
"""The most time that a spoken turn is charged beyond its recording, for listening to the question and thinking."""
MAX_TYPED_S = 180
"""The most time that a turn without a recording is charged."""
FLOOR_TOPICS = 3
"""The number of topics on which the floor must be shown."""
MIN_PROBES = 2
CLEAR_MARGIN = 1.5
"""How far above a major level's lowest score the candidate's language must be to lie clearly within that level."""
STRONG_NOVICE = 2.6
"""The language score from which a Novice must be given difficult questions too."""
BORDERLINE_NOVICE, BORDERLINE_CHANCES = 3.1, 4
"""The language score from which a Novice may really be an Intermediate, and the difficult questions that they get."""


def analysis_of(turn: Turn) -> Analysis:
    """Return the analysis of a turn that is known to have one."""
    assert turn.analysis is not None
    return turn.analysis


def elapsed_s(turns: Sequence[Turn]) -> float:
    """Return the seconds that count against the time limit.

    Turns with a fault are free, and each turn's time is capped, so that a pause or a closed page stops the clock.
    """
    total = 0.0
    for turn in turns:
        if turn.answered_at and not (turn.analysis and turn.analysis.move is Move.FAULT):
            limit_s = turn.recording.duration_s + LISTENING_S if turn.recording else MAX_TYPED_S
            # The clock may have been set back in between.
            total += min(max((turn.answered_at - turn.asked_at).total_seconds(), 0), limit_s)
    return total


class Progress:
    """What an interview's analysed turns show so far. `min_words` gives the shortest answer that meets each level."""

    def __init__(self, turns: Sequence[Turn], min_words: Mapping[Major, int]) -> None:
        self.turns = turns
        analyses = [analysis_of(turn) for turn in turns]
        notes = [notes_of(turn) for turn in turns]
        self.language = next((each.language for each in reversed(analyses) if each.language), None)
        """The latest estimate of the quality of the candidate's language, or None if there is none yet."""
        attempts = attempts_of(
            notes, [each.words for each in analyses], [each.performs_task for each in analyses], min_words
        )
        self.evidence = Evidence(attempts, self.language.score if self.language else 1.0)
        self.tried = [turn for index, turn in enumerate(turns) if is_attempt(notes[index], notes[:index])]
        """The turns that count as attempts, which excludes repeats, faults and questions that did not apply."""

    def failed(self, turn: Turn) -> bool:
        """Return whether a turn was a breakdown. An appropriate answer that is only too short for its level is not."""
        analysis = analysis_of(turn)
        answered = analysis.move is Move.ANSWER and (analysis.verdict.appropriate or analysis.doubtful)
        return turn in self.tried and not answered

    def met(self, turn: Turn) -> bool:
        """Return whether a turn's answer met the major level that its question was asked at."""
        return any(attempt.turn == turn.number for attempt in self.evidence.at(turn.plan.level).met)

    def asked(self, phase: Phase) -> list[Turn]:
        """Return the turns of a phase that asked a new question, leaving out repeats and rewordings."""
        return [turn for turn in self.turns if turn.plan.phase is phase and turn.plan.manner == "new"]

    @cached_property
    def consecutive_failures(self) -> int:
        """How many of the latest attempts in a row were breakdowns."""
        return next(
            (count for count, turn in enumerate(reversed(self.tried)) if not self.failed(turn)), len(self.tried)
        )

    @cached_property
    def estimate(self) -> Estimate:
        """The estimated level: a posterior that updates the language score with the verdict on each task."""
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
        """The working level, at which level checks are asked. Good probes raise it, and breakdowns lower it."""
        quality = self.evidence.quality
        for level in (Major.SUPERIOR, Major.ADVANCED, Major.INTERMEDIATE):
            standing = self.evidence.at(level)
            if level is Major.SUPERIOR:
                promising = len(standing.met) >= 2
            elif level is Major.ADVANCED:
                promising = len(standing.met) >= 2 or (
                    quality >= level.lowest_score + CLEAR_MARGIN and bool(standing.met)
                )
            else:
                promising = quality >= level.lowest_score and bool(standing.met)
            if standing.sustained or (promising and not standing.broken):
                return level
        # However many answers missed the point, a fluent speaker is not asked a beginner's questions.
        return Major.INTERMEDIATE if self.fluent else Major.NOVICE

    @property
    def advanced_met(self) -> bool:
        """Whether Advanced is sustained, with a narration among its tasks. No Superior probe comes before that."""
        standing = self.evidence.at(Major.ADVANCED)
        return standing.sustained and Function.NARRATE not in standing.unshown

    @property
    def fluent(self) -> bool:
        """Whether the candidate's language scores Intermediate Mid or above."""
        return self.evidence.quality >= Major.INTERMEDIATE.lowest_score + CLEAR_MARGIN

    @property
    def owed_a_description(self) -> bool:
        """Whether the candidate is a strong Novice who has not yet had their chances to describe.

        Easy questions draw short answers, so such a candidate needs these chances to show a higher level.
        """
        tasks = [(turn.plan.level, turn.plan.function) for turn in self.tried]
        chances = tasks.count((Major.INTERMEDIATE, Function.DESCRIBE))
        owed = BORDERLINE_CHANCES if self.borderline_novice else MIN_PROBES
        return self.working is Major.NOVICE and self.evidence.quality >= STRONG_NOVICE and chances < owed

    @property
    def borderline_novice(self) -> bool:
        """Whether the candidate works at Novice, with language that is nearly Intermediate."""
        return self.working is Major.NOVICE and self.evidence.quality >= BORDERLINE_NOVICE

    @cached_property
    def floor_checked(self) -> bool:
        """Whether the working level is sustained in all of its functions and on three topics.

        A Novice need only have attempted questions on three topics.
        """
        if self.working is Major.NOVICE:
            return len({a.topic for a in self.evidence.attempts if a.level is Major.NOVICE}) >= FLOOR_TOPICS
        standing = self.evidence.at(self.working)
        return standing.sustained and not standing.unshown and len(standing.topics) >= FLOOR_TOPICS

    @cached_property
    def ceiling_found(self) -> bool:
        """Whether the level above the working level was probed twice and broke down.

        A Superior speaker has no level above, and needs only two probes.
        """
        probes = [turn for turn in self.asked(Phase.PROBE) if turn in self.tried]
        if self.working is Major.SUPERIOR:
            return len(probes) >= MIN_PROBES
        above = self.working.shifted(1)
        probed = sum(turn.plan.level is above for turn in probes) >= MIN_PROBES and not self.owed_a_description
        return probed and self.evidence.at(above).broken
