"""Options and output that the commands share."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

Json = Annotated[bool, typer.Option("--json", help="Print JSON Lines, for a program.")]
LanguageCode = Annotated[str, typer.Option("--language", "-l", help="The language of the test: en or ja.")]
InterviewFile = Annotated[Path, typer.Argument(metavar="FILE", help="An interview file: JSON Lines, plain or gzipped.")]
DataFolderPath = Annotated[Path, typer.Argument(metavar="DATA", help="The research data: see docs/training.md.")]
WorkFolder = Annotated[Path, typer.Option("--work", help="Holds checkpoints. Run again with it, and the work resumes.")]
Seed = Annotated[int, typer.Option(min=0, max=2**31, help="The same seed gives the same result.")]
DEFAULT_WORK = Path("runs")


def emit(line: dict[str, Any]) -> None:
    """Print one result as a line of JSON."""
    print(json.dumps(line, ensure_ascii=False), flush=True)


def with_readings(ruby: Iterable[tuple[str, str | None]]) -> str:
    """Join (text, reading) pairs into one string, with each reading, such as furigana, in brackets after its text."""
    return "".join(f"{text}({reading})" if reading else text for text, reading in ruby)


def tell(message: str) -> None:
    """Print progress or a warning to standard error, so that it never mixes with results."""
    typer.echo(message, err=True)


def show(text: str) -> None:
    """Print a result for a person, replacing control characters so that someone's text cannot control the terminal."""
    print(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text), flush=True)
