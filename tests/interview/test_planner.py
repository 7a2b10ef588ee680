import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu.data.levels import FUNCTIONS, Function, Level, Major
from mensetsu.data.records import Ending, Move, Phase
from mensetsu.data.records.forms import Form, RequiredQuestion
from mensetsu.interview.answers import Answer
from mensetsu.interview.planning.difficulty import RULES
from mensetsu.interview.planning.planner import plan_next
from mensetsu.interview.service import TurnService
from mensetsu.language.packs.content import matches
from tests.fakes import FAILED, PACKS, ScriptedJudge
from tests.interview.dialogue import hold, saying, speaker_of, speech

SCORES = {Major.NOVICE: 2.5, Major.INTERMEDIATE: 5.0, Major.ADVANCED: 7.6, Major.SUPERIOR: 9.8}
INTERMEDIATE = speaker_of(Major.INTERMEDIATE)


def hard(turn):
    return turn.plan.function.difficulty == "difficult"


def broke_down(turn):
    return not turn.analysis.verdict.appropriate


@pytest.mark.parametrize("language", PACKS)
@pytest.mark.parametrize("major", Major)
def test_finds_the_floor_and_the_ceiling(home, major, language):
    failure = FAILED if language == "en" else "わかりません。"
    session = hold(home, speaker_of(major, language, failure), SCORES[major], language)
    rating, turns = session.ratings[0], session.turns
    assert session.ending is Ending.SHOWN
    assert (rating.floor, rating.level.major) == (major, major)
    assert rating.ceiling is (None if major is Major.SUPERIOR else major.shifted(1))
    assert "not_ratable" not in rating.flags
    assert (turns[0].plan.phase, turns[-1].plan.phase) == (Phase.WARM_UP, Phase.WIND_DOWN)
    assert sum(turn.plan.phase is Phase.PROBE for turn in turns) >= 2
    assert any(turn.plan.phase is Phase.ROLE_PLAY for turn in turns)
    assert any(turn.plan.kind == "list" for turn in turns) == (major is Major.NOVICE)
    assert any(turn.plan.kind == "challenge" for turn in turns) == (major is Major.SUPERIOR)
    at_floor = [turn.plan for turn in turns if turn.plan.level is major and turn.plan.phase is not Phase.ROLE_PLAY]
    assert len({plan.topic for plan in at_floor}) >= 3
    assert {plan.function for plan in at_floor} == set(FUNCTIONS[major])
    assert len(turns) <= 26


def test_appropriate_answers_in_weak_language_do_not_sustain_a_level(home):
    rating = hold(home, speaker_of(Major.SUPERIOR), score=5.0).ratings[0]
    assert (rating.floor, rating.ceiling) == (Major.INTERMEDIATE, Major.ADVANCED)


def test_good_language_that_fails_its_tasks_goes_to_a_person(home):
    assert "outside_floor_and_ceiling" in hold(home, INTERMEDIATE, score=7.0).ratings[0].flags


def test_stage_two_decides_unless_a_named_rule_overrules_it(home):
    names = {rule.name for rule in RULES} | {
        "ask_again",
        "reword_once",
        "warm_up",
        "role_play",
        "wind_down",
        "challenge_once",
    }
    shares = []
    for wants in (False, True):
        turns = hold(home, speaker_of(Major.ADVANCED), 4.0, judge=ScriptedJudge(lambda _, wants=wants: wants)).turns
        for turn in turns[1:]:
            assert turn.plan.rule in names if hard(turn) != wants else turn.plan.rule is None
            assert turn.plan.reason.endswith(".")
        shares.append(sum(map(hard, turns)) / len(turns))
    assert shares[0] + 0.15 < shares[1]


def test_a_breakdown_is_reworded_once_and_then_the_interview_steps_back(home):
    def answer(turn):
        return FAILED if turn.plan.phase is Phase.PROBE or turn.plan.manner == "reword" else INTERMEDIATE(turn)

    turns = hold(home, answer, judge=ScriptedJudge(lambda _: True)).turns
    probe, reworded, after = next(turns[i : i + 3] for i, turn in enumerate(turns) if turn.plan.phase is Phase.PROBE)
    assert (reworded.question.core, reworded.plan.level) == (probe.question.simpler, Major.INTERMEDIATE)
    assert (after.plan.manner, hard(after), after.plan.rule) == ("new", False, "no_third_press")


@pytest.mark.parametrize(
    ("said", "again", "counts"),
    [
        ("Pardon?", True, False),
        ("Could you speak more slowly?", True, False),
        ("What about you?", True, False),
        (Answer(request=Move.SLOWER), True, False),
        (Answer(problem="unplugged"), True, False),
        ("I don't have a job.", False, False),
        ("I'd rather not talk about that.", False, False),
        (Answer(request=Move.DECLINE), False, False),
        ("", False, True),
        ("I don't know.", False, True),
        ("それはちょっと難しいですね。", False, True),
        (Answer(request=Move.NOT_UNDERSTOOD), False, True),
    ],
)
def test_what_people_do_on_a_probe(home, said, again, counts):
    lines = [said]
    fluent = speaker_of(Major.ADVANCED)
    session = hold(home, lambda turn: lines.pop() if lines and turn.plan.phase is Phase.PROBE else fluent(turn), 7.6)
    probe, after = next(pair for pair in itertools.pairwise(session.turns) if pair[0].plan.phase is Phase.PROBE)
    assert (after.question.core == probe.question.core) == again
    assert (after.plan.manner == "reword") == counts
    assert (session.ratings[0].profile["tasks"].measures["advanced"] < 1) == counts
    if probe.analysis.move in (Move.DECLINE, Move.NO_PREMISE):
        assert probe.plan.topic not in [turn.plan.topic for turn in session.turns[probe.number :]]
    assert after.plan.slow == (probe.analysis.move is Move.SLOWER)


def test_repeated_avoidance_of_probes_is_a_ceiling(home):
    rating = hold(home, speaker_of(Major.INTERMEDIATE, failure="Another topic, please."), 6.4).ratings[0]
    assert rating.ceiling is Major.ADVANCED


@pytest.mark.parametrize("language", PACKS)
@pytest.mark.parametrize("said", ["", "Hello.", "Не понимаю, извините.", Answer(request=Move.NOT_UNDERSTOOD)])
def test_a_true_beginner_is_done_in_five_questions(home, language, said):
    session = hold(home, saying(said), None, language)
    assert (session.ending, session.ratings[0].level, len(session.turns)) == (Ending.BEGINNER, Level.NL, 5)
    assert {turn.plan.level for turn in session.turns} == {Major.NOVICE}


@pytest.mark.parametrize("language", PACKS)
def test_never_having_studied_is_a_self_declared_level(home, language):
    session = hold(home, saying("I have never studied this language."), None, language)
    assert (len(session.turns), session.ratings[0].level, session.ratings[0].flags) == (1, Level.NL, ("self_declared",))


@pytest.mark.parametrize(
    ("language", "said", "ends"),
    [
        ("en", "I work at a bank in Osaka, but I can't speak English.", False),
        ("en", "I'm fine, thank you, but I'm nervous because I can't speak English.", False),
        ("en", "I'm a teacher. In elementary school I didn't study English at all.", False),
        ("en", "I like music. 英語は話せません。", False),
        ("ja", "会社員です。学校で日本語を勉強したことがありません。", False),
        ("ja", "元気です。Sorry, I can't speak Japanese.", False),
        ("en", "Um, I'm sorry, I can't speak English.", False),
        ("en", "すみません、英語を勉強したことがありません。", True),
        ("ja", "すみません、日本語を勉強したことがありません。", True),
        ("ja", "Sorry, I don't speak Japanese.", False),
    ],
)
def test_a_modest_remark_in_an_answer_does_not_end_the_interview(language, said, ends):
    pack = PACKS[language]
    assert matches(pack.cues.never_studied, pack.language.tokeniser.normal(said)) == ends


@pytest.mark.parametrize(
    ("language", "said"),
    [
        ("en", "Sorry, I can't speak English."),
        ("en", "えっと、すみません、英語がわかりません。"),
        ("ja", "すみません、日本語がわかりません。"),
        ("ja", "日本語は話せません。"),
    ],
)
def test_an_apology_for_ones_language_gets_an_easier_question(home, language, said):
    session = hold(home, saying(said), None, language)
    assert session.turns[0].analysis.move is Move.NOT_UNDERSTOOD
    assert session.ending is not Ending.SELF_DECLARED


def test_words_alone_do_not_end_the_interview_of_someone_who_has_answered(home):
    session = hold(home, saying("I live in Osaka.", "I have never studied English."))
    assert session.turns[1].analysis.move is Move.DONT_KNOW


def test_a_fluent_speaker_is_never_taken_for_a_beginner(home):
    off_topic = hold(home, lambda turn: f"{speech('en', 30, turn.number)} {FAILED}")
    modest = hold(home, saying(speech("en", 40, 99), "I can't speak English.", then=INTERMEDIATE))
    assert (off_topic.ratings[0].level, modest.ratings[0].level) == (Level.IM, Level.IM)
    assert "not_ratable" in off_topic.ratings[0].flags


@pytest.mark.parametrize(("p_appropriate", "reworded"), [(0.3, False), (0.01, True)])
def test_a_full_answer_that_was_only_just_rejected_is_no_breakdown(home, p_appropriate, reworded):
    class Wavering(ScriptedJudge):
        def judge(self, *arguments):
            verdicts = super().judge(*arguments)
            return [v if v.appropriate else v.model_copy(update={"p_appropriate": p_appropriate}) for v in verdicts]

    def answer(turn):
        return f"{speech('en', 70, turn.number)} {FAILED * (turn.plan.level is Major.ADVANCED)}"

    session = hold(home, answer, judge=Wavering())
    assert any(turn.plan.manner == "reword" for turn in session.turns) == reworded
    assert session.ratings[0].ceiling is Major.ADVANCED


def test_a_fluent_speaker_is_never_asked_a_beginners_questions(home):
    turns = hold(home, lambda turn: f"{speech('en', 40, turn.number)} {FAILED}", 7).turns
    assert Major.NOVICE not in {turn.plan.level for turn in turns if turn.plan.phase is Phase.LEVEL_CHECK}


@pytest.mark.parametrize(("score", "chances"), [(2.8, 2), (3.3, 4)])
def test_a_strong_novice_gets_chances_to_describe(home, score, chances):
    turns = hold(home, lambda turn: speech("en", 8, turn.number), score, judge=ScriptedJudge(lambda _: False)).turns
    assert sum(map(hard, turns)) == chances


def test_no_superior_probe_comes_before_a_narration_is_met(home):
    fluent = speaker_of(Major.SUPERIOR)
    turns = hold(home, lambda turn: FAILED if turn.plan.function is Function.NARRATE else fluent(turn), 8.2).turns
    assert Major.SUPERIOR not in {turn.plan.level for turn in turns}


def test_an_opinion_gets_one_challenge(home):
    turns = hold(home, speaker_of(Major.SUPERIOR), 9.8).turns
    for before, turn in itertools.pairwise(turns):
        opinion = before.plan.function is Function.OPINION and before.plan.kind not in ("challenge", "role_play")
        assert (turn.plan.kind == "challenge") == opinion


@pytest.mark.parametrize(("time_left_s", "answer"), [(1200, INTERMEDIATE), (0, INTERMEDIATE), (1200, saying(""))])
def test_a_form_limits_the_topics_and_every_required_question_is_asked_once(home, monkeypatch, time_left_s, answer):
    required = (
        RequiredQuestion(text="Why did you choose this school?", function=Function.FACT, level=Major.INTERMEDIATE),
        RequiredQuestion(text="Should school be free?", function=Function.OPINION, level=Major.SUPERIOR),
    )
    form = Form(topics=("food", "travel", "music", "weather"), required=required)
    monkeypatch.setattr(TurnService, "form_of", lambda *_: form)
    monkeypatch.setattr("mensetsu.interview.service.elapsed_s", lambda turns: 1200 - time_left_s if turns else 0)
    asked = [turn for turn in hold(home, answer).turns if turn.plan.manner == "new"]
    assert [turn.question.core for turn in asked if turn.plan.kind == "required"] == [each.text for each in required]
    assert {turn.plan.topic for turn in asked if turn.plan.kind == "question"} <= {*form.topics, "small_talk"}


def test_a_warm_up_that_shows_nothing_leads_on_to_the_checks(home):
    declined = Answer(request=Move.DECLINE)
    turns = hold(home, saying(declined, declined, declined, then=INTERMEDIATE), 3.0).turns
    assert [turn.analysis.move for turn in turns[:3]] == [Move.DECLINE] * 3
    assert turns[3].plan.phase in (Phase.LEVEL_CHECK, Phase.PROBE)


def test_a_dead_microphone_gives_no_level(home):
    session = hold(home, saying(Answer(problem="unplugged")), None)
    assert (session.ratings[0].level, len(session.turns)) == (None, 35)


def test_the_time_limit_ends_it(home):
    turns = hold(home, INTERMEDIATE).turns[:6]
    assert plan_next(turns, PACKS["en"], 30, 0).phase is Phase.WIND_DOWN
    assert plan_next(turns, PACKS["en"], 0, 0) is Ending.TIME_LIMIT


def test_the_seed_and_the_answers_make_the_interview(home):
    first, same, neighbour = ([t.question.text for t in hold(home, INTERMEDIATE, seed=s).turns] for s in (1, 1, 2))
    assert first == same
    assert len(set(first) & set(neighbour)) <= 3


BEHAVIOURS = [
    *(
        "",
        FAILED,
        "Yes.",
        "No.",
        "Pardon?",
        "I don't know.",
        "I don't have a car.",
        "Next topic.",
        "And you?",
        "{0} {x}",
    ),
    *("はい。", "もう一度お願いします。", "I play tennis and I work as a nurse.", "テニスが好きです。会社員です。"),
    *(Answer(problem="unplugged"), Answer(request=Move.DECLINE), 8, 70, 70, 70),
]


@settings(max_examples=20, phases=["generate"])
@given(
    st.lists(st.sampled_from(BEHAVIOURS), min_size=1, max_size=9),
    st.sampled_from(sorted(PACKS)),
    st.floats(1, 10),
    st.integers(0, 999),
)
def test_whatever_the_candidate_does(home, behaviours, language, score, seed):
    def answer(turn):
        chosen = behaviours[turn.number % len(behaviours)]
        return speech(language, chosen, turn.number) if isinstance(chosen, int) else chosen

    judge = ScriptedJudge(lambda number: (seed >> number % 8) % 2)
    session = hold(home, answer, score, language, seed, judge=judge)
    asked = [turn.question.core for turn in session.turns if turn.plan.manner != "again"]
    assert len(session.turns) <= 35
    assert len(asked) == len(set(asked))
    assert not any("{" in turn.question.text for turn in session.turns)
    tried = [t for t in session.turns if t.analysis.move in (Move.ANSWER, Move.DONT_KNOW, Move.NOT_UNDERSTOOD)]
    for one, two, three in zip(tried, tried[1:], tried[2:], strict=False):
        if three.number == one.number + 2 and hard(one) and hard(two) and broke_down(one) and broke_down(two):
            assert not hard(three)
