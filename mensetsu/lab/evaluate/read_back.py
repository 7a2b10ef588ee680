"""Read-back finds mispronunciations: the voice says the interviewer's sentences, and Whisper transcribes them.

docs/method.md describes the method.
"""

from __future__ import annotations

import contextlib
import heapq
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel, ValidationError

from mensetsu.data.errors import InputError
from mensetsu.data.language_codes import known_language
from mensetsu.language.loading import Languages
from mensetsu.language.packs.custom_topics import TopicChecker, added_topics
from mensetsu.language.packs.lines import phrase_lines, picture_lines, role_play_lines, topic_lines
from mensetsu.language.packs.pack import Pack
from mensetsu.runtime.engines import RATE, Clip, Line, Recognizer, Voice
from mensetsu.speech.audio import decode
from mensetsu.speech.tts.synthesis import sentences

WINDOW_S = 26
"""The maximum seconds of audio that are joined into one window for transcription.

Whisper takes nearly as long for one sentence as for a full window.
"""
GAP_S = 0.15
"""The seconds of silence added after each sentence in a window."""


class Sentence(NamedTuple):
    """One sentence that the interviewer can say, with the place in the pack that it comes from."""

    source: str
    text: str
    said: str
    """The text that is sent to the voice, with words that the voice would mispronounce respelled."""


class WindowTranscription(BaseModel):
    """The transcription of one window of synthesised sentences, stored as a line of the read-back log."""

    voice: str
    recognizer: str
    said: list[str]
    """The sentences in the window, as they were sent to the voice."""
    heard: str
    """The transcript of the whole window."""


class Log:
    """The windows transcribed so far for one voice, kept in the work folder so that a run can resume.

    Entries for other voices are ignored, so a new voice, like a changed sentence, is transcribed afresh.
    """

    def __init__(self, work: Path, code: str, voice: str) -> None:
        self._path, self.voice = work / f"read-back-{code}.jsonl", voice
        self.transcriptions: list[WindowTranscription] = []
        try:
            work.mkdir(parents=True, exist_ok=True)
            self._path.touch()
            lines = self._path.read_bytes().splitlines()
        except OSError as error:
            raise InputError(f"{self._path}: {error.strerror}") from None
        for line in lines:
            with contextlib.suppress(ValidationError):  # A run that was stopped may leave half a line.
                if (entry := WindowTranscription.model_validate_json(line)).voice == voice:
                    self.transcriptions.append(entry)

    def add(self, entry: WindowTranscription) -> None:
        with self._path.open("a", encoding="utf-8") as file:
            file.write(f"\n{entry.model_dump_json()}")
        self.transcriptions.append(entry)


def distinct(lines: Iterable[tuple[str, str]], pack: Pack) -> list[Sentence]:
    """Split (source, line) pairs into sentences, and return each different sentence once, with its first source."""
    sources: dict[str, str] = {}
    for source, line in lines:
        for text in sentences(line):
            sources.setdefault(text, source)
    return [Sentence(source, text, pack.spoken(text)) for text, source in sources.items()]


def script(home: Path, code: str, files: Sequence[Path]) -> tuple[Pack, list[Sentence]]:
    """Return the pack in use and the sentences to read back: all of them, or only those in `files`."""
    language = Languages()[known_language(code)]
    checked = list(map(TopicChecker(language).check, files))
    if mistakes := [mistake for each in checked for mistake in each.mistakes]:
        raise InputError(f"{mistakes[0]}. `mensetsu questions check` lists every mistake")
    topics = [topic for each in checked for topic in each.topics]
    tasks = [task for each in checked for task in each.tasks]
    pack = Pack.load(language, [*added_topics(home, language), *topics, *tasks])
    lines = [*role_play_lines(pack), *picture_lines(pack)]
    if files:
        sources = {f"{kind} {task.id}" for task in tasks for kind in ("role play", "picture")}
        lines = [line for line in lines if line[0] in sources]
    else:
        lines, topics = [*phrase_lines(pack), *lines], list(pack.topics.values())
    lines += [line for topic in topics for line in topic_lines(topic)]
    return pack, distinct(lines, pack)


def words_of(sentence: Sentence, pack: Pack) -> set[str]:
    return {token.surface for token in pack.language.tokeniser.tokens(sentence.text)}


def new_words_first(pending: Sequence[Sentence], done: Iterable[Sentence], pack: Pack) -> Iterator[Sentence]:
    """Yield the pending sentences, always choosing next the one with the most new words for its length.

    A voice mispronounces particular words, so a run that stops early should have covered as many as possible.
    """
    seen = {word for sentence in done for word in words_of(sentence, pack)}
    words = [words_of(sentence, pack) for sentence in pending]
    queue = [(-np.inf, index) for index in range(len(pending))]
    while queue:
        stale, index = heapq.heappop(queue)
        rank = -len(words[index] - seen) / len(pending[index].text)
        if rank == stale:
            seen |= words[index]
            yield pending[index]
        else:
            heapq.heappush(queue, (rank, index))


def windows(pending: Iterable[Sentence], voice: Voice, code: str) -> Iterator[dict[str, np.ndarray]]:
    """Synthesise the sentences, and yield them in windows of up to `WINDOW_S` seconds, as audio by spoken text."""
    window: dict[str, np.ndarray] = {}
    for sentence in pending:
        samples = np.pad(decode(voice.speak([Line(sentence.said, code)])[0]).samples, (0, int(GAP_S * RATE)))
        if window and sum(map(len, window.values())) + len(samples) > WINDOW_S * RATE:
            yield window
            window = {}
        window[sentence.said] = samples
    if window:
        yield window


def transcribe_windows(
    pending: Iterable[Sentence], voice: Voice, recognizer: Recognizer, code: str, log: Log
) -> Iterator[WindowTranscription]:
    """Synthesise and transcribe the sentences a window at a time, logging and yielding each window's transcription."""
    for window in windows(pending, voice, code):
        text = recognizer.transcribe([Clip(np.concatenate([*window.values()]), code)])[0].text
        log.add(
            entry := WindowTranscription(voice=log.voice, recognizer=recognizer.version(), said=[*window], heard=text)
        )
        yield entry
