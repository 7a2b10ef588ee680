"""The two-stage model: was the answer appropriate, and should the next question be easy or difficult?"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from pydantic import ValidationError
from scipy.special import expit

from mensetsu.data import WEIGHTS
from mensetsu.data.errors import InputError, describe
from mensetsu.data.interviews import Exchange
from mensetsu.data.records import Likeness, Record, Verdict
from mensetsu.language.loading import Languages
from mensetsu.runtime.engines import AnswerCues, JudgeRequest
from mensetsu.scoring.accuracy.detector import TrainedErrorDetector
from mensetsu.scoring.encoder import DEFAULT_BASE, Encoder
from mensetsu.scoring.integrity.non_answers import non_answer, restates
from mensetsu.scoring.integrity.paraphrase import Paraphrase
from mensetsu.scoring.judge.light_models import DialogueModels, TurnLemmas, history_features
from mensetsu.scoring.judge.overrides import final_label
from mensetsu.scoring.judge.relevance import MIN_WORDS, Relevance, relevance_features
from mensetsu.scoring.judge.stage import DECISION, OFF_TOPIC, Context, Stage, StageSpec

NON_ANSWER_P = 0.01
"""The probability of being appropriate that is given to silence, an echo, a recital or another language."""


class Blend(Record):
    """Joins a BERT's log odds to a light model's. The bias is set so that 0.5 is the threshold."""

    bert: float = 1.0
    light: float = 0.0
    bias: float = 0.0

    def __call__(self, bert: np.ndarray, light: np.ndarray) -> np.ndarray:
        return expit(self.bert * bert + self.light * light + self.bias)


class JudgeConfig(Record):
    """The contents of a trained judge's `judge.json`."""

    format: int = 1
    base: str
    version: str
    appropriateness: StageSpec
    difficulty: StageSpec
    side_models: bool
    appropriate: Blend = Blend()
    off_topic: Blend = Blend()
    difficult: Blend = Blend()

    @classmethod
    def load(cls, folder: Path) -> JudgeConfig:
        try:
            return cls.model_validate_json((folder / "judge.json").read_bytes())
        except OSError as error:
            raise InputError(f"{folder} holds no trained judge: {error.strerror}") from None
        except ValidationError as error:
            raise InputError(f"{folder / 'judge.json'}: {describe(error)}") from None


@dataclass(frozen=True)
class Reading:
    """Stage 1's outputs for some turns, as log odds with a column for the BERT and one for the light model."""

    indices: Sequence[int]
    said: list[TurnLemmas]
    functions: np.ndarray
    appropriate: np.ndarray
    off_topic: np.ndarray
    """The light model's column is NaN where an answer is too short for its topic to be judged."""
    non_answers: np.ndarray
    restated: list[bool]


@dataclass
class TwoStageJudge:
    """Stage 1 says whether an answer is appropriate. Stage 2 reads that label and picks the next difficulty."""

    config: JudgeConfig
    first: Stage
    second: Stage
    dialogue: DialogueModels | None = None
    relevance: Relevance | None = None
    languages: Languages = field(default_factory=Languages)
    model_folder: Callable[[str], Path] = WEIGHTS.joinpath
    """Gives the folder of another model that runs beside the judge, by its name."""

    @classmethod
    def load(cls, folder: Path, device: str | None = None) -> TwoStageJudge:
        config = JudgeConfig.load(folder)
        # Adapters share one encoder. A stage that was fine-tuned whole brings its own.
        shared = cache(lambda base: Encoder(base, device))
        first, second = (
            Stage.load(name, spec, folder, shared(config.base if spec.rank else str(folder / name)))
            for name, spec in (("appropriateness", config.appropriateness), ("difficulty", config.difficulty))
        )
        return cls(
            config,
            first,
            second,
            DialogueModels.load(folder) if config.side_models else None,
            Relevance.load(folder) if config.side_models else None,
        )

    def save(self, folder: Path) -> None:
        for part in (self.first, self.second, self.dialogue, self.relevance):
            if part:
                part.save(folder)
        (folder / "judge.json").write_text(self.config.model_dump_json(indent=1) + "\n")

    def version(self) -> str:
        return self.config.version

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return self.first.encoder.embed(texts)

    @cached_property
    def _paraphrase(self) -> tuple[Paraphrase, Encoder]:
        """Load the paraphrase model. It shares the judge's encoder, unless that is not the one it was trained on."""
        encoder = self.first.encoder
        shared = encoder.base == DEFAULT_BASE
        return Paraphrase.load(self.model_folder("paraphrase")), encoder if shared else Encoder(
            device=encoder.device.type
        )

    def compare(self, pairs: Sequence[tuple[str, str]], language: str) -> list[Likeness]:
        model, encoder = self._paraphrase
        return model.compare(pairs, self.languages[language], encoder.embed)

    @cached_property
    def _detector(self) -> TrainedErrorDetector:
        return TrainedErrorDetector(self.first.encoder.device.type, self.model_folder)

    def error_probabilities(self, texts: Sequence[str], language: str) -> list[list[float]]:
        return self._detector.error_probabilities(texts, language)

    def judge(
        self, turns: Sequence[Exchange], language: str, start: int = 0, cues: AnswerCues | None = None
    ) -> list[Verdict]:
        """Return a verdict on each turn from index `start` on. No verdict depends on a later turn.

        `cues` describe the last turn. They may overrule stage 1 there, and stage 2 then reads the overruled label.
        """
        if start >= len(turns):
            return []
        reading = self.read(turns, language, range(start, len(turns)))
        p_appropriate = self.p_appropriate(reading)
        labels = [
            final_label(bool(fine >= 0.5), restated, cues if index == len(turns) - 1 else None)
            for index, fine, restated in zip(reading.indices, p_appropriate, reading.restated, strict=True)
        ]
        appropriate = np.array([label.appropriate for label in labels])
        p_difficult = self.config.difficult(*self.read_next(turns, reading, appropriate).T)
        return [
            Verdict(
                **label._asdict(),
                p_appropriate=round(fine, 4),
                next_difficulty="difficult" if hard >= 0.5 else "easy",
                p_difficult=round(hard, 4),
            )
            for label, fine, hard in zip(labels, p_appropriate, p_difficult, strict=True)
        ]

    def judge_many(self, requests: Sequence[JudgeRequest]) -> list[list[Verdict]]:
        """Judge several interviews."""
        return [self.judge(*request) for request in requests]

    def read(self, turns: Sequence[Exchange], code: str, indices: Sequence[int]) -> Reading:
        """Run stage 1 on the turns at `indices`."""
        language = self.languages[code]
        contexts = [Context.at(turns, index) for index in indices]
        outputs = self.first.predict(contexts)
        said = [TurnLemmas.of(turn, language) for turn in turns]
        functions, light, unrelated = np.zeros((len(turns), 0)), np.zeros(len(indices)), np.full(len(indices), np.nan)
        if self.dialogue and self.relevance:
            functions = self.dialogue.functions(said)
            light = self.dialogue.appropriate([said[index] for index in indices], functions[list(indices)])
            if long := [row for row, index in enumerate(indices) if len(said[index].response) >= MIN_WORDS]:
                features = relevance_features([contexts[row] for row in long], language, self.first.encoder.embed)
                unrelated[long] = self.relevance.off_topic(features)
        return Reading(
            indices,
            said,
            functions,
            appropriate=np.column_stack([outputs[:, DECISION], light]),
            off_topic=np.column_stack([outputs[:, OFF_TOPIC], unrelated]),
            non_answers=np.array([non_answer(turns[index], language) is not None for index in indices]),
            restated=[restates(turns[index], language, self.compare) for index in indices],
        )

    def p_appropriate(self, reading: Reading) -> np.ndarray:
        on_topic = 1 - np.nan_to_num(self.config.off_topic(*reading.off_topic.T))
        fine = np.minimum(self.config.appropriate(*reading.appropriate.T), on_topic)
        return np.where(reading.non_answers | np.array(reading.restated, bool), NON_ANSWER_P, fine)

    def read_next(self, turns: Sequence[Exchange], reading: Reading, labels: np.ndarray) -> np.ndarray:
        """Run stage 2 on the turns of `reading`, given whether each answer is appropriate. Return its log odds."""
        pairs = list(zip(reading.indices, map(bool, labels), strict=True))
        bert = self.second.predict([Context.at(turns, index, label) for index, label in pairs])[:, DECISION]
        if not self.dialogue:
            return np.column_stack([bert, np.zeros(len(bert))])
        rows = [history_features(reading.said, reading.functions, index, label) for index, label in pairs]
        return np.column_stack([bert, self.dialogue.difficulty(rows)[:, 0]])
