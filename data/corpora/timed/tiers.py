"""Chooses, among a speaker's tiers in an ELAN file or a TextGrid, the one that holds what they said."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from mensetsu.data.corpora.dialogue import joined
from mensetsu.data.corpora.timed.lines import Label, Line, Parsed
from mensetsu.data.corpora.timed.marks import spoken
from mensetsu.data.errors import InputError
from mensetsu.data.files.tables import match_key


def _naming(latin: str, other: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?:{latin})(?![a-z])|{other}", re.IGNORECASE)


UTTERANCES = _naming(r"tx|txt|text|transcri\w+|orth\w*|utt|utterances?|speech|sentences?", "発話|起こし|転記|文字化")
WORDS = _naming(r"words?|wd|tokens?", "単語")
ANNOTATIONS = _naming(
    r"ft|fte|fn|nt|ge|gl|gls|mb|ps|pos|transl\w+|gloss\w*|notes?|comments?|labels?|morph\w*|lemmas?|phon\w+|ipa|"
    r"syll\w+|correct\w+|normali\w+|target|errors?|gestures?|gaze|topics?|tasks?|noises?|events?|pauses?",
    "訳|メモ|備考|注|コメント|品詞|形態素|音素|訂正|修正|誤用|話題|身振|視線|ポーズ",
)
REFERENCES = _naming(r"ref|id|segnum", "番号")
SPEAKER_TIERS = {"speaker", "speakers", "話者", "発話者"}
"""The names of a tier whose labels say who is speaking."""
PLACEHOLDERS = {"sounding", "speech", "speaking", "x", "発話"}
"""The labels that only show that someone speaks."""
MAX_GAP_S, MAX_JOINED_S, MAX_JOINED_CHARS = 0.1, 30, 500
"""Annotations with no more of a gap than this are joined, up to this length, since each may be just a word."""


def speaker_of(tier: str) -> str:
    """Return the speaker in a tier's name, as ELAN (tx@Name) and aligners (Name - words) write it."""
    return tier.rpartition("@")[2].partition(" - ")[0]


def _purpose(label: Label) -> str:
    """Return the part of a tier's name that says what it holds."""
    return label.name.partition("@")[0]


def is_annotation(label: Label) -> bool:
    """Return whether a tier holds remarks on speech, such as a translation, going by its name and its type."""
    return bool(ANNOTATIONS.search(_purpose(label)) or (label.root and ANNOTATIONS.search(label.kind)))


def _holds_words(label: Label, lines: Sequence[Line]) -> bool:
    """Return whether a tier has text, other than numbered references or one placeholder."""
    texts = [line.text.strip() for line in lines if line.text and line.text.strip()]
    numbered = all(re.search(r"\d", text) for text in texts) and len({re.sub(r"\d+", "", text) for text in texts}) < 2
    placeholders = {*PLACEHOLDERS, match_key(label.name), match_key(label.speaker)}
    return not (numbered or REFERENCES.search(_purpose(label)) or {match_key(text) for text in texts} <= placeholders)


def _likeness(label: Label) -> tuple[bool, ...]:
    """Return the signs in a tier's name and type that it is a transcription, strongest first."""
    return tuple(bool(sign.search(text)) for text in (_purpose(label), label.kind) for sign in (UTTERANCES, WORDS))


def _joined(lines: Sequence[Line]) -> list[Line]:
    found: list[Line] = []
    for line in sorted(lines, key=lambda each: each.start_s):
        last = found[-1] if found else None
        adjoins = last and last.start_s <= last.end_s <= line.start_s <= min(line.end_s, last.end_s + MAX_GAP_S)
        goes_on = last and last.text and last.text[-1].isalnum() and len(last.text) < MAX_JOINED_CHARS
        if last and adjoins and goes_on and line.text and line.end_s - last.start_s <= MAX_JOINED_S:
            found[-1] = last._replace(end_s=line.end_s, text=joined([str(last.text), line.text]))
        else:
            found.append(line)
    return found


def speech_lines(tiers: Sequence[Label], called: str, lines: Mapping[str, Sequence[Line]], name: str) -> list[Line]:
    """Return one speaker's speech from their `tiers`. `called` is the name by which they were found.

    A tier that depends on another is trusted only if it is named like a transcription, or is the one `called`. Failing
    that, the lines have times and no words, and the recogniser can supply those.
    """

    def is_called(label: Label) -> bool:
        return match_key(label.name) == match_key(called)

    usable = [each for each in tiers if is_called(each) or not is_annotation(each)]
    trusted = [each for each in usable if is_called(each) or not each.root or any(_likeness(each))]
    worded = [each for each in trusted if _holds_words(each, lines[each.name])]
    ranks = {
        each.name: (is_called(each), not each.root, each.name == each.speaker, _likeness(each))
        for each in worded or usable or tiers
    }
    best = max(ranks.values())
    first, *others = (each for each in tiers if ranks.get(each.name) == best)
    if others:
        both = f"{first.name[:30]!r}, {others[0].name[:30]!r}"
        message = f"{name}: two tiers may hold the speech of {first.speaker[:30]!r}: name one of {both}"
        raise InputError(message, "tier_unclear", names=both)
    own = [line._replace(text=spoken(line.text, line.where) if worded else None) for line in lines[first.name]]
    spans = {(line.start_s, line.end_s) for line in own}
    untranscribed = [line for line in lines.get(first.timed_by or "", ()) if (line.start_s, line.end_s) not in spans]
    return _joined([*own, *(line._replace(text=None) for line in untranscribed)])


def by_speaker_tier(parsed: Parsed) -> Parsed:
    """Turn a file with one tier of speakers' names, and perhaps one of their words, into one without tiers.

    Return any other file as it is.
    """
    named = {name for name in {line.label for line in parsed.lines} if match_key(name) in SPEAKER_TIERS}
    turns = [line for line in parsed.lines if line.label in named and line.text and line.text.strip()]
    if len(named) != 1 or not 2 <= len({line.text for line in turns}) <= min(3, len(turns) - 1):
        return parsed
    transcriptions = (line for line in parsed.lines if UTTERANCES.fullmatch(line.label))
    words = {(line.start_s, line.end_s): line.text for line in transcriptions}
    said = ((line, spoken(words.get((line.start_s, line.end_s)), line.where)) for line in turns)
    return Parsed([line._replace(label=str(line.text).strip()[:200], text=text) for line, text in said])
