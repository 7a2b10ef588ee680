"""The pages use nothing that breaks in Safari 16, which no browser in the tests is old enough to show.

The versions come from MDN's browser-compat-data. What an older Safari just ignores, such as `text-wrap`, is allowed.
"""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = ("admin/web", "interview/web", "mensetsu/web/static", "mensetsu/practice/web")
LACKING = {
    "a text-decoration of several values, from 26.2": ("css", r"text-decoration: [\w-]+ [^}]"),
    "light-dark(), from 17.5": ("css", r"light-dark\("),
    "nested rules, from 16.5": ("css", r"[{;]\s*&"),
    "user-select without its prefix": ("css", r"(?<!-webkit-user-select: none;) user-select:"),
    "AbortSignal.any, from 17.4": ("js", r"AbortSignal\.any"),
    "Promise.withResolvers and groupBy, from 17.4": ("js", r"Promise\.withResolvers|(Object|Map)\.groupBy"),
    "lookbehind, from 16.4": ("js", r"\(\?<[=!]"),
}


@pytest.mark.parametrize("feature", LACKING)
def test_no_page_uses_what_safari_lacks(feature):
    kind, pattern = LACKING[feature]
    paths = [path for folder in FOLDERS for path in (ROOT / folder).rglob(f"*.{kind}")]
    assert paths
    assert not [path.name for path in paths if re.search(pattern, path.read_text("utf-8"))]
