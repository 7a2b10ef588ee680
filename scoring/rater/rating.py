"""Rates an interview by combining a score for the candidate's language with the floor and the ceiling."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from mensetsu.data import WEIGHTS
from mensetsu.data.interviews import Exchange, Interview, InterviewNotes
from mensetsu.data.levels import Level, Major
from mensetsu.data.provenance import Provenance
from mensetsu.data.records import Ending, Estimate, Outcome, Rating, Task
from mensetsu.data.scales import Scale, Scales
from mensetsu.data.validations import PROVISIONAL, Validation, Validations, stamped
from mensetsu.language.loading import Languages
from mensetsu.runtime.engines import ErrorDetector, Judge
from mensetsu.scoring.integrity.chatbot import chatbot_turns
from mensetsu.scoring.judge.light_models import DialogueModels
from mensetsu.scoring.judge.off_topic import clearly_rejected
from mensetsu.scoring.rater.errors import MAX_CHECKED_WORDS, with_errors
from mensetsu.scoring.rater.evidence import Evidence, attempts_of
from mensetsu.scoring.rater.level_model import Features, LevelConfig, LevelModel
from mensetsu.scoring.rater.notes import NOTES
from mensetsu.scoring.rater.performance import performs
from mensetsu.scoring.rater.profile import profile_of
from mensetsu.scoring.rater.sample import Sample
from mensetsu.scoring.rater.scale import delivery_shift, is_unvalidated_advanced, on_scale, version_on
from mensetsu.scoring.rater.tasks import notes_for

LITTLE_SPEECH_WORDS = 40
WIDEN_BELOW_CONFIDENCE, FLAG_BELOW_CONFIDENCE = 0.85, 0.65
"""The recogniser's mean confidence below which the interval widens, and below which the rating is flagged."""
BEGINNER_SPREAD = 0.6
"""The standard deviation of the score that is given outright to a complete beginner."""
TOP_OF_A_LEVEL = 0.44
"""A score this far above a level's own still rounds to that level, even when shown with one decimal."""
DISAGREEMENT = 3
"""The criteria disagree if their scores lie this far apart, which is a whole major level."""
SUSPECT_CAP = 0.5
"""The criteria also disagree if the accuracy cap takes this much off the score."""
ENDING_FLAGS = {
    Ending.BEGINNER: "beginner",
    Ending.SELF_DECLARED: "self_declared",
    Ending.ABANDONED: "unfinished",
    Ending.MISHEARD: "misheard",
}


def combined_score(evidence: Evidence, config: LevelConfig, highest: float) -> float:
    """Combine the language score and the task score into one, which is at most `highest`.

    Above the highest level in the training data, the two have equal weight. The score is never below the floor. Good
    language does not make up for tasks: IH needs an Advanced task done, if any were set.
    """
    language, tasks = evidence.quality, evidence.score()
    if language > config.trained_to:
        score = max(config.trained_to, (language + tasks) / 2)
    else:
        score = language + config.task_weight * (tasks - language) * evidence.ratable
    if evidence.fails_every_advanced_task:
        highest = min(highest, Level.IM.score + TOP_OF_A_LEVEL)
    if evidence.advanced_tasks_done < config.min_advanced_tasks:
        highest = min(highest, Level.IH.score + TOP_OF_A_LEVEL)
    score = min(score, highest)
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
    standings = [evidence.at(level) for level in Major]
    all_met, all_missed = {a for each in standings for a in each.met}, {a for each in standings for a in each.missed}
    for attempt in evidence.attempts:
        missed = "short" if attempt.appropriate else "broke_down"
        result = "held" if attempt in all_met else missed if attempt in all_missed else "unsure"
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


def _disagree(criteria: Mapping[str, float], model: LevelModel, features: Features) -> bool:
    """Return whether the criteria's scores lie far apart, or errors alone cost the candidate a level.

    A bad transcript looks like errors, so a person must confirm the latter. The measures tell little apart above AM.
    """
    scores = [min(score, Level.AM.score, model.config.trained_to) for score in criteria.values()]
    capped_by = model.score_before_accuracy_cap(features) - model.highest_score(features)
    return max(scores) - min(scores) >= DISAGREEMENT or capped_by >= SUSPECT_CAP


def load_level_model(folder: Path, code: str) -> LevelModel:
    """Load a language's level model, migrating one that an institution trained in format 1."""
    model = LevelModel.load(folder)
    return model.migrated(LevelModel.load(WEIGHTS / f"rater-{code}")) if model.config.format == 1 else model


@dataclass
class TrainedRater:
    """The rater of whole interviews, with a level model for each language code."""

    models: Mapping[str, LevelModel]
    dialogue: DialogueModels
    detector: ErrorDetector
    languages: Languages = field(default_factory=Languages)
    validations: Validations | None = None
    provenances: Mapping[str, Provenance] = field(default_factory=dict)
    scales: Scales | None = None
    judge: Judge | None = None
    """Checks that an imported interview's answers have to do with their questions."""

    def _own_provenance(self, language: str) -> Provenance:
        """Return all that makes a score. A rater that was given none, as in an experiment, knows only its model."""
        return self.provenances.get(language) or Provenance({"rater": self.models[language].config.version})

    def _scale(self, language: str) -> Scale | None:
        scale = self.scales.get(language) if self.scales else None
        return scale if scale and scale.fits(self._own_provenance(language).parts) else None

    def _pass(self, language: str, provenance: Provenance) -> Validation | None:
        return self.validations.get(language, provenance.version) if self.validations else None

    def provenance(self, language: str) -> Provenance:
        """Return all that makes a rating, the institution's scale included."""
        scale = self._scale(language)
        return self._own_provenance(language).on_scale(scale.id if scale else None)

    def version(self) -> str:
        return " ".join(f"{code}:{model.config.version}" for code, model in self.models.items())

    def estimate(self, turns: Sequence[Exchange], language: str) -> Estimate | None:
        """Score the language of the answers so far, ignoring task results and the last answer's errors.

        The score is on the rater's own scale, to which the levels of the questions belong.
        """
        spoken = self.languages[language]
        sample = with_errors(Sample.of(turns, spoken), turns[:-1], spoken, self.detector)
        return self.models[language].estimate(Features.of(sample, spoken)) if sample.words else None

    def rate(self, interview: Interview) -> Rating:
        """Return an interview's rating, with its level, interval, flags and profile, on the institution's scale."""
        rating = self._rate_unscaled(interview)
        if not (scale := self._scale(interview.language)):
            return rating
        with_delivery = not (interview.machine and interview.machine.without_delivery)
        return on_scale(rating, scale, self._pass(interview.language, version_on(rating, scale)), with_delivery)

    def _rate_unscaled(self, interview: Interview) -> Rating:
        language, model = self.languages[interview.language], self.models[interview.language]
        interview_notes = interview.machine or InterviewNotes()
        ending, provenance = (
            interview_notes.ending,
            self._own_provenance(language.code).heard_by(interview_notes.whisper),
        )
        passed = self._pass(language.code, provenance)
        sample = with_errors(Sample.of(interview.turns, language), interview.turns, language, self.detector)
        features = Features.of(sample, language) if sample.words else None
        estimate, criteria = (model.estimate(features), model.criteria(features)) if features else (None, {})
        notes = notes_for(interview.turns, language, self.dialogue)
        if ending is Ending.IMPORTED and self.judge:
            checked = zip(notes, clearly_rejected(interview.turns, language.code, self.judge), strict=True)
            notes = [each.model_copy(update={"appropriate": False}) if off else each for each, off in checked]
        answers = zip(notes, sample.answers, language.grammar_in(sample.answers), strict=True)
        performed = [performs(each.function, answer, used, language) for each, answer, used in answers]
        attempts = attempts_of(notes, [len(answer) for answer in sample.answers], performed, language.answer_words)
        evidence = Evidence(attempts, estimate.score if estimate else 1.0)
        confidence = mean_confidence(interview.turns, sample)
        ended_as_beginner = ending in (Ending.BEGINNER, Ending.SELF_DECLARED)
        profile = (
            profile_of(interview.turns, sample, features.measures, evidence, criteria, language) if features else {}
        )

        score, spread, interval, shift = None, 0.0, None, None
        if ended_as_beginner:
            score, spread, interval = 1.0, BEGINNER_SPREAD, (Level.NL, Level.NM)
        elif features and estimate:
            score = combined_score(evidence, model.config, model.highest_score(features))
            shift = None if interview_notes.without_delivery else delivery_shift(passed, profile, score)
            score = round(score + (shift or 0), 2)
            spread = estimate.spread * (1 + 4 * max(WIDEN_BELOW_CONFIDENCE - confidence, 0) + 0.5 * len(sample.flags))
            interval = interval_of(score, spread, model.config)
        probabilities = model.probabilities(score, spread) if score else {}
        level = Level.nearest(score) if score else None
        ceiling = evidence.ceiling
        # Failed tasks cap the level, but a person must still see that the language was better than that.
        capped = evidence.fails_every_advanced_task and not ended_as_beginner
        suggested = Level.nearest(estimate.score) if estimate and capped else level
        marked = {"questions_said_back": sample.restated, "chatbot_text": chatbot_turns(interview.turns)}
        conditions = {
            "not_ratable": not ended_as_beginner and not (estimate and evidence.ratable),
            "outside_floor_and_ceiling": suggested and ceiling and suggested.major.rank >= max(ceiling.rank, 1),
            "beyond_training_data": level and level.score > model.config.trained_to,
            "unvalidated_advanced": is_unvalidated_advanced(level, passed),
            "criteria_disagree": features and criteria and _disagree(criteria, model, features),
            "chatbot_text": marked["chatbot_text"],
            "little_speech": 0 < sample.words < LITTLE_SPEECH_WORDS and not ended_as_beginner,
            "no_speech": not sample.words and not sample.flags and ending is not Ending.SELF_DECLARED,
            "unsure_recognition": confidence < FLAG_BELOW_CONFIDENCE
            or (features and features.checked_words < min(features.words, MAX_CHECKED_WORDS) / 4)
            or any(t.machine and t.machine.live for t in interview.turns),
            "faults": sum(turn.outcome is Outcome.FAULT for turn in interview.turns) >= 3
            or any(turn.machine and turn.machine.crashed for turn in interview.turns)
            or sample.crashed,
        }
        flags = [name for name, holds in conditions.items() if holds] + list(sample.flags)
        flags += [ENDING_FLAGS[ending]] if ending in ENDING_FLAGS else []
        rating = Rating(
            id=interview.id,
            level=level,
            score=score,
            interval=interval,
            probabilities={each: round(share, 4) for each, share in probabilities.items()},
            spread=round(model.deviation(score, spread), 3) if score else None,
            cefr=level.cefr if level else None,
            sst_level=min(int(model.to_point(score) + 0.5), 9) if score and model.config.reports_sst else None,
            flags=tuple(flags),
            marked={name: turns for name, turns in marked.items() if turns},
            floor=evidence.floor,
            ceiling=ceiling,
            profile=profile,
            tasks=tuple(tasks_of(evidence)),
            accommodations=interview_notes.accommodations,
            delivery_shift=shift,
            notes=(*(NOTES[flag] for flag in flags), PROVISIONAL),
            version=provenance.version,
            parts=dict(provenance.parts),
        )
        return stamped(with_shared_answers(rating, interview_notes.shared), passed)
