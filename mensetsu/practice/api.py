"""The HTTP routes for practice. The server stores no conversation: each reply has the `talk` to send next time."""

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
from mensetsu.practice.talk import MAX_LINE_CHARS, Count, Name, PracticeMove, PracticeTurn, Talk, band_number
from mensetsu.runtime.engines import BusyError
from mensetsu.settings import Settings
from mensetsu.web.access import Bearer, Cookie, may_try
from mensetsu.web.errors import require_ready
from mensetsu.web.guards import read_file

MAX_CONCURRENT_REQUESTS = 4
"""The limit on practice requests in progress, so that they cannot take the threads that interviews need."""
MAX_AUDIO_BYTES = 12_000_000
AUDIO = {"requestBody": {"required": True, "content": {"audio/*": {"schema": {"type": "string", "format": "binary"}}}}}


class GrammarOption(Record):
    """A grammar item of a language. `practice` says whether a learner can choose to practise it."""

    id: str
    name: str
    band: str
    practice: bool
    explanation: str
    examples: tuple[str, ...]


class LanguageOptions(Record):
    """A language that can be practised, with its bands (easiest first) and its grammar items."""

    name: str
    bands: tuple[str, ...]
    grammar: list[GrammarOption]


class PracticeOptions(Record):
    """What can be practised, the caller's starting point, and the limits on the length of texts."""

    languages: dict[str, LanguageOptions]
    language: str | None
    """The language of the caller's test, if they took one."""
    band: str | None
    """The band that suits the caller's tested level, once that level has been shown to them."""
    max_line_chars: int = MAX_LINE_CHARS
    max_text_chars: int = MAX_TEXT_CHARS


class StartPractice(Record):
    """The settings for a new conversation. `band` is a band such as B1, or a tested level such as IM."""

    language: Language
    band: Name
    grammar: Name | None = None
    seed: Count | None = None


class LearnerLine(Record):
    """A learner's line, with the `talk` from the previous reply."""

    talk: Talk
    text: str = ""
    outcome: Outcome = Outcome.ANSWERED
    page_language: Name | None = None
    request: Literal["exercise", "dont_know", "decline", "slower", "easier", "harder"] | None = None
    """The button that the learner pressed, in place of asking for the same thing in words."""


class PartnerReply(Record):
    """The partner's reply, any corrections to the learner's line, and the `talk` to send with the next line."""

    talk: Talk
    reply: str
    ruby: list[tuple[str, str]]
    move: PracticeMove
    band: str
    corrections: list[dict[str, Any]]
    entry: dict[str, Any] | None
    offer: str | None


class PracticeTranscript(Record):
    """The words of a recording. `outcome` says whether it held usable speech."""

    text: str
    outcome: Outcome


class SpeechRequest(Record):
    """A text to read aloud, with the `talk` that sets its language and pace."""

    talk: Talk
    text: str = Field(max_length=MAX_LINE_CHARS)


class WordLookup(Record):
    """A text, and the position in it of the word to look up."""

    language: Language
    text: str = Field(max_length=MAX_TEXT_CHARS)
    at: int = Field(default=0, ge=0)


class TextToLevel(Record):
    """A text whose level is wanted. Words above `reader_band`, if it is given, are listed as hard."""

    language: Language
    text: str
    reader_band: Name | None = None
    word_list: dict[Name, list[Annotated[str, Field(max_length=MAX_WORD_CHARS)]]] | None = None
    """Words keyed by band, which replace the institution's word list for this request."""


def _reply(turn: PracticeTurn, pack: Pack) -> PartnerReply:
    return PartnerReply(talk=turn.talk, ruby=pack.ruby(turn.reply), **turn.shown(pack.language))


async def _audio(request: Request) -> bytes:
    return await read_file(request, MAX_AUDIO_BYTES)


def practice_routes(practice: PracticeService, ready: threading.Event, settings: Settings) -> APIRouter:
    """Build the router for /api/v1/practice. Every route identifies its caller and applies the rate limit."""
    slots = threading.BoundedSemaphore(MAX_CONCURRENT_REQUESTS)

    def learner(
        request: Request, bearer: Bearer, cookie: Cookie, x_candidate_code: Annotated[str | None, Header()] = None
    ) -> Learner:
        if not settings.practice:
            raise NotFoundError("practice is switched off on this server", "practice_off")
        found = learner_of(request, x_candidate_code, bearer, cookie, may_try(request, settings.trial))
        count_request(request.app.state.store, found)
        return found

    def hold_slot() -> Iterator[None]:
        require_ready(ready)
        if not slots.acquire(blocking=False):
            raise BusyError("many people are practising")
        try:
            yield
        finally:
            slots.release()

    router = APIRouter(prefix="/api/v1/practice", tags=["practice"], dependencies=[Depends(learner)])
    working = [Depends(hold_slot)]

    def pack_of(code: str) -> Pack:
        return practice.packs[known_language(code)]

    @router.get("/options")
    def options(caller: Annotated[Learner, Depends(learner)]) -> PracticeOptions:
        """List the languages, bands and grammar items for practice, and the caller's starting band.

        No model is loaded.
        """
        languages = {code: pack.language for code, pack in practice.packs.items()}
        own = languages.get(str(caller.language))
        return PracticeOptions(
            languages={
                code: LanguageOptions(
                    name=each.name,
                    bands=each.bands,
                    grammar=[
                        GrammarOption(**item.model_dump(include=set(GrammarOption.model_fields)))
                        for item in each.grammar
                    ],
                )
                for code, each in languages.items()
            },
            language=caller.language,
            band=own.bands[band_number(caller.level, own) - 1] if own and caller.level else None,
        )

    @router.post("/talks", dependencies=working)
    def begin(body: StartPractice) -> PartnerReply:
        """Start a conversation, and return the partner's first line."""
        tutor = practice.tutor(body.language)
        turn = tutor.open(body.band, body.grammar, body.seed)
        tutor.warm_up()
        return _reply(turn, tutor.pack)

    @router.post("/turns", dependencies=working)
    def answer(body: LearnerLine) -> PartnerReply:
        """Send the learner's line, and get the partner's reply and any corrections.

        Give typed `text`, or the `text` and `outcome` that /transcripts returned for a recording.
        """
        tutor = practice.tutor(known_language(body.talk.language))
        move = body.request or UNUSABLE.get(body.outcome)
        return _reply(tutor.answer(body.talk, body.text, move, body.page_language), tutor.pack)

    # The upload may be slow, so it is read before one of the concurrent slots is taken.
    @router.post("/transcripts", dependencies=[Depends(_audio), *working], openapi_extra=AUDIO)
    def transcript(language: Language, content: Annotated[bytes, Depends(_audio)]) -> PracticeTranscript:
        """Transcribe a recording. The recording is not stored."""
        transcribed = practice.transcribe_file(content, language)
        return PracticeTranscript(text=transcribed.text, outcome=transcribed.outcome)

    @router.post("/speech", dependencies=working, response_class=Response)
    def speech(body: SpeechRequest) -> Response:
        """Read a reply or a word aloud as WAV audio, at a pace that suits the conversation's band."""
        language, text = pack_of(body.talk.language).language, body.text.encode(errors="replace").decode()
        if not language.script.search(text.lower()) or is_unsuitable(text, language):
            raise InputError(f"text: give some words in {language.name} that a school could show")
        return Response(practice.speak(text, body.talk.but(language=language.code)), media_type="audio/wav")

    @router.post("/dictionary", dependencies=working)
    def dictionary(body: WordLookup) -> dict[str, Any]:
        """Look up the word at position `at` of a text. The position is counted in Unicode code points from 0."""
        text = body.text.encode(errors="replace").decode()
        if not (entry := practice.tutor(body.language).helpers.dictionary.look_up(text, body.at)):
            raise NotFoundError("the dictionary has no entry for this word")
        return entry._asdict()

    @router.post("/level", dependencies=working)
    def level(body: TextToLevel) -> dict[str, Any]:
        """Estimate a text's band, and list its hard words and the grammar items that it uses."""
        language, text = pack_of(body.language).language, body.text.encode(errors="replace").decode()
        if len(text) > MAX_TEXT_CHARS:
            raise TooLargeError(f"text: it may have at most {MAX_TEXT_CHARS:,} characters: level it in parts")
        reader = language.bands[band_number(body.reader_band, language) - 1] if body.reader_band else None
        leveller = practice.tutor(body.language).helpers.leveller
        if body.word_list:
            lists = {known_band(band, language, "word_list"): words for band, words in body.word_list.items()}
            leveller = leveller.with_words({word: band for band, words in lists.items() for word in words})
        return leveller.level(text, reader).shown()

    return router
