"""Reading and changing a sitting's form: its topics, role plays, pictures and required questions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, select

from mensetsu.admin.edits import Seen, require_unchanged
from mensetsu.data.errors import InputError
from mensetsu.data.records.forms import MAX_REQUIRED, PARTS, RequiredQuestion, SittingForm
from mensetsu.data.refusals import RefusedError
from mensetsu.data.store import Store, audit
from mensetsu.data.store.forms import allowances_in, form_in, replace_allowances, replace_form
from mensetsu.data.store.schema import candidates
from mensetsu.data.store.sittings import sitting_in
from mensetsu.data.terms import Sitting
from mensetsu.language.packs.checks import question_mistakes
from mensetsu.language.packs.content import Template
from mensetsu.language.packs.pack import Pack
from mensetsu.language.packs.task_checks import NO_TOPIC

MIN_TOPICS = 6
"""The fewest topics from which an interview can find a floor and a ceiling, if the candidate declines one or two."""


class FormSettings(SittingForm):
    """A sitting's form, with who is spared its pictures."""

    without_pictures: tuple[str, ...] = ()
    """The ids of the candidates who get the spoken alternative to every picture."""


def _settings_in(connection: Connection, sitting: Sitting) -> FormSettings:
    return FormSettings(**dict(form_in(connection, sitting)), without_pictures=allowances_in(connection, sitting.id))


def _check_part(part: str, chosen: Sequence[str], pack: Pack) -> None:
    if unknown := [name for name in chosen if name not in getattr(pack, part)]:
        message = f"{part}: the {pack.language.name} pack has no {unknown[0][:80]!r}"
        raise InputError(message, "form_unknown", name=unknown[0][:80])
    if part == "topics" and len(set(chosen)) < MIN_TOPICS:
        raise InputError(f"topics: choose at least {MIN_TOPICS}", "form_few_topics", limit=MIN_TOPICS)


def _check_required(questions: Sequence[RequiredQuestion], pack: Pack) -> None:
    if len(questions) > MAX_REQUIRED:
        raise InputError(f"required: give at most {MAX_REQUIRED} questions", "form_many_required", limit=MAX_REQUIRED)
    for number, question in enumerate(questions, 1):
        where = f"required, question {number}"
        if not f"{question.text}{question.simpler}".isprintable():
            raise InputError(f"{where}: it has a line break or an invisible character", "form_text", number=number)
        for address, mistake in question_mistakes(Template(**dict(question)), NO_TOPIC, pack.language, ()):
            raise InputError(f"{where}: {mistake}", f"form_{address[0] if address else 'no_simpler'}", number=number)
        if question.text in (each.text for each in questions[: number - 1]):
            raise InputError(f"{where}: it is given twice", "form_twice", number=number)


def _check_candidates(connection: Connection, sitting_id: str, ids: Sequence[str]) -> None:
    enrolled = set(connection.scalars(select(candidates.c.id).where(candidates.c.sitting_id == sitting_id)))
    if unknown := [each[:80] for each in ids if each not in enrolled]:
        raise InputError(f"without_pictures: the roster has no {unknown[0]!r}", "form_no_candidate", id=unknown[0])


class SittingForms:
    """The forms of sittings. `packs` has the language pack of any sitting that is changed."""

    def __init__(self, store: Store, packs: Mapping[str, Pack]) -> None:
        self._database, self._packs = store.database, packs

    def get(self, sitting_id: str) -> FormSettings:
        with self._database.read() as connection:
            return _settings_in(connection, sitting_in(connection, sitting_id))

    def change(self, by: str, sitting_id: str, changes: Mapping[str, Any], seen: Seen | None = None) -> FormSettings:
        """Change some fields of a sitting's form. Only `without_pictures` reaches interviews that have begun."""
        with self._database.write() as connection:
            sitting = sitting_in(connection, sitting_id)
            if sitting.trial:
                raise RefusedError("trial_sitting", "trial interviews have no form")
            old, pack = _settings_in(connection, sitting), self._packs[sitting.language]
            new = FormSettings.model_validate({**dict(old), **changes})
            require_unchanged(seen or {}, dict(old), dict(new))
            if not (changed := [name for name, value in new if value != getattr(old, name)]):
                return old
            for part in PARTS:
                if part in changed and (chosen := getattr(new, part)) is not None:
                    _check_part(part, chosen, pack)
            _check_required(new.required, pack)
            _check_candidates(connection, sitting_id, new.without_pictures)
            replace_form(connection, sitting, SittingForm.model_validate(dict(new)))
            replace_allowances(connection, sitting_id, new.without_pictures)
            audit.record(connection, by, "sitting.form", sitting_id, fields=changed)
            return _settings_in(connection, sitting)
