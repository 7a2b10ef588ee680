"""The voice that each language's pack asks for."""

from __future__ import annotations

from collections.abc import Sequence

from mensetsu.data.engines import Line, Voice
from mensetsu.data.packs import Languages


class PackVoices:
    def __init__(self, codes: Sequence[str]) -> None:
        languages = Languages()
        self._voices: dict[str, Voice] = {}
        for code in codes:
            choice = languages[code].voice
            if choice.engine == "piper":
                from mensetsu.speech.piper import Piper

                self._voices[code] = Piper(str(choice.model))
            else:
                from mensetsu.speech.open_jtalk import OpenJTalk

                self._voices[code] = OpenJTalk()

    def speak(self, lines: Sequence[Line]) -> list[bytes]:
        return [self._voices[line.language].speak([line])[0] for line in lines]
