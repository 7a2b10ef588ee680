"""A recording of two synthetic voices on one microphone."""

import numpy as np
from scipy.signal import lfilter

from mensetsu.runtime.engines import RATE, Span
from mensetsu.speech.audio import wav_bytes

VOICES = {"interviewer": (120, 1.0), "candidate": (190, 1.2)}
"""Each speaker's pitch, and the factor on their formants."""
VOWELS = ((730, 1090, 2440), (270, 2290, 3010), (300, 870, 2240), (530, 1840, 2480))


def _vowel(pitch, stretch, rng):
    sound = np.float32(np.arange(RATE // 8) % int(RATE / pitch / rng.uniform(0.9, 1.1)) == 0)
    for hertz in (*VOWELS[rng.integers(len(VOWELS))], 3500):
        sound = lfilter([1], [1, -1.94 * np.cos(2 * np.pi * hertz * stretch / RATE), 0.97**2], sound)
    return 0.1 * sound / sound.std()


def conversation(voices=VOICES, questions=3, answers=5):
    """The file, its runs of speech, and who speaks in each: six exchanges of so many seconds, with long pauses."""
    rng, parts, runs, at = np.random.default_rng(0), [], [], 0
    for who, seconds in (("interviewer", questions), ("candidate", answers)) * 6:
        parts += [*(_vowel(*voices[who], rng) for _ in range(8 * seconds)), np.zeros(2 * RATE)]
        runs.append(Span(at, at + seconds))
        at += seconds + 2
    return wav_bytes(np.concatenate(parts) + rng.normal(0, 0.002, at * RATE)), runs, [*voices] * 6


def imported(office, monkeypatch, **options):
    """The route of such a recording's speakers, once its speech has been found, and who truly speaks in each run."""
    content, runs, truth = conversation(**options)
    monkeypatch.setattr(office.interviewer.service.engines.codec, "speech_spans", lambda *_: runs)
    intake = office.ok(f"POST /sittings/{office.sitting()[0]}/recordings?candidate_id=001", content=content)
    return f"/sessions/{intake['session_id']}/speakers", truth
