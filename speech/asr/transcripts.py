"""Joins the transcribed pieces of an answer into one transcript."""

from __future__ import annotations

from collections.abc import Sequence

from mensetsu.data.records import Outcome, TimedWord, Transcript
from mensetsu.runtime.engines import Piece, Span

NO_SIGNAL = "The microphone gave no signal at all."

TimedPieces = Sequence[tuple[Span, Piece]]
"""Transcribed pieces, each with its time span in the answer."""


def _words(pieces: TimedPieces) -> list[TimedWord]:
    """Return the words of all the pieces, timed from the start of the answer."""
    return [
        word.model_copy(
            update={"start_s": round(span.start_s + word.start_s, 2), "end_s": round(span.start_s + word.end_s, 2)}
        )
        for span, piece in pieces
        for word in piece.words
    ]


def transcript_of(pieces: TimedPieces, language: str, duration_s: float, signal: bool, producer: str) -> Transcript:
    """Join transcribed pieces into a transcript, and decide its outcome.

    The outcome is a fault if `signal` is false, which means that every sample was zero. It is `other_language` if most
    of the speech is in another language, and the words are kept even then.
    """
    empty = Transcript(outcome=Outcome.SILENT, duration_s=duration_s, producer=producer)
    if not signal:
        return empty.model_copy(update={"outcome": Outcome.FAULT, "problem": NO_SIGNAL})
    words = _words(pieces)
    text = "".join(word.text for word in words).strip()
    if not any(character.isalnum() for character in text):
        return empty
    lead_s = sum(span.duration_s * (1 if piece.language == language else -1) for span, piece in pieces if piece.words)
    return empty.model_copy(
        update={
            "outcome": Outcome.ANSWERED if lead_s >= 0 else Outcome.OTHER_LANGUAGE,
            "text": text,
            "words": tuple(word.model_copy(update={"text": word.text.strip()}) for word in words),
        }
    )
