"""Synthesising the audio and the transcripts of the demo's answers.

No recogniser runs: each word's times are estimated from its length.
"""

from __future__ import annotations

import re
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from mensetsu.data.records import Outcome, TimedWord, Transcript
from mensetsu.language.language import Language
from mensetsu.runtime.engines import RATE, Codec, Line, Voice
from mensetsu.speech.audio import wav_bytes
from mensetsu.speech.tts.synthesis import sentences

PLAYBACK_SPEED = 0.88
"""The speed at which answers are resampled. It lowers the interviewer's voice to sound like another speaker."""
PAUSE_S = 0.4
DOUBTFUL_CONFIDENCE = 0.45
"""A word confidence that is low enough for the review page to mark the word as doubtful."""


class Spoken(NamedTuple):
    """A synthesised answer: its FLAC audio and its transcript."""

    flac: bytes
    transcript: Transcript


def _words(sentence: str, language: Language) -> list[str]:
    if language.tokeniser.gap:
        return sentence.split()
    pieces = (piece for piece, _ in language.tokeniser.readings(sentence, {}))
    return [word for piece in pieces for word in re.findall(r"\w{1,3}\W*|\W+", piece)]


def spoken(text: str, language: Language, voice: Voice, codec: Codec) -> Spoken:
    """Synthesise `text` as a candidate's answer, with a transcript whose word times are estimated."""
    said, pause = list(sentences(text)), np.zeros(int(PAUSE_S * RATE))
    sounds, words = [pause], list[TimedWord]()
    for sentence, wav in zip(said, voice.speak([Line(each, language.code) for each in said]), strict=True):
        samples = codec.decode(wav).samples
        samples = np.interp(np.arange(0, len(samples), PLAYBACK_SPEED), np.arange(len(samples)), samples)
        loud = (sum(map(len, sounds)) + np.flatnonzero(np.abs(samples) >= 0.05 * np.abs(samples).max())) / RATE
        parts = _words(sentence, language)
        edges = np.array([0, *accumulate(len(part) + 1 for part in parts)])
        times = (loud[0] + (loud[-1] - loud[0]) * edges / edges[-1]).round(2).tolist()
        words += [
            TimedWord(text=part, start_s=start, end_s=end, confidence=0.95)
            for part, (start, end) in zip(parts, pairwise(times), strict=True)
        ]
        sounds += [samples, pause]
    # Mark the longest word as doubtful in about one answer in three, so that the review page has some to show.
    if len(words) >= 3 and len(text) % 3 == 0:
        longest = max(words, key=lambda word: len(word.text))
        words[words.index(longest)] = longest.model_copy(update={"confidence": DOUBTFUL_CONFIDENCE})
    whole = np.concatenate(sounds)
    fields = {"text": text, "words": tuple(words), "duration_s": len(whole) / RATE}
    return Spoken(codec.compress(wav_bytes(whole)), Transcript(outcome=Outcome.ANSWERED, producer="demo", **fields))
