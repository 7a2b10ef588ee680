"""Proposes who speaks when in a recording from one microphone. Whatever is doubtful is left for a person to mark."""

from __future__ import annotations

import io
from collections.abc import Sequence

import numpy as np

from mensetsu.admin.imports.records import Proposal, Segment, Speaker
from mensetsu.data.errors import InputError
from mensetsu.speech.diarization import diarize
from mensetsu.speech.voice_features import Voices

SURE = 0.95
"""The confidence from which a proposed speaker stands unless a person changes it."""
DISTINCT_FROM = 4
"""The separation from which two voices are trusted to be two people. One person's two moods can come near it."""
LEAST_MARKS = 3
"""How many segments of each speaker a person must mark before the others are proposed from them."""
MAX_GAP_S, MAX_JOINED_S = 1.5, 30
"""One speaker's speech is joined into a segment across pauses this short, up to this length."""
OPENING_CUE = 0.7
"""How much speaking first counts towards being the interviewer, beside the log of speaking less."""
OTHER: dict[Speaker | None, Speaker] = {"interviewer": "candidate", "candidate": "interviewer"}


def packed_voices(voices: Voices) -> bytes:
    np.savez(file := io.BytesIO(), *voices)
    return file.getvalue()


def unpacked_voices(content: bytes) -> Voices:
    return Voices(*np.load(io.BytesIO(content)).values())


def _segments(voices: Voices, interviewer: np.ndarray, chosen: np.ndarray) -> list[Segment]:
    """Join the chosen chunks into segments, given the probability that each is the interviewer's."""
    confidence, groups = np.maximum(interviewer, 1 - interviewer), list[list[int]]()
    kinds, times = 2 * (interviewer > 0.5) + (confidence >= SURE), voices.times
    for at in np.flatnonzero(chosen).tolist():
        # Doubtful speech may hide a change of speaker, so it is never joined across a pause.
        near = times[at, 0] - times[at - 1, 1] <= (MAX_GAP_S if confidence[at] >= SURE else 0.01)
        alike = groups and groups[-1][-1] == at - 1 and kinds[at] == kinds[at - 1]
        if alike and near and times[at, 1] - times[groups[-1][0], 0] <= MAX_JOINED_S:
            groups[-1].append(at)
        else:
            groups.append([at])
    segments = []
    for group in groups:
        who: Speaker = "interviewer" if interviewer[group[0]] > 0.5 else "candidate"
        share = np.floor(100 * confidence[group].mean()) / 100
        span = {"start_s": round(times[group[0], 0], 3), "end_s": round(times[group[-1], 1], 3)}
        sure = confidence[group[0]] >= SURE
        segments.append(Segment(**span, speaker=who if sure else None, proposed=who, confidence=min(share, 0.99)))
    return segments


def propose(voices: Voices) -> tuple[list[Segment], Proposal]:
    """Divide a recording between its two speakers. The interviewer is the one who asks first and speaks less.

    Those cues can mislead, so the longest segment of each voice is left for a person to mark too. If the voices are too
    alike, every segment is.
    """
    first, separation = diarize(voices)
    seconds = np.diff(voices.times)[:, 0]
    cue = np.log((seconds @ (1 - first) + 1) / (seconds @ first + 1)) + OPENING_CUE * (2 * first[0] - 1)
    interviewer, distinct = first if cue > 0 else 1 - first, separation >= DISTINCT_FROM
    if not distinct:
        interviewer = 0.5 + (interviewer - 0.5) * 0.6
    segments = _segments(voices, interviewer, np.ones(len(first), bool))
    for who in OTHER:
        if own := [each for each in segments if each.speaker == who]:
            longest = max(own, key=lambda each: each.end_s - each.start_s)
            segments[segments.index(longest)] = longest.model_copy(update={"speaker": None})
    return segments, Proposal(separation=round(separation, 1), basis="voices" if distinct else "guess")


def propose_from_marks(voices: Voices, segments: Sequence[Segment]) -> tuple[list[Segment], Proposal]:
    """Learn the two voices from the segments that people have marked, and propose the others again."""
    kept = [each for each in segments if not each.proposed]
    middles, marks, free = voices.times.mean(axis=1), np.zeros(len(voices.runs)), np.ones(len(voices.runs), bool)
    for each in kept:
        free &= ~(inside := (each.start_s <= middles) & (middles < each.end_s))
        marks[inside] = (each.speaker == "interviewer") - (each.speaker == "candidate")
    if min(sum(each.speaker == who for each in kept) for who in OTHER) < LEAST_MARKS or np.ptp(marks) < 2:
        raise InputError(f"mark {LEAST_MARKS} segments of each speaker first", "too_few_marks", needed=LEAST_MARKS)
    interviewer, separation = diarize(voices, marks)
    proposed = sorted([*kept, *_segments(voices, interviewer, free)], key=lambda each: each.start_s)
    return proposed, Proposal(separation=round(separation, 1), basis="marks")


def swapped(segments: Sequence[Segment], only_proposed: bool) -> list[Segment]:
    """Exchange the interviewer and the candidate, in all segments or in those that no person has marked."""
    return [
        each.model_copy(update={"speaker": OTHER.get(each.speaker, each.speaker), "proposed": OTHER.get(each.proposed)})
        if each.proposed or not only_proposed
        else each
        for each in segments
    ]


def shows_roles_reversed(segment: Segment, marked: Speaker | None) -> bool:
    """Return whether a person's mark, on a segment that was left to check the roles, contradicts the proposal."""
    return not segment.speaker and (segment.confidence or 0) >= SURE and marked == OTHER[segment.proposed]
