"""Language packs. Outside this folder, no code names a language."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from mensetsu.data.errors import InputError
from mensetsu.data.packs.grammar import items_of
from mensetsu.data.packs.language import Language

PACKS = Path(__file__).parent
CODES = tuple(sorted(path.parent.name for path in PACKS.glob("*/language.yaml")))


def known_language(code: str) -> str:
    if code.strip().lower() not in CODES:
        raise InputError(f"{code!r} is not a test language: use {' or '.join(CODES)}")
    return code.strip().lower()


def read_yaml(path: Path) -> Any:
    with path.open("rb") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


class Languages(Mapping[str, Language]):
    """Every pack's language, loaded when first wanted."""

    def __init__(self) -> None:
        self._loaded: dict[str, Language] = {}

    def __getitem__(self, code: str) -> Language:
        if code not in self._loaded:
            folder = PACKS / known_language(code)
            fields = read_yaml(folder / "language.yaml") | {"grammar": items_of(read_yaml(folder / "grammar.yaml"))}
            self._loaded[code] = Language.model_validate(fields)
        return self._loaded[code]

    def __iter__(self) -> Iterator[str]:
        return iter(CODES)

    def __len__(self) -> int:
        return len(CODES)
