"""The model of a pack's `prompts.yaml`: what a language model is shown, and the patterns that check what it writes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import cycle

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS, known_language
from mensetsu.data.levels import Function, Major
from mensetsu.language.language import PackModel

Replies = dict[str, str]
"""Example replies, by the name of the conversation in `Prompts.conversations` that each one continues."""


class BandStyle(PackModel):
    """The instruction, length limits and examples for practice replies at one band."""

    wording: str
    """The words that complete the instruction "Use ...". They are in English, which models follow best."""
    chars: tuple[int, int]
    """The minimum and maximum length of a reply."""
    examples: Replies


class FollowUpTask(PackModel):
    """How a follow-up question of one function is asked for, and known."""

    cue: re.Pattern[str]
    """A pattern for a normalised question that sets this task."""
    examples: dict[Major, Replies]


class Cues(PackModel):
    """Patterns for normalised text."""

    sympathy: re.Pattern[str]
    cheer: re.Pattern[str]
    negation: re.Pattern[str]
    false_negation: re.Pattern[str]
    """A negation that takes the thing for granted: "when you're not playing", "Don't you love it?"."""
    clause_break: re.Pattern[str]
    """What ends the scope of a negation, in the text as written. It has no groups."""
    presuming: re.Pattern[str]
    """A question that takes the last thing named to be real: "How old are they?", "Where do you go?"."""
    unreal: re.Pattern[str]
    """What makes a question one about a wish or an alternative, so that it presumes nothing."""
    about_speaker: re.Pattern[str]
    about_listener: re.Pattern[str]
    """A sentence that states something of the person spoken to."""
    out_of_role: re.Pattern[str]
    """What an assistant or a teacher says, and a friend does not."""
    question: re.Pattern[str]
    """A sentence that is a question or a request by its words, and not only by its mark."""
    open_question: re.Pattern[str]
    """A question that yes or no cannot answer."""
    refers_back: re.Pattern[str]
    """A line that cannot be understood without the question before it."""
    lead_in: re.Pattern[str]
    """A statement that may come before a follow-up question, such as "Imagine that ..."."""
    instruction: re.Pattern[str]
    """An answer that tells the interviewer what to ask or do."""
    idle_words: frozenset[str] = frozenset()
    """Words, such as "ever", that do not make a question ask anything new."""


class Prompts(PackModel):
    """A pack's `prompts.yaml`."""

    conversations: dict[str, tuple[str, ...]]
    """What the example replies continue. The speakers alternate, and the last line is the learner's."""
    subjects: tuple[str, ...]
    """Words for what the examples are about. A small model mistakes the examples for part of the conversation."""
    bands: dict[str, BandStyle]
    grammar: dict[str, Replies] = {}
    """Example replies by grammar item. For any other item, the prompt quotes the item's example sentences."""
    question_starts: dict[str, tuple[str, ...]] = {}
    """By grammar item, first words of a question that lead a model into that item."""
    follow_ups: dict[Function, FollowUpTask]
    challenges: Replies
    """Example follow-ups that argue against an opinion."""
    cues: Cues
    trial_lines: tuple[tuple[str, str], ...]
    trial_answers: tuple[tuple[str, str], ...]
    """Questions, each with a learner's line in practice or with an answer in an interview, for trying a model."""

    @staticmethod
    @cache
    def load(code: str) -> Prompts:
        return Prompts.model_validate(read_yaml(PACKS / known_language(code) / "prompts.yaml"))

    def examples(self, replies: Replies, speakers: tuple[str, str]) -> tuple[tuple[str, str], ...]:
        """Return each example reply after the transcript of the conversation that it continues."""
        return tuple((transcript(self.conversations[name], speakers), reply) for name, reply in replies.items())

    def without_example_subjects(self, replies: Iterable[str], history: Sequence[str]) -> list[str]:
        """Drop the replies that mention a subject of the prompt's examples, unless the conversation has too."""
        unspoken = [subject for subject in self.subjects if subject not in " ".join(history).lower()]
        return [reply for reply in replies if not any(subject in reply.lower() for subject in unspoken)]


def transcript(lines: Sequence[str], speakers: tuple[str, str]) -> str:
    """Write out a conversation that the second speaker ends. Each line stays one line, so none can pose as another."""
    labelled = zip(cycle(reversed(speakers)), reversed(lines))
    return "\n".join(reversed([f"{speaker}: {' '.join(line.split())}" for speaker, line in labelled]))
