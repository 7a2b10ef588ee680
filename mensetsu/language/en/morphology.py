"""English morphology: parts of speech from the tagger, and word forms from the LemmInflect lexicon."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from mensetsu.language.language import Language
from mensetsu.language.morphology import ParsedWord, WordForms, with_punctuation
from mensetsu.language.tokens import Token, spans


class TaggedMorphology:
    """The morphological analyzer for English.

    The tagger was trained on correct text, so it is trusted only for a word's class. The lexicon decides which form the
    word is.
    """

    _CLASSES = {"V": "VERB", "N": "NOUN", "J": "ADJ"}
    _COMMON_ZIPF = 3.8
    """The minimum Zipf frequency of a word that may be offered as a correction."""
    _WORD_ZIPF = 3.0
    """The Zipf frequency from which a word is taken as correct, even if the lexicon lacks it."""
    _MISSPELLING_ZIPF_GAP = 1.8
    """The minimum gap in Zipf frequency between a corrected spelling and the misspelling."""

    def __init__(self, language: Language, forms: WordForms) -> None:
        self._language, self._forms = language, forms
        self._tagger = language.tagger
        self._contractions = {word.replace("'", ""): word for word in forms.contractions.split()}
        self._possible_forms = lru_cache(20_000)(self._look_up)

    def words(self, text: str) -> list[ParsedWord]:
        tokens = self._language.tokeniser.tokens(text)
        words = []
        for (start, end), tags in zip(spans(text, tokens), self._tagger.tag(tokens, text), strict=True):
            written = re.sub("[’‘]", "'", unicodedata.normalize("NFKC", text[start:end]))
            word, possible = (
                self._contractions.get(written.lower(), written.lower()),
                self._possible_forms(written.lower()),
            )
            features = {word, f"<{tags.pos}>", f"<{tags.pos[0]}>", f":{tags.role}", f"^{tags.opens}"}
            features |= {f"+{form}" for form in possible} | {f"={lemma}" for lemma in possible.values()}
            features |= {"<capital>"} if written.istitle() else set()
            lemmas = [lemma for form, lemma in possible.items() if form[0] == tags.pos[0]]
            base = possible.get(tags.pos) or next(iter(lemmas), word)
            words.append(ParsedWord(start, end, word, frozenset(features), tags.pos, base))
        return with_punctuation(text, [word for word in words if word.text])

    def inflect(self, word: ParsedWord, form: str) -> str | None:
        if form == "spelling":
            return self._possible_forms(word.text).get("*spelling")
        # "Found" and "saw" are verbs of their own, but a learner means the commoner ones.
        lemmas = {lemma for each, lemma in self._possible_forms(word.text).items() if each.lstrip("*")[0] == form[0]}
        lemma = max(sorted(lemmas), key=self._zipf, default=None)
        return next(iter(self._paradigm(lemma, form[0]).get(form, ())), None) if lemma else None

    def _zipf(self, word: str) -> float:
        return self._language.frequency(Token(word, word, True, word))

    def _paradigm(self, lemma: str, initial: str) -> Mapping[str, tuple[str, ...]]:
        """Return a lemma's inflections by tag. `initial` is the word class: V, N or J."""
        from mensetsu.language.en.lexicon import getAllInflections

        forms = getAllInflections(lemma, self._CLASSES[initial])
        if "VBD" in forms:
            forms.setdefault("VBN", forms["VBD"])
        own = self._forms.irregular.get(lemma, {})
        return forms | {form: tuple(words.split()) for form, words in own.items() if form[0] == initial}

    def _look_up(self, word: str) -> dict[str, str]:
        """Map each form that the word could be, such as `VBD`, to its lemma.

        A starred key marks an error: `*VBD` is a regular ending on an irregular verb, and `*spelling` gives the
        corrected spelling.
        """
        from mensetsu.language.en.lexicon import getAllLemmas

        lemmas = getAllLemmas(word)
        own = [lemma for lemma, forms in self._forms.irregular.items() if word in " ".join(forms.values()).split()]
        found = {"RB": word} if "ADV" in lemmas else {}
        for initial, name in self._CLASSES.items():
            for lemma in sorted((*lemmas.get(name, ()), *own), key=self._zipf):
                found |= {form: lemma for form, words in self._paradigm(lemma, initial).items() if word in words}
        if found.get("NNS") == word:
            found["Nmass"] = found.pop("NNS")
        if not found and not lemmas and self._zipf(word) < self._WORD_ZIPF:
            for form, lemma in self._without_regular_ending(word):
                if self._zipf(lemma) >= self._COMMON_ZIPF and form[:2] in self._paradigm(lemma, form[0]):
                    found.setdefault(f"*{form}", lemma)
            if not found and (meant := self._intended_word(word)):
                found["*spelling"] = meant
        return found

    def _intended_word(self, word: str) -> str | None:
        """Return the common word that is one spelling error away, or None unless there is exactly one.

        Names, and words of the learner's own language, seldom have one. A rare noun that WordNet has is no error, and
        nor is a word that ends like "matcha" or "pierogi", which is most often borrowed.
        """
        from mensetsu.language.en.lexicon import noun_class, noun_lemma

        borrowed = re.search("[aiou]s?$", word) and not word.endswith(("ous", "is"))
        if borrowed or not self._forms.misspellable.fullmatch(word) or noun_class(noun_lemma(word)):
            return None
        near = {
            word[:at] + found.expand(each) + word[found.end() :]
            for slip, replacements in self._forms.slips.items()
            for at in range(1, len(word) + 1)
            if (found := slip.match(word, at))
            for each in replacements.split(" ")
        }
        min_zipf = max(self._COMMON_ZIPF, self._zipf(word) + self._MISSPELLING_ZIPF_GAP)
        common = [each for each in near if self._zipf(each) >= min_zipf]
        is_safe = len(common) == 1 and not self._language.unsuitable.search(common[0])
        return common[0] if is_safe else None

    def _without_regular_ending(self, word: str) -> Iterator[tuple[str, str]]:
        """Yield the (form, lemma) pairs that result from removing a regular ending from the word."""
        for form, endings in self._forms.regular.items():
            for ending, earlier in endings.items():
                if ending.search(word):
                    yield from ((form, ending.sub(each, word)) for each in earlier)
