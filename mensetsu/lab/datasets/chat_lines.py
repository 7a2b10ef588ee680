"""Chat lines for training and testing the practice tutor's language model, and metrics for its replies."""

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
"""The minimum and maximum length, in characters, of a reply to the baseline prompt."""
LEARNER_WORDS = range(6, 17)
"""The lengths, in words, that a sentence from an interview may have to be used as a training line."""
PACKED_ROWS = 36
"""The maximum number of sequences packed into one forward pass.

Above this, the larger attention mask cancels the time that packing saves.
"""


def reply_model(settings: Settings) -> CausalModel:
    """Load the language model that the settings name for replies, or the small default model."""
    return CausalModel((settings.reply_model and settings.local_model) or SMALL_MODEL, settings.device)


def daily_lines(data: DataFolder, split: str, count: int) -> list[str]:
    """Return `count` opening lines of DailyDialog dialogues, as Okano et al. use, in a fixed shuffled order."""
    path = data.root / f"en/dailydialog/{split}.txt"
    try:
        firsts = [line.partition("__eou__")[0] for line in path.read_text("utf-8").splitlines()]
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    spaced = (re.sub(r"(?<=[a-z]{2}\.)(?=[A-Z])", " ", re.sub(r" ?[’'] ?(?=\w)", "'", line)) for line in firsts)
    lines = sorted({re.sub(r" (?=[,.?!;:])", "", line).strip() for line in spaced} - {""})
    return random.Random(0).sample(lines, len(lines))[:count]


def interview_lines(data: DataFolder) -> list[str]:
    """Return short sentences by learners and their interviewers, to train on. DailyDialog is kept for evaluation."""
    turns = [turn for each in data.english for turn in each.turns[:12]]
    said = {line for turn in turns for text in (turn.question, turn.response) for line in sentences(text)[-1:]}
    fluent = (line for line in said if len(words := line.lower().split()) == len(set(words)) in LEARNER_WORDS)
    return sorted(line for line in fluent if line[-1] in ".?" and "Aoki" not in line and "picture" not in line)


def plain_prompt(line: str, language: Language) -> Prompt:
    """Return the baseline prompt for a reply to `line`, which mentions no level and no grammar item."""
    return Prompt(
        f"You are chatting with a friend in {language.name}. Reply to what they say.", (), (line,), *PLAIN_CHARS
    )


def distinct_2(replies: Sequence[str]) -> float:
    """Return Li et al.'s distinct-2: the number of different word bigrams as a share of all bigrams.

    The value falls as the number of replies grows.
    """
    pairs = [pair for reply in replies for pair in pairwise(re.findall(r"[\w']+", reply.lower()))]
    return len(set(pairs)) / max(len(pairs), 1)


def fluency(model: CausalModel, pairs: Sequence[tuple[str, str]], language: Language) -> list[float]:
    """Return, for each (line, reply) pair, the geometric mean of the model's probabilities for the reply's tokens."""
    encode = model.tokenizer.encode
    replies = [(plain_prompt(line, language), encode(reply, add_special_tokens=False)) for line, reply in pairs]
    with torch.no_grad():
        batches = (replies[start : start + PACKED_ROWS] for start in range(0, len(replies), PACKED_ROWS))
        return [math.exp(each.mean()) for batch in batches for each in model.log_probabilities(batch)]
