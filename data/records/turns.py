"""The records of one turn: its plan, its question, and what was learned from the answer."""

from __future__ import annotations

from datetime import datetime
from enum import StrEnum
from typing import Literal

from mensetsu.data.levels import Difficulty, Function, Major
from mensetsu.data.records.answers import Move, Recording, Transcript
from mensetsu.data.records.base import Record


class Phase(StrEnum):
    """The stage of the interview that a question belongs to."""

    WARM_UP = "warm_up"
    LEVEL_CHECK = "level_check"
    PROBE = "probe"
    ROLE_PLAY = "role_play"
    WIND_DOWN = "wind_down"


Override = Literal["other_move", "excuse", "restated", "greeting", "fills_slot"]
TaskKind = Literal["question", "list", "follow_up", "challenge", "required", "picture", "role_play"]
MentionKind = Literal[
    "job", "workplace", "work", "study", "activity", "doing", "liking", "pet", "origin", "home", "trip", "event", "wish"
]  # fmt: skip


class Verdict(Record):
    """The two-stage judge's output for one answer: whether it was appropriate, and the next question's difficulty."""

    appropriate: bool
    p_appropriate: float
    next_difficulty: Difficulty
    p_difficult: float
    restated: bool = False
    """Whether the answer only repeats the question, word for word or in paraphrase."""
    override: Override | None = None
    """The rule of scoring/judge/overrides.py that decided `appropriate` in place of stage 1, if one did."""


class Likeness(Record):
    """How the meanings of two sentences compare. The three probabilities add up to 1.

    The relation "copy" means that the wording is copied too, and counts as the same meaning.
    """

    relation: Literal["same", "contradiction", "different", "copy"]
    p_same: float
    p_contradiction: float
    p_different: float


class Estimate(Record):
    """A proficiency score on the scale from 1 (NL) to 10 (S), with its standard deviation as `spread`."""

    score: float
    spread: float


class Mention(Record):
    """Something of the speaker's own life that a later question may take up."""

    kind: MentionKind
    phrase: str
    """Its name, ready to be said back to them: "beekeeper", "collecting stamps" or "went to Peru"."""
    topic: str
    words: tuple[str, ...] = ()
    """The words by which it is known again when the speaker repeats or denies it."""


class Analysis(Record):
    """What was learned from one answer, for use in planning and wording the next question."""

    move: Move
    verdict: Verdict
    words: int
    language: Estimate | None = None
    """The candidate's proficiency, estimated from all their answers so far."""
    doubtful: bool = False
    """Whether a full-length answer was judged inappropriate only narrowly, or despite being on topic.

    Such an answer does not count as a breakdown.
    """
    performs_task: bool = True
    """Whether the answer does what its task asks at the Advanced level, such as narrating in past time."""
    asked_back: bool = False
    """Whether the candidate answered and then asked the interviewer a question in return."""
    topics: dict[str, float] = {}
    """The topics that the answer mentions, each with the strength of the match."""
    facts: dict[str, bool] = {}
    """The yes-or-no facts that the candidate stated about themselves, by name."""
    slots: dict[str, str] = {}
    """Phrases from the answer that a later question may quote, by the name of the template slot that they fill."""
    mentions: tuple[Mention, ...] = ()
    denied: tuple[str, ...] = ()
    """The words for what the speaker said that they do not do, have or like."""
    feeling: Literal["", "loss", "illness"] = ""
    """The sad news that the answer told, if any."""
    crashed: bool = False
    """Whether a model crashed on the answer. That is a technical fault, which flags the rating."""


class Plan(Record):
    """The planner's decision about what to ask in one turn, before it is put into words."""

    phase: Phase
    level: Major
    function: Function
    topic: str
    reason: str
    kind: TaskKind = "question"
    item: str | None = None
    """Which of the topic's tasks to set, such as the speaker's phrase that a follow-up takes up."""
    rule: str | None = None
    """The name of the planner's rule that overrode the difficulty which the judge's second stage chose, if any."""
    manner: Literal["new", "again", "reword"] = "new"
    """Whether to ask a new question, repeat the last one, or reword it more simply."""
    slow: bool = False


class Question(Record):
    """The wording of the interviewer's question in one turn."""

    text: str
    """Everything that the interviewer says in the turn."""
    core: str
    """The question alone, without the acknowledgement or the change of topic."""
    source: str
    """The language pack's template for the question, recorded so that no question is asked twice."""
    simpler: str | None = None
    """An easier wording, to use if the candidate fails to answer."""
    asks: str | None = None
    """The name of the fact or slot that the answer should supply."""
    lifted: str | None = None
    """The candidate's own phrase that the question quotes, if any."""
    card: dict[str, str] | None = None
    """The instruction card of a role play, by the code of the page's language."""
    picture: str | None = None
    """The id of the picture that is shown with the question."""
    writer: str = "pack"


Presence = Literal["present", "unknown", "absent"]
"""Whether the candidate was there in a turn.

It is "unknown" if a recording came with no other sign of them. A silent one becomes "absent" if they then turn out to
have left, and is no evidence of their level.
"""


class Turn(Record):
    """One question, and as much of its answer, transcripts and analyses as has been stored so far."""

    number: int
    plan: Plan
    question: Question
    asked_at: datetime
    answered_at: datetime | None = None
    presence: Presence = "present"
    recording: Recording | None = None
    transcript: Transcript | None = None
    analysis: Analysis | None = None
    final_transcript: Transcript | None = None
    """A second transcript, made at full quality when the first was a live one."""
    final_analysis: Analysis | None = None
    corrected_transcript: Transcript | None = None
    """The transcript as an examiner corrected it."""
    corrected_analysis: Analysis | None = None
    corrected_question: str | None = None
    """The question of an imported interview, as an examiner corrected it."""
    corrected_function: Function | None = None
    """The task that an examiner gave the question, which the rating takes in place of the machine's."""
    earlier_recordings: tuple[Recording, ...] = ()
    """What the candidate said in this turn besides its answer. It is kept for examiners, and never rated.

    A reload, a button or another device made them start again, or it arrived after the turn was over.
    """
    earlier_texts: tuple[str, ...] = ()
    """Typed answers that are kept in the same way."""
    question_recording: Recording | None = None
    """The audio of the question, in an imported interview that a person conducted."""

    @property
    def settled(self) -> Turn:
        """A copy of the turn for rating, whose `question`, `transcript` and `analysis` are the best available.

        A corrected version is preferred to a final one, and a final one to the one used during the interview.
        """
        transcript = self.corrected_transcript or self.final_transcript or self.transcript
        analysis = self.corrected_analysis or self.final_analysis or self.analysis
        question = self.question
        if self.corrected_question is not None:
            question = question.model_copy(update={"text": self.corrected_question, "core": self.corrected_question})
        return self.model_copy(update={"question": question, "transcript": transcript, "analysis": analysis})
