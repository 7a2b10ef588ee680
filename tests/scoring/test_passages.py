import pytest

from mensetsu.admin.imports.accept import imported_turn
from mensetsu.data.interviews import Exchange, exchange_of
from mensetsu.data.records import Outcome, Passage, TimedWord, Transcript
from mensetsu.scoring.integrity.passages import corrected_passages, written_transcript
from tests.fakes import LANGUAGES

FIRST, ASIDE, LAST = "I work at a small hotel.", "英語でなんと言いますか。", "I clean the rooms."
TEXT = f"{FIRST} {ASIDE} {LAST}"
HEARD = Transcript(
    outcome=Outcome.ANSWERED,
    text=TEXT,
    words=[
        TimedWord(text=word, start_s=at, end_s=at + 1, confidence=0.2 if word in (ASIDE, "clean") else 1)
        for at, word in enumerate(TEXT.split())
    ],
    other_languages=[Passage(start=len(FIRST) + 1, end=len(FIRST) + 1 + len(ASIDE), language="ja")],
)


def test_the_main_part_leaves_out_the_other_language():
    main = HEARD.main_part()
    assert main.text == " ".join(word.text for word in main.words) == f"{FIRST} {LAST}"
    assert [main.text[start:end] for start, end in main.doubtful_spans()] == ["clean"]
    assert HEARD.other_language_words() == [6]


def test_an_export_keeps_all_that_was_said_and_gives_the_rater_the_main_part():
    exchange = Exchange.model_validate_json(exchange_of(imported_turn(1, "What do you do?", HEARD)).model_dump_json())
    assert (exchange.response, exchange.full_response) == (f"{FIRST} {LAST}", TEXT)
    assert [exchange.full_response[each.start : each.end] for each in exchange.other_languages] == [ASIDE]
    assert [exchange.response[start:end] for start, end in exchange.unsure] == ["clean"]


@pytest.mark.parametrize(
    ("text", "language", "outcome", "main"),
    [
        (TEXT, "en", "answered", f"{FIRST} {LAST}"),
        (f"{FIRST} No sé cómo se dice esto en inglés. {LAST}", "en", "answered", f"{FIRST} {LAST}"),
        (f"Yes. {ASIDE}", "en", "other_language", f"Yes. {ASIDE}"),
        ("駅の近くのホテルで働いています。How do you say it?", "ja", "answered", "駅の近くのホテルで働いています。"),
        ("OK. YouTubeをよく見ます。", "ja", "answered", "OK. YouTubeをよく見ます。"),
        ("I like お好み焼き very much.", "en", "answered", "I like お好み焼き very much."),
        ("Hello", "ja", "other_language", "Hello"),
    ],
)
def test_a_written_answer_keeps_both_languages(text, language, outcome, main):
    written = written_transcript(text, LANGUAGES[language])
    assert (written.text, written.outcome, written.main_part().text) == (text, outcome, main)


@pytest.mark.parametrize(
    ("old", "new", "main"),
    [
        ("small", "very small", f"I work at a very small hotel. {LAST}"),
        ("なんと", "何と", f"{FIRST} {LAST}"),
        (ASIDE[:-1], "It is near the sea", f"{FIRST} It is near the sea {LAST}"),
        (LAST, f"{LAST} むずかしいです。", f"{FIRST} {LAST}"),
    ],
)
@pytest.mark.parametrize("stop", ["。", ""])
def test_a_correction_moves_adds_and_lifts_marks(old, new, main, stop):
    aside = ASIDE[:-1] + stop
    passage = Passage(start=len(FIRST) + 1, end=len(FIRST) + 1 + len(aside), language="ja")
    heard = Transcript(outcome=Outcome.ANSWERED, text=f"{FIRST} {aside} {LAST}", other_languages=[passage])
    text = heard.text.replace(old, new)
    passages = corrected_passages(heard, text, LANGUAGES["en"])
    assert (
        Transcript(outcome=Outcome.ANSWERED, text=text, other_languages=passages).main_part().text.replace("。", "")
        == main
    )
