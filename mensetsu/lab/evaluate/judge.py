"""Evaluation of the two-stage judge: accuracy, the paper's ablations, off-topic answers, Japanese, and speed."""

from __future__ import annotations

import gzip
import json
import time
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from sklearn.metrics import f1_score, roc_auc_score

from mensetsu.data.interviews import Exchange, LabelledInterview
from mensetsu.data.levels import Function
from mensetsu.lab.datasets.exchanges import written_answers
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.datasets.perturb import LONG_ANSWER_WORDS, SHORT_ANSWER_WORDS
from mensetsu.lab.metrics import Row, macro_f1, mcnemar
from mensetsu.lab.train.examples import (
    Example,
    appropriateness_examples,
    difficulty_examples,
    difficulty_of,
    questions_only,
)
from mensetsu.lab.train.judge import Readings, read_moved
from mensetsu.lab.train.presets import DEFAULT, Recipe
from mensetsu.lab.train.shipped.judge import ShippedJudge
from mensetsu.runtime.engines import JudgeRequest
from mensetsu.scoring.judge.stage import DECISION, Stage
from mensetsu.scoring.judge.two_stage import Reading, TwoStageJudge

ABSTRACT = (Function.COMPARE, Function.OPINION, Function.HYPOTHESIS)
SHIPPED = "shipped model"
FULL = "full: label in its own segment"


def _truth(examples: Sequence[Example]) -> np.ndarray:
    return np.array([bool(example.decision) for example in examples])


def _table(title: str, examples: Sequence[Example], guesses: Mapping[str, np.ndarray], against: str) -> Iterator[Row]:
    """Yield each system's macro-F1, with McNemar's test against the system named `against`."""
    truth, interviews = _truth(examples), [example.interview.id for example in examples]
    for name, guess in guesses.items():
        versus = None if name == against else mcnemar(truth, guess, guesses[against])
        yield Row(
            f"{title}; McNemar against '{against}'", name, {**macro_f1(truth, guess, interviews), "mcnemar_p": versus}
        )


def _baselines(train: Sequence[Example], count: int) -> dict[str, np.ndarray]:
    """Return `count` predictions by a random classifier and by a majority-class one, from the training labels."""
    share = _truth(train).mean()
    return {"random": np.random.default_rng(0).random(count) < share, "majority": np.full(count, share >= 0.5)}


def _as_hard_as_the_last(example: Example) -> bool:
    """Predict that the next question is difficult if the last question with a known difficulty was."""
    asked = (difficulty_of(example.interview, index) for index in range(example.turn, -1, -1))
    return next(filter(None, asked), None) == "difficult"


def headline(judge: TwoStageJudge, interviews: Sequence[LabelledInterview]) -> dict[str, float]:
    """Return the macro-F1 of each of the judge's two stages on labelled interviews."""
    readings = Readings.of(judge, interviews)
    first, second = questions_only(appropriateness_examples(interviews)), difficulty_examples(interviews)
    guesses = {
        "appropriateness": (first, readings.p_appropriate(judge, first)),
        "difficulty": (second, readings.p_difficult(judge, second)),
    }
    return {name: round(f1_score(_truth(each), p >= 0.5, average="macro"), 3) for name, (each, p) in guesses.items()}


def english(judge: TwoStageJudge, data: DataFolder) -> Iterator[Row]:
    """Compare both stages with baselines on the English test turns."""
    readings = Readings.of(judge, data.turns_test)
    first, second = questions_only(appropriateness_examples(data.turns_test)), difficulty_examples(data.turns_test)
    log_odds = readings.column("appropriate", first)
    guesses = _baselines(questions_only(appropriateness_examples(data.turns_train)), len(first)) | {
        "BERT alone": log_odds[:, 0] > 0,
        "BERT and light model": judge.config.appropriate(*log_odds.T) >= 0.5,
        SHIPPED: readings.p_appropriate(judge, first) >= 0.5,
    }
    yield from _table(f"Stage 1, {len(first)} English test questions", first, guesses, SHIPPED)
    log_odds = readings.next_log_odds(judge, second)
    guesses = _baselines(difficulty_examples(data.turns_train), len(second)) | {
        "as hard as the last": np.array([_as_hard_as_the_last(example) for example in second]),
        "BERT alone": log_odds[:, 0] > 0,
        SHIPPED: judge.config.difficult(*log_odds.T) >= 0.5,
    }
    yield from _table(f"Stage 2, {len(second)} English test questions", second, guesses, SHIPPED)


def _rejected(judge: TwoStageJudge, readings: Sequence[Reading]) -> float:
    return float(np.mean([judge.p_appropriate(reading)[0] < 0.5 for reading in readings]))


def topics(judge: TwoStageJudge, data: DataFolder) -> Iterator[Row]:
    """Report the off-topic answers caught and the sound answers rejected, on interviews that were not trained on."""
    for name, interviews in (
        ("English test interviews", data.turns_test),
        ("written answers to our English questions", written_answers("en", test=True)),
        ("written answers to our Japanese questions", written_answers("ja", test=True)),
    ):
        sound = [example for example in questions_only(appropriateness_examples(interviews)) if example.decision]
        rejected = Readings.of(judge, interviews).p_appropriate(judge, sound) < 0.5
        figures = {
            "long_caught": _rejected(judge, read_moved(judge, interviews, LONG_ANSWER_WORDS, 0, 400)),
            "short_caught": _rejected(judge, read_moved(judge, interviews, SHORT_ANSWER_WORDS, 0, 400)),
            "sound_rejected": rejected.mean(),
            "abstract_rejected": rejected[[example.function in ABSTRACT for example in sound]].mean(),
        }
        yield Row("Answers moved to another topic, and sound answers", name, figures)


def ablations(judge: TwoStageJudge, recipe: ShippedJudge) -> Iterator[Row]:
    """Repeat the paper's experiment on whether stage 2 gains from being given stage 1's label, and in which segment.

    Each variant is a BERT with no light model, trained in the same way on English. The labels at test time come from
    the shipped stage 1.
    """
    test, full = difficulty_examples(recipe.data.turns_test), DEFAULT.difficulty
    labels = Readings.of(judge, recipe.data.turns_test).p_appropriate(judge, test) >= 0.5
    predicted = [e.context._replace(appropriate=bool(label)) for e, label in zip(test, labels, strict=True)]

    def labelled(place: str) -> Recipe:
        return full.model_copy(update={"spec": full.spec.model_copy(update={"label": place})})

    stages: dict[str, Stage] = {
        "no label": recipe.english_stage("difficulty_none", labelled("none")),
        "label in one segment": recipe.english_stage("difficulty_one_segment", labelled("one_segment")),
        FULL: recipe.english_stage("difficulty", full),
    }
    guesses = _baselines(difficulty_examples(recipe.data.turns_train), len(test))
    guesses["as hard as the last"] = np.array([_as_hard_as_the_last(example) for example in test])
    guesses |= {name: stage.predict(predicted)[:, DECISION] > 0 for name, stage in stages.items()}
    guesses["full, with true labels"] = stages[FULL].predict([example.context for example in test])[:, DECISION] > 0
    yield from _table(f"The paper's table, {len(test)} English test questions", test, guesses, FULL)


def japanese(judge: TwoStageJudge, recipe: ShippedJudge) -> Iterator[Row]:
    """Cross-validate the judge on the lab's model-written Japanese interviews, which its BERTs never learn from."""
    interviews = recipe.data.written("ja")
    for batch in sorted({each.extra("batch") for each in interviews}):
        trained = recipe.with_japanese(judge, [each for each in interviews if each.extra("batch") != batch])
        scores = headline(trained, [each for each in interviews if each.extra("batch") == batch])
        yield Row("Macro-F1 on each batch of written Japanese, trained without it", f"batch {batch}", scores)


def breakdowns(judge: TwoStageJudge, data: DataFolder) -> Iterator[Row]:
    """Measure how well stage 1 finds the Japanese chatbot replies that human voters called a dialogue breakdown."""
    with gzip.open(data.root / "ja/dbdc/replies.jsonl.gz", "rt", encoding="utf-8") as file:
        replies = [json.loads(line) for line in file]
    requests = [JudgeRequest([Exchange(question=each["prompt"], response=each["reply"])], "ja") for each in replies]
    p_inappropriate = np.array([1 - judge.p_appropriate(reading)[0] for reading in judge.read(requests)])
    fine, odd, broken = (np.array([each[vote] for each in replies]) for vote in ("fine", "odd", "breakdown"))
    everyone = np.ones(len(replies), bool)
    for name, truth, chosen in (
        ("most votes are not 'fine'", odd + broken > fine, everyone),
        ("'breakdown' outvotes 'fine'", broken > fine, everyone),
        ("a majority for one or the other", broken > fine, 2 * np.maximum(fine, broken) > fine + odd + broken),
    ):
        figures = {"auc": roc_auc_score(truth[chosen], p_inappropriate[chosen]), "n": int(chosen.sum())}
        yield Row("Japanese chatbot replies, against people's breakdown votes", name, figures)


def speed(judge: TwoStageJudge, data: DataFolder) -> Iterator[Row]:
    """Time both stages on one turn at a time, as in a live interview, in English and in Japanese."""
    for interviews in (data.turns_test[:3], data.japanese[::12]):
        times = []
        for interview in interviews:
            for index in range(len(interview.turns)):
                start = time.perf_counter()
                judge.judge(interview.turns[: index + 1], interview.language, index)
                times.append(1000 * (time.perf_counter() - start))
        figures = {"median_ms": round(np.median(times)), "p95_ms": round(np.quantile(times, 0.95))}
        yield Row("Both stages, a turn at a time", interviews[0].language, figures)
