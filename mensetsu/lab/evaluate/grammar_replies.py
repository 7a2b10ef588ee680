"""Evaluation of Okano et al.'s two ways to make a reply use a grammar item: prompting, and reward tuning."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from statistics import fmean
from zlib import crc32

from safetensors.torch import save

from mensetsu import wiring
from mensetsu.lab.datasets.chat_lines import (
    daily_lines,
    distinct_2,
    fluency,
    interview_lines,
    plain_prompt,
    reply_model,
)
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.evaluate.reply_samples import ReplySamples, SampledReplies
from mensetsu.lab.metrics import Row
from mensetsu.lab.train.grammar_replies import ITEMS, RewardTuner
from mensetsu.lab.train.reply_adapter import Adapter
from mensetsu.language.loading import Languages
from mensetsu.language.packs.pack import Pack
from mensetsu.llm.prompt_pack import Prompts
from mensetsu.practice.replies.choice import ReplyChooser, uses_grammar
from mensetsu.practice.replies.model_writer import CANDIDATES
from mensetsu.practice.replies.prompt import prompt_for
from mensetsu.settings import Settings

STEPS, DEV_LINES, LINES = 54, 32, 36
"""The number of reward-tuning steps, of validation lines and of test lines."""
BANDS = (2, 3, 4)
"""The bands that the test lines cycle through, counted from 1. The three grammar items are taught at these bands."""


class GrammarMethods:
    """Generates replies to the test lines with each method of eliciting a grammar item, and compares the methods."""

    def __init__(
        self, samples: ReplySamples, pack: Pack, chooser: ReplyChooser, adapter: Adapter, lines: Sequence[str]
    ) -> None:
        self._samples, self._language, self._chooser = samples, pack.language, chooser
        self._asked, self._adapter = list(zip(lines, cycle(BANDS))), adapter
        self._prompts = Prompts.load("en")
        self._tuned = f"adapter {crc32(save(adapter.weights())):x}"

    def all(self, item: str) -> dict[str, list[SampledReplies]]:
        """Return each method's sampled replies to every line, for one grammar item."""
        language, prompts, grammar = self._language, self._prompts, self._language.grammar_item(item)
        asked = [prompt_for([line], language, prompts, language.bands[band - 1], grammar) for line, band in self._asked]
        plain = [plain_prompt(line, language) for line, _ in self._asked]
        drawn = {
            "no control": self._samples.draw("no control", plain, CANDIDATES),
            "instruction and examples": self._samples.draw("examples", asked, CANDIDATES),
        }
        with self._adapter.on():
            return drawn | {"reward tuning": self._samples.draw(self._tuned, asked, CANDIDATES)}

    def replies(self, drawn: Sequence[SampledReplies], item: str) -> list[tuple[str, str]]:
        """Return each line with the reply that the tutor would choose from its samples.

        A line is left out if no sample is acceptable, in which case the tutor would use a template reply.
        """
        chosen = [
            (line, self._chooser.choose(self._prompts.without_example_subjects(each.candidates, [line]), band, item))
            for (line, band), each in zip(self._asked, drawn, strict=True)
        ]
        return [(line, reply) for line, reply in chosen if reply]

    def compare(self) -> Iterator[Row]:
        """Yield, for each item and method, how often the item is used, and the replies' variety, fluency and cost."""
        for item in ITEMS:
            for name, drawn in self.all(item).items():
                pairs = self.replies(drawn, item)
                replies = [reply for _, reply in pairs]
                figures = {
                    "lines": len(drawn),
                    "samples_with_it": fmean(
                        uses_grammar(text, item, self._language) for each in drawn for text in each.samples
                    ),
                    "replies_with_it": len(pairs) / len(drawn),
                    "distinct_2": distinct_2(replies) if pairs else None,
                    "fluency": fmean(fluency(self._samples.model, pairs, self._language)) if pairs else None,
                    "repeats": len(replies) - len(set(replies)),
                    "cpu_s": fmean(each.cpu_s for each in drawn),
                }
                yield Row("Replies that use a grammar item", f"{item}: {name}", figures)


def report(data: DataFolder, work: Path, settings: Settings, seed: int) -> Iterator[Row]:
    """Run the reward tuning, or resume it from the work folder, and then compare all the methods."""
    model, pack = reply_model(settings), Pack.load(Languages()["en"])
    lines, chooser = daily_lines(data, "test", LINES), ReplyChooser(pack, wiring.build_leveller(settings, "en").score)
    tuner = RewardTuner(model, interview_lines(data), daily_lines(data, "validation", DEV_LINES), seed)
    yield Row("Reward tuning", model.name, tuner.fit(STEPS, work / "grammar-replies" / f"{model.revision}-{seed}.pt"))
    yield from GrammarMethods(ReplySamples(model, work, seed), pack, chooser, tuner.adapter, lines).compare()
