"""The written partner's replies: whether they use the chosen grammar, follow the band, repeat, and come in time."""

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
from mensetsu.data.packs import Languages
from mensetsu.data.packs.pack import Pack
from mensetsu.interview.practice.choice import uses
from mensetsu.interview.practice.tutor import Tutor
from mensetsu.lab.datasets import DataFolder
from mensetsu.lab.metrics import Row
from mensetsu.lab.reply_data import daily_lines
from mensetsu.lab.second_leveller import second_leveller
from mensetsu.settings import Settings

PROMPTS, FIRST_TOPICAL_LINE = 120, 4


def chat_lines(data: DataFolder, count: int) -> list[str]:
    """One line from each of RealPersonaChat's first chats, from after the greetings."""
    path = data.root / "ja/real_persona_chat/dialogues.jsonl.gz"
    try:
        with gzip.open(path, "rt", encoding="utf-8") as file:
            return [json.loads(line)["utterances"][FIRST_TOPICAL_LINE][1] for line in islice(file, count)]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _measured(tutor: Tutor, lines: Sequence[str], score: Callable[[Sequence[str]], list[float]]) -> Row:
    """Each line opens a conversation of its own. The bands, and then the grammar items, take turns."""
    language, seconds = tutor.pack.language, []

    def reply(seed: int, band: str, item: str | None = None) -> str:
        talk, start = tutor.open(band, item, seed).talk, time.process_time()
        said = tutor.answer(talk, lines[seed]).reply
        seconds.append(time.process_time() - start)
        return said

    tutor.warm_up()
    bands = list(islice(cycle(language.bands), len(lines)))
    items = list(islice(cycle(item.id for item in language.grammar if item.practice), len(lines)))
    plain = [reply(seed, band) for seed, band in enumerate(bands)]
    with_item = [reply(seed, *choice) for seed, choice in enumerate(zip(bands, items, strict=True))]
    scores = score(plain)
    figures = {
        "prompts": len(lines),
        "different_replies": len(set(plain)),
        "with_the_item": fmean(uses(said, item, language) for said, item in zip(with_item, items, strict=True)),
        "spearman": spearmanr([language.bands.index(band) for band in bands], scores).statistic,
        "mean_by_band": " ".join(f"{fmean(scores[n :: len(language.bands)]):.1f}" for n in range(len(language.bands))),
        "median_cpu_s": median(seconds),
    }
    return Row("The written partner", language.code, figures)


def report(data: DataFolder, work: Path, settings: Settings) -> Iterator[Row]:
    """Japanese has no second leveller, so it is measured by the one that ranks."""
    prompts = daily_lines(data, "validation", PROMPTS), chat_lines(data, PROMPTS)
    judge = wiring.build_judge(settings)
    english, japanese = (wiring.build_tutor(settings, Pack.load(Languages()[code]), judge) for code in ("en", "ja"))
    yield _measured(english, prompts[0], second_leveller(data, work))
    yield _measured(japanese, prompts[1], lambda texts: [japanese.helpers.leveller.score(text) for text in texts])
