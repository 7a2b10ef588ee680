"""The base class of the records."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """The base class of immutable pydantic models."""

    model_config = ConfigDict(frozen=True)
