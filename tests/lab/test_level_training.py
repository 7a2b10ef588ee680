import csv
import gzip
import json
import random

import numpy as np
import pytest
from scipy.stats import spearmanr
from wordfreq import top_n_list

from mensetsu.data import WEIGHTS
from mensetsu.lab.datasets.graded import Graded, LevelData, WordEmbeddings, held_out
from mensetsu.lab.evaluate.text_level import agreement, questions
from mensetsu.lab.train.text_level import count_usage, fit_words
from mensetsu.language.text_level.leveller import Leveller
from mensetsu.language.text_level.reader import TextReader
from tests.commands import lines, run
from tests.fakes import LANGUAGES

WORDS = {code: [word for word in top_n_list(code, 12_000)[::30] if word.isalpha()] for code in ("en", "ja")}


def noise(words):
    return WordEmbeddings(words, np.random.default_rng(0).normal(size=(len(words), 64)) / 8)


def write(path, rows):
    """Lists are rows of a table, and the rest are lines."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with (gzip.open if path.suffix == ".gz" else open)(path, "wt", encoding="utf-8", newline="") as file:
        if isinstance(rows[0], list):
            csv.writer(file).writerows(rows)
        else:
            file.writelines(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows)


@pytest.fixture
def data(tmp_path):
    """Words graded by their frequency, and the model-written sentences, in the form of the research data."""
    root, bands = tmp_path / "data", LANGUAGES["en"].bands
    listed = [[word, bands[6 * rank // len(WORDS["en"])]] for rank, word in enumerate(WORDS["en"])]
    write(root / "en/cefrj/cefrj-vocabulary-profile-1.5.csv", [["headword", "CEFR"], *listed[:-20]])
    write(root / "en/cefrj/octanove-vocabulary-profile-c1c2-1.0.csv", [["headword", "CEFR"], *listed[-20:]])
    for number, words in zip("54321", np.array_split(WORDS["ja"], 5), strict=True):
        write(root / f"ja/jlpt_vocab/n{number}.csv", [["kanji", "kana"], *([word, ""] for word in words)])
    sentences = [(text, round(score)) for text, score in LevelData(root).written("en")]
    for name in ("Wikiauto_train", "Wikiauto_test", "SCoRE_test"):
        write(root / f"en/cefr_sp/CEFR-SP_{name}.txt", [f"{text}\t{band}\t{band}" for text, band in sentences[::3]])
    texts = [[" ".join(text for text, each in sentences if each == band), bands[band - 1]] for band in range(1, 7)]
    for split in ("train", "test"):
        write(root / f"en/cefr_texts/{split}.csv", [["text", "label"], *texts])
    for name, row in {
        "en/nict_jle/interviews.jsonl": {"sst_level": 3, "turns": [{"question": "Tea?", "response": "Yes."}]},
        "en/snli/train.jsonl": {"premise": "A dog runs.", "hypothesis": "A dog sleeps."},
        "en/ud_ewt/train.conllu": "# text = It rained.",
        "ja/real_persona_chat/dialogues.jsonl": {"utterances": [["a", "こんにちは。"]]},
        "ja/jglue/jsts_train.jsonl": {"sentence1": "犬がいます。"},
        "ja/matcha/pairs.jsonl": {"original": "当館は改修工事に伴い休館いたします。", "simplified": "休みです。"},
    }.items():
        write(root / f"{name}.gz", [row])
    # As a run that was cut off leaves them, which spares the encoder.
    for code, words in WORDS.items():
        np.savez(tmp_path / f"word-meanings-{code}.npz", **noise(words)._asdict())
    return root


def test_levellers_trained_into_the_home_are_the_ones_that_the_command_uses(data, home, tmp_path):
    write(tmp_path / "text.txt", ["The committee postponed its decision."])
    shipped = lines("level", "-l", "en", tmp_path / "text.txt")
    run("train", "level", data, "--work", tmp_path)
    assert lines("level", "-l", "en", tmp_path / "text.txt")[0]["score"] != shipped[0]["score"]
    english, japanese = (json.loads((home / f"models/level-{code}/card.json").read_text())["scores"] for code in WORDS)
    assert english["CEFR-J words: held out"]["spearman"] > 0.7 and english["English texts: test"]["top_two"] == 1
    assert japanese["MATCHA pairs: that differ"]["simplified_easier"] == 1


def test_the_bands_of_a_list_cannot_be_read_back_out_of_the_model():
    reader, draw = TextReader(LANGUAGES["en"]), random.Random(0)
    words = [word for word in top_n_list("en", 4000)[1000:] if word.isalpha()]
    secret = [Graded(word, draw.randint(1, 6)) for word in words]
    leveller = Leveller(reader, fit_words(secret, count_usage([words[:9]], reader), noise(words), reader, seed=0))
    read_back = [leveller.word_score(word) for word in words]
    assert np.mean(np.round(read_back) == [each.score for each in secret]) < 1 / 3
    assert spearmanr(read_back, [each.score for each in secret]).statistic < 0.5


def test_a_root_is_on_one_side_of_the_split():
    assert len({held_out(word) for word in ("nation", "national", "Nationality")}) == 1
    assert 0.12 < np.mean([*map(held_out, WORDS["en"])]) < 0.28


def test_a_refused_text_counts_as_wrong():
    leveller = Leveller.load(WEIGHTS / "level-en", LANGUAGES["en"])
    cases = [Graded("I like tea.", 1), Graded("Yes.", 2), Graded("ubiquitous", 1), Graded("こんにちは。", 1)]
    figures = agreement(leveller, cases)
    assert (figures["refused"], figures["exact"], figures["top_two"]) == (1, 0.25, 0.5)


@pytest.mark.parametrize("code", ["en", "ja"])
def test_the_shipped_questions_are_worded_at_their_levels_and_hard_ones_would_be_caught(code):
    rows = {row.name: row.figures for row in questions(Leveller.load(WEIGHTS / f"level-{code}", LANGUAGES[code]))}
    assert all(figures["warned"] < 0.02 for figures in rows.values())
    assert rows["superior"]["warned_as_novice"] > 0.7
