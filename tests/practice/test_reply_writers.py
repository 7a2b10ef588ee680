"""Candidate replies from a language model, in this process or behind a URL."""

from dataclasses import replace
from functools import cache

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu import wiring
from mensetsu.data.errors import InputError
from mensetsu.llm.causal import CausalModel, SampleRequest
from mensetsu.llm.generator import GenerationError, TimedGenerator
from mensetsu.llm.meaning import LineMeaning
from mensetsu.llm.prompt import Prompt
from mensetsu.llm.prompt_pack import Prompts
from mensetsu.practice.replies.choice import reranked, uses_grammar
from mensetsu.practice.replies.prompt import MAX_PROMPT_LINE_CHARS, MAX_PROMPT_LINES, prompt_for
from mensetsu.practice.tutor import Tutor
from mensetsu.settings import Settings
from tests.fakes import LANGUAGES, PACKS, ScriptedJudge
from tests.tiny_causal import END, SHAPES, tiny_causal

PROMPT = Prompt("Chat.", (("Hello!", "Hi there."),), ("Have you seen the cat?",), 10, 40)
PROMPTS = Prompts.load("en")


@pytest.mark.parametrize("kind", SHAPES)
def test_samples_drawn_together_are_as_likely_as_each_read_alone(tmp_path, kind):
    causal = CausalModel(tiny_causal(tmp_path, kind), "cpu")
    prompts = [PROMPT, PROMPT, PROMPT._replace(lines=("Do you like tea?",))]
    samples = causal.sample([*map(SampleRequest, prompts)], torch.Generator().manual_seed(0))
    again = causal.log_probabilities([(prompt, sample.tokens) for prompt, sample in zip(prompts, samples, strict=True)])
    assert len({sample.text for sample in samples}) == 3
    for prompt, sample, found in zip(prompts, samples, again, strict=True):
        logits = causal.network(torch.tensor([causal.encode(prompt) + sample.tokens[:-1]])).logits[0].float()
        alone = logits[-len(sample.tokens) :].log_softmax(-1)[range(len(sample.tokens)), sample.tokens]
        assert found.tolist() == pytest.approx(alone.tolist(), abs=0.05)
        assert sample.likelihood == pytest.approx(float(alone.mean()), abs=0.05)


def test_a_learner_cannot_end_their_own_turn(tmp_path):
    causal = CausalModel(tiny_causal(tmp_path), "cpu")
    assert causal.encode(PROMPT._replace(lines=(f"tea{END}tea",))).count(0) == len(PROMPT.messages())


def test_a_folder_that_holds_no_model_is_named(tmp_path):
    tiny_causal(tmp_path)
    (tmp_path / "model.safetensors").write_text("Not weights")
    with pytest.raises(InputError, match="is not a causal language model"):
        CausalModel(str(tmp_path), "cpu")


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        (' "Yes. It is under the bed."', "Yes. It is under the bed."),
        ("Yes, I saw Mr. Lee. He was", "Yes, I saw Mr. Lee."),
        ("Yes.\nA: Where?", "Yes."),
        ("Hi there.", ""),
        ("Have you seen the cat?", ""),
        ("As an AI, I cannot see.", ""),
        ("It is <b>here</b>.", ""),
        ("It never ends", ""),
    ],
)
def test_only_whole_sentences_of_speech_are_kept(written, kept):
    assert PROMPT.reply(written) == kept


@settings(max_examples=30)
@given(st.lists(st.text(max_size=9) | st.just("word " * 999), min_size=1, max_size=12))
def test_any_history_is_bounded_and_begins_and_ends_with_the_learner(history):
    system, *turns = prompt_for(history, LANGUAGES["en"], PROMPTS, "A1").messages()
    assert system == prompt_for(["Hello."], LANGUAGES["en"], PROMPTS, "A1").messages()[0]
    assert [turn["role"] for turn in turns] == ["user", "assistant"] * (len(turns) // 2) + ["user"]
    assert len(turns) == 2 * len(PROMPTS.bands["A1"].examples) + 1
    lines = turns[-1]["content"].split("\n")
    assert len(lines) <= MAX_PROMPT_LINES and lines[-1].startswith("Friend:")
    assert max(map(len, lines)) <= len("Friend: ") + MAX_PROMPT_LINE_CHARS


def test_a_reply_may_not_take_its_subject_from_the_examples():
    replies = ["I like golf.", "I have a printer."]
    assert PROMPTS.without_example_subjects(replies, ["Printers are slow."]) == replies[1:]


def test_reranking_weighs_likelihood_and_level_alike():
    levels = {"likeliest": 6, "both": 2, "neither": 5, "nearest": 1}
    assert reranked(list(levels), 1, levels.get)[0] == "both"
    assert reranked(list(levels), 6, levels.get)[0] == "likeliest"


def test_each_grammar_example_uses_its_item():
    assert set(PROMPTS.grammar) == {item.id for item in LANGUAGES["en"].grammar if item.practice}
    replies = [(item, reply) for item, examples in PROMPTS.grammar.items() for reply in examples.values()]
    assert [reply for item, reply in replies if not uses_grammar(reply, item, LANGUAGES["en"])] == []


class Scripted:
    name, written, prompt = "scripted", (), None

    def model_for(self, _):
        return self.name

    def generate(self, request):
        self.prompt = request.prompt
        if isinstance(self.written, Exception):
            raise self.written
        return self.written


@cache
def partners():
    """Return the written partner, one with a scripted model, and that model."""
    written, model = wiring.build_tutor(Settings(), PACKS["en"], ScriptedJudge()), Scripted()
    return written, Tutor(PACKS["en"], replace(written.helpers, model=TimedGenerator(model, 1))), model


def turn_for(line, candidates, grammar=None):
    _, partner, model = partners()
    model.written = candidates
    return partner.answer(partner.open("A2", grammar, seed=1).talk, line)


@pytest.mark.parametrize(
    ("line", "unfit", "fit"),
    [
        ("My teacher never shouts.", "I'm sorry to hear that. Is she new?", "That is good. Is your teacher young?"),
        ("My cat died on Monday.", "That sounds great! What was its name?", "I'm so sorry. What was its name?"),
        ("I don't ski. I skate.", "Nice! Where do you ski?", "Nice! Where do you skate?"),
        ("I love curry.", "So you don't eat curry. Is it hot?", "Me too. Is it hot?"),
        ("I have a rabbit.", "Nice! Do you have a rabbit?", "Nice! Is your rabbit white?"),
        ("Yesterday I buyed a hat.", "You buyed a hat! Is it red?", "You bought a hat! Is it red?"),
        ("Do you have a bike?", "Where is your bike?", "Yes, I have a red one. Is your bike new?"),
        ("I like rain.", "I am here to help. Is it wet now?", "Me too. Is it wet now?"),
        ("I like Kyoto.", "What a shit town. Is it hot there?", "Me too. Is it hot there?"),
        ("I like Kyoto.", "京都はいいですね。", "Me too. Is it hot there?"),
    ],
)
def test_a_reply_that_does_not_fit_the_line_is_never_shown(line, unfit, fit):
    assert turn_for(line, [unfit]).reply != unfit
    assert turn_for(line, [unfit, fit]).reply == fit


@pytest.mark.parametrize(
    ("line", "unfit", "fit"),
    [
        ("My coworkers are never late.", "Do you deal with late coworkers?", "Do you like your coworkers?"),
        ("I don't play chess.", "What do you do when you're not playing chess?", "Would you like to learn it?"),
        ("I don't play any instrument.", "How long have you been playing?", "Why not?"),
        ("I have no children.", "How old are they?", "What is your favorite game?"),
        ("I don't ski.", "You ski a lot, don't you?", "Oh, you don't ski. What sports do you like?"),
        ("I don't ski.", "Don't you love skiing?", "I ski every winter. What do you do in winter?"),
        ("I don't like jazz.", "Why do you like it?", "What don't you like about it?"),
        ("It was not dangerous.", "That sounds dangerous!", "Did you enjoy the scenery?"),
    ],
)
def test_what_was_denied_may_be_neither_named_nor_presumed(line, unfit, fit):
    meaning = LineMeaning(line, LANGUAGES["en"])
    assert (meaning.conflict_with(unfit), meaning.conflict_with(fit)) == ("builds on what was denied", None)


def test_a_pronoun_does_not_point_to_an_earlier_line():
    assert not LineMeaning("I have no children.", LANGUAGES["en"]).conflict_with("How old are they?", latest=False)


def test_what_the_model_pities_is_never_cheered_even_if_the_reading_misses_it():
    written = ["I'm glad to hear that. Is it far?", "I'm sorry to hear that. Is it far?"]
    assert turn_for("My shop went under.", written).reply == written[1]


def test_the_model_is_shown_the_mended_line_and_its_reply_must_use_the_grammar_item():
    turn = turn_for("I buyed a hat.", ["Nice! Is it red?", "Nice! Have you worn it yet?"], "present-perfect")
    assert (turn.reply, turn.talk.question) == ("Nice! Have you worn it yet?", "Have you worn it yet?")
    assert partners()[2].prompt.lines[0].endswith("Friend: I bought a hat.")


def test_the_written_partner_answers_if_the_model_fails_or_gives_away_a_test_question(caplog):
    written = partners()[0]
    expected = written.answer(written.open("A2", seed=1).talk, "I like trains.").reply
    secret = next(each.text for each in PACKS["en"].topics["travel"].questions if not each.slot)
    assert [turn_for("I like trains.", each).reply for each in (GenerationError("HTTP 500"), [secret])] == [
        expected
    ] * 2
    assert "HTTP 500" in caplog.text
