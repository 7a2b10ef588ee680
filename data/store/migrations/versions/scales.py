"""Reserved."""

revision = "scales"
down_revision = "wording_model"


def upgrade() -> None:
    pass
