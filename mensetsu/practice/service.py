"""Practice on the interview's engines, which it uses only while no candidate is waiting for them."""

from __future__ import annotations

import re
import threading
import unicodedata
from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate
from typing import TYPE_CHECKING

from mensetsu.data.errors import TooLargeError
from mensetsu.data.levels import Major
from mensetsu.data.records import Outcome, Transcript
from mensetsu.interview.engines import Engines
from mensetsu.interview.speaker import PACE, SLOWER, Speaker
from mensetsu.language.packs.pack import Pack
from mensetsu.practice.talk import PracticeMove, Talk
from mensetsu.runtime.engines import RATE
from mensetsu.runtime.hosts import HostedCodec, HostedRecognizer, HostedVoice, LowPriorityHost
from mensetsu.speech.asr.live import LiveTranscription
from mensetsu.speech.audio import joined_wavs, pcm_of
from mensetsu.speech.tts.synthesis import SENTENCE_PAUSE_S

if TYPE_CHECKING:
    from mensetsu.practice.tutor import Tutor

MAX_SPEECH_S = 60
BLOCK_BYTES = 2 * RATE * 6
"""A recording is given to the transcription in blocks, as if it were live, so that each call to Whisper is short."""
MAX_BREATH = 100
"""The most that the voice says in one call, in letters of English: about six seconds. It bounds a candidate's wait."""
LETTERS_FOR = {"N": 8, "S": 12, "L": 3}
"""How many letters a digit, a symbol or a letter beyond ASCII stands for, by Unicode category. Symbols are named."""
UNUSABLE: dict[Outcome, PracticeMove] = {
    Outcome.SILENT: "unheard",
    Outcome.FAULT: "unheard",
    Outcome.OTHER_LANGUAGE: "other_language",
}


def _letters(character: str) -> int:
    if character.isascii() and (character.isalpha() or character in " ,.'?!-"):
        return 1
    return LETTERS_FOR.get(unicodedata.category(character)[0], LETTERS_FOR["L"])


def breaths(sentence: str) -> Iterator[str]:
    """Split a sentence into parts of at most `MAX_BREATH`: at commas if it can, or else at spaces, or else anywhere."""
    while sentence:
        part = sentence[: bisect(list(accumulate(map(_letters, sentence))), MAX_BREATH)]
        if part != sentence and (found := re.match(r"(?s).{10,}(?:[、，]|[,;:]\s)|.{10,}\s", part)):
            part = found[0]
        yield part
        sentence = sentence[len(part) :]


class PracticeService:
    """Gives practice its tutors, and transcribes and speaks for it. Every call to an engine waits for live turns."""

    def __init__(self, packs: Mapping[str, Pack], engines: Engines, build_tutor: Callable[[Pack], Tutor]) -> None:
        self.packs, self._priority, self._build_tutor = packs, engines.priority, build_tutor
        self._codec = HostedCodec(LowPriorityHost(engines.codec, engines.priority))
        self._recognizer = HostedRecognizer(LowPriorityHost(engines.recognizer, engines.priority))
        self._voice = HostedVoice(LowPriorityHost(engines.voice, engines.priority))
        # This speaker only splits text into sentences: practice must not fill the interview's cache of audio.
        self._lines = Speaker(engines.voice, packs, engines.priority).lines
        self._tutors: dict[str, Tutor] = {}
        self._lock = threading.Lock()

    def tutor(self, language: str) -> Tutor:
        self._priority.give_way()
        with self._lock:
            if language not in self._tutors:
                self._tutors[language] = self._build_tutor(self.packs[language])
            return self._tutors[language]

    def transcribe_file(self, content: bytes, language: str) -> Transcript:
        return self.transcribe(pcm_of(self._codec.decode(content).samples), language)

    def transcribe(self, pcm: bytes, language: str) -> Transcript:
        if len(pcm) > 2 * RATE * MAX_SPEECH_S:
            raise TooLargeError(f"a practice recording may last at most {MAX_SPEECH_S} seconds")
        transcription = LiveTranscription(so_far := bytearray(), language, self._recognizer, self._codec)
        for start in range(0, len(pcm), BLOCK_BYTES):
            transcription.catch_up()
            so_far += pcm[start : start + BLOCK_BYTES]
        return transcription.finish()

    def speak(self, text: str, talk: Talk) -> bytes:
        """Return a text as a WAV file, spoken at the pace of the learner's band."""
        pace = PACE[Major.NOVICE.shifted(talk.band // 2)] * (SLOWER if talk.slow else 1)
        said = [
            joined_wavs([self._voice.speak([line._replace(text=part, pace=pace)])[0] for part in breaths(line.text)], 0)
            for line in self._lines(text, talk.language)
        ]
        return joined_wavs(said, SENTENCE_PAUSE_S / pace)
