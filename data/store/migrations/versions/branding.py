"""Reserved."""

revision = "branding"
down_revision = "people"


def upgrade() -> None:
    pass
