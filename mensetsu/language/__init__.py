"""Language processing: packs, tokens, clauses, grammar, dictionaries and text levels."""
