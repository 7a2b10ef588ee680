"""Rebuilding Japanese phrases so that they can be said back: kin made honorific, particles and endings mended."""

from __future__ import annotations

import re
from collections.abc import Sequence

from mensetsu.language.ja.parser import Phrase, Word
from mensetsu.language.morphology import ParsedWord
from mensetsu.language.reader import Reader

MAX_NOUN_CHARS, MAX_SAID_CHARS = 18, 30
PARTICLES = {
    "行く": "に",
    "来る": "に",
    "帰る": "に",
    "住む": "に",
    "乗る": "に",
    "会う": "に",
    "入る": "に",
    "通う": "に",
}
PARTICLES |= {
    "勤める": "に",
    "好き": "が",
    "大好き": "が",
    "嫌い": "が",
    "苦手": "が",
    "得意": "が",
    "上手": "が",
    "欲しい": "が",
}
"""The particle that each of these predicates takes where a learner may put を."""
GODAN_ROWS = dict(zip("うくぐすつぬぶむる", ("ワア", "カ", "ガ", "サ", "タ", "ナ", "バ", "マ", "ラ"), strict=True))
ENDINGS = frozenset({"ます", "です", "だ", "た", "ぬ", "ず", "ない", "ある"})
"""The dictionary forms of the endings that show only politeness, tense and negation."""
NOT_NEGATIVE = re.compile(
    "(なければ|なくては|ないと(いけ|だめ|なら)|なきゃ|なくちゃ).*|かも(しれ|知れ).*|(じゃ|では)(ない|ありません)(です|でしょう)?か(?![らっ]).*|ませんか(?!ら).*|ないように.*"
)
"""A pattern for endings that are negative only in form."""


def text_of(words: Sequence[Word]) -> str:
    return "".join(word.text for word in words)


def negations(predicate: Phrase) -> int:
    """Return the number of times that a predicate is negated."""
    idiom, at, count = NOT_NEGATIVE.search(predicate.text), 0, 0
    for word in predicate.words:
        count += word.norm in ("ない", "ず") and not (idiom and at >= idiom.start())
        at += len(word.text)
    return count - any(child.tail.endswith("しか") for child in predicate.children) if count else 0


def is_potential(word: Word) -> bool:
    """Return whether a verb is the potential of a godan verb, whose standard form Sudachi gives: 弾ける for 弾く."""
    return (
        word.paradigm.startswith("下一段")
        and word.base != "いける"
        and word.norm[-1] in GODAN_ROWS
        and not re.search("[えけげせぜてでねへべめれ得出寝]る$", word.norm)
    )


def is_past(predicate: Phrase) -> bool:
    return any(word.paradigm == "助動詞-タ" and not word.form.startswith("仮定") for word in predicate.words)


class Phrases:
    """The builder of quotable phrases from a parse."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._lists = reader, reader.lists

    def is_speaker(self, phrase: Phrase) -> bool:
        return phrase.key.removesuffix("達") in self._lists["speaker"] and (phrase.key != "家" or "うち" in phrase.text)

    def is_time(self, phrase: Phrase) -> bool:
        if phrase.key in self._lists["times"] or re.search("曜日?$", phrase.key):
            return True
        counted = any("数詞" in word.tag for word in phrase.core[:1]) or phrase.key.startswith("毎")
        return phrase.sort == "noun" and (
            counted or (len(phrase.core) == 1 and phrase.core[0].tag.endswith("副詞可能"))
        )

    def is_being(self, phrase: Phrase) -> bool:
        single = phrase.key.removesuffix("達")
        known = (
            single in self._lists["beings"] or single in self._lists["pets"] or phrase.key in self._reader.words.persons
        )
        return known or bool(re.search("(さん|ちゃん|君|先生)$", phrase.key)) or "人名" in phrase.core[-1].tag

    def is_thing(self, phrase: Phrase) -> bool:
        """Return whether a phrase names something that a conversation could be about."""
        named = phrase.sort == "noun" and phrase.core[0].tag != "代名詞" and not self.is_speaker(phrase)
        return named and phrase.key not in self._lists["vague"] and not self.is_time(phrase)

    def noun(self, phrase: Phrase | None) -> str:
        """Return a noun with its modifiers, or alone if they cannot be quoted, or else an empty string."""
        if not (phrase and self.is_thing(phrase)) or re.fullmatch("[ぁ-ん]", text_of(phrase.core)):
            return ""
        return self._reader.quotable(self._whole(phrase) or "") or self._reader.quotable(self._core(phrase))

    def _core(self, phrase: Phrase) -> str:
        childhood = phrase.key == "子供" and phrase.parent and phrase.parent.key in ("頃", "時", "時代")
        return text_of(phrase.core) if childhood else self._reader.words.persons.get(phrase.key, text_of(phrase.core))

    def _whole(self, phrase: Phrase) -> str | None:
        """Return a phrase's core with all that modifies it, or None if some of that is ill-formed or too long."""
        parts = []
        for child in phrase.children:
            if self._reader.question_word(child.text) != "whether":
                return None
            attributive = (
                child.is_predicate and child.words[-1].form.startswith(("連体形", "終止形"))
            ) or child.tail == "な"
            modifies = attributive or child.tail in ("の", "や") or child.core[0].tag == "連体詞"
            modifies |= child.tail == "と" and child.sort == "noun" and phrase.sort == "noun"
            if (phrase.sort == "noun" and not modifies and phrase.is_predicate) or (
                self.is_speaker(child) and child.tail in ("の", "が")
            ):
                continue
            wrong = (child.is_predicate and child.tail.endswith("の")) or bool(
                re.search("です|ます|ました", child.tail)
            )
            wrong = wrong or (child.tail == "な" and child.core[-1].tag.startswith("形容詞"))
            if wrong or (phrase.sort == "noun" and not modifies) or not (part := self._argument(child)):
                return None
            parts.append(part)
        whole = "".join(parts) + self._core(phrase)
        return whole if len(whole) <= MAX_NOUN_CHARS else None

    def _argument(self, phrase: Phrase) -> str | None:
        """Return a phrase with its modifiers and its particle, mended to suit its predicate."""
        if self.is_speaker(phrase) or phrase.key in self._lists["listener"] or not (whole := self._whole(phrase)):
            return None
        if phrase.words[0].is_grammar or phrase.words[0].tag.startswith(("感動詞", "接続詞")):
            return None
        verb, tail = phrase.parent.key if phrase.parent else "", phrase.tail
        if phrase.sort == "noun" and not self.is_time(phrase):
            if not tail and phrase.parent and phrase.parent.sort != "noun":
                return None
            tail = PARTICLES.get(verb, tail) if tail == "を" or (tail == "で" and verb == "住む") else tail
            tail = "で" if (tail, verb) in (("に", "働く"), ("を", "遊ぶ")) else tail
        if tail in ("はの", "をの", "がの"):
            # The parser has cut a word in kana in two.
            return None
        if phrase.key == "今" and not tail:
            return "今、"
        return whole + ("" if tail == "に" and phrase.key in self._lists["times"] and "末" not in phrase.key else tail)

    def inflected(self, word: Word, form: str) -> str:
        paradigm = "下一段-ラ行" if word.paradigm == "助動詞-レル" else word.paradigm
        if form == "ba":
            return (
                word.base[:-1] + "れば"
                if not paradigm.startswith("五段")
                else self.inflected(word, "potential")[:-1] + "ば"
            )
        if form == "nai" and word.norm == "ある":
            return "ない"
        parsed = ParsedWord(0, 0, word.text, frozenset(), word.tag, word.base, "", paradigm)
        return self._reader.morphology.inflect(parsed, form) or ""

    def action(self, verb: Phrase, target: Phrase | None, place: Phrase | None) -> dict[str, str]:
        """Return a verb with its object or goal, in each form, or nothing if that cannot be said safely."""
        at = next((at for at, word in enumerate(verb.core) if word.tag.startswith("動詞")), None)
        if (
            at is None
            or verb.key in self._lists["stative"]
            or any(w.paradigm == "助動詞-レル" or w.norm in ("せる", "させる") for w in verb.words)
        ):
            return {}
        if (
            any(word.norm in ("貰う", "呉れる", "頂く") for word in verb.words[at + 1 :])
            and "ませんか" not in verb.text
        ):
            return {}
        # In 三回する and 膝を悪くする, the verb means nothing without the word before it.
        if verb.key == "する" and any(
            not each.tail and each.core[0].tag.startswith(("名詞-数詞", "形容詞")) for each in verb.children[-1:]
        ):
            return {}
        word, lead = verb.core[at], text_of(verb.core[:at])
        if is_potential(word):
            word = word._replace(base=word.norm, paradigm=f"五段-{GODAN_ROWS[word.norm[-1]]}行")
        elif word.norm == "できる":
            word = word._replace(base="する", paradigm="サ行変格")
        purposes = [
            each
            for each in verb.children
            if each.tail == "に" and (each.sort == "verb" or each.key in self._lists["outings"])
        ]
        unmarked = target and target.tail not in ("を", "に", "へ", "には") and verb.key not in PARTICLES
        if unmarked and not (verb.key in self._lists["transitive"] or word.base != verb.core[at].base or lead):
            return {}
        if verb.key == "遊ぶ" and target and target.tail == "を":
            return {}
        goal = "に" if PARTICLES.get(verb.key) == "に" and target and target.tail != "で" else "を"
        particle = target.tail if target and target.tail in ("に", "へ", "と") else goal
        parts = [self.noun(target) and self.noun(target) + particle] if target else []
        parts += [self._argument(each) or "" for each in purposes if each is not target]
        if place and (not parts or verb.key == "働く"):
            parts = [self.noun(place) and f"{self.noun(place)}で"]
        if not all(parts) or not (parts or lead or verb.key in self._lists["intransitive"]):
            return {}
        forms = {name: self.inflected(word, name) for name in ("base", "ta", "stem", "te", "ba")}
        whole = {name: "".join(parts) + lead + form for name, form in forms.items()}
        return whole if all(forms.values()) and self._reader.quotable(whole["base"]) else {}

    def _predicate(self, phrase: Phrase, negated: bool, past: bool) -> tuple[str, str]:
        """Return a predicate as it stands before んですね, and as it follows はい, or empty strings."""
        words = phrase.words
        at = next(
            (
                at
                for at in range(len(words) - 1, 0, -1)
                if not (words[at].norm in ENDINGS or words[at].tag.startswith("助詞"))
            ),
            0,
        )
        word, lead = words[at], text_of(words[:at])
        if any(
            each.form.startswith(("意志", "命令", "仮定")) or each.text in ("かも", "たり", "だり") for each in words
        ) or NOT_NEGATIVE.search(phrase.text):
            return "", ""
        if word.norm == "ない":
            return ("なかった" if past else "ない"), ""
        adjective = word.paradigm in ("形容詞", "助動詞-タイ")
        if adjective or re.match("五段|[上下]一段|[カサ]行変格|助動詞-レル", word.paradigm):
            if word.norm in ("おる", "致す", "申す", "御座る", "下さる", "参る") or word.base in (
                "いらっしゃる",
                "なさる",
            ):
                return "", ""
            negative, affirmed = self.inflected(word, "nai"), self.inflected(word, "ta" if past else "base")
            plain = (negative[:-1] + "かった" if past and negative else negative) if negated else affirmed
            polite = affirmed + "です" if adjective else self.inflected(word, "stem") + ("ました" if past else "ます")
            # An honorific passive, as in 飲まれますか, must not be said of oneself.
            honorific = any(each.paradigm == "助動詞-レル" for each in words)
            return (lead + plain, "" if honorific else lead + polite) if plain else ("", "")
        if (
            word.is_grammar
            or phrase.sort == "other"
            or phrase.key in self._lists["vague"] - {"つもり", "予定"}
            or word.tag == "代名詞"
        ):
            return "", ""
        ending = ("じゃなかった" if past else "じゃない") if negated else "だった" if past else "な"
        return self._core(phrase) + ending, self._core(phrase) + ("でした" if past else "です")

    def restated(self, predicate: Phrase, negated: bool, past: bool) -> dict[str, str]:
        """Return a clause's forms `said` and `yes`. Nothing that bears on its truth is left out of `said`."""
        plain, polite = self._predicate(predicate, negated, past)
        kept = [
            each
            for each in predicate.children
            if not (self.is_speaker(each) and each.tail in ("は", "も", "が", "", "の"))
            and not (len(each.words) == 1 and each is predicate.children[0] and each.core[0].tag == "接続詞")
            # Any other stray particle is part of a word in kana, and without it にじゅっさい would be じゅっさい.
            and each.text not in ("で", "ね", "さ")
            and each.text not in self._lists["asides"]
        ]
        parts = [self._argument(each) for each in kept]
        said = "".join(part or "" for part in parts) + plain
        whole = (
            plain
            and all(parts)
            and len(said) <= MAX_SAID_CHARS
            and not any(each.tail.endswith("しか") for each in kept)
        )
        forms = {"said": said if whole and (kept or len(plain) > 3) else "", "yes": polite}
        return {name: text for name, text in forms.items() if self._reader.quotable(text)}
