"""The two sources of answers for an interview or practice at the terminal: typed lines and the microphone."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from mensetsu.data.errors import InputError
from mensetsu.data.records import Plan
from mensetsu.interview.answers import Answer
from mensetsu.interview.pauses import Cause
from mensetsu.interview.speaker import Speaker
from mensetsu.interview.streams import Send, Streamed, send_chunks
from mensetsu.speech.audio import decode, in_real_time, read_audio
from mensetsu.speech.microphone import BLOCK_S, SoundDevice


def _streamed(blocks: Iterable[np.ndarray], send: Send) -> Answer | Streamed:
    """Stream blocks of audio with `send`. Return the finished stream, or a fault if there was no audio."""
    streamed = send_chunks(blocks, send)
    return streamed if streamed.chunks else Answer(problem="The microphone gave no sound.")


class Keyboard:
    """Reads answers from standard input: a line is an answer, an empty line is silence, and `@PATH` is a recording.

    If `realtime` is true, a recording is streamed at the speed of speech instead of being sent whole.
    """

    present: bool | None = True
    """Whether the last answer came with a sign that somebody is there. A line always is one, even an empty line."""

    def __init__(self, realtime: bool) -> None:
        self._realtime = realtime

    def say(self, text: str, plan: Plan | None = None) -> None:
        """Do nothing, since a typed interview plays no audio."""

    def listen(self, send: Send) -> Answer | Streamed | None:
        """Read a line that is a typed answer or `@PATH` to a recording. Return None at the end of the input."""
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

    def wait_for_help(self, cause: Cause = "fault") -> None:
        """Return at once, since a typed interview has no microphone to fix and resumes with the next line."""


class Microphone:
    """Plays the interviewer's lines aloud, and records each answer from the microphone until Enter is pressed."""

    def __init__(self, speaker: Speaker, language: str) -> None:
        self._device, self._speaker, self._language = SoundDevice(), speaker, language
        self._entered = threading.Event()
        self._watching = threading.Thread(target=self._watch, daemon=True)
        self._watching.start()

    def _watch(self) -> None:
        # A buffered read would hold a lock that the interpreter needs in order to exit.
        while os.read(sys.stdin.fileno(), 1024):
            self._entered.set()

    @property
    def present(self) -> bool | None:
        """True if Enter ended the last answer, or if it cannot be pressed and no pause could end. Otherwise None."""
        return self._entered.is_set() or not self._watching.is_alive() or None

    def say(self, text: str, plan: Plan | None = None) -> None:
        self.play(self._speaker.say(text, self._language, plan))

    def play(self, wav: bytes) -> None:
        self._device.play(wav)

    def listen(self, send: Send) -> Answer | Streamed | None:
        """Record an answer, streaming it with `send` while it is spoken."""
        self._entered.clear()
        print("Listening. Press Enter when you have finished.", file=sys.stderr, flush=True)
        return _streamed(self._device.record(self._entered), send)

    def wait_for_help(self, cause: Cause = "fault") -> None:
        """Wait for Enter in a pause. Raise InputError if standard input has closed on a faulty microphone."""
        self._entered.clear()
        prompt = "Check the microphone, then press Enter." if cause == "fault" else "Press Enter to go on."
        print(prompt, file=sys.stderr, flush=True)
        while not self._entered.wait(0.2):
            if not self._watching.is_alive():
                if cause == "fault":
                    raise InputError("the microphone gives no signal")
                return
