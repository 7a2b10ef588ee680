"""Reserved."""

revision = "people"
down_revision = "triage"


def upgrade() -> None:
    pass
