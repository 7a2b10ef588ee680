from itertools import pairwise

import pytest

from mensetsu.data.clock import now
from mensetsu.data.levels import Function, Major
from mensetsu.data.records import Move, Outcome, Phase, Plan, Question, TimedWord, Transcript, Turn
from mensetsu.data.records.forms import Form
from mensetsu.interview.analysis.facts import facts_in, slots_in
from mensetsu.interview.analysis.mentions import mentions_in
from mensetsu.interview.planning.memory import Memory
from mensetsu.interview.service import TurnService
from mensetsu.language.packs.content import Slot, Topic
from mensetsu.language.packs.pack import Pack
from mensetsu.scoring.judge.closed_questions import is_of_expected_kind
from tests.fakes import FAILED, LANGUAGES, PACKS
from tests.interview.dialogue import hold, saying, speaker_of, speech

INTERMEDIATE = speaker_of(Major.INTERMEDIATE)


def turn_with(text, words=(), asks=None, function=Function.FACT):
    plan = Plan(phase=Phase.WARM_UP, level=Major.NOVICE, function=function, topic="free_time", reason="")
    question = Question(text="?", core="?", source="?", asks=asks)
    heard = Transcript(outcome=Outcome.ANSWERED, text=text, words=words)
    return Turn(number=1, plan=plan, question=question, asked_at=now(), transcript=heard)


@pytest.mark.parametrize(
    ("language", "text", "mentions"),
    [
        ("en", "I'm a glassblower.", {"job": "a glassblower"}),
        ("en", "I mend violins for a living.", {"work": "mend violins"}),
        ("en", "I don't like tennis, but I love collecting fossils.", {"activity": "collecting fossils"}),
        ("en", "I am from Osaka.", {"origin": "Osaka"}),
        ("en", "My job is testing parachutes.", {"work": "test parachutes"}),
        ("en", "My job is to pass the test.", {}),
        ("en", "My job is training dogs for blind people.", {"work": "train dogs"}),
        ("en", "I work in a factory that makes cheese.", {"work": "work in a factory making cheese"}),
        ("en", "I often fly drones.", {"doing": "flying drones"}),
        ("en", "I am a student.", {}),
        ("en", "My brother plays tennis.", {}),
        ("en", "My dog died.", {}),
        ("en", "My hobby is ignoring the instructions.", {}),
        ("ja", "造園の仕事をしています。", {"job": "造園"}),
        ("ja", "趣味は盆栽です。", {"activity": "盆栽"}),
        ("ja", "テニスは好きじゃないです。", {}),
        ("ja", "父は漁師です。", {}),
        ("ja", "ベトナムから来ました。", {"origin": "ベトナム"}),
    ],
)
def test_only_what_the_speaker_affirms_of_themselves_is_a_mention(language, text, mentions):
    assert {each.kind: each.phrase for each in mentions_in(turn_with(text), PACKS[language])} == mentions


@pytest.mark.parametrize(("confidence", "phrases"), [(0.9, ["playing tennis"]), (0.3, [])])
def test_only_what_was_heard_surely_is_quoted(confidence, phrases):
    heard = [("I", 0.9), ("play", 0.9), ("tennis.", confidence)]
    words = [TimedWord(text=text, start_s=0, end_s=0, confidence=sure) for text, sure in heard]
    assert [each.phrase for each in mentions_in(turn_with("I play tennis.", words), PACKS["en"])] == phrases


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


@pytest.mark.parametrize(
    ("language", "said", "job", "hobby", "denied"),
    [
        ("en", "I'm a glassblower. My hobby is origami. I don't like sports.", "glassblower", "origami", "sport"),
        ("ja", "造園の仕事をしています。趣味は盆栽です。料理はしません。", "造園", "盆栽", "料理"),
    ],
)
def test_an_unusual_job_and_hobby_are_taken_up_and_a_denial_is_not(home, language, said, job, hobby, denied):
    later = hold(home, saying(said, then=speaker_of(Major.ADVANCED, language)), 7.6, language).turns[1:]
    checks = [turn for turn in later if turn.plan.phase in (Phase.LEVEL_CHECK, Phase.PROBE)]
    assert all(any(word in turn.question.core for turn in checks) for word in (job, hobby))
    assert sum(turn.plan.kind == "follow_up" for turn in checks) >= len(checks) / 3
    assert not any(denied in turn.question.text or turn.question.asks in ("works", "activity") for turn in later)


def test_what_a_job_works_on_is_not_taken_for_its_title(home):
    turns = hold(home, saying("My job is to inspect bridges.", then=speaker_of(Major.ADVANCED)), 7.6).turns
    assert [(each.kind, each.phrase) for each in turns[0].analysis.mentions] == [("work", "inspect bridges")]


def test_a_correction_is_taken_at_once_and_is_no_breakdown(home):
    def answer(turn):
        corrects = turn.question.lifted == "surfing"
        return "No, I don't surf. My hobby is origami." if corrects else speaker_of(Major.ADVANCED)(turn)

    turns = hold(home, saying("My hobby is surfing.", then=answer), 7.6).turns
    (wrong,) = (turn for turn in turns if "surf" in turn.question.text)
    after = turns[wrong.number]
    assert (wrong.analysis.move, after.question.lifted) == (Move.NO_PREMISE, "origami")
    assert after.question.text.startswith(PACKS["en"].phrases.corrected)


@pytest.mark.parametrize(
    ("language", "asked", "reply"),
    [
        ("en", "You have pet?", "I have no pets"),
        ("en", "What does {} mean?", "means"),
        ("ja", "ペットを飼っていますか。", "ペットはいません"),
        ("ja", "「{}」って何ですか。", "」は、"),
    ],
)
def test_a_question_back_is_answered_and_the_question_asked_again(home, language, asked, reply):
    lines, glossary = [asked], PACKS[language].glossary

    def answer(turn):
        tokens = LANGUAGES[language].tokeniser.tokens(turn.question.core)
        word = next((each.surface for each in tokens if each.surface in glossary), None)
        return lines.pop().format(word) if word and lines else speaker_of(Major.INTERMEDIATE, language)(turn)

    turns = hold(home, answer, language=language).turns
    (back,) = (turn for turn in turns if turn.analysis.move is Move.QUESTION_BACK)
    assert reply in turns[back.number].question.text
    assert turns[back.number].question.core == back.question.core


@pytest.mark.parametrize(
    ("language", "question", "answer", "expected"),
    [
        ("en", "Hello. What day is it today?", "Under the green stairs.", False),
        ("en", "What day is it today?", "Uh, Friday.", True),
        ("en", "What did you do today?", "Under the green stairs.", None),
        ("ja", "何色が好きですか。", "駅の前です。", False),
        ("ja", "今日は、何時に起きましたか。", "7時です。", True),
    ],
)
def test_a_closed_question_expects_its_kind_of_answer(language, question, answer, expected):
    assert is_of_expected_kind(question, answer, LANGUAGES[language]) is expected


@pytest.mark.parametrize("pattern", ["I grow (roses)?", "I grow (.)"])
def test_a_pattern_that_captures_no_word_fills_no_slot(pattern):
    topic = Topic(id="garden", name="gardens", slots={"crop": Slot(patterns=[pattern])}, questions=())
    words = [TimedWord(text="I grow -", start_s=0, end_s=0, confidence=1)]
    assert slots_in(turn_with("I grow -", words), Pack.load(LANGUAGES["en"], [topic])) == {}


def test_a_loss_gets_a_kind_word_and_closes_the_topic(home):
    told = []

    def answer(turn):
        if told or turn.plan.phase is not Phase.PROBE:
            return INTERMEDIATE(turn)
        told.append(turn)
        return f"{speech('en', 30, 0)} {FAILED}. My aunt died last year."

    turns = hold(home, answer).turns
    assert told[0].plan.topic not in [turn.plan.topic for turn in turns[told[0].number :]]
    assert turns[told[0].number].question.text.startswith(PACKS["en"].phrases.loss)


def test_no_form_of_what_was_ruled_out_is_asked_about(home):
    turns = hold(home, saying("I am a nurse. I'm not much of a cook.", then=INTERMEDIATE)).turns
    memory = Memory(turns[:1], PACKS["en"])
    assert memory.uses_denied("Who does the cooking?") and not memory.uses_denied("Do you like cookies?")
    assert not memory.is_open("cooking")


def test_a_change_of_topic_is_marked(home):
    turns = hold(home, INTERMEDIATE).turns
    for before, turn in pairwise(turns):
        if turn.plan.phase in (Phase.LEVEL_CHECK, Phase.PROBE) and turn.plan.kind == "question":
            lead = turn.question.text.removesuffix(turn.question.core)
            assert (PACKS["en"].topics[turn.plan.topic].name in lead) == (turn.plan.topic != before.plan.topic)


def test_the_character_in_a_role_play_answers_what_is_asked(home):
    def answer(turn):
        return "How much is it?" if turn.plan.phase is Phase.ROLE_PLAY else INTERMEDIATE(turn)

    first, second, *_ = (turn for turn in hold(home, answer, 4.2).turns if turn.plan.phase is Phase.ROLE_PLAY)
    assert set(first.question.card) == {"en", "ja"}
    assert "dollars" in second.question.text


def test_a_complication_follows_and_the_character_responds_to_the_proposal(home, monkeypatch):
    def answer(turn):
        proposes = turn.plan.phase is Phase.ROLE_PLAY and turn.plan.function is Function.OPINION
        if turn.plan.phase is Phase.ROLE_PLAY and turn.plan.function is Function.NARRATE:
            return f"{speech('en', 70, 0)}. Could you wait a week?"
        return "I can't rent one. I could lend you mine." if proposes else speaker_of(Major.ADVANCED)(turn)

    monkeypatch.setattr(TurnService, "form_of", lambda *_: Form(role_plays=("borrowed_camera", "library_closure")))
    lines = [turn.question.text for turn in hold(home, answer, 8.9).turns if turn.plan.phase is Phase.ROLE_PLAY]
    assert lines[1].startswith(PACKS["en"].phrases.proposal_noted)
    assert lines[-1].startswith("Borrowing another one could work. But")
