"""Parsing Japanese with GiNZA into phrases (bunsetsu), and grouping the phrases into clauses."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

from cachetools import LRUCache

from mensetsu.language.imports import without

CACHED_SENTENCES = 2_048
"""The number of parses that are kept, so that a growing transcript has only its last sentence parsed again."""
SENTENCE = re.compile(r"(?:「[^」]{0,40}」|[^。!?.\n])+[。!?.]*")
USUALLY_KANA = {
    "為る": "する",
    "居る": "いる",
    "有る": "ある",
    "成る": "なる",
    "出来る": "できる",
    "無い": "ない",
    "良い": "いい",
}
USUALLY_KANA |= {
    "遣る": "やる",
    "事": "こと",
    "積もり": "つもり",
    "いらっしゃる": "いる",
    "為さる": "する",
}
"""The spelling under which the word lists have each word whose standard spelling is seldom seen."""
HOMOPHONES = {"こわい": "怖い", "あつい": "暑い", "ひく": "引く", "いう": "言う", "弾ける": "弾く"}
"""The word that a learner most likely means by each spelling that Sudachi takes for another."""
AFTER_TE = re.compile("いる|ある|おる|居る|仕舞う|見る|置く|来る|行く|下さる|呉れる|貰う|頂く|上げる|欲しい")
"""A pattern for the verbs that only add to the sense of a verb in its て form."""
FORMAL_NOUNS = ("こと", "つもり", "予定", "方", "訳", "筈", "時", "為", "前", "後")
"""Nouns that the predicate before them always modifies, although GiNZA makes that predicate the head."""
KIN = {
    "はは": "母",
    "ちち": "父",
    "あね": "姉",
    "あに": "兄",
    "そぼ": "祖母",
    "そふ": "祖父",
    "つま": "妻",
    "おっと": "夫",
}
KANA_KIN = re.compile(f"(?:^|(?<=[、。 のは]))(?:{'|'.join(KIN)})(?= ?[はがのともにを])")
"""A pattern for a short word for kin in kana, which the parser would take for particles."""
FILLER = re.compile("[あえうん]ー*[っ]?|ええと|えー*っ?と|あのー*う?|そのー+|うーん|まあ")
POLITE_END = re.compile("(です|ます|ました|ません|でした|ましょう|でしょう|ください)[かねよな]*$")

Link = Literal["end", "and", "but", "because", "if"]


class Word(NamedTuple):
    """A word, with UniDic's labels as Sudachi gives them."""

    text: str
    tag: str
    base: str
    """The dictionary form, in the writer's own spelling."""
    norm: str
    """The dictionary form in its standard spelling, so that すき is 好き."""
    paradigm: str
    form: str
    relation: str
    head: int

    @property
    def is_noun(self) -> bool:
        return (
            self.tag.startswith(("名詞", "代名詞", "接頭辞", "接尾辞-名詞的", "記号")) and "助動詞語幹" not in self.tag
        )

    @property
    def is_grammar(self) -> bool:
        return self.tag.startswith(("助詞", "助動詞", "補助記号", "空白")) or "助動詞語幹" in self.tag


@dataclass(eq=False)
class Phrase:
    """A content word or compound, with the particles and endings that follow it."""

    marked: list[Word]
    """The words, with any punctuation."""
    parent: Phrase | None = None
    children: list[Phrase] = field(default_factory=list)

    @cached_property
    def words(self) -> list[Word]:
        return [word for word in self.marked if not word.tag.startswith(("補助記号", "空白"))]

    @cached_property
    def core(self) -> list[Word]:
        """The words before the first particle or ending."""
        return self.words[: next((at for at, word in enumerate(self.words) if at and word.is_grammar), None)]

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words)

    @property
    def tail(self) -> str:
        return "".join(word.text for word in self.words[len(self.core) :])

    @cached_property
    def sort(self) -> Literal["verb", "adjective", "noun", "other"]:
        if any(word.tag.startswith("動詞") for word in self.core) and not self.core[0].tag.startswith("形"):
            return "verb"
        if (
            any(word.tag.startswith(("形容詞", "形状詞", "接尾辞-形")) for word in self.core)
            and not self.core[-1].is_noun
        ):
            return "adjective"
        if self.core[-1].tag.endswith("-形状詞可能") and not re.match("[がをはもの]", self.tail):
            return "adjective"
        return "noun" if self.core and self.core[-1].is_noun else "other"

    @cached_property
    def key(self) -> str:
        """The phrase's content in its standard spelling, without endings: 勉強する, 好き, 切手."""
        inflecting = (at for at, word in enumerate(self.core) if word.tag.startswith(("動詞", "形容詞")))
        core = self.core[: next(inflecting, len(self.core)) + 1]
        return "".join(word.norm for word in core if word.norm != "御")

    @property
    def is_predicate(self) -> bool:
        return self.sort in ("verb", "adjective") or any(
            word.tag == "助動詞" and word.text not in ("な", "に") for word in self.words
        )


class Clause(NamedTuple):
    """A predicate, whose children are its arguments, with all the phrases that depend on it."""

    phrases: list[Phrase]
    link: Link
    """How the clause joins the next."""
    marked: bool
    """Whether a question mark follows it."""

    @property
    def text(self) -> str:
        return "".join(word.text for phrase in self.phrases for word in phrase.marked)


def _continues(before: Sequence[Word], word: Word) -> bool:
    """Return whether a word belongs to the phrase that the words before it began."""
    last, said = before[-1], "".join(each.text for each in before)
    if word.tag == "補助記号-括弧開":
        return False
    if word.is_grammar or word.tag.startswith("接尾辞") or last.tag in ("接頭辞", "補助記号-括弧開"):
        return word.is_grammar or last.text != "今"
    timely = last.tag.endswith(("副詞可能", "助数詞可能", "助数詞")) or last.tag == "代名詞" or last.text == "今"
    if word.is_noun:
        counts = "助数詞" in word.tag or word.text == "半"
        return last.is_noun and (counts or not timely) and ("数詞" not in word.tag or counts or "数詞" in last.tag)
    if last.tag == "助詞-接続助詞" and last.text in ("て", "で"):
        return bool(AFTER_TE.fullmatch(word.norm)) and (word.relation == "fixed" or word.norm not in ("行く", "来る"))
    if word.norm in ("する", "できる", "致す") and last.is_noun and not timely:
        return True
    if word.norm in ("する", "致す") and before[-2:-1] and before[-2].norm == "御":
        return True
    if word.norm in ("過ぎる", "始める", "続ける") and last.form.startswith(("連用形", "語幹")):
        return True
    if word.norm in ("ある", "ない"):
        copula = any(each.tag == "助動詞" for each in before[-2:]) or word.relation == "fixed"
        return bool(re.search("(く[はも]?|じゃ)$", said) and last.tag[0] in "形助接") or (
            copula and said.endswith(("では", "で"))
        )
    if re.search("(なければ|なくては|ないと|なきゃ|ては|かも)$", said):
        return word.text.startswith(("な", "いけ", "しれ", "知れ"))
    return word.relation == "fixed" and last.text in ("に", "と") and word.norm != "なる"


def _phrases(words: Sequence[Word]) -> list[Phrase]:
    phrases: list[Phrase] = []
    owners = []
    for word in words:
        if not (phrases and _continues(phrases[-1].marked, word)):
            phrases.append(Phrase([]))
        phrases[-1].marked.append(word)
        owners.append(phrases[-1])
    for at, (word, owner) in enumerate(zip(words, owners, strict=True)):
        if word.head > at and owners[word.head] is not owner and not word.is_grammar:
            owner.parent = owners[word.head]
    return [phrase for phrase in phrases if phrase.words]


def _link(phrase: Phrase, following: Phrase | None) -> Link | Literal[""]:
    """Return how a phrase ends a clause, or an empty string if it ends none."""
    last, text = phrase.words[-1], phrase.text
    joins = last.tag == "助詞-接続助詞"
    if re.search("(です|ます|ました|ません|でした)が$", text):
        return "but" if following else "end"
    if phrase.is_predicate and text != "なんで":
        if re.search("(?<![てで])(から|ので|んで)(です)?[ねよ]*$", text) and phrase.tail not in ("から", "からです"):
            return "because"
        if joins and last.text == "から":
            return "because"
        if re.search("(たら|だら|ば|なら|[てで]も|ながら|[てで]から)$", text) or (joins and last.text == "と"):
            quoted = following and following.key in ("思う", "考える", "言う", "いい")
            return "" if quoted else "if"
        if (re.search("(が|けど|けれど|けども|けれども)$", text) and last.tag != "助詞-格助詞") or text.endswith(
            "のに"
        ):
            return "but" if following else "end"
        comma = phrase.marked[-1].text in ("、", ",") and last.form.startswith("連用形-一般")
        if following and (joins or comma or re.search("(で|たり|だり)$", text)) and last.tag != "助詞-格助詞":
            return "" if following.key == "する" and text.endswith("り") else "and"
    ends = not following or POLITE_END.search(text) or last.tag == "助詞-終助詞" or last.tag.startswith("感動詞")
    if ends or not following:
        return "end"
    if phrase.tail == "で" and following.tail == "は" and not following.is_predicate:
        return "and"
    return (
        "end"
        if phrase.is_predicate and not (phrase.parent or last.tag.startswith("助詞") or following.key in FORMAL_NOUNS)
        else ""
    )


def _attach(phrases: list[Phrase]) -> None:
    """Give each phrase of a clause a parent within it, overruling the parser where a particle settles the matter."""
    for at, phrase in enumerate(phrases[:-1]):
        later = phrases[at + 1 :]
        if phrase.tail == "を":
            phrase.parent = next((each for each in later if each.sort == "verb"), later[-1])
        elif (later[0].key in FORMAL_NOUNS and phrase.is_predicate) or (
            (phrase.tail.endswith("の") or phrase.tail == "な") and later[0].sort == "noun"
        ):
            phrase.parent = later[0]
        elif phrase.tail == "は" or phrase.parent not in later:
            phrase.parent = later[-1]
        elif phrase.parent and phrase.parent.sort == "noun" and phrase.tail in ("が", "に", "で", "へ", "も"):
            phrase.parent = next((each for each in later if each.is_predicate), later[-1])
        if phrase.parent:
            phrase.parent.children.append(phrase)


def _clauses(words: Sequence[Word]) -> list[Clause]:
    phrases = [each for each in _phrases(words) if not FILLER.fullmatch(each.text)]
    found, start = [], 0
    for at, phrase in enumerate(phrases):
        if link := _link(phrase, phrases[at + 1] if at + 1 < len(phrases) else None):
            _attach(own := phrases[start : at + 1])
            found.append(Clause(own, link, any("?" in word.text for word in phrase.marked)))
            start = at + 1
    return found


def _word(token: Any) -> Word:
    paradigm, _, form = "".join(token.morph.get("Inflection")).partition(";")
    norm, relation = (
        HOMOPHONES.get(token.lemma_) or USUALLY_KANA.get(token.norm_, token.norm_),
        token.dep_.removesuffix("_bunsetu"),
    )
    return Word(token.text, token.tag_, token.lemma_, norm, paradigm, form, relation, token.head.i)


@cache
def _model() -> Any:
    # Thinc would load torch, which costs seconds and 250 MB, and which this model does not use.
    with without("torch"):
        import spacy

        return spacy.load("ja_ginza", exclude=["ner", "morphologizer", "compound_splitter", "bunsetu_recognizer"])


_LOCK = threading.Lock()
_PARSED: LRUCache[str, list[Clause]] = LRUCache(CACHED_SENTENCES)


def clauses(text: str) -> Iterator[list[Clause]]:
    """Yield the clauses of each sentence of a text. They are shared, so callers must not modify them."""
    text = KANA_KIN.sub(lambda found: KIN[found[0]], text)
    sentences = [" ".join(each.split()) for each in SENTENCE.findall(text) if each.strip()]
    # Neither Sudachi nor spaCy is thread-safe.
    with _LOCK:
        found = {each: _PARSED[each] for each in sentences if each in _PARSED}
        fresh = [each for each in dict.fromkeys(sentences) if each not in found]
        for sentence, parsed in zip(fresh, _model().pipe(fresh), strict=True):
            found[sentence] = _PARSED[sentence] = _clauses([*map(_word, parsed)])
    return (found[each] for each in sentences)
