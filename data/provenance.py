"""The record of all that makes a machine rating in one language. A validation belongs to the whole of it."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

LEARNED_FROM = "learned_from.safetensors"
"""The file in a model's folder with the fingerprints of the interviews that it was trained on."""
OWN = "own-"
"""The prefix of the part `rater` if the institution trained it."""
SAMPLES, SAMPLE_BYTES = 64, 2**18
"""A file that is larger than all these samples, such as a whole BERT, is hashed by them alone, evenly spaced."""


def short_hash(content: Any) -> str:
    return hashlib.sha256(json.dumps(content, default=str).encode()).hexdigest()[:8]


def own_rater(parts: Mapping[str, str]) -> str | None:
    """Return the hash of the rater among a version's parts, if the institution trained it."""
    return rater if (rater := parts.get("rater", "")).startswith(OWN) else None


def _file_hash(path: Path) -> str:
    size = path.stat().st_size
    digest = hashlib.sha256(str(size).encode())
    with path.open("rb") as file:
        for start in range(0, size, max(size // SAMPLES, SAMPLE_BYTES)):
            file.seek(start)
            digest.update(file.read(SAMPLE_BYTES))
    return digest.hexdigest()


def model_files(folder: Path) -> list[tuple[str, str]]:
    """Return the name and hash of each file that a model is loaded from."""
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return [
        (name.as_posix(), _file_hash(folder / name))
        for name in names
        if name.name not in ("card.json", LEARNED_FROM) and not any(part.startswith(".") for part in name.parts)
    ]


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

    def heard_by(self, whisper: str | None) -> Provenance:
        """Return the provenance of a rating whose transcripts the Whisper with this hash made, if that is known."""
        return replace(self, parts={**self.parts, "whisper": whisper}) if whisper else self

    def on_scale(self, scale_id: str | None) -> Provenance:
        """Return the provenance of a rating on the institution's scale with this id, or else on the rater's own."""
        parts = {name: digest for name, digest in self.parts.items() if name != "scale"}
        return replace(self, parts=parts | {"scale": scale_id} if scale_id else parts)

    def changed_from(self, earlier: Mapping[str, str]) -> list[str]:
        """Return the names of the parts that differ from those of an earlier rating, or that only one of them has."""
        return [name for name in {**self.parts, **earlier} if earlier.get(name) != self.parts.get(name)]
