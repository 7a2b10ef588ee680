"""Handles the transcription marks common to I-JAS and the learner conversation database, both from NINJAL."""

import re

from mensetsu.data.corpora.dialogue import broken_line

LANGUAGE = "ja"
MASK = "○○"

HALF_WIDTH = str.maketrans("［］｛｝＝\u2329\u232a", "[]{}=〈〉")
# Text to drop: a backchannel in 〈〉, a sound in {}, or a numbered marker between stars.
UNSPOKEN = re.compile(r"〈[^〈〉]*〉|\{[^{}]*\}|★\d+★")
MASKED = re.compile(r"【[^【】]*】")
MARK = re.compile(r"[〈〉{}\[\]【】★]")


def spoken(text: str, form: re.Pattern[str], name: str, number: int) -> str:
    """Return a line without its transcription marks, and with each hidden name replaced by `MASK`.

    `form` matches the corpus's annotation of a word, and its first group is the text to keep. `name` and
    `number` are the file and the line, for errors.
    """
    text = MASKED.sub(MASK, UNSPOKEN.sub("", text.translate(HALF_WIDTH)))
    # Substitute twice, because one annotation may be nested in another.
    text = form.sub(r"\1", form.sub(r"\1", text))
    if stray := MARK.search(text):
        raise broken_line(name, number, f"{stray[0]} has no partner, or is no mark of this corpus")
    return re.sub(r"([、，])[、，\s]+", r"\1", text).strip().lstrip("、，")
