"""Reserved."""

revision = "campus"
down_revision = "sections"


def upgrade() -> None:
    pass
