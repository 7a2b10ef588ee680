"""Reserved."""

revision = "wording_model"
down_revision = "forms"


def upgrade() -> None:
    pass
