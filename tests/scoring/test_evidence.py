import pytest

from mensetsu.data.interviews import TurnNotes
from mensetsu.data.levels import Level
from mensetsu.scoring.rater.evidence import Evidence, attempts_of
from mensetsu.scoring.rater.level_model import LevelConfig
from mensetsu.scoring.rater.rating import combined_score
from tests.fakes import LANGUAGES

LEVELS = {"n": "novice", "i": "intermediate", "a": "advanced", "s": "superior"}
INTERMEDIATE = "i fact home 20, i describe work 30, "


def evidence(script, quality):
    """Each turn is a level, a function, a topic and the words of its answer, with ! for an inappropriate one.

    A ? marks an answer that does not do its task.
    """
    turns = [turn.split() for turn in script.split(", ") if turn]
    notes = [TurnNotes(level=LEVELS[t[0]], function=t[1], topic=t[2], appropriate="!" not in t[3]) for t in turns]
    words, performed = [int(t[3].strip("!?")) for t in turns], ["?" not in t[3] for t in turns]
    return Evidence(attempts_of(notes, words, performed, LANGUAGES["en"].answer_words), quality)


def test_long_answers_that_do_no_advanced_task_keep_a_speaker_below_intermediate_high():
    failing, once = (evidence(f"{INTERMEDIATE}a narrate trip 90?, a compare town 90{mark}", 7.5) for mark in "? ")
    assert (failing.floor, failing.ceiling) == ("intermediate", "advanced")
    assert [Level.nearest(combined_score(each, LevelConfig(), 10)) for each in (failing, once)] == ["IM", "AM"]


@pytest.mark.parametrize(
    ("script", "quality", "floor", "ceiling", "ratable"),
    [
        (INTERMEDIATE + "a narrate home 5!, a compare work 5!", 5, "intermediate", "advanced", True),
        # Appropriate, but not of the level's type, or not of its accuracy.
        (INTERMEDIATE + "a narrate home 12, a compare work 12", 7, "intermediate", "advanced", True),
        (INTERMEDIATE + "a narrate home 60, a compare work 60", 5, "intermediate", "advanced", True),
        (INTERMEDIATE + "a narrate home 60, a compare work 60", 7, "advanced", None, False),
        # One topic is not enough, and one breakdown is no ceiling.
        (INTERMEDIATE + "a narrate home 60, a compare home 60", 7, "intermediate", None, False),
        (INTERMEDIATE + "a narrate home 5!", 5, "intermediate", None, False),
        # A level needs all of its functions, not their average.
        (
            INTERMEDIATE + "a describe a 60, a compare b 60, a compare c 60, a narrate d 5!, a narrate e 5!",
            *(7, "intermediate", "advanced", True),
        ),
        ("s opinion a 80, s hypothesis b 80", 9.6, "superior", None, True),
        ("i fact a 2!, i describe b 2!", 2, None, "intermediate", True),
        ("i fact a 2!, i describe b 2!", 5, None, "intermediate", False),
    ],
)
def test_floor_and_ceiling(script, quality, floor, ceiling, ratable):
    shown = evidence(script, quality)
    assert (shown.floor, shown.ceiling, shown.ratable) == (floor, ceiling, ratable)


def test_high_performs_at_the_next_level_much_of_the_time():
    low = evidence(INTERMEDIATE + "a narrate a 5!, a compare b 5!", 5)
    high = evidence(
        INTERMEDIATE + "a narrate a 60, a describe b 60, a describe c 60, a compare d 5!, a compare e 60", 5
    )
    assert (round(low.score()), round(high.score())) == (4, 6)
