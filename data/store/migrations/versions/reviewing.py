"""Reserved."""

revision = "reviewing"
down_revision = "attempts"


def upgrade() -> None:
    pass
