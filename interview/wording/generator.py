"""Puts a plan into words: a brief reaction to the last answer, a transition if the topic changes, and the question."""

from __future__ import annotations

import random
from collections.abc import Sequence

from mensetsu.data.interviews import exchange_of
from mensetsu.data.levels import Major
from mensetsu.data.records import Ending, Move, Phase, Plan, Question, Turn
from mensetsu.interview.pauses import cause_of
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.planner import SMALL_TALK
from mensetsu.interview.planning.progress import analysis_of
from mensetsu.interview.planning.role_play import lines_said
from mensetsu.language.packs.content import RolePlay, Template
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import QuestionWriter

MAX_ROLE_ANSWERS = 3
"""How many of the candidate's questions the interviewer's role-play character answers in one turn."""


class Generator:
    """Words the interviewer's next line from the language pack, given the turns so far.

    The result depends only on the turns and the seed, unless a `writer` (a language model) is given.
    """

    def __init__(self, turns: Sequence[Turn], pack: Pack, seed: int, writer: QuestionWriter | None = None) -> None:
        self._turns, self._pack, self._phrases, self._writer = turns, pack, pack.phrases, writer
        self._rng = random.Random(f"words/{seed}/{len(turns)}")

    def question(self, plan: Plan) -> Question:
        """Return the question that carries out a plan, with everything that the interviewer says before it."""
        if plan.manner == "again":
            last = self._turns[-1].question
            return last.model_copy(update={"text": self._join(self._why_again(), last.core)})
        if plan.manner == "reword":
            last = self._turns[-1].question
            assert last.simpler is not None
            text = self._join(self._reaction(), self._pick(self._phrases.reword), last.simpler)
            return Question(text=text, core=last.simpler, source=last.simpler, lifted=last.lifted)
        if plan.phase is Phase.ROLE_PLAY:
            return self._role_line(self._pack.role_plays[plan.topic])
        return self._follow_up(plan, Memory(self._turns, self._pack))

    def closing(self, ending: Ending) -> str:
        """Return the interviewer's last line, which differs if the interview ended early."""
        early = ending in (Ending.BEGINNER, Ending.SELF_DECLARED, Ending.ABANDONED, Ending.NO_ANSWERS)
        return self._pick(self._phrases.closing_early if early else self._phrases.closing)

    def _follow_up(self, plan: Plan, memory: Memory) -> Question:
        template = self._template(plan, memory)
        core, writer = memory.filled(template.text), "pack"
        simpler = memory.filled(template.simpler) if template.simpler else None
        lifted = memory.slots[template.slot] if template.slot else None
        if lifted and lifted == self._turns[-1].question.lifted:
            core = self._pack.language.mention.sub("", core)
        if written := self._written(plan, core, memory):
            core, writer, lifted = written, "language model", None
        return Question(
            text=self._join(self._reaction(), self._transition(plan, core, lifted), core),
            core=core,
            source=template.text,
            simpler=simpler if simpler and not memory.was_asked(simpler) else None,
            asks=template.asks if writer == "pack" else None,
            lifted=lifted,
            writer=writer,
        )

    def _template(self, plan: Plan, memory: Memory) -> Template:
        """Choose a question template for the plan, preferring one that builds on what the candidate has said."""
        if plan.phase in (Phase.LEVEL_CHECK, Phase.PROBE):
            templates = memory.questions(plan.topic, plan.level, plan.function)
            personal = [each for each in templates if each.slot] or [each for each in templates if each.assumes]
            return self._rng.choice(personal or templates)
        phrases = self._phrases
        listed = phrases.wind_down if plan.phase is Phase.WIND_DOWN else phrases.opening + phrases.warm_up
        wanted = (plan.level, plan.function, plan.topic)
        fitting = [each for each in listed if (each.level, each.function, each.topic or SMALL_TALK) == wanted]
        return self._rng.choice(memory.askable(fitting) or fitting)

    def _written(self, plan: Plan, example: str, memory: Memory) -> str | None:
        """Return a question written by the language model, or None to use the pack's.

        The model is asked only for a follow-up to an appropriate answer, on the same topic.
        """
        if not self._writer or plan.phase not in (Phase.LEVEL_CHECK, Phase.PROBE):
            return None
        last, analysis = self._turns[-1], analysis_of(self._turns[-1])
        if last.plan.topic != plan.topic or analysis.move is not Move.ANSWER or not analysis.verdict.appropriate:
            return None
        written = self._writer.write(plan, example, exchange_of(last), self._pack.language.code)
        return written if written and not memory.was_asked(written) else None

    def _role_line(self, play: RolePlay) -> Question:
        """Return the role play's next line. The first one is preceded by a description of the situation."""
        said = lines_said(self._turns, play.id)
        line = play.lines[said].text
        if said:
            core = line
            text = self._join(self._in_role(play), line)
        else:
            core = self._join(play.setup, line)
            text = self._join(self._reaction(), self._pick(self._phrases.role_play_start), core)
        return Question(text=text, core=core, source=f"{play.id}/{said}", card=play.card)

    def _in_role(self, play: RolePlay) -> str:
        """Return the role-play character's answers to the questions that the candidate has just asked."""
        last = self._turns[-1]
        if not last.transcript or analysis_of(last).move is not Move.ANSWER:
            return ""
        asked = self._pack.language.tokeniser.normal(last.transcript.main_part().text)
        found = sorted((match.start(), each.text) for each in play.answers if (match := each.when.search(asked)))
        if not found and self._pack.language.asking.search(asked):
            return play.unsure
        given = " ".join(turn.question.text for turn in self._turns)
        fresh = [text for _, text in found if text not in given] or [text for _, text in found[:1]]
        return self._join(*fresh[:MAX_ROLE_ANSWERS])

    def _reaction(self) -> str:
        """Return a brief reaction to the last answer, or a greeting at the start. It never reveals the verdict."""
        phrases = self._phrases
        if not self._turns:
            return self._pick(phrases.greeting)
        last, analysis = self._turns[-1], analysis_of(self._turns[-1])
        if last.plan.phase is Phase.ROLE_PLAY and (play := self._pack.role_plays.get(last.plan.topic)):
            closing = play.closing if analysis.move is Move.ANSWER else ""
            return self._join(self._in_role(play), closing, self._pick(phrases.role_play_end))
        if analysis.move is Move.ANSWER:
            return self._pick(phrases.question_back if analysis.asked_back else phrases.acknowledge)
        special = {
            Move.NO_PREMISE: phrases.no_premise,
            Move.DECLINE: phrases.declined,
            Move.OTHER_LANGUAGE: phrases.use_language,
        }
        return self._pick(special.get(analysis.move, phrases.reassure))

    def _why_again(self) -> str:
        """Return the phrase that introduces a repeated question, which depends on why it is repeated."""
        phrases = self._phrases
        after_fault = {"absent": phrases.not_heard, "server": phrases.server_fault, "fault": phrases.fault}
        return self._pick(
            {
                Move.FAULT: after_fault[cause_of(self._turns[-1])],
                Move.REPEAT: phrases.repeat,
                Move.SLOWER: phrases.slower,
                Move.QUESTION_BACK: phrases.question_back,
                Move.SILENCE: phrases.not_heard,
                Move.OTHER_LANGUAGE: phrases.use_language,
            }[analysis_of(self._turns[-1]).move]
        )

    def _transition(self, plan: Plan, core: str, lifted: str | None) -> str:
        """Return the phrase that announces a change of topic or the wind-down, or "" if none is needed."""
        if plan.phase is Phase.WIND_DOWN:
            return self._pick(self._phrases.wind_down_start)
        if plan.phase is Phase.WARM_UP or plan.topic == self._turns[-1].plan.topic:
            return ""
        if lifted and self._pack.language.mention.search(core):
            return ""  # The question already refers back to what the candidate said.
        # Extra words would only make the question harder for a Novice who is struggling.
        if plan.level is Major.NOVICE and not any(analysis_of(turn).verdict.appropriate for turn in self._turns[-2:]):
            return ""
        talked = any(turn.plan.topic == plan.topic and analysis_of(turn).verdict.appropriate for turn in self._turns)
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
