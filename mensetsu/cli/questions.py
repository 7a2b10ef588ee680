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
    from mensetsu.data.packs.added import Checker, added_files, misplaced
    from mensetsu.data.packs.pack import shipped_files
    from mensetsu.settings import Settings

    home, codes = Settings().home, [known_language(language)] if language else CODES
    languages = [Languages()[code] for code in codes]
    if files:
        batches = [(files, languages)]
    else:
        batches = [
            (paths, [each]) for each in languages for paths in (shipped_files(each.code), added_files(home, each.code))
        ]
    everything = [] if files else misplaced(home)
    for mistake in everything:
        tell(mistake)
    for paths, choices in batches:
        checkers = [Checker(each) for each in choices if paths]
        for path in paths:
            results = [(checker.check(path), checker) for checker in checkers]
            (topics, mistakes), checker = min(results, key=lambda result: len(result[0].mistakes))
            code, count = checker.language.code, sum(len(topic.questions) for topic in topics)
            everything += mistakes
            for mistake in mistakes:
                tell(mistake)
            if as_json:
                emit(
                    {
                        "file": str(path),
                        "language": code,
                        "topics": len(topics),
                        "questions": count,
                        "mistakes": mistakes,
                    }
                )
            elif not mistakes and path not in shipped_files(code):
                names = [
                    topic.name + " (replaces the shipped topic)" * (topic.id in checker.shipped) for topic in topics
                ]
                show(f"{path}: no mistakes in {count} questions on {', '.join(names)}.")
                if path.absolute() not in added_files(home, code):
                    show(f"To use it, put it in {home / 'topics' / code} and restart the server.")
    if everything:
        raise typer.Exit(2)
    if not as_json:
        show("No mistakes.")
