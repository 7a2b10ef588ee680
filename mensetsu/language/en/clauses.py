"""Finds an English clause with the tagger, and turns it to face its speaker. What is doubtful is left out."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from lemminflect import getAllInflections, getAllLemmas

from mensetsu.language.clauses import Clause
from mensetsu.language.language import Language
from mensetsu.language.tokens import Token, plain

MOST_WORDS, LONGEST_TAIL, LONGEST_SUBJECT = 60, 9, 7


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


BE, DO, HAVE = _set("am is are was were"), _set("do does did"), _set("have has had")
MODALS = {"can": "can", "could": "can", "will": "will", "would": "would", "may": "may", "might": "may"}
MODALS |= {"shall": "should", "should": "should", "must": "should"}
AUXILIARIES = BE | DO | HAVE | set(MODALS)
WH = _set("what which who whose where when why how")
PRONOUNS = _set("i you we he she it they there")
POINTERS = _set("this that these those")
DETERMINERS = POINTERS | _set("the a an my your our his her their some any")
OPENERS = _set("and but so or well oh now then yes no please actually just maybe also anyway ok okay hey hi hello")
JOINERS = _set("because although though unless while whereas if when which who whenever until")
LIKING = _set("like love enjoy prefer hate dislike")
STATES = LIKING | _set("be know want need think seem mean believe feel hope wish mind look sound understand agree")
LEADING = LIKING | _set("want need have plan hope go try decide wish use care intend come")
PEOPLE = re.compile(
    r"(he|she|mother|father|mom|mum|dad|parents|sister|brother|wife|husband|son|daughter|grand\w+|\w*friend|boss|teacher"
    r"|uncle|aunt|cousin|roommate|neighbou?r|colleague|coworker|manager|doctor|man|woman|boy|girl|guy|kid|children)s?"
)
PERIOD = r"(?:morning|afternoon|evening|night|week|weekend|month|year|summer|winter|spring|autumn|time|\w*day)s?"
TIME = re.compile(
    rf"(?i) (?:(?:on |in the |at |last |next |this |every )+{PERIOD}|(?:yesterday|tomorrow|today|tonight)(?: {PERIOD})?"
    r"|(?:a )?\w+ \w+ ago|(?:right |just )?now"
    r"|recently|lately|again|already|yet|(?<!as )soon|too|often|sometimes|very much|a lot"
    r"|these days|before)(?= |$)(?! (?:of|much|many)\b)(?<! too(?= ))(?<! before(?= ))"
)
SPELT_OUT = {
    r"\b(can)(?:'t|not)\b": r"\1 not",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"'m\b": " am",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'ll\b": " will",
    r"'d(?= better)": " had",
    r"'d\b": " would",
    r"\b(he|she|it|that|there|who|what)'s(?= (?:been|got|had|just \w+ed|lost|gone)\b)": r"\1 has",
    r"\b(he|she|it|that|there|here|who|what|where|when|how|everything)'s\b": r"\1 is",
    r"\blet's\b|\blet us\b": "we shall",
    r"\bwanna\b": "want to",
    r"\bgonna\b": "going to",
    r"\b(have|has) got\b": r"\1",
    r",? please\b": "",
    r"\bhow come\b": "why",
    # What only introduces the clause that matters.
    r"^.*?\b(?:(?:tell|show|let) (?:me|us)(?: know)?|(?:do you|to|may I) (?:know|ask)|wonder(?:ing)?),? "
    r"(?=(?:wh(?:at|ich|o|ere|en|y|ether)|how|if) \w)": "",
    r"^(?:if|whether)\b(?!.*,)"
    r"|^(?:\w+,? )?do (?:not )?you (?:think|believe) (?!of|about|in|so)(?:that (?!is))?": "whether ",
    r"^((?:wh|how)\w*(?: \w+){0,3}?) do you think (?!of|about)(?=\w)": r"\1 ",
    r"\b(?:I (?:really |just )?(?:think|believe|guess|heard?|feel that|know|found|noticed?|can not believe)|it seems"
    r"|I am (?:so )?(?:afraid|sure|sorry|glad|happy)|(?:calling|came) to tell you|in my opinion,?)"
    r" (?:that (?!is|was))?(?=.*\b(?:is|are|was|were|am|will|should|can|have|has|\w+ed|\w+s)\b)"
    r"(?!to|of|about|for|a |an |how|wh)": ", ",
}
TURNED = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "you": "me", "your": "my"}
TURNED |= {"yours": "mine", "yourself": "myself"}
OTHERS = {"we": "you", "us": "you", "our": "your", "ours": "yours", "ourselves": "yourselves"}
MENDED = {
    r"\byou am\b": "you are",
    r"\byou was\b": "you were",
    r"\bI are\b": "I am",
    r"\bI were\b": "I was",
    r"\bcan not\b": "can't",
    r"\bwill not\b": "won't",
    r"\b(do|does|did|is|are|was|were|have|has|had|could|would|should) not\b": r"\1n't",
}


class TaggedWord(NamedTuple):
    text: str
    pos: str

    @property
    def low(self) -> str:
        return self.text.lower()

    @property
    def lemma(self) -> str | None:
        """Of the verb that it could be."""
        lemmas = getAllLemmas(self.low, "VERB").get("VERB", ())
        return self.low if self.low in lemmas and self.pos not in ("VBD", "VBN") else next(iter(lemmas), None)

    @property
    def is_verb(self) -> bool:
        return self.low in AUXILIARIES or (self.pos.startswith("VB") and bool(self.lemma))

    @property
    def is_finite(self) -> bool:
        return self.is_verb and (self.low in AUXILIARIES or self.pos not in ("VBG", "VBN"))

    @property
    def is_adverb(self) -> bool:
        return self.pos == "RB" or self.low in ("all", "both", "ever", "just")


@dataclass(frozen=True)
class Parse:
    kind: str
    subject: list[TaggedWord]
    auxiliary: str
    negated: bool
    tail: list[TaggedWord]
    """From after the auxiliary and its "not"."""

    @property
    def verb_at(self) -> int | None:
        """Nothing, where the auxiliary is the only verb."""
        for index, word in enumerate(self.tail):
            if word.is_adverb or (word.low in ("been", "be") and _participle(self.tail[index + 1 :])):
                continue
            needed = self.auxiliary not in BE | HAVE or (index and self.tail[index - 1].low == "been")
            return index if word.lemma and (needed or _participle([word], self.auxiliary in HAVE)) else None
        return None


def _participle(words: Sequence[TaggedWord], past: bool = False) -> bool:
    return bool(words) and words[0].pos in (("VBN", "VBD") if past else ("VBG",))


def _inflected(lemma: str, tag: str) -> str:
    forms = getAllInflections(lemma, "VERB")
    return str((forms.get(tag) or forms.get("VBD" if tag == "VBN" else "VB") or (lemma,))[0])


def _chunks(sentence: str, language: Language) -> Iterator[list[TaggedWord]]:
    for pattern, replacement in SPELT_OUT.items():
        sentence = re.sub(pattern, replacement, sentence, flags=re.IGNORECASE)
    written = re.findall(r"\$?\w+(?:['’:.,-]\w+)*%?|[,;:(]| - ", sentence)[:MOST_WORDS]
    keys = {each: plain(each).replace(" ", "") for each in written}
    tokens = [Token(key, "0" if key[0].isdigit() else key, True, key) for each in written if (key := keys[each])]
    tags, chunk = iter(language.tagger.tag(tokens, sentence)), list[TaggedWord]()
    for text, following in zip(written, [*written[1:], ""], strict=False):
        joins = text.lower() in ("and", "but", "so", "or", "since", "as", "before", "after")
        starts = joins and following.lower() in PRONOUNS | WH | AUXILIARIES | {"then", "now"}
        if not keys[text] or starts or text == "but" or (text.lower() in JOINERS and chunk):
            yield chunk
            chunk = []
        if keys[text]:
            pos = next(tags).pos
            common = not pos.startswith("NNP") and text.istitle() and text.lower() != "i"
            word = TaggedWord(text.lower() if common and written[0] == text else text, pos)
            chunk += [word] if chunk or word.low not in OPENERS else []
    yield chunk


def _noun_phrase(words: Sequence[TaggedWord]) -> int:
    """The length of the one that they start with."""
    size = 0
    for index, word in enumerate(words):
        if word.pos.startswith("NN") and not re.fullmatch(r"today|tomorrow|yesterday|tonight", word.low):
            size = index + 1
        elif word.low == "of" and size == index > 0:
            return size + 1 + more if (more := _noun_phrase(words[index + 1 :])) else size
        elif (size and "'" not in words[index - 1].text) or not (
            word.low in DETERMINERS or word.pos.startswith(("JJ", "CD")) or (index and word.pos == "VBG")
        ):
            break
    return size


def _inverted_subject(auxiliary: str, words: Sequence[TaggedWord], whole: bool) -> int:
    """Its length, or 0. `whole` is for "Where is ...", in which all that follows may be the subject."""
    first = words[0].low if words else ""
    if first in PRONOUNS or (first in POINTERS and (len(words) < 2 or words[1].low in DETERMINERS)):
        return 1
    if auxiliary in BE:
        verb = next((n for n, word in enumerate(words) if n > 1 and word.pos in ("VBG", "VBN")), len(words))
        return verb if whole else _noun_phrase(words) or int(first in POINTERS)
    able = [n for n, word in enumerate(words) if n and word.lemma and words[n - 1].low not in DETERMINERS - POINTERS]
    able = [n for n in able if auxiliary in HAVE or words[n].low == words[n].lemma]
    return next((n for n in able if words[n].is_verb), able[-1] if able else 0)


def _parse(words: list[TaggedWord], asks: bool) -> Parse | None:
    kind = ""
    if words[0].low == "whether":
        kind, words = "if", words[1:]
    elif words[0].low in WH and asks:
        ends = (n for n, word in enumerate(words) if n and (word.is_finite or word.low in PRONOUNS | DETERMINERS))
        size = next((n for n in ends if words[n - 1].low != "of"), len(words))
        size = 1 if words[0].low in ("where", "when", "why") else size
        kind, words = " ".join(word.low for word in words[:size]), words[size:]
    if not words or words[0].low in JOINERS | WH:
        return None
    first = words[0].low
    if first in AUXILIARIES and asks:
        negated, words = any(word.low == "not" for word in words[1:3]), [w for w in words[1:] if w.low != "not"]
        if not (size := _inverted_subject(first, words, bool(kind) and kind != "why")):
            return None
        return Parse(kind or "if", words[:size], first, negated, words[size:])
    if not kind and not asks and words[0].pos == "VB" and words[0].lemma:
        if "not" in (word.low for word in words[:2]):
            return None
        return Parse("orders", [TaggedWord("you", "PRP")], "will", False, words)
    verb = next((n for n, word in enumerate(words) if n and word.is_finite and words[n - 1].low != "to"), None)
    start = next((n for n, word in enumerate(words[:verb][:5]) if word.low in PRONOUNS - {"there"}), 0)
    if words[start].low in PRONOUNS and not (start and words[start - 1].low in ("and", "of")):
        subject, tail = words[start : start + 1], words[start + 1 :]
    elif verb and not words[0].is_finite and words[0].pos not in ("IN", "TO"):
        verb -= words[verb - 1].is_adverb and verb > 1
        subject, tail = words[:verb], words[verb:]
        subject = subject[1:] if subject[0].is_adverb or subject[0].low in ("today", "yesterday") else subject
    else:
        return None
    kind = kind or ("if" if asks else "says")
    if len(tail) > 1 and tail[0].is_adverb and tail[1].low in AUXILIARIES:
        tail = tail[1:]
    negated = len(tail) > 1 and tail[1].low == "not"
    if tail and tail[0].low in AUXILIARIES and (negated or tail[0].low not in DO):
        return Parse(kind, subject, tail[0].low, negated, tail[1 + negated :])
    return Parse(kind, subject, "", False, tail)


def _shortened(tail: Sequence[TaggedWord]) -> list[TaggedWord] | None:
    if len(tail) <= LONGEST_TAIL:
        return list(tail)
    cuts = [n for n in range(3, LONGEST_TAIL + 1) if tail[n].pos in ("IN", "CC") and tail[n].low != "of"]
    return next((list(tail[:n]) for n in reversed(cuts) if tail[n - 1].pos.startswith("NN")), None)


def _turned(words: Sequence[TaggedWord], together: bool) -> str:
    """With `together`, "we" takes in the partner."""
    said = []
    for index, word in enumerate(words):
        after = next((each for each in words[index + 1 :] if not each.is_adverb), None)
        acts = word.low == "you" and (word.pos == "subject" or (after and after.is_finite and after.pos != "VB"))
        said.append("I" if acts else (TURNED if together else TURNED | OTHERS).get(word.low, word.text))
    text = " ".join(said)
    for pattern, replacement in MENDED.items():
        text = re.sub(pattern, replacement, text)
    return text


def _who(subject: Sequence[TaggedWord]) -> str:
    known = {"i": "learner", "we": "both", "you": "partner", "there": "there"}
    named = len(subject) <= 2 and all(word.pos == "NNP" for word in subject)
    return known.get(subject[-1].low) or (
        "person" if PEOPLE.fullmatch(subject[-1].low) else "name" if named else "thing"
    )


def _pronoun(subject: Sequence[TaggedWord], auxiliary: str) -> str | None:
    if len(subject) == 1 and subject[0].low in PRONOUNS:
        return subject[0].low
    if _who(subject) != "thing":
        return None
    return "they" if subject[-1].pos == "NNS" or auxiliary in ("are", "were", "do", "have") else "it"


def _tense(parse: Parse) -> str:
    at, auxiliary = parse.verb_at, parse.auxiliary
    verb = parse.tail[at] if at is not None else None
    if auxiliary in MODALS:
        return MODALS[auxiliary]
    if verb and auxiliary in HAVE:
        return "perfect"
    if auxiliary in ("did", "was", "were", "had") or (verb and not auxiliary and verb.pos in ("VBD", "VBN")):
        return "past"
    if verb and auxiliary in BE:
        return "will" if [word.low for word in parse.tail[at:][:2]] == ["going", "to"] else "ing"
    return "now"


def _deed(words: list[TaggedWord]) -> list[TaggedWord]:
    """From its verb on: "buy a hat" in "would like to buy a hat"."""
    lemma, rest = words[0].lemma, words[1:]
    if len(rest) > 1 and rest[0].low == "to" and lemma in LEADING and rest[1].low == rest[1].lemma:
        return words if lemma == "go" and (words[0].low != "going" or rest[1].pos != "VB") else _deed(rest[1:])
    skip = lemma == "think" and len(rest) > 1 and rest[0].low in ("of", "about")
    gerund = rest[skip:] and rest[skip].low.endswith("ing") and rest[skip].lemma not in (None, rest[skip].low)
    return rest[skip:] if gerund and (skip or lemma in LIKING | {"mind", "try"}) else words


def _deeds(words: list[TaggedWord], together: bool) -> dict[str, str]:
    verb, *rest = _deed(words)
    if not (lemma := verb.lemma) or lemma in STATES or (rest and rest[-1].pos in ("IN", "TO", "DT")):
        return {}
    after = re.sub(r"\bany\b", "some", TIME.sub("", " " + _turned(rest, together)).rstrip())
    tags = {"base": "VB", "past": "VBD", "done": "VBN", "ing": "VBG"}
    forms = {name: _inflected(lemma, tag) + after for name, tag in tags.items()}
    anyones = not any(word.low in TURNED | OTHERS or word.low in ("it", "them", "him", "her") for word in rest)
    return forms | ({"todo": forms["base"], "pastime": forms["ing"]} if anyones else {})


def _noun(parse: Parse, rest: list[TaggedWord], lemma: str, together: bool) -> str:
    if lemma in LIKING and rest and rest[0].low != "to" and rest[0].pos != "PRP" and parse.auxiliary != "would":
        return TIME.sub("", " " + _turned(rest, together)).strip()
    phrases = [rest[start : start + size] for start in range(4) if (size := _noun_phrase(rest[start:]))][:1]
    subject = [parse.subject[: _noun_phrase(parse.subject)]]
    for phrase in (*subject, *phrases):
        if phrase and not re.fullmatch(rf"{PERIOD}|\w*(thing|one|body)|lot|bit|kind|way", phrase[-1].low):
            return _turned(phrase, together)
    return ""


def _statements(parse: Parse, tail: list[TaggedWord], tense: str, together: bool) -> dict[str, str]:
    subject = [word._replace(pos="subject") for word in parse.subject]
    auxiliary, at = parse.auxiliary, parse.verb_at
    helper = [TaggedWord(auxiliary, "MD")] * bool(auxiliary)
    as_said = _turned([*subject, *helper, *[TaggedWord("not", "RB")] * parse.negated, *tail], together)
    if parse.kind == "says":
        return {"said": as_said}
    if parse.kind == "orders":
        return {}
    plain_verb = auxiliary in DO and at is not None
    if auxiliary in DO and at is not None:
        tag = {"do": "VB", "does": "VBZ", "did": "VBD"}[auxiliary]
        tail = [*tail[:at], TaggedWord(_inflected(tail[at].low, tag), tag), *tail[at + 1 :]]
    affirmed = _turned([*subject, *helper * (not plain_verb), *tail], together)
    so = re.sub(r"\bany(?=\b|thing|one|body)", "some", re.sub(r" (ever|yet|possibly)\b", "", affirmed))
    lead = "whether" if parse.kind == "if" else parse.kind
    words = {"so": so, "wh": f"{lead} {as_said if parse.negated else affirmed}"}
    if (pronoun := _pronoun(parse.subject, auxiliary)) and auxiliary:
        lexical = auxiliary in HAVE and at is None
        verb = TaggedWord(("did" if tense == "past" else "do") if lexical else auxiliary, "MD")
        words["short"] = _turned([TaggedWord(pronoun, "subject"), verb], together)
    return words


def _opens_clause(word: TaggedWord, following: TaggedWord) -> bool:
    if word.low == "and":
        return following.is_verb or not following.pos.startswith(("NN", "JJ", "RB", "PRP$", "DT"))
    return word.low not in ("to", "it") and (
        following.low in AUXILIARIES or (word.low in PRONOUNS and following.is_verb)
    )


def _clause(parse: Parse) -> Clause | None:
    at, tail = parse.verb_at, _shortened(parse.tail)
    if not 0 < len(parse.subject) <= LONGEST_SUBJECT or (at is None and parse.auxiliary not in BE | HAVE):
        return None
    if parse.subject[0].pos in ("VB", "VBN", "VBD", "IN") or any(word.low in PRONOUNS for word in parse.subject[1:]):
        return None
    lemma = ("be" if parse.auxiliary in BE else "have") if at is None else str(parse.tail[at].lemma)
    who, tense, start = _who(parse.subject), _tense(parse), 0 if at is None else at + 1
    negated = parse.negated or any(word.low == "never" for word in parse.tail[:start])
    kind = "denies" if negated and parse.kind == "says" else parse.kind + " not" * negated
    form = "/".join((kind, who, tense, lemma, " ".join(word.low for word in parse.tail[start:])))
    if not tail and (parse.tail or parse.kind == "says"):
        return Clause(form)
    tail = tail or []
    together = parse.kind != "says" or tense in ("should", "can")
    together |= who == "both" and bool(re.search("/(need|have)/to ", form))
    words = _statements(parse, tail, tense, together) | {"noun": _noun(parse, tail[start:], lemma, together)}
    dangles = parse.kind in ("says", "if") and tail and tail[-1].pos in ("CC", "PRP$", "TO", "IN")
    if (
        dangles
        or (parse.kind == "if" and any(word.low == "us" for word in tail))
        or any(_opens_clause(*pair) for pair in pairwise(tail[start:]))
    ):
        return Clause(form, {name: words[name] for name in ("noun", "short") if words.get(name)})
    if at is not None and at < len(tail) and not re.match("wh(at|ich|o)|how m", parse.kind):
        words |= _deeds(tail[at:], together)
    return Clause(form, {name: text for name, text in words.items() if text})


def clause_of(sentence: str, asks: bool, language: Language) -> Clause:
    """A question's last clause that asks, or else the first clause."""
    chunks = [chunk for chunk in _chunks(sentence, language) if chunk]
    asking = [each for each in chunks if len(each) > 1 and each[0].low in AUXILIARIES | WH | {"whether"}]
    direct = [each for each in asking if each[0].low not in JOINERS or each is chunks[0] or each[1].low in AUXILIARIES]
    indirect = bool(chunks and direct[:1] == chunks[:1] and re.search(r"(?i)\b(know|wonder|tell)", sentence))
    asks = asks or indirect
    for chunk in (direct[::-1] if asks else []) or chunks:
        if (parse := _parse(chunk, asks)) and (clause := _clause(parse)):
            return clause
    return Clause()
