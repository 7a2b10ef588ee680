"""Rebuilding English noun and verb phrases so that they can be said back: persons swapped, and errors mended."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from mensetsu.language.en.lexicon import getAllLemmas, noun_class, noun_lemma, plural
from mensetsu.language.en.parser import Word
from mensetsu.language.tokens import Token

if TYPE_CHECKING:
    from mensetsu.language.reader import Reader

MAX_NOUN_WORDS = 5
MIN_RARE_LETTERS = 4
"""The length below which an unlisted word is taken for a broken-off one."""
BORROWED_ZIPF = 2.3
"""The Zipf frequency from which a word that no dictionary lists, such as "matcha", is taken as English."""
NEW_PASTIME_ZIPF = 1.9
"""The same for a word in -ing, such as "geocaching"."""
QUANTITY = re.compile(r"(a lot of|lots of|a few|a little|(so |very |too )?(many|much)|some|any|several|kinds? of) ")
GOALS = {"go": "to", "come": "to", "move": "to", "travel": "to", "listen": "to", "belong": "to", "live": "in"}
"""The preposition that each of these verbs needs before a noun."""
PREPOSITIONS = frozenset({"to", "in", "at", "on", "for", "with", "about", "from", "around", "near", "by", "of"})


class Noun(NamedTuple):
    """A noun phrase at the start of some words."""

    text: str = ""
    """The mended phrase, or an empty string if it must not be quoted."""
    head: str = ""
    size: int = 0
    """The number of words that it was made from."""


def indefinite(phrase: str) -> str:
    vowel = re.match(r"(?i:(?!uni|us[eu]|eu|one\b|uk)[aeiou]|hour|honest)|[FHLMNRSX][A-Z]", phrase)
    return f"{'an' if vowel else 'a'} {phrase}"


class Phrases:
    """The builder of quotable phrases from tagged words."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._lists = reader, reader.lists

    def _is_noun(self, word: Word) -> bool:
        if word.lower in self._lists["times"] or noun_lemma(word.lower) in self._lists["times"]:
            return False
        if word.pos.startswith(("JJ", "VBN")) and noun_class(word.lower) not in ("", "other"):
            # With no article, "I am welder" is tagged like "I am older", and "My hobby is karaoke" like "is taken".
            return "ADJ" not in getAllLemmas(word.lower) and not (word.pos == "VBN" and word.lemma)
        return word.pos.startswith(("NN", "FW")) or (word.pos == "VBG" and bool(noun_class(word.lower)))

    def _length(self, words: Sequence[Word]) -> int:
        """Return the number of words in the noun phrase that starts the words, up to its last noun."""
        size = 0
        for index, word in enumerate(words[: MAX_NOUN_WORDS + 1]):
            unknown = not index and word.pos != "PRP" and word.lower.endswith("ing") and not word.lemma
            governs = any(each.pos.startswith(("DT", "NN", "PRP")) for each in words[index + 1 : index + 2])
            modifies = word.pos.startswith(("JJ", "CD", "VBN", "VBG")) or word.lower == "very"
            if (self._is_noun(word) or unknown) and not (size and word.pos == "VBG" and governs):
                size = index + 1
            elif (size and "'" not in words[index - 1].text) or not (
                modifies or (not index and word.pos in ("DT", "PRP$"))
            ):
                break
        return size

    def noun(self, words: Sequence[Word], general: bool = False, bare: bool = False) -> Noun:
        """Return the noun phrase that starts the words.

        A lone countable noun gets an article, or becomes plural if it is `general`. A `bare` phrase has no article.
        """
        quantity = QUANTITY.match(" ".join(word.lower for word in words[:4]) + " ")
        skipped = len(quantity[0].split()) if quantity else 0
        if not (size := self._length(words[skipped:])):
            return Noun()
        *before, last = words[skipped : skipped + size]
        head, size = last.lower if last.pos == "NNP" else noun_lemma(last.lower), size + skipped
        if quantity and quantity[1] == "a little" and noun_lemma(last.lower) == last.lower and self._is_countable(last):
            before, quantity = [*words[:skipped], *before], None
        text = self._mended(before, last, general or bool(quantity), bare)
        following = words[size : size + 2]
        goes_on = following and following[0].pos.startswith(("JJ", "NN", "FW")) and not self._is_time(following)
        if (goes_on and following[0].lower not in ("best", "better", "more", "most")) or "'" in last.text:
            text = ""
        if len(following) == 2 and following[0].lower == "of":
            owner = self.noun(words[size + 1 :], general=True)
            if head in self._lists["vague"]:
                return owner._replace(size=size + 1 + owner.size)
            text, size = text and owner.text and f"{text} of {owner.text}", size + 1 + owner.size
        vague = head in self._lists["vague"] and not (head == "one" and len(before) > 1)
        return Noun("" if vague else self._reader.quotable(text), head, size)

    def _mended(self, before: list[Word], last: Word, general: bool, bare: bool) -> str:
        if (
            general
            and before
            and before[0].lower == "the"
            and (last.lower in self._lists["generic"] or last.pos == "NNS")
        ):
            before = before[1:]
        words, persons = [*before, last], self._reader.words.persons
        if len(words) > MAX_NOUN_WORDS or not all(map(self._is_known, words)) or any(w.lower == "your" for w in words):
            return ""
        # A speaker who starts again leaves a word, or the start of one, twice over.
        if any(len(one.lower) > 2 and other.lower.startswith(one.lower) for one, other in combinations(words, 2)):
            return ""
        said = [persons.get(word.lower) or self._cased(word) for word in words]
        if len(said) == 2 and last.pos == "NNP" and before[0].pos not in ("DT", "PRP$") and before[0].text.istitle():
            said[0] = before[0].text
        article = said.pop(0) if before and said[0] in ("a", "an", "no") else ""
        determined = bool(before) and not article and (before[0].pos in ("DT", "PRP$", "CD") or "'" in before[0].text)
        single, countable = noun_lemma(last.lower) == last.lower, self._is_countable(last)
        if bare:
            return " ".join(said[1:] if determined else said)
        counted = any(word.pos == "CD" and word.lower not in ("one", "1") for word in before[:2])
        if single and not last.pos.startswith("NNP") and (counted or said[0] in ("these", "those")):
            return " ".join([*said[:-1], plural(last.lower)]) if plural(last.lower) and countable else ""
        named = any(each[0].isupper() and each.lower() not in self._lists["nations"] for each in said) and not article
        if last.lower in self._lists["definite"] and not determined and len(said) == 1:
            return f"the {said[0]}"
        if determined or not single or last.lower in self._lists["uncounted"] or named or said[-1][0].isupper():
            return " ".join(said)
        if countable and not article and general:
            return " ".join([*said[:-1], plural(last.lower) or f"{last.lower}s"])
        return indefinite(" ".join(said)) if countable or (article and article != "no") else " ".join(said)

    def _cased(self, word: Word) -> str:
        """Keep the capital of a name or a nationality, and drop that of a sentence's start."""
        if word.lower in self._lists["nations"]:
            return word.text.title()
        if word.pos.startswith("NNP") and not getAllLemmas(word.lower):
            return word.text[0].upper() + word.text[1:]
        return word.text if word.pos.startswith("NNP") or (word.text.isupper() and len(word.text) > 1) else word.lower

    def _is_countable(self, word: Word) -> bool:
        if word.lower in self._lists["uncounted"] or word.is_gerund or word.lower.endswith(("ing", "ics", "ry")):
            return word.lower in self._lists["counted"]
        return word.lower in self._lists["counted"] or noun_class(word.lower) in (
            "animal",
            "artifact",
            "person",
            "place",
        )

    def _is_known(self, word: Word) -> bool:
        """Return whether a word is surely no slip: a name, a listed word, a compound or a common borrowing."""
        lower, language = word.lower, self._reader.language
        if not lower.isalpha() or (getAllLemmas(lower) and len(lower) > 1) or word.pos in ("DT", "PRP$", "CD"):
            return True
        if lower in language.masks or len(lower) < MIN_RARE_LETTERS:
            return word.text.isupper() and len(lower) > 1
        if (word.pos.startswith("NNP") and word.text[0].isupper()) or noun_class(noun_lemma(lower)):
            return True
        if lower.endswith("ing") and noun_class(f"{lower[:-3]}e") == "artifact":  # "unicycling"
            return True
        if any("+*" in each for found in self._reader.morphology.words(lower) for each in found.features):
            return False
        halves = ((lower[:at], lower[at:]) for at in range(3, len(lower) - 2))
        compound = any(all(map(getAllLemmas, each)) for each in halves)
        least = NEW_PASTIME_ZIPF if lower.endswith("ing") else BORROWED_ZIPF
        return compound or language.frequency(Token(lower, lower, True, lower)) >= least

    def complement(self, verb: str, rest: Sequence[Word]) -> tuple[str | None, Noun, str]:
        """Return what must be said after a verb, or None if that is not safe, with its main noun and its place."""
        words = [word for word in rest if word.lower not in ("also", "only", "just", "mainly", "mostly")]
        said, lowered = list[str](), [word.lower for word in words]
        if verb == "go" and (at := int(lowered[:1] == ["to"])) < len(words) and lowered[at] in self._lists["outings"]:
            said, words = [lowered[at]], words[at + 1 :]
        elif words and (words[0].pos == "RP" or lowered[0] in self._lists["particles"]):
            said, words = [lowered[0]], words[1:]
        elif verb in self._lists["direct"] and lowered[:1] in (["to"], ["about"]):
            words = words[1:]
        main = Noun(said[0], said[0]) if said and said[0].endswith("ing") else Noun()
        if (direct := self.noun(words, general=verb in self._lists["general"])).size:
            main, words = direct, words[direct.size :]
            if not direct.text:
                return None, main, ""
            goal = verb in GOALS and not said and not self._is_outing(verb, direct)
            said += [*([GOALS[verb]] if goal else []), self._after(verb, direct)]
        elif (
            not said
            and words
            and (words[0].pos.startswith(("PRP", "DT", "W", "JJ", "VB", "CD")) and not self._is_time(words))
        ):
            return None, main, ""
        place = ""
        if len(words) > 1 and (preposition := words[0].lower) in PREPOSITIONS:
            governed = self.noun(words[1:])
            if (
                governed.text
                and (verb, preposition) != ("work", "to")
                and not (said and preposition in ("of", "with", "by"))
            ):
                preposition = "in" if verb == "live" and preposition in ("at", "to") else preposition
                goal = preposition != "to" or not self._is_outing(verb, governed)
                said += [*([preposition] if goal else []), self._after(preposition, governed)]
                place = said[-1] if preposition in ("in", "at", "to") or verb == "work" else ""
            main = main if main.size or main.text else governed
        if not place and verb in ("go", "visit", "live") and direct.size and not self._is_outing(verb, direct):
            place = main.text
        complete = said or (verb in self._lists["intransitive"])
        return " ".join(said) if complete else None, main, place

    def _is_outing(self, verb: str, noun: Noun) -> bool:
        """Return whether a noun follows "go" with no preposition, as "kitesurfing" does and "a wedding" does not."""
        return (
            verb == "go"
            and noun.text.islower()
            and noun.text.endswith("ing")
            and noun.head not in self._lists["counted"]
        )

    def _is_time(self, words: Sequence[Word]) -> bool:
        return any(noun_lemma(word.lower) in self._lists["times"] for word in words[:2])

    def _after(self, governor: str, noun: Noun) -> str:
        """Give a noun the article that idiom wants after a verb or preposition: "play the piano", "to school"."""
        lone = re.fullmatch(rf"(an? )?{re.escape(noun.head)}s?", noun.text)
        if lone and governor in ("play", "practice") and noun.head in self._lists["instruments"]:
            return f"the {noun.head}"
        if (
            lone
            and governor == "play"
            and noun.text.startswith(("a ", "an "))
            and noun.head not in self._lists["counted"]
        ):
            return noun.head
        if governor == "play" and noun.text == f"the {noun.head}" and noun.head not in self._lists["instruments"]:
            return noun.text if self._is_countable(Word(noun.head, noun.head)) else noun.head
        idiom = governor in ("go", "to", "at", "in", "from", "by") and noun.head in self._lists["institutions"]
        return noun.head if lone and (idiom or governor == "by") else noun.text
