"""Reserved."""

revision = "rosters"
down_revision = "tombstones"


def upgrade() -> None:
    pass
