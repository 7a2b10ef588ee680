"""Chooses a candidate's role play, and plans each of its lines."""

from __future__ import annotations

import random
from collections.abc import Sequence

from mensetsu.data.levels import Major
from mensetsu.data.records import Move, Phase, Plan, Turn
from mensetsu.interview.planning.progress import Progress, analysis_of
from mensetsu.language.packs.pack import Pack

NEXT_LEVEL_MARGIN = 0.9
"""A candidate whose estimated score is this close to the next major level gets that level's role play."""
GIVING_UP = (Move.SILENCE, Move.OTHER_LANGUAGE, Move.DONT_KNOW, Move.NOT_UNDERSTOOD)
"""The moves that end a role play early when two of them come in a row."""
PURPOSE = {
    Major.INTERMEDIATE: "a transaction in which the candidate asks the questions",
    Major.ADVANCED: "a situation with a complication",
    Major.SUPERIOR: "speech in a marked register",
}
"""What each level's role play tests, as examiners are told."""


def lines_said(turns: Sequence[Turn], role_play: str) -> int:
    """Return how many lines of a role play the interviewer has said, not counting repeats."""
    return sum(t.plan.phase is Phase.ROLE_PLAY and t.plan.topic == role_play and t.plan.manner == "new" for t in turns)


def next_line(progress: Progress, pack: Pack, may_start: bool, rng: random.Random) -> Plan | None:
    """Plan the next role-play line, or return None if there is none. A new role play starts only if `may_start`.

    As in the rest of the interview, nothing difficult is asked after two breakdowns in a row.
    """
    plan = _next_line(progress, pack, may_start, rng)
    return None if plan and plan.function.difficulty == "difficult" and progress.consecutive_failures >= 2 else plan


def _next_line(progress: Progress, pack: Pack, may_start: bool, rng: random.Random) -> Plan | None:
    """Plan the next line of the current role play, or the first line of a new one. Novices get no role play."""
    last, played = progress.turns[-1], {turn.plan.topic for turn in progress.asked(Phase.ROLE_PLAY)}
    if last.plan.phase is Phase.ROLE_PLAY and (current := pack.role_plays.get(last.plan.topic)):
        moves = [analysis_of(turn).move for turn in progress.turns[-2:] if turn.plan.phase is Phase.ROLE_PLAY]
        if moves[-1] is Move.DECLINE or sum(move in GIVING_UP for move in moves) == 2:
            return None
        if (said := lines_said(progress.turns, current.id)) < len(current.lines):
            changes = {"function": current.lines[said].function, "reason": "The role play goes on."}
            return last.plan.model_copy(update={**changes, "manner": "new", "rule": None})
    working = progress.working
    if not may_start or working is Major.NOVICE or len(played) >= (2 if working is Major.SUPERIOR else 1):
        return None
    above = working.shifted(1)
    level = above if progress.estimate.score >= above.lowest_score - NEXT_LEVEL_MARGIN else working
    # A Superior speaker plays once in each register.
    styles = {play.style for name, play in pack.role_plays.items() if name in played}
    if not (plays := [play for play in pack.role_plays.values() if play.level is level and play.style not in styles]):
        return None
    play = rng.choice(plays)
    reason = f"Role play at {level.title()} level, for what conversation cannot show: {PURPOSE[level]}."
    return Plan(phase=Phase.ROLE_PLAY, level=level, function=play.lines[0].function, topic=play.id, reason=reason)
