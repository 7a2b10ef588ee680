"""The lines that a reply writer is tried on, and the measures of its replies."""

from __future__ import annotations

import math
import random
import re
from collections.abc import Sequence
from itertools import pairwise

import torch

from mensetsu.data.errors import InputError
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.language.language import Language
from mensetsu.llm.causal import CausalModel
from mensetsu.llm.prompt import Prompt
from mensetsu.settings import Settings
from mensetsu.speech.tts.synthesis import sentences

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PLAIN_CHARS = (40, 160)
LEARNER_WORDS = range(6, 17)
PACKED_ROWS = 36
"""With more at once, each token has so many others to be masked from that no time is saved."""


def reply_model(settings: Settings) -> CausalModel:
    return CausalModel(settings.reply_model or SMALL_MODEL, settings.device)


def daily_lines(data: DataFolder, split: str, count: int) -> list[str]:
    """The first lines of DailyDialog's dialogues, as Okano et al. use, in an order that no seed changes."""
    path = data.root / f"en/dailydialog/{split}.txt"
    try:
        firsts = [line.partition("__eou__")[0] for line in path.read_text("utf-8").splitlines()]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    spaced = (re.sub(r"(?<=[a-z]{2}\.)(?=[A-Z])", " ", re.sub(r" ?[’'] ?(?=\w)", "'", line)) for line in firsts)
    lines = sorted({re.sub(r" (?=[,.?!;:])", "", line).strip() for line in spaced} - {""})
    return random.Random(0).sample(lines, len(lines))[:count]


def interview_lines(data: DataFolder) -> list[str]:
    """Sentences of learners and their interviewers. DailyDialog is kept for measuring."""
    turns = [turn for each in data.english for turn in each.turns[:12]]
    said = {line for turn in turns for text in (turn.question, turn.response) for line in sentences(text)[-1:]}
    fluent = (line for line in said if len(words := line.lower().split()) == len(set(words)) in LEARNER_WORDS)
    return sorted(line for line in fluent if line[-1] in ".?" and "Aoki" not in line and "picture" not in line)


def plain_prompt(line: str, language: Language) -> Prompt:
    """With no word of a level or of grammar."""
    return Prompt(
        f"You are chatting with a friend in {language.name}. Reply to what they say.", (), (line,), *PLAIN_CHARS
    )


def distinct_2(replies: Sequence[str]) -> float:
    """Li et al.'s: the different pairs of words, as a share of all pairs. It falls as the replies grow in number."""
    pairs = [pair for reply in replies for pair in pairwise(re.findall(r"[\w']+", reply.lower()))]
    return len(set(pairs)) / max(len(pairs), 1)


def fluency(model: CausalModel, pairs: Sequence[tuple[str, str]], language: Language) -> list[float]:
    """How likely each reply is after its line, as the geometric mean over its tokens."""
    encode = model.tokenizer.encode
    replies = [(plain_prompt(line, language), encode(reply, add_special_tokens=False)) for line, reply in pairs]
    with torch.no_grad():
        batches = (replies[start : start + PACKED_ROWS] for start in range(0, len(replies), PACKED_ROWS))
        return [math.exp(each.mean()) for batch in batches for each in model.log_probabilities(batch)]
