"""Vectors for a language's commonest words, from a language model's table of word pieces."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer
from wordfreq import top_n_list

from mensetsu.data.packs.language import Language

WORDS = 30_000


def word_vectors(folder: Path, language: Language) -> dict[str, np.ndarray]:
    """By each word's normal form. A word of several pieces leans on its last, where English has its grammar."""
    with safe_open(folder / "model.safetensors", "pt") as file:
        table = file.get_tensor("model.embed_tokens.weight").float().numpy()
    pieces, vectors = Tokenizer.from_file(str(folder / "tokenizer.json")), {}
    for word in top_n_list(language.code, WORDS):
        tokens = language.tokeniser.tokens(word)
        if len(tokens) == 1 and tokens[0].lemma not in vectors:
            lower, capital = (pieces.encode(f" {each}", add_special_tokens=False).ids for each in (word, word.title()))
            ids = capital if len(capital) == 1 < len(lower) else lower
            vectors[tokens[0].lemma] = table[[*ids, ids[-1]]].mean(axis=0)
    matrix = np.stack(list(vectors.values()))
    matrix -= matrix.mean(axis=0)
    return dict(zip(vectors, matrix / matrix.std(axis=1, keepdims=True), strict=True))
