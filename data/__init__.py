"""The data layer: records, the store, file and corpus readers, language packs and trained weights."""

from pathlib import Path

WEIGHTS = Path(__file__).parent / "weights"
