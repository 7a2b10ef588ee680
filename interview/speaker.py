"""Turns the interviewer's lines into audio. Each sentence is synthesised and cached alone, since most recur."""

from __future__ import annotations

import threading
from collections.abc import Mapping

from cachetools import LRUCache, cached

from mensetsu.data.levels import Major
from mensetsu.data.records import Plan
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Line, Voice
from mensetsu.runtime.priority import LivePriority
from mensetsu.speech.audio import joined_wavs
from mensetsu.speech.tts.synthesis import SENTENCE_PAUSE_S, sentences

PACE = {Major.NOVICE: 0.85, Major.INTERMEDIATE: 0.92, Major.ADVANCED: 1.0, Major.SUPERIOR: 1.0}
"""The speaking speed for questions of each major level, relative to the voice's normal speed."""
SLOWER = 0.82
"""The factor applied to the pace once a candidate has asked for slower speech."""
CACHE_BYTES = 64_000_000


class Speaker:
    """Synthesises the interviewer's speech through a cache. `speak` returns the WAV file of one sentence."""

    def __init__(self, voice: Voice, packs: Mapping[str, Pack], priority: LivePriority) -> None:
        self._packs, self._priority = packs, priority
        cache = LRUCache[object, bytes](CACHE_BYTES, len)
        self.speak = cached(cache, condition=threading.Condition())(lambda line: voice.speak([line])[0])

    def lines(self, text: str, language: str, plan: Plan | None = None) -> list[Line]:
        """Split a text into sentences for the voice, at the pace of the plan's level (by default, Intermediate)."""
        pace = PACE[plan.level] * (SLOWER if plan.slow else 1) if plan else PACE[Major.INTERMEDIATE]
        return [Line(sentence, language, pace) for sentence in sentences(self._packs[language].spoken(text))]

    def say(self, text: str, language: str, plan: Plan | None = None) -> bytes:
        """Return the whole text as one WAV file. This counts as live work, so background work waits for it."""
        lines = self.lines(text, language, plan)
        with self._priority:
            return joined_wavs([self.speak(line) for line in lines], SENTENCE_PAUSE_S / lines[0].pace if lines else 0)
