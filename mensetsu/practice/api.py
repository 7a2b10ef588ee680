"""The routes of practice. The server keeps no conversation: each answer holds the `talk` to send with the next line."""

# No postponed annotations: FastAPI must see the dependencies that are defined inside the function.
import threading
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Header, Request, Response
from pydantic import Field

from mensetsu.data.errors import InputError, NotFoundError, TooLargeError
from mensetsu.data.interviews import MAX_TEXT_CHARS, Language
from mensetsu.data.language_codes import known_language
from mensetsu.data.records import Outcome, Record
from mensetsu.language.packs.pack import Pack
from mensetsu.language.text_level.word_lists import MAX_WORD_CHARS, known_band
from mensetsu.practice.access import Learner, count_request, learner_of
from mensetsu.practice.replies.choice import is_unsuitable
from mensetsu.practice.service import UNUSABLE, PracticeService
from mensetsu.practice.talk import MAX_LINE_CHARS, Count, Move, Name, Talk, Turn, band_named
from mensetsu.runtime.engines import BusyError
from mensetsu.settings import Settings
from mensetsu.web.access import Bearer, Cookie, may_try
from mensetsu.web.errors import require_ready
from mensetsu.web.guards import read_file

AT_ONCE = 4
"""Practice must not hold the threads that interviews need."""
MAX_AUDIO_BYTES = 12_000_000
AUDIO = {"requestBody": {"required": True, "content": {"audio/*": {"schema": {"type": "string", "format": "binary"}}}}}


class Item(Record):
    id: str
    name: str
    band: str
    practice: bool
    explanation: str
    examples: tuple[str, ...]


class Offered(Record):
    name: str
    bands: tuple[str, ...]
    grammar: list[Item]


class PracticeOptions(Record):
    languages: dict[str, Offered]
    language: str | None
    """That of the caller's test."""
    band: str | None
    """That of their level, once they have been told it."""
    max_line_chars: int = MAX_LINE_CHARS
    max_text_chars: int = MAX_TEXT_CHARS


class Opening(Record):
    language: Language
    band: Name
    grammar: Name | None = None
    seed: Count | None = None


class Said(Record):
    talk: Talk
    text: str = ""
    outcome: Outcome = Outcome.ANSWERED
    page_language: Name | None = None
    request: Literal["exercise", "dont_know", "decline", "slower", "easier", "harder"] | None = None
    """A button, in place of the words that would ask for the same."""


class Reply(Record):
    talk: Talk
    reply: str
    ruby: list[tuple[str, str]]
    move: Move
    band: str
    corrections: list[dict[str, Any]]
    entry: dict[str, Any] | None
    offer: str | None


class Heard(Record):
    text: str
    outcome: Outcome


class Speech(Record):
    talk: Talk
    text: str = Field(max_length=MAX_LINE_CHARS)


class Tap(Record):
    language: Language
    text: str = Field(max_length=MAX_TEXT_CHARS)
    at: int = Field(default=0, ge=0)


class Passage(Record):
    language: Language
    text: str
    reader_band: Name | None = None
    word_list: dict[Name, list[Annotated[str, Field(max_length=MAX_WORD_CHARS)]]] | None = None
    """By band. It takes the place of the institution's list."""


def _reply(turn: Turn, pack: Pack) -> Reply:
    return Reply(talk=turn.talk, ruby=pack.ruby(turn.reply), **turn.shown(pack.language))


async def _audio(request: Request) -> bytes:
    return await read_file(request, MAX_AUDIO_BYTES)


def practice_routes(practice: PracticeService, ready: threading.Event, settings: Settings) -> APIRouter:
    places = threading.BoundedSemaphore(AT_ONCE)

    def learner(
        request: Request, bearer: Bearer, cookie: Cookie, x_candidate_code: Annotated[str | None, Header()] = None
    ) -> Learner:
        if not settings.practice:
            raise NotFoundError("practice is switched off on this server")
        found = learner_of(request, x_candidate_code, bearer, cookie, may_try(request, settings.trial))
        count_request(request.app.state.store, found)
        return found

    def place() -> Iterator[None]:
        require_ready(ready)
        if not places.acquire(blocking=False):
            raise BusyError("many people are practising")
        try:
            yield
        finally:
            places.release()

    router = APIRouter(prefix="/api/v1/practice", tags=["practice"], dependencies=[Depends(learner)])
    working = [Depends(place)]

    def pack_of(code: str) -> Pack:
        return practice.packs[known_language(code)]

    @router.get("/options")
    def options(caller: Annotated[Learner, Depends(learner)]) -> PracticeOptions:
        """What may be practised, and where the caller starts. It loads no model."""
        languages = {code: pack.language for code, pack in practice.packs.items()}
        own = languages.get(str(caller.language))
        return PracticeOptions(
            languages={
                code: Offered(
                    name=each.name,
                    bands=each.bands,
                    grammar=[Item(**item.model_dump(include=set(Item.model_fields))) for item in each.grammar],
                )
                for code, each in languages.items()
            },
            language=caller.language,
            band=own.bands[band_named(caller.level, own) - 1] if own and caller.level else None,
        )

    @router.post("/talks", dependencies=working)
    def begin(body: Opening) -> Reply:
        """The partner's first line."""
        tutor = practice.tutor(body.language)
        turn = tutor.open(body.band, body.grammar, body.seed)
        tutor.warm_up()
        return _reply(turn, tutor.pack)

    @router.post("/turns", dependencies=working)
    def answer(body: Said) -> Reply:
        """A line that was typed, or the `text` and `outcome` that were heard."""
        tutor = practice.tutor(known_language(body.talk.language))
        move = body.request or UNUSABLE.get(body.outcome)
        return _reply(tutor.answer(body.talk, body.text, move, body.page_language), tutor.pack)

    # The place is taken after the upload, which may be slow.
    @router.post("/transcripts", dependencies=[Depends(_audio), *working], openapi_extra=AUDIO)
    def transcript(language: Language, content: Annotated[bytes, Depends(_audio)]) -> Heard:
        """What a recording says. It is not kept."""
        heard = practice.transcribe_file(content, language)
        return Heard(text=heard.text, outcome=heard.outcome)

    @router.post("/speech", dependencies=working, response_class=Response)
    def speech(body: Speech) -> Response:
        """A reply or a word as WAV, at the pace of the talk's band."""
        language, text = pack_of(body.talk.language).language, body.text.encode(errors="replace").decode()
        if not language.script.search(text.lower()) or is_unsuitable(text, language):
            raise InputError(f"text: give some words in {language.name} that a school could show")
        return Response(practice.speak(text, body.talk.but(language=language.code)), media_type="audio/wav")

    @router.post("/dictionary", dependencies=working)
    def dictionary(body: Tap) -> dict[str, Any]:
        """The word that has the character at `at`, counted in code points."""
        text = body.text.encode(errors="replace").decode()
        if not (entry := practice.tutor(body.language).helpers.dictionary.look_up(text, body.at)):
            raise NotFoundError("the dictionary has no entry for this word")
        return entry._asdict()

    @router.post("/level", dependencies=working)
    def level(body: Passage) -> dict[str, Any]:
        """A text's band, with its hard words and its grammar."""
        language, text = pack_of(body.language).language, body.text.encode(errors="replace").decode()
        if len(text) > MAX_TEXT_CHARS:
            raise TooLargeError(f"text: it may have at most {MAX_TEXT_CHARS:,} characters: level it in parts")
        reader = language.bands[band_named(body.reader_band, language) - 1] if body.reader_band else None
        leveller = practice.tutor(body.language).helpers.leveller
        if body.word_list:
            lists = {known_band(band, language, "word_list"): words for band, words in body.word_list.items()}
            leveller = leveller.with_words({word: band for band, words in lists.items() for word in words})
        return leveller.level(text, reader).shown()

    return router
