"""Records of the validations that a rater model has passed against an institution's own examiners.

They are files beside the institution's own models, so that `mensetsu rate` can read them without a database.
"""

from __future__ import annotations

import secrets
from datetime import datetime
from pathlib import Path
from urllib.parse import quote

from pydantic import ValidationError

from mensetsu.data.errors import InputError, describe
from mensetsu.data.levels import Level
from mensetsu.data.records import Rating, Record

MAX_DELIVERY_SHIFT = 0.5
PROVISIONAL = "Provisional and unofficial: this institution's own examiners have not validated the rater."
VALIDATED = "Unofficial. This institution's own examiners have validated the rater at this level."


class Adjustment(Record):
    """A linear model of how much fluency and pronunciation should raise or lower a score."""

    fluency_mean: float
    pronunciation_mean: float
    fluency_weight: float
    pronunciation_weight: float
    limit: float = MAX_DELIVERY_SHIFT

    def shift(self, fluency: float | None, pronunciation: float | None) -> float:
        """Return the amount to add to a score, or 0 if either measure is missing: the weights were fitted together."""
        if fluency is None or pronunciation is None:
            return 0.0
        shift = self.fluency_weight * (fluency - self.fluency_mean)
        shift += self.pronunciation_weight * (pronunciation - self.pronunciation_mean)
        return min(max(shift, -self.limit), self.limit)


class Validation(Record):
    """A passed validation of one version of the rater for one language."""

    language: str
    version: str
    levels: tuple[Level, ...]
    adjustment: Adjustment | None = None
    interviews: int
    columns: tuple[str, ...]
    """The roster columns that defined the subgroups which the validation checked."""
    by: str
    at: datetime


class Validations:
    """Reads and writes the validation files in an installation's home folder."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "models" / "validations"

    def _path(self, language: str, version: str) -> Path:
        return self._folder / f"{language}-{quote(version, safe='')}.json"

    def get(self, language: str, version: str) -> Validation | None:
        path = self._path(language, version)
        try:
            return Validation.model_validate_json(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValidationError) as error:
            raise InputError(f"{path}: {describe(error) if isinstance(error, ValidationError) else error}") from None

    def levels(self, language: str, version: str) -> tuple[Level, ...]:
        """Return the levels at which this rater version is validated, so that its ratings are not provisional."""
        return found.levels if (found := self.get(language, version)) else ()

    def stamped(self, rating: Rating, language: str) -> Rating:
        """Return a copy of a rating whose `provisional` field and note reflect the validations now in force."""
        provisional = rating.level not in self.levels(language, rating.version)
        note = PROVISIONAL if provisional else VALIDATED
        notes = tuple(note if each in (PROVISIONAL, VALIDATED) else each for each in rating.notes)
        return rating.model_copy(update={"provisional": provisional, "notes": notes})

    def put(self, validation: Validation) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        part = self._folder / f"{secrets.token_hex(8)}.part"
        part.write_text(validation.model_dump_json(indent=1), "utf-8")
        part.replace(self._path(validation.language, validation.version))

    def withdraw(self, language: str, version: str) -> None:
        self._path(language, version).unlink(missing_ok=True)
