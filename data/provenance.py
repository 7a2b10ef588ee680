"""The record of all that makes a machine rating in one language. A validation belongs to the whole of it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field

LEARNED_FROM = "learned_from.safetensors"
"""The file in a model's folder with the fingerprints of the interviews that it was trained on."""


@dataclass(frozen=True)
class Provenance:
    """The models, content and code behind a language's ratings, and what those models learned from."""

    parts: Mapping[str, str]
    """A short hash of each part, such as `rater`, `judge` or `whisper`, by name."""
    learned_from: tuple[bytes, ...] = ()
    """The packed fingerprints of each model's training interviews."""
    retrained: tuple[str, ...] = ()
    """The names of the parts that the institution trained, and that have fingerprints."""
    unrecorded: Mapping[str, str] = field(default_factory=dict)
    """The parts that the institution trained and that have no fingerprints, with the version that sessions record."""

    @property
    def version(self) -> str:
        """A hash of all the parts, which each rating carries."""
        return hashlib.sha256(json.dumps(dict(self.parts), sort_keys=True).encode()).hexdigest()[:12]

    def changed_from(self, earlier: Mapping[str, str]) -> list[str]:
        """Return the names of the parts that differ from those of an earlier rating, or that it did not record."""
        return [name for name, digest in self.parts.items() if earlier.get(name) != digest]
