"""Loading a language, its morphology and its reader from the files of its pack."""

from collections.abc import Iterator, Mapping

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import CODES, PACKS, known_language
from mensetsu.language.en.morphology import TaggedMorphology
from mensetsu.language.grammar import items_of
from mensetsu.language.ja.morphology import UnidicMorphology
from mensetsu.language.ja.tokeniser import UnidicTokeniser
from mensetsu.language.language import Language
from mensetsu.language.morphology import Morphology, WordForms
from mensetsu.language.reader import Reader


class Languages(Mapping[str, Language]):
    """A mapping from language code to `Language`, which loads each language on first access."""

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


def load_morphology(language: Language) -> Morphology:
    """Build the language's morphological analyzer, with the word forms in its pack's `forms.yaml`."""
    forms = WordForms.model_validate(read_yaml(PACKS / language.code / "forms.yaml"))
    if isinstance(language.tokeniser, UnidicTokeniser):
        return UnidicMorphology(language.tokeniser, forms)
    return TaggedMorphology(language, forms)


def load_reader(language: Language) -> Reader:
    """Build the language's reader. Its modules are imported here, since a command that only rates needs none."""
    if isinstance(language.tokeniser, UnidicTokeniser):
        from mensetsu.language.ja.reader import JapaneseReader

        return JapaneseReader(language, load_morphology(language))
    from mensetsu.language.en.reader import EnglishReader

    return EnglishReader(language, load_morphology(language))
