"""Word vectors built from a language model's embedding table of word pieces."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors import safe_open
from tokenizers import Tokenizer
from wordfreq import top_n_list

from mensetsu.language.language import Language

WORDS = 30_000
"""How many of the language's most frequent words are given a vector."""


def _table(folder: Path) -> tuple[np.ndarray, Tokenizer]:
    with safe_open(folder / "model.safetensors", "pt") as file:
        table = file.get_tensor("model.embed_tokens.weight").float().numpy()
    return table, Tokenizer.from_file(str(folder / "tokenizer.json"))


def piece_vectors(folder: Path, words: Sequence[str]) -> np.ndarray:
    """Return a unit vector for each word: the mean of its pieces' embeddings, centred over all the words."""
    table, pieces = _table(folder)
    matrix = np.stack([table[pieces.encode(f" {word}", add_special_tokens=False).ids].mean(axis=0) for word in words])
    matrix -= matrix.mean(axis=0)
    return matrix / np.linalg.norm(matrix, axis=1, keepdims=True)


def word_vectors(folder: Path, language: Language) -> dict[str, np.ndarray]:
    """Return a vector for each of a language's commonest words, keyed by the word's normalised form.

    The last piece of a word counts twice, because English marks its grammar in word endings.
    """
    (table, pieces), vectors = _table(folder), {}
    for word in top_n_list(language.code, WORDS):
        tokens = language.tokeniser.tokens(word)
        if len(tokens) == 1 and tokens[0].lemma not in vectors:
            lower, capital = (pieces.encode(f" {each}", add_special_tokens=False).ids for each in (word, word.title()))
            ids = capital if len(capital) == 1 < len(lower) else lower
            vectors[tokens[0].lemma] = table[[*ids, ids[-1]]].mean(axis=0)
    matrix = np.stack(list(vectors.values()))
    matrix -= matrix.mean(axis=0)
    return dict(zip(vectors, matrix / matrix.std(axis=1, keepdims=True), strict=True))
