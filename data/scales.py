"""The record of an institution's own scale of levels, which calibration learns from its teachers' ratings."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from mensetsu.data.provenance import own_rater, short_hash
from mensetsu.data.records import Record

Method = Literal["shift", "slope", "cuts"]
"""How much of a scale is learned: one shift for all levels, their common width too, or each level's own cut."""


class Scale(Record):
    """Where an institution's levels begin among the rater's scores, and how closely its teachers keep to that."""

    cuts: tuple[float, ...]
    """The rater's scores at which the nine levels above NL begin, in rising order."""
    width: float
    """The factor on a rating's spread that makes the levels' probabilities match the teachers' ratings."""
    method: Method
    own_rater: str | None = None
    """The institution's trained rater whose scores this reads, or None for the shipped ones, which share a scale."""

    @property
    def id(self) -> str:
        """A hash of all that the scale does, which is a part of its ratings' version."""
        return short_hash([self.cuts, self.width, self.own_rater])

    def fits(self, parts: Mapping[str, str]) -> bool:
        """Return whether this reads the scores of a version with these parts.

        A rater that was trained on the teachers' levels has learned their scale, which must not be applied twice.
        """
        return "rater" in parts and own_rater(parts) == self.own_rater


class Scales(ABC):
    """A source of the scales that are in use."""

    @abstractmethod
    def get(self, language: str) -> Scale | None:
        """Return the institution's scale for a language, if it has one."""


class HomeScales(Scales):
    """The scales of a home whose store is not open. Reading them creates nothing and migrates nothing."""

    def __init__(self, home: Path, database_url: str | None) -> None:
        self._home, self._url = home, database_url

    def get(self, language: str) -> Scale | None:
        if not (self._url or (self._home / "mensetsu.db").exists()):  # The store's libraries are slow to import.
            return None
        from mensetsu.data.store.scales import scale_at

        return scale_at(self._home, self._url, language)
