"""Turns the interviewer's lines into audio. Each sentence is synthesised and cached alone, since most recur."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from functools import cache

from cachetools import LRUCache, cached

from mensetsu.data.levels import Major
from mensetsu.data.records import Plan
from mensetsu.language.packs.lines import phrase_lines, picture_lines, role_play_lines
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import Line, Voice
from mensetsu.runtime.priority import LivePriority
from mensetsu.speech.audio import joined_wavs
from mensetsu.speech.tts.cache import FixedLine
from mensetsu.speech.tts.synthesis import SENTENCE_PAUSE_S, sentences

PACE = {Major.NOVICE: 0.85, Major.INTERMEDIATE: 0.92, Major.ADVANCED: 1.0, Major.SUPERIOR: 1.0}
"""The speaking speed for questions of each major level, relative to the voice's normal speed."""
SLOWER = 0.82
"""The factor applied to the pace once a candidate has asked for slower speech."""
CACHE_BYTES = 64_000_000


def _fixed_sentences(pack: Pack) -> set[str]:
    """Return the sentences as a pack has them. One whose slot has been filled from an answer is not among them."""
    questions = [each for topic in pack.topics.values() for each in topic.questions]
    transitions = (*pack.phrases.new_topic, *pack.phrases.back_to_topic)
    texts = [
        *(text for _, text in (*phrase_lines(pack), *role_play_lines(pack), *picture_lines(pack))),
        *(text for each in questions for text in (each.text, each.simpler) if text),
        *(text.format(topic=topic.name) for text in transitions for topic in pack.topics.values()),
    ]
    return {sentence for text in texts for sentence in sentences(text)}


class Speaker:
    """Synthesises the interviewer's speech through a cache. `speak` returns the WAV file of one sentence."""

    def __init__(self, voice: Voice, packs: Mapping[str, Pack], priority: LivePriority) -> None:
        self._packs, self._priority = packs, priority
        self._fixed = cache(lambda language: _fixed_sentences(packs[language]))
        self._cache = LRUCache[Line, bytes](CACHE_BYTES, len)
        memoize = cached(self._cache, key=lambda line: line, condition=threading.Condition())
        self.speak = memoize(lambda line: voice.speak([line])[0])

    def has(self, line: Line) -> bool:
        """Return whether a sentence is in this process's cache."""
        return line in self._cache

    def lines(self, text: str, language: str, plan: Plan | None = None) -> list[Line]:
        """Split a text into sentences for the voice, at the pace of the plan's level (by default, Intermediate)."""
        pace = PACE[plan.level] * (SLOWER if plan.slow else 1) if plan else PACE[Major.INTERMEDIATE]
        fixed, spoken = self._fixed(language), self._packs[language].spoken
        return [(FixedLine if each in fixed else Line)(spoken(each), language, pace) for each in sentences(text)]

    def say(self, text: str, language: str, plan: Plan | None = None) -> bytes:
        """Return the whole text as one WAV file. This counts as live work, so background work waits for it."""
        lines = self.lines(text, language, plan)
        with self._priority:
            return joined_wavs([self.speak(line) for line in lines], SENTENCE_PAUSE_S / lines[0].pace if lines else 0)
