"""Japanese passages for the error detector: native speech with learners' errors put in, and model-written errors.

No error-tagged Japanese by real learners is available for training.
"""

from __future__ import annotations

import gzip
import json
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from pathlib import Path

from mensetsu.lab.datasets.errors.passages import (
    Change,
    LabelledWord,
    Passage,
    changed,
    misordered,
    repeated,
    right,
    without_word,
    written_lines,
    wrong,
)
from mensetsu.language.language import Language

MARKED_ERROR = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
"""An error in the model-written lines: {what was said|what is right}."""
PARTICLE_CONFUSIONS = {
    "が": "ををにでのと",
    "を": "ががにでのとへ",
    "に": "ででををがの",
    "で": "ににをがのへ",
    "の": "ながをにでと",
    "と": "をでがの",
    "へ": "でをが",
    "は": "をにでのと",
    "から": "でがの",
}
"""The particles that replace each one. Swaps that are often right too, such as は and が, are left out."""
VERB_PAIRS = (
    *(("有る", "居る"), ("始まる", "始める"), ("変わる", "変える"), ("決まる", "決める"), ("出る", "出す")),
    *(("入る", "入れる"), ("見える", "見る"), ("続く", "続ける"), ("上げる", "呉れる"), ("成る", "為る")),
    *(("見付かる", "見付ける"), ("集まる", "集める"), ("増える", "増やす"), ("落ちる", "落とす"), ("貰う", "呉れる")),
)
"""The lemmas of verbs that learners use in one another's place."""
WRONG_ENDINGS = {
    ("な",): ("の", "い", "だ"),
    ("だっ", "た"): ("かった",),
    ("でし", "た"): ("ですた", "ました", "かったです"),
    ("ませ", "ん"): ("ないます", "ますない"),
    ("です",): ("ます", "だです"),
    ("ます",): ("です", "ますです"),
    ("まし", "た"): ("でした", "ますた"),
}
CASUAL_FORMS = {
    ("だ",): ("や", "じゃ"),
    ("じゃ", "ない"): ("やない", "ちゃう"),
    ("とても",): ("めっちゃ", "すごい", "超"),
    ("すごく",): ("めっちゃ", "すごい"),
    ("本当",): ("ほんま", "まじ"),
    ("ん", "です"): ("んだ", "んや", "んす"),
    ("です", "けど"): ("っすけど",),
    ("て", "い"): ("て",),
    ("でしょう",): ("でしょ", "だろう", "やろ"),
    ("と", "いう"): ("っていう",),
}
CHATS_PER_EPOCH, CAPTIONS_PER_EPOCH = 6_000, 600
Made = tuple[int, Passage] | None


def _is(passage: Passage, at: int, pattern: str) -> bool:
    """Return whether there is a word at a position, and its tags match a pattern."""
    return 0 <= at < len(passage) and bool(re.search(pattern, passage[at].tags))


def _replaced(table: dict[tuple[str, ...], tuple[str, ...]], is_error: bool) -> Change:
    def change(passage: Passage, at: int, rng: random.Random) -> Made:
        for size in (2, 1):
            if options := table.get(tuple(each.text for each in passage[at : at + size] if each.tags)):
                return size, [LabelledWord(rng.choice(options), is_error)]
        return None

    return change


def _wrong_particle(passage: Passage, at: int, rng: random.Random) -> Made:
    options = PARTICLE_CONFUSIONS.get(passage[at].text)
    if options and _is(passage, at, "/助詞-(格|係)助詞") and not _is(passage, at + 1, "/助詞-"):
        return 1, wrong(rng.choice(options))
    return None


def _extra_word(passage: Passage, at: int, rng: random.Random) -> Made:
    """Put in the の, な, だ or particle that learners add: 高いの本, 行くだから, とてもに."""
    if _is(passage, at - 1, "/(動詞|形容詞|助動詞)-.*連体形") and _is(passage, at, "/名詞-普通"):
        return 0, wrong(rng.choice("ののの" if passage[at - 1].text == "な" else "ののな"))
    if _is(passage, at - 1, "/(動詞|形容詞)-.*終止形") and passage[at].text in ("と", "から", "けど", "し"):
        return 0, wrong("だ")
    if _is(passage, at - 1, "/副詞-|/形容詞-.*連用形-一般") and _is(passage, at, "/(動詞|形容詞|形状詞)-"):
        return 0, wrong(rng.choice("ににをがで"))
    if _is(passage, at - 1, "/(名詞-普通|形状詞-)") and passage[at].text in ("です", "でし"):
        return 0, wrong(rng.choice("がをに"))
    return None


def _missing_word(passage: Passage, at: int, rng: random.Random) -> Made:
    """Leave out a word that even casual speech needs."""
    word = passage[at].text
    before_motion = _is(passage, at + 1, "/(行く|来る|入る|帰る)/")
    needs_copula = _is(passage, at + 1, "/名詞-|^(と|から|けど|ので|なり)/")
    needed = (
        (word == "の" and _is(passage, at - 1, "/代名詞-|/助詞-") and _is(passage, at + 1, "/名詞-"))
        or (word in ("で", "と", "に") and _is(passage, at, "格助詞") and not before_motion)
        or (word in ("な", "だ", "に") and _is(passage, at, "/助動詞-") and needs_copula)
        or (word in ("こと", "の") and _is(passage, at - 1, "/動詞-") and _is(passage, at + 1, "^(が|は|を|です)/"))
        or (word == "て" and _is(passage, at, "接続助詞") and _is(passage, at - 1, "音便"))
    )
    return without_word(passage, at) if needed and not _is(passage, at + 1, "係助詞") else None


def _wrong_adjective(passage: Passage, at: int, rng: random.Random) -> Made:
    """Conjugate an adjective as if it were a noun: 高いでした, 高いじゃない, 高いで, 高いになる."""
    if not (_is(passage, at, "/形容詞-一般") and at + 1 < len(passage)):
        return None
    word, following = passage[at].text, passage[at + 1].text
    if word.endswith("かっ") and following == "た":
        polite = [each.text for each in passage[at + 2 : at + 3]] == ["です"]
        return 2 + polite, wrong(word[:-2] + "い", "でした" if polite else "だった")
    ending = {"ない": "じゃない", "て": "で", "なり": "になり", "なっ": "になっ", "なる": "になる"}.get(following)
    return (2, wrong(word[:-1] + "い", ending)) if ending and word.endswith("く") else None


def _dropped_particle(passage: Passage, at: int, rng: random.Random) -> Made:
    """Drop a particle as casual speech does, which is no error: ご飯食べる, 学校行く."""
    word = passage[at].text
    optional = word in ("は", "を", "が") or (word in ("に", "へ") and _is(passage, at + 1, "/(行く|来る|帰る)/"))
    return (1, []) if optional and _is(passage, at, "/助詞-(格|係)") and _is(passage, at - 1, "名詞-") else None


class JapanesePassages:
    """Draws the Japanese training passages. One chat and one model-written line in ten are kept for testing."""

    def __init__(self, root: Path, language: Language) -> None:
        self._root, self._language = root, language
        self._forms: dict[str, dict[str, str]] = defaultdict(dict)
        """The spelling of each conjugated form of each verb and adjective that has been read, by lemma."""
        self._nouns: list[str] = []
        self._kana: dict[str, str] = {}

    def _passage(self, text: str) -> Passage:
        tokens = self._language.tokeniser.tokens(text)
        for token in tokens:
            if re.search("/(動詞|形容詞)-", token.tagged):
                self._forms[token.lemma].setdefault(token.tagged.split("-", 2)[-1].partition("-")[2], token.surface)
            elif token.content and "/名詞-" in token.tagged:
                self._nouns.append(token.surface)
            if token.content and token.reading:
                self._kana[token.surface] = token.reading
        return [LabelledWord(token.surface, False, token.tagged) for token in tokens]

    def _rows(self, name: str) -> list[dict]:
        return [json.loads(line) for line in gzip.decompress((self._root / "ja" / name).read_bytes()).splitlines()]

    def _chat_turns(self, test: bool) -> list[str]:
        """Return what native speakers said in chats, a few messages by one speaker at a time."""
        turns = []
        for number, chat in enumerate(self._rows("real_persona_chat/dialogues.jsonl.gz")):
            if (number % 10 == 9) == test:
                said = sorted((each for each in chat["utterances"] if len(each[1]) >= 18), key=lambda each: each[0])
                for _, own in groupby(said, lambda each: each[0]):
                    texts = [text for _, text in own]
                    turns += ["".join(texts[start : start + 2]) for start in range(0, len(texts), 2)]
        return turns

    def _lines(self, name: str, test: bool) -> list[str]:
        return [line for number, line in enumerate(written_lines(name)) if (number % 10 == 9) == test]

    def learners(self, test: bool) -> list[Passage]:
        """Return the model-written learners' answers, with their marked errors."""
        passages, normal = [], self._language.tokeniser.normal
        for line in self._lines("learners_ja.txt", test):
            said, errors = "", set[int]()
            for position, part in enumerate(MARKED_ERROR.split(line)):
                if position % 3 == 1:
                    errors.update(range(len(said), len(said) + max(len(normal(part)), 1)))
                said += normal(part) if position % 3 < 2 else ""
            passage, end = [], 0
            for token in self._language.tokeniser.tokens(said):
                end = (start := said.index(token.surface, end)) + len(token.surface)
                passage.append(LabelledWord(token.surface, not errors.isdisjoint(range(start, end)), token.tagged))
            passages.append(passage)
        return passages

    def natives(self, test: bool) -> list[Passage]:
        """Return correct speech: model-written casual, regional and formal speech, and for testing, chats too."""
        return [
            *map(self._passage, self._lines("native_ja.txt", test) + (self._chat_turns(True)[:400] if test else []))
        ]

    @cached_property
    def _sources(self) -> tuple[list[Passage], list[Passage], list[str], list[str]]:
        corrected = [MARKED_ERROR.sub(r"\2", line) for line in self._lines("learners_ja.txt", False)]
        captions = sorted({row["sentence1"] for row in self._rows("jglue/jsts_train.jsonl.gz")})
        correct = [*self.natives(False) * 2, *map(self._passage, corrected)]
        return self.learners(False), correct, self._chat_turns(False), captions

    def _wrong_form(self, passage: Passage, at: int, rng: random.Random) -> Made:
        """Use another conjugated form of a verb or an adjective, before a word that needs this one: 食べるます."""
        if not (
            _is(passage, at, "/(動詞|形容詞)-")
            and _is(passage, at + 1, "^(ます|まし|ませ|て|た|ない|たい|こと|と|の)/")
        ):
            return None
        forms = self._forms[passage[at].tags.split("/")[1]].values()
        others = [form for form in forms if form != passage[at].text and form[0] == passage[at].text[0]]
        return (1, wrong(rng.choice(others))) if others else None

    def _wrong_verb(self, passage: Passage, at: int, rng: random.Random) -> Made:
        """Use the other verb of a pair, after a particle that shows which is needed."""
        if not (_is(passage, at, "/動詞-") and _is(passage, at - 1, "^(が|を)/")):
            return None
        lemma, form = passage[at].tags.split("/")[1], passage[at].tags.split("-", 2)[-1].partition("-")[2]
        other = next((each for pair in VERB_PAIRS if lemma in pair for each in pair if each != lemma), "")
        return (1, wrong(self._forms[other][form])) if form in self._forms[other] else None

    def _mistranscribed(self, passage: Passage, at: int, rng: random.Random) -> Made:
        """Write a word in kana, or another noun in a noun's place, as a recogniser or a typist may."""
        if _is(passage, at, "/名詞-普通") and rng.random() < 0.5:
            return 1, right(rng.choice(self._nouns))
        kana = self._kana.get(passage[at].text)
        return (1, right(kana)) if kana and _is(passage, at, "/名詞-") else None

    def epoch(self, rng: random.Random) -> Iterator[Passage]:
        """Yield one epoch's passages, with newly drawn errors and slips."""
        learners, correct, chats, captions = self._sources
        drawn = [*map(self._passage, rng.sample(chats, CHATS_PER_EPOCH) + rng.sample(captions, CAPTIONS_PER_EPOCH))]
        errors: dict[Change, float] = {
            **{_wrong_particle: 8, _extra_word: 3, _missing_word: 3, _wrong_adjective: 1, self._wrong_form: 2},
            **{self._wrong_verb: 1, _replaced(WRONG_ENDINGS, True): 1.5, misordered: 1.2},
        }
        slips: dict[Change, float] = {
            _dropped_particle: 4,
            _replaced(CASUAL_FORMS, False): 2,
            self._mistranscribed: 4,
            repeated: 0.5,
        }
        for passage in drawn + correct:
            count = round(len(passage) * rng.choice((0, 0, 0.03, 0.06, 0.15)))
            yield changed(changed(passage, errors, count, rng), slips, round(len(passage) * rng.random() ** 3 / 6), rng)
        for passage in learners * 2:
            yield changed(passage, slips, round(len(passage) * rng.random() ** 4 / 8), rng)
