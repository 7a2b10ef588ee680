from itertools import pairwise

import pytest

from mensetsu.data.clock import now
from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Outcome, Phase, Plan, Question, TimedWord, Transcript, Turn
from mensetsu.interview.analysis.extraction import facts_in, slots_in
from mensetsu.language.packs.content import Slot, Topic
from mensetsu.language.packs.pack import Pack
from tests.fakes import FAILED, LANGUAGES, PACKS
from tests.interview.dialogue import hold, saying, speaker_of, speech

INTERMEDIATE = speaker_of(Major.INTERMEDIATE)


def turn_with(text, words=(), asks=None, function=Function.FACT):
    plan = Plan(phase=Phase.WARM_UP, level=Major.NOVICE, function=function, topic="free_time", reason="")
    question = Question(text="?", core="?", source="?", asks=asks)
    heard = Transcript(outcome=Outcome.ANSWERED, text=text, words=words)
    return Turn(number=1, plan=plan, question=question, asked_at=now(), transcript=heard)


@pytest.mark.parametrize(
    ("language", "text", "slots"),
    [
        ("en", "I play tennis on Sundays.", {"sport": "tennis"}),
        ("en", "I like table tennis.", {"sport": "table tennis"}),
        ("en", "I don't like tennis, but I love golf.", {"sport": "golf"}),
        ("en", "My brother plays tennis.", {}),
        ("en", "I am from Osaka.", {"home_place": "Osaka"}),
        ("en", "I play blorple.", {}),
        ("en", "My dog died.", {}),
        ("ja", "毎週テニスをします。", {"sport": "テニス"}),
        ("ja", "テニスは好きじゃないです。", {}),
        ("ja", "海外に興味があります。", {}),
        ("ja", "ベトナムから来ました。", {"home_place": "ベトナム"}),
    ],
)
def test_a_slot_takes_only_the_speakers_own_phrase_of_its_kind(language, text, slots):
    assert slots_in(turn_with(text), PACKS[language]) == slots


@pytest.mark.parametrize(("confidence", "slots"), [(0.9, {"sport": "tennis"}), (0.3, {})])
def test_a_slot_takes_only_what_was_heard_surely(confidence, slots):
    heard = [("I", 0.9), ("play", 0.9), ("tennis.", confidence)]
    words = [TimedWord(text=text, start_s=0, end_s=0, confidence=sure) for text, sure in heard]
    assert slots_in(turn_with("I play tennis.", words), PACKS["en"]) == slots


@pytest.mark.parametrize(
    ("language", "text", "asks", "facts"),
    [
        ("en", "No, I don't.", "plays_sport", {"plays_sport": False}),
        ("en", "Yes.", "plays_sport", {"plays_sport": True}),
        ("en", "I don't have a job.", None, {"works": False}),
        ("ja", "会社員です。", None, {"works": True}),
        ("ja", "父は会社員です。", None, {}),
    ],
)
def test_facts_are_remembered(language, text, asks, facts):
    assert facts_in(turn_with(text, asks=asks, function=Function.CHOICE), PACKS[language]) == facts


@pytest.mark.parametrize("seed", range(3))
def test_the_speakers_words_come_back_and_nothing_is_asked_again_or_assumed(home, seed):
    opening = "I don't have a job. I play tennis. I like tennis."
    turns = hold(home, saying("Fine.", opening, then=INTERMEDIATE), seed=seed).turns
    assert any(turn.question.lifted == "tennis" and "tennis" in turn.question.text for turn in turns)
    templates = {each.text: each for topic in PACKS["en"].topics.values() for each in topic.questions}
    for template in filter(None, (templates.get(turn.question.source) for turn in turns[2:])):
        assert template.asks not in ("sport", "plays_sport", "works")
        assert "works" not in template.assumes


@pytest.mark.parametrize("pattern", ["I grow (roses)?", "I grow (.)"])
def test_a_pattern_that_captures_no_word_fills_no_slot(pattern):
    topic = Topic(id="garden", name="gardens", slots={"crop": Slot(patterns=[pattern])}, questions=())
    words = [TimedWord(text="I grow -", start_s=0, end_s=0, confidence=1)]
    assert slots_in(turn_with("I grow -", words), Pack.load(LANGUAGES["en"], [topic])) == {}


def test_a_loss_closes_the_topic(home):
    told = []

    def answer(turn):
        if told or turn.plan.phase is not Phase.PROBE:
            return INTERMEDIATE(turn)
        told.append(turn)
        return f"{speech('en', 30, 0)} {FAILED}, but she died last year."

    turns = hold(home, answer).turns
    assert told[0].plan.topic not in [turn.plan.topic for turn in turns[told[0].number :]]


def test_a_change_of_topic_is_marked(home):
    turns = hold(home, INTERMEDIATE).turns
    for before, turn in pairwise(turns):
        if turn.plan.phase in (Phase.LEVEL_CHECK, Phase.PROBE):
            lead = turn.question.text.removesuffix(turn.question.core)
            assert (PACKS["en"].topics[turn.plan.topic].name in lead) == (turn.plan.topic != before.plan.topic)


def test_the_character_in_a_role_play_answers_what_is_asked(home):
    def answer(turn):
        return "How much is it?" if turn.plan.phase is Phase.ROLE_PLAY else INTERMEDIATE(turn)

    first, second, *_ = (turn for turn in hold(home, answer, 4.2).turns if turn.plan.phase is Phase.ROLE_PLAY)
    assert set(first.question.card) == {"en", "ja"}
    assert "dollars" in second.question.text
