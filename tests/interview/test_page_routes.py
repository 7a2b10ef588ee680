"""What the server gives the test taker's page besides the interview: its texts, the practice question and hints."""

import json
import re

from mensetsu.web.translations import FURIGANA, SHIPPED, load_translations
from tests.clients import Candidate, refusal
from tests.interview.dialogue import speech

READ = f"[一-鿿々]+{FURIGANA.pattern}"


def test_every_kanji_has_a_reading_which_only_a_client_that_asks_is_sent(office):
    plain, marked = (office.client.get(f"/api/v1/translations/ja{query}").json() for query in ("", "?furigana=true"))
    assert (plain["language.en"], marked["language.en"]) == ("英語", "英語《えいご》")
    bare = [key for key, words in marked.items() if re.search("[一-鿿《]", re.sub(READ, "", words))]
    assert bare == ["language_name"]


def test_a_translation_is_called_model_written_while_any_shipped_text_is_left(tmp_path):
    (own := tmp_path / "translations").mkdir()
    (own / "ja.json").write_text(json.dumps({"next": "すすむ"}))
    (own / "fr.json").write_text(json.dumps({"next": "Suivant"}))
    found = load_translations(tmp_path)
    assert [bool(found[code]["model_written"]) for code in ("en", "fr", "ja")] == [False, False, True]
    assert (found["ja"]["next"], found["fr"]["title"]) == ("すすむ", "Speaking test")
    (own / "ja.json").write_bytes((SHIPPED / "ja.json").read_bytes())
    assert not load_translations(tmp_path)["ja"]["model_written"]


def test_the_practice_question_needs_no_interview(office):
    sample = office.client.get("/api/v1/sample-questions/ja").json()
    assert "".join(piece for piece, _ in sample["ruby"]) == sample["question"]
    assert office.client.get(sample["audio_url"]).content.startswith(b"RIFF")
    assert refusal(office.client.get("/api/v1/sample-questions/xx/audio"), 404)


def test_the_hint_of_length_follows_the_kind_of_question_and_time_runs_down(office):
    _, (code, _) = office.sitting(typed_answers=True)
    candidate = Candidate(office.client, code=code)
    shown = [candidate.admission["next"]]
    while asked := candidate.put(len(shown), speech("en", 70, len(shown))).json()["next"]:
        shown.append(asked)
    functions = [turn.plan.function for turn in office.store.sessions.get(candidate.id).turns]
    for asked, function in zip(shown, functions, strict=True):
        assert asked["answer_length"] == ("short" if function in ("choice", "fact") else "long")
    assert (shown[0]["minutes_left"], shown[-1]["minutes_left"]) == (20, 0)
