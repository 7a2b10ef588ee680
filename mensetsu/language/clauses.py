"""A sentence's main clause: its form, by which a reply is chosen, and its words, in the shapes that a reply needs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class Clause(NamedTuple):
    form: str = ""
    """Its kind, subject, tense, verb and remaining words, parted by slashes. Empty if no clause was found."""
    words: Mapping[str, str] = {}
    """By the names that rows use. docs/practice.md lists them."""
