"""Parsing the main clause of an English sentence, and rewording it so that it can be said back to its speaker.

"I lost my keys" gives "you lost your keys". A phrase is left out wherever the parse is doubtful.
"""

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

MAX_WORDS, MAX_TAIL_WORDS, MAX_SUBJECT_WORDS = 60, 9, 7


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


BE, DO, HAVE = _set("am is are was were"), _set("do does did"), _set("have has had")
MODALS = {"can": "can", "could": "can", "will": "will", "would": "would", "may": "may", "might": "may"}
MODALS |= {"shall": "should", "should": "should", "must": "should"}
AUXILIARIES = BE | DO | HAVE | set(MODALS)
WH = _set("what which who whose where when why how")
PRONOUNS = _set("i you we he she it they there")
DEMONSTRATIVES = _set("this that these those")
DETERMINERS = DEMONSTRATIVES | _set("the a an my your our his her their some any")
OPENERS = _set("and but so or well oh now then yes no please actually just maybe also anyway ok okay hey hi hello")
"""Words such as "well" that are dropped from the start of a clause."""
SUBORDINATORS = _set("because although though unless while whereas if when which who whenever until")
LIKING_VERBS = _set("like love enjoy prefer hate dislike")
STATIVE_VERBS = LIKING_VERBS | _set(
    "be know want need think seem mean believe feel hope wish mind look sound understand agree"
)
TAKES_INFINITIVE = LIKING_VERBS | _set("want need have plan hope go try decide wish use care intend come")
"""Verbs such as "want", after which an infinitive names the real action."""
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
"""A pattern for adverbials of time and degree, which are removed from a phrase before it is said back."""
REWRITES = {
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
    # The remaining patterns remove lead-ins, such as "could you tell me" and "I think", before the main clause.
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
"""Substitutions that simplify a sentence before it is tagged, such as expanding its contractions."""
PERSON_SWAPS = {"i": "you", "me": "you", "my": "your", "mine": "yours", "myself": "yourself", "you": "me", "your": "my"}
PERSON_SWAPS |= {"yours": "mine", "yourself": "myself"}
WE_SWAPS = {"we": "you", "us": "you", "our": "your", "ours": "yours", "ourselves": "yourselves"}
"""The extra swaps for a "we" that does not include the practice partner."""
OUTPUT_FIXES = {
    r"\byou am\b": "you are",
    r"\byou was\b": "you were",
    r"\bI are\b": "I am",
    r"\bI were\b": "I was",
    r"\bcan not\b": "can't",
    r"\bwill not\b": "won't",
    r"\b(do|does|did|is|are|was|were|have|has|had|could|would|should) not\b": r"\1n't",
}
"""Substitutions that restore verb agreement and contractions after the persons have been swapped."""


class TaggedWord(NamedTuple):
    """A word as written, with its Penn Treebank tag."""

    text: str
    pos: str

    @property
    def lowered(self) -> str:
        return self.text.lower()

    @property
    def lemma(self) -> str | None:
        """The word's lemma as a verb, or None if it cannot be a verb."""
        lemmas = getAllLemmas(self.lowered, "VERB").get("VERB", ())
        return self.lowered if self.lowered in lemmas and self.pos not in ("VBD", "VBN") else next(iter(lemmas), None)

    @property
    def is_verb(self) -> bool:
        return self.lowered in AUXILIARIES or (self.pos.startswith("VB") and bool(self.lemma))

    @property
    def is_finite(self) -> bool:
        return self.is_verb and (self.lowered in AUXILIARIES or self.pos not in ("VBG", "VBN"))

    @property
    def is_adverb(self) -> bool:
        return self.pos == "RB" or self.lowered in ("all", "both", "ever", "just")


@dataclass(frozen=True)
class ParsedClause:
    """A clause divided into its subject, its auxiliary verb and the words that follow."""

    kind: str
    """The kind of clause: "says", "orders", "if" for a yes-or-no question, or the question words."""
    subject: list[TaggedWord]
    auxiliary: str
    negated: bool
    tail: list[TaggedWord]
    """The words after the subject, the auxiliary and any "not"."""

    @property
    def verb_at(self) -> int | None:
        """The index of the main verb in `tail`, or None if the auxiliary is the only verb."""
        for index, word in enumerate(self.tail):
            if word.is_adverb or (word.lowered in ("been", "be") and _starts_with_participle(self.tail[index + 1 :])):
                continue
            needed = self.auxiliary not in BE | HAVE or (index and self.tail[index - 1].lowered == "been")
            return index if word.lemma and (needed or _starts_with_participle([word], self.auxiliary in HAVE)) else None
        return None


def _starts_with_participle(words: Sequence[TaggedWord], past: bool = False) -> bool:
    return bool(words) and words[0].pos in (("VBN", "VBD") if past else ("VBG",))


def _inflected(lemma: str, tag: str) -> str:
    forms = getAllInflections(lemma, "VERB")
    return str((forms.get(tag) or forms.get("VBD" if tag == "VBN" else "VB") or (lemma,))[0])


def _chunks(sentence: str, language: Language) -> Iterator[list[TaggedWord]]:
    """Tag a sentence, and split it at punctuation and conjunctions into chunks that may be clauses."""
    for pattern, replacement in REWRITES.items():
        sentence = re.sub(pattern, replacement, sentence, flags=re.IGNORECASE)
    written = re.findall(r"\$?\w+(?:['’:.,-]\w+)*%?|[,;:(]| - ", sentence)[:MAX_WORDS]
    keys = {each: plain(each).replace(" ", "") for each in written}
    tokens = [Token(key, "0" if key[0].isdigit() else key, True, key) for each in written if (key := keys[each])]
    tags, chunk = iter(language.tagger.tag(tokens, sentence)), list[TaggedWord]()
    for text, following in zip(written, [*written[1:], ""], strict=False):
        joins = text.lower() in ("and", "but", "so", "or", "since", "as", "before", "after")
        starts = joins and following.lower() in PRONOUNS | WH | AUXILIARIES | {"then", "now"}
        if not keys[text] or starts or text == "but" or (text.lower() in SUBORDINATORS and chunk):
            yield chunk
            chunk = []
        if keys[text]:
            pos = next(tags).pos
            common = not pos.startswith("NNP") and text.istitle() and text.lower() != "i"
            word = TaggedWord(text.lower() if common and written[0] == text else text, pos)
            chunk += [word] if chunk or word.lowered not in OPENERS else []
    yield chunk


def _noun_phrase_length(words: Sequence[TaggedWord]) -> int:
    """Return the length of the noun phrase at the start of the words, or 0 if there is none."""
    size = 0
    for index, word in enumerate(words):
        if word.pos.startswith("NN") and not re.fullmatch(r"today|tomorrow|yesterday|tonight", word.lowered):
            size = index + 1
        elif word.lowered == "of" and size == index > 0:
            return size + 1 + more if (more := _noun_phrase_length(words[index + 1 :])) else size
        elif (size and "'" not in words[index - 1].text) or not (
            word.lowered in DETERMINERS or word.pos.startswith(("JJ", "CD")) or (index and word.pos == "VBG")
        ):
            break
    return size


def _inverted_subject_length(auxiliary: str, words: Sequence[TaggedWord], whole: bool) -> int:
    """Return the length of the subject that follows a question's auxiliary, or 0 if none is found.

    Set `whole` for a question such as "Where is ...", in which all the remaining words may be the subject.
    """
    first = words[0].lowered if words else ""
    if first in PRONOUNS or (first in DEMONSTRATIVES and (len(words) < 2 or words[1].lowered in DETERMINERS)):
        return 1
    if auxiliary in BE:
        verb = next((n for n, word in enumerate(words) if n > 1 and word.pos in ("VBG", "VBN")), len(words))
        return verb if whole else _noun_phrase_length(words) or int(first in DEMONSTRATIVES)
    able = [
        n
        for n, word in enumerate(words)
        if n and word.lemma and words[n - 1].lowered not in DETERMINERS - DEMONSTRATIVES
    ]
    able = [n for n in able if auxiliary in HAVE or words[n].lowered == words[n].lemma]
    return next((n for n in able if words[n].is_verb), able[-1] if able else 0)


def _parse(words: list[TaggedWord], asks: bool) -> ParsedClause | None:
    kind = ""
    if words[0].lowered == "whether":
        kind, words = "if", words[1:]
    elif words[0].lowered in WH and asks:
        ends = (n for n, word in enumerate(words) if n and (word.is_finite or word.lowered in PRONOUNS | DETERMINERS))
        size = next((n for n in ends if words[n - 1].lowered != "of"), len(words))
        size = 1 if words[0].lowered in ("where", "when", "why") else size
        kind, words = " ".join(word.lowered for word in words[:size]), words[size:]
    if not words or words[0].lowered in SUBORDINATORS | WH:
        return None
    first = words[0].lowered
    if first in AUXILIARIES and asks:
        negated, words = any(word.lowered == "not" for word in words[1:3]), [w for w in words[1:] if w.lowered != "not"]
        if not (size := _inverted_subject_length(first, words, bool(kind) and kind != "why")):
            return None
        return ParsedClause(kind or "if", words[:size], first, negated, words[size:])
    if not kind and not asks and words[0].pos == "VB" and words[0].lemma:
        if "not" in (word.lowered for word in words[:2]):
            return None
        return ParsedClause("orders", [TaggedWord("you", "PRP")], "will", False, words)
    verb = next((n for n, word in enumerate(words) if n and word.is_finite and words[n - 1].lowered != "to"), None)
    start = next((n for n, word in enumerate(words[:verb][:5]) if word.lowered in PRONOUNS - {"there"}), 0)
    if words[start].lowered in PRONOUNS and not (start and words[start - 1].lowered in ("and", "of")):
        subject, tail = words[start : start + 1], words[start + 1 :]
    elif verb and not words[0].is_finite and words[0].pos not in ("IN", "TO"):
        if words[verb - 1].is_adverb and verb > 1:
            verb -= 1
        subject, tail = words[:verb], words[verb:]
        subject = subject[1:] if subject[0].is_adverb or subject[0].lowered in ("today", "yesterday") else subject
    else:
        return None
    kind = kind or ("if" if asks else "says")
    if len(tail) > 1 and tail[0].is_adverb and tail[1].lowered in AUXILIARIES:
        tail = tail[1:]
    negated = len(tail) > 1 and tail[1].lowered == "not"
    if tail and tail[0].lowered in AUXILIARIES and (negated or tail[0].lowered not in DO):
        return ParsedClause(kind, subject, tail[0].lowered, negated, tail[2:] if negated else tail[1:])
    return ParsedClause(kind, subject, "", False, tail)


def _shortened(tail: Sequence[TaggedWord]) -> list[TaggedWord] | None:
    """Cut a long tail before a preposition or conjunction. Return None if there is no good place to cut."""
    if len(tail) <= MAX_TAIL_WORDS:
        return list(tail)
    cuts = [n for n in range(3, MAX_TAIL_WORDS + 1) if tail[n].pos in ("IN", "CC") and tail[n].lowered != "of"]
    return next((list(tail[:n]) for n in reversed(cuts) if tail[n - 1].pos.startswith("NN")), None)


def _swap_persons(words: Sequence[TaggedWord], inclusive_we: bool) -> str:
    """Join the words with first and second person swapped. "We" is kept if `inclusive_we`, and else becomes "you"."""
    said = []
    for index, word in enumerate(words):
        after = next((each for each in words[index + 1 :] if not each.is_adverb), None)
        acts = word.lowered == "you" and (word.pos == "subject" or (after and after.is_finite and after.pos != "VB"))
        said.append(
            "I" if acts else (PERSON_SWAPS if inclusive_we else PERSON_SWAPS | WE_SWAPS).get(word.lowered, word.text)
        )
    text = " ".join(said)
    for pattern, replacement in OUTPUT_FIXES.items():
        text = re.sub(pattern, replacement, text)
    return text


def _subject_kind(subject: Sequence[TaggedWord]) -> str:
    known = {"i": "learner", "we": "both", "you": "partner", "there": "there"}
    named = len(subject) <= 2 and all(word.pos == "NNP" for word in subject)
    return known.get(subject[-1].lowered) or (
        "person" if PEOPLE.fullmatch(subject[-1].lowered) else "name" if named else "thing"
    )


def _pronoun(subject: Sequence[TaggedWord], auxiliary: str) -> str | None:
    if len(subject) == 1 and subject[0].lowered in PRONOUNS:
        return subject[0].lowered
    if _subject_kind(subject) != "thing":
        return None
    return "they" if subject[-1].pos == "NNS" or auxiliary in ("are", "were", "do", "have") else "it"


def _tense(parse: ParsedClause) -> str:
    at, auxiliary = parse.verb_at, parse.auxiliary
    verb = parse.tail[at] if at is not None else None
    if auxiliary in MODALS:
        return MODALS[auxiliary]
    if verb and auxiliary in HAVE:
        return "perfect"
    if auxiliary in ("did", "was", "were", "had") or (verb and not auxiliary and verb.pos in ("VBD", "VBN")):
        return "past"
    if verb and auxiliary in BE:
        return "will" if [word.lowered for word in parse.tail[at:][:2]] == ["going", "to"] else "ing"
    return "now"


def _action(words: list[TaggedWord]) -> list[TaggedWord]:
    """Return the words from the verb that names the action: "buy a hat" in "like to buy a hat"."""
    lemma, rest = words[0].lemma, words[1:]
    if len(rest) > 1 and rest[0].lowered == "to" and lemma in TAKES_INFINITIVE and rest[1].lowered == rest[1].lemma:
        return words if lemma == "go" and (words[0].lowered != "going" or rest[1].pos != "VB") else _action(rest[1:])
    skip = 1 if lemma == "think" and len(rest) > 1 and rest[0].lowered in ("of", "about") else 0
    gerund = rest[skip:] and rest[skip].lowered.endswith("ing") and rest[skip].lemma not in (None, rest[skip].lowered)
    return rest[skip:] if gerund and (skip or lemma in LIKING_VERBS | {"mind", "try"}) else words


def _action_forms(words: list[TaggedWord], inclusive_we: bool) -> dict[str, str]:
    """Return the clause's action in each verb form, keyed by reply variable. A state gives no forms."""
    verb, *rest = _action(words)
    if not (lemma := verb.lemma) or lemma in STATIVE_VERBS or (rest and rest[-1].pos in ("IN", "TO", "DT")):
        return {}
    after = re.sub(r"\bany\b", "some", TIME.sub("", " " + _swap_persons(rest, inclusive_we)).rstrip())
    tags = {"base": "VB", "past": "VBD", "done": "VBN", "ing": "VBG"}
    forms = {name: _inflected(lemma, tag) + after for name, tag in tags.items()}
    impersonal = not any(
        word.lowered in PERSON_SWAPS | WE_SWAPS or word.lowered in ("it", "them", "him", "her") for word in rest
    )
    return forms | ({"todo": forms["base"], "pastime": forms["ing"]} if impersonal else {})


def _noun(parse: ParsedClause, rest: list[TaggedWord], lemma: str, inclusive_we: bool) -> str:
    """Return the noun phrase that the clause is about, or an empty string."""
    if (
        lemma in LIKING_VERBS
        and rest
        and rest[0].lowered != "to"
        and rest[0].pos != "PRP"
        and parse.auxiliary != "would"
    ):
        return TIME.sub("", " " + _swap_persons(rest, inclusive_we)).strip()
    phrases = [rest[start : start + size] for start in range(4) if (size := _noun_phrase_length(rest[start:]))][:1]
    subject = [parse.subject[: _noun_phrase_length(parse.subject)]]
    for phrase in (*subject, *phrases):
        if phrase and not re.fullmatch(rf"{PERIOD}|\w*(thing|one|body)|lot|bit|kind|way", phrase[-1].lowered):
            return _swap_persons(phrase, inclusive_we)
    return ""


def _statements(parse: ParsedClause, tail: list[TaggedWord], tense: str, inclusive_we: bool) -> dict[str, str]:
    """Reword the clause as statements, keyed by reply variable: `said`, or `so`, `wh` and `short` for a question."""
    subject = [word._replace(pos="subject") for word in parse.subject]
    auxiliary, at = parse.auxiliary, parse.verb_at
    helper = [TaggedWord(auxiliary, "MD")] if auxiliary else []
    negation = [TaggedWord("not", "RB")] if parse.negated else []
    as_said = _swap_persons([*subject, *helper, *negation, *tail], inclusive_we)
    if parse.kind == "says":
        return {"said": as_said}
    if parse.kind == "orders":
        return {}
    plain_verb = auxiliary in DO and at is not None
    if auxiliary in DO and at is not None:
        tag = {"do": "VB", "does": "VBZ", "did": "VBD"}[auxiliary]
        tail = [*tail[:at], TaggedWord(_inflected(tail[at].lowered, tag), tag), *tail[at + 1 :]]
    affirmed = _swap_persons([*subject, *([] if plain_verb else helper), *tail], inclusive_we)
    so = re.sub(r"\bany(?=\b|thing|one|body)", "some", re.sub(r" (ever|yet|possibly)\b", "", affirmed))
    lead = "whether" if parse.kind == "if" else parse.kind
    words = {"so": so, "wh": f"{lead} {as_said if parse.negated else affirmed}"}
    if (pronoun := _pronoun(parse.subject, auxiliary)) and auxiliary:
        lexical = auxiliary in HAVE and at is None
        verb = TaggedWord(("did" if tense == "past" else "do") if lexical else auxiliary, "MD")
        words["short"] = _swap_persons([TaggedWord(pronoun, "subject"), verb], inclusive_we)
    return words


def _opens_clause(word: TaggedWord, following: TaggedWord) -> bool:
    if word.lowered == "and":
        return following.is_verb or not following.pos.startswith(("NN", "JJ", "RB", "PRP$", "DT"))
    return word.lowered not in ("to", "it") and (
        following.lowered in AUXILIARIES or (word.lowered in PRONOUNS and following.is_verb)
    )


def _clause(parse: ParsedClause) -> Clause | None:
    at, tail = parse.verb_at, _shortened(parse.tail)
    if not 0 < len(parse.subject) <= MAX_SUBJECT_WORDS or (at is None and parse.auxiliary not in BE | HAVE):
        return None
    if parse.subject[0].pos in ("VB", "VBN", "VBD", "IN") or any(
        word.lowered in PRONOUNS for word in parse.subject[1:]
    ):
        return None
    lemma = ("be" if parse.auxiliary in BE else "have") if at is None else str(parse.tail[at].lemma)
    who, tense, start = _subject_kind(parse.subject), _tense(parse), 0 if at is None else at + 1
    negated = parse.negated or any(word.lowered == "never" for word in parse.tail[:start])
    kind = "denies" if negated and parse.kind == "says" else f"{parse.kind} not" if negated else parse.kind
    form = "/".join((kind, who, tense, lemma, " ".join(word.lowered for word in parse.tail[start:])))
    if not tail and (parse.tail or parse.kind == "says"):
        return Clause(form)
    tail = tail or []
    inclusive_we = parse.kind != "says" or tense in ("should", "can")
    inclusive_we |= who == "both" and bool(re.search("/(need|have)/to ", form))
    words = _statements(parse, tail, tense, inclusive_we) | {"noun": _noun(parse, tail[start:], lemma, inclusive_we)}
    dangles = parse.kind in ("says", "if") and tail and tail[-1].pos in ("CC", "PRP$", "TO", "IN")
    if (
        dangles
        or (parse.kind == "if" and any(word.lowered == "us" for word in tail))
        or any(_opens_clause(*pair) for pair in pairwise(tail[start:]))
    ):
        return Clause(form, {name: words[name] for name in ("noun", "short") if words.get(name)})
    if at is not None and at < len(tail) and not re.match("wh(at|ich|o)|how m", parse.kind):
        words |= _action_forms(tail[at:], inclusive_we)
    return Clause(form, {name: text for name, text in words.items() if text})


def clause_of(sentence: str, asks: bool, language: Language) -> Clause:
    """Parse the main clause of a sentence: in a question its last interrogative clause, and otherwise its first."""
    chunks = [chunk for chunk in _chunks(sentence, language) if chunk]
    asking = [each for each in chunks if len(each) > 1 and each[0].lowered in AUXILIARIES | WH | {"whether"}]
    direct = [
        each
        for each in asking
        if each[0].lowered not in SUBORDINATORS or each is chunks[0] or each[1].lowered in AUXILIARIES
    ]
    indirect = bool(chunks and direct[:1] == chunks[:1] and re.search(r"(?i)\b(know|wonder|tell)", sentence))
    asks = asks or indirect
    for chunk in (direct[::-1] if asks else []) or chunks:
        if (parse := _parse(chunk, asks)) and (clause := _clause(parse)):
            return clause
    return Clause()
