"""Records, the store, corpus readers, language packs and trained weights."""
