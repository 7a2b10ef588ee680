"""Reading a user's own list of words and their bands, which overrides the model's estimates."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path

from mensetsu.data.errors import InputError
from mensetsu.data.files.tables import MAX_TABLE_BYTES, TABLE_SUFFIXES, read_table
from mensetsu.language.language import Language

MAX_WORDS, MAX_WORD_CHARS = 50_000, 80
COLUMNS = {
    "word": ("headword", "lemma", "vocabulary", "単語", "語", "語彙", "見出し語"),
    "band": ("level", "CEFR", "JLPT", "CEFR level", "JLPT level", "レベル", "級"),
}


def word_list_path(home: Path, code: str) -> Path | None:
    """Return the path of a language's word list in the home folder, or None. Raise InputError if there are two."""
    folder = home / "word_lists"
    paths = [path for path in sorted(folder.glob(f"{code}.*")) if path.suffix.lower() in TABLE_SUFFIXES]
    if len(paths) > 1:
        raise InputError(f"{folder} has both {paths[0].name} and {paths[1].name}: keep only one")
    return paths[0] if paths else None


def read_word_list(path: Path, language: Language) -> dict[str, str]:
    try:
        with path.open("rb") as file:
            return parse_word_list(file.read(MAX_TABLE_BYTES + 1), str(path), language)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def parse_word_list(content: bytes, name: str, language: Language) -> dict[str, str]:
    """Parse a table into each word's band. A word that is listed twice, say as noun and verb, gets the easier."""
    bands: dict[str, str] = {}
    for row in read_table(content, name, COLUMNS, COLUMNS, MAX_WORDS):
        entry, where = row.cells["word"], f"{name}, row {row.number}"
        if not any(map(str.isalnum, entry)) or len(entry) > MAX_WORD_CHARS:
            message = f"{where}: expected a word or a phrase of at most {MAX_WORD_CHARS} characters"
            raise InputError(message, "word_list_entry", row=row.number, limit=MAX_WORD_CHARS)
        # Lists often subdivide a band, as in A1.2 and B1+.
        band = known_band(re.sub(r"(\.\d|\+)$", "", row.cells["band"]), language, where, row.number)
        for word in filter(None, map(str.strip, re.split("[/／]", entry))):
            bands[word] = min(band, bands.get(word, band), key=language.bands.index)
    if not bands:
        raise InputError(f"{name}: the list has no words", "word_list_empty")
    return bands


def known_band(text: str, language: Language, where: str, row: int = 0) -> str:
    """Return the band that `text` names, ignoring case, width and spaces, or raise InputError citing `where`.

    `row` is the row of a word list that holds the text, for a page's translation of the error.
    """
    band = "".join(unicodedata.normalize("NFKC", text).upper().split())
    if band not in language.bands:
        bands = ", ".join(language.bands)
        message = f"{where}: {text[:20]!r} is not a band of {language.name}: use {bands}"
        raise InputError(message, "word_list_band" if row else None, row=row, value=text[:20], bands=bands)
    return band
