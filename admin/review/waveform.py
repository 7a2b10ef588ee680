"""The waveform of a whole interview: its recorded answers, one after another."""

from __future__ import annotations

import numpy as np

from mensetsu.data.records import Record, Session
from mensetsu.interview.service import TurnService
from mensetsu.runtime.engines import RATE
from mensetsu.speech.peaks import Peaks, peaks_of

GAP_S = 1
"""The silence that stands between two answers."""


class AnswerSpan(Record):
    """Where one turn's recording lies in the waveform."""

    turn: int
    start_s: float
    end_s: float


class InterviewPeaks(Peaks):
    """The peaks of all of an interview's answers. They share one scale, so that a faint answer looks faint."""

    answers: list[AnswerSpan]


def interview_peaks(service: TurnService, session: Session) -> InterviewPeaks:
    """Decode an interview's answers, giving way to live turns, and return their peaks."""
    recorded = [(turn.number, turn.recording) for turn in session.turns if turn.recording]
    files = service.engines.priority.slowed(service.store.recordings.read(recording) for _, recording in recorded)
    parts, answers, start_s = [np.zeros(0, np.int16)], [], 0.0
    for (number, _), file in zip(recorded, files, strict=True):
        samples = service.engines.codec.decode(file).samples
        answers.append(AnswerSpan(turn=number, start_s=start_s, end_s=start_s + len(samples) / RATE))
        parts += [(samples.clip(-1, 1) * 32767).astype(np.int16), np.zeros(GAP_S * RATE, np.int16)]
        start_s = answers[-1].end_s + GAP_S
    return InterviewPeaks(**dict(peaks_of(np.concatenate(parts[:-1] or parts))), answers=answers)
