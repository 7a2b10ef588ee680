"""Words, sentences and texts graded by CEFR or JLPT band, for training and evaluating the text level models."""

from __future__ import annotations

import csv
import gzip
import io
import json
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from mensetsu.data.errors import InputError
from mensetsu.language.loading import Languages

WRITTEN, BEGINNER = (Path(__file__).with_name(name) for name in ("level_sentences.txt", "beginner_text.txt"))
CHATS = 2_000
"""The number of RealPersonaChat dialogues in which Japanese words are counted."""
SOURCES = ("Wikiauto", "SCoRE")
"""The two parts of the CEFR-SP sentence corpus."""


class Graded(NamedTuple):
    """A word, sentence or text with its band as a number, where 1 is the easiest band."""

    text: str
    score: float


class WordEmbeddings(NamedTuple):
    """A list of words, and a matrix with each word's embedding as a row."""

    words: list[str]
    vectors: np.ndarray


def root(word: str) -> str:
    """Return a crude stem of a word: its first five letters, or its first two characters if it is not ASCII."""
    return word.lower()[: 5 if word.isascii() else 2]


def held_out(word: str) -> bool:
    """Return whether a word is in the fifth of all words that is held out for testing.

    The split is by stem, so that related words are never in both the training set and the test set.
    """
    return crc32(root(word).encode()) % 5 == 0


class LevelData:
    """Reads the graded word lists, the graded sentences and texts, and the ungraded corpora from the data folder."""

    def __init__(self, root: Path) -> None:
        self._root, self.languages = root, Languages()

    def _text(self, name: str) -> str:
        try:
            content = (self._root / name).read_bytes()
        except OSError as error:
            raise InputError(f"{self._root / name}: {error.strerror}") from None
        return (gzip.decompress(content) if name.endswith(".gz") else content).decode("utf-8")

    def _rows(self, name: str) -> Iterator[dict[str, str]]:
        return csv.DictReader(io.StringIO(self._text(name), newline=""))

    def _objects(self, name: str) -> Iterator[Any]:
        return map(json.loads, filter(None, self._text(name).split("\n")))

    def _score(self, code: str, band: str) -> int:
        return self.languages[code].bands.index(band) + 1

    def words(self, code: str, octanove: bool = True) -> list[Graded]:
        """Return the graded words of a language, each once, at the easiest band at which it is listed.

        For English, `octanove` adds the Octanove list (C1 and C2) to the CEFR-J list.
        """
        if code == "en":
            names = ["cefrj-vocabulary-profile-1.5"]
            if octanove:
                names.append("octanove-vocabulary-profile-c1c2-1.0")
            rows = [row for name in names for row in self._rows(f"en/cefrj/{name}.csv")]
            entries = [(word.strip(), row["CEFR"]) for row in rows for word in row["headword"].split("/")]
        else:
            entries = [
                (row["kanji"] or row["kana"], band)
                for band in self.languages[code].bands
                for row in self._rows(f"ja/jlpt_vocab/{band.lower()}.csv")
            ]
        graded = sorted((Graded(word, self._score(code, band)) for word, band in entries), key=lambda each: -each.score)
        return sorted({each.text: each for each in graded if any(map(str.isalpha, each.text))}.values())

    def sentences(self, source: str, split: str) -> list[Graded]:
        """Return the sentences of one part of CEFR-SP, each scored with the mean of its two ratings."""
        rows = (line.split("\t") for line in self._text(f"en/cefr_sp/CEFR-SP_{source}_{split}.txt").splitlines())
        return [Graded(text, (int(one) + int(other)) / 2) for text, one, other in rows]

    def written(self, code: str, path: Path = WRITTEN) -> list[Graded]:
        """Return model-written, model-labelled examples of everyday speech, which the graded corpora lack."""
        lines = [line.split(" ", 1) for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
        return [
            Graded(text, self._score(code, band.rstrip("+")) + (0.4 if band.endswith("+") else 0.0))
            for band, text in lines
            if band.rstrip("+") in self.languages[code].bands
        ]

    def texts(self, split: str) -> list[Graded]:
        """Return the English texts that are graded by CEFR band."""
        return [
            Graded(row["text"], self._score("en", row["label"])) for row in self._rows(f"en/cefr_texts/{split}.csv")
        ]

    def simplified(self) -> list[tuple[str, str]]:
        """Return MATCHA's pairs of a Japanese text and its simplified version, where the two differ."""
        pairs = [(each["original"], each["simplified"]) for each in self._objects("ja/matcha/pairs.jsonl.gz")]
        return [(original, simpler) for original, simpler in pairs if original != simpler]

    def corpora(self, code: str) -> list[list[str]]:
        """Return the corpora whose word counts tell the word model how everyday a word is, each as a list of texts."""
        passages = self.written(code, BEGINNER)
        beginners = [[text for text, score in passages if score <= band] for band in (1, 2)]
        if code != "en":
            chats = islice(self._objects("ja/real_persona_chat/dialogues.jsonl.gz"), CHATS)
            captions = self._objects("ja/jglue/jsts_train.jsonl.gz")
            return [
                *beginners,
                [text for chat in chats for _, text in chat["utterances"]],
                sorted({each["sentence1"] for each in captions}),
            ]
        interviews = list(self._objects("en/nict_jle/interviews.jsonl.gz"))
        turns = [(each["sst_level"] or 10, turn) for each in interviews for turn in each["turns"]]
        return [
            *beginners,
            [turn["response"] for level, turn in turns if level <= 4],
            [turn["response"] for level, turn in turns if level > 4],
            [turn["question"] for _, turn in turns],
            sorted(
                {each[side] for each in self._objects("en/snli/train.jsonl.gz") for side in ("premise", "hypothesis")}
            ),
            re.findall("^# text = (.*)", self._text("en/ud_ewt/train.conllu.gz"), re.MULTILINE),
        ]
