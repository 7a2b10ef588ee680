"""Evaluation of the practice tutor's replies: use of the chosen grammar item, level, repetition and speed."""

from __future__ import annotations

import gzip
import json
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean, median

from scipy.stats import spearmanr

from mensetsu import wiring
from mensetsu.data.errors import InputError
from mensetsu.lab.datasets.chat_lines import daily_lines
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.evaluate.second_leveller import second_leveller
from mensetsu.lab.metrics import Row
from mensetsu.language.loading import Languages
from mensetsu.language.packs.pack import Pack
from mensetsu.practice.replies.choice import uses_grammar
from mensetsu.practice.tutor import Tutor
from mensetsu.settings import Settings

PROMPTS, FIRST_TOPICAL_LINE = 100, 4
"""The number of lines per condition, and the index of the first line of a Japanese chat after the greetings."""
SKIPPED_CHATS, SKIPPED_LINES = 1_200, 200
"""How many Japanese chats and DailyDialog test lines are skipped, because they were read while tuning the packs.

The packs were also tuned on DailyDialog's validation split.
"""


def chat_lines(data: DataFolder, count: int) -> list[str]:
    """Return one line, from after the greetings, from each of `count` held-out RealPersonaChat dialogues."""
    path = data.root / "ja/real_persona_chat/dialogues.jsonl.gz"
    try:
        with gzip.open(path, "rt", encoding="utf-8") as file:
            chats = islice(file, SKIPPED_CHATS, SKIPPED_CHATS + count)
            return [json.loads(chat)["utterances"][FIRST_TOPICAL_LINE][1] for chat in chats]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _save_replies(path: Path, lines: Sequence[str], replies: Sequence[str], labels: Sequence[str]) -> None:
    """Write each line with its labelled reply to a text file, for reading."""
    rows = enumerate(zip(lines, replies, labels, strict=True), 1)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{n}. {line}\n    [{label}] {reply}\n" for n, (line, reply, label) in rows), "utf-8")


def _measured(tutor: Tutor, lines: Sequence[str], score: Callable[[Sequence[str]], list[float]], work: Path) -> Row:
    """Have the tutor reply to each line, half of them with a grammar item to use, and return the figures.

    Each line starts a new conversation, and the bands and grammar items rotate. The replies are saved in the work
    folder for reading.
    """
    language, seconds = tutor.pack.language, []

    def reply(seed: int, band: str, item: str | None = None) -> str:
        talk, start = tutor.open(band, item, seed).talk, time.process_time()
        said = tutor.answer(talk, lines[seed]).reply
        seconds.append(time.process_time() - start)
        return said

    tutor.warm_up()
    bands = list(islice(cycle(language.bands), PROMPTS))
    items = list(islice(cycle(item.id for item in language.grammar if item.practice), PROMPTS))
    with_item = [reply(seed, *choice) for seed, choice in enumerate(zip(bands, items, strict=True))]
    plain = [reply(seed, band) for seed, band in enumerate(bands, PROMPTS)]
    labels = [f"{band} {item}" for band, item in zip(bands, items, strict=True)]
    _save_replies(work / f"partner-{language.code}-grammar.txt", lines[:PROMPTS], with_item, labels)
    _save_replies(work / f"partner-{language.code}-plain.txt", lines[PROMPTS:], plain, bands)
    scores = score(plain)
    figures = {
        "prompts": PROMPTS,
        "repeats": PROMPTS - len(set(plain)),
        "repeats_with_an_item": PROMPTS - len(set(with_item)),
        "with_the_item": fmean(uses_grammar(said, item, language) for said, item in zip(with_item, items, strict=True)),
        "spearman": spearmanr([language.bands.index(band) for band in bands], scores).statistic,
        "mean_by_band": " ".join(f"{fmean(scores[n :: len(language.bands)]):.1f}" for n in range(len(language.bands))),
        "median_cpu_s": median(seconds),
        "longest_cpu_s": max(seconds),
    }
    return Row("The written partner", language.code, figures)


def report(data: DataFolder, work: Path, settings: Settings) -> Iterator[Row]:
    """Yield the tutor's results for English and Japanese.

    English replies are scored by an independent level model. Japanese has none, so its replies are scored by the
    model that also ranks them.
    """
    prompts = daily_lines(data, "test", SKIPPED_LINES + 2 * PROMPTS)[SKIPPED_LINES:], chat_lines(data, 2 * PROMPTS)
    judge = wiring.build_judge(settings)
    english, japanese = (wiring.build_tutor(settings, Pack.load(Languages()[code]), judge) for code in ("en", "ja"))
    yield _measured(english, prompts[0], second_leveller(data, work), work)
    yield _measured(japanese, prompts[1], lambda texts: [japanese.helpers.leveller.score(text) for text in texts], work)
