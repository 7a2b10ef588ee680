"""Reserved."""

revision = "importing"
down_revision = "rosters"


def upgrade() -> None:
    pass
