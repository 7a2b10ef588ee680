"""The staff pages' text: both languages are complete, and every code that the server sends has its words."""

import re

import pytest

from mensetsu.admin.review.results import Stage
from mensetsu.admin.validation.records import Reason
from mensetsu.data.rating_summary import SERIOUS_FLAGS
from mensetsu.data.records import Ending, Move, Phase
from mensetsu.interview.planning.difficulty import RULES
from mensetsu.scoring.rater.rating import NOTES
from tests.admin.page_text import WEB, texts


def missing(keys):
    return set(keys) - {key.removesuffix(".other") for key in texts("en")}


def test_both_languages_have_every_text_with_the_same_blanks():
    english, japanese = texts("en"), texts("ja")
    assert {key for key in set(english) ^ set(japanese) if not key.endswith(".one")} == set()
    for key in english.keys() & japanese.keys():
        # Some English texts quote the rater's or the planner's own English.
        if not key.endswith(".one") and not re.search("{summary}|{reason}", english[key]):
            assert set(re.findall(r"{\w+}", english[key])) == set(re.findall(r"{\w+}", japanese[key])), key


def test_every_text_that_a_script_names_exists():
    scripts = [each.read_text("utf-8") for each in WEB.rglob("*.js")]
    assert not missing(key for script in scripts for key in re.findall(r'\bt\("(\w+\.[\w.]+)"', script))


CODES = {
    "flag": SERIOUS_FLAGS,
    "stage": Stage,
    "shortfall": Reason.model_fields["code"].annotation.__args__,
    "review.why": NOTES,
    "review.ending": set(Ending) - {Ending.SHOWN},
    "review.phase": Phase,
    "review.move": set(Move) - {Move.ANSWER},
    "review.rule": [each.name for each in RULES],
}


@pytest.mark.parametrize("group", CODES)
def test_every_code_of_the_server_has_its_words(group):
    assert not missing(f"{group}.{code}" for code in CODES[group])


def test_every_action_of_the_audit_log_has_a_sentence():
    actions = [key.removeprefix("action.") for key in texts("en") if key.startswith("action.")]
    assert not missing(f"sentence.{action}" for action in actions)
