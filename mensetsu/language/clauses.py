"""The result of parsing a sentence's main clause, from which the practice partner chooses and fills a reply."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class Clause(NamedTuple):
    """A sentence's main clause: its form, which selects a reply, and the phrases that the reply can repeat."""

    form: str = ""
    """The clause as `kind/subject/tense/verb/other words`, or an empty string if no clause was found."""
    words: Mapping[str, str] = {}
    """Phrases from the clause, keyed by the reply variable that each fills. docs/questions.md lists them."""
