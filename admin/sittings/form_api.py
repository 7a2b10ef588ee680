"""Routes for a sitting's form, and for the pictures that an interview showed."""

from fastapi import APIRouter, Depends
from pydantic import ConfigDict

from mensetsu.admin.dependencies import Served, TheSitting
from mensetsu.admin.edits import Seen
from mensetsu.admin.sittings.forms import MIN_TOPICS, FormSettings, SittingForms
from mensetsu.data.levels import FUNCTIONS, Function, Major
from mensetsu.data.records import Record
from mensetsu.data.records.forms import MAX_REQUIRED
from mensetsu.language.packs.pictures import Picture
from mensetsu.web.access import Admin, Stored, staff

router = APIRouter(dependencies=[Depends(staff)])


class ChangedForm(FormSettings):
    # A misspelt field would otherwise leave the form as it was, unannounced.
    model_config = ConfigDict(extra="forbid")

    seen: Seen = {}


class TopicChoice(Record):
    id: str
    name: str


class RolePlayChoice(Record):
    id: str
    level: Major
    setup: str


class PictureView(Record):
    id: str
    name: str
    url: str
    """The picture as a `data:` URL."""
    shows: tuple[str, ...]


class FormChoices(Record):
    """What a sitting's form can be made of."""

    topics: list[TopicChoice]
    role_plays: list[RolePlayChoice]
    pictures: list[PictureView]
    functions: dict[Major, list[Function]]
    """The functions that a required question of each level can have."""
    min_topics: int = MIN_TOPICS
    max_required: int = MAX_REQUIRED


def _view(picture: Picture) -> PictureView:
    return PictureView(id=picture.id, name=picture.name, url=picture.url, shows=picture.shows)


@router.get("/sittings/{sitting_id}/form")
def get_form(sitting_id: str, _: Admin, server: Served, store: Stored) -> FormSettings:
    """Return what a sitting's interviews ask. A list of ids that is null stands for all that the pack has."""
    return SittingForms(store, server.service.packs).get(sitting_id)


@router.patch("/sittings/{sitting_id}/form")
def change_form(sitting_id: str, body: ChangedForm, user: Admin, server: Served, store: Stored) -> FormSettings:
    """Change the fields that you send. Interviews that have begun keep the form that they began with."""
    changes = body.model_dump(exclude_unset=True, exclude={"seen"})
    return SittingForms(store, server.service.packs).change(user.name, sitting_id, changes, body.seen)


@router.get("/sittings/{sitting_id}/form/choices")
def form_choices(_: Admin, sitting: TheSitting, server: Served) -> FormChoices:
    """List the topics, role plays and pictures in the sitting's language, with the institution's own."""
    pack = server.service.packs[sitting.language]
    return FormChoices(
        topics=[TopicChoice(id=each.id, name=each.name) for each in pack.topics.values()],
        role_plays=[
            RolePlayChoice(id=each.id, level=each.level, setup=each.setup) for each in pack.role_plays.values()
        ],
        pictures=list(map(_view, pack.pictures.values())),
        functions={level: list(FUNCTIONS[level]) for level in Major},
    )


@router.get("/sessions/{session_id}/pictures")
def session_pictures(session_id: str, server: Served, store: Stored) -> dict[int, PictureView | None]:
    """Return the pictures that an interview showed, by turn. One that has since been removed is null."""
    session = store.sessions.get(session_id)
    pictures = server.service.packs[session.language].pictures
    shown = {turn.number: pictures.get(turn.question.picture) for turn in session.turns if turn.question.picture}
    return {number: _view(picture) if picture else None for number, picture in shown.items()}
