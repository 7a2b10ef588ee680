"""The tables of sittings, candidates, sessions and reviews."""

from mensetsu.data.store.schema import (
    campus_tables,
    form_tables,
    person_tables,
    placement_tables,
    proctoring_tables,
    scale_tables,
    wording_tables,
)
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
    "campus_tables",
    "candidates",
    "comments",
    "corrections",
    "examiner_ratings",
    "form_tables",
    "imports",
    "levels_seen",
    "person_tables",
    "placement_tables",
    "proctoring_tables",
    "ratings",
    "results",
    "scale_tables",
    "sessions",
    "sittings",
    "tokens",
    "turns",
    "wording_tables",
    "wordings",
]
