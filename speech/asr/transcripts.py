"""Joins the transcribed pieces of an answer into one transcript."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from mensetsu.data.records import Outcome, Passage, TimedWord, Transcript
from mensetsu.runtime.engines import Piece

NO_SIGNAL = "The microphone gave no signal at all."


def _words(pieces: Sequence[Piece]) -> list[TimedWord]:
    """Return the words of all the pieces, timed from the start of the answer."""
    return [
        word.model_copy(
            update={
                "text": word.text.strip(),
                "start_s": round(piece.span.start_s + word.start_s, 2),
                "end_s": round(piece.span.start_s + word.end_s, 2),
            }
        )
        for piece in pieces
        for word in piece.words
    ]


def _text(pieces: Sequence[Piece], language: str) -> tuple[str, tuple[Passage, ...]]:
    """Join the pieces' words, with a space wherever the language changes. Return the text and its foreign passages."""
    text, passages = "", []
    for spoken_in, group in groupby(pieces, lambda piece: piece.language):
        said = "".join(word.text for piece in group for word in piece.words).strip()
        text = f"{text} {said}".strip()
        if spoken_in != language:
            passages.append(Passage(start=len(text) - len(said), end=len(text), language=spoken_in))
    return text, tuple(passages)


def transcript_of(pieces: Sequence[Piece], language: str, duration_s: float, signal: bool, producer: str) -> Transcript:
    """Join the transcribed pieces of an answer, timed from its start, into a transcript, and decide its outcome.

    The outcome is a fault if `signal` is false, which means that every sample was zero. It is `other_language` if most
    of the speech is in another language. The words of every language are kept.
    """
    empty = Transcript(outcome=Outcome.SILENT, duration_s=duration_s, producer=producer)
    if not signal:
        return empty.model_copy(update={"outcome": Outcome.FAULT, "problem": NO_SIGNAL})
    if not (spoken := [piece for piece in pieces if piece.has_speech]):
        return empty
    text, passages = _text(spoken, language)
    lead_s = sum(piece.span.duration_s * (1 if piece.language == language else -1) for piece in spoken)
    return empty.model_copy(
        update={
            "outcome": Outcome.ANSWERED if lead_s >= 0 else Outcome.OTHER_LANGUAGE,
            "text": text,
            "words": tuple(_words(spoken)),
            "other_languages": passages,
        }
    )
