"""Puts a plan into words: a brief reaction to the last answer, a transition if the topic changes, and the question."""

from __future__ import annotations

import random
from collections.abc import Sequence

from mensetsu.data.levels import Major
from mensetsu.data.records import Ending, Move, Phase, Plan, Question, Turn
from mensetsu.data.records.forms import Form
from mensetsu.interview.analysis.asking import explanation, question_back, reply_to
from mensetsu.interview.analysis.moves import denies_what_was_quoted
from mensetsu.interview.pauses import cause_of
from mensetsu.interview.planning.choice import ROLE_PLAY, TASKS
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.interview.wording.follow_ups import Writer
from mensetsu.language.packs.pack import Pack

WRITTEN_KINDS = ("question", "follow_up", "challenge")
"""The kinds of task that a language model may word."""


class Generator:
    """Words the interviewer's next line from the language pack, given the turns so far.

    The result depends only on the turns, the seed and the form, unless a `writer` (a language model) is given.
    """

    def __init__(
        self,
        turns: Sequence[Turn],
        pack: Pack,
        seed: int,
        writer: Writer | None = None,
        form: Form | None = None,
    ) -> None:
        self._turns, self._pack, self._phrases, self._writer, self._form = turns, pack, pack.phrases, writer, form
        # The reaction has a generator of its own, so that it is the same whatever question follows, and is prefetched.
        self._rng, self._task_rng = (random.Random(f"{use}/{seed}/{len(turns)}") for use in ("words", "task"))

    def question(self, plan: Plan) -> Question:
        """Return the question that carries out a plan, with everything that the interviewer says before it."""
        task, memory = TASKS[plan.kind], Memory(self._turns, self._pack, self._form)
        if plan.manner == "again":
            question, lead = task.again(memory), [self._why_again()]
        elif plan.manner == "reword":
            question, lead = task.reworded(memory), [self._reaction(plan, memory), self._pick(self._phrases.reword)]
        else:
            question = self._written(plan, task.question(plan, memory, self._task_rng), memory)
            lead = [self._reaction(plan, memory), self._transition(plan, question)]
        return question.model_copy(update={"text": self._join(*lead, question.text)})

    def closing(self, ending: Ending) -> str:
        """Return the interviewer's last line, which differs if the interview ended early."""
        early = ending in (Ending.BEGINNER, Ending.SELF_DECLARED, Ending.ABANDONED, Ending.NO_ANSWERS)
        return self._pick(self._phrases.closing_early if early else self._phrases.closing)

    def _written(self, plan: Plan, question: Question, memory: Memory) -> Question:
        """Return the question as the language model words it, or else as it is.

        The model is asked only for a follow-up to an appropriate answer, on the same topic.
        """
        if not self._writer or plan.phase not in (Phase.LEVEL_CHECK, Phase.PROBE) or plan.kind not in WRITTEN_KINDS:
            return question
        last, analysis = self._turns[-1], analysis_of(self._turns[-1])
        in_hand = last.plan.topic == plan.topic or any(each.phrase == plan.item for each in analysis.mentions)
        if not in_hand or analysis.move is not Move.ANSWER or not analysis.verdict.appropriate or analysis.feeling:
            return question
        written = self._writer(plan, question.core, self._turns)
        if not written or memory.was_asked(written) or memory.uses_denied(written):
            return question
        return question.model_copy(update={"text": written, "core": written, "asks": None, "writer": "language model"})

    def _reaction(self, plan: Plan, memory: Memory) -> str:
        """Return a brief reaction to the last answer, or a greeting at the start. It never reveals the verdict."""
        phrases = self._phrases
        if not self._turns:
            return self._pick(phrases.greeting)
        last, analysis = self._turns[-1], analysis_of(self._turns[-1])
        if last.plan.phase is Phase.ROLE_PLAY and (play := self._pack.role_plays.get(last.plan.topic)):
            replies = ROLE_PLAY.replies(play, memory)
            if plan.topic == play.id:
                return self._join(*replies)
            closing = play.closing if analysis.move is Move.ANSWER else ""
            return self._join(*replies, closing, self._pick(phrases.role_play_end))
        if analysis.feeling:
            return self._pick(phrases.loss if analysis.feeling == "loss" else phrases.illness)
        if analysis.move in (Move.ANSWER, Move.NO_PREMISE) and denies_what_was_quoted(last, self._pack):
            return self._pick(phrases.corrected)
        if analysis.move is Move.ANSWER:
            return self._reply() if analysis.asked_back else self._pick(phrases.acknowledge)
        special = {
            Move.NO_PREMISE: phrases.no_premise,
            Move.DECLINE: phrases.declined,
            Move.OTHER_LANGUAGE: phrases.use_language,
        }
        return self._pick(special.get(analysis.move, phrases.reassure))

    def _reply(self) -> str:
        """Return the answer to what the candidate has just asked: about a word, or about the interviewer."""
        last, pack = self._turns[-1], self._pack
        known = explanation(last, pack) or reply_to(question_back(last, pack), pack)
        return known or self._pick(self._phrases.question_back)

    def _why_again(self) -> str:
        """Return the phrase that introduces a repeated question, which depends on why it is repeated."""
        phrases = self._phrases
        if analysis_of(self._turns[-1]).move is Move.QUESTION_BACK:
            return self._reply()
        after_fault = {"absent": phrases.not_heard, "server": phrases.server_fault, "fault": phrases.fault}
        return self._pick(
            {
                Move.FAULT: after_fault[cause_of(self._turns[-1])],
                Move.REPEAT: phrases.repeat,
                Move.SLOWER: phrases.slower,
                Move.SILENCE: phrases.not_heard,
                Move.OTHER_LANGUAGE: phrases.use_language,
            }[analysis_of(self._turns[-1]).move]
        )

    def _transition(self, plan: Plan, question: Question) -> str:
        """Return the phrase that announces a change of topic, a role play or the wind-down, or "" if none is needed."""
        if plan.phase is Phase.WIND_DOWN:
            return self._pick(self._phrases.wind_down_start)
        if plan.phase is Phase.WARM_UP or plan.topic == self._turns[-1].plan.topic:
            return ""
        if plan.phase is Phase.ROLE_PLAY:
            return self._pick(self._phrases.role_play_start)
        if plan.kind not in ("question", "list") or plan.topic not in self._pack.topics:
            return ""
        if (lifted := question.lifted) and self._pack.language.mention.search(question.core):
            return ""  # The question already refers back to what the candidate said.
        # Extra words would only make the question harder for a Novice who is struggling.
        if plan.level is Major.NOVICE and not any(analysis_of(turn).verdict.appropriate for turn in self._turns[-2:]):
            return ""
        talked = any(
            turn.plan.topic == plan.topic and analysis_of(turn).verdict.appropriate and not turn.question.lifted
            for turn in self._turns
        )
        transitions = self._phrases.back_to_topic if talked and not lifted else self._phrases.new_topic
        return self._pick(transitions).format(topic=self._pack.topics[plan.topic].name)

    def _pick(self, phrases: Sequence[str]) -> str:
        """Choose a phrase at random, avoiding those said in the last two turns."""
        recent = " ".join(turn.question.text for turn in self._turns[-2:])
        return self._rng.choice(
            [each for each in phrases if max(each.split("{topic}"), key=len) not in recent] or phrases
        )

    def _join(self, *parts: str) -> str:
        return self._pack.language.tokeniser.gap.join(part for part in parts if part)
