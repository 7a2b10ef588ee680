"""The comparisons of ways to reply, and the reward tuning, on a tiny model."""

import math
from statistics import fmean

import pytest
import torch

from mensetsu import wiring
from mensetsu.data.errors import InputError
from mensetsu.lab.datasets.chat_lines import daily_lines, distinct_2, plain_prompt
from mensetsu.lab.datasets.folder import DataFolder
from mensetsu.lab.datasets.graded import SOURCES, Graded, LevelData
from mensetsu.lab.evaluate import grammar_replies as evaluate_grammar_replies
from mensetsu.lab.evaluate import replies as evaluate_replies
from mensetsu.lab.evaluate.level_steering import WORD, WordList, all_real_words, penalties, restriction, token_levels
from mensetsu.lab.evaluate.replies import Reply, compare
from mensetsu.lab.evaluate.second_leveller import second_leveller
from mensetsu.lab.train import grammar_replies as fit_grammar_replies
from mensetsu.llm.causal import CausalModel, SampleRequest
from mensetsu.settings import Settings
from tests import commands
from tests.fakes import LANGUAGES
from tests.tiny_causal import tiny_causal

ENGLISH = LANGUAGES["en"]
PROMPT = plain_prompt("Do you like tea?", ENGLISH)._replace(min_chars=10, max_chars=40)


@pytest.fixture
def causal(tmp_path, monkeypatch):
    monkeypatch.setenv("MENSETSU_REPLY_MODEL", folder := tiny_causal(tmp_path / "model"))
    return CausalModel(folder, "cpu")


@pytest.fixture
def data(tmp_path):
    graded = [(text, int(score)) for text, score in LevelData(tmp_path).written("en")[::5]]
    sentences = "".join(f"{text}\t{score}\t{score}\n" for text, score in graded)
    dialogues = "Hi , Tom.How are you ? __eou__ Fine . __eou__\nI ’ m late . __eou__ Yes . __eou__\n"
    files = {
        **{f"cefr_sp/CEFR-SP_{source}_{split}.txt": sentences for source in SOURCES for split in ("train", "dev")},
        **{f"dailydialog/{split}.txt": dialogues for split in ("validation", "test")},
        "cefrj/cefrj-vocabulary-profile-1.5.csv": "headword,CEFR\nI,A1\nlike,A1\ncat,A1\ntea,A2\nsee,B1\n",
        "cefrj/octanove-vocabulary-profile-c1c2-1.0.csv": "headword,CEFR\nubiquitous,C2\n",
        "cefr_texts/train.csv": "text,label\nSo I like the cat.,A1\nSo ubiquitous.,C2\n",
    }
    for name, text in files.items():
        (path := tmp_path / "data/en" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    return DataFolder(tmp_path / "data")


@pytest.fixture
def few_words(monkeypatch):
    monkeypatch.setattr("mensetsu.lab.evaluate.level_steering.FORMS", 3_000)
    monkeypatch.setattr("mensetsu.lab.evaluate.level_steering.EXTRA_WORDS", 30)


def test_a_restricted_vocabulary_is_never_left(causal):
    steer = restriction({"i": 1, "like": 1, "cats": 1, "tea": 2, "ubiquitous": 6}, 2, causal.tokenizer)
    samples = causal.sample([SampleRequest(PROMPT, steer)] * 20, torch.Generator().manual_seed(0))
    # The last word of a sample that was cut off may be unfinished.
    words = {word for each in samples for word in WORD.findall(each.text)[:-1]}
    assert len(words) > 1
    assert words <= {"I", "like", "cats", "tea"}


def test_a_list_covers_its_words_forms_and_is_extended_by_the_word_model(few_words):
    words = WordList([Graded("see", 1), Graded("see", 3)], wiring.build_leveller(Settings(), "en"))
    assert (words.given["seen"], words.given.get("the"), words.extended["the"]) == (1, None, 1)


def test_only_tokens_above_the_band_are_penalised_by_the_papers_gaussian(causal):
    levels = token_levels([Graded(" tea cat", 3), Graded(" cat", 1)], causal.tokenizer, 6)
    weights = penalties(levels, 1)([], torch.zeros(len(levels))).exp()
    expected = [1, *(math.exp(-(gap**2) / 8) / math.sqrt(8 * math.pi) for gap in (2, 5))]
    assert weights[causal.tokenizer.encode(" cat tea dog")].tolist() == pytest.approx(expected)


def test_the_filter_passes_names_and_no_made_up_word():
    assert all_real_words("Zorblat doesn't like hiking.", "en")
    assert not all_real_words("I like backpicking.", "en")


def test_the_figures_leave_out_a_missing_reply():
    def method(band):
        return [Reply("x " * band, 1), Reply("x " * band if band > 1 else None, 3)]

    (row,) = compare({"exact": method}, ENGLISH.bands, lambda texts: [text.count("x") for text in texts])
    expected = {"replies": 11, "spearman": 1, "mean_error": 0, "C2": 6, "reach_A1": 0.5, "cpu_s": 2}
    assert {name: row.figures[name] for name in expected} == pytest.approx(expected)
    assert distinct_2(["I like tea.", "I like it."]) == 3 / 4


def test_the_lines_are_the_dialogues_first(data):
    assert sorted(daily_lines(data, "test", 9)) == ["Hi, Tom. How are you?", "I'm late."]
    with pytest.raises(InputError, match=r"train\.txt"):
        daily_lines(data, "train", 9)


def test_the_second_leveller_orders_what_it_has_not_seen(data, tmp_path):
    hard = "Notwithstanding institutional ambivalence, the ramifications of deregulation remain contentious."
    easy, difficult = second_leveller(data, tmp_path)(["I like my red hat.", hard])
    assert 1 <= easy < 2 < 4 < difficult <= 6


@pytest.mark.filterwarnings("ignore:An input array is constant", "ignore:Mean of empty", "ignore:The BCa")
def test_evaluate_compares_every_method(data, causal, few_words, tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate_replies, "RESAMPLES", 5)
    monkeypatch.setattr("mensetsu.llm.causal.MAX_REPLY_TOKENS", 16)
    rows = commands.lines("evaluate", data.root, "--only", "replies", "--work", tmp_path / "work")
    assert [row["name"].split()[0] for row in rows] == ["no", "1", "2", "3", "4", "5", "examples,"]
    assert rows[0]["A1"] == rows[0]["C2"]
    assert (rows[0]["replies"], rows[3]["replies"]) == (12, 12)


def test_reward_tuning_raises_what_is_rewarded_and_resumes(causal, data, tmp_path, monkeypatch):
    def uses(text, *_):
        return "cat" in text

    def share(tuner):
        with tuner.adapter.on():
            samples = causal.sample([SampleRequest(PROMPT)] * 60, torch.Generator().manual_seed(0))
        return fmean(uses(PROMPT.reply(each.text)) for each in samples)

    monkeypatch.setattr(fit_grammar_replies, "uses_grammar", uses)
    monkeypatch.setattr(fit_grammar_replies, "prompt_for", lambda *_: PROMPT)
    monkeypatch.setattr(fit_grammar_replies, "LEARNING_RATE", 0.03)
    lines = ["Hello."] * 4
    tuner = fit_grammar_replies.RewardTuner(causal, lines, lines, seed=0)
    before, card = share(tuner), tuner.fit(12, tmp_path / "checkpoint.pt")
    assert share(tuner) > before + 0.2

    resumed = fit_grammar_replies.RewardTuner(CausalModel(causal.name, "cpu"), lines, lines, seed=0)
    assert resumed.fit(12, tmp_path / "checkpoint.pt") == card
    assert all(torch.equal(value, resumed.adapter.weights()[name]) for name, value in tuner.adapter.weights().items())


def test_evaluate_tunes_an_adapter_and_compares_it_with_the_prompt(data, causal, tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate_grammar_replies, "STEPS", 1)
    monkeypatch.setattr(evaluate_grammar_replies, "interview_lines", lambda _: ["Hello."] * 4)
    monkeypatch.setattr("mensetsu.llm.causal.MAX_REPLY_TOKENS", 12)
    tuning, *rows = commands.lines("evaluate", data.root, "--only", "grammar-replies", "--work", tmp_path / "work")
    assert tuning["steps"] == 1
    methods = ("no control", "instruction and examples", "reward tuning")
    assert [row["name"] for row in rows] == [
        f"{item}: {name}" for item in fit_grammar_replies.ITEMS for name in methods
    ]
    assert {(row["lines"], row["replies_with_it"], row["fluency"]) for row in rows[-3:]} == {(2, 0, None)}
