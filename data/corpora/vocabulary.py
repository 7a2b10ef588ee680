"""The words and patterns that the importer looks for, from the `transcripts.yaml` of every language pack.

All languages apply at once, because a file seldom names its language and an interviewer may react in their own.
"""

from __future__ import annotations

import re
from functools import cache
from typing import Any, Literal

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import CODES, PACKS


@cache
def _packs() -> list[dict[str, Any]]:
    return [read_yaml(path) for code in CODES if (path := PACKS / code / "transcripts.yaml").exists()]


def listed(name: Literal["backchannels", "candidate", "interviewer"]) -> list[str]:
    """Return the words that the packs list under `name`."""
    return [word for pack in _packs() for word in pack[name]]


@cache
def pattern(name: Literal["asking", "unfinished", "notes"]) -> re.Pattern[str]:
    """Return a pattern that matches wherever any pack's pattern `name` does."""
    return re.compile("|".join(pack[name] for pack in _packs()), re.IGNORECASE | re.VERBOSE)
