from pathlib import Path

import pytest

import mensetsu.admin
from mensetsu.data.interviews import LabelledInterview, read_interviews
from mensetsu.data.language_codes import PACKS
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater
from tests.loaded import error_detector

FILE = Path(mensetsu.admin.__file__).with_name("demo") / "interviews.jsonl"
INTERVIEWS = list(read_interviews(FILE, LabelledInterview))


def test_each_is_ratable_and_within_a_level_of_the_one_that_it_was_written_for():
    rater = build_rater(Settings(), error_detector())
    ratings = [rater.rate(interview) for interview in INTERVIEWS]
    assert len(ratings) == 6
    for interview, rating in zip(INTERVIEWS, ratings, strict=True):
        assert abs(rating.level.score - interview.level.score) <= 1
        assert not {"not_ratable", "outside_floor_and_ceiling"} & set(rating.flags)


@pytest.mark.parametrize("interview", INTERVIEWS, ids=lambda interview: interview.id)
def test_each_is_a_whole_interview_with_questions_of_its_own(interview):
    phases = [turn.machine.phase for turn in interview.turns]
    assert (phases[0], phases[-1]) == ("warm_up", "wind_down")
    assert 10 <= len(phases) <= 13
    pack = "".join(path.read_text("utf-8") for path in (PACKS / interview.language).rglob("*.yaml"))
    assert [turn.question for turn in interview.turns if turn.question in pack] == []
