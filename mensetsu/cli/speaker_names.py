"""The options that name a transcript's speakers, for the two commands that import."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from mensetsu.data.errors import InputError

Candidate = Annotated[str, typer.Option(help="The candidate's name or tier in the transcripts, if not a usual one.")]
Interviewer = Annotated[str, typer.Option(help="The interviewer's, likewise. Separate several names with `;`.")]
NAMING_CODES = ("candidate_unknown", "interviewer_unknown", "speaker_third", "tier_unclear")


def with_options(error: InputError) -> str:
    """Return an error's message, followed by these options if they would mend it."""
    return f"{error} (use --candidate and --interviewer)" if error.code in NAMING_CODES else str(error)
