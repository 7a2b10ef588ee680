"""Finds the predicate of a Japanese sentence with UniDic, and gives it in plain and polite forms."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, cast

from mensetsu.language.clauses import Clause
from mensetsu.language.language import Language
from mensetsu.language.tokens import UnidicTokeniser

LAST_CHARS, LONGEST_CLAUSE, LONGEST_NOUN = 120, 24, 12
QUESTION_WORD = re.compile(
    "何時間|何時|何[回杯人個冊日年分]|(?:何|なに)(?!か|も|と?なく)|なん(?=です|の)|どこ(?!か|も|でも)|どちら(?!か|も)|どっち|(?:だれ|誰)(?!か|も)"
    "|いつ(?!も|か|でも)|どうして|なぜ|どうやって|ど[のれ][くぐ]らい|どんな|どういう|どのような|どの|どれ|どう(?!ぞ|も)|いかが|いくつ|いくら"
)
EMPTY_NOUNS = re.compile(
    "こと|事|もの|物|ところ|所|とこ|とき|時|ほう|方|感じ|ため|はず|わけ|ん|の|自分|一番|本当|最近|普段|機会|予定|気|系|好き|派|中|前|後|以来"
    "|今[日朝夜晩年週月度]?|[昨明毎先来去].|週末|結構|全部|全然|一緒|みんな|あと|ごろ|頃|昔|通り|次|他|ほか|人|場合|実|ゆき(さん)?|たくさん|大体|やつ|間|的|用|ご覧|連続|目的|参考|苦手|得意|うち|代わり|影響|関係|さきほど|先ほど|暇|様|さん"
)
SPEAKER = re.compile(
    "^(?:(?:私|わたし|僕|ぼく|自分|うち|こちら|あなた|そちら)(?:は|も|が)|でも|実は|やっぱり|確かに|ちなみに|じゃあ|、)+"
)
OWN = re.compile("私|わたし|僕|ぼく|俺|自分|あなた|うちの|こちら|そちら|わが|我が|くれ|ござ|[母父夫妻兄姉弟妹娘]|息子")
HONOURED = {"なさる": "する", "いらっしゃる": "いる", "召し上がる": "食べる"}
ROWS = {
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
PAST = dict(
    zip("うつるくぐすぬぶむ", ("った", "った", "った", "いた", "いだ", "した", "んだ", "んだ", "んだ"), strict=True)
)


class Morpheme(NamedTuple):
    text: str
    pos: str
    kind: str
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
    base = HONOURED.get(verb.base, verb.base)
    base = {"てる": "ている", "でる": "でいる"}.get(base, base) if verb.pos == "助動詞" else base
    root, last = base[:-1], base[-1]
    if base.endswith("する") or base == "くる":
        root, (a, i) = base[:-2], "しし" if base.endswith("する") else "こき"
        nai, stem, ta, ba = root + a, root + i, root + i + "た", base[:-1] + "れば"
    elif verb.conjugation.startswith("五段") and verb.base not in HONOURED and last in ROWS:
        ta = root + ("った" if base in ("行く", "いく") else PAST[last])
        nai, stem, ba = root + ROWS[last][0], root + ROWS[last][1], root + ROWS[last][3] + "ば"
    else:
        nai, stem, ta, ba = root, root, root + "た", root + "れば"
    te = ta[:-1] + ("て" if ta[-1] == "た" else "で")
    return {"base": base, "stem": stem, "ta": ta, "te": te, "ba": ba, "nai": "" if base == "ある" else nai}


def _noun(words: Sequence[Morpheme]) -> str:
    """The last one that tells something, with the adjective or the noun that it depends on."""
    end = len(words)
    while end:
        start = end
        while start and words[start - 1].is_noun:
            start -= 1
        run = words[start:end]
        telling = run and not (EMPTY_NOUNS.fullmatch(_text(run)) or any(word.kind == "数詞" for word in run))
        while run and EMPTY_NOUNS.fullmatch(run[0].text) and len(run[0].text) > 1:
            run = run[1:]
        if telling and run and run[-1].pos != "接頭辞" and not re.fullmatch("[ぁ-んー]", _text(run)):
            if start and words[start - 1].pos == "形容詞" and words[start - 1].text.endswith("い"):
                return words[start - 1].text + _text(run)
            owner = _noun(words[: start - 1]) if start > 1 and words[start - 1].text == "の" else ""
            joined = owner and _text(words[: start - 1]).endswith(owner) and len(owner + _text(run)) < LONGEST_NOUN
            return f"{owner}の{_text(run)}" if joined else _text(run)
        end = start - (start == end)
    return ""


def _last_clause(words: list[Morpheme]) -> list[Morpheme]:
    while words and (words[-1].pos in ("補助記号", "記号", "空白") or words[-1].kind == "終助詞" or _joins(words[-1])):
        words = words[:-1]
    cuts = [n for n, word in enumerate(words) if _joins(word) or word.kind == "終助詞" or word.pos == "感動詞"]
    cuts += [n for n, word in enumerate(words) if n and word.text == "、" and words[n - 1].text not in "はもがをにと"]
    return [word for word in words[max(cuts, default=-1) + 1 :] if word.text != "、"]


def _joins(word: Morpheme) -> bool:
    return word.kind == "接続助詞" and word.text in ("が", "けど", "けれど", "から", "し")


def clause_of(sentence: str, asks: bool, language: Language) -> Clause:
    morphemes = cast(UnidicTokeniser, language.tokeniser).morphemes(sentence[-LAST_CHARS:])
    every = [Morpheme(text, each.pos1, each.pos2, each.orthBase or text, each.cType or "") for text, each in morphemes]
    words = _last_clause(every)
    at = len(words) - 1
    while at >= 0 and not (words[at].is_verb or words[at].is_adjective or words[at].pos not in ("助動詞", "助詞")):
        at -= 1
    ending = _text(words[at + 1 :])
    # Neither the honorific of 飲まれますか nor the denial of 高くない is the predicate.
    if at > 0 and words[at].base in ("そう", "よう", "みたい") and words[at].pos != "副詞":
        return Clause(f"{'if' if asks else 'says'}/seeming/now/{words[at - 1].base}/", {"noun": _noun(words[:at])})
    if at > 0 and asks and words[at].base in ("れる", "られる"):
        at -= 1
    elif at > 0 and words[at].base in ("ない", "ある") and re.search("(く|じゃ|では)$", _text(words[:at])):
        at = max((n for n in range(at) if words[n].pos not in ("助動詞", "助詞")), default=-1)
        ending = "ない" + "た" * ("た" in ending)
    if at < 0:
        return Clause(words={"noun": _noun(every)})
    head, before = words[at], SPEAKER.sub("", _text(words[:at]))
    negated = bool(re.search("ません|ない|なかっ", ending))
    past = bool(re.search("た(?!い|ら)", ending)) or (head.is_verb and ending.startswith("だ") and "ろ" not in ending)
    asked = QUESTION_WORD.search(sentence) if asks else None
    kind = asked[0] if asked else "if" if asks else "denies" if negated else "says"
    sort = "verb" if head.is_verb else "adjective" if head.is_adjective or head.pos == "形状詞" else "noun"
    going_on = head.base in ("いる", "てる", "でる") and (head.pos == "助動詞" or before.endswith(("て", "で")))
    tense = "past" if past else "want" if head.base == "たい" else "ing" if going_on else "now"
    verbs = [word for word in words[: at + 1] if word.pos == "動詞"][-1 - (going_on and head.pos == "動詞") :]
    lemma = verbs[0].base if verbs and (head.is_verb or head.base == "たい") else head.base
    start = at
    while start and (words[start - 1].pos in ("動詞", "助動詞", "接頭辞") or words[start - 1].text in ("て", "で")):
        if words[start - 1].kind == "格助詞" or (not head.is_verb and head.base != "たい" and head.pos != "接尾辞"):
            break
        start -= 1
    while start and words[start - 1].is_noun and (words[start].base in ("する", "できる", "なさる") or sort == "noun"):
        start -= 1
    found = {"noun": _noun(words[: at + 1]) or _noun(every)}
    sayable = (
        len(before) <= LONGEST_CLAUSE and not OWN.search(before + head.text) and not re.search("う$|ら$|て$", ending)
    )
    sayable &= (
        not re.match("[とはのがをにもでか]", before) and not QUESTION_WORD.search(before) and "たく" not in ending
    )
    vague = sort == "noun" and bool(EMPTY_NOUNS.fullmatch(_text(words[start : at + 1])) or OWN.search(head.text))
    plain, polite = ("", "") if vague else _plain_and_polite(head, past, negated)
    if plain and asks and not QUESTION_WORD.search(predicate := _text(words[start:at]) + polite):
        found["yes"] = predicate.removeprefix("お" if sort != "noun" and words[start].pos == "接頭辞" else "")
    if plain and sayable and not asks and len(before) > 1 and head.base != "思う":
        found["said"] = before + plain
    acts = (head.is_verb or head.base == "たい") and not re.search("[がはも]", re.sub("^.{1,4}は", "", before))
    if sayable and before and not asked and len(verbs) == 1 + (going_on and head.pos == "動詞") and acts:
        lead = SPEAKER.sub("", _text(words[: words.index(verbs[0])]))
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
    """The plain form is the one before んですね. The polite one is never denied, since it follows はい."""
    denial = "なかった" if past else "ない"
    if head.is_verb:
        forms = _forms(head)
        plain = forms["nai"] + denial if negated else forms["ta" if past else "base"]
        return plain, forms["stem"] + ("ました" if past else "ます")
    if head.is_adjective:
        root = "よ" if head.base == "いい" else head.base[:-1]
        affirmed = root + "かった" if past else head.base
        return f"{root}く{denial}" if negated else affirmed, affirmed + "です"
    if not (head.is_noun or head.pos == "形状詞") or head.kind == "助動詞語幹":
        return "", ""
    plain = f"じゃ{denial}" if negated else "だった" if past else "な"
    return head.text + plain, head.text + ("でした" if past else "です")
