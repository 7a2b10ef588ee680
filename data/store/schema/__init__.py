"""The tables of sittings, candidates, sessions and reviews."""

from mensetsu.data.store.schema.columns import LEVELS, LevelNumber
from mensetsu.data.store.schema.import_tables import imports
from mensetsu.data.store.schema.review_tables import (
    comments,
    corrections,
    examiner_ratings,
    levels_seen,
    results,
    wordings,
)
from mensetsu.data.store.schema.session_tables import ratings, sessions, tokens, turns
from mensetsu.data.store.schema.sitting_tables import candidates, sittings

__all__ = [
    "LEVELS",
    "LevelNumber",
    "candidates",
    "comments",
    "corrections",
    "examiner_ratings",
    "imports",
    "levels_seen",
    "ratings",
    "results",
    "sessions",
    "sittings",
    "tokens",
    "turns",
    "wordings",
]
