"""Parsing the predicate of a Japanese sentence with UniDic, and giving it in the forms that a reply needs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, cast

from mensetsu.language.clauses import Clause
from mensetsu.language.ja.tokeniser import UnidicTokeniser
from mensetsu.language.language import Language

LAST_CHARS = 120
"""The number of characters at the end of a sentence that are parsed."""
MAX_CLAUSE_CHARS = 24
MAX_NOUN_CHARS = 12
QUESTION_WORD = re.compile(
    "何時間|何時|何[回杯人個冊日年分]|(?:何|なに)(?!か|も|と?なく)|なん(?=です|の)|どこ(?!か|も|でも)|どちら(?!か|も)|どっち|(?:だれ|誰)(?!か|も)"
    "|いつ(?!も|か|でも)|どうして|なぜ|どうやって|ど[のれ][くぐ]らい|どんな|どういう|どのような|どの|どれ|どう(?!ぞ|も)|いかが|いくつ|いくら"
)
VAGUE_NOUNS = re.compile(
    "こと|事|もの|物|ところ|所|とこ|とき|時|ほう|方|感じ|ため|はず|わけ|ん|の|自分|一番|本当|最近|普段|機会|予定|気|系|好き|派|中|前|後|以来"
    "|今[日朝夜晩年週月度]?|[昨明毎先来去].|週末|結構|全部|全然|一緒|みんな|あと|ごろ|頃|昔|通り|次|他|ほか|人|場合|実|ゆき(さん)?|たくさん|大体|やつ|間|的|用|ご覧|連続|目的|参考|苦手|得意|うち|代わり|影響|関係|さきほど|先ほど|暇|様|さん"
)
"""A pattern for nouns that say too little to be repeated as the subject of a reply."""
LEAD_IN = re.compile(
    "^(?:(?:私|わたし|僕|ぼく|自分|うち|こちら|あなた|そちら)(?:は|も|が)|でも|実は|やっぱり|確かに|ちなみに|じゃあ|、)+"
)
"""A pattern for the words that are dropped from the start of a clause, such as 私は and でも."""
SPEAKER_RELATIVE = re.compile(
    "私|わたし|僕|ぼく|俺|自分|あなた|うちの|こちら|そちら|わが|我が|くれ|ござ|[母父夫妻兄姉弟妹娘]|息子"
)
"""A pattern for words such as 私 and 母, which depend on who speaks and so cannot be said back."""
PLAIN_VERBS = {"なさる": "する", "いらっしゃる": "いる", "召し上がる": "食べる"}
"""The plain verb for each honorific one."""
GODAN_ROWS = {
    row[2]: row
    for row in (
        "わいうえ",
        "かきくけ",
        "がぎぐげ",
        "さしすせ",
        "たちつて",
        "なにぬね",
        "ばびぶべ",
        "まみむめ",
        "らりるれ",
    )
}
"""The a, i, u and e endings of a godan verb, keyed by the last kana of its dictionary form."""
GODAN_PAST = dict(
    zip("うつるくぐすぬぶむ", ("った", "った", "った", "いた", "いだ", "した", "んだ", "んだ", "んだ"), strict=True)
)


class Morpheme(NamedTuple):
    """One morpheme, with the UniDic fields that clause parsing needs."""

    text: str
    pos: str
    kind: str
    """The subcategory of the part of speech, which is UniDic's `pos2`."""
    base: str
    conjugation: str

    @property
    def is_noun(self) -> bool:
        return self.pos in ("名詞", "接頭辞") or (self.pos, self.kind) == ("接尾辞", "名詞的")

    @property
    def is_verb(self) -> bool:
        return self.pos == "動詞" or self.base in ("てる", "でる", "れる", "られる", "せる", "させる", "ちゃう")

    @property
    def is_adjective(self) -> bool:
        return self.pos == "形容詞" or self.base == "たい" or (self.pos, self.kind) == ("接尾辞", "形容詞的")


def _text(words: Sequence[Morpheme]) -> str:
    return "".join(word.text for word in words)


def _forms(verb: Morpheme) -> dict[str, str]:
    """Conjugate a verb into its dictionary, stem, ta, te and ba forms, and the stem that comes before ない."""
    base = PLAIN_VERBS.get(verb.base, verb.base)
    base = {"てる": "ている", "でる": "でいる"}.get(base, base) if verb.pos == "助動詞" else base
    root, last = base[:-1], base[-1]
    if base.endswith("する") or base == "くる":
        root, (a, i) = base[:-2], "しし" if base.endswith("する") else "こき"
        nai, stem, ta, ba = root + a, root + i, root + i + "た", base[:-1] + "れば"
    elif verb.conjugation.startswith("五段") and verb.base not in PLAIN_VERBS and last in GODAN_ROWS:
        ta = root + ("った" if base in ("行く", "いく") else GODAN_PAST[last])
        nai, stem, ba = root + GODAN_ROWS[last][0], root + GODAN_ROWS[last][1], root + GODAN_ROWS[last][3] + "ば"
    else:
        nai, stem, ta, ba = root, root, root + "た", root + "れば"
    te = ta[:-1] + ("て" if ta[-1] == "た" else "で")
    return {"base": base, "stem": stem, "ta": ta, "te": te, "ba": ba, "nai": "" if base == "ある" else nai}


def _noun(words: Sequence[Morpheme]) -> str:
    """Return the last informative noun, with the adjective or noun that modifies it, or else an empty string."""
    end = len(words)
    while end:
        start = end
        while start and words[start - 1].is_noun:
            start -= 1
        run = words[start:end]
        informative = run and not (VAGUE_NOUNS.fullmatch(_text(run)) or any(word.kind == "数詞" for word in run))
        while run and VAGUE_NOUNS.fullmatch(run[0].text) and len(run[0].text) > 1:
            run = run[1:]
        if informative and run and run[-1].pos != "接頭辞" and not re.fullmatch("[ぁ-んー]", _text(run)):
            if start and words[start - 1].pos == "形容詞" and words[start - 1].text.endswith("い"):
                return words[start - 1].text + _text(run)
            owner = _noun(words[: start - 1]) if start > 1 and words[start - 1].text == "の" else ""
            joined = owner and _text(words[: start - 1]).endswith(owner) and len(owner + _text(run)) < MAX_NOUN_CHARS
            return f"{owner}の{_text(run)}" if joined else _text(run)
        end = start - 1 if start == end else start
    return ""


def _last_clause(words: list[Morpheme]) -> list[Morpheme]:
    while words and (
        words[-1].pos in ("補助記号", "記号", "空白") or words[-1].kind == "終助詞" or _joins_clauses(words[-1])
    ):
        words = words[:-1]
    cuts = [n for n, word in enumerate(words) if _joins_clauses(word) or word.kind == "終助詞" or word.pos == "感動詞"]
    cuts += [n for n, word in enumerate(words) if n and word.text == "、" and words[n - 1].text not in "はもがをにと"]
    return [word for word in words[max(cuts, default=-1) + 1 :] if word.text != "、"]


def _joins_clauses(word: Morpheme) -> bool:
    return word.kind == "接続助詞" and word.text in ("が", "けど", "けれど", "から", "し")


def clause_of(sentence: str, asks: bool, language: Language) -> Clause:
    """Parse the last clause of a sentence. `asks` says whether the sentence is a question."""
    morphemes = cast(UnidicTokeniser, language.tokeniser).morphemes(sentence[-LAST_CHARS:])
    every = [Morpheme(text, each.pos1, each.pos2, each.orthBase or text, each.cType or "") for text, each in morphemes]
    words = _last_clause(every)
    at = len(words) - 1
    while at >= 0 and not (words[at].is_verb or words[at].is_adjective or words[at].pos not in ("助動詞", "助詞")):
        at -= 1
    ending = _text(words[at + 1 :])
    if at > 0 and words[at].base in ("そう", "よう", "みたい") and words[at].pos != "副詞":
        return Clause(f"{'if' if asks else 'says'}/seeming/now/{words[at - 1].base}/", {"noun": _noun(words[:at])})
    # Step back over the honorific in 飲まれますか, or the negative in 高くない, to reach the predicate.
    if at > 0 and asks and words[at].base in ("れる", "られる"):
        at -= 1
    elif at > 0 and words[at].base in ("ない", "ある") and re.search("(く|じゃ|では)$", _text(words[:at])):
        at = max((n for n in range(at) if words[n].pos not in ("助動詞", "助詞")), default=-1)
        ending = "ないた" if "た" in ending else "ない"
    if at < 0:
        return Clause(words={"noun": _noun(every)})
    head, before = words[at], LEAD_IN.sub("", _text(words[:at]))
    negated = bool(re.search("ません|ない|なかっ", ending))
    past = bool(re.search("た(?!い|ら)", ending)) or (head.is_verb and ending.startswith("だ") and "ろ" not in ending)
    asked = QUESTION_WORD.search(sentence) if asks else None
    kind = asked[0] if asked else "if" if asks else "denies" if negated else "says"
    sort = "verb" if head.is_verb else "adjective" if head.is_adjective or head.pos == "形状詞" else "noun"
    progressive = head.base in ("いる", "てる", "でる") and (head.pos == "助動詞" or before.endswith(("て", "で")))
    tense = "past" if past else "want" if head.base == "たい" else "ing" if progressive else "now"
    verb_count = 2 if progressive and head.pos == "動詞" else 1
    verbs = [word for word in words[: at + 1] if word.pos == "動詞"][-verb_count:]
    lemma = verbs[0].base if verbs and (head.is_verb or head.base == "たい") else head.base
    start = at
    while start and (words[start - 1].pos in ("動詞", "助動詞", "接頭辞") or words[start - 1].text in ("て", "で")):
        if words[start - 1].kind == "格助詞" or (not head.is_verb and head.base != "たい" and head.pos != "接尾辞"):
            break
        start -= 1
    while start and words[start - 1].is_noun and (words[start].base in ("する", "できる", "なさる") or sort == "noun"):
        start -= 1
    found = {"noun": _noun(words[: at + 1]) or _noun(every)}
    repeatable = (
        len(before) <= MAX_CLAUSE_CHARS
        and not SPEAKER_RELATIVE.search(before + head.text)
        and not re.search("う$|ら$|て$", ending)
    )
    repeatable &= (
        not re.match("[とはのがをにもでか]", before) and not QUESTION_WORD.search(before) and "たく" not in ending
    )
    vague = sort == "noun" and bool(
        VAGUE_NOUNS.fullmatch(_text(words[start : at + 1])) or SPEAKER_RELATIVE.search(head.text)
    )
    plain, polite = ("", "") if vague else _plain_and_polite(head, past, negated)
    if plain and asks and not QUESTION_WORD.search(predicate := _text(words[start:at]) + polite):
        found["yes"] = predicate.removeprefix("お" if sort != "noun" and words[start].pos == "接頭辞" else "")
    if plain and repeatable and not asks and len(before) > 1 and head.base != "思う":
        found["said"] = before + plain
    acts = (head.is_verb or head.base == "たい") and not re.search("[がはも]", re.sub("^.{1,4}は", "", before))
    if repeatable and before and not asked and len(verbs) == verb_count and acts:
        lead = LEAD_IN.sub("", _text(words[: words.index(verbs[0])]))
        lead = re.sub(
            "(?:今|[昨明毎先来去])[日朝夜晩年週月][はもに]?|きのう|あした|最近は?|週末[はに]?|よく|ときどき|時々",
            "",
            lead,
        )
        if (
            lead
            and "は" not in lead
            and lemma not in ("ある", "いる", "なる", "思う", "できる", "わかる", "分かる", "しまう")
        ):
            found |= {name: lead + form for name, form in _forms(verbs[0]).items() if name != "nai"}
    form = "/".join((kind, sort, tense, lemma, before))
    return Clause(form, {name: text for name, text in found.items() if text})


def _plain_and_polite(head: Morpheme, past: bool, negated: bool) -> tuple[str, str]:
    """Return a predicate's plain and polite forms, or two empty strings if it cannot be conjugated.

    The plain form is the one used before んですね. The polite form is never negative, since it follows はい.
    """
    negative = "なかった" if past else "ない"
    if head.is_verb:
        forms = _forms(head)
        plain = forms["nai"] + negative if negated else forms["ta" if past else "base"]
        return plain, forms["stem"] + ("ました" if past else "ます")
    if head.is_adjective:
        root = "よ" if head.base == "いい" else head.base[:-1]
        affirmed = root + "かった" if past else head.base
        return f"{root}く{negative}" if negated else affirmed, affirmed + "です"
    if not (head.is_noun or head.pos == "形状詞") or head.kind == "助動詞語幹":
        return "", ""
    plain = f"じゃ{negative}" if negated else "だった" if past else "な"
    return head.text + plain, head.text + ("でした" if past else "です")
