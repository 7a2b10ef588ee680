"""Putting the pieces of an answer together."""

from __future__ import annotations

from collections.abc import Sequence

from mensetsu.data.records import Outcome, TimedWord, Transcript
from mensetsu.runtime.engines import Piece, Span

NO_SIGNAL = "The microphone gave no signal at all."

Heard = Sequence[tuple[Span, Piece]]


def _words(heard: Heard) -> list[TimedWord]:
    return [
        word.model_copy(
            update={"start_s": round(span.start_s + word.start_s, 2), "end_s": round(span.start_s + word.end_s, 2)}
        )
        for span, piece in heard
        for word in piece.words
    ]


def transcript_of(heard: Heard, language: str, duration_s: float, signal: bool, producer: str) -> Transcript:
    """An answer is in another language if most of it is. Its words are kept either way."""
    empty = Transcript(outcome=Outcome.SILENT, duration_s=duration_s, producer=producer)
    if not signal:
        return empty.model_copy(update={"outcome": Outcome.FAULT, "problem": NO_SIGNAL})
    words = _words(heard)
    text = "".join(word.text for word in words).strip()
    if not any(character.isalnum() for character in text):
        return empty
    lead_s = sum(span.duration_s * (1 if piece.language == language else -1) for span, piece in heard if piece.words)
    return empty.model_copy(
        update={
            "outcome": Outcome.ANSWERED if lead_s >= 0 else Outcome.OTHER_LANGUAGE,
            "text": text,
            "words": tuple(word.model_copy(update={"text": word.text.strip()}) for word in words),
        }
    )
