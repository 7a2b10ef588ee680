"""Compares a roster file with a sitting's roster, to show what importing it would change."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping, Sequence

from pydantic_core import to_json

from mensetsu.admin.sittings.roster import Problem, Reading, RosterEntry, RosterFile, no_name
from mensetsu.data.files.headers import match_key
from mensetsu.data.records import Record
from mensetsu.data.store.sittings import Listed, merged

SHOWN_PROBLEMS = 1_000


class PreviewRow(Record):
    """One valid row of a roster file, compared with the sitting's current roster."""

    row: int
    id: str
    name: str
    extra: dict[str, str]
    """The values that the candidate will have in the file's other columns. A blank cell keeps the stored value."""
    listed: bool
    """Whether this id is already on the roster. If so, the candidate keeps their access code."""
    was: str | None
    """The candidate's current name on the roster, if the file gives a different one."""
    old: dict[str, str]
    """The candidate's current values in those other columns that the file changes."""
    like: str | None
    """An id that is on the roster but not in the file, and differs from this new id only in case or zeros."""

    @property
    def changes(self) -> bool:
        return not self.listed or bool(self.was or self.old)


class Preview(Record):
    """All that importing a roster file would change, and all that it would leave out."""

    count: int
    new: int
    renamed: int
    changed: int
    """The number of listed candidates whose name or other cells change."""
    blanks: int
    """The number of blank cells in the file for which a stored value is kept."""
    absent: int
    """The number of candidates who are on the roster but not in this file. An import does not remove them."""
    absentees: dict[str, str]
    """Their names, by id."""
    columns: list[str]
    """The headers of the file's columns other than the id and the name."""
    rows: list[PreviewRow]
    """The valid rows: first those that change a candidate or have `like`, then the new ones, and then the rest."""
    problem_count: int
    problems: list[Problem]
    """The first 1,000 problems. A single problem makes the import refuse the whole file."""
    reading: Reading
    seen: str
    """A digest of these changes. An import that is sent with it is refused if it would make other ones."""


def preview(file: RosterFile, listed: Mapping[str, Listed]) -> Preview:
    """Describe what importing a roster file would change. `listed` is the current roster, by id."""
    given = list(next(iter(file.entries.values())).extra) if file.entries else []
    titles = stored_titles(given, (each.extra for each in listed.values()))
    ids = {each.id for each in file.entries.values()}
    absentees = {roster_id: each.name for roster_id, each in listed.items() if roster_id not in ids}
    alike = {loose_id(roster_id): roster_id for roster_id in absentees}
    rows, problems, blanks = [], list(file.problems), 0
    for number, entry in file.entries.items():
        entry = entry._replace(extra={titles[title]: cell for title, cell in entry.extra.items()})
        if stored := listed.get(entry.id):
            rows.append(_updated(number, entry, stored))
            blanks += (not entry.name) + sum(cell != rows[-1].extra[title] for title, cell in entry.extra.items())
        elif entry.name:
            like = alike.get(loose_id(entry.id))
            rows.append(PreviewRow(row=number, **entry._asdict(), listed=False, was=None, old={}, like=like))
        else:
            problems.append(Problem.of(number, no_name(f"roster, row {number}")))
    changes = [
        (each.id, each.name, each.was, each.like, {title: (old, each.extra[title]) for title, old in each.old.items()})
        if each.listed
        else each
        for each in rows
        if each.changes
    ]
    return Preview(
        count=len(rows) + len(problems),
        new=sum(not each.listed for each in rows),
        renamed=sum(bool(each.was) for each in rows),
        changed=sum(each.listed and each.changes for each in rows),
        blanks=blanks,
        absent=len(absentees),
        absentees=absentees,
        columns=list(titles.values()),
        rows=sorted(rows, key=lambda each: 0 if each.was or each.old or each.like else 1 + each.listed),
        problem_count=len(problems),
        problems=sorted(problems, key=lambda each: each.row)[:SHOWN_PROBLEMS],
        reading=file.reading,
        seen=hashlib.sha256(to_json(changes)).hexdigest()[:16],
    )


def loose_id(roster_id: str) -> str:
    """Return what is left of an id after a spreadsheet or a typist has lost its leading zeros or its case."""
    return roster_id.lstrip("0").removesuffix(".0").casefold()


def stored_titles(titles: Sequence[str], extras: Iterable[Iterable[str]]) -> dict[str, str]:
    """Map each of a file's other columns to the stored column that it updates, so that "E-mail" updates "email"."""
    stored = dict.fromkeys(title for each in extras for title in each)
    spellings = {match_key(title): title for title in stored if title not in titles and match_key(title)}
    return {title: title if title in stored else spellings.pop(match_key(title), title) for title in titles}


def _updated(number: int, entry: RosterEntry, stored: Listed) -> PreviewRow:
    name, extra = merged(stored, entry.name, entry.extra)
    old = {title: stored.extra.get(title, "") for title in entry.extra}
    return PreviewRow(
        row=number,
        id=entry.id,
        name=name,
        extra={title: extra[title] for title in entry.extra},
        listed=True,
        was=None if name == stored.name else stored.name,
        old={title: value for title, value in old.items() if value != extra[title]},
        like=None,
    )
