"""The interviewer's lines as sound. They are made and kept a sentence at a time, since most sentences come again."""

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
SLOWER = 0.82
KEPT_BYTES = 64_000_000


class Speaker:
    def __init__(self, voice: Voice, packs: Mapping[str, Pack], priority: LivePriority) -> None:
        self._packs, self._priority = packs, priority
        kept = LRUCache[object, bytes](KEPT_BYTES, len)
        self.speak = cached(kept, condition=threading.Condition())(lambda line: voice.speak([line])[0])

    def lines(self, text: str, language: str, plan: Plan | None = None) -> list[Line]:
        """The sentences of a text, at the pace of the plan's level."""
        pace = PACE[plan.level] * (SLOWER if plan.slow else 1) if plan else PACE[Major.INTERMEDIATE]
        return [Line(sentence, language, pace) for sentence in sentences(self._packs[language].spoken(text))]

    def say(self, text: str, language: str, plan: Plan | None = None) -> bytes:
        """A WAV file."""
        lines = self.lines(text, language, plan)
        with self._priority:
            return joined_wavs([self.speak(line) for line in lines], SENTENCE_PAUSE_S / lines[0].pace if lines else 0)
