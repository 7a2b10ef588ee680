"""Reserved."""

revision = "sections"
down_revision = "scales"


def upgrade() -> None:
    pass
