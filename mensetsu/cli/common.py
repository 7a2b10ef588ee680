"""Options and output that the commands share."""

from __future__ import annotations

import json
from typing import Annotated, Any

import typer

Json = Annotated[bool, typer.Option("--json", help="Print JSON Lines, for a program.")]
LanguageCode = Annotated[str, typer.Option("--language", "-l", help="The language of the test: en or ja.")]


def emit(line: dict[str, Any]) -> None:
    print(json.dumps(line, ensure_ascii=False), flush=True)


def tell(message: str) -> None:
    """Progress and warnings, which never mix with results."""
    typer.echo(message, err=True)
