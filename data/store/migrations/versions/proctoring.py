"""Reserved."""

revision = "proctoring"
down_revision = "campus"


def upgrade() -> None:
    pass
