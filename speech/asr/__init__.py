"""Speech recognition with Whisper, live and final."""
