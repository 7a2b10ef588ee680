from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mensetsu.data.errors import InputError
from mensetsu.data.files.decoding import read_yaml
from mensetsu.language.loading import Languages

LANGUAGES = Languages()
CASES = read_yaml(Path(__file__).with_name("grammar_cases.yaml"))
ITEMS = [(code, item.id) for code, language in LANGUAGES.items() for item in language.grammar]


def written(code, text):
    return {use.id for use in LANGUAGES[code].grammar_uses(text)}


def spoken(code, text):
    return set(LANGUAGES[code].grammar_in([LANGUAGES[code].tokeniser.tokens(text)])[0])


@pytest.mark.parametrize(("code", "name"), ITEMS)
def test_an_item_is_found_in_its_uses_and_not_in_near_misses(code, name):
    item, cases = LANGUAGES[code].grammar_item(name), CASES[code].get(name, {})
    assert item.band in LANGUAGES[code].bands
    assert cases or not item.practice
    for found in (written, spoken):
        assert [text for text in (*item.examples, *cases.get("uses", ())) if name not in found(code, text)] == []
        assert [text for text in cases.get("misses", ()) if name in found(code, text)] == []


def test_a_transcript_with_no_sentence_breaks_shows_its_grammar():
    said = "um i have lived in nara for ten years it is a town that has many temples if i had time i would see them all"
    assert {"present-perfect", "relative-clause", "subjunctive"} <= spoken("en", said)


def test_a_fresh_start_in_speech_is_not_taken_for_a_relative_clause():
    assert "relative-clause" in written("en", "The food we ate was spicy.")
    assert "relative-clause" not in spoken("en", "i went to america for a month i ate and ate")


def test_a_subjunctive_that_looks_like_the_present_counts_only_in_writing():
    assert "subjunctive" in written("en", "I suggest that you take the bus.")
    assert "subjunctive" not in spoken("en", "I recommend you take the bus.")


def test_passages_are_tagged_alike_alone_and_together():
    english = LANGUAGES["en"]
    texts = ["She left.", "", "we saw a dog that was lost " * 70, *["Has he been to the new shop?", "Yes"] * 40]
    passages = [(english.tokeniser.tokens(text), text) for text in texts]
    tags = english.tagger.tag_all(passages)
    assert [len(each) for each in tags] == [len(tokens) for tokens, _ in passages]
    assert tags == [english.tagger.tag(*each) for each in passages]
    assert [each.pos for each in tags[0]] == ["PRP", "VBD"]


@pytest.mark.parametrize(
    ("code", "text", "name", "marked"),
    [
        ("en", "Hello.  Mr. Ito HASN’T  yet\nreplied to us about the plan.", "present-perfect", "HASN’T  yet\nreplied"),
        ("ja", "はい。ﾊﾟﾘに行ったことがあります。", "ta-koto-ga-aru", "たことがあり"),
    ],
)
def test_a_use_is_marked_in_the_text_as_written(code, text, name, marked):
    assert [text[use.start : use.end] for use in LANGUAGES[code].grammar_uses(text) if use.id == name] == [marked]


@pytest.mark.parametrize(
    ("code", "typed", "name"),
    [
        ("en", "Present Perfect", "present-perfect"),
        ("en", "relative_clause", "relative-clause"),
        ("en", "仮定法", "subjunctive"),
        ("ja", "～たことがある", "ta-koto-ga-aru"),
        ("ja", "たら", "tara"),
        ("ja", "~ば", "ba"),
        ("ja", "受け身", "passive"),
        ("ja", "使役形", "causative"),
        ("ja", "可能", "potential"),
        ("ja", "尊敬語", "keigo"),
        ("ja", "ので", "kara-node"),
    ],
)
def test_an_item_is_known_by_what_a_teacher_calls_it(code, typed, name):
    assert LANGUAGES[code].grammar_item(typed).id == name


def test_no_two_items_share_a_name():
    for language in LANGUAGES.values():
        for item in language.grammar:
            assert {language.grammar_item(name).id for name in (item.id, item.name, *item.aliases)} == {item.id}


@pytest.mark.parametrize("typed", ["", "〜", "ablative"])
def test_an_unknown_item_is_refused_with_the_choices(typed):
    with pytest.raises(InputError, match=r"use one of .*tara"):
        LANGUAGES["ja"].grammar_item(typed)


@settings(max_examples=25)
@given(
    st.lists(
        st.sampled_from(["I have gone", "who was", "行ったら", "/", " ", "。", "\n"])
        | st.text("aé’ｶﾞ\u0301<>1", max_size=4)
    )
)
def test_uses_lie_inside_any_text(pieces):
    text = "".join(pieces)
    for language in LANGUAGES.values():
        assert all(0 <= use.start <= use.end <= len(text) for use in language.grammar_uses(text))
