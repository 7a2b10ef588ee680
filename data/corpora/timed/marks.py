"""Removes a transcriber's marks, such as (0.3), ((laughs)) and wo::rd, so that only spoken words are rated.

It knows the usual conventions of conversation analysis, subtitles and Japanese speech corpora. chat.py has CHAT's.
"""

from __future__ import annotations

import html
import re
import unicodedata

from mensetsu.data.corpora.dialogue import WORD, joined
from mensetsu.data.corpora.ninjal import MASK, MASKED
from mensetsu.data.corpora.vocabulary import pattern
from mensetsu.data.errors import TooLargeError
from mensetsu.data.interviews import MAX_TEXT_CHARS, MAX_TURNS

HALF_WIDTH = str.maketrans("（）［］｛｝＜＞＝\u2329\u232a", "()[]{}<>=〈〉")
# Comments, sounds, the listener's backchannels, readings, and pairs of tags such as <un>xxx</un>.
UNSPOKEN = re.compile(r"\(\([^()]{0,500}\)\)|\{[^{}]{0,500}\}|〈[^〈〉]{0,500}〉|《[^《》]{0,500}》|</[\w-]{1,20}>")
BRACKETED = re.compile(r"\(([^()]{0,500})\)|\[([^\[\]]{0,500})\]|<([^<>]{0,500})>|\*([^*]{1,30})\*")
# A pause or a time, a breath within a word, or a place where nothing could be made out.
WORDLESS = re.compile(r"[\W_]*|(?:P ?)?\d{1,2}(?:[.,:]\d{1,3}){0,3} ?(?:s|sec|secs|seconds?|秒)?|\.\d{1,3}|\.?h+", re.I)
# The tag at the start of a bracket in the Corpus of Spontaneous Japanese, as in (F えーと) and (W said;intended).
TAGGED = re.compile(r"(?:[FDWMORXKLBS?]|D2) ([^;\x00-\x7f][^;]*).*")
MAX_NOTE_WORDS = 4
SIGNS = (
    # Breaths, laughter, and syllables that could not be made out.
    (r"(?<![\w'])(?:[.°·]h+|h{2,}|x{2,}|[@＊#]{1,20}|[?*]{2,20})(?![\w'])", " "),
    # A lengthened sound, and speech that is latched to the turn before or after.
    (r"(?<=[^\W\d])(?:[:：]{2,}|[:：](?=[^\W\d]|$))|[ːˑ]", ""),
    (r"(?<=[^\W\d])=+|=(?=[^\W\d])|(?<!\S)=+$|^=+(?!\S)|(?<=[.,?!。、？！])=+", " "),
    # Pitch, loudness, pace, and brackets whose partner is in another line.
    (r"[↑↓↗↘→⇗⇘°º∙∆∇◉⁎⁇☺♪♫≈≋⌈⌉⌊⌋\[\]<>|]", ""),
    (r"(?<!\S)[/+]+(?!\S)|[\x00-\x1f\x7f]", " "),
)


def require_short(text: str, where: str) -> None:
    """Raise TooLargeError if one line holds more than a whole answer may."""
    if len(text) > MAX_TEXT_CHARS:
        message = f"{where}: a line may hold at most {MAX_TEXT_CHARS:,} characters"
        raise TooLargeError(message, "interview_too_long", turns=MAX_TURNS, characters=MAX_TEXT_CHARS)


def unescaped(text: str) -> str:
    """Decode character references such as &amp;, and remove a terminal's colour codes."""
    text = re.sub(r"\x1b\[[\d;]{0,20}m", "", text)
    return re.sub(r"&#?\w{1,9};", lambda reference: html.unescape(reference[0]), text)


def is_note(inside: str) -> bool:
    """Return whether what stands in a pair of brackets is a pause or a note, and not words that were said."""
    words = inside.split()
    about_sound = len(words) <= MAX_NOTE_WORDS and "I" not in words and pattern("notes").search(inside)
    return bool(about_sound or WORDLESS.fullmatch(unicodedata.normalize("NFKC", inside).strip()))


def _unbracketed(match: re.Match[str], closed_tags: set[str]) -> str:
    inside = match[match.lastindex or 0]
    if tagged := TAGGED.fullmatch(inside):
        return tagged[1]
    if inside == "h" or inside in closed_tags:
        return ""
    return " " if is_note(inside) else inside


def tidied(text: str) -> str:
    """Close up the spaces and punctuation that removed marks leave behind."""
    text = re.sub(r" (?=[.,?!](?!\w)|[。、？！])", "", joined([text]))
    text = re.sub(r"[,、，]{1,9}([.,?!。、，？！])", r"\1", text)
    return text.lstrip(".,?!。、，？！ ") if WORD.search(text) else ""


def spoken(text: str | None, where: str) -> str | None:
    """Return the words of a line without its marks, or None if it is blank. `where` is its place, for errors."""
    if not text or text.isspace():
        return None
    require_short(text, where)
    text = " ".join(unescaped(text).translate(HALF_WIDTH).split())
    closed_tags = set(re.findall(r"</([\w-]{1,20})>", text))
    text = MASKED.sub(lambda match: " " if is_note(match[0][1:-1]) else MASK, UNSPOKEN.sub(" ", text))
    # Substitute twice, because one bracket may hold another.
    for _ in range(2):
        text = BRACKETED.sub(lambda match: _unbracketed(match, closed_tags), text)
    for sign, replacement in SIGNS:
        text = re.sub(sign, replacement, text, flags=re.IGNORECASE)
    return tidied(text)
