"""Chooses and loads each language's voice: the one in the settings, or else the language pack's default."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from mensetsu.data.voice_choice import VoiceChoice
from mensetsu.language.loading import Languages
from mensetsu.runtime.engines import Line
from mensetsu.speech.tts.cache import CachedVoice
from mensetsu.speech.tts.synthesis import SentenceVoice


def chosen_voices(codes: Sequence[str], choices: Mapping[str, VoiceChoice]) -> dict[str, VoiceChoice]:
    """Return the voice for each language code: the one in `choices`, or else the language pack's default."""
    return {code: choices.get(code) or Languages()[code].voice for code in codes}


def load_voice(choice: VoiceChoice, code: str, device: str | None) -> SentenceVoice:
    """Load a voice, importing only the synthesis library that it needs."""
    if choice.engine == "piper":
        from mensetsu.speech.tts.piper import Piper

        return Piper(str(choice.model), choice.speaker, device)
    if choice.engine == "coqui":
        from mensetsu.speech.tts.coqui import Coqui

        return Coqui(choice, code, device)
    from mensetsu.speech.tts.open_jtalk import OpenJTalk

    return OpenJTalk()


class PackVoices:
    """The `Voice` engine, which holds a voice per language and speaks each line with its language's voice."""

    def __init__(
        self, codes: Sequence[str], choices: Mapping[str, VoiceChoice] | None = None, device: str | None = None
    ) -> None:
        self._choices = chosen_voices(codes, choices or {})
        self._voices = {code: load_voice(choice, code, device) for code, choice in self._choices.items()}
        self._cached = {
            code: CachedVoice(voice, f"{code}: {self._choices[code]}", Line(Languages()[code].name, code))
            for code, voice in self._voices.items()
        }

    def version(self) -> str:
        return "; ".join(f"{code}: {choice}" for code, choice in self._choices.items())

    def speak(self, lines: Sequence[Line]) -> list[bytes]:
        """Speak each distinct line once. None of the libraries can synthesise several sentences in one pass."""
        said = {line: self._cached[line.language].speak(line) for line in dict.fromkeys(lines)}
        return [said[line] for line in lines]

    def reading(self, text: str, language: str) -> str | None:
        """Return how the language's voice would pronounce the text, in phonetic script, or None if it cannot say."""
        return self._voices[language].reading(text)
