"""Reader for TalkBank's CHAT transcripts (.cha), with or without time bullets.

pylangacq is not used. Its words are the corrected ones, so `goed [: went]` would be rated as "went".
"""

from __future__ import annotations

import math
import re

from mensetsu.data.corpora.dialogue import broken_line, numbered_lines
from mensetsu.data.corpora.timed.lines import Label, Line, Parsed, interpolated, require_few
from mensetsu.data.corpora.timed.marks import require_short, spoken
from mensetsu.data.errors import InputError

SIGNATURE = re.compile(rb"\A[^\w\n]{0,9}\s*@(?:UTF8|Begin|Font|PID|Window|Languages|Participants)\b")
TIER = re.compile(r"([@*%])([^:：\t]{1,80})(?:[:：](.*))?\s*", re.DOTALL)
BULLET = re.compile(r"[\x15•·](?:%\w{1,9}:\"[^\"]{0,200}\"_)?(\d{1,12})_(\d{1,12})-?[\x15•·]")
LANGUAGES = {"eng": "en", "jpn": "ja", "en": "en", "ja": "ja"}
"""The test language of each code that an @Languages line may give."""
MAX_SPOKEN_CHARS = 1_000_000
CODE = r"\[[^\[\]]{0,500}\]"
NOTATION = (
    # A repeat, and what is marked to be left out, go with the word or <group> before them. A self-correction stays.
    (rf"(?:<[^<>]{{0,500}}>|(?<![^\s<])[^\s<>\[\]]{{1,100}}) ?(?:(?!\[/){CODE} ?){{0,3}}\[(?:/|e)\]", " "),
    (rf"{CODE}|[<>]|↫[^↫]{{0,100}}↫", " "),
    # Pauses, fillers, fragments, events, omitted words, and speech that was not made out.
    (r"\([\d:.]{1,12}\)|(?<!\S)(?:&\S*|0[^\W\d]\S*|(?:xxx|yyy|www|0)(?![^\s.?!]))", " "),
    # Special terminators, such as +... for trailing off, and then linkers.
    (r"(?<!\S)\+[/\"!.]{0,3}([.?])", r" \1"),
    (r"(?<!\S)\+\S{0,2}|(?<=\w)[+_](?=\w)", " "),
    (r"(?<=[\w)])[@$][\w:$&+]{1,30}|[()^“”ˈˌ≠]", ""),
    (r"[‡„]", ","),
    (r"(?<=[\u3040-\u9fff]) {0,9}\.", "。"),
)


def _tiers(text: str, name: str) -> list[tuple[int, str, str, str]]:
    """Return each tier's line number, sign, name and content. An indented line continues the tier above."""
    found: list[tuple[int, list[str]]] = []
    for number, line in numbered_lines(text):
        if line[0].isspace() and found:
            found[-1][1].append(line)
        else:
            found.append((number, [line.strip()]))
    tiers = []
    for number, lines in found:
        require_short(whole := " ".join(lines), f"{name}, line {number}")
        if not (tier := TIER.fullmatch(whole)) or (tier[1] == "*" and tier[3] is None):
            raise broken_line(name, number, "expected a line that starts with @, %, a tab, or a speaker such as *PAR:")
        tiers.append((number, tier[1], tier[2].strip(), " ".join((tier[3] or "").split())))
    return tiers


def _words(content: str, where: str) -> str:
    """Return what was really said in an utterance, as a sentence."""
    for notation, replacement in NOTATION:
        content = re.sub(notation, replacement, content)
    words = spoken(content, where) or ""
    return words[:1].upper() + words[1:]


def parse(text: str, name: str) -> Parsed:
    """Parse a CHAT file. An utterance with no bullet is placed between its neighbours."""
    lines, times, labels, languages = list[Line](), list[float](), dict[str, Label](), list[str]()
    tiers = _tiers(text, name)
    require_few(sum(len(content) for _, sign, _, content in tiers if sign == "*"), name, MAX_SPOKEN_CHARS)
    for number, sign, tier, content in tiers:
        if sign == "*":
            where, bullets = f"{name}, line {number}", BULLET.findall(content)
            times += [int(bullets[0][0]) / 1000, int(bullets[-1][1]) / 1000] if bullets else [math.nan] * 2
            lines.append(Line(where, tier, math.nan, math.nan, _words(BULLET.sub(" ", content), where)))
        elif (sign, tier) == ("@", "Participants"):
            entries = [words for entry in content.split(",") if (words := entry.split())]
            labels |= {code: Label(code, code, tuple(rest)) for code, *rest in entries}
        elif (sign, tier) == ("@", "Languages"):
            languages += [LANGUAGES[code] for code in re.findall(r"\w+", content) if code in LANGUAGES]
    if not lines:
        raise InputError(f"{name}: no line starts with a speaker, such as *PAR:", "no_speakers")
    # Guessed times would cut the recording at the wrong places, so a few bullets do not make a file timed.
    if timed := 2 * sum(map(math.isnan, times)) <= len(times):
        times = interpolated(times)
        lines = [line._replace(start_s=times[2 * at], end_s=times[2 * at + 1]) for at, line in enumerate(lines)]
    return Parsed(lines, labels, timed=timed, languages=tuple(languages))
