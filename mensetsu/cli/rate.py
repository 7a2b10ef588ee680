"""The `mensetsu rate` command, and the formatting of a rating for the terminal."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from mensetsu.cli.common import InterviewFile, Json, emit, show

if TYPE_CHECKING:
    from mensetsu.data.records import Rating


def rating_line(rating: Rating) -> dict[str, Any]:
    """Convert a rating to a dict for JSON output."""
    return rating.model_dump(mode="json")


def rating_text(rating: Rating, profile: bool) -> str:
    """Format a rating as one line, followed by its profile and notes if `profile` is true."""
    from mensetsu.data.levels import Level
    from mensetsu.scoring.rater.profile import named_turns

    if not (rating.level and rating.interval):
        headline = "no level"
    else:
        headline = f"{rating.level} (CEFR {rating.cefr}), likely {' to '.join(dict.fromkeys(rating.interval))}"
        headline += f"; floor {rating.floor or 'not shown'}, ceiling {rating.ceiling or 'not shown'}"
    marks = ", ".join(("provisional", *rating.flags) if rating.provisional else rating.flags)
    lines = [f"{headline} [{marks}]"]
    if profile:
        likely = ", ".join(f"{level} {share:.0%}" for level, share in rating.probabilities.items() if share >= 0.05)
        lines += [f"  Probabilities: {likely}."] if likely else []
        for name, aspect in rating.profile.items():
            cited = "" if name == "tasks" else f" (See {named_turns(aspect.turns)}.)"
            own = f" (suggests {Level.nearest(aspect.score)})" if aspect.score else ""
            lines.append(f"  {name.replace('_', ' ').capitalize()}{own}: {aspect.summary}{cited}")
        lines += [f"  {note}" for note in rating.notes]
    return "\n".join(lines)


def rate(
    file: InterviewFile,
    profile: Annotated[bool, typer.Option("--profile", help="Give the reasons for each level.")] = False,
    as_json: Json = False,
) -> None:
    """Give each interview in a file a level."""
    from mensetsu.data.interviews import Interview, read_interviews
    from mensetsu.settings import Settings
    from mensetsu.wiring import build_rater

    rater = build_rater(Settings())
    for rating in map(rater.rate, read_interviews(file, Interview)):
        emit(rating_line(rating)) if as_json else show(f"{rating.id}: {rating_text(rating, profile)}")
