"""The `mensetsu level` command, which estimates how difficult a text is."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from mensetsu.cli.common import Json, emit, show

if TYPE_CHECKING:
    from mensetsu.language.language import Language
    from mensetsu.language.text_level.leveller import TextLevel

MAX_EXAMPLES = 3
"""The maximum number of examples shown for each grammar item."""


def level_text(text: str, found: TextLevel, language: Language) -> str:
    """Format a text's level for the terminal: its band, the text with its hard words marked, and its grammar."""
    marked, position = [], 0
    for word in found.words:
        marked.append(f"{text[position : word.end]}[{word.band}]")
        position = word.end
    lines = [
        f"{found.band}{'+' if found.plus else ''} (score {found.score:.1f})",
        "",
        "".join([*marked, text[position:]]).strip(),
    ]
    lines += ["", "Hard words:" if found.words else "Hard words: none"]
    for band in reversed(language.bands):
        if words := dict.fromkeys(word.text.lower() for word in found.words if word.band == band):
            lines.append(f"  {band}  {', '.join(words)}")
    lines.append("Grammar:" if found.grammar else "Grammar: none found")
    for item in sorted(map(language.grammar_item, found.grammar), key=lambda item: -language.bands.index(item.band)):
        uses = [*dict.fromkeys(" ".join(text[use.start : use.end].split()) for use in found.uses if use.id == item.id)]
        quoted = ", ".join(f'"{use}"' for use in uses[:MAX_EXAMPLES])
        more = f" and {len(uses) - MAX_EXAMPLES} more" if len(uses) > MAX_EXAMPLES else ""
        lines.append(f"  {item.band}  {item.name}: {quoted}{more}")
    return "\n".join(lines)


def level(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="One plain text, or JSON Lines or a spreadsheet with `text`. - is standard input."
        ),
    ],
    language: Annotated[str, typer.Option("--language", "-l", help="The language of the text: en or ja.")],
    reader: Annotated[str | None, typer.Option("--for", metavar="BAND", help="Mark the words above this band.")] = None,
    word_list: Annotated[Path | None, typer.Option(help="Your own table of `word` and `band`.")] = None,
    as_json: Json = False,
) -> None:
    """Say how hard a text is, and mark its hard words and its grammar."""
    from mensetsu.data.errors import InputError
    from mensetsu.data.files.texts import read_texts
    from mensetsu.language.text_level.word_lists import known_band
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_leveller

    leveller = build_leveller(Settings(), language, word_list)
    band = None if reader is None else known_band(reader, leveller.language, "--for")
    texts = read_texts(file)
    for text, place, name in texts:
        try:
            found = leveller.level(text, band)
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
        if as_json:
            emit(found.shown() | ({} if name is None else {"id": name}))
        elif len(texts) == 1:
            show(level_text(text, found, leveller.language))
        else:
            show(f"{place if name is None else name}: {level_text(text, found, leveller.language)}\n")
