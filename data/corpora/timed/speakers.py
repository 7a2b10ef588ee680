"""Decides which of a transcript's speakers is the candidate and which the interviewer, by their names alone."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from mensetsu.data.corpora.timed.lines import Label, Line, Parsed, require_few
from mensetsu.data.corpora.timed.tiers import is_annotation, speaker_of, speech_lines
from mensetsu.data.corpora.vocabulary import listed
from mensetsu.data.errors import InputError
from mensetsu.data.files.tables import match_key

Role = Literal["candidate", "interviewer"]
ROLES: tuple[Role, Role] = ("candidate", "interviewer")
MAX_LABELS = 500

Found = dict[str, list[Label]]
"""The labels of one role, under the names by which they were found."""


class Names(NamedTuple):
    """What a file calls the two speakers. Several names for one, as after a rejoined call, are separated by `;`.

    A name that is blank, or is the role's own, leaves that speaker to be recognised.
    """

    candidate: str = ""
    interviewer: str = ""
    on_roster: str = ""
    """The candidate's own name, which a meeting tool may show."""


def _parts(name: str) -> list[str]:
    return [key for part in re.split(r"[\W_]+", name) if (key := match_key(part))]


def _whole_names(label: Label) -> tuple[str, ...]:
    return (label.name, label.speaker, *label.aliases)


def _matching(labels: Sequence[Label], called: Iterable[str]) -> list[Label]:
    """Return the labels that have one of the names `called`, or else those that have it as a part of their name."""
    keys = {match_key(each) or each for each in called}
    whole = [label for label in labels if keys & {match_key(name) or name for name in _whole_names(label)}]
    return whole or [
        label for label in labels if keys & {part for name in _whole_names(label) for part in _parts(name)}
    ]


def _speakers(labels: Iterable[Label]) -> set[str]:
    return {match_key(label.speaker) or label.speaker for label in labels}


def _named(labels: Sequence[Label], given: str) -> Found:
    """Return the labels for each name that the user gave. A name that fits no one, or several people, gets none."""
    names = [given] if _matching(labels, [given]) else list(filter(None, map(str.strip, re.split("[;；]", given))))
    found = {name: _matching(labels, [name]) for name in names or [given]}
    return {name: own if len(_speakers(own)) == 1 else [] for name, own in found.items()}


def _recognised(labels: Sequence[Label], role: Role, on_roster: str, tiers: bool) -> Found:
    """Return the labels that have a usual name for a role. There may be several interviewers, but one candidate."""
    own = _matching(labels, [role])
    if role == "candidate" and not own and (parts := sorted(_parts(on_roster))):
        same = [each for each in labels if any(sorted(_parts(name)) == parts for name in _whole_names(each))]
        own = same or [each for each in labels if match_key(each.speaker) == match_key(on_roster)]
    usual = _matching([each for each in labels if not is_annotation(each)], listed(role))
    if role == "interviewer" and not tiers:
        own += usual
    own = own or usual
    return {role: own} if own and (tiers or role == "interviewer" or len(_speakers(own)) == 1) else {}


def _with_dependents(own: Sequence[Label], labels: Sequence[Label]) -> list[Label]:
    speakers = {label.name: label.speaker for label in own}
    return [each for each in labels if each.name in speakers or speakers.get(each.root or "") == each.speaker]


def _labels_of_roles(labels: Sequence[Label], tiers: bool, names: Names, name: str) -> dict[Role, Found]:
    """Find each role's labels: by the user's names, then by usual names, and then as the only other speaker."""

    def taken(role: Role) -> list[Label]:
        return [label for own in found.get(role, {}).values() for label in _with_dependents(own, labels)]

    def others() -> list[Label]:
        used = {label for role in ROLES for label in taken(role)}
        return [label for label in labels if label not in used]

    given = {role: each for role in ROLES if (each := getattr(names, role).strip()) not in ("", role)}
    found = {role: _named(labels, each) for role, each in given.items()}
    free = others()
    found |= {role: _recognised(free, role, names.on_roster, tiers) for role in ROLES if role not in given}
    known = _speakers(label for role in ROLES for label in taken(role))
    rest = [each for each in others() if not (tiers and is_annotation(each)) and not _speakers([each]) & known]
    if len(missing := [role for role in ROLES if not found[role]]) == 1 and len(_speakers(rest)) == 1:
        found[missing[0]] = {"": rest}
    for role in ROLES:
        if not found[role] or not all(found[role].values()) or set(taken("candidate")) & set(taken("interviewer")):
            shown = list(dict.fromkeys(label.name[:30] for label in labels if not label.root))[:8]
            seen = ", ".join(map(repr, shown))
            raise InputError(f"{role}: say what {name} calls the {role}: it has {seen}", f"{role}_unknown", names=seen)
    return {role: {called: _with_dependents(own, labels) for called, own in found[role].items()} for role in ROLES}


def by_role(parsed: Parsed, names: Names, name: str) -> list[tuple[Role, Line]]:
    """Return the lines of the candidate and the interviewer, each with its role. `name` is the file's, for errors.

    Tiers of other people are left out. Without tiers, a third speaker may be a typo or the candidate on another device,
    and is refused.
    """
    lines: dict[str, list[Line]] = defaultdict(list)
    for line in parsed.lines:
        lines[line.label].append(line)
    if not lines:
        raise InputError(f"{name}: no one speaks in it", "no_speakers")
    require_few(len(lines), name, MAX_LABELS)
    labels = [parsed.labels.get(each) or Label(each, speaker_of(each) if parsed.tiers else each) for each in lines]
    found = _labels_of_roles(labels, parsed.tiers, names, name)
    if parsed.tiers:
        chosen = (
            (role, speech_lines(own, called, lines, name)) for role in ROLES for called, own in found[role].items()
        )
        return list(dict.fromkeys((role, line) for role, own in chosen for line in own))
    roles = {label.name: role for role in ROLES for own in found[role].values() for label in own}
    if third := next((line for line in parsed.lines if line.label not in roles), None):
        problem = f"{third.label[:30]!r} is neither the candidate nor the interviewer"
        message = f"{third.where}: {problem}: add the name to those of one of them, after a semicolon"
        raise InputError(message, "speaker_third", speaker=third.label[:30])
    return [(roles[line.label], line) for line in parsed.lines]
