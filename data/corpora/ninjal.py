"""The marks that NINJAL's two corpora of Japanese have in common."""

import re

from mensetsu.data.errors import InputError

LANGUAGE = "ja"
MASK = "○○"

HALF_WIDTH = str.maketrans("［］｛｝＝\u2329\u232a", "[]{}=〈〉")
# A backchannel, a sound, or a marker.
UNSPOKEN = re.compile(r"〈[^〈〉]*〉|\{[^{}]*\}|★\d+★")
MASKED = re.compile(r"【[^【】]*】")
MARK = re.compile(r"[〈〉{}\[\]【】★]")


def spoken(text: str, form: re.Pattern[str], where: str) -> str:
    """The speaker's own words. `form` matches a corpus's note on a word, and its group holds what to keep."""
    text = MASKED.sub(MASK, UNSPOKEN.sub("", text.translate(HALF_WIDTH)))
    # Twice, as one note may lie inside another.
    text = form.sub(r"\1", form.sub(r"\1", text))
    if stray := MARK.search(text):
        raise InputError(f"{where}: {stray[0]} has no partner, or is no mark of this corpus")
    return re.sub(r"([、，])[、，\s]+", r"\1", text).strip().lstrip("、，")
