"""The recipe for the shipped English and Japanese text level models."""

from __future__ import annotations

from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from wordfreq import get_frequency_dict

from mensetsu.lab.datasets.chat_lines import SMALL_MODEL
from mensetsu.lab.datasets.graded import LevelData, WordEmbeddings, held_out
from mensetsu.lab.evaluate.text_level import ENGLISH, JAPANESE
from mensetsu.lab.progress import say
from mensetsu.lab.train.install import check_target, install
from mensetsu.lab.train.text_level import count_usage, fit_sentences, fit_texts, fit_words, text_cases
from mensetsu.lab.train.word_vectors import piece_vectors
from mensetsu.language.text_level.leveller import WEIGHTS_FILE, Leveller
from mensetsu.language.text_level.reader import TextReader
from mensetsu.language.text_level.regressors import Tensors, to_tensors
from mensetsu.runtime.hub import fetch

COMMON_FORMS = {"en": 36_000, "ja": 20_000}
"""How many of each language's most frequent word forms are considered for embedding."""
WRITTEN = "Model-written, model-labelled sentences and passages for beginners."
TOOLS = "Word frequencies: wordfreq (Speer, 2022), CC BY-SA 4.0. Subjects of words: multilingual MiniLM, Apache 2.0."
CREDITS = {
    "en": [
        "Words: The CEFR-J Wordlist Version 1.5, compiled by Yukio Tono, Tokyo University of Foreign Studies; "
        "Octanove Vocabulary Profile C1/C2, CC BY-SA 4.0.",
        "Sentences: the Wiki-Auto part of CEFR-SP (Arase, Uchida and Kajiwara, 2022), CC BY-SA 3.0.",
        "Texts, as numeric measures only: A. Montgomerie's CEFR texts, MIT, partly labelled by other tools.",
        "Counts of words: NICT JLE Corpus 4.1 (Izumi, Uchimoto and Isahara, 2004), CC BY-SA 3.0; "
        "SNLI (Bowman et al., 2015; Kaushik, Hovy and Lipton, 2020) and UD English EWT, CC BY-SA 4.0.",
        f"Style of words: the embedding table of {SMALL_MODEL}, Apache 2.0.",
    ],
    "ja": [
        "Words: J. Waller's JLPT lists, CC BY-SA 4.0.",
        "Counts of words: RealPersonaChat (Yamashita et al., 2023) and JGLUE (Kurihara et al., 2022), CC BY-SA 4.0.",
        "No person graded a Japanese sentence or text: where the bands of those begin rests on model-written ones.",
    ],
}


def common_word_embeddings(reader: TextReader, work: Path, device: str | None) -> WordEmbeddings:
    """Return the encoder's embeddings of a language's commonest content words, cached in the work folder.

    The words are chosen by frequency alone, so that having an embedding does not reveal that a word is on a graded
    list.
    """
    code = reader.language.code
    cached = work / f"word-meanings-{code}.npz"
    if not cached.exists():
        from mensetsu.scoring.encoder import Encoder

        forms = filter(reader.in_dictionary, islice(get_frequency_dict(code), COMMON_FORMS[code]))
        read = ([word for sentence in reader.sentences(form) for word in sentence.words] for form in forms)
        lemmas = [*dict.fromkeys(words[0].lemma for words in read if len(words) == 1 and words[0].kind == "content")]
        work.mkdir(parents=True, exist_ok=True)
        fresh = cached.with_suffix(".part.npz")
        np.savez(fresh, words=lemmas, vectors=Encoder(device=device).embed(lemmas).astype(np.float16))
        fresh.replace(cached)
    with np.load(cached) as saved:
        return WordEmbeddings(saved["words"].tolist(), saved["vectors"].astype(np.float32))


def with_style(meanings: WordEmbeddings) -> WordEmbeddings:
    """Append a language model's word-piece vectors to English word embeddings, to capture style as well as meaning.

    The encoder treats "buy" and "purchase" alike. The language model tells them apart, but knows only English.
    """
    style = piece_vectors(fetch(SMALL_MODEL, ["model.safetensors"]), meanings.words)
    return meanings._replace(vectors=np.hstack([meanings.vectors, style]) / np.sqrt(2))


def _save(tensors: Tensors, folder: Path) -> None:
    folder.mkdir(parents=True)
    save_file(tensors, folder / WEIGHTS_FILE)


def train_levellers(root: Path, output: Path, work: Path, seed: int, device: str | None) -> None:
    """Train the level models of both languages, and install each in `output` with its model card.

    The held-out words are never added back, so the weights that are evaluated are the weights that ship.
    """
    data = LevelData(root)
    for code in CREDITS:
        check_target(output / f"level-{code}")
    for code, report in (("en", ENGLISH), ("ja", JAPANESE)):
        reader, graded = TextReader(data.languages[code]), code == "en"
        say(f"{reader.language.name}: words")
        words = [each for each in data.words(code) if not held_out(each.text)]
        usage = count_usage(data.corpora(code), reader)
        meanings = common_word_embeddings(reader, work, device)
        tensors = fit_words(words, usage, with_style(meanings) if code == "en" else meanings, reader, seed)
        say(f"{reader.language.name}: sentences and texts")
        rated = data.sentences("Wikiauto", "train") if graded else []
        tensors |= fit_sentences(rated, data.written(code), tensors, reader, seed)
        if graded:
            tensors |= to_tensors("text", fit_texts(text_cases(data.texts("train"), Leveller(reader, tensors), seed)))
        scores = {
            f"{row.table}: {row.name}": {name: round(value, 3) for name, value in row.figures.items()}
            for part in report
            for row in part(Leveller(reader, tensors), data)
        }
        card = {"data": [*CREDITS[code], WRITTEN, TOOLS], "scores": scores, "command": "mensetsu train level DATA"}
        install(partial(_save, tensors), output / f"level-{code}", card | {"seed": seed})
    say(f"Saved in {output}.")
