"""Reserved."""

revision = "tombstones"
down_revision = "validations"


def upgrade() -> None:
    pass
