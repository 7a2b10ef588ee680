"""What the tests of calibration share: interviews that differ, rated by teachers who are a level stricter."""

from functools import cache

from mensetsu.data.interviews import Interview
from mensetsu.data.levels import Level
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater
from tests.fakes import ScriptedJudge
from tests.speakers import interview


def said(number):
    """Three answers of a weak, a middling or a strong speaker, and one that no one else gives."""
    whole = interview(("weak", "middling", "strong")[number % 3], name=f"s{number}")
    own = {"question": "What is your number?", "response": f"It is {str(7 ** (number + 9))[:8]} {13 ** (number + 9)}."}
    return whole | {"turns": [*(whole["turns"] * 2)[number // 3 % 4 :][:3], own]}


@cache
def our_levels():
    rater = build_rater(Settings(), ScriptedJudge())
    return [rater.rate(Interview(**said(number))).level for number in range(30)]


def rated(offset=-1):
    """Thirty interviews whose teachers' levels lie `offset` from the rater's own."""
    return [said(number) | {"level": Level.nearest(level.score + offset)} for number, level in enumerate(our_levels())]
