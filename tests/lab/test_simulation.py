from mensetsu.admin.storage import store_at
from mensetsu.data import WEIGHTS
from mensetsu.data.interviews import LabelledInterview
from mensetsu.lab.simulate.candidates import Candidate, Pool
from mensetsu.lab.simulate.report import report
from mensetsu.lab.simulate.simulation import CONDITIONS, Simulation
from mensetsu.scoring.judge.light_models import DialogueModels
from mensetsu.settings import Settings
from mensetsu.wiring import build_rater
from tests.fakes import LANGUAGES, PACKS, ScriptedJudge
from tests.speakers import ANSWERS, QUESTIONS, labelled

DIALOGUE = DialogueModels.load(WEIGHTS / "judge")
SPEAKERS = [LabelledInterview.model_validate(each) for each in labelled(9)]


class ShippedRaterOnly:
    def interviews_with_levels(self, code):
        return SPEAKERS

    def rater(self, code, fold):
        return build_rater(Settings())


def test_a_candidate_gives_the_nearest_answer_and_never_the_same_one_twice():
    candidate = Candidate(Pool(SPEAKERS[1::3], LANGUAGES["en"], ScriptedJudge().embed, DIALOGUE))
    answers = [candidate.answer(QUESTIONS["en"][2][1]) for _ in range(9)]
    assert answers[0] == ANSWERS["en", "middling"][2]
    assert (sorted(answers[:8]), answers[8]) == (sorted(ANSWERS["en", "middling"]), "")
    assert candidate.nearness[0] > 0.99 > candidate.nearness[1]


def test_the_report_ranks_the_levels_with_stage_two_and_without(home, tmp_path):
    judge = ScriptedJudge()
    simulation = Simulation(PACKS["en"], judge, judge.embed, DIALOGUE, ShippedRaterOnly(), store_at(home))
    results = {name: [simulation.play(*group, name) for group in simulation.groups(1)] for name in CONDITIONS}
    rows = list(report(results, tmp_path / "plot.png"))
    for name in CONDITIONS:
        levels = [row.figures["our_level"] for row in rows if row.table == f"By level: {name}"]
        assert levels[0] < levels[1] < levels[2]
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")
    for turn in results["stage 2 off"][1].session.turns:
        assert turn.analysis.verdict.next_difficulty == turn.plan.function.difficulty
