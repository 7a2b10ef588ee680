"""Finds the framing that a chatbot puts around an answer, such as "Here is a sample answer" or an offer to shorten it.

It does not tell a chatbot's prose from a person's: an answer whose framing was cut off passes.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.interviews import Exchange
from mensetsu.data.language_codes import CODES, PACKS

PUNCTUATION = re.compile(r"[^\w']+|_+")
NEEDLESS_SPACE = re.compile(r" (?=[^\x00-\u2fff])|(?<=[^\x00-\u2fff]) ")
"""A space beside a character of a script that is written without spaces."""


def _joined(kinds: Mapping[str, Sequence[str]], words: Mapping[str, str]) -> list[re.Pattern[str]]:
    patterns = (pattern for each in kinds.values() for pattern in each)
    return [re.compile(re.sub(r"\{([a-z]+)\}", lambda name: words[name[1]], pattern)) for pattern in patterns]


@cache
def _patterns(section: str) -> list[re.Pattern[str]]:
    """Return a section's patterns from every pack, since a chatbot frames its answer in the language it is asked in."""
    packs = [read_yaml(PACKS / code / "chatbot.yaml") for code in CODES]
    return [pattern for pack in packs for pattern in _joined(pack[section], pack["words"])]


def has_framing(answer: str) -> bool:
    """Return whether an answer, typed or transcribed, holds a chatbot's words to the person who asked it."""
    laid_out = unicodedata.normalize("NFKC", answer).casefold().replace("\u2019", "'")
    plain = NEEDLESS_SPACE.sub("", PUNCTUATION.sub(" ", laid_out)).strip()
    texts = {"phrases": plain, "layout": laid_out}
    return any(pattern.search(text) for section, text in texts.items() for pattern in _patterns(section))


def chatbot_turns(turns: Sequence[Exchange]) -> tuple[int, ...]:
    """Return the numbers of the turns whose answers have a chatbot's framing, even in an aside in another language."""
    return tuple(number for number, turn in enumerate(turns, 1) if has_framing(turn.full_response or turn.response))
