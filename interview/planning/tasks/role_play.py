"""Chooses a candidate's role play, and plans and words each of its lines."""

from __future__ import annotations

import random
from collections.abc import Sequence

from mensetsu.data.levels import Major
from mensetsu.data.records import Move, Phase, Plan, Question, Turn
from mensetsu.interview.analysis.mentions import reading_of
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.planning.progress import Progress, analysis_of
from mensetsu.interview.planning.tasks.task import Task
from mensetsu.language.packs.content import RoleAnswer, RolePlay
from mensetsu.language.reading import Statement

NEXT_LEVEL_MARGIN = 0.9
"""A candidate below Advanced whose estimated score is this close to the next major level gets its role play."""
GIVING_UP = (Move.SILENCE, Move.OTHER_LANGUAGE, Move.DONT_KNOW, Move.NOT_UNDERSTOOD)
"""The moves that end a role play early when two of them come in a row."""
MAX_ANSWERS = 3
"""How many of the candidate's questions the interviewer's character answers in one turn."""
PURPOSE = {
    Major.NOVICE: "a simple exchange, with a chance to ask questions",
    Major.INTERMEDIATE: "a transaction in which the candidate asks the questions",
    Major.ADVANCED: "a situation with a complication",
    Major.SUPERIOR: "speech in a marked register",
}
"""What each level's role play tests, as examiners are told."""


def _line_number(turn: Turn) -> int:
    return int(turn.question.source.rpartition("/")[2])


def _said(turn: Turn, memory: Memory) -> str:
    return memory.pack.language.tokeniser.normal(turn.transcript.main_part().text) if turn.transcript else ""


def _proposals(turn: Turn, memory: Memory) -> list[Statement]:
    return [each for each in reading_of(turn, memory.pack).statements if each.kind == "proposal"]


def _reaction(reactions: Sequence[RoleAnswer], turn: Turn, memory: Memory) -> list[str]:
    """Return the reaction to what was proposed, and never to what was ruled out. The last reaction fits anything."""
    *particular, general = reactions
    reading, normal = reading_of(turn, memory.pack), memory.pack.language.tokeniser.normal
    affirmed = [each for each in reading.statements if not each.refuses]
    affirmed.sort(key=lambda each: each.conceded or each.reason)
    texts = [each.text for group in (_proposals(turn, memory), reading.questions, affirmed) for each in group]
    clauses = map(normal, texts)
    return [next((each.text for said in clauses for each in particular if each.when.search(said)), general.text)]


def _next_line(play: RolePlay, memory: Memory) -> tuple[int, str] | None:
    """Return the number and the text of the next line that the candidate has not made needless, or None."""
    turns = [turn for turn in memory.turns if turn.plan.phase is Phase.ROLE_PLAY and turn.plan.topic == play.id]
    for number in range(_line_number(turns[-1]) + 1 if turns else 0, len(play.lines)):
        line = play.lines[number]
        answered = line.unless and any(line.unless.search(_said(turn, memory)) for turn in turns)
        if text := line.instead if answered else line.text:
            return number, text
    return None


class RolePlayTask(Task):
    """A scripted situation of several lines, in which the interviewer's character answers the candidate."""

    def plan(self, progress: Progress, memory: Memory, may_start: bool, rng: random.Random) -> Plan | None:
        """Plan the next line, or return None if there is none. A new role play starts only if `may_start`.

        As in the rest of the interview, nothing difficult is asked after two breakdowns in a row.
        """
        last, plan = progress.turns[-1], None
        if last.plan.phase is Phase.ROLE_PLAY and (current := memory.pack.role_plays.get(last.plan.topic)):
            moves = [analysis_of(turn).move for turn in progress.turns[-2:] if turn.plan.phase is Phase.ROLE_PLAY]
            if moves[-1] is Move.DECLINE or sum(move in GIVING_UP for move in moves) == 2:
                return None
            if line := _next_line(current, memory):
                changes = {"function": current.lines[line[0]].function, "reason": "The role play goes on."}
                plan = last.plan.model_copy(update={**changes, "kind": "role_play", "manner": "new", "rule": None})
        if not plan and may_start:
            plan = self._first_line(progress, memory, rng)
        return None if plan and plan.function.difficulty == "difficult" and progress.consecutive_failures >= 2 else plan

    def _first_line(self, progress: Progress, memory: Memory, rng: random.Random) -> Plan | None:
        plays, working = memory.pack.role_plays, progress.working
        played = {turn.plan.topic for turn in progress.asked(Phase.ROLE_PLAY)}
        if len(played) >= (2 if working is Major.SUPERIOR else 1):
            return None
        above = working.shifted(1)
        near = working is not Major.ADVANCED and progress.estimate.score >= above.lowest_score - NEXT_LEVEL_MARGIN
        level = above if near and working is not Major.NOVICE else working
        # A Superior speaker plays once in each register.
        styles = {play.style for name, play in plays.items() if name in played}
        fitting = [play for play in plays.values() if play.level is level and play.style not in styles]
        if not (offered := [play for play in fitting if memory.form.offers("role_plays", play.id)]):
            return None
        play = rng.choice(offered)
        return Plan(
            phase=Phase.ROLE_PLAY,
            level=level,
            function=play.lines[0].function,
            topic=play.id,
            kind="role_play",
            reason=f"Role play at {level.title()} level, for what conversation cannot show: {PURPOSE[level]}.",
        )

    def question(self, plan: Plan, memory: Memory, rng: random.Random) -> Question:
        """Return the next line. The first is preceded by a description of the situation."""
        play = memory.pack.role_plays[plan.topic]
        number, line = _next_line(play, memory) or (0, play.lines[0].text)
        core = line if number else memory.pack.language.tokeniser.gap.join((play.setup, line))
        return Question(text=core, core=core, source=f"{play.id}/{number}", card=play.card)

    def replies(self, play: RolePlay, memory: Memory) -> list[str]:
        """Return what the character says to the proposal that the candidate has just made, or to their questions."""
        last = memory.turns[-1]
        if analysis_of(last).move is not Move.ANSWER:
            return []
        said, number = _said(last, memory), _line_number(last)
        reactions = play.lines[number].reactions if number < len(play.lines) else ()
        if reactions:
            return _reaction(reactions, last, memory)
        if play.level is Major.ADVANCED:
            # A proposal that comes before the complication is heard, and is not yet settled.
            return list(memory.pack.phrases.proposal_noted[:1]) if _proposals(last, memory) else []
        found = sorted((match.start(), each.text) for each in play.answers if (match := each.when.search(said)))
        if not found and memory.pack.language.asking.search(said):
            return [play.unsure]
        given = " ".join(turn.question.text for turn in memory.turns)
        return ([text for _, text in found if text not in given] or [text for _, text in found[:1]])[:MAX_ANSWERS]
