"""Exporting a sitting as a ZIP corpus for researchers, and `export`, the entry point for every export format.

The ZIP has a WAV file, an ELAN annotation file and a JSON Lines interview file for each candidate.
"""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any, Literal

from mensetsu.admin.exports.elan import Segment, Span, eaf_of
from mensetsu.admin.exports.layouts import FULL, Layouts
from mensetsu.admin.exports.results import interview_lines, interviews, json_line
from mensetsu.admin.exports.tables import result_table
from mensetsu.data.errors import InputError
from mensetsu.data.records import Recording, Session
from mensetsu.data.store import Store
from mensetsu.data.terms import Sitting
from mensetsu.runtime.engines import RATE, Codec, CrashError
from mensetsu.speech.audio import pcm_of, wav_of

Format = Literal["csv", "xlsx", "jsonl", "zip"]
SILENT_TURN = bytes(2 * RATE)
"""One second of silence, in place of speech with no recording: a typed answer, or a synthesised question."""
LABELS = ("function", "difficulty", "appropriate", "outcome", "original", "typed")


class _Pipe(io.RawIOBase):
    """A write-only buffer for streaming a ZIP. It cannot seek, so zipfile never goes back to rewrite a header."""

    def __init__(self) -> None:
        self._pieces: list[bytes] = []

    def write(self, piece: Any) -> int:
        self._pieces.append(bytes(piece))
        return len(piece)

    def drained(self) -> list[bytes]:
        """Return the bytes written since the last call, and empty the buffer."""
        pieces, self._pieces = self._pieces, []
        return pieces


def _timeline(store: Store, codec: Codec, session: Session, line: dict[str, Any]) -> tuple[bytes, list[Segment]]:
    """Join an interview's questions and answers into one PCM track. Return it with a timed segment for each."""
    pcm, segments = bytearray(), []

    def add(speaker: str, text: str, recording: Recording | None, labels: dict[str, str]) -> Segment:
        start_s = len(pcm) / 2 / RATE
        try:
            pcm.extend(pcm_of(codec.decode(store.recordings.read(recording)).samples) if recording else SILENT_TURN)
        except (InputError, CrashError):
            pcm.extend(SILENT_TURN)
            labels = {**labels, "recording": "unreadable"}
        return Segment(speaker=speaker, text=text, start_s=start_s, end_s=len(pcm) / 2 / RATE, labels=labels)

    for turn, said in zip((each.settled for each in session.turns if each.transcript), line["turns"], strict=True):
        labels = {name: str(said[name]) for name in LABELS if name in said}
        segments.append(add("interviewer", said["question"], turn.question_recording, {}))
        answer = add("candidate", said.get("full_response", said["response"]), turn.recording, labels)
        words = tuple(
            Span(text=word.text, start_s=answer.start_s + word.start_s, end_s=answer.start_s + word.end_s)
            for word in (turn.transcript.words if turn.transcript else ())
        )
        segments.append(answer.model_copy(update={"words": words}))
    return bytes(pcm), segments


def corpus_zip(store: Store, codec: Codec, sitting: Sitting, pseudonyms: bool) -> Iterator[bytes]:
    """Stream a sitting's ZIP corpus, holding only one interview in memory at a time."""
    pipe = _Pipe()
    prefix = "demo-" if sitting.demo else ""
    with zipfile.ZipFile(pipe, "w") as archive:
        for number, (session, line) in enumerate(interviews(store, sitting, pseudonyms), 1):
            # The number keeps file names unique when ids differ only in case, or in characters that are replaced.
            stem = f"{prefix}{number:05}-" + re.sub(r"[^\w-]", "_", line["id"])[:50]
            pcm, segments = _timeline(store, codec, session, line)
            has_audio = any(turn.recording for turn in session.turns)
            if has_audio:
                archive.writestr(f"{stem}.wav", wav_of(pcm))
            archive.writestr(
                f"{stem}.eaf", eaf_of(segments, f"{stem}.wav" if has_audio else None), zipfile.ZIP_DEFLATED
            )
            archive.writestr(f"{stem}.jsonl", json_line(line), zipfile.ZIP_DEFLATED)
            yield from pipe.drained()
    yield from pipe.drained()


def export(
    store: Store, codec: Codec, by: str, sitting: Sitting, form: Format, pseudonyms: bool, layout: str = FULL
) -> Iterator[bytes]:
    """Stream a sitting's export in the format `form`. The audit entry is written before the first byte."""
    if pseudonyms and form not in ("jsonl", "zip"):
        raise InputError("pseudonyms: they are for jsonl and zip. The full table is the key to them")
    if layout != FULL and form in ("jsonl", "zip"):
        raise InputError("layout: it is for csv and xlsx")
    chosen = None if layout == FULL else Layouts(store).get(layout)
    store.audit.record(by, "sitting.export", sitting.id, format=form, pseudonyms=pseudonyms, layout=layout)
    if form == "zip":
        return corpus_zip(store, codec, sitting, pseudonyms)
    return (
        interview_lines(store, sitting, pseudonyms) if form == "jsonl" else result_table(store, sitting, form, chosen)
    )
