"""The two-stage model: was the answer appropriate, and should the next question be easy or difficult?"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import accumulate, pairwise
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
from mensetsu.scoring.judge.light_models import DialogueModels, TurnLemmas
from mensetsu.scoring.judge.matcher import Matcher
from mensetsu.scoring.judge.overrides import Label, final_label
from mensetsu.scoring.judge.relevance import Relevance
from mensetsu.scoring.judge.stage import DECISION, OFF_TOPIC, Context, Stage, StageSpec

NON_ANSWER_P = 0.01
"""The probability of being appropriate that is given to silence, an echo, a recital or another language."""
MIN_TOPIC_WORDS, LONG_WORDS = 4, 11
"""The min words in an answer for its topic to be checked, and for it to count as long. Less shows too little."""


class Blend(Record):
    """Joins a BERT's log odds to a light model's. The bias is set so that 0.5 is the threshold."""

    bert: float = 1.0
    light: float = 0.0
    bias: float = 0.0

    def __call__(self, bert: np.ndarray, light: np.ndarray) -> np.ndarray:
        return expit(self.bert * bert + self.light * light + self.bias)


class Blends(Record):
    """The blend for each of the judge's decisions."""

    appropriate: Blend = Blend()
    off_topic: Blend = Blend()
    short_off_topic: Blend | None = None
    """The topic check for answers that are not long. With None, their topic is not checked."""
    difficult: Blend = Blend()


class JudgeConfig(Blends):
    """The contents of a trained judge's `judge.json`."""

    format: int = 1
    base: str
    version: str
    appropriateness: StageSpec
    difficulty: StageSpec
    side_models: bool
    matcher: bool = False
    """Whether the topic check is a `Matcher` rather than a `Relevance`."""
    by_language: dict[str, Blends] = {}
    """The blends of the languages that have their own, by language code."""

    def blends(self, language: str) -> Blends:
        return self.by_language.get(language, self)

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

    turns: Sequence[Exchange]
    language: str
    indices: Sequence[int]
    said: list[TurnLemmas]
    functions: np.ndarray
    appropriate: np.ndarray
    off_topic: np.ndarray
    """The light model's column is NaN where an answer is too short for its topic to be judged."""
    long: np.ndarray
    non_answers: np.ndarray
    restated: list[bool]


@dataclass
class TwoStageJudge:
    """Stage 1 says whether an answer is appropriate. Stage 2 reads that label and picks the next difficulty."""

    config: JudgeConfig
    first: Stage
    second: Stage
    dialogue: DialogueModels | None = None
    topic_check: Matcher | Relevance | None = None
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
        if not config.side_models:
            return cls(config, first, second)
        encoder = first.encoder
        topic_check = Matcher(encoder).restore(folder) if config.matcher else Relevance.load(folder, encoder.embed)
        return cls(config, first, second, DialogueModels.load(folder), topic_check)

    def save(self, folder: Path) -> None:
        for part in (self.first, self.second, self.dialogue, self.topic_check):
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
            device=str(encoder.device)
        )

    def compare(self, pairs: Sequence[tuple[str, str]], language: str) -> list[Likeness]:
        model, encoder = self._paraphrase
        return model.compare(pairs, self.languages[language], encoder.embed)

    @cached_property
    def _detector(self) -> TrainedErrorDetector:
        return TrainedErrorDetector(str(self.first.encoder.device), self.model_folder)

    def error_probabilities(self, texts: Sequence[str], language: str) -> list[list[float]]:
        return self._detector.error_probabilities(texts, language)

    def judge(
        self, turns: Sequence[Exchange], language: str, start: int = 0, cues: AnswerCues | None = None
    ) -> list[Verdict]:
        """Return a verdict on each turn from index `start` on. No verdict depends on a later turn.

        `cues` describe the last turn. They may overrule stage 1 there, and stage 2 then reads the overruled label.
        """
        return self.judge_many([JudgeRequest(turns, language, start, cues)])[0]

    def judge_many(self, requests: Sequence[JudgeRequest]) -> list[list[Verdict]]:
        """Judge several interviews as `judge` does, with the turns of all of them in each model's batches."""
        readings = self.read(requests)
        fine = [self.p_appropriate(reading) for reading in readings]
        labels = [
            [
                final_label(bool(p >= 0.5), restated, request.cues if index == len(request.turns) - 1 else None)
                for index, p, restated in zip(reading.indices, own, reading.restated, strict=True)
            ]
            for request, reading, own in zip(requests, readings, fine, strict=True)
        ]
        log_odds = self.read_next(readings, [[label.appropriate for label in own] for own in labels])
        hard = [self.config.blends(r.language).difficult(*own.T) for r, own in zip(readings, log_odds, strict=True)]
        return [list(map(_verdict, *columns)) for columns in zip(labels, fine, hard, strict=True)]

    def read(self, requests: Sequence[JudgeRequest]) -> list[Reading]:
        """Run stage 1 on the requested turns."""
        contexts = [[Context.at(turns, index) for index in range(start, len(turns))] for turns, _, start, _ in requests]
        outputs = _in_one_batch(self.first.predict, contexts)
        unrelated = {
            code: iter(
                self._off_topic([c for r, c in zip(requests, contexts, strict=True) if r.language == code], code)
            )
            for code in {request.language for request in requests}
        }
        return [
            self._reading(request, own, next(unrelated[request.language]))
            for request, own in zip(requests, outputs, strict=True)
        ]

    def _off_topic(self, contexts: Sequence[Sequence[Context]], code: str) -> list[np.ndarray]:
        """Run the topic check on groups of contexts in one language. An answer that is too short gets NaN."""
        language = self.languages[code]

        def check(every: Sequence[Context]) -> np.ndarray:
            scores = np.full(len(every), np.nan)
            rows = [
                n for n, each in enumerate(every) if len(language.tokeniser.tokens(each.response)) >= MIN_TOPIC_WORDS
            ]
            if self.topic_check and rows:
                scores[rows] = self.topic_check.off_topic([every[row] for row in rows], language)
            return scores

        return _in_one_batch(check, contexts)

    def _reading(self, request: JudgeRequest, outputs: np.ndarray, unrelated: np.ndarray) -> Reading:
        """Add the light models and the rules to the BERT's `outputs` and the topic check's scores for a request."""
        turns, language, start = request.turns, self.languages[request.language], request.start
        said = [TurnLemmas.of(turn, language) for turn in turns]
        functions, light = np.zeros((len(turns), 0)), np.zeros(len(outputs))
        if self.dialogue and len(outputs):
            functions = self.dialogue.functions(said)
            light = self.dialogue.appropriate(said[start:], functions[start:])
        return Reading(
            turns,
            request.language,
            range(start, len(turns)),
            said,
            functions,
            appropriate=np.column_stack([outputs[:, DECISION], light]),
            off_topic=np.column_stack([outputs[:, OFF_TOPIC], unrelated]),
            long=np.array([len(each.response) >= LONG_WORDS for each in said[start:]], bool),
            non_answers=np.array([non_answer(turn, language) is not None for turn in turns[start:]], bool),
            restated=[restates(turn, language, self.compare) for turn in turns[start:]],
        )

    def p_appropriate(self, reading: Reading) -> np.ndarray:
        blends = self.config.blends(reading.language)
        short = blends.short_off_topic(*reading.off_topic.T) if blends.short_off_topic else 0.0
        off_topic = np.nan_to_num(np.where(reading.long, blends.off_topic(*reading.off_topic.T), short))
        fine = np.minimum(blends.appropriate(*reading.appropriate.T), 1 - off_topic)
        return np.where(reading.non_answers | np.array(reading.restated, bool), NON_ANSWER_P, fine)

    def read_next(self, readings: Sequence[Reading], labels: Sequence[Iterable[bool]]) -> list[np.ndarray]:
        """Run stage 2 on the turns of each reading, given whether each answer is appropriate. Return its log odds."""
        pairs = [list(zip(r.indices, map(bool, own), strict=True)) for r, own in zip(readings, labels, strict=True)]
        contexts = [[Context.at(r.turns, *pair) for pair in own] for r, own in zip(readings, pairs, strict=True)]
        bert = [outputs[:, DECISION] for outputs in _in_one_batch(self.second.predict, contexts)]
        light = [
            self.dialogue.difficult(reading.said, reading.functions, own) if self.dialogue else np.zeros(len(own))
            for reading, own in zip(readings, pairs, strict=True)
        ]
        return [np.column_stack(columns) for columns in zip(bert, light, strict=True)]


def _in_one_batch(
    predict: Callable[[Sequence[Context]], np.ndarray], groups: Sequence[Sequence[Context]]
) -> list[np.ndarray]:
    """Call `predict` once on the contexts of all the groups, and return each group's rows."""
    rows = predict([context for group in groups for context in group])
    return [rows[first:last] for first, last in pairwise(accumulate(map(len, groups), initial=0))]


def _verdict(label: Label, p_appropriate: float, p_difficult: float) -> Verdict:
    return Verdict(
        **label._asdict(),
        p_appropriate=round(p_appropriate, 4),
        next_difficulty="difficult" if p_difficult >= 0.5 else "easy",
        p_difficult=round(p_difficult, 4),
    )
