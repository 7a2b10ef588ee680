"""Candidate replies from a language model, in this process or behind a URL."""

import json

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu import wiring
from mensetsu.data.errors import InputError
from mensetsu.llm.causal import CausalModel, SampleRequest
from mensetsu.llm.prompt import Prompt
from mensetsu.practice.replies.choice import reranked
from mensetsu.practice.replies.prompt import MAX_PROMPT_LINE_CHARS, MAX_PROMPT_LINES, prompt_for
from mensetsu.practice.replies.prompt_pack import Prompts
from mensetsu.settings import Settings
from tests.fakes import LANGUAGES
from tests.interview.test_writer import SMALL_MODEL, model, no_proxy, response  # noqa: F401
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
    assert len(turns) <= 2 * len(PROMPTS.bands["A1"].examples) + MAX_PROMPT_LINES + 1
    assert max(len(turn["content"]) for turn in turns) <= MAX_PROMPT_LINE_CHARS


def test_a_reply_may_not_take_its_subject_from_the_examples():
    replies = ["I have been to Spain.", "I have had dinner."]
    assert PROMPTS.without_example_subjects(replies, ["Dinner is ready."]) == replies[1:]


def test_a_local_model_writes_only_in_a_language_that_its_vocabulary_has():
    writer = wiring.build_reply_writer(Settings(reply_model=SMALL_MODEL, device="cpu"))
    torch.manual_seed(0)
    replies = writer.replies(["I have a new dog."], "en", "A1", None, 4)
    assert replies
    assert all(len(reply) <= PROMPTS.bands["A1"].chars[1] and reply[-1] in ".!?" for reply in replies)
    assert writer.replies(["犬が好きです。"], "ja", "N5", None, 4) == []


def test_reranking_weighs_likelihood_and_level_alike():
    levels = {"likeliest": 6, "both": 2, "neither": 5, "nearest": 1}
    assert reranked(list(levels), 1, levels.get)[0] == "both"
    assert reranked(list(levels), 6, levels.get)[0] == "likeliest"


def choices(*texts):
    return response(json.dumps({"choices": [{"message": {"content": text}} for text in texts]}).encode())


def test_a_server_is_asked_once_for_all_the_candidates(model):  # noqa: F811
    model.pieces = [choices("行ったことがあります。", "行ったことがあります。", "**いいですね。**", "いいですね。")]
    item = next(item for item in LANGUAGES["ja"].grammar if item.practice)
    replies = wiring.build_reply_writer(Settings()).replies(["京都が好きです。"], "ja", "N4", item, 4)
    assert replies == ["行ったことがあります。", "いいですね。"]
    ((_, _, request),) = model.requests
    assert (request["n"], request["messages"][-1]["content"]) == (4, "京都が好きです。")
    assert item.name in request["messages"][0]["content"]


def test_a_server_that_refuses_several_choices_is_asked_for_one_from_then_on(model):  # noqa: F811
    class Answers:
        def __iter__(self):
            yield response(b"{}", 400) if "n" in model.requests[-1][2] else choices("Me too.")

    model.pieces, writer = Answers(), wiring.build_reply_writer(Settings())
    assert [writer.replies(["I like tea."], "en", "A1", None, 6) for _ in range(2)] == [["Me too."]] * 2
    assert [request.get("n") for _, _, request in model.requests] == [6, None, None]


def test_a_server_that_fails_gives_no_candidates(model, caplog):  # noqa: F811
    model.pieces = [response(b"{}", 500)]
    assert wiring.build_reply_writer(Settings()).replies(["I like tea."], "en", "A1", None, 6) == []
    assert "HTTP 500" in caplog.text
