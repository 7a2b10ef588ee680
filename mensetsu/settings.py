"""Settings, each of which can be given as the environment variable MENSETSU_<NAME>."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from mensetsu.data import WEIGHTS
from mensetsu.data.clock import known_zone
from mensetsu.data.errors import InputError, describe
from mensetsu.data.voice_choice import VoiceChoice, by_language

if TYPE_CHECKING:
    from mensetsu.data.store.recordings import BucketAddress

DEFAULT_REPLY_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


class Settings(BaseSettings):
    """An installation's settings, which docs/operators.md describes. An invalid value raises InputError."""

    model_config = SettingsConfigDict(env_prefix="MENSETSU_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("mensetsu"))
    """The folder that holds the installation's data, which the code and docs call "the home"."""
    database_url: str | None = Field(default=None, repr=False)
    recordings_url: str | None = None
    s3_endpoint: HttpUrl | None = None
    s3_key: str | None = Field(default=None, repr=False)
    s3_secret: SecretStr | None = None
    s3_region: str = "us-east-1"
    whisper_model: str | None = None
    device: Literal["cpu", "cuda"] | None = None
    voices: Annotated[dict[str, VoiceChoice], NoDecode] = {}
    trial: Literal["local", "on", "off"] = "local"
    practice: bool = True
    capacity: int | None = Field(default=None, ge=1)
    web_processes: int | None = Field(default=None, ge=1, le=64)
    replicas: int | None = Field(default=None, ge=1)
    gpu_share: float = Field(default=0.25, gt=0, le=1)
    public_url: HttpUrl | None = None
    time_zone: str = "UTC"
    reply_model: str | None = None
    model_follow_ups: bool = True
    writer_url: HttpUrl | None = None
    writer_model: str = "default"
    writer_key: SecretStr | None = None
    writer_timeout_s: float = Field(default=2.0, gt=0)

    def __init__(self, **values: Any) -> None:
        try:
            super().__init__(**values)
        except ValidationError as error:
            name, _, problem = describe(error).partition(":")
            raise InputError(f"MENSETSU_{name.upper()}:{problem}") from None

    def __hash__(self) -> int:
        return hash(self.model_dump_json())

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()

    @field_validator("public_url")
    @classmethod
    def _https(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.scheme != "https" or url.path != "/" or url.query or url.fragment or url.username):
            raise ValueError("give an HTTPS address with no path, such as https://tests.example.edu")
        return url

    @field_validator("recordings_url")
    @classmethod
    def _in_a_bucket(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"s3:/(/[\w-][\w.-]*)+/?", url, re.ASCII):
            raise ValueError("give s3://BUCKET or s3://BUCKET/FOLDER, in letters, digits, dots, - and _")
        return url and url.rstrip("/")

    @field_validator("s3_endpoint")
    @classmethod
    def _bare(cls, url: HttpUrl | None) -> HttpUrl | None:
        if url and (url.username or url.password or url.query or url.fragment):
            raise ValueError("give the address alone, such as https://s3.example.edu")
        return url

    @field_validator("time_zone")
    @classmethod
    def _known(cls, name: str) -> str:
        return known_zone(name)

    @field_validator("voices", mode="before")
    @classmethod
    def _by_language(cls, voices: Any) -> dict[str, Any]:
        return by_language(voices) if voices else {}

    @property
    def local_model(self) -> str | None:
        """The language model that runs on this machine: the named one, or the default unless a URL does its work."""
        if self.reply_model:
            return None if self.reply_model.lower() in ("off", "none") else self.reply_model
        return None if self.writer_url else DEFAULT_REPLY_MODEL

    def bucket(self) -> BucketAddress | None:
        """Return the address of the S3 bucket for recordings, or None if they are stored in the home folder."""
        from mensetsu.data.store.recordings import BucketAddress

        if not self.recordings_url:
            return None
        if not (self.s3_endpoint and self.s3_key and self.s3_secret):
            missing = (name for name in ("s3_endpoint", "s3_key", "s3_secret") if not getattr(self, name))
            raise InputError(f"MENSETSU_{next(missing).upper()}: MENSETSU_RECORDINGS_URL needs it too")
        endpoint = str(self.s3_endpoint).rstrip("/")
        return BucketAddress(self.recordings_url, endpoint, self.s3_key, self.s3_secret, self.s3_region)

    def own_model(self, name: str) -> Path:
        """Return the folder for the institution's own trained version of a model, whether or not it exists."""
        return self.home / "models" / name

    def model(self, name: str) -> Path:
        """Return the folder of the model to use: the institution's own if it has one, and otherwise the shipped one."""
        return self.own_model(name) if self.own_model(name).is_dir() else WEIGHTS / name
