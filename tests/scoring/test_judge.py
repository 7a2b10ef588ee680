from dataclasses import replace

import numpy as np
import pytest

from mensetsu import Exchange, Interview
from mensetsu.data.records import Move
from mensetsu.runtime.engines import AnswerCues, JudgeRequest
from mensetsu.scoring.judge.stage import DECISION, Context
from mensetsu.scoring.judge.two_stage import JudgeConfig
from tests.loaded import shipped_judge
from tests.speakers import ANSWERS, interview

INTRODUCTION = "Hello, my name is Ken. I am twenty years old. I am a university student. Nice to meet you."
ABSTRACT = (
    "Whoever has to live longest with a decision deserves a say in it, I think. Maturity is a weak objection, "
    "since we never test it in older citizens before they go to the polls."
)


@pytest.fixture(scope="module")
def judge():
    return shipped_judge()


@pytest.mark.parametrize(
    ("language", "question", "response", "appropriate"),
    [
        ("en", "Do you like music?", "Yes.", True),
        ("en", "Where do you live?", "In Osaka.", True),
        ("en", "Can you describe your room?", ANSWERS["en", "middling"][2], True),
        ("en", "Tell me about your last trip. What happened?", ANSWERS["en", "strong"][4], True),
        ("en", "Tell me about your last trip. What happened?", "Trip. Sorry. I don't know.", False),
        ("en", "What food do you like?", ANSWERS["en", "strong"][2], False),
        ("en", "What do you do on weekends?", "What do you do on weekends?", False),
        ("en", "Can you describe your room?", INTRODUCTION, False),
        ("en", "Where do you live?", "私は大阪に住んでいます。", False),
        ("en", "Where do you live?", "Yo vivo en Madrid con mi familia desde hace años.", False),
        ("en", "Where do you live?", "Saya tinggal di Jakarta.", False),
        ("en", "Where do you live?", "Rio de Janeiro.", True),
        ("en", "What food do you like?", "Sushi, ramen and takoyaki.", True),
        ("en", "Where do you live?", "", False),
        ("en", "What food do you like?", "The train to the airport leaves from platform nine.", False),
        ("en", "Should the voting age be lowered?", ABSTRACT, True),
        ("ja", "どんな食べ物が好きですか。", "空港行きの電車は九番線から出ます。", False),
        ("ja", "音楽は好きですか。", "はい。", True),
        ("ja", "どんな部屋か、詳しく説明してください。", ANSWERS["ja", "strong"][2], True),
        ("ja", "どんな食べ物が好きですか。", ANSWERS["ja", "strong"][5], False),
        ("ja", "週末は何をしますか。", "週末は何をしますか。", False),
        ("ja", "どこに住んでいますか。", "I live in Osaka with my family.", False),
    ],
)
def test_verdicts(judge, language, question, response, appropriate):
    (verdict,) = judge.judge([Exchange(question=question, response=response)], language)
    assert verdict.appropriate is appropriate
    assert (verdict.p_appropriate >= 0.5) is appropriate


def test_no_verdict_depends_on_a_later_turn(judge):
    turns = Interview.model_validate(interview("middling")).turns
    whole = judge.judge(turns, "en")
    for count in (1, 4, 7):
        (alone,) = judge.judge(turns[:count], "en", count - 1)
        assert alone.p_appropriate == pytest.approx(whole[count - 1].p_appropriate, abs=2e-4)
        assert alone.p_difficult == pytest.approx(whole[count - 1].p_difficult, abs=2e-4)


def test_no_verdict_depends_on_the_other_interviews_of_its_batch(judge):
    requests = [
        JudgeRequest(Interview.model_validate(interview(kind, code)).turns, code, start)
        for kind, code, start in (("weak", "en", 0), ("strong", "ja", 3), ("strong", "en", 99), ("middling", "en", 5))
    ]
    for request, together in zip(requests, judge.judge_many(requests), strict=True):
        alone = judge.judge(*request)
        assert len(together) == len(request.turns[request.start :])
        for name in ("p_appropriate", "p_difficult"):
            assert [getattr(v, name) for v in together] == pytest.approx([getattr(v, name) for v in alone], abs=2e-4)


def test_a_judge_with_no_matcher_checks_the_topic_of_long_answers_alone(judge):
    stored = JudgeConfig.model_validate(judge.config.model_dump(exclude={"matcher", "by_language", "short_off_topic"}))
    assert (stored.matcher, stored.short_off_topic, stored.blends("ja")) == (False, None, stored)
    turns = [Exchange(question="What food do you like?", response="The train leaves from platform nine.")]
    verdicts = [each.judge(turns, "en")[0].appropriate for each in (judge, replace(judge, config=stored))]
    assert verdicts == [False, True]


def test_the_label_and_its_segment_reach_the_encoder_and_change_the_output(judge):
    stage, seen = judge.second, []
    fine = Context("Do you like music?", "Yes.", "What kind?", "Jazz.", True)
    hook = stage.encoder.bert.register_forward_pre_hook(lambda _, __, given: seen.append(given), with_kwargs=True)
    outputs = stage.predict([fine, fine._replace(appropriate=False)])[:, DECISION]
    hook.remove()
    vectors, segments = seen[0]["inputs_embeds"], seen[0]["token_type_ids"][0].tolist()
    assert np.array_equal(vectors[:, 1], stage.labels.detach()[[1, 0]])
    assert segments == [0, 0, 0] + [1] * (len(segments) - 3)
    assert abs(outputs[0] - outputs[1]) > 1e-3
    row = stage.row(fine)
    one_segment = stage.forward([row._replace(segments=[0] * len(row.segments))])[0, DECISION].item()
    assert abs(one_segment - outputs[0]) > 1e-3


def test_the_context_is_cut_before_the_answer(judge):
    stage = judge.first
    row = stage.row(Context("why " * 500, "well " * 500, "Where do you live?", "I live in Osaka."))
    assert len(row.ids) <= stage.spec.max_tokens
    assert "I live in Osaka." in stage.encoder.tokenizer.decode(row.ids)


def test_both_stages_share_one_encoder(judge):
    assert judge.first.encoder is judge.second.encoder


PLAIN = AnswerCues(Move.ANSWER, excuse=None, echoes_question=False, only_greets=False, fills_slot=False)
FITTING, UNFITTING = "I like sushi, and I eat it every week.", "Sorry, I don't understand."


@pytest.mark.parametrize(
    ("response", "cue", "appropriate", "override"),
    [
        (FITTING, {}, True, None),
        (FITTING, {"excuse": Move.DECLINE}, True, None),
        (FITTING, {"move": Move.REPEAT}, False, "other_move"),
        (FITTING, {"echoes_question": True}, False, "restated"),
        (FITTING, {"only_greets": True}, False, "greeting"),
        (UNFITTING, {}, False, None),
        (UNFITTING, {"excuse": Move.NO_PREMISE}, True, "excuse"),
        (UNFITTING, {"fills_slot": True}, True, "fills_slot"),
    ],
)
def test_stage_2_reads_the_label_that_the_overrides_leave(judge, response, cue, appropriate, override):
    turns = [Exchange(question="What food do you like?", response=response)]
    (verdict,) = judge.judge(turns, "en", cues=PLAIN._replace(**cue))
    assert (verdict.appropriate, verdict.override) == (appropriate, override)
    readings = judge.read([JudgeRequest(turns, "en")])
    given, other = (
        judge.config.difficult(*judge.read_next(readings, [[x]])[0].T)[0] for x in (appropriate, not appropriate)
    )
    assert verdict.p_difficult == round(given, 4) != round(other, 4)
