"""What each word of a learner's text is, what else it could be, and its other forms."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from mensetsu.data.files.decoding import read_yaml
from mensetsu.data.language_codes import PACKS
from mensetsu.language.language import Entry, Language
from mensetsu.language.tokens import TO_HIRAGANA, Token, UnidicTokeniser, spans

STOP, QUESTION, PAUSE = ".", "<question>", ","
STOPS = re.compile(r"[.!?。！？．｡\n]")
LONGEST_RUN = 400


class ParsedWord(NamedTuple):
    start: int
    end: int
    text: str
    """In its normal form."""
    features: frozenset[str]
    """Its text, `=lemma`, `<tag>`, `:role`, `^clause` that it opens, and each `+form` that it could be."""
    tag: str = ""
    base: str = ""
    """The dictionary form in the writer's own spelling, where the analysis settles on one."""
    reading: str = ""
    """Of the dictionary form."""
    paradigm: str = ""


class Morphology(Protocol):
    def words(self, text: str) -> list[ParsedWord]:
        """Punctuation is among them, and a full stop stands at either end."""

    def inflect(self, word: ParsedWord, form: str) -> str | None: ...


class Forms(Entry):
    """A pack's `forms.yaml`."""

    contractions: str = ""
    """Those that are no other word without their apostrophe."""
    irregular: dict[str, dict[str, str]] = {}
    """By lemma and form. It overrules the lexicon."""
    regular: dict[str, dict[re.Pattern[str], tuple[str, ...]]] = {}
    """By form: an ending that a learner may put on any word, and what the word may have ended in before."""
    misspellable: re.Pattern[str] = re.compile("$^")
    slips: dict[re.Pattern[str], str] = {}
    """What a misspelt word may have after its first letter, and each thing that may belong there."""
    form_names: str = ""
    paradigms: dict[re.Pattern[str], str] = {}
    """By `paradigm lemma`: what takes the place of the match's group `end`, for each of `form_names`."""


def morphology(language: Language) -> Morphology:
    forms = Forms.model_validate(read_yaml(PACKS / language.code / "forms.yaml"))
    if isinstance(language.tokeniser, UnidicTokeniser):
        return UnidicMorphology(language.tokeniser, forms)
    return TaggedMorphology(language, forms)


def _punctuated(text: str, words: list[ParsedWord]) -> list[ParsedWord]:
    found, end = [ParsedWord(0, 0, STOP, frozenset({STOP}))], 0
    for word in (*words, None):
        start = word.start if word else len(text)
        gap = text[end:start]
        if not word or STOPS.search(gap):
            found.append(
                ParsedWord(end, start, STOP, frozenset({STOP, QUESTION} if re.search("[?？]", gap) else {STOP}))
            )
        elif gap.strip():
            found.append(ParsedWord(end, start, PAUSE, frozenset({PAUSE, f"<{gap.strip()[0]}>"})))
        if word:
            found.append(word)
            end = word.end
    return found


class TaggedMorphology:
    """The tagger learned from correct text, so it is trusted for a word's class, and the lexicon for its form."""

    _CLASSES = {"V": "VERB", "N": "NOUN", "J": "ADJ"}
    _COMMON_ZIPF, _WORD_ZIPF, _SLIP_ZIPF = 3.8, 3.0, 1.8

    def __init__(self, language: Language, forms: Forms) -> None:
        self._language, self._forms = language, forms
        self._tagger = language.tagger
        self._contractions = {word.replace("'", ""): word for word in forms.contractions.split()}
        self._possible = lru_cache(20_000)(self._look_up)

    def words(self, text: str) -> list[ParsedWord]:
        tokens = self._language.tokeniser.tokens(text)
        words = []
        for (start, end), tags in zip(spans(text, tokens), self._language.tagger.tag(tokens, text), strict=True):
            written = re.sub("[’‘]", "'", unicodedata.normalize("NFKC", text[start:end]))
            word, possible = self._contractions.get(written.lower(), written.lower()), self._possible(written.lower())
            features = {word, f"<{tags.pos}>", f"<{tags.pos[0]}>", f":{tags.role}", f"^{tags.opens}"}
            features |= {f"+{form}" for form in possible} | {f"={lemma}" for lemma in possible.values()}
            features |= {"<capital>"} if written.istitle() else set()
            lemmas = [lemma for form, lemma in possible.items() if form[0] == tags.pos[0]]
            base = possible.get(tags.pos) or next(iter(lemmas), word)
            words.append(ParsedWord(start, end, word, frozenset(features), tags.pos, base))
        return _punctuated(text, [word for word in words if word.text])

    def inflect(self, word: ParsedWord, form: str) -> str | None:
        if form == "spelling":
            return self._possible(word.text).get("*spelling")
        # "Found" and "saw" are verbs of their own, but a learner means the commoner ones.
        lemmas = {lemma for each, lemma in self._possible(word.text).items() if each.lstrip("*")[0] == form[0]}
        lemma = max(sorted(lemmas), key=self._zipf, default=None)
        return next(iter(self._paradigm(lemma, form[0]).get(form, ())), None) if lemma else None

    def _zipf(self, word: str) -> float:
        return self._language.frequency(Token(word, word, True, word))

    def _paradigm(self, lemma: str, initial: str) -> Mapping[str, tuple[str, ...]]:
        from lemminflect import getAllInflections

        forms = getAllInflections(lemma, self._CLASSES[initial])
        if "VBD" in forms:
            forms.setdefault("VBN", forms["VBD"])
        own = self._forms.irregular.get(lemma, {})
        return forms | {form: tuple(words.split()) for form, words in own.items() if form[0] == initial}

    def _look_up(self, word: str) -> dict[str, str]:
        """The lemma for each form that the word could be. `*VBD` is a regular ending on a word that takes none."""
        from lemminflect import getAllLemmas

        lemmas = getAllLemmas(word)
        own = [lemma for lemma, forms in self._forms.irregular.items() if word in " ".join(forms.values()).split()]
        found = {"RB": word} if "ADV" in lemmas else {}
        for initial, name in self._CLASSES.items():
            for lemma in sorted((*lemmas.get(name, ()), *own), key=self._zipf):
                found |= {form: lemma for form, words in self._paradigm(lemma, initial).items() if word in words}
        if found.get("NNS") == word:
            found["Nmass"] = found.pop("NNS")
        if not found and not lemmas and self._zipf(word) < self._WORD_ZIPF:
            for form, lemma in self._stripped(word):
                if self._zipf(lemma) >= self._COMMON_ZIPF and form[:2] in self._paradigm(lemma, form[0]):
                    found.setdefault(f"*{form}", lemma)
            if not found and (meant := self._meant(word)):
                found["*spelling"] = meant
        return found

    def _meant(self, word: str) -> str | None:
        """The one common word that is a slip away. Names, and words of the learner's own language, seldom have one."""
        if not self._forms.misspellable.fullmatch(word):
            return None
        near = {
            word[:at] + found.expand(each) + word[found.end() :]
            for slip, instead in self._forms.slips.items()
            for at in range(1, len(word) + 1)
            if (found := slip.match(word, at))
            for each in instead.split(" ")
        }
        least = max(self._COMMON_ZIPF, self._zipf(word) + self._SLIP_ZIPF)
        common = [each for each in near if self._zipf(each) >= least]
        fit = len(common) == 1 and not self._language.unsuitable.search(common[0])
        return common[0] if fit else None

    def _stripped(self, word: str) -> Iterator[tuple[str, str]]:
        for form, endings in self._forms.regular.items():
            for ending, earlier in endings.items():
                if ending.search(word):
                    yield from ((form, ending.sub(each, word)) for each in earlier)


class UnidicMorphology:
    _RUN = re.compile(rf"[^\W_](?:[^\W_]|[\u3099\u309a \u3000]){{0,{LONGEST_RUN}}}")

    def __init__(self, tokeniser: UnidicTokeniser, forms: Forms) -> None:
        self._tokeniser, self._forms = tokeniser, forms

    def words(self, text: str) -> list[ParsedWord]:
        words = []
        for run in self._RUN.finditer(text):
            # Beginners put spaces between words, and the analysis is better for a full stop.
            found = self._tokeniser.morphemes(self._tokeniser.normal(run[0]) + "。")[:-1]
            places = spans(run[0], (Token(surface, "", False, "") for surface, _ in found))
            for (surface, fields), (start, end) in zip(found, places, strict=True):
                words.append(self._word(run.start() + start, run.start() + end, surface, fields))
        return _punctuated(text, words)

    def _word(self, start: int, end: int, surface: str, fields: Any) -> ParsedWord:
        parts = [part for part in (fields.pos1, fields.pos2, fields.pos3) if part != "*"]
        forms = [form for form in (fields.cType, fields.cForm) if form != "*"]
        features = {surface, f"={(fields.lemma or surface).split('-')[0]}", *(f"<{part}>" for part in parts)}
        features |= {f"+{each}" for form in forms for each in (form, form.split("-")[0])}
        reading = (fields.kanaBase or "").translate(TO_HIRAGANA)
        return ParsedWord(
            start, end, surface, frozenset(features), parts[0], fields.orthBase or surface, reading, fields.cType
        )

    def inflect(self, word: ParsedWord, form: str) -> str | None:
        if form == "base":
            return word.base
        for paradigm, endings in self._forms.paradigms.items():
            if found := paradigm.fullmatch(f"{word.paradigm} {word.base}"):
                ending = dict(zip(self._forms.form_names.split(), endings.split(), strict=True))[form]
                return word.base.removesuffix(found["end"]) + ending.strip("-")
        return None
