"""Evaluation of ways to make a language model reply at a given level.

Tyen et al.'s five methods are compared with an uncontrolled model and with the method that the tutor uses.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple
from zlib import crc32

import numpy as np
import torch
from scipy.stats import bootstrap, spearmanr

from mensetsu import wiring
from mensetsu.lab.datasets.chat_lines import daily_lines, distinct_2, plain_prompt, reply_model
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.datasets.graded import LevelData
from mensetsu.lab.evaluate.level_steering import WordList, all_real_words, penalties, restriction, token_levels
from mensetsu.lab.evaluate.reply_samples import ReplySamples, SampledReplies
from mensetsu.lab.evaluate.second_leveller import second_leveller
from mensetsu.lab.metrics import RESAMPLES, Row
from mensetsu.language.loading import Languages
from mensetsu.language.packs.pack import Pack
from mensetsu.language.text_level.leveller import Leveller
from mensetsu.llm.causal import Steer
from mensetsu.llm.prompt_pack import Prompts
from mensetsu.practice.replies.choice import ReplyChooser, reranked
from mensetsu.practice.replies.model_writer import CANDIDATES
from mensetsu.practice.replies.prompt import prompt_for
from mensetsu.settings import Settings

LINES = 24
"""The number of DailyDialog test lines that each method replies to at each band."""
RANKED, RESTRICTED = 10, 3
"""The number of samples drawn per reply: for the re-ranking methods, and for the restricted vocabularies.

The paper re-ranks 20. A restricted vocabulary needs few, because only its likeliest sample is used.
"""


class Reply(NamedTuple):
    """A chosen reply, or None if no sample was usable, with the CPU seconds spent on sampling and choosing."""

    text: str | None
    cpu_s: float


Method = Callable[[int], list[Reply]]
"""A function that takes a band, counted from 1, and returns a reply to each test line."""


def chosen(drawn: Sequence[SampledReplies], choose: Callable[[list[str]], str | None]) -> list[Reply]:
    """Choose one reply from each line's samples, adding the CPU time of choosing to that of sampling."""
    replies = []
    for each in drawn:
        start = time.process_time()
        text = choose(each.candidates) if each.candidates else None
        replies.append(Reply(text, each.cpu_s + time.process_time() - start))
    return replies


class LevelMethods:
    """The methods of controlling a reply's level that are compared, all applied to the same lines."""

    def __init__(
        self, samples: ReplySamples, data: LevelData, pack: Pack, leveller: Leveller, lines: Sequence[str]
    ) -> None:
        self._samples, self._data, self._leveller, self._lines = samples, data, leveller, lines
        self._language, self._chooser = pack.language, ReplyChooser(pack, leveller.score)
        self._words = WordList(data.words(self._language.code), leveller)

    def all(self) -> dict[str, Method]:
        """Return every method by its name in the report. The numbered ones are Tyen et al.'s."""
        return {
            "no control": lambda _: chosen(self._plain("no control", RANKED), lambda texts: texts[0]),
            "1 restricted vocabulary": lambda band: self._restricted(self._words.given, band),
            "2 extended list": lambda band: self._restricted(self._words.extended, band),
            "3 re-ranking": lambda band: self._reranked(self._plain("no control", RANKED), band),
            "4 and sub-token penalties": lambda band: self._reranked(self._penalised(band), band),
            "5 and the filter": lambda band: self._reranked(list(map(self._filtered, self._penalised(band))), band),
            "examples, length and re-ranking (served)": self.served,
        }

    def _plain(self, name: str, count: int, steer: Steer | None = None) -> list[SampledReplies]:
        return self._samples.draw(name, [plain_prompt(line, self._language) for line in self._lines], count, steer)

    def _restricted(self, levels: Mapping[str, float], band: int) -> list[Reply]:
        name = f"vocabulary {crc32(repr(sorted(word for word in levels if levels[word] <= band)).encode()):x}"
        steer = restriction(levels, band, self._samples.model.tokenizer)
        return chosen(self._plain(name, RESTRICTED, steer), lambda texts: texts[0])

    def _reranked(self, drawn: Sequence[SampledReplies], band: int) -> list[Reply]:
        return chosen(drawn, lambda texts: reranked(texts, band, self._leveller.score)[0])

    @cached_property
    def _token_levels(self) -> torch.Tensor:
        return token_levels(self._data.texts("train"), self._samples.model.tokenizer, len(self._language.bands))

    def _penalised(self, band: int) -> list[SampledReplies]:
        if band == len(self._language.bands):
            return self._plain("no control", RANKED)
        return self._plain(f"penalties above {band}", RANKED, penalties(self._token_levels, band))

    def _filtered(self, drawn: SampledReplies) -> SampledReplies:
        return drawn._replace(
            candidates=[text for text in drawn.candidates if all_real_words(text, self._language.code)]
        )

    def served(self, band: int) -> list[Reply]:
        """Reply as the tutor does: prompt with examples and a length for the band, and then re-rank the samples."""
        language, prompts = self._language, Prompts.load(self._language.code)
        asked = [prompt_for([line], language, prompts, language.bands[band - 1]) for line in self._lines]
        drawn = [
            each._replace(candidates=prompts.without_example_subjects(each.candidates, [line]))
            for line, each in zip(self._lines, self._samples.draw("examples", asked, CANDIDATES), strict=True)
        ]
        return chosen(drawn, partial(self._chooser.choose, band=band))


def _spearman(levels: np.ndarray) -> float:
    """Return the rank correlation between the requested bands and the measured levels.

    `levels` has a row for each band and a column for each line, with NaN where there was no reply.
    """
    bands, replied = np.indices(levels.shape)[0], ~np.isnan(levels)
    return float(spearmanr(bands[replied], levels[replied]).statistic)


def compare(
    methods: Mapping[str, Method], bands: Sequence[str], measure: Callable[[Sequence[str]], list[float]]
) -> Iterator[Row]:
    """Run each method at every band, and yield how closely the levels from `measure` follow the requested band.

    The confidence interval comes from resampling lines. Distinct-2 is computed within each band, and then averaged.
    """
    for name, method in methods.items():
        replies = [method(band) for band in range(1, len(bands) + 1)]
        texts = [[reply.text or "" for reply in row] for row in replies]
        levels = np.where([list(map(bool, row)) for row in texts], list(map(measure, texts)), np.nan)
        interval = bootstrap(
            [np.arange(levels.shape[1])],
            lambda drawn, levels=levels: _spearman(levels[:, drawn]),
            n_resamples=RESAMPLES,
            method="percentile",
            vectorized=False,
            rng=0,
        ).confidence_interval
        figures = {
            "replies": int(np.sum(~np.isnan(levels))),
            "spearman": _spearman(levels),
            "low": float(interval.low),
            "high": float(interval.high),
            "mean_error": float(np.nanmean(np.abs(levels - 1 - np.indices(levels.shape)[0]))),
            **dict(zip(bands, map(float, np.nanmean(levels, 1)), strict=True)),
            f"reach_{bands[0]}": float(np.mean(levels[0] < 1.5)),
            "distinct_2": fmean(map(distinct_2, texts)),
            "cpu_s": fmean(reply.cpu_s for row in replies for reply in row),
        }
        yield Row("Replies at a level, with the mean level measured at each target", name, figures)


def report(data: DataFolder, work: Path, settings: Settings, seed: int) -> Iterator[Row]:
    """Compare all the methods on English test lines, measuring the replies with an independent level model."""
    lines, pack = daily_lines(data, "test", LINES), Pack.load(Languages()["en"])
    samples, leveller = ReplySamples(reply_model(settings), work, seed), wiring.build_leveller(settings, "en")
    methods = LevelMethods(samples, LevelData(data.root), pack, leveller, lines)
    return compare(methods.all(), pack.language.bands, second_leveller(data, work))
