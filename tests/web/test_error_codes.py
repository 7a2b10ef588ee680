"""Every error code that the source raises has its words on a page, in each language, or is known to reach no page."""

import ast
import json
import re
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest

import mensetsu
from mensetsu.web.errors import LIMIT_CODES
from tests.admin.page_text import texts

CODE_AT = {"RefusedError": 0, "HttpError": 2} | dict.fromkeys(
    ("InputError", "NotFoundError", "ConflictError", "RemoteError", "TooLargeError"), 1
)
"""The position of the code among each error's arguments."""
COMPUTED = {
    "admin/sittings/forms.py": "form_text form_simpler form_no_simpler form_level",
    "admin/sittings/roster.py": "long_id long_name",
    "data/corpora/timed/speakers.py": "candidate_unknown interviewer_unknown",
    "data/files/tables.py": "no_id rounded_id row_no_id row_rounded_id",
    "data/files/workbooks.py": "workbook_unreadable workbook_password workbook_unpacked workbook_too_large "
    "workbook_too_complex",
    "interview/access.py": "taken_over new_code",
    "interview/api.py": "not_open_yet closed",
    "mensetsu/cli/admin/sitting_roster.py": "",
    "mensetsu/web/access.py": "signed_out unknown_token",
}
"""The codes of the files that do not write them out where they raise them."""
WITHOUT_RAISE = ("field_blank", "cut_off", "storage_failed", *LIMIT_CODES.values())
STAFF_KEYS = {"text_empty": "text_level.empty", "text_language": "text_level.other_language"}
"""The staff texts that are not `refusal.CODE`."""
TAKER_KEYS = {
    **dict.fromkeys(("audio_channels", "audio_cut_off", "audio_empty", "audio_unreadable"), "problem.refused"),
    **dict.fromkeys(("audio_too_big", "audio_too_long"), "problem.too_large"),
    **dict.fromkeys(("answered", "finished"), "fate.kept"),
    **dict.fromkeys(("time_full", "time_over"), "booking.gone"),
    "begun_already": "booking.refused",
    "closed": "closed.about",
    "many_wrong_codes": "entry.too_many",
    "new_code": "entry.new_code",
    "not_open_yet": "waiting.about",
    "not_released": "unreleased.about",
    "nothing_to_review": "review.refused",
    "outside_networks": "network.about",
    "practice_not_open": "practice.not_finished",
    "practice_off": "practice.off",
    "practice_too_fast": "practice.too_fast",
    "spoken_only": "interview.spoken_only",
    "start_code_needed": "start_code.blank",
    "taken_over": "moved.about",
    "talk_unusable": "practice.start_again",
    "unknown_code": "entry.unknown_code",
    "wrong_start_code": "start_code.wrong",
}
"""What the test taker's and the practice page say after each code that only they meet."""
API_ONLY = {"no_language", "not_your_session"}
"""A page always names the language, and sends a session's token only to that session."""


@cache
def raised():
    """Return each code with a place that raises it, and the names of its values, or None if they are computed."""
    root, found = Path(mensetsu.__file__).parent.parent, []
    for folder in ("admin", "data", "interview", "mensetsu", "scoring", "speech"):
        for path in (root / folder).rglob("*.py"):
            source, place = path.read_text("utf-8"), path.relative_to(root).as_posix()
            for call in ast.walk(ast.parse(source)) if "Error(" in source else ():
                if isinstance(call, ast.Call) and (at := CODE_AT.get(getattr(call.func, "id", None))) is not None:
                    given = {each.arg: each.value for each in call.keywords}
                    code = call.args[at] if at < len(call.args) else given.get("code")
                    branches = (code.body, code.orelse) if isinstance(code, ast.IfExp) else filter(None, [code])
                    for each in branches:
                        if not isinstance(each, ast.Constant):
                            assert place in COMPUTED, f"list the codes of {place}, line {call.lineno}, in COMPUTED"
                            found += [(name, place, None) for name in COMPUTED[place].split()]
                        elif each.value:
                            found.append((each.value, place, None if None in given else set(given)))
    return [*found, *((code, "mensetsu/web/errors.py", None) for code in WITHOUT_RAISE)]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_code_has_its_words_and_a_value_for_each_blank(language):
    staff = texts(language)
    taker = json.loads((files("mensetsu.web") / "page_text" / f"{language}.json").read_text("utf-8"))
    wordless, unfilled = [], []
    for code, place, values in raised():
        if text := staff.get(f"refusal.{code}") or staff.get(f"refusal.{code}.other"):
            blanks = set(re.findall(r"{(\w+)}", text))
            unfilled += [(code, place, name) for name in blanks if values is not None and name not in values]
        elif not (STAFF_KEYS.get(code) in staff or TAKER_KEYS.get(code) in taker or code in API_ONLY):
            wordless.append((code, place))
    assert (wordless, unfilled) == ([], [])


def test_every_listed_code_is_raised():
    assert {*STAFF_KEYS, *TAKER_KEYS, *API_ONLY} <= {code for code, *_ in raised()}
