"""Reader for WebVTT, SRT and SBV subtitles, in the ways that meeting tools and transcribers name their speakers.

webvtt-py is not used. It drops a malformed cue, and text after a blank line, without a word, and its strict mode
refuses the short times that Teams has written.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mensetsu.data.corpora.dialogue import broken_line, joined, numbered_lines
from mensetsu.data.corpora.timed.lines import Line, Parsed, require_few, seconds
from mensetsu.data.corpora.timed.marks import is_note, require_short, spoken, unescaped
from mensetsu.data.errors import InputError

SIGNATURE = re.compile(rb"\A[^\w\n]{0,9}\s*WEBVTT|:\d\d?[.,]\d{1,3} *-+> *\d+:|\A\W{0,9}[\d:]+\.\d+,\d+:[\d:]+\.\d+\s")
STAMP = r"\d{1,3}:\d{1,2}(?::\d{1,2})?"
TIMING = re.compile(rf"({STAMP}(?:[.,]\d+)?) *(?:[-–—]{{1,3}}>|(?<=\.\d{{3}}),) *({STAMP}(?:[.,]\d+)?)(?:\s.*)?")
BROKEN_TIMING = re.compile(rf"{STAMP}[.,]\d{{3}}\b|\S{{0,20}}\d *-->|\S{{0,20}} *--> *\d")
NO_CUE = re.compile(r"NOTE(?:\s.*)?|STYLE|REGION")
VOICE = re.compile(r"<v(?:\.[\w.-]{1,50})?\s([^<>]{1,200})>")
MARKUP = re.compile(r"<rt>[^<]{0,200}|</?(?:[vcibu]|ruby|rt|lang|font|br)(?:[ ./][^<>]{0,200})?>|<[\d:.]{5,20}>")
# "Name: text", "[Name]: text" and "[Name] text", any of them after the dash or >> that shows a change of speaker.
NAMED = re.compile(r"(?:>>|-)? ?(?:[\[(【]([^\[\]【】:：]{1,80})[\])】]|([^:：]{1,80}?)) ?[:：](?!\d\d\b|//|[:：])")
IN_BRACKETS = re.compile(r"(?:>>|-)? ?[\[(（【]([^\[\]()（）【】]{1,80})[\])）】]")
NAME_IN_ID = re.compile(r'\d+ "(.{1,200})"')
"""The pattern of a cue's identifier that holds its speaker's name, as Webex writes it."""
MAX_CUES, MAX_NAME_WORDS = 20_000, 4
ALL_NAMED_CUES = 10
"""If a file has this many cues and each starts like "Name:", all of those are names, whatever their shape."""


class Cue(NamedTuple):
    """One subtitle."""

    where: str
    start_s: float
    end_s: float
    identifier: str
    lines: list[str]


def _cues(text: str, name: str) -> list[Cue]:
    """Split a file into cues. Text that follows a blank line, and starts no cue or note, continues the cue before."""
    lines = {number: line.strip() for number, line in numbered_lines(text)}
    cues, in_note, last = list[Cue](), True, 0
    for number, line in lines.items():
        where = f"{name}, line {number}"
        require_short(line, where)
        if timing := TIMING.fullmatch(line):
            before = lines.get(last, "")
            counted = before == str(len(cues) + 1) and (not cues or cues[-1].identifier.isdecimal())
            is_id = counted or (last == number - 1 and last - 1 not in lines)
            if is_id and not in_note and cues[-1].lines:
                cues[-1].lines.pop()
            start_s, end_s = (seconds(each, where) for each in timing.groups())
            cues.append(Cue(where, start_s, end_s, before if is_id else "", []))
            require_few(len(cues), name, MAX_CUES)
            in_note = False
        elif BROKEN_TIMING.match(line):
            raise broken_line(name, number, "expected two times, as in 00:00:05.000 --> 00:00:09.600")
        elif last != number - 1 and NO_CUE.fullmatch(line):
            in_note = True
        elif not in_note:
            cues[-1].lines.append(line)
        last = number
    return cues


def _plain(text: str) -> str:
    """Remove a cue's formatting, and decode its character references."""
    return unescaped(MARKUP.sub(lambda tag: " " if "<br" in tag[0] else "", text)).strip()


def _looks_like_a_name(prefix: str) -> bool:
    words = prefix.split()
    return 0 < len(words) <= MAX_NAME_WORDS and not any(word.islower() for word in words[1:]) and prefix[-1].isalnum()


def _prefix(line: str, form: re.Pattern[str]) -> tuple[str, str]:
    """Split a line into what may be a speaker's name, and the rest."""
    match = form.match(line)
    prefix = match[match.lastindex or 0].strip() if match else ""
    in_brackets = match and match[1] is not None
    return (prefix, line[match.end() :]) if match and not (in_brackets and is_note(prefix)) else ("", line)


def _by_prefix(cues: Sequence[Cue]) -> Iterator[list[tuple[str, str]]]:
    """Yield each cue as pieces of text, each with the name written before it, if any.

    A colon in mid-sentence is told from a name by the shape of what precedes it, and by whether that recurs.
    """
    plain = [[_plain(line) for line in cue.lines] or [""] for cue in cues]
    form = max(NAMED, IN_BRACKETS, key=lambda each: sum(bool(_prefix(lines[0], each)[0]) for lines in plain))
    firsts = Counter(_prefix(lines[0], form)[0] for lines in plain)
    names = {each for each, count in firsts.items() if count > 1 or _looks_like_a_name(each)}
    if "" not in firsts and (len(names) < 2 or len(cues) >= ALL_NAMED_CUES):
        names = set(firsts)
    # A cue may hold both speakers, each on a line that starts with a dash.
    names |= {_prefix(line, form)[0] for lines in plain for line in lines[1:] if line.startswith(("-", ">>"))}
    for lines in plain:
        yield [piece if (piece := _prefix(line, form))[0] in names else ("", line) for line in lines]


def _by_voice(cues: Sequence[Cue]) -> Iterator[list[tuple[str, str]]]:
    """Yield each cue as pieces of text, each with the name in its <v> tag or the cue's identifier, if any."""
    for cue in cues:
        named = NAME_IN_ID.match(cue.identifier)
        parts = [named[1] if named else "", *VOICE.split(joined(cue.lines))]
        yield [(_plain(voice), _plain(text)) for voice, text in zip(parts[::2], parts[1::2], strict=True)]


def _shared_out(cue: Cue, pieces: Sequence[tuple[str, str]], speaker: str) -> Iterator[Line]:
    """Yield a line for each speaker in a cue, sharing its time by the length of their words.

    Text with no name before it belongs to whoever spoke last, which at first is `speaker`.
    """
    runs: list[tuple[str, list[str]]] = []
    for name, text in pieces:
        if name or text:
            speaker = name or speaker
            if not runs or runs[-1][0] != speaker:
                runs.append((speaker, []))
            runs[-1][1].append(text)
    texts = [(name, joined(parts)) for name, parts in runs]
    total, done = sum(len(text) + 1 for _, text in texts), 0
    for name, text in texts:
        shares = (done / total, (done := done + len(text) + 1) / total)
        start_s, end_s = (cue.start_s * (1 - share) + cue.end_s * share for share in shares)
        yield Line(cue.where, name, round(start_s, 3), round(end_s, 3), spoken(text, cue.where))


def parse(text: str, name: str) -> Parsed:
    """Parse subtitles. Cues before the first name, such as a title, are left out."""
    cues = _cues(text, name)
    tagged = VOICE.search(text) or any(NAME_IN_ID.match(cue.identifier) for cue in cues)
    lines: list[Line] = []
    for cue, pieces in zip(cues, _by_voice(cues) if tagged else _by_prefix(cues), strict=True):
        require_few(len(lines) + len(pieces), name)
        lines += _shared_out(cue, pieces, lines[-1].label if lines else "")
    if not (named := [line for line in lines if line.label]):
        raise InputError(f"{name}: no cue names its speaker, as in 'Name: text' or '<v Name>text'", "no_speakers")
    return Parsed(named)
