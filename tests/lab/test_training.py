import json
import random

import pytest
import torch
from transformers import BertConfig, BertJapaneseTokenizer, BertModel

import mensetsu
from mensetsu.data.fingerprints import unpacked
from mensetsu.data.interviews import LabelledInterview
from mensetsu.data.provenance import LEARNED_FROM
from mensetsu.lab.metrics import agreement, macro_f1, mcnemar
from mensetsu.lab.train import stage as fit_stage
from mensetsu.lab.train.presets import DEFAULT, PAPER
from mensetsu.lab.train.trainer import Trainer
from mensetsu.scoring.encoder import Encoder
from tests.commands import interview_file, lines, run
from tests.speakers import interview, labelled


@pytest.fixture(scope="module")
def tiny_bert(tmp_path_factory):
    """Like Tohoku's: words by fugashi, and then word pieces."""
    folder = tmp_path_factory.mktemp("bert")
    letters = sorted(set(json.dumps(labelled(3, "ja"), ensure_ascii=False)) - {" "})
    vocabulary = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        "週末",
        *letters,
        *(f"##{letter}" for letter in letters),
    ]
    (folder / "vocab.txt").write_text("\n".join(vocabulary), "utf-8")
    options = {"word_tokenizer_type": "mecab", "mecab_kwargs": {"mecab_dic": "unidic_lite"}}
    BertJapaneseTokenizer(str(folder / "vocab.txt"), **options).save_pretrained(folder)
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 16}
    torch.manual_seed(0)
    BertModel(BertConfig(vocab_size=len(vocabulary), **sizes)).save_pretrained(folder)
    return folder


def test_the_paper_preset_has_the_papers_settings():
    assert PAPER.base == "tohoku-nlp/bert-base-japanese-v3"
    assert (PAPER.appropriateness.spec.rank, PAPER.difficulty.spec.label) == (None, "own_segment")
    assert not PAPER.side_models


@pytest.mark.parametrize("preset", ["paper", "default"])
def test_a_judge_trained_on_any_bert_is_then_used(tiny_bert, tmp_path, home, preset):
    file = interview_file(tmp_path / "turns.jsonl", labelled(18, "ja"))
    options = ("--preset", preset, "--base", tiny_bert, "--epochs", 2, "--work", tmp_path / "work", "--dev", file)
    (card,) = lines("train", "judge", file, *options)
    assert card["output"] == str(home / "models" / "judge")
    assert (home / "models/judge/difficulty/model.safetensors").exists() == (preset == "paper")
    verdicts = [mensetsu.judge(interview(kind, "ja")) for kind in ("weak", "strong")]
    assert [len(each) for each in verdicts] == [6, 6]
    assert len(unpacked((home / "models/judge" / LEARNED_FROM).read_bytes())) == 2 * 18
    if preset == "default":
        assert [verdicts[0][index].appropriate for index in (1, 3)] == [True, False]


def test_the_tiny_bert_splits_words_with_fugashi(tiny_bert):
    pieces = Encoder(str(tiny_bert), "cpu").tokenizer.tokenize("週末は何をしますか")
    assert " ".join(pieces) == "週末 は 何 を し ま ##す か"


def test_training_is_seeded_and_resumes_where_it_stopped(tiny_bert, tmp_path, monkeypatch):
    data = [LabelledInterview.model_validate(each) for each in labelled(18, "ja")]

    def fit(folder, seed=0):
        trainer = Trainer(str(tiny_bert), data, data, tmp_path / folder, seed, "cpu")
        return trainer.fit("appropriateness", DEFAULT.appropriateness, Encoder(str(tiny_bert), "cpu")).head.weight

    def failing(*arguments, steps=iter(range(8))):  # noqa: B008
        if next(steps, None) is None:
            raise KeyboardInterrupt
        return loss_of(*arguments)

    unbroken, loss_of = fit("unbroken"), fit_stage.loss_of
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(fit_stage, "CHECKPOINT_S", 0)
        patch.setattr(fit_stage, "loss_of", failing)
        fit("broken")
    assert (tmp_path / "broken/appropriateness.pt").exists()
    assert torch.equal(fit("broken"), unbroken)
    assert not torch.equal(fit("other", seed=1), unbroken)


def test_a_rater_is_refitted_to_an_institutions_levels_but_never_replaced_by_a_worse_one(tmp_path, home):
    strict = [each | {"level": {"NM": "NL", "IL": "NH", "AL": "IM"}[each["level"]]} for each in labelled(45)]
    (result,) = lines("train", "rater", interview_file(tmp_path / "strict.jsonl", strict), "--language", "en")
    assert result["replaced"]
    assert len(unpacked((home / "models/rater-en" / LEARNED_FROM).read_bytes())) == 45
    assert lines("rate", tmp_path / "strict.jsonl")[2]["level"] == "IM"

    saved = (home / "models/rater-en/rater.json").read_bytes()
    levels = random.Random(0).sample([each["level"] for each in strict], len(strict))
    shuffled = [each | {"level": level} for each, level in zip(strict, levels, strict=True)]
    (result,) = lines("train", "rater", interview_file(tmp_path / "shuffled.jsonl", shuffled), "-l", "en", status=1)
    assert not result["replaced"]
    assert (home / "models/rater-en/rater.json").read_bytes() == saved


def test_the_machines_own_levels_are_not_trained_on(tmp_path):
    export = [interview("middling", name=str(number)) | {"machine": {"level": "IM"}} for number in range(40)]
    done = run("train", "rater", interview_file(tmp_path / "export.jsonl", export), "-l", "en", status=2)
    assert "the file has 0" in done.stderr


def test_metrics_on_worked_examples():
    assert mcnemar([1] * 6, [1] * 6, [0] * 6) == pytest.approx(2 / 64)
    assert agreement([1, 2, 3, 5], [1, 3, 3, 3]) == pytest.approx(
        {"exact": 0.5, "adjacent": 0.75, "qwk": 1 - 1.25 / 3, "mean_error": -0.25}
    )
    figures = macro_f1([0, 1, 0, 1, 0, 1], [0, 1, 0, 1, 1, 0], ["a", "a", "b", "b", "c", "c"])
    assert figures["low"] < figures["macro_f1"] == pytest.approx(2 / 3)
    assert figures["high"] == 1
