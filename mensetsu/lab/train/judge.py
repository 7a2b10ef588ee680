"""Training of the whole judge: both BERT stages, the light models, and the blends that combine their outputs."""

from __future__ import annotations

import hashlib
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score

from mensetsu.data import WEIGHTS
from mensetsu.data.interviews import LabelledInterview
from mensetsu.lab.datasets.perturb import MOVED_WORDS, OffTopicSampler
from mensetsu.lab.progress import say, track
from mensetsu.lab.train.examples import Example, appropriateness_examples, difficulty_examples, moved, questions_only
from mensetsu.lab.train.light_models import EmbeddingCache, fit_dialogue, fit_relevance
from mensetsu.lab.train.presets import Preset
from mensetsu.lab.train.trainer import Trainer
from mensetsu.runtime.engines import JudgeRequest
from mensetsu.scoring.encoder import DEFAULT_BASE, Encoder
from mensetsu.scoring.judge.matcher import Matcher
from mensetsu.scoring.judge.two_stage import Blend, Blends, JudgeConfig, Reading, TwoStageJudge

LONG_REJECTED, SHORT_REJECTED = 0.035, 0.025
"""The shares of the dev set's appropriate answers, long and short, that the topic check may take to be off topic."""
MOVED_ANSWERS = 500
"""How many off-topic answers are made, to learn how the two topic scores are best weighed."""


@dataclass(frozen=True)
class Readings:
    """Stage 1's outputs for a set of interviews, computed once and then looked up by example."""

    by_interview: dict[int, Reading]

    @classmethod
    def of(cls, judge: TwoStageJudge, interviews: Sequence[LabelledInterview]) -> Readings:
        """Run stage 1 on every turn of the interviews."""
        return cls(
            {
                id(each): judge.read([JudgeRequest(each.turns, each.language)])[0]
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
        for key in track(list({id(example.interview) for example in examples}), "stage 2"):
            reading = self.by_interview[key]
            (each[key],) = judge.read_next([reading], [judge.p_appropriate(reading) >= 0.5])
        return np.array([each[id(example.interview)][example.turn] for example in examples])

    def p_difficult(self, judge: TwoStageJudge, examples: Sequence[Example]) -> np.ndarray:
        """Return the judge's probability that the question after each example is difficult."""
        rows = zip(examples, self.next_log_odds(judge, examples), strict=True)
        return np.array([judge.config.blends(e.interview.language).difficult(*log_odds) for e, log_odds in rows])


def read_moved(
    judge: TwoStageJudge, interviews: Sequence[LabelledInterview], words: range, seed: int, limit: int
) -> list[Reading]:
    """Run stage 1 on up to `limit` questions, each given another interview's answer, of a length in `words`."""
    rng, sampler = random.Random(seed), OffTopicSampler(interviews, judge.languages, words)
    examples = moved(appropriateness_examples(interviews), sampler, rng)
    requests = []
    for example in rng.sample(examples, min(limit, len(examples))):
        *earlier, turn = example.interview.turns[max(example.turn - 1, 0) : example.turn + 1]
        turns = [*earlier, turn.model_copy(update={"response": example.context.response})]
        requests.append(JudgeRequest(turns, example.interview.language, len(earlier)))
    return judge.read(requests)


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


def fit_blends(judge: TwoStageJudge, dev: Sequence[LabelledInterview], seed: int, strictness: float = 1) -> Blends:
    """Return the blends for appropriateness, topic and difficulty that suit a judge best on the dev set.

    `strictness` multiplies the shares of appropriate answers that the topic check may reject.
    """
    readings, first = Readings.of(judge, dev), questions_only(appropriateness_examples(dev))
    log_odds, truth = readings.column("appropriate", first), [example.decision for example in first]
    blends = Blends(appropriate=with_best_threshold(fit_blend(log_odds, truth), log_odds, truth))

    sound = [example for example in first if example.decision]
    real, long = readings.column("off_topic", sound), readings.column("long", sound)
    checked = ~np.isnan(real[:, 1])
    wrong = np.array([each.off_topic[0] for each in read_moved(judge, dev, MOVED_WORDS, seed, MOVED_ANSWERS)])
    if len(wrong):
        topic = fit_blend(np.vstack([real[checked], wrong]), [False] * checked.sum() + [True] * len(wrong))
        for name, own, share in (("off_topic", long, LONG_REJECTED), ("short_off_topic", ~long, SHORT_REJECTED)):
            if len(scores := real[checked & own] @ [topic.bert, topic.light]):
                rejecting = topic.model_copy(update={"bias": -np.quantile(scores, 1 - strictness * share)})
                blends = blends.model_copy(update={name: rejecting})

    second = difficulty_examples(dev)
    log_odds = readings.next_log_odds(with_blends(judge, blends, by_language={}), second)
    truth = [example.decision for example in second]
    return blends.model_copy(update={"difficult": with_best_threshold(fit_blend(log_odds, truth), log_odds, truth)})


def with_blends(judge: TwoStageJudge, blends: Blends, by_language: Mapping[str, Blends]) -> TwoStageJudge:
    """Return a judge with the given blends, and with other ones for the languages that have their own."""
    changes = {name: getattr(blends, name) for name in Blends.model_fields} | {"by_language": dict(by_language)}
    return replace(judge, config=judge.config.model_copy(update=changes))


def fit_judge(
    trainer: Trainer,
    preset: Preset,
    encoder: Encoder,
    light_data: Sequence[LabelledInterview] = (),
    matcher_folder: Path = WEIGHTS / "judge",
) -> TwoStageJudge:
    """Train both stages of a judge and its light models. It still needs blends, from `fit_blends`.

    The light models are trained on `light_data` if it is given, which may be more data than the BERTs get. A judge on
    the default BERT takes its matcher from `matcher_folder`, and any other learns a topic check of its own.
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
        matcher=preset.side_models and trainer.base == DEFAULT_BASE,
    )
    judge = TwoStageJudge(config, first, second)
    if preset.side_models:
        languages, data = judge.languages, light_data or trainer.train
        judge.dialogue = fit_dialogue(data, languages)
        if config.matcher:
            judge.topic_check = Matcher(encoder).restore(matcher_folder)
        else:
            embed = EmbeddingCache(first.encoder, trainer.checkpoints / "embeddings.npz")
            judge.topic_check = fit_relevance(data, languages, embed, trainer.seed)
    return judge
