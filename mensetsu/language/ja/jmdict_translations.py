"""Finds the Japanese for a sense of an English word, by reading JMdict backwards."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing

from mensetsu.language.dictionary_base import Suitability, key_words
from mensetsu.language.ja.jmdict import COMMON, EXCLUDED_USAGE, database_uri

CLASSES = {"N": "^noun \\(", "V": "Godan|Ichidan|suru verb -", "J": "adjectiv|prenominally", "R": "adverb"}
"""A pattern for JMdict's names for each English word class."""
MAX_SYNONYMS, MAX_SENSES = 4, 150
COMMON_SCORE = 3
SENSES = """
    SELECT (SELECT group_concat(text, char(10)) FROM SenseGloss WHERE sid = s.ID),
        (SELECT group_concat(text, char(10)) FROM pos WHERE sid = s.ID),
        coalesce((SELECT group_concat(text) FROM misc WHERE sid = s.ID), ''),
        s.ID = (SELECT min(ID) FROM Sense WHERE idseq = s.idseq),
        k.text, (SELECT group_concat(text) FROM KJP WHERE kid = k.ID),
        r.text, (SELECT group_concat(text) FROM KNP WHERE kid = r.ID)
    FROM Sense s
    JOIN Kana r ON r.ID = (SELECT min(ID) FROM Kana WHERE idseq = s.idseq)
    LEFT JOIN Kanji k ON k.ID = (SELECT min(ID) FROM Kanji WHERE idseq = s.idseq)
    WHERE s.ID IN (SELECT sid FROM SenseGloss WHERE text = :gloss OR text BETWEEN :gloss || ' (' AND :gloss || ' )')
    LIMIT :limit
"""


class JapaneseTranslations:
    """Translates a sense into the common Japanese word whose glosses agree with it best."""

    def __init__(self, is_suitable: Suitability) -> None:
        self._uri, self._is_suitable = database_uri(), is_suitable

    def of(self, word: str, word_class: str, synonyms: Sequence[str], definition: str, is_main: bool) -> str | None:
        """Return the Japanese for one sense of a word, or None.

        Unless it `is_main`, the word's commonest sense, more than the word itself must tie the Japanese to the sense.
        """
        others, defining = set(synonyms), key_words(definition) - key_words(word)
        found = []
        with closing(sqlite3.connect(self._uri, uri=True)) as database:
            for english in (word, *synonyms[:MAX_SYNONYMS]):
                for japanese, glosses, usualness in self._words_for(database, english, word_class):
                    bare = [re.sub(r"^to | \(.*", "", gloss) for gloss in glosses]
                    agreed = len(others.intersection(bare))
                    ties = agreed + len(defining & key_words(" ".join(glosses)))
                    is_tied = (word in bare and ties) or (agreed and ties > 1)
                    if (is_main and word in bare) or (is_tied and usualness >= COMMON_SCORE):
                        fit = 4 * (word in bare) + (2 if is_main else 1) * (word == bare[0]) + min(ties, 3)
                        found.append((fit + usualness, japanese))
        return max(found)[1] if found else None

    def _words_for(
        self, database: sqlite3.Connection, english: str, word_class: str
    ) -> Iterator[tuple[str, list[str], float]]:
        """Yield the Japanese words that an English one glosses, each with its glosses and a score for being usual."""
        for gloss in (f"to {english}", english) if word_class == "V" else (english,):
            rows = database.execute(SENSES, {"gloss": gloss, "limit": MAX_SENSES})
            for glosses, classes, notes, is_first, kanji, kanji_marks, kana, kana_marks in rows:
                takes_suru = word_class == "V" and gloss == english and "aux. verb suru" in (classes or "")
                fits = takes_suru or re.search(CLASSES[word_class], classes or "", re.MULTILINE)
                if fits and not EXCLUDED_USAGE.search(notes) and self._is_suitable(glosses):
                    in_kana = not kanji or "kana alone" in notes
                    marks = (kana_marks if in_kana else kanji_marks) or ""
                    usualness = COMMON_SCORE * bool(COMMON.search(marks)) + ("ichi1" in marks) + 2 * is_first
                    usualness += 1 - int(rank[1]) / 50 if (rank := re.search(r"nf(\d+)", marks)) else 0
                    usualness -= 2 * bool(re.search("honorific|humble|colloq|abbrev|children|dated|literary", notes))
                    yield (kana if in_kana else kanji) + "する" * takes_suru, glosses.split("\n"), usualness
