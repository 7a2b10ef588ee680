"""Message analysis: what a learner does with a line, what it is about, and what in it can be said back."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mensetsu.interview.analysis.moves import CUE_WORDS
from mensetsu.language.clauses import Clause
from mensetsu.language.en import clauses as english
from mensetsu.language.ja import clauses as japanese
from mensetsu.language.packs.content import Patterns, matches
from mensetsu.language.packs.pack import Pack
from mensetsu.practice.pack import PracticePack, Row, Situation, Subject
from mensetsu.practice.replies.choice import is_unsuitable
from mensetsu.practice.talk import MAX_LINE_CHARS, Move, Talk
from mensetsu.scoring.integrity.non_answers import in_other_language

SENTENCE = re.compile(r"[^.!?。\n]+[.!?。]*")
LAST_SENTENCES, BATCH = 4, 48
SHORT_WORDS = 7
"""So short a line answers our question, and seldom starts a subject of its own."""
CLEAR, A_WORD, IN_HAND = 0.45, 0.25, 0.12
"""The likeness that shows a subject, and what one of its words or being the present one adds to that."""
ASKED, UNLIKE, SAME_QUESTION = 0.15, 0.1, 0.72
"""What a question gains over a statement, and what an example loses for each way in which its form differs."""
DOUBT, LEAST_FIT, STEM_LETTERS = 0.12, 0.5, 4
"""A particular reply to the wrong situation is worse than a general one, so a likeness is marked down."""
FOREIGN_WORDS, FOREIGN_ZIPF = 3, 2.0
KNOWN_ZIPF, MAX_THING_CHARS, MOST_PHRASES = 2.8, 45, 4
CLAUSE_OF = {"en": english.clause_of, "ja": japanese.clause_of}


class Sentence(NamedTuple):
    text: str
    normal: str
    asks: bool
    question_word: int | None
    negated: bool
    wishes: bool
    stems: frozenset[str]


class Match(NamedTuple):
    fit: float
    situation: Situation
    asked: bool
    words: Mapping[str, str] = {}
    """The learner's, as rows may say them back."""


@dataclass(frozen=True)
class Message:
    matches: tuple[Match, ...] = ()
    """The most fitting first."""
    subject: Subject | None = None
    raised: bool = False
    """The line itself shows the subject, which is not merely the one in hand."""
    vector: np.ndarray | None = None


class Analyser:
    def __init__(self, pack: Pack, practice: PracticePack, embed: Callable[[Sequence[str]], np.ndarray]) -> None:
        self._pack, self._practice, self._embed = pack, practice, embed
        self._language, self._normal, self._cues = pack.language, pack.language.tokeniser.normal, practice.manner.cues
        self._vectors: dict[str, np.ndarray] = {}
        self._examples = [(self._sentence(text), each) for each in practice.situations for text in each.like]

    def warm_up(self) -> None:
        self._vectors_of([example.text for example, _ in self._examples])

    def _vectors_of(self, written: Sequence[str]) -> np.ndarray:
        # Small calls leave a shared encoder free for interviews, and a refusal loses none of the work so far.
        fresh = sorted({text for text in written if text not in self._vectors}, key=len)
        for start in range(0, len(fresh), BATCH):
            batch = fresh[start : start + BATCH]
            self._vectors.update(zip(batch, self._embed(batch), strict=True))
        return np.array([self._vectors[text] for text in written])

    def likeness(self, vector: np.ndarray, written: Sequence[str]) -> np.ndarray:
        """To some of the pack's lines, each of which is embedded once, when it is first wanted."""
        return self._vectors_of(written) @ vector

    def word_asked_about(self, text: str) -> str | None:
        text = unicodedata.normalize("NFKC", text).strip()
        return next((found[1].strip() for cue in self._cues.meaning if (found := cue.search(text))), None)

    def move(self, text: str) -> Move:
        ours, theirs = self._cues, self._pack.cues
        if matches(ours.distress, self._normal(text[: 20 * MAX_LINE_CHARS])):
            return "distress"
        if len(text) > MAX_LINE_CHARS:
            return "too_long"
        if not (normal := self._normal(text)):
            return "empty"
        if is_unsuitable(text, self._language):
            return "unsuitable"
        if self.word_asked_about(text):
            return "meaning"
        cues: dict[Move, Patterns] = {
            "exercise": ours.exercise,
            "harder": ours.harder,
            "easier": ours.easier,
            "slower": theirs.slower,
            "goodbye": ours.goodbye,
            "repeat": theirs.repeat,
            "decline": (*ours.decline, *theirs.decline),
            "dont_know": ours.dont_know,
        }
        brief = len(self._language.tokeniser.tokens(text)) <= CUE_WORDS
        move = next((move for move, cue in cues.items() if brief and matches(cue, normal)), None)
        # "Excuse me." asks for a question again in a test, but here it may open a scene.
        if move and not (move == "repeat" and matches(ours.courtesy, normal) and "?" not in text):
            return move
        if not (any(map(str.isalpha, text)) and self._is_foreign(text)):
            return "talk"
        return "dont_know" if matches((*theirs.not_understood, *theirs.dont_know), normal) else "other_language"

    def _is_foreign(self, text: str) -> bool:
        """Typed Chinese shares its script with Japanese, but has no kana, and characters that Japanese does not use."""
        language = self._language
        if not language.tokeniser.gap and not language.own_script.search(text):
            words = [token for token in language.tokeniser.tokens(text) if language.script.search(token.surface)]
            if len(words) >= FOREIGN_WORDS and min(map(language.frequency, words)) < FOREIGN_ZIPF:
                return True
        return in_other_language(text, language)

    def read(self, text: str, talk: Talk) -> Message:
        """The text has been corrected, since parts of it are said back."""
        parts = self._sentences(text)
        whole = self._sentence(self._language.tokeniser.gap.join(part.text for part in parts))
        views = [*parts, whole] if len(parts) > 1 else [whole]
        vectors = self._embed([view.text for view in views])
        short = len(self._language.tokeniser.tokens(whole.text)) <= SHORT_WORDS
        subject, raised = self._subject(whole, vectors[-1], talk, short)
        keeps_to_it = bool(subject and subject.id == talk.subject)
        found = list(self._by_wording([(part, self._clause(part)) for part in parts], talk))
        for view, vector in zip(views, vectors, strict=True):
            # What only answers our question can be very like the start of a scene.
            doubt = DOUBT + UNLIKE * (1 + 2 * short) * (keeps_to_it and not view.asks)
            found += self._by_meaning(view, vector, doubt)
            found += self._own_answers(view, vector, subject) if subject and view.asks else []
        found.sort(key=lambda match: -match.fit - ASKED * match.asked)
        return Message(tuple(found), subject, raised, vectors[-1])

    def _sentence(self, text: str) -> Sentence:
        normal = self._normal(text)
        asks, word = "?" in text or matches(self._cues.question, normal), self._cues.question_word.search(normal)
        negated, wishes = (not asks and bool(cue.search(normal)) for cue in (self._cues.negation, self._cues.wish))
        stems = frozenset(
            token.lemma[:STEM_LETTERS] for token in self._language.tokeniser.tokens(text) if token.content
        )
        return Sentence(text, normal, asks, word.lastindex if word and asks else None, negated, wishes, stems)

    def _sentences(self, text: str) -> list[Sentence]:
        tidied = text = unicodedata.normalize("NFKC", text)
        for pattern, replacement in self._cues.tidy.items():
            tidied = pattern.sub(replacement, tidied)
        parts = [self._sentence(part.strip()) for part in SENTENCE.findall(tidied) if self._normal(part)]
        telling = [part for part in parts if not matches(self._cues.courtesy, part.normal)]
        return (telling or parts or [self._sentence(text)])[-LAST_SENTENCES:]

    def _clause(self, part: Sentence) -> Clause:
        form, words = CLAUSE_OF[self._language.code](part.text, part.asks, self._language)
        return Clause(form, {name: phrase for name, phrase in words.items() if self._harmless(phrase)})

    def _by_wording(self, parts: Sequence[tuple[Sentence, Clause]], talk: Talk) -> Iterator[Match]:
        for each in self._practice.situations:
            if not (each.when or each.form) or each.after not in (None, talk.scene):
                continue
            for part, clause in reversed(parts):
                fits = each.question in (None, part.asks) and not (each.affirmed and part.negated)
                if not fits or (each.form and not each.form.match(clause.form)):
                    continue
                if not each.when:
                    yield Match(each.fit, each, part.asks, clause.words)
                elif phrases := [found.groupdict().get("thing") for found in each.when.finditer(part.normal)]:
                    longest = sorted(filter(None, phrases), key=len, reverse=True)[:MOST_PHRASES]
                    thing = next(filter(None, (self._sayable(phrase, part.text) for phrase in longest)), "")
                    yield Match(each.fit, each, part.asks, {**clause.words, "thing": thing})

    def _unlike(self, one: Sentence, other: Sentence) -> float:
        """The encoder hardly tells "where" from "when", or a sentence from its denial."""
        forms = (one.asks != other.asks, one.question_word != other.question_word, one.negated != other.negated)
        unasked = (other.asks or other.wishes) and not (one.asks or one.wishes)
        return UNLIKE * (sum(forms) + unasked + one.stems.isdisjoint(other.stems))

    def _by_meaning(self, part: Sentence, vector: np.ndarray, doubt: float) -> Iterator[Match]:
        likeness = self.likeness(vector, [example.text for example, _ in self._examples])
        for index in np.argsort(-likeness)[:BATCH]:
            example, situation = self._examples[index]
            if (fit := likeness[index] - self._unlike(part, example) - doubt) >= LEAST_FIT:
                yield Match(float(fit), situation, part.asks)

    def _own_answers(self, part: Sentence, vector: np.ndarray, subject: Subject) -> Iterator[Match]:
        """The learner may ask what the partner would have asked."""
        back = self._practice.manner.phrases.and_you
        for row, likeness in zip(subject.ask, self.likeness(vector, [row.text for row in subject.ask]), strict=True):
            if (fit := float(likeness) - self._unlike(part, self._sentence(row.text))) >= SAME_QUESTION:
                situation = Situation.model_construct(fit=fit, question=True, say=(Row(row.answer),), ask=back)
                yield Match(fit, situation, True)

    def _harmless(self, phrase: str) -> bool:
        """A rare word may be a slip, or an insult that no list has."""
        language = self._language
        known = (
            language.frequency(each) >= KNOWN_ZIPF or each.lemma == "0" for each in language.tokeniser.tokens(phrase)
        )
        return all(known) and not language.off_limits.search(self._normal(phrase))

    def _sayable(self, phrase: str, sentence: str) -> str | None:
        """The phrase as the learner wrote it, turned to face them, if it is short and harmless."""
        language, persons = self._language, self._practice.manner.persons
        if len(phrase) > MAX_THING_CHARS:
            return None
        found = re.search("[ '’-]?".join(map(re.escape, phrase.replace(" ", ""))), sentence, re.IGNORECASE)
        if not (found and self._harmless(found[0]) and language.tokeniser.stands_alone(found[0], sentence)):
            return None
        tokens = language.tokeniser.tokens(found[0])
        if not any(token.content for token in tokens):
            return None
        said = found[0] if tokens[0].content else found[0][0].lower() + found[0][1:]
        return re.sub(r"[\w'’]+", lambda word: persons.get(self._normal(word[0]), word[0]), said)

    def _subject(self, whole: Sentence, vector: np.ndarray, talk: Talk, short: bool) -> tuple[Subject | None, bool]:
        subjects = list(self._practice.subjects.values())
        words = [len(each.words.findall(whole.normal)) for each in subjects]
        shown = self.likeness(vector, [each.about for each in subjects]) + A_WORD * np.minimum(words, 2)
        in_hand = np.array([each.id == talk.subject for each in subjects])
        best = int(np.argmax(shown + IN_HAND * (1 + (short and not whole.asks)) * in_hand))
        if shown[best] >= CLEAR:
            return subjects[best], True
        return self._practice.subjects.get(str(talk.subject)), False
