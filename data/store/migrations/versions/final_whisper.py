"""Reserved."""

revision = "final_whisper"
down_revision = "replies"


def upgrade() -> None:
    pass
