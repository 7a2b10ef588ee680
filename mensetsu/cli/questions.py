from pathlib import Path
from typing import Annotated

import typer

from mensetsu.cli.common import Json, emit, show, tell

app = typer.Typer(help="The interviewer's questions.", no_args_is_help=True)


@app.command()
def check(
    files: Annotated[list[Path] | None, typer.Argument(help="YAML files or spreadsheets. Default: all in use.")] = None,
    language: Annotated[str | None, typer.Option("--language", "-l", help="Default: as the text is written.")] = None,
    as_json: Json = False,
) -> None:
    """Name each mistake in files of topics."""
    from mensetsu.data.packs import CODES, Languages, known_language
    from mensetsu.data.packs.added import added_files, check_topics, shipped_files
    from mensetsu.settings import Settings

    languages, home, failed = Languages(), Settings().home, False
    codes = [known_language(language)] if language else CODES
    in_use = [(path, [code]) for code in codes for path in (*shipped_files(code), *added_files(home, code))]
    for path, choices in [(path, list(codes)) for path in files] if files else in_use:
        results = {code: check_topics(path, languages[code]) for code in choices}
        code = min(results, key=lambda code: len(results[code].mistakes))
        topics, mistakes = results[code]
        count, failed = sum(len(topic.questions) for topic in topics), failed or bool(mistakes)
        for mistake in mistakes:
            tell(mistake)
        if as_json:
            emit({"file": str(path), "language": code, "topics": len(topics), "questions": count, "mistakes": mistakes})
        elif not mistakes:
            advice = f" To use it, put it in {home / 'topics' / code} and restart the server." * bool(files)
            show(f"{path}: no mistakes in {count} questions on {', '.join(topic.name for topic in topics)}.{advice}")
    if failed:
        raise typer.Exit(2)
