"""Prints evaluation results as Markdown tables or as JSON Lines."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from mensetsu.cli.common import emit, show

if TYPE_CHECKING:
    from mensetsu.lab.metrics import Row


def _plain(value: Any) -> Any:
    return round(float(value), 3) if isinstance(value, float) else value


def print_rows(rows: Iterable[Row], as_json: bool) -> None:
    """Print each row as it arrives, starting a new Markdown table whenever the row's `table` changes."""
    title = None
    for row in rows:
        figures = {name: _plain(value) for name, value in row.figures.items()}
        if as_json:
            emit({"table": row.table, "name": row.name, **figures})
            continue
        if title != (title := row.table):
            show(f"\n{title}\n\n| | {' | '.join(figures)} |\n{'|---' * (len(figures) + 1)}|")
        show(f"| {row.name} | {' | '.join('' if value is None else str(value) for value in figures.values())} |")
