"""Plans each turn of the interview, through its phases: warm-up, level checks and probes, role play, wind-down.

A level check asks at the level that the candidate seems to sustain, and a probe asks one major level higher.
`plan_next` is a pure function of the stored turns, the time, the seed and the sitting's form.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass

from mensetsu.data.levels import FUNCTIONS, Difficulty, Function, Level, Major
from mensetsu.data.records import Ending, Move, Phase, Plan, Turn
from mensetsu.data.records.forms import Form
from mensetsu.interview.planning.choice import CHALLENGE, LIST, REQUIRED, ROLE_PLAY, choose_task
from mensetsu.interview.planning.difficulty import decide
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.progress import Progress, analysis_of
from mensetsu.language.packs.content import Opener
from mensetsu.language.packs.pack import Pack
from mensetsu.scoring.rater.evidence import LAPSES

MAX_TURNS = 35
LAST_CHECK_TURN = 27
"""The last turn for level checks and probes, which leaves room for a role play and the wind-down."""
WARM_UPS = 3
MIN_ATTEMPTS, ENOUGH_ATTEMPTS = 10, 16
"""The attempts needed before level checks may stop: the first if the major level is clear, and otherwise the second."""
WIND_DOWN_S, ROLE_PLAY_S = 60, 240
"""The remaining time below which the interview winds down, and the remaining time needed to start a role play."""
MAX_CONSECUTIVE_FAILURES = 6
SMALL_TALK = "small_talk"
"""The topic given to a warm-up or wind-down question that has none of its own."""
REQUIRED_S = 90
"""The time that is kept for each required question."""
SOUGHT = ("works", "activity")
"""What a warm-up asks about first, since a job or a hobby gives the most to follow up."""
FIRST = (Function.FACT, Function.NARRATE, Function.OPINION)
"""The function that each level is first asked in, since it is the one that marks the level."""
ASK_AGAIN = {
    Move.FAULT: "the last turn was lost to a fault, or nobody was there, which is not held against the candidate",
    Move.REPEAT: "the candidate asked for a repeat",
    Move.SLOWER: "the candidate asked for slower speech",
    Move.QUESTION_BACK: "the candidate asked a question back, and has not yet answered",
    Move.SILENCE: "nothing was heard",
    Move.OTHER_LANGUAGE: "the answer was in another language",
}
"""The moves after which the same question is asked again, each with the reason that examiners are shown."""


def plan_next(
    turns: Sequence[Turn], pack: Pack, remaining_s: float, seed: int, form: Form | None = None
) -> Plan | Ending:
    """Return the plan for the next question, or the reason to end the interview. Every turn must have its analysis."""
    rng = random.Random(f"plan/{seed}/{len(turns)}")
    planner = Planner(Progress(turns, pack.language.answer_words), Memory(turns, pack, form), remaining_s, rng)
    if not turns:
        return planner.small_talk(Phase.WARM_UP, pack.phrases.opening, "An easy question to open with.")
    ending, owed = planner.ending(), planner.owed()
    if ending and (not owed or ending is Ending.SELF_DECLARED):
        return ending
    plan = (
        (owed if ending or planner.cut_short() else None)
        or planner.ask_again()
        or planner.reword()
        or planner.warm_up()
        or planner.challenge()
        or planner.required()
        or planner.role_play()
        or planner.check_or_probe()
        or planner.small_talk(Phase.WIND_DOWN, pack.phrases.wind_down, "An easy question, to end on a success.")
    )
    overruled = plan.function.difficulty != analysis_of(turns[-1]).verdict.next_difficulty
    rule = plan.rule or {"again": "ask_again", "reword": "reword_once"}.get(plan.manner, plan.phase.value)
    slow = any(analysis_of(turn).move is Move.SLOWER for turn in turns)
    return plan.model_copy(update={"rule": rule if overruled else None, "slow": slow})


@dataclass(frozen=True)
class Planner:
    """The steps that plan one turn. `plan_next` tries them in order, and a step that does not apply returns None."""

    progress: Progress
    memory: Memory
    remaining_s: float
    rng: random.Random

    @property
    def last(self) -> Turn:
        return self.progress.turns[-1]

    @property
    def shown(self) -> bool:
        """Whether the floor and the ceiling have both been established."""
        return self.progress.floor_checked and self.progress.ceiling_found

    def cut_short(self) -> Ending | None:
        """Return a reason to wind down early, even if the floor and the ceiling are not established, or None."""
        wordless = not any(analysis_of(turn).words for turn in self.progress.tried[-MAX_CONSECUTIVE_FAILURES:])
        if self.progress.consecutive_failures >= MAX_CONSECUTIVE_FAILURES and wordless:
            return Ending.NO_ANSWERS
        if self.remaining_s < WIND_DOWN_S:
            return Ending.TIME_LIMIT
        return Ending.QUESTION_LIMIT if len(self.progress.turns) >= MAX_TURNS - 1 else None

    def ending(self) -> Ending | None:
        """Return the reason to end the interview now, or None if it continues."""
        if analysis_of(self.last).move is Move.NEVER_STUDIED:
            return Ending.SELF_DECLARED
        if self.progress.evidence.true_beginner:
            return Ending.BEGINNER
        wound_down = self.last.plan.phase is Phase.WIND_DOWN and not self.ask_again()
        if wound_down or self.remaining_s <= 0 or len(self.progress.turns) >= MAX_TURNS:
            return Ending.SHOWN if self.shown else self.cut_short() or Ending.QUESTION_LIMIT
        return None

    def owed(self) -> Plan | None:
        """Plan a required question that the interview may not end without: one unasked, or not yet attempted."""
        again = self.ask_again() if self.last.plan.kind == "required" else None
        return (again or REQUIRED.plan(self.progress, self.memory)) if len(self.progress.turns) < MAX_TURNS else None

    def required(self) -> Plan | None:
        """Plan a required question when its level is reached, or when the checks or the time are running out."""
        if not (plan := REQUIRED.plan(self.progress, self.memory)):
            return None
        left = len(REQUIRED.left(self.memory))
        pressed = (
            self.remaining_s < WIND_DOWN_S + REQUIRED_S * left or len(self.progress.turns) + left > LAST_CHECK_TURN
        )
        ready = self.last.plan.kind != "required" and not self.progress.consecutive_failures
        reached = plan.level.rank <= self.progress.working.rank
        return plan if pressed or self.checks_are_done() or (ready and reached) else None

    def challenge(self) -> Plan | None:
        """Plan an objection to the opinion that was just given, if there is room for one."""
        room = not self.cut_short() and len(self.progress.turns) < LAST_CHECK_TURN
        return (
            CHALLENGE.plan(self.progress, self.memory) if room and self.last.plan.phase is not Phase.ROLE_PLAY else None
        )

    def ask_again(self) -> Plan | None:
        """Plan the same question again if the last turn, such as a fault or a repeat, was not an attempt at it."""
        move = analysis_of(self.last).move
        if move not in ASK_AGAIN or (move in LAPSES and self.last in self.progress.tried):
            return None
        reason = f"The same question again: {ASK_AGAIN[move]}."
        return self.last.plan.model_copy(update={"manner": "again", "reason": reason, "rule": None})

    def reword(self) -> Plan | None:
        """After a breakdown, plan the question's simpler wording, once. It counts as a task of the level below."""
        last, level = self.last, self.last.plan.level.shifted(-1)
        if not self.progress.failed(last) or not last.question.simpler or self.cut_short():
            return None
        if level is Major.NOVICE and self.progress.fluent:
            return None
        function = Function.DESCRIBE if level is Major.ADVANCED else Function.FACT
        gone = last.plan.kind == "follow_up" and last.plan.item not in self.memory.threads
        unfit = gone or last.plan.topic in self.memory.closed or self.memory.uses_denied(last.question.simpler)
        if unfit or (self.progress.consecutive_failures >= 2 and level is Major.ADVANCED):
            return None
        reason = f"The answer broke down, so the question is reworded once, at {level.title()} level."
        changes = {"phase": Phase.LEVEL_CHECK, "level": level, "function": function, "reason": reason}
        return last.plan.model_copy(update={**changes, "manner": "reword", "rule": None})

    def warm_up(self) -> Plan | None:
        """Plan the next warm-up question, or return None once the warm-up is over."""
        done, phrases = len(self.progress.asked(Phase.WARM_UP)), self.memory.pack.phrases
        if done >= WARM_UPS or self.last.plan.phase is not Phase.WARM_UP or self.cut_short():
            return None
        if self.progress.consecutive_failures:
            questions, reason = phrases.opening, "Warm-up, kept very easy after a failed answer."
        else:
            questions, reason = phrases.warm_up, "Warm-up: it gathers topics and gives a first guess."
        return self.small_talk(Phase.WARM_UP, questions, reason) if self.open_to_ask(questions) else None

    def open_to_ask(self, questions: Sequence[Opener]) -> list[Opener]:
        return [each for each in self.memory.askable(questions) if not each.topic or self.memory.is_open(each.topic)]

    def small_talk(self, phase: Phase, questions: Sequence[Opener], reason: str) -> Plan:
        """Plan one of the given warm-up or wind-down questions, on a new topic if possible."""
        used = {turn.plan.topic for turn in self.progress.turns}
        askable = self.open_to_ask(questions)
        askable = [each for each in askable if each.asks in SOUGHT and each.topic not in used] or askable
        chosen = self.rng.choice([each for each in askable if each.topic not in used] or askable or questions)
        topic = chosen.topic or SMALL_TALK
        level, function = chosen.level, chosen.function
        return Plan(phase=phase, level=level, function=function, topic=topic, item=chosen.text, reason=reason)

    def checks_are_done(self) -> bool:
        """Return whether level checks and probes can stop, because there is enough evidence or no room for more."""
        estimate, tried = self.progress.estimate, len(self.progress.tried)
        clear = all(abs(estimate.score - level.lowest_score) > 1.3 * estimate.spread for level in list(Major)[1:])
        enough = tried >= ENOUGH_ATTEMPTS or (tried >= MIN_ATTEMPTS and clear)
        enough = enough or (tried >= MIN_ATTEMPTS and self.remaining_s < ROLE_PLAY_S + WIND_DOWN_S * 2)
        return (self.shown and enough) or len(self.progress.turns) >= LAST_CHECK_TURN

    def role_play(self) -> Plan | None:
        """Plan the next line of a role play, starting one if the checks are done and there is time."""
        if self.cut_short():
            return None
        may_start = (
            self.checks_are_done()
            and self.remaining_s >= ROLE_PLAY_S
            and len(self.progress.turns) <= LAST_CHECK_TURN + 3
        )
        return ROLE_PLAY.plan(self.progress, self.memory, may_start, self.rng)

    def check_or_probe(self) -> Plan | None:
        """Plan a level check or a probe by choosing its difficulty, level, function and topic."""
        if self.cut_short() or self.checks_are_done():
            return None
        difficulty, rule = decide(self.progress)
        phase, level = self.target(difficulty)
        for function in self.functions(level, difficulty):
            if found := choose_task(phase, level, function, self.progress, self.memory, self.rng):
                (kind, offer), estimate = found, self.progress.estimate
                reason = (
                    f"{'Probe' if phase is Phase.PROBE else 'Level check'} at {level.title()} ({function}), "
                    f"on {offer.why}. "
                    f"The estimate is {Level.nearest(estimate.score)} ({estimate.score:.1f} ± {estimate.spread:.1f}). "
                    + (
                        f"{difficulty.title()}, against the model: {rule.reason}."
                        if rule
                        else f"The model chose {difficulty}."
                    )
                )
                return Plan(
                    phase=phase,
                    level=level,
                    function=function,
                    topic=offer.topic,
                    kind=kind,
                    item=offer.item,
                    reason=reason,
                    rule=rule.name if rule else None,
                )
        return None

    def target(self, difficulty: Difficulty) -> tuple[Phase, Major]:
        """Return the phase and major level for a question of this difficulty.

        Level checks and probes alternate, except that a successful probe is followed by another.
        """
        progress, last = self.progress, self.last
        working, above = progress.working, progress.working.shifted(1)
        steady = last.plan.manner != "reword" and not progress.consecutive_failures
        due = steady and (last.plan.phase is not Phase.PROBE or last not in progress.tried or progress.met(last))
        if difficulty == "easy":
            # Sentences are a probe for a Novice, even when the question is easy.
            if working is Major.NOVICE and due:
                return Phase.PROBE, above
            novice = working is Major.NOVICE or (progress.consecutive_failures >= 2 and not progress.fluent)
            return Phase.LEVEL_CHECK, Major.NOVICE if novice else Major.INTERMEDIATE
        lacking = progress.ceiling_found and not progress.floor_checked
        early = above is Major.SUPERIOR and not progress.advanced_met
        if working is Major.NOVICE or (due and above is not working and not lacking and not early):
            return Phase.PROBE, above
        return Phase.LEVEL_CHECK, working

    def functions(self, level: Major, difficulty: Difficulty) -> list[Function]:
        """Return the level's functions of this difficulty, with those not yet shown first, and then the least asked."""
        if level is Major.NOVICE and LIST.is_due(self.memory):
            return [Function.FACT]
        standing = self.progress.evidence.at(level)
        asked = [turn.plan.function for turn in self.progress.turns if turn.plan.level is level]
        functions = [function for function in FUNCTIONS[level] if function.difficulty == difficulty]
        return sorted(
            functions,
            key=lambda each: (each not in standing.unshown, asked.count(each), each not in FIRST, self.rng.random()),
        )
