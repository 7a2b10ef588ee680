"""The Japanese dictionary, which reads JMdict from the SQLite file in the jamdict-data package."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from mensetsu.language.dictionary_base import (
    GLOSSARY_SOURCE,
    Glossary,
    Sense,
    SourceEntry,
    Suitability,
    around,
    cue_strength,
    in_line_first,
    installed_file,
    key_words,
    senses_by_word,
)
from mensetsu.language.morphology import ParsedWord

SOURCE = "JMdict, © Electronic Dictionary Research and Development Group, CC BY-SA"
COMMON = re.compile("(ichi|news|spec|gai)1")
"""A pattern for the marks of a common word."""
OFFENSIVE = re.compile("vulgar|derogatory|sensitive")
EXCLUDED_USAGE = re.compile(f"{OFFENSIVE.pattern}|slang|archaism|obsolete|obscure")
CLASSES = {
    "動詞": "Godan|Ichidan|Kuru|suru verb -",
    "形容詞": "keiyoushi",
    "形状詞": "keiyodoshi",
    "名詞": r"noun \(common|numeric|counter",
    "代名詞": "(?<!pre)pronoun",
    "副詞": "adverb",
    "助詞": r"\bparticle$",
    "助動詞": "auxiliary|copula",
    "連体詞": "pre-noun",
    "接続詞": "conjunction",
    "感動詞": "interjection",
    "接頭辞": "prefix",
    "接尾辞": "suffix|counter",
}
"""A pattern for JMdict's names for each of UniDic's parts of speech."""
NOUN_PARTS, INFLECTED = ("名詞", "代名詞", "接頭辞", "接尾辞", "形状詞"), ("動詞", "形容詞")
PARTICLES = ("助詞", "助動詞")
MAX_PHRASE_WORDS, GLOSSES_PER_SENSE = 5, 3
MAX_CLUE_DISTANCE = 4
"""How many words away a noun may stand and still show which sense is meant."""
FORMS = """
    SELECT f.idseq, (SELECT group_concat(text) FROM {marks} WHERE kid = f.ID),
        f.ID = (SELECT min(ID) FROM {table} WHERE idseq = f.idseq)
    FROM {table} f WHERE f.text = ?
"""
SENSES = """
    SELECT (SELECT group_concat(text, char(10)) FROM pos WHERE sid = s.ID),
        (SELECT group_concat(text) FROM misc WHERE sid = s.ID),
        (SELECT group_concat(text, char(10)) FROM SenseGloss WHERE sid = s.ID),
        (SELECT group_concat(text) FROM stagk WHERE sid = s.ID), (SELECT group_concat(text) FROM stagr WHERE sid = s.ID)
    FROM Sense s WHERE s.idseq = ? ORDER BY s.ID
"""


class JMdictMatch(NamedTuple):
    """A JMdict entry that may explain a run of words. The match with the highest `fit` is shown."""

    fit: float
    common: bool
    word: str
    reading: str
    meanings: list[str]
    """Each sense's glosses, one on a line."""


def database_uri() -> str:
    return installed_file("jamdict_data", "jamdict.db", "jamdict-data").as_uri() + "?immutable=1"


class JMdict:
    """The `DictionarySource` for Japanese."""

    def __init__(self, glossary: Glossary, is_suitable: Suitability) -> None:
        self._uri, self._is_suitable = database_uri(), is_suitable
        self._grammar = senses_by_word(glossary.grammar_words)
        self._own = [(key.split("/"), senses) for key, senses in senses_by_word(glossary.senses).items()]

    def entry_at(self, words: Sequence[ParsedWord], index: int) -> SourceEntry | None:
        while _is_ending(words, index):
            index -= 1
        # A connection for each call takes a fraction of a millisecond, and no thread waits for another.
        with closing(sqlite3.connect(self._uri, uri=True)) as database:
            for first, last in _runs(words, index):
                run = words[first : last + 1]
                written = "".join(word.text for word in run)
                if all(word.tag in PARTICLES for word in run) and (own := self._grammar.get(written)):
                    senses = in_line_first(own, words, first, last)
                    return SourceEntry(written, written, senses, GLOSSARY_SOURCE, first, last)
                if first == last and (entry := self._from_glossary(words, index)):
                    return entry
                if len(run) > 1 and not _may_be_one_word(run, len(words) == len(run) + 2):
                    continue
                match = max(_matches(database, run), default=None)
                # Adjacent words often spell a rare word by chance, so such a match needs more evidence.
                compound = all(word.tag in NOUN_PARTS for word in run) and not re.fullmatch("[ぁ-ん]+", run[0].text)
                if match and (first == last or match.common or compound or len(words) == len(run) + 2):
                    if not (senses := self._senses_in_line(match, _clues(database, words, first, last))):
                        return None
                    name = first == last and "<固有名詞>" in run[0].features and not match.common
                    return SourceEntry(match.word, match.reading, senses, SOURCE, first, _end(words, last), name)
        return None

    def _from_glossary(self, words: Sequence[ParsedWord], index: int) -> SourceEntry | None:
        """Return the glossary's entry for a word, if the line points to one of its senses or one needs no cue."""
        word, last, found = words[index], _end(words, index), []
        for (spelling, reading), senses in self._own:
            if word.base == reading or (word.base, word.reading) == (spelling, reading):
                strengths = [(cue_strength(sense, words, index, last), sense) for sense in senses]
                if meant := [sense for strength, sense in strengths if strength or not sense.cues]:
                    meant = in_line_first(meant, words, index, last)
                    entry = SourceEntry(spelling, reading, meant, GLOSSARY_SOURCE, index, last)
                    found.append((max(strengths)[0], entry))
        return max(found, key=lambda each: each[0])[1] if found else None

    def _senses_in_line(self, match: JMdictMatch, clues: set[str]) -> list[Sense]:
        """Return a match's suitable senses, first those whose examples name something that is in the line.

        A word whose main sense is unsuitable has none, since its others are seldom what was meant.
        """
        main, *others = match.meanings
        if match.common:
            # 女 is "female; woman; female sex", and must keep that sense.
            main = "\n".join(filter(self._is_suitable, main.split("\n")))
        if not main or not self._is_suitable(main):
            return []
        meanings = sorted(
            [main, *filter(self._is_suitable, others)],
            key=lambda meaning: clues.isdisjoint(key_words(" ".join(re.findall(r"\((.*?)\)", meaning)))),
        )
        return [Sense(_shortened(meaning)) for meaning in meanings]


def _shortened(meaning: str) -> str:
    """Return a sense's first few glosses, without any Latin name of a species."""
    return re.sub(r" \([A-Z][a-z]+ [a-z(][a-z() .]+\)", "", "; ".join(meaning.split("\n")[:GLOSSES_PER_SENSE]))


def _clues(database: sqlite3.Connection, words: Sequence[ParsedWord], first: int, last: int) -> set[str]:
    """Return the English words for the nouns that stand near a run of words."""
    nouns = [
        word for word, distance in around(words, first, last) if word.tag == "名詞" and distance <= MAX_CLUE_DISTANCE
    ]
    matches = filter(None, (max(_matches(database, [noun]), default=None) for noun in nouns))
    return {word for match in matches for word in key_words(re.sub(r"\(.*?\)", "", match.meanings[0]))}


def _end(words: Sequence[ParsedWord], index: int) -> int:
    """Return the index of the last ending of `words[index]`, or its own if it has none."""
    while _is_ending(words, index + 1):
        index += 1
    return index


def _is_ending(words: Sequence[ParsedWord], index: int) -> bool:
    """Return whether `words[index]` is an ending of the verb or adjective before it, as ました is."""
    word, before = words[index], words[index - 1]
    joins = (
        word.tag == "助動詞"
        or (word.tag == "助詞" and word.text in ("たり", "だり"))
        or ("<接続助詞>" in word.features and word.text in ("て", "で", "ば"))
        or ("=居る" in word.features and "<接続助詞>" in before.features)
        or ("=無い" in word.features and before.tag == "形容詞")
    )
    return joins and (before.tag in INFLECTED or _is_ending(words, index - 1))


def _runs(words: Sequence[ParsedWord], index: int) -> Iterator[tuple[int, int]]:
    """Yield the first and last index of each unpunctuated run of words that includes `index`, longest first."""
    for size in range(MAX_PHRASE_WORDS, 0, -1):
        for first in range(index, max(index - size, 0), -1):
            run = words[first : first + size]
            if len(run) == size and all(word.tag for word in run):
                yield first, first + size - 1


def _may_be_one_word(run: Sequence[ParsedWord], whole: bool) -> bool:
    """Return whether a run of words is worth looking up as one entry.

    A run that starts or ends with a particle qualifies only if it is the whole text or looks like a set phrase.
    """
    idiom = run[0].tag in ("代名詞", "感動詞") or run[-1].text in ("せん", "ん", "ます", "でした", "て")
    return whole or {run[0].tag, run[-1].tag}.isdisjoint(PARTICLES) or (idiom and run[0].tag != "助動詞")


def _matches(database: sqlite3.Connection, run: Sequence[ParsedWord]) -> Iterator[JMdictMatch]:
    """Yield the entries whose spelling matches a run of words, each scored for how well it fits."""
    lead, last = "".join(word.text for word in run[:-1]), run[-1]
    lemma = next(each[1:] for each in last.features if each[0] == "=")
    tags = [word.tag for word in run]
    said = "".join(word.reading for word in run)
    # Also try the lemma: that of 行ける is 行く, and that of a word in kana has kanji, which rule out its homophones.
    spellings = [last.base, lemma] if len(run) == 1 else [last.text, last.base]
    for place, spelling in enumerate(dict.fromkeys(lead + each for each in spellings)):
        for table, marks in (("Kanji", "KJP"), ("Kana", "KNP")):
            for entry, priority, usual in database.execute(
                FORMS.format(table=table, marks=marks), [spelling]
            ).fetchall():
                kanji, kana = (
                    [
                        text
                        for (text,) in database.execute(f"SELECT text FROM {each} WHERE idseq = ? ORDER BY ID", [entry])
                    ]
                    for each in ("Kanji", "Kana")
                )
                # UniDic reads 日本語 as にっぽんご, which the entry has too. Its first reading is the usual one.
                reading = spelling if table == "Kana" else said if said in kana and not usual else kana[0]
                meanings, fits, in_kana = _senses(database, entry, last.tag, spelling, reading, table == "Kana")
                common = bool(COMMON.search(priority or ""))
                fit = 4 * common + 2 * fits + 3 * (said in kana) + (said == kana[0]) + usual / 2 - place
                fit += 3 * (lemma in kanji and table == "Kana") + 2 * (table == "Kana" and (in_kana or not kanji))
                fit += len((priority or "").split(",")) / 10 + ("ichi1" in (priority or ""))
                # Reject a chance match in kana, such as 指定 (してい) in しています: nobody writes 指定 in kana.
                chance = lead and table == "Kana" and kanji and not in_kana and not {*INFLECTED}.isdisjoint(tags)
                if meanings and not chance:
                    word = kanji[0] if table == "Kana" and kanji and not in_kana and not lead else spelling
                    yield JMdictMatch(fit, common, word, reading, meanings)


def _senses(
    database: sqlite3.Connection, entry: int, tag: str, spelling: str, reading: str, is_kana: bool
) -> tuple[list[str], bool, bool]:
    """Return an entry's meanings, whether any has the part of speech `tag`, and whether it is usually in kana.

    An entry whose main sense is offensive has no meanings.
    """
    found, senses = [], database.execute(SENSES, [entry]).fetchall()
    if OFFENSIVE.search(senses[0][1] or ""):
        return [], False, False
    for classes, notes, glosses, only_kanji, only_kana in senses:
        applies = (is_kana or spelling in (only_kanji or spelling).split(",")) and reading in (only_kana or reading)
        if glosses and applies and not EXCLUDED_USAGE.search(notes or ""):
            fits = bool(re.search(CLASSES.get(tag, "^$"), classes or "", re.MULTILINE))
            found.append((glosses, fits, "kana alone" in (notes or "")))
    found.sort(key=lambda sense: not sense[1])
    return [sense[0] for sense in found], *(found[0][1:] if found else (False, False))
