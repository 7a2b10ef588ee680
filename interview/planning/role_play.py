"""Which role play a candidate gets, and how far it has gone."""

from __future__ import annotations

import random
from collections.abc import Sequence

from mensetsu.data.levels import Major
from mensetsu.data.records import Move, Phase, Plan, Turn
from mensetsu.interview.planning.progress import Progress, analysis_of
from mensetsu.language.packs.pack import Pack

NEARLY = 0.9
"""A speaker this close to the next major level gets its role play."""
GIVING_UP = (Move.SILENCE, Move.OTHER_LANGUAGE, Move.DONT_KNOW, Move.NOT_UNDERSTOOD)
PURPOSE = {
    Major.INTERMEDIATE: "a transaction in which the candidate asks the questions",
    Major.ADVANCED: "a situation with a complication",
    Major.SUPERIOR: "speech in a marked register",
}


def lines_said(turns: Sequence[Turn], role_play: str) -> int:
    return sum(t.plan.phase is Phase.ROLE_PLAY and t.plan.topic == role_play and t.plan.manner == "new" for t in turns)


def next_line(progress: Progress, pack: Pack, may_start: bool, rng: random.Random) -> Plan | None:
    """A role play is no exception to never pressing a struggling speaker three times running."""
    plan = _next_line(progress, pack, may_start, rng)
    return None if plan and plan.function.difficulty == "difficult" and progress.failures_running >= 2 else plan


def _next_line(progress: Progress, pack: Pack, may_start: bool, rng: random.Random) -> Plan | None:
    """The next line of the role play in hand, or the first of a new one. Novices have none."""
    last, played = progress.turns[-1], {turn.plan.topic for turn in progress.asked(Phase.ROLE_PLAY)}
    if last.plan.phase is Phase.ROLE_PLAY and (current := pack.role_plays.get(last.plan.topic)):
        moves = [analysis_of(turn).move for turn in progress.turns[-2:] if turn.plan.phase is Phase.ROLE_PLAY]
        if moves[-1] is Move.DECLINE or sum(move in GIVING_UP for move in moves) == 2:
            return None
        if (said := lines_said(progress.turns, current.id)) < len(current.lines):
            changes = {"function": current.lines[said].function, "reason": "The role play goes on."}
            return last.plan.model_copy(update={**changes, "manner": "new", "rule": None})
    working = progress.working
    if not may_start or working is Major.NOVICE or len(played) >= 1 + (working is Major.SUPERIOR):
        return None
    level = working.shifted(progress.estimate.score >= working.shifted(1).lowest_score - NEARLY)
    # A Superior speaker plays once in each register.
    styles = {play.style for name, play in pack.role_plays.items() if name in played}
    if not (plays := [play for play in pack.role_plays.values() if play.level is level and play.style not in styles]):
        return None
    play = rng.choice(plays)
    reason = f"Role play at {level.title()} level, for what conversation cannot show: {PURPOSE[level]}."
    return Plan(phase=Phase.ROLE_PLAY, level=level, function=play.lines[0].function, topic=play.id, reason=reason)
