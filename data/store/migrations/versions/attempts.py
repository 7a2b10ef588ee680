"""Reserved."""

revision = "attempts"
down_revision = "takeover"


def upgrade() -> None:
    pass
