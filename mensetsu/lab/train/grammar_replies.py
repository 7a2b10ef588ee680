"""Okano et al.'s reward tuning, which teaches a language model to use a grammar item in its replies.

The method is self-critical sequence training. A reply's reward is its fluency if it uses the item, and otherwise 0.
"""

from __future__ import annotations

import random
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import torch

from mensetsu.lab.datasets.chat_lines import distinct_2, fluency
from mensetsu.lab.progress import say, track
from mensetsu.lab.train.reply_adapter import Adapter
from mensetsu.language.loading import Languages
from mensetsu.llm.causal import CausalModel, SampleRequest
from mensetsu.llm.prompt import Prompt
from mensetsu.llm.prompt_pack import Prompts
from mensetsu.practice.replies.choice import uses_grammar
from mensetsu.practice.replies.prompt import prompt_for

ITEMS = ("present-perfect", "relative-clause", "subjunctive")
LINES_PER_STEP, SAMPLES, LEARNING_RATE = 4, 4, 1e-3
"""The lines in each training step, the replies sampled for each line, and the learning rate."""
CHECK_EVERY, MAX_CHECKS_WITHOUT_GAIN = 18, 3
"""The steps between validations, and how many validations without improvement stop the training."""
BANDS = slice(0, 3)
"""The bands whose prompts are trained on. Replies at the higher bands are longer, and would take twice the time."""


class RewardTuner:
    """Trains one LoRA adapter to make a language model's replies use the grammar item that the prompt asks for."""

    def __init__(self, model: CausalModel, train: Sequence[str], dev: Sequence[str], seed: int) -> None:
        self._model, self._train, self._dev, self._seed = model, train, dev, seed
        self._language, self._prompts = Languages()["en"], Prompts.load("en")
        torch.manual_seed(seed)
        self.adapter = Adapter(model)
        self._optimiser = torch.optim.AdamW(self.adapter.parameters.values(), LEARNING_RATE, weight_decay=0.01)

    def _prompt(self, line: str, item: str, index: int) -> Prompt:
        language, bands = self._language, self._language.bands[BANDS]
        return prompt_for([line], language, self._prompts, bands[index % len(bands)], language.grammar_item(item))

    def rewards(self, replies: Sequence[tuple[str, str]], item: str) -> list[float]:
        """Return the reward of each (line, reply) pair: its fluency if it uses the item, and otherwise 0.

        Fluency is measured by the untuned model, with the adapter off.
        """
        earning = [pair for pair in dict.fromkeys(replies) if uses_grammar(pair[1], item, self._language)]
        earned = dict(zip(earning, fluency(self._model, earning, self._language), strict=True))
        return [earned.get(pair, 0.0) for pair in replies]

    def step(self, number: int) -> None:
        """Run one training step. The step's number decides its grammar item, its band and its random draws."""
        item, rng = ITEMS[number % len(ITEMS)], random.Random(f"{self._seed} {number}")
        prompts = [self._prompt(line, item, number // len(ITEMS)) for line in rng.sample(self._train, LINES_PER_STEP)]
        orders = [SampleRequest(prompt, temperature=t) for prompt in prompts for t in (0, *[1.0] * SAMPLES)]
        with self.adapter.on():
            samples = self._model.sample(orders, torch.Generator().manual_seed(rng.getrandbits(31)))
        drawn = [(order.prompt, sample) for order, sample in zip(orders, samples, strict=True)]
        rewards = self.rewards([(prompt.lines[-1], prompt.reply(sample.text)) for prompt, sample in drawn], item)
        # Self-critical baseline: subtract the reward of the greedy reply, which is the first of each group.
        gains = [reward - rewards[row - row % (SAMPLES + 1)] for row, reward in enumerate(rewards)]
        if not (rows := [row for row, gain in enumerate(gains) if gain]):
            return
        with self.adapter.on():
            found = self._model.log_probabilities([(drawn[row][0], samples[row].tokens) for row in rows])
            torch.stack([-gains[row] * each.sum() for row, each in zip(rows, found, strict=True)]).sum().backward()
            torch.nn.utils.clip_grad_norm_(self.adapter.parameters.values(), 1.0)
            self._optimiser.step()
            self._optimiser.zero_grad()

    def check(self) -> dict[str, float]:
        """Return each item's validation score: the share of replies that use it, times their distinct-2.

        The paper uses this score for early stopping.
        """
        scores = {}
        for item in ITEMS:
            prompts = [self._prompt(line, item, 1) for line in self._dev]
            with self.adapter.on():
                samples = self._model.sample([*map(SampleRequest, prompts)], torch.Generator().manual_seed(self._seed))
            replies = [prompt.reply(sample.text) for prompt, sample in zip(prompts, samples, strict=True)]
            share = fmean(uses_grammar(reply, item, self._language) for reply in replies)
            scores[item] = round(share * distinct_2(replies), 3)
            say(f"  {item}: {share:.0%} use it, distinct-2 {distinct_2(replies):.2f}, such as {replies[:3]}")
        return scores

    def fit(self, steps: int, checkpoint: Path) -> dict[str, Any]:
        """Train for up to `steps` steps, resuming from the checkpoint if it exists, and return a summary.

        The adapter is left with the weights that had the best validation score.
        """
        state: dict[str, Any] = {"step": 0, "best_step": 0, "best": {}, "cpu_s": 0.0}
        if checkpoint.exists():
            state = torch.load(checkpoint)
            self.adapter.load_weights(state["weights"])
            self._optimiser.load_state_dict(state["optimiser"])
        start = time.process_time() - state["cpu_s"]
        for number in track(range(state["step"] + 1, steps + 1), "Tuning"):
            if number - state["best_step"] > MAX_CHECKS_WITHOUT_GAIN * CHECK_EVERY:
                break
            self.step(number)
            if number % CHECK_EVERY and number < steps:
                continue
            say(f"Step {number}:")
            scores, weights = self.check(), self.adapter.weights()
            if not state["best"] or sum(scores.values()) > sum(state["best"].values()):
                state |= {"best_step": number, "best": scores, "best_weights": weights}
            state |= {"step": number, "weights": weights, "optimiser": self._optimiser.state_dict()}
            state["cpu_s"] = round(time.process_time() - start)
            checkpoint.parent.mkdir(parents=True, exist_ok=True)
            torch.save(state, fresh := checkpoint.with_suffix(".part"))
            fresh.replace(checkpoint)
        self.adapter.load_weights(state["best_weights"])
        return {
            "steps": state["step"],
            "kept_step": state["best_step"],
            "cpu_s": state["cpu_s"],
            "dev_share_times_distinct_2": fmean(state["best"].values()),
        }
