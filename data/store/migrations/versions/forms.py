"""Reserved."""

revision = "forms"
down_revision = "final_whisper"


def upgrade() -> None:
    pass
