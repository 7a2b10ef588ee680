"""Rates an interview by combining a score for the candidate's language with the floor and the ceiling."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from mensetsu.data import WEIGHTS
from mensetsu.data.interviews import Exchange, Interview, InterviewNotes
from mensetsu.data.levels import Level
from mensetsu.data.records import Aspect, Ending, Estimate, Outcome, Rating, Task
from mensetsu.data.validations import PROVISIONAL, Validations
from mensetsu.language.loading import Languages
from mensetsu.scoring.judge.light_models import DialogueModels
from mensetsu.scoring.rater.evidence import Evidence, attempts_of
from mensetsu.scoring.rater.level_model import LevelConfig, LevelModel
from mensetsu.scoring.rater.profile import profile_of
from mensetsu.scoring.rater.sample import Sample
from mensetsu.scoring.rater.tasks import notes_for

LITTLE_SPEECH_WORDS = 40
WIDEN_BELOW_CONFIDENCE, FLAG_BELOW_CONFIDENCE = 0.85, 0.65
"""The recogniser's mean confidence below which the interval widens, and below which the rating is flagged."""
ENDING_FLAGS = {
    Ending.BEGINNER: "beginner",
    Ending.SELF_DECLARED: "self_declared",
    Ending.ABANDONED: "unfinished",
    Ending.MISHEARD: "misheard",
}
NOTES = {
    "not_ratable": "The floor or the ceiling was not shown, so the level is tentative.",
    "outside_floor_and_ceiling": "The language and the tasks handled point to different major levels.",
    "beyond_training_data": "The training data tell nothing finer than 'AL or above'.",
    "little_speech": "There is too little speech for a firm level.",
    "no_speech": "No usable speech was heard. Listen, in case the microphone was at fault.",
    "unsure_recognition": "The recogniser was often unsure of the words, or failed to hear an answer again.",
    "faults": "Technical faults cost several answers. They widen the interval, and are not held against the candidate.",
    "questions_said_back": "Questions were said back, or only restated. Those words were not rated.",
    "recited": "A passage seems learned by heart: it was said again and again, or by other candidates too.",
    "word_list": "Some answers were strings of rare words. Those were not rated.",
    "beginner": "Five of the easiest questions failed.",
    "self_declared": "The candidate said that they have never studied the language.",
    "unfinished": "The interview was left before its end.",
    "misheard": "The interview was ended early on a first hearing that the second did not bear out. Offer a retake.",
}
"""The explanation that an examiner is shown for each flag."""


def combined_score(evidence: Evidence, config: LevelConfig) -> float:
    """Combine the language score and the task score into one, which is never below the floor.

    Above the highest level in the training data, the two have equal weight.
    """
    language, tasks = evidence.quality, evidence.score()
    if language > config.trained_to:
        score = max(config.trained_to, (language + tasks) / 2)
    else:
        score = language + config.task_weight * (tasks - language) * evidence.ratable
    if evidence.floor:
        score = max(score, evidence.floor.lowest_score)
    return round(score, 2)


def interval_of(score: float, spread: float, config: LevelConfig) -> tuple[Level, Level]:
    """Return the lowest and highest likely levels for a score whose error has the standard deviation `spread`.

    The interval is widened for a score above the training data's range.
    """
    reach = config.interval_width * spread
    low, high = score - reach, score + reach
    if score > config.trained_to:
        low, high = min(low, config.trained_to + 1), max(high, score + 1)
    return Level.nearest(low), Level.nearest(high)


def mean_confidence(turns: Sequence[Exchange], sample: Sample) -> float:
    """Return the recogniser's mean confidence, weighted by each answer's rated words, or 1 if no answer has one."""
    pairs = [
        (t.confidence, len(a)) for t, a in zip(turns, sample.answers, strict=True) if a and t.confidence is not None
    ]
    return (
        float(np.average([confidence for confidence, _ in pairs], weights=[words for _, words in pairs]))
        if pairs
        else 1.0
    )


def tasks_of(evidence: Evidence) -> Iterator[Task]:
    """Yield each attempt with its result, in the form that a rating stores."""
    for attempt in evidence.attempts:
        standing = evidence.at(attempt.level)
        missed = "short" if attempt.appropriate else "broke_down"
        result = "held" if attempt in standing.met else missed if attempt in standing.missed else "unsure"
        yield Task(turn=attempt.turn, level=attempt.level, function=attempt.function, result=result)


def with_shared_answers(rating: Rating, turns: Sequence[int]) -> Rating:
    """Return the rating flagged `recited`, with the given turns marked as answers that other candidates also gave.

    The level does not change, because a person must decide what those answers are worth. If `turns` is empty, the
    rating is returned as it is.
    """
    if not turns:
        return rating
    changes: dict[str, object] = {"marked": rating.marked | {"recited": tuple(turns)}}
    if "recited" not in rating.flags:
        changes |= {"flags": ("recited", *rating.flags), "notes": (NOTES["recited"], *rating.notes)}
    return rating.model_copy(update=changes)


@dataclass
class TrainedRater:
    """The rater of whole interviews, with a level model for each language code."""

    models: Mapping[str, LevelModel]
    dialogue: DialogueModels
    languages: Languages = field(default_factory=Languages)
    validations: Validations | None = None

    @classmethod
    def load(cls, folders: Mapping[str, Path], validations: Validations | None = None) -> TrainedRater:
        models = {code: LevelModel.load(path) for code, path in folders.items()}
        return cls(models, DialogueModels.load(WEIGHTS / "judge"), validations=validations)

    def version(self) -> str:
        return " ".join(f"{code}:{model.config.version}" for code, model in self.models.items())

    def estimate(self, turns: Sequence[Exchange], language: str) -> Estimate | None:
        """Score the language of the answers so far, ignoring task results. Return None if no word can be rated."""
        sample = Sample.of(turns, self.languages[language])
        return self.models[language].estimate(sample, self.languages[language]) if sample.words else None

    def _delivery_shift(self, language: str, delivery: Aspect | None) -> float | None:
        """Return what fluency and pronunciation add to the score, or None unless a validation supports using them."""
        passed = self.validations and self.validations.get(language, self.models[language].config.version)
        if not (passed and passed.adjustment and delivery):
            return None
        return passed.adjustment.shift(delivery.measures.get("fluency"), delivery.measures.get("pronunciation"))

    def rate(self, interview: Interview) -> Rating:
        """Return an interview's rating, with its level, interval, flags and profile."""
        language, model = self.languages[interview.language], self.models[interview.language]
        interview_notes = interview.machine or InterviewNotes()
        ending = interview_notes.ending
        sample = Sample.of(interview.turns, language)
        estimate = model.estimate(sample, language) if sample.words else None
        notes = notes_for(interview.turns, language, self.dialogue)
        attempts = attempts_of(notes, [len(answer) for answer in sample.answers], language.answer_words)
        evidence = Evidence(attempts, estimate.score if estimate else 1.0)
        confidence = mean_confidence(interview.turns, sample)
        ended_as_beginner = ending in (Ending.BEGINNER, Ending.SELF_DECLARED)
        profile = profile_of(interview.turns, sample, evidence, language) if sample.words else {}

        score, interval, shift = None, None, None
        if ended_as_beginner:
            score, interval = 1.0, (Level.NL, Level.NM)
        elif estimate:
            score = combined_score(evidence, model.config)
            shift = (
                None
                if interview_notes.without_delivery
                else self._delivery_shift(language.code, profile.get("delivery"))
            )
            if shift is not None:
                shift = round(min(max(shift, 1 - score), 10 - score), 2)
                score = round(score + shift, 2)
            widening = 1 + 4 * max(WIDEN_BELOW_CONFIDENCE - confidence, 0) + 0.5 * len(sample.flags)
            interval = interval_of(score, estimate.spread * widening, model.config)
        level = Level.nearest(score) if score else None
        ceiling = evidence.ceiling
        conditions = {
            "not_ratable": not ended_as_beginner and not (estimate and evidence.ratable),
            "outside_floor_and_ceiling": level and ceiling and level.major.rank >= max(ceiling.rank, 1),
            "beyond_training_data": level and level.score > model.config.trained_to,
            "little_speech": 0 < sample.words < LITTLE_SPEECH_WORDS and not ended_as_beginner,
            "no_speech": not sample.words and not sample.flags and ending is not Ending.SELF_DECLARED,
            "unsure_recognition": confidence < FLAG_BELOW_CONFIDENCE
            or any(t.machine and t.machine.live for t in interview.turns),
            "faults": sum(turn.outcome is Outcome.FAULT for turn in interview.turns) >= 3,
        }
        flags = [name for name, holds in conditions.items() if holds] + list(sample.flags)
        flags += [ENDING_FLAGS[ending]] if ending in ENDING_FLAGS else []
        rating = Rating(
            id=interview.id,
            level=level,
            score=score,
            interval=interval,
            cefr=level.cefr if level else None,
            sst_level=min(int(model.to_point(score) + 0.5), 9) if score and model.config.reports_sst else None,
            flags=tuple(flags),
            marked={"questions_said_back": sample.restated} if sample.restated else {},
            floor=evidence.floor,
            ceiling=ceiling,
            profile=profile,
            tasks=tuple(tasks_of(evidence)),
            accommodations=interview_notes.accommodations,
            delivery_shift=shift,
            notes=(*(NOTES[flag] for flag in flags), PROVISIONAL),
            version=model.config.version,
        )
        rating = with_shared_answers(rating, interview_notes.shared)
        return self.validations.stamped(rating, language.code) if self.validations else rating
