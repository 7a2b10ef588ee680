"""Reserved."""

revision = "takeover"
down_revision = "seating"


def upgrade() -> None:
    pass
