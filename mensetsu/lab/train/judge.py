"""Training of the whole judge: both BERT stages, the light models, and the blends that combine their outputs."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score

from mensetsu.data.interviews import LabelledInterview
from mensetsu.lab.datasets.perturb import LONG_ANSWER_WORDS, OffTopicSampler
from mensetsu.lab.progress import say, track
from mensetsu.lab.train.examples import Example, appropriateness_examples, difficulty_examples, moved, questions_only
from mensetsu.lab.train.light_models import EmbeddingCache, fit_dialogue, fit_relevance
from mensetsu.lab.train.presets import Preset
from mensetsu.lab.train.trainer import Trainer
from mensetsu.scoring.encoder import Encoder
from mensetsu.scoring.judge.two_stage import Blend, JudgeConfig, Reading, TwoStageJudge

MOVED_CAUGHT = 0.865
"""The share of the dev set's off-topic answers that the threshold is set to catch.

A higher share would reject more genuine answers.
"""


@dataclass(frozen=True)
class Readings:
    """Stage 1's outputs for a set of interviews, computed once and then looked up by example."""

    by_interview: dict[int, Reading]

    @classmethod
    def of(cls, judge: TwoStageJudge, interviews: Sequence[LabelledInterview]) -> Readings:
        """Run stage 1 on every turn of the interviews."""
        return cls(
            {
                id(each): judge.read(each.turns, each.language, range(len(each.turns)))
                for each in track(interviews, "stage 1")
                if each.turns
            }
        )

    def column(self, name: str, examples: Sequence[Example]) -> np.ndarray:
        """Return the value of the `Reading` field called `name` for each example."""
        return np.array([getattr(self.by_interview[id(e.interview)], name)[e.turn] for e in examples])

    def p_appropriate(self, judge: TwoStageJudge, examples: Sequence[Example]) -> np.ndarray:
        """Return the judge's probability that each example's answer is appropriate."""
        each = {key: judge.p_appropriate(reading) for key, reading in self.by_interview.items()}
        return np.array([each[id(example.interview)][example.turn] for example in examples])

    def next_log_odds(self, judge: TwoStageJudge, examples: Sequence[Example]) -> np.ndarray:
        """Run stage 2 on stage 1's predicted labels, and return the BERT's and the light model's log odds."""
        each = {}
        for key, interview in track({id(e.interview): e.interview for e in examples}.items(), "stage 2"):
            reading = self.by_interview[key]
            each[key] = judge.read_next(interview.turns, reading, judge.p_appropriate(reading) >= 0.5)
        return np.array([each[id(example.interview)][example.turn] for example in examples])


def read_moved(judge: TwoStageJudge, interviews: Sequence[LabelledInterview], seed: int, limit: int) -> list[Reading]:
    """Run stage 1 on up to `limit` questions, each given a long off-topic answer from another interview."""
    rng, sampler = random.Random(seed), OffTopicSampler(interviews, judge.languages, LONG_ANSWER_WORDS)
    examples = moved(appropriateness_examples(interviews), sampler, rng)
    readings = []
    for example in track(rng.sample(examples, min(limit, len(examples))), "moved answers"):
        *earlier, turn = example.interview.turns[max(example.turn - 1, 0) : example.turn + 1]
        turns = [*earlier, turn.model_copy(update={"response": example.context.response})]
        readings.append(judge.read(turns, example.interview.language, [len(earlier)]))
    return readings


def fit_blend(log_odds: np.ndarray, truth: Sequence[bool | None]) -> Blend:
    """Fit the logistic regression that combines a BERT's log odds with a light model's."""
    model = LogisticRegression().fit(log_odds, truth)
    return Blend(bert=model.coef_[0, 0], light=model.coef_[0, 1], bias=model.intercept_[0])


def with_best_threshold(blend: Blend, log_odds: np.ndarray, truth: Sequence[bool | None]) -> Blend:
    """Return the blend with its bias shifted so that a threshold of 0.5 gives the best macro-F1."""
    shifts = np.linspace(-3, 3, 61)
    total = log_odds @ [blend.bert, blend.light] + blend.bias
    scores = [f1_score(truth, expit(total + shift) >= 0.5, average="macro") for shift in shifts]
    # Smooth the curve before taking its peak, because the raw peak is mostly noise.
    best = np.convolve(scores, np.ones(7), "same").argmax()
    say(f"dev macro-F1 {scores[best]:.3f}")
    return blend.model_copy(update={"bias": blend.bias + shifts[best]})


def fit_blends(judge: TwoStageJudge, dev: Sequence[LabelledInterview], seed: int) -> None:
    """Fit the judge's blends for appropriateness, topic and difficulty on the dev set, and update its config."""

    def update(**blends: Blend) -> None:
        judge.config = judge.config.model_copy(update=blends)

    readings, first = Readings.of(judge, dev), questions_only(appropriateness_examples(dev))
    log_odds, truth = readings.column("appropriate", first), [example.decision for example in first]
    update(appropriate=with_best_threshold(fit_blend(log_odds, truth), log_odds, truth))

    real = readings.column("off_topic", [example for example in first if example.decision])
    real = real[~np.isnan(real[:, 1])]
    moved_readings = read_moved(judge, dev, seed, 500)
    wrong = np.array([reading.off_topic[0] for reading in moved_readings])
    if len(real) and len(wrong):
        blend = fit_blend(np.vstack([real, wrong]), [False] * len(real) + [True] * len(wrong))
        caught = [judge.config.appropriate(*reading.appropriate[0]) < 0.5 for reading in moved_readings]
        log_odds = wrong @ [blend.bert, blend.light]
        bias = -np.quantile(np.where(caught, log_odds.max(), log_odds), 1 - MOVED_CAUGHT)
        update(off_topic=blend.model_copy(update={"bias": bias}))
        say(f"dev: {np.mean(judge.config.off_topic(*real.T) > 0.5):.1%} of long, appropriate answers seem off topic")

    second = difficulty_examples(dev)
    log_odds, truth = readings.next_log_odds(judge, second), [example.decision for example in second]
    update(difficult=with_best_threshold(fit_blend(log_odds, truth), log_odds, truth))


def fit_judge(
    trainer: Trainer,
    preset: Preset,
    encoder: Encoder,
    light_data: Sequence[LabelledInterview] = (),
    cache: Path | None = None,
) -> TwoStageJudge:
    """Train both stages of a judge and its light models.

    `fit_blends` must be called afterwards. The light models are trained on `light_data` if it is given, which may be
    more data than the BERTs get. `cache` is the file for sentence embeddings.
    """
    first = trainer.fit("appropriateness", preset.appropriateness, encoder)
    second = trainer.fit("difficulty", preset.difficulty, encoder)
    digest = hashlib.sha256(b"".join(stage.head.weight.detach().cpu().numpy().tobytes() for stage in (first, second)))
    config = JudgeConfig(
        base=trainer.base,
        version=digest.hexdigest()[:12],
        appropriateness=first.spec,
        difficulty=second.spec,
        side_models=preset.side_models,
    )
    judge = TwoStageJudge(config, first, second)
    if preset.side_models:
        languages, data = judge.languages, light_data or trainer.train
        embed = EmbeddingCache(first.encoder, cache or trainer.checkpoints / "embeddings.npz")
        judge.dialogue = fit_dialogue(data, languages)
        judge.relevance = fit_relevance(data, languages, embed, trainer.seed)
    return judge
