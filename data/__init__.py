"""Records, the store, corpus readers, language packs and trained weights."""

from pathlib import Path

WEIGHTS = Path(__file__).parent / "weights"
