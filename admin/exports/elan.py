"""Writing an interview as an .eaf file for the annotation tool ELAN."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import PurePosixPath
from typing import TypeVar
from xml.etree import ElementTree

from pydantic import FiniteFloat
from pympi.Elan import Eaf, to_adocument

from mensetsu.data.records import Record

NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Span(Record):
    """A piece of text, with its start and end in seconds from the start of the media file."""

    text: str
    start_s: FiniteFloat
    end_s: FiniteFloat


class Segment(Span):
    """One speaker's turn, with its timed words and its labels."""

    speaker: str
    words: tuple[Span, ...] = ()
    labels: dict[str, str] = {}


AnySpan = TypeVar("AnySpan", bound=Span)


def _text(text: str) -> str:
    return NOT_IN_XML.sub(" ", text)


def _tier_times(spans: Sequence[AnySpan]) -> Iterator[tuple[int, int, AnySpan]]:
    """Yield each span with its start and end in milliseconds, adjusted to fit on one ELAN tier.

    A tier allows no overlaps and no empty spans. Times are shifted to avoid them, and the text and order are kept.
    """
    starts: list[int] = []
    for span in spans:
        starts.append(max(round(span.start_s * 1000), starts[-1] + 1 if starts else 0))
    for index, (start, span) in enumerate(zip(starts, spans, strict=True)):
        end = max(round(span.end_s * 1000), start + 1)
        yield start, min([end, *starts[index + 1 : index + 2]]), span


def _add_speaker(eaf: Eaf, speaker: str, segments: Sequence[Segment]) -> None:
    speech = f"speech@{speaker}"
    eaf.add_tier(speech, "speech", part=speaker)
    for start, end, segment in _tier_times(segments):
        eaf.add_annotation(speech, start, end, _text(segment.text))
        for name, value in segment.labels.items():
            if (tier := f"label-{_text(name)}@{speaker}") not in eaf.tiers:
                eaf.add_tier(tier, "label", parent=speech, part=speaker)
            # pympi labels the first annotation that includes this time. The start could match the previous one.
            eaf.add_ref_annotation(tier, speech, end, _text(value))
    if words := [word for segment in segments for word in segment.words if _text(word.text).strip()]:
        eaf.add_tier(f"words@{speaker}", "speech", part=speaker)
        for start, end, word in _tier_times(words):
            eaf.add_annotation(f"words@{speaker}", start, end, _text(word.text).strip())


def eaf_of(segments: Sequence[Segment], media: str | None) -> bytes:
    """Return the ELAN file for these segments. `media` is the audio file's path from the .eaf file's folder.

    Each speaker gets the tier `speech@NAME` and, where there are any, `words@NAME` and `label-LABEL@NAME`.
    """
    eaf = Eaf(author="mensetsu")
    eaf.remove_tier("default")
    eaf.remove_linguistic_type("default-lt")
    eaf.add_linguistic_type("speech")
    eaf.add_linguistic_type("label", "Symbolic_Association", timealignable=False)
    # pympi writes an invalid date in time zones that are not a whole number of hours from UTC.
    eaf.adocument["DATE"] = datetime.now(UTC).isoformat(timespec="seconds")
    eaf.header["TIME_UNITS"] = "milliseconds"
    if media:
        path = f"./{PurePosixPath(_text(media))}"
        eaf.add_linked_file(path, path, "audio/x-wav" if path.lower().endswith(".wav") else "audio/*")
    speakers: dict[str, list[Segment]] = {}
    for segment in sorted(segments, key=lambda segment: segment.start_s):
        speakers.setdefault(_text(segment.speaker), []).append(segment)
    for speaker, own in speakers.items():
        _add_speaker(eaf, speaker, own)
    eaf.properties = [("lastUsedAnnotationId", eaf.maxaid)]
    return ElementTree.tostring(to_adocument(eaf), encoding="UTF-8", xml_declaration=True)
