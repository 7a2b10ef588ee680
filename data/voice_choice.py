"""The choice of text-to-speech voice for a language. Each pack names one, and MENSETSU_VOICES can override it."""

from __future__ import annotations

import json
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator


class VoiceChoice(BaseModel):
    """A text-to-speech engine, with the model and speaker that it should use."""

    model_config = ConfigDict(frozen=True, extra="forbid", str_min_length=1)

    engine: Literal["piper", "open_jtalk", "coqui"]
    model: str | None = None
    speaker: str | None = None
    """The speaker to use, for a model that has several."""
    speaker_wav: str | None = None
    """The path of a recording to imitate, for a Coqui model that clones a voice."""
    language: str | None = None
    """The name by which a multilingual Coqui model knows the language."""

    @model_validator(mode="after")
    def _fits_the_engine(self) -> Self:
        takes = {"open_jtalk": (), "piper": ("model", "speaker")}.get(self.engine, tuple(type(self).model_fields))
        if unused := [name for name, value in self if value and name not in ("engine", *takes)]:
            raise ValueError(f"{self.engine} takes no `{unused[0]}`")
        if takes and not self.model:
            raise ValueError(f"{self.engine} needs a `model`")
        return self

    def __str__(self) -> str:
        return " ".join(value for _, value in self if value)


def by_language(setting: Any) -> dict[str, Any]:
    """Parse the MENSETSU_VOICES setting, given as JSON or a mapping, into a dict by language code."""
    from mensetsu.data.language_codes import known_language

    try:
        return {
            known_language(code): choice
            for code, choice in (json.loads(setting) if isinstance(setting, str) else setting).items()
        }
    except (json.JSONDecodeError, AttributeError, RecursionError):
        raise ValueError('expected JSON such as {"en": {"engine": "piper", "model": "en_GB-cori-high"}}') from None
