"""The interviewer's lines as sound."""

from __future__ import annotations

import threading
from collections.abc import Mapping

from cachetools import LRUCache, cached

from mensetsu.data.engines import Line, Voice
from mensetsu.data.levels import Major
from mensetsu.data.packs.pack import Pack
from mensetsu.data.records import Plan

PACE = {Major.NOVICE: 0.85, Major.INTERMEDIATE: 0.92, Major.ADVANCED: 1.0, Major.SUPERIOR: 1.0}
SLOWER = 0.82
KEPT_BYTES = 64_000_000


class Speaker:
    def __init__(self, voice: Voice, packs: Mapping[str, Pack]) -> None:
        self._packs = packs
        kept = LRUCache[object, bytes](KEPT_BYTES, len)
        self._speak = cached(kept, condition=threading.Condition())(lambda line: voice.speak([line])[0])

    def say(self, text: str, language: str, plan: Plan | None = None) -> bytes:
        """A WAV file, at the pace of the plan's level."""
        pace = PACE[plan.level] * (SLOWER if plan.slow else 1) if plan else PACE[Major.INTERMEDIATE]
        return self._speak(Line(self._packs[language].spoken(text), language, pace))
