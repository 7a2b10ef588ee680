"""The paraphrase model on the real encoder, and the two flags that rest on it."""

import dataclasses
import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mensetsu import Exchange
from mensetsu.data.errors import InputError
from mensetsu.data.interviews import TurnNotes
from mensetsu.data.language_codes import CODES
from mensetsu.lab.datasets import paraphrases as paraphrase_data
from mensetsu.lab.train import paraphrase as fit_paraphrase
from mensetsu.language.meaning import meaning_of
from mensetsu.scoring.integrity.memorized import IndexedInterview, memorized_answers, phrases_of, share_a_passage
from mensetsu.scoring.integrity.non_answers import restates
from mensetsu.scoring.integrity.paraphrase import Paraphrase
from tests.fakes import LANGUAGES, ScriptedJudge
from tests.loaded import shipped_judge
from tests.speakers import BY_HEART


@pytest.fixture(scope="module")
def judge():
    return shipped_judge()


@pytest.mark.parametrize(
    ("language", "one", "other", "relation"),
    [
        ("en", "The garden is very big.", "It is a large garden.", "same"),
        ("en", "I bought the tickets yesterday.", "Yesterday I purchased the tickets.", "same"),
        ("en", "I like green apples.", "I don't like green apples.", "contradiction"),
        ("en", "The river is clean.", "The river is dirty.", "contradiction"),
        ("en", "The nurse called the farmer.", "The farmer called the nurse.", "different"),
        ("en", "I have two bicycles.", "I have five bicycles.", "different"),
        ("en", "I like green apples.", "The airport is being repaired.", "different"),
        ("en", "I don't have two bicycles.", "well, i do not really have 2 bicycles", "copy"),
        ("en", "I don't have two bicycles.", "I don't have two bicycels.", "copy"),
        ("en", "I like green apples.", "", "different"),
        ("en", "?", "?", "different"),
        ("ja", "昨日、切符を買いました。", "きのうチケットを購入しました。", "same"),
        ("ja", "りんごが好きです。", "りんごが好きじゃありません。", "contradiction"),
        ("ja", "この荷物は重いです。", "この荷物は軽いです。", "contradiction"),
        ("ja", "看護師が農家を呼びました。", "農家が看護師を呼びました。", "different"),
        ("ja", "自転車が二台あります。", "自転車が五台あります。", "different"),
        ("ja", "りんごが好きです。", "私はりんごが好きだよ", "copy"),
    ],
)
def test_relations_in_either_order(judge, language, one, other, relation):
    there, back = judge.compare([(one, other), (other, one)], language)
    assert there.relation == back.relation == relation
    assert there.p_same == pytest.approx(back.p_same, abs=2e-3)
    assert there.p_same + there.p_contradiction + there.p_different == pytest.approx(1, abs=1e-3)


def test_moving_the_speaker_is_no_copy(judge):
    assert judge.compare([("私は兄より若いです。", "兄は私より若いです。")], "ja")[0].relation not in ("copy", "same")


def test_the_head_is_not_read_until_a_pair_is_compared(judge, tmp_path):
    bare = dataclasses.replace(judge, model_folder=tmp_path.joinpath)
    assert bare.judge([Exchange(question="Where do you live?", response="I live in Osaka.")], "en")[0].appropriate
    with pytest.raises(InputError, match="no trained paraphrase model"):
        bare.compare([("Yes.", "No.")], "en")


def test_every_pack_has_the_same_marks():
    assert len({tuple(meaning_of(code).marks) for code in CODES}) == 1


@given(st.text(max_size=200), st.sampled_from(CODES))
def test_any_text_with_words_is_a_copy_of_itself(text, code):
    gist = meaning_of(code).gist(text, LANGUAGES[code])
    assert gist.copies(gist) is bool(gist.words)


@pytest.mark.parametrize(
    ("language", "question", "response", "restated"),
    [
        ("en", "What music do you like?", "You are asking what kind of music I like.", True),
        ("en", "I see. When did you buy your bicycle?", "When did I purchase my bike?", True),
        ("en", "What do you cook on Sundays?", "On Sundays I cook something.", True),
        ("en", "What do you cook on Sundays?", "On Sundays I cook curry.", False),
        ("en", "What do you cook on Sundays?", "What do I cook on Sundays? Curry.", False),
        ("en", "What do you cook on Sundays?", "I don't cook on Sundays.", False),
        ("en", "Do you like green tea?", "I like green tea.", False),
        ("en", "What do you like more, green tea or milk?", "I like green tea more.", False),
        ("ja", "どんな音楽が好きですか。", "どんな音楽が好きかという質問ですね。", True),
        ("ja", "日曜日に何を料理しますか。", "日曜日に何か料理します。", True),
        ("ja", "日曜日に何を料理しますか。", "日曜日にカレーを料理します。", False),
        ("ja", "緑茶が好きですか。", "緑茶が好きです。", False),
    ],
)
def test_a_restated_question_is_no_answer(judge, language, question, response, restated):
    turn = Exchange(question=question, response=response)
    assert restates(turn, LANGUAGES[language], judge.compare) is restated
    if restated:
        (verdict,) = judge.judge([turn], language)
        assert verdict.restated and not verdict.appropriate
        in_role = turn.model_copy(update={"machine": TurnNotes(phase="role_play")})
        assert not restates(in_role, LANGUAGES[language], judge.compare)


FRAME = (
    "I live in {} with my {}, and every morning I go to the {} by {}, and in the evening I usually study {} at home."
)


@pytest.mark.parametrize(
    ("language", "one", "other", "shared"),
    [
        ("en", BY_HEART["en"], "Um, well. " + BY_HEART["en"].replace("famous", "known").replace(" the ", " "), True),
        ("ja", BY_HEART["ja"], "ええと、" + BY_HEART["ja"].replace("多くの", "たくさんの"), True),
        ("en", "I live in Tokyo.", "I live in Tokyo.", False),
        (
            "en",
            FRAME.format("Kobe", "parents", "office", "bus", "law"),
            FRAME.format("Lima", "sister", "college", "train", "music"),
            False,
        ),
    ],
)
def test_a_passage_is_shared_despite_slips_and_a_frame_is_not(judge, language, one, other, shared):
    turns = [Exchange(question="?", response=text) for text in (one, other)]
    assert share_a_passage(*turns, LANGUAGES[language], judge.compare) is shared


def test_only_a_few_answers_of_a_large_sitting_are_read():
    language, turn, opened = LANGUAGES["en"], Exchange(question="?", response=BY_HEART["en"]), []
    phrases = phrases_of([turn], language)
    others = [IndexedInterview(str(number), phrases, (1,) * (number != 2_500)) for number in range(3_000)]
    found = memorized_answers([turn], others, lambda at: opened.append(at) or turn, language, ScriptedJudge().compare)
    assert [place.interview for place in found[1]] == [0, 1, 2_500]
    assert len(opened) == 3


def test_training_fits_its_pairs_and_the_saved_model_is_the_same(tmp_path, monkeypatch):
    pairs = paraphrase_data.written("train")[::8]
    names = {"same": "entailment", "contradiction": "contradiction", "different": "neutral"}
    rows = [{"premise": pair.one, "hypothesis": pair.other, "label": names[pair.label]} for pair in pairs[:150]]
    for name in ("en/snli/train", "en/snli/dev", "ja/jglue/jnli_valid"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        lines = "".join(json.dumps(row) + "\n" for row in rows if "train" in name)
        (tmp_path / f"{name}.jsonl.gz").write_bytes(gzip.compress(lines.encode()))
    monkeypatch.setattr(fit_paraphrase, "written", lambda _: list(pairs))
    embed, english = ScriptedJudge().embed, [pair for pair in pairs if pair.language == "en"]
    model = fit_paraphrase.fit_paraphrase(paraphrase_data.Corpora(tmp_path), LANGUAGES, embed, 0)
    model.save(tmp_path / "model")
    fitted, loaded = (
        [each.relation for each in one.compare([pair[:2] for pair in english], LANGUAGES["en"], embed)]
        for one in (model, Paraphrase.load(tmp_path / "model"))
    )
    assert fitted == loaded
    assert sum(guess == pair.label for guess, pair in zip(loaded, english, strict=True)) > 0.7 * len(english)
    with pytest.raises(InputError, match=r"test\.jsonl\.gz"):
        paraphrase_data.Corpora(tmp_path).inference("test")
