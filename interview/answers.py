"""An answer as a candidate sends it whole: a recording, typed text or a button."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass
from functools import cached_property

from mensetsu.data.errors import InputError, TooLargeError
from mensetsu.data.interviews import MAX_TEXT_CHARS
from mensetsu.data.records import Move, Outcome, Transcript
from mensetsu.language.language import Language
from mensetsu.scoring.integrity.passages import written_transcript
from mensetsu.speech.audio import plain_pcm


@dataclass(frozen=True)
class Answer:
    """A candidate's reply to a question: a recording, typed text, a button, or a report that recording failed."""

    audio: bytes | None = None
    text: str | None = None
    request: Move | None = None
    problem: str | None = None
    """Why recording failed. If there is audio too, it was interrupted: it is kept, and not rated."""

    @cached_property
    def digest(self) -> str:
        """The hash that identifies a resent answer. It is the same for a plain WAV file and a stream of its samples."""
        content = self.audio and plain_pcm(self.audio)
        return hashlib.sha256(content or repr((self.text, self.request, self.problem)).encode()).hexdigest()


def storable(text: str) -> str:
    """Return a typed answer without the characters that a database refuses. Raise TooLargeError if it is too long."""
    if len(text) > MAX_TEXT_CHARS:
        raise TooLargeError(f"text: an answer may hold at most {MAX_TEXT_CHARS:,} characters")
    return text.encode(errors="replace").decode().replace("\0", " ").strip()


def given_transcript(answer: Answer, language: Language, may_type: bool) -> Transcript | None:
    """Return the transcript of typed text, a button or a failed recording. Return None for audio to transcribe."""
    if answer.problem:
        return Transcript(outcome=Outcome.FAULT, problem=answer.problem, producer="device")
    if answer.request:
        return Transcript(outcome=Outcome.SILENT, request=answer.request, producer="button")
    if answer.text is None:
        return None
    if not may_type:
        raise InputError("text: this sitting takes spoken answers only", "spoken_only")
    text = storable(answer.text)
    if not any(character.isalnum() for character in text):
        return Transcript(outcome=Outcome.SILENT)
    return written_transcript(text, language)
