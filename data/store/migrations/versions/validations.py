"""Reserved."""

revision = "validations"
down_revision = "reviewing"


def upgrade() -> None:
    pass
