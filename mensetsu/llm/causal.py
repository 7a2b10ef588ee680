"""Sampling replies from any causal language model that the transformers library can load."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

import torch
from jinja2 import TemplateError
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import logging

from mensetsu.data.errors import InputError
from mensetsu.llm.generator import MAX_REPLY_TOKENS, TEMPERATURE, distinct_replies
from mensetsu.llm.prefix_cache import PrefixCache
from mensetsu.llm.prompt import Prompt
from mensetsu.llm.token_tree import TokenTree, supports_trees
from mensetsu.runtime.devices import best_device, has_native_bfloat16
from mensetsu.runtime.hub import CONFIG_FILES, fetch

TOP_K = 40
WEIGHT_FILES = ("model.safetensors", "model.safetensors.index.json")
EXTRA_FILES = (*CONFIG_FILES, "*.jinja", "model-*.safetensors")

Steer = Callable[[Sequence[int], torch.Tensor], torch.Tensor]
"""A function that biases sampling. It maps the tokens so far and the next token's log-probabilities to scores."""


class SampleRequest(NamedTuple):
    """A request for one sampled reply."""

    prompt: Prompt
    steer: Steer | None = None
    temperature: float = TEMPERATURE
    """The sampling temperature. At 0, the likeliest token is always taken."""
    seed: int | None = None
    """With a seed, the reply does not depend on what else is sampled with it."""
    deadline: float = math.inf
    """The time, by `time.time`, at which the reply is given up."""


@dataclass
class SampledReply:
    """A reply that has been sampled, or is still being sampled."""

    tokens: list[int] = field(default_factory=list)
    text: str = ""
    log_probability: float = 0.0

    @property
    def likelihood(self) -> float:
        """The mean log-probability per token. The sum would always favour the shortest reply."""
        return self.log_probability / max(len(self.tokens), 1)


def candidates(prompt: Prompt, samples: Sequence[SampledReply]) -> list[str]:
    """Return the distinct usable replies among the samples, likeliest first."""
    ranked = sorted(samples, key=lambda sample: -sample.likelihood)
    return distinct_replies(prompt, [sample.text for sample in ranked])


def _fastest_dtype(device: str) -> torch.dtype:
    return torch.bfloat16 if has_native_bfloat16(device) else torch.float32


@contextmanager
def _torch_threads(count: int) -> Iterator[None]:
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)


class CausalModel:
    """A causal language model and its tokeniser, loaded in this process.

    With `inference_only` it cannot be trained: it keeps the prefixes of its prompts, and on the CPU it runs in 8 bits.
    """

    def __init__(self, name: str, device: str | None = None, inference_only: bool = False) -> None:
        logging.disable_progress_bar()
        logging.set_verbosity_error()
        folder = fetch(name, WEIGHT_FILES, EXTRA_FILES)
        self.name, self.revision, device = name, folder.name, best_device(device)
        self._quantized = inference_only and device == "cpu"
        try:
            # Weights in their file's own type are mapped, not copied, so quantizing never holds them all twice.
            dtype = "auto" if self._quantized else _fastest_dtype(device)
            self.network = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype)
            self.tokenizer = AutoTokenizer.from_pretrained(folder)
        except Exception as error:  # Each loader of weights or tokenisers raises its own error types.
            raise InputError(f"{name} is not a causal language model: {str(error).splitlines()[0]}") from error
        self.network.to(device).eval().requires_grad_(False)
        if self._quantized:
            from mensetsu.llm.int8 import quantize

            quantize(self.network)
        self._supports_trees = supports_trees(self.network, exact=not self._quantized)
        self._prefixes = PrefixCache(self.network) if inference_only and self._supports_trees else None
        self._max_prompt_tokens = (
            getattr(self.network.config, "max_position_embeddings", None) or 2048
        ) - MAX_REPLY_TOKENS
        ends = self.network.generation_config.eos_token_id
        self._end_tokens = {self.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])} - {None}
        self._special_tokens = [str(token) for token in self.tokenizer.added_tokens_decoder.values() if token.special]

    def encode(self, prompt: Prompt) -> list[int]:
        """Tokenise a prompt with the model's chat template, if it has one. A long prompt loses its start."""
        system, *turns = [
            each | {"content": self._without_special_tokens(each["content"])} for each in prompt.messages()
        ]
        if not self.tokenizer.chat_template:
            lines = [f"{'AB'[index % 2]}: {turn['content']}" for index, turn in enumerate(turns)]
            return self.tokenizer.encode("\n".join([system["content"], "", *lines, "B:"]))[-self._max_prompt_tokens :]
        try:
            text = self._chat([system, *turns])
        except TemplateError:  # The chat template has no system role.
            text = self._chat([turns[0] | {"content": f"{system['content']}\n\n{turns[0]['content']}"}, *turns[1:]])
        return self.tokenizer.encode(text, add_special_tokens=False)[-self._max_prompt_tokens :]

    def _chat(self, messages: list[dict[str, str]]) -> str:
        options = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        return self.tokenizer.apply_chat_template(messages, **options)

    def _without_special_tokens(self, text: str) -> str:
        """Remove special tokens from a text, so that a learner's line cannot end its own turn in the prompt."""
        for mark in self._special_tokens:
            text = text.replace(mark, " ")
        return text

    def _tree_groups(self, count: int) -> list[range]:
        """Group `count` sequences into token trees: all in one if the model supports that, or else one each."""
        return [range(count)] if self._supports_trees and count else [range(index, index + 1) for index in range(count)]

    def sample(self, requests: Sequence[SampleRequest], generator: torch.Generator | None = None) -> list[SampledReply]:
        """Sample one reply for each request."""
        samples = [SampledReply() for _ in requests]
        encoded = {prompt: self.encode(prompt) for prompt in {request.prompt for request in requests}}
        randoms = [generator if each.seed is None else torch.Generator().manual_seed(each.seed) for each in requests]
        # Torch's idle threads would spin on the cores that the 8-bit layers need.
        with torch.inference_mode(), _torch_threads(1 if self._quantized else torch.get_num_threads()):
            for rows in self._sampling_groups([request.prompt for request in requests]):
                prefix = self._fixed_prefix({requests[row].prompt: encoded[requests[row].prompt] for row in rows})
                tree = TokenTree(self.network, self._prefixes.after(prefix) if self._prefixes and prefix else None)
                tips = {row: tree.add(encoded[requests[row].prompt][len(prefix) :])[-1] for row in rows}
                while tips:
                    scores = tree.logits(list(tips.values())).log_softmax(-1).cpu()
                    tips = {
                        row: tree.add(samples[row].tokens[-1:], tip)[0]
                        for (row, tip), each in zip(tips.items(), scores, strict=True)
                        if self._extend(samples[row], requests[row], each, randoms[row])
                    }
        return samples

    def _sampling_groups(self, prompts: Sequence[Prompt]) -> Sequence[Sequence[int]]:
        """Group prompts into token trees. On the CPU, those of one tree have the same prefix, which is slow to read."""
        if not (self._quantized and self._prefixes):
            return self._tree_groups(len(prompts))
        fixed = [(each.instruction, each.examples) for each in prompts]
        return [[row for row, each in enumerate(fixed) if each == wanted] for wanted in dict.fromkeys(fixed)]

    def _fixed_prefix(self, encoded: dict[Prompt, list[int]]) -> tuple[int, ...]:
        """Return the tokens of the instruction and examples that all the prompts share, if prefixes are kept."""
        if not self._prefixes:
            return ()
        other_lines = [self.encode(next(iter(encoded))._replace(lines=(line,))) for line in (" I", "?")]
        columns = zip(*other_lines, *(tokens[:-1] for tokens in encoded.values()), strict=False)
        shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
        return tuple(shared) if len({(each.instruction, each.examples) for each in encoded}) == 1 else ()

    def _extend(
        self, sample: SampledReply, request: SampleRequest, log_probs: torch.Tensor, generator: torch.Generator | None
    ) -> bool:
        """Sample one more token onto a reply, and return whether the reply should continue."""
        scores = request.steer(sample.tokens, log_probs.clone()) if request.steer else log_probs.clone()
        if len(sample.text) < request.prompt.min_chars:
            scores[list(self._end_tokens)] = -torch.inf
        best, tokens = scores.topk(min(TOP_K, len(scores)))
        if best[0] == -torch.inf or time.time() > request.deadline:
            return False
        place = (
            torch.multinomial((best / request.temperature).softmax(0), 1, generator=generator)
            if request.temperature
            else 0
        )
        sample.tokens.append(token := int(tokens[place]))
        sample.log_probability += float(log_probs[token])
        sample.text = self.tokenizer.decode(sample.tokens, skip_special_tokens=True)
        return not (
            token in self._end_tokens or len(sample.tokens) >= MAX_REPLY_TOKENS or request.prompt.is_done(sample.text)
        )

    def log_probabilities(self, replies: Sequence[tuple[Prompt, Sequence[int]]]) -> list[torch.Tensor]:
        """Return the log-probability of each token of each reply, given its prompt."""
        found: list[torch.Tensor] = []
        for rows in self._tree_groups(len(replies)):
            tree, nodes, some = TokenTree(self.network), [], [replies[row] for row in rows]
            for prompt, tokens in some:
                nodes += tree.add([*self.encode(prompt), *tokens[:-1]])[-len(tokens) :]
            targets = torch.tensor([token for _, tokens in some for token in tokens], device=self.network.device)
            losses = torch.nn.functional.cross_entropy(tree.logits(nodes), targets, reduction="none")
            found += (-losses).split([len(tokens) for _, tokens in some])
        return found
