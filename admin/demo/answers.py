"""A demo's answers: spoken by a voice, with word times that are shared out by length and not heard."""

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

LOWER = 0.88
"""Played this much slower, the interviewer's voice passes for someone else's."""
PAUSE_S = 0.4
DOUBTFUL = 0.45


class Spoken(NamedTuple):
    flac: bytes
    transcript: Transcript


def _words(sentence: str, language: Language) -> list[str]:
    if language.tokeniser.gap:
        return sentence.split()
    pieces = (piece for piece, _ in language.tokeniser.readings(sentence, {}))
    return [word for piece in pieces for word in re.findall(r"\w{1,3}\W*|\W+", piece)]


def spoken(text: str, language: Language, voice: Voice, codec: Codec) -> Spoken:
    said, pause = list(sentences(text)), np.zeros(int(PAUSE_S * RATE))
    sounds, words = [pause], list[TimedWord]()
    for sentence, wav in zip(said, voice.speak([Line(each, language.code) for each in said]), strict=True):
        samples = codec.decode(wav).samples
        samples = np.interp(np.arange(0, len(samples), LOWER), np.arange(len(samples)), samples)
        loud = (sum(map(len, sounds)) + np.flatnonzero(np.abs(samples) >= 0.05 * np.abs(samples).max())) / RATE
        parts = _words(sentence, language)
        edges = np.array([0, *accumulate(len(part) + 1 for part in parts)])
        times = (loud[0] + (loud[-1] - loud[0]) * edges / edges[-1]).round(2).tolist()
        words += [
            TimedWord(text=part, start_s=start, end_s=end, confidence=0.95)
            for part, (start, end) in zip(parts, pairwise(times), strict=True)
        ]
        sounds += [samples, pause]
    # The longest word of about one answer in three is doubtful, so that an examiner has some to try.
    if len(words) >= 3 and len(text) % 3 == 0:
        longest = max(words, key=lambda word: len(word.text))
        words[words.index(longest)] = longest.model_copy(update={"confidence": DOUBTFUL})
    whole = np.concatenate(sounds)
    heard = {"text": text, "words": tuple(words), "duration_s": len(whole) / RATE}
    return Spoken(codec.compress(wav_bytes(whole)), Transcript(outcome=Outcome.ANSWERED, producer="demo", **heard))
