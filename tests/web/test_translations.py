"""The shipped translations of the test taker's pages."""

import json
import re

import pytest

from mensetsu.web.translations import FALLBACK_LANGUAGE, NOTE, SHIPPED, load_translations, without_furigana
from tests.fakes import PACKS

TEXTS = {path.stem: json.loads(path.read_text("utf-8")) for path in sorted(SHIPPED.glob("*.json"))}
ENGLISH = TEXTS.pop(FALLBACK_LANGUAGE)
PLAYS = {f"card.{language}.{play.id}": play for language, pack in PACKS.items() for play in pack.role_plays.values()}
BUTTONS = {
    "microphone.record": ["microphone.ready"],
    "interview.done": ["briefing.done", "briefing.typing"],
    "interview.repeat": ["briefing.spoken_only", "interview.spoken_only", "problem.no_sound"],
    "interview.slower": ["briefing.help"],
    "interview.not_understood": ["briefing.help", "hint.no_answer", "paused.absent_about"],
    "resume.continue": ["paused.absent_about"],
    "practice.speak": ["practice.empty", "practice.latin"],
    "practice.listen": ["practice.no_sound"],
    "practice.change": ["practice.start_again"],
}
"""Each button, with the texts that name it."""

pytestmark = pytest.mark.parametrize("code", TEXTS)


def placeholders(texts):
    return {key: set(re.findall(r"{\w+}", words)) for key, words in texts.items() if key not in PLAYS}


def test_a_translation_has_the_english_keys_and_placeholders(code):
    assert placeholders(TEXTS[code]) == placeholders(ENGLISH)
    assert all(TEXTS[code].values())


def test_a_translation_says_in_its_own_language_that_it_is_model_written(code, tmp_path):
    assert load_translations(tmp_path)[code][NOTE] not in ("", ENGLISH[NOTE])


def test_a_text_names_a_button_in_the_buttons_own_words(code):
    texts = {key: without_furigana(words) for key, words in TEXTS[code].items()}
    assert not [key for button, keys in BUTTONS.items() for key in keys if texts[button] not in texts[key]]


def test_a_novice_can_read_every_card(code):
    novice = {key for key, play in PLAYS.items() if play.level == "novice" and code not in play.card}
    assert novice <= TEXTS[code].keys()
