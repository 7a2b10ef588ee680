"""Reader for the NICT JLE Corpus of learners' English, whose tags look like XML but do not parse as XML."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import PurePath

from mensetsu.data.corpora.dialogue import Utterance, broken_line, exchanges, interview, numbered_lines
from mensetsu.data.errors import InputError
from mensetsu.data.files.tables import read_id
from mensetsu.data.interviews import LabelledInterview

LANGUAGE = "en"
# Replaces each name that the corpus hides. The shipped models were trained on transcripts with this replacement.
MASK = "Aoki"
COPY_PREFIX = "E_"
"""The id prefix of the second, error-tagged transcript that some interviews have."""

LINE_START = re.compile(r"\s*<(interview|[AB])>")
TOKEN = re.compile(r"<(?P<closing>/?)(?P<tag>[\w?.]+)(?: [^<>]*)?>|[^<]+|<")
# Tags whose text is dropped: fillers, repeats, sounds, notes and hidden names.
# Self-corrections are kept, because a speech recogniser transcribes them too.
UNSPOKEN = {"F", "R", "R?", "nvs", "ctxt", "H"}
BACKCHANNEL = re.compile(
    r"\W*(?:(?:yes|yeah|yep|no|oh|wow|sure|really|I see|that's fine|"
    r"(?:that's |very )?(?:OK|good|great|nice|(?:all )?right))\b\W*)*",
    re.IGNORECASE,
)


def read(text: str, name: str) -> Iterator[LabelledInterview]:
    """Yield the one interview in a file. Speaker A is the examiner, and B the candidate."""
    said = exchanges(_without_backchannels(_utterances(text, name)))
    turns = [{part: _sentences(words) for part, words in turn.items()} for turn in said]
    facts = {
        tag.lower(): match[1].strip()
        for tag in ("SST_level", "sex")
        if (match := re.search(f"<{tag}>([^<]*)</{tag}>", text)) and match[1].strip()
    }
    yield interview(name, id=read_id(PurePath(name).stem, name), language=LANGUAGE, turns=turns, **facts)


def _without_backchannels(utterances: Iterator[Utterance]) -> Iterator[Utterance]:
    """Drop listening noises such as "yeah", so that they do not split the other speaker's turn.

    The candidate's "yeah" or silence is kept after a question, where it is an answer, and within their own turn.
    """
    last = Utterance(True, "")
    for utterance in utterances:
        answers = not utterance.by_examiner and (not last.by_examiner or "?" in (last.text or ""))
        if answers or not BACKCHANNEL.fullmatch(utterance.text or ""):
            yield (last := utterance)


def _utterances(text: str, name: str) -> Iterator[Utterance]:
    # A repeat may run on past the other speaker's line, so each speaker has their own open tags.
    hidden: dict[str, list[tuple[str, int]]] = {"A": [], "B": [], "": []}
    speaker = ""
    started = False
    for number, line in numbered_lines(text):
        # A few published lines lack their opening or their closing tag, or close with the other speaker's.
        if named := re.search("</?([AB])>", line):
            speaker, started = named[1], True
        if not started:
            continue
        said = _spoken(line, number, hidden[speaker])
        if re.search("[<>]", said):
            raise broken_line(name, number, "a tag is broken")
        if speaker:
            yield Utterance(speaker == "A", _tidied(said))
        elif re.search(r"\w", said):
            raise broken_line(name, number, "speech outside <A> and <B>")
        if re.search("</[AB]>", line):
            speaker = ""
    for tag, number in chain(*hidden.values()):
        raise broken_line(name, number, f"<{tag}> is never closed")
    if not started:
        raise InputError(f"{name}: no line has an <A> or <B> tag", "not_transcript")


def _spoken(line: str, number: int, hidden: list[tuple[str, int]]) -> str:
    """Return a line without its tags, and without the text inside the `UNSPOKEN` ones.

    `hidden` is the stack of such tags that are still open, each with its line number. It is updated in place.
    """
    kept = []
    for token in TOKEN.finditer(line):
        tag = token["tag"]
        if tag is None and not hidden:
            kept.append(token[0])
        elif tag in UNSPOKEN and not token["closing"]:
            if tag == "H" and not hidden:
                kept.append(MASK)
            hidden.append((tag, number))
        elif hidden and tag == hidden[-1][0]:
            hidden.pop()
    return "".join(kept)


def _tidied(said: str) -> str:
    """Remove the stray spaces and punctuation that dropped words leave behind."""
    said = re.sub(r"\bO K\b", "OK", " ".join(said.split()))
    said = re.sub(r"([.,?!])(?: [.,?!]+)+", r"\1", said)
    return re.sub(r" ([.,?!])", r"\1", said).lstrip(".,?! ")


def _sentences(text: str) -> str:
    """Capitalise each sentence, since one that began with a dropped filler now starts in lower case."""
    return re.sub(r"(?:^|(?<=[.?!] ))[a-z]", lambda letter: letter[0].upper(), text)
