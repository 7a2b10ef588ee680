"""Sampling from any causal language model in transformers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import torch
from jinja2 import TemplateError
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

from mensetsu.data.errors import InputError
from mensetsu.llm.prompt import Prompt
from mensetsu.llm.token_tree import TokenTree, reads_trees
from mensetsu.runtime.devices import best_device
from mensetsu.runtime.hub import CONFIG_FILES, fetch

TOP_K, TEMPERATURE, MOST_TOKENS = 40, 0.7, 80
WEIGHT_FILES = ("model.safetensors", "model.safetensors.index.json")

Steer = Callable[[Sequence[int], torch.Tensor], torch.Tensor]
"""From a reply's tokens so far and the next one's log-probabilities, to the scores that are sampled from."""


class Order(NamedTuple):
    """For one sample."""

    prompt: Prompt
    steer: Steer | None = None
    temperature: float = TEMPERATURE
    """At 0, the likeliest token is always taken."""


@dataclass
class Sample:
    tokens: list[int] = field(default_factory=list)
    text: str = ""
    log_probability: float = 0.0

    @property
    def likelihood(self) -> float:
        """The mean over its tokens, since the sum would always favour the shortest."""
        return self.log_probability / max(len(self.tokens), 1)


def candidates(prompt: Prompt, samples: Sequence[Sample]) -> list[str]:
    """The different replies among them, likeliest first."""
    ranked = sorted(samples, key=lambda sample: -sample.likelihood)
    return list(dict.fromkeys(filter(None, (prompt.reply(sample.text) for sample in ranked))))


def _fastest_type(device: str) -> torch.dtype:
    native = torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


class CausalModel:
    def __init__(self, name: str, device: str | None = None) -> None:
        logging.disable_progress_bar()
        logging.set_verbosity_error()
        folder = fetch(name, WEIGHT_FILES, (*CONFIG_FILES, "*.jinja", "model-*.safetensors"))
        self.name, self.revision, device = name, folder.name, device or best_device()
        try:
            self.network = AutoModelForCausalLM.from_pretrained(folder, dtype=_fastest_type(device))
            self.tokenizer = AutoTokenizer.from_pretrained(folder)
        except Exception as error:  # Each reader of weights and of tokenisers has errors of its own.
            raise InputError(f"{name} is not a causal language model: {str(error).splitlines()[0]}") from error
        self.network.to(device).eval().requires_grad_(False)
        self._reads_trees = reads_trees(self.network)
        self._room = (getattr(self.network.config, "max_position_embeddings", None) or 2048) - MOST_TOKENS
        ends = self.network.generation_config.eos_token_id
        self._ends = {self.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}
        self._marks = [str(token) for token in self.tokenizer.added_tokens_decoder.values() if token.special]

    def encode(self, prompt: Prompt) -> list[int]:
        system, *turns = [each | {"content": self._unmarked(each["content"])} for each in prompt.messages()]
        if not self.tokenizer.chat_template:
            lines = [f"{'AB'[index % 2]}: {turn['content']}" for index, turn in enumerate(turns)]
            return self.tokenizer.encode("\n".join([system["content"], "", *lines, "B:"]))[-self._room :]
        try:
            text = self._chat([system, *turns])
        except TemplateError:  # It has no system role.
            text = self._chat([turns[0] | {"content": f"{system['content']}\n\n{turns[0]['content']}"}, *turns[1:]])
        return self.tokenizer.encode(text, add_special_tokens=False)[-self._room :]

    def _chat(self, messages: list[dict[str, str]]) -> str:
        options = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        return self.tokenizer.apply_chat_template(messages, **options)

    def _unmarked(self, text: str) -> str:
        """A learner's line must not be able to end its own turn."""
        for mark in self._marks:
            text = text.replace(mark, " ")
        return text

    def _trees(self, count: int) -> list[range]:
        return [range(count)] if self._reads_trees and count else [range(index, index + 1) for index in range(count)]

    def sample(self, orders: Sequence[Order], generator: torch.Generator | None = None) -> list[Sample]:
        samples = [Sample() for _ in orders]
        encoded = {prompt: self.encode(prompt) for prompt in {order.prompt for order in orders}}
        with torch.inference_mode():
            for rows in self._trees(len(orders)):
                tree = TokenTree(self.network)
                tips = {row: tree.grow(encoded[orders[row].prompt])[-1] for row in rows}
                while tips:
                    scores = tree.logits(list(tips.values())).log_softmax(-1).cpu()
                    tips = {
                        row: tree.grow(samples[row].tokens[-1:], tip)[0]
                        for (row, tip), each in zip(tips.items(), scores, strict=True)
                        if self._extend(samples[row], orders[row], each, generator)
                    }
        return samples

    def _extend(self, sample: Sample, order: Order, own: torch.Tensor, generator: torch.Generator | None) -> bool:
        """By one token. Whether more should follow."""
        scores = order.steer(sample.tokens, own.clone()) if order.steer else own.clone()
        if len(sample.text) < order.prompt.least_chars:
            scores[list(self._ends)] = -torch.inf
        best, tokens = scores.topk(min(TOP_K, len(scores)))
        if best[0] == -torch.inf:
            return False
        place = (
            torch.multinomial((best / order.temperature).softmax(0), 1, generator=generator) if order.temperature else 0
        )
        sample.tokens.append(token := int(tokens[place]))
        sample.log_probability += float(own[token])
        sample.text = self.tokenizer.decode(sample.tokens, skip_special_tokens=True)
        return not (token in self._ends or len(sample.tokens) >= MOST_TOKENS or order.prompt.is_done(sample.text))

    def log_probabilities(self, replies: Sequence[tuple[Prompt, Sequence[int]]]) -> list[torch.Tensor]:
        """Of each token of each reply to its prompt."""
        found: list[torch.Tensor] = []
        for rows in self._trees(len(replies)):
            tree, nodes, some = TokenTree(self.network), [], [replies[row] for row in rows]
            for prompt, tokens in some:
                nodes += tree.grow([*self.encode(prompt), *tokens[:-1]])[-len(tokens) :]
            targets = torch.tensor([token for _, tokens in some for token in tokens], device=self.network.device)
            losses = torch.nn.functional.cross_entropy(tree.logits(nodes), targets, reduction="none")
            found += (-losses).split([len(tokens) for _, tokens in some])
        return found
