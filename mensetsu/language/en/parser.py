"""Finding the clauses of English speech, which may be broken and unpunctuated, with the tagger's labels."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mensetsu.language.en.lexicon import verb_lemma
from mensetsu.language.language import Language
from mensetsu.language.sentences import sentence_spans
from mensetsu.language.tokens import Token, plain


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


BE, DO, HAVE = _set("am is are was were be been"), _set("do does did"), _set("have has had")
MODALS = _set("can could will would may might shall should must")
AUXILIARIES = BE | DO | HAVE | MODALS
WH = _set("what which who where when why how")
SUBJECTS, OTHER_PRONOUNS = _set("i we he she they"), _set("you it there that this nobody")
COORDINATORS = _set("and but so or then")
SUBORDINATORS = _set("because since although though if unless when while after before until which who where that")
NEGATORS = _set("not never hardly rarely seldom no neither")
ADVERBS = _set("all both also just very really still often usually always sometimes much so even ever now only")
BEFORE_INFINITIVE = _set(
    "want like love hate prefer plan hope go try decide have need use intend start begin wish learn"
)
BEFORE_GERUND = _set("like love enjoy hate dislike prefer start begin stop quit keep")
PLAINLY_VERBS = _set("play listen go watch read eat make take see sing swim study talk ride collect visit buy")
"""Words that are verbs even where a learner leaves out "to", as in "I like play guitar"."""
EXPANSIONS = {
    r"\b(can)(?:'t|not)\b": r"\1 not",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"'m\b": " am",
    r"'re\b": " are",
    r"'ve\b": " have",
    r"'ll\b": " will",
    r"'d(?= better)": " had",
    r"'d\b": " would",
    r"\b(he|she|it|that|there|who|what)'s(?= (?:been|got|had|lost|gone)\b)": r"\1 has",
    r"\b(he|she|it|that|there|here|who|what|where|when|how|name|job|hobby)'s\b": r"\1 is",
    r"\blet's\b|\blet us\b": "we shall",
    r"\bwanna\b": "want to",
    r"\bgonna\b": "going to",
    r"\b(have|has) got\b": r"\1",
    r"\bcan not (?:stand|bear)\b(?! up)": "hate",
    r"\b(?:what|the thing) I (?:\w+ly )?(love|like|enjoy|hate)(?: most| best)? is\b": r"I \1",
    r"\bspend (?:\w+ ){0,4}(?:time|weekends?|evenings?) (?=\w+ing\b)": "enjoy ",
    r",? \b(?:you know|I mean|how (?:can I|to) say),": ",",
    r"\b(\w+(?: \w+){0,2})(?:,? \1\b)+": r"\1",
}
"""Substitutions before tagging, which expand contractions and drop asides and repeated words."""
WORD = re.compile(r"\$?\w+(?:['.:-]\w+)*|[,;:]")


class Word(NamedTuple):
    """A word as written, with its Penn Treebank tag and its relation in Universal Dependencies."""

    text: str
    lower: str
    pos: str = ","
    role: str = ""

    @property
    def lemma(self) -> str:
        """The word's lemma as a verb, or an empty string if it cannot be one."""
        return verb_lemma(self.lower, self.pos in ("VBD", "VBN") or self.lower in ("saw", "found", "fell", "felt"))

    @property
    def is_finite(self) -> bool:
        return self.lower in AUXILIARIES or (self.pos in ("VB", "VBP", "VBZ", "VBD", "VBN") and bool(self.lemma))

    @property
    def is_adverb(self) -> bool:
        return self.lower in ADVERBS or self.lower in NEGATORS or (self.pos == "RB" and self.lower != "there")

    @property
    def is_gerund(self) -> bool:
        return self.lower.endswith("ing") and self.lemma not in ("", self.lower)


@dataclass
class Clause:
    """A clause, divided into its subject, its chain of verbs and the words that follow."""

    words: list[Word]
    link: str
    """The conjunction before it, if any."""
    asks: bool = False
    subject: list[Word] = field(default_factory=list)
    helpers: list[str] = field(default_factory=list)
    """The auxiliaries and verbs such as "want" that come before the main verb, as lemmas."""
    verb: str = ""
    """The lemma of the main verb, or an empty string in a fragment."""
    rest: list[Word] = field(default_factory=list)
    negated: bool = False
    past: bool = False
    progressive: bool = False

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words).replace(" ,", ",")


def _sentences(text: str, language: Language) -> Iterator[tuple[list[Word], bool]]:
    """Yield each sentence's tagged words, and whether it ends in a question mark."""
    fillers, numbers, sentences = language.fillers.split(), language.number_words.split(), []
    for start, end in sentence_spans(text):
        sentence = re.sub(rf"(?i)\b(?:{'|'.join(fillers)})\b,? ?", "", " ".join(text[start:end].split()))
        sentence = re.sub(r"\b[A-Za-z]+\b", lambda word: _contracted(word[0], language), sentence)
        for pattern, replacement in EXPANSIONS.items():
            sentence = re.sub(pattern, replacement, sentence, flags=re.IGNORECASE)
        written = [(each, plain(each).replace(" ", "")) for each in WORD.findall(sentence)]
        tokens = [
            Token(key, "0" if key[0].isdigit() or key in numbers else key, True, key) for _, key in written if key
        ]
        sentences.append((written, tokens, sentence))
    tagged = language.tagger.tag_all([(tokens, sentence) for _, tokens, sentence in sentences])
    for (written, _, sentence), tags in zip(sentences, map(iter, tagged), strict=True):
        words = [Word(each, each.lower(), *next(tags)[:2]) if key else Word(",", ",") for each, key in written]
        yield words, sentence.endswith("?")


def _contracted(word: str, language: Language) -> str:
    return language.contraction_spellings.get(word.lower(), word)


def _has_subject(words: Sequence[Word]) -> bool:
    """Return whether the words start with the subject of a clause."""
    if not words or words[0].lower in SUBJECTS:
        return bool(words)
    if words[0].lower in OTHER_PRONOUNS:
        following = next((each for each in words[1:] if not each.is_adverb), None)
        named = words[0].lower not in ("that", "this") or (following and following.lower in AUXILIARIES)
        if following and following.is_finite and named:
            return following.lower in AUXILIARIES or words[0].role.startswith(("nsubj", "expl"))
    for index, word in enumerate(words[:6]):
        if index and (word.is_finite or word.is_adverb):
            acts = any(each.is_finite for each in words[index : index + 2])
            return acts and words[index - 1].pos.startswith("NN") and (
                words[index - 1].role.startswith("nsubj") or (words[0].lower == "my" and word.lower in AUXILIARIES)
            )  # fmt: skip
        if not word.pos.startswith(("NN", "JJ", "DT", "PRP$", "CD")) or (index and word.pos in ("DT", "PRP$")):
            break
    return False


def _opens_question(words: Sequence[Word]) -> bool:
    start = " ".join(word.lower for word in words[:6])
    asked = r"(do|did|are|were|have|can|could|would|will) (not )?you|is (it|there)|(can|could|may|shall|should) (i|we)"
    wh = rf"({'|'.join(WH)})( (?!i |you |we )\w+){{0,3}}? ({asked}|(is|are|was|does) (your|the))|(how|what) about"
    return bool(re.match(rf"({asked}|{wh})\b", start))


def _split(words: list[Word]) -> Iterator[Clause]:
    """Cut a sentence before each conjunction, subject or question that starts a new clause."""
    clause = Clause([], "")
    for index, word in enumerate(words):
        said, ahead = clause.words, words[index + 1 :]
        has_verb = any(each.is_finite for each in said) or any(each.lower in SUBJECTS for each in said[:-1])
        before = said[-1].lower if said else ""
        if word.lower in COORDINATORS | SUBORDINATORS and not _opens_question(words[index:]):
            acts = next((each for each in ahead if not each.is_adverb), word)
            shares = (word.lower in ("and", "but", "which", "who") or word.pos == "WDT") and has_verb and acts.is_finite
            joint = word.lower == "and" and not has_verb and said and said[-1].pos.startswith("NN")
            opens = _has_subject(ahead) or shares or word.lower in ("because", "but", "if", "although")
            if opens and not joint and not (word.lower == "that" and not said):
                yield clause
                clause = Clause([], word.lower if said or word.lower not in COORDINATORS else clause.link or word.lower)
                continue
        inverted = before in AUXILIARIES | {"not"} and any(
            _opens_question([*said[at:], word]) for at in range(len(said))
        )
        inverted |= before in AUXILIARIES and (len(said) == 1 or said[0].lower in WH)
        question = _opens_question(words[index:]) and before not in SUBJECTS | WH | {"it", "there", "that", "to"}
        question &= not any(each.lower in WH for each in said[-3:])
        in_phrase = bool(said) and said[-1].pos.startswith(("DT", "PRP$", "JJ", "IN", "CD")) and word.pos != "PRP"
        in_phrase |= before != "," and word.pos.startswith("NN") and bool(said) and said[-1].pos.startswith("NN")
        subject = has_verb and not (inverted or in_phrase) and _has_subject(words[index:])
        if said and (question or subject):
            yield clause
            clause = Clause([], "" if has_verb else clause.link)
        if clause.words or word.text != ",":
            clause.words.append(word)
    yield clause


def _read_verbs(clause: Clause, words: list[Word]) -> None:
    """Fill in a clause from the words that follow its subject, through the chain of verbs to the main one."""
    while words:
        word, *after = words
        if word.is_adverb and after:
            clause.negated |= word.lower in NEGATORS
            words = after
            continue
        lemma = word.lower if word.lower in MODALS else word.lemma
        if not lemma or (clause.verb and word.pos.startswith("NNP")):
            break
        clause.helpers += filter(None, [clause.verb])
        clause.verb, words = lemma, after
        clause.past |= (
            not clause.helpers and word.lower != lemma and (word.pos in ("VBD", "VBN") or word.lower == "saw")
        )
        clause.progressive |= word.is_gerund and clause.helpers[-1:] == ["be"]
        ahead = [each for each in after if not each.is_adverb]
        if not ahead:
            clause.negated |= any(each.lower in NEGATORS for each in after)
            break
        first, second = ahead[0], ahead[1] if len(ahead) > 1 else None
        infinitive = first.lower == "to" and second and second.lemma == second.lower
        if infinitive and second and lemma in BEFORE_INFINITIVE and (lemma != "go" or _is_going_to(word, second)):
            clause.negated |= any(each.lower in NEGATORS for each in after[: after.index(first)])
            words = after[after.index(first) + 1 :]
        elif not _governs(word, first, after[0].lower == "not"):
            break
    while words and words[0].lower in NEGATORS | ADVERBS - {"all", "both", "much"} and clause.verb:
        clause.negated |= words[0].lower in NEGATORS
        words = words[1:]
    clause.rest = words


def _is_going_to(word: Word, following: Word) -> bool:
    return word.lower == "going" and following.pos.startswith("VB") and following.lower not in ("school", "bed")


def _governs(word: Word, following: Word, negated: bool) -> bool:
    """Return whether a verb is only a helper of the word that follows it."""
    if not following.lemma:
        return False
    if word.lower in MODALS or (word.lower in DO and (negated or following.pos in ("VB", "VBP"))):
        return True
    if word.lower in BE:
        # "I am like dogs" is a learner's "I like dogs".
        wrong = following.lower in ("like", "live", "work", "want", "go", "have", "play", "study", "think", "belong")
        return (
            (following.is_gerund and following.pos == "VBG")
            or (wrong and word.lower == "am")
            or following.lower == "keep"
        )
    if word.lower in HAVE:
        return following.pos in ("VBN", "VBD") or following.lower in PLAINLY_VERBS
    return word.lemma in BEFORE_GERUND and (following.is_gerund or following.lower in PLAINLY_VERBS)


def _parse(clause: Clause, marked: bool) -> Clause:
    """Find a clause's subject and verbs. `marked` says that a question mark follows it."""
    words = clause.words
    start = next((at for at in range(min(len(words), 3)) if _opens_question(words[at:])), None)
    if start is not None and start and words[start - 1].lower in SUBJECTS | OTHER_PRONOUNS:
        start = None
    clause.asks = marked or start is not None
    words = words[start or 0 :]
    if clause.asks:
        helper = next((at for at, word in enumerate(words[:5]) if word.lower in AUXILIARIES), None)
        if helper is not None and (not helper or words[0].lower in WH) and (after := words[helper + 1 :]):
            after = [word for word in after if word.lower not in ("not", "please")] or after
            size = next(
                (at for at, word in enumerate(after) if at and not word.pos.startswith(("NN", "JJ"))), len(after)
            )
            size = 1 if after[0].lower in SUBJECTS | OTHER_PRONOUNS else size
            clause.subject, verb = after[:size], after[size : size + 1]
            plain_do = words[helper].lower in DO and verb
            _read_verbs(clause, [*([] if plain_do else [words[helper]]), *after[size:]])
            clause.past |= words[helper].lower == "did"
            return clause
    pronoun = next((at for at, word in enumerate(words) if word.lower in SUBJECTS | {"you", "it"}), len(words))
    verb_at = next((at for at, word in enumerate(words) if word.is_finite and _may_be_verb(words, at)), len(words))
    if pronoun < verb_at and (words[pronoun].lower in SUBJECTS or not pronoun or verb_at < len(words)):
        clause.subject = [words[pronoun]]
        _read_verbs(clause, words[pronoun + 1 :])
    elif verb_at < len(words):
        while verb_at and words[verb_at - 1].is_adverb:
            verb_at -= 1
        first = next((at for at in range(verb_at) if _has_subject(words[at:])), 0)
        clause.subject = [word for word in words[first:verb_at] if word.pos not in (",", "UH") and not word.is_adverb]
        _read_verbs(clause, [word for at, word in enumerate(words[verb_at:]) if at or word.lower != "no"])
    else:
        clause.rest = words
        clause.negated = any(word.lower in NEGATORS - {"no"} for word in words)
    return clause


def _may_be_verb(words: Sequence[Word], at: int) -> bool:
    return (words[at].lower != "please" and not (at and words[at - 1].pos in ("TO", "DT", "PRP$"))) or (
        words[at].lower in AUXILIARIES
    )  # fmt: skip


def clauses(text: str, language: Language) -> Iterator[list[Clause]]:
    """Yield the clauses of each sentence of a text."""
    for words, marked in _sentences(text, language):
        found = [clause for clause in _split(words) if clause.words]
        asked = marked and not any(_opens_question(clause.words) for clause in found)
        yield [_parse(clause, asked and clause is found[-1]) for clause in found]
