"""Language packs. Outside this folder, no code names a language."""

from collections.abc import Iterator, Mapping

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import CODES, PACKS, known_language
from mensetsu.language.grammar import items_of
from mensetsu.language.language import Language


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
