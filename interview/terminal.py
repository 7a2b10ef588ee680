"""Where the answers of an interview at the terminal come from: typed lines, or the microphone."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from mensetsu.data.errors import InputError
from mensetsu.data.records import Plan
from mensetsu.interview.service import Answer
from mensetsu.interview.speaker import Speaker
from mensetsu.interview.streams import Send, Streamed, send_chunks
from mensetsu.speech.audio import decode, in_real_time, read_audio
from mensetsu.speech.microphone import BLOCK_S, SoundDevice


def _streamed(blocks: Iterable[np.ndarray], send: Send) -> Answer | Streamed:
    streamed = send_chunks(blocks, send)
    return streamed if streamed.chunks else Answer(problem="The microphone gave no sound.")


class Keyboard:
    """A line is an answer, an empty one is silence, and `@PATH` is a recording."""

    def __init__(self, realtime: bool) -> None:
        self._realtime = realtime

    def say(self, text: str, plan: Plan | None = None) -> None:
        """Nothing is played."""

    def listen(self, send: Send) -> Answer | Streamed | None:
        """Nothing, once the input has ended."""
        if sys.stdin.isatty():
            print("> ", end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline()):
            return None
        line = line.removeprefix("\ufeff").strip()
        if not line.startswith("@"):
            return Answer(text=line)
        path = Path(line[1:].strip(" '\""))
        content = read_audio(path)
        samples = decode(content, str(path)).samples
        return _streamed(in_real_time(samples, BLOCK_S), send) if self._realtime else Answer(audio=content)

    def wait_for_help(self) -> None:
        """The next line is the way to go on."""


class Microphone:
    """Enter is the Done button."""

    def __init__(self, speaker: Speaker, language: str) -> None:
        self._device, self._speaker, self._language = SoundDevice(), speaker, language
        self._entered = threading.Event()
        self._watching = threading.Thread(target=self._watch, daemon=True)
        self._watching.start()

    def _watch(self) -> None:
        # A buffered read would hold a lock that the interpreter needs in order to exit.
        while os.read(sys.stdin.fileno(), 1024):
            self._entered.set()

    def say(self, text: str, plan: Plan | None = None) -> None:
        self.play(self._speaker.say(text, self._language, plan))

    def play(self, wav: bytes) -> None:
        self._device.play(wav)

    def listen(self, send: Send) -> Answer | Streamed | None:
        self._entered.clear()
        print("Listening. Press Enter when you have finished.", file=sys.stderr, flush=True)
        return _streamed(self._device.record(self._entered), send)

    def wait_for_help(self) -> None:
        self._entered.clear()
        print("Check the microphone, then press Enter.", file=sys.stderr, flush=True)
        while not self._entered.wait(0.2):
            if not self._watching.is_alive():
                raise InputError("the microphone gives no signal")
