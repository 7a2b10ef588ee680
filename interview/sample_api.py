"""The routes for the practice question, which the page asks before an interview. Its answer never leaves the page."""

from __future__ import annotations

import threading

from fastapi import APIRouter, Response

from mensetsu.data.errors import NotFoundError
from mensetsu.data.records import Record
from mensetsu.interview.service import TurnService
from mensetsu.web.errors import require_ready


class SampleQuestion(Record):
    question: str
    ruby: list[tuple[str, str]]
    """The question in pieces, each with the reading to show above it or with ""."""
    audio_url: str


def sample_routes(service: TurnService, ready: threading.Event) -> APIRouter:
    router = APIRouter(prefix="/sample-questions")

    def question_in(language: str) -> str:
        """Return a wind-down question. Anyone can answer it, and rehearsing it gives no edge in a level check."""
        if language not in service.packs:
            raise NotFoundError("there is no test in this language")
        return service.packs[language].phrases.wind_down[0].text

    @router.get("/{language}")
    def sample_question(language: str) -> SampleQuestion:
        """Return the practice question of a language. It belongs to no interview."""
        text = question_in(language)
        url = f"/api/v1/sample-questions/{language}/audio"
        return SampleQuestion(question=text, ruby=service.packs[language].ruby(text), audio_url=url)

    @router.get("/{language}/audio", response_class=Response)
    def sample_audio(language: str) -> Response:
        text = question_in(language)
        require_ready(ready)
        return Response(service.speaker.say(text, language), media_type="audio/wav")

    return router
