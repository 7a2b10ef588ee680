"""Groups the marked segments of a recording into questions and answers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mensetsu.admin.imports.records import MAX_SEGMENT_S, Segment
from mensetsu.data.corpora.backchannels import backchannels, undecided
from mensetsu.data.corpora.dialogue import Utterance


class TurnSegments(NamedTuple):
    """The segments of one question and of its answer."""

    interviewer: list[Segment]
    candidate: list[Segment]


def _in_order(segments: Sequence[Segment], heard: Mapping[int, str]) -> tuple[list[int], list[Utterance]]:
    """Return the indexes of the two speakers' segments in the order in which they begin, and those as utterances."""
    own = [(index, each) for index, each in enumerate(segments) if each.speaker in TurnSegments._fields]
    own.sort(key=lambda pair: pair[1].start_s)
    said = [
        Utterance(each.speaker == "interviewer", heard.get(index, each.text), each.start_s, each.end_s)
        for index, each in own
    ]
    return [index for index, _ in own], said


def next_to_hear(segments: Sequence[Segment], heard: Mapping[int, str]) -> int | None:
    """Return the index of a segment that must be transcribed before `exchanges_of` can group them, if there is one."""
    indexes, said = _in_order(segments, heard)
    return next((indexes[place] for place in undecided(said)), None)


def exchanges_of(segments: Sequence[Segment], heard: Mapping[int, str]) -> list[TurnSegments]:
    """Group segments into questions and answers, leaving out backchannels. `heard` has further words, by index."""
    indexes, said = _in_order(segments, heard)
    found, left_out = [TurnSegments([], [])], backchannels(said)
    for segment in (segments[index] for place, index in enumerate(indexes) if place not in left_out):
        last, asks = found[-1], segment.speaker == "interviewer"
        run = last.interviewer if asks else last.candidate
        if (asks and last.candidate) or (run and segment.end_s - run[0].start_s > MAX_SEGMENT_S):
            found.append(last := TurnSegments([], []))
        (last.interviewer if asks else last.candidate).append(segment)
    return [each for each in found if each.candidate]
