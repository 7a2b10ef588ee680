"""The `mensetsu questions form` command, which shows and changes what a sitting's interviews ask."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from mensetsu.cli.admin.home import SittingId, open_home
from mensetsu.cli.common import Json, emit, show

if TYPE_CHECKING:
    from mensetsu.language.language import Language

Ids = Annotated[str | None, typer.Option(metavar="IDS", help="Ids separated by commas, or `all`, or `none`.")]


def _ids(text: str) -> list[str]:
    return [] if text == "none" else [each.strip() for each in text.split(",") if each.strip()]


def _questions_in(path: Path, language: Language) -> list[dict[str, Any]]:
    """Return the questions in a file of topics, or raise InputError with its first mistake."""
    from mensetsu.data.errors import InputError
    from mensetsu.language.packs.custom_topics import TopicChecker

    if (checked := TopicChecker(language).check(path)).mistakes:
        raise InputError(checked.mistakes[0])
    return [question.model_dump() for _, question in checked.questions]


def form(
    sitting_id: SittingId,
    topics: Ids = None,
    role_plays: Ids = None,
    pictures: Ids = None,
    required: Annotated[
        str | None, typer.Option(metavar="FILE", help="A file of topics whose questions everyone is asked, or `none`.")
    ] = None,
    without_pictures: Annotated[
        str | None, typer.Option(metavar="IDS", help="The candidates who get spoken tasks for pictures, or `none`.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Show or change a sitting's form: the topics, role plays and pictures that it uses, and its required questions."""
    from mensetsu.admin.sittings.forms import SittingForms
    from mensetsu.data.records.forms import PARTS
    from mensetsu.data.store.audit import COMMAND_LINE
    from mensetsu.language.loading import Languages
    from mensetsu.language.packs.custom_topics import added_topics
    from mensetsu.language.packs.pack import Pack
    from mensetsu.settings import Settings

    store = open_home()
    language = Languages()[store.sittings.get(sitting_id).language]
    pack = Pack.load(language, added_topics(Settings().home, language))
    given = zip(PARTS, (topics, role_plays, pictures), strict=True)
    changes: dict[str, Any] = {part: None if ids == "all" else _ids(ids) for part, ids in given if ids is not None}
    if required is not None:
        changes["required"] = [] if required == "none" else _questions_in(Path(required), language)
    if without_pictures is not None:
        changes["without_pictures"] = _ids(without_pictures)
    forms = SittingForms(store, {language.code: pack})
    settings = forms.change(COMMAND_LINE, sitting_id, changes) if changes else forms.get(sitting_id)
    if as_json:
        emit(settings.model_dump(mode="json"))
        return
    for part in PARTS:
        for heading, used in ((part.replace("_", " ").capitalize(), True), ("  not used", False)):
            names = [name for name in getattr(pack, part) if settings.offers(part, name) == used]
            show(f"{heading}: {', '.join(names) or 'none'}")
    for question in settings.required:
        show(f"Required ({question.level}, {question.function}): {question.text}")
    if settings.without_pictures:
        show(f"Without pictures: {', '.join(settings.without_pictures)}")
