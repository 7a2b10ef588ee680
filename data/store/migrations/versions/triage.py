"""Reserved."""

revision = "triage"
down_revision = "proctoring"


def upgrade() -> None:
    pass
