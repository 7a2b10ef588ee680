"""Analysing a learner's line in practice: what it does, what it is about, and which words a reply can repeat."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from mensetsu.interview.analysis.moves import MAX_CUE_WORDS
from mensetsu.language.packs.content import Patterns, matches
from mensetsu.language.packs.pack import Pack
from mensetsu.language.reading import Asks, Reading, Statement, with_article
from mensetsu.practice.pack import PracticePack, ReplyRow, Situation, Subject
from mensetsu.practice.replies.choice import is_unsuitable
from mensetsu.practice.talk import MAX_LINE_CHARS, PracticeMove, Talk
from mensetsu.scoring.integrity.non_answers import in_other_language

SENTENCE = re.compile(r"[^.!?。\n]+[.!?。]*")
LAST_SENTENCES = 4
"""The number of sentences at the end of a line that are analysed."""
BATCH = 48
"""The number of texts that are embedded per call, and also the number of nearest examples that are considered."""
SHORT_WORDS = 7
"""The maximum length of a short line, which usually answers the question and seldom starts a new subject."""
SUBJECT_THRESHOLD = 0.45
"""The similarity, with keyword bonuses, from which a line counts as being about a subject."""
KEYWORD_BONUS = 0.25
"""The bonus to a subject's similarity for each of its keywords in the line, up to two."""
CURRENT_SUBJECT_BONUS = 0.12
"""The bonus that favours the current subject over the others. It is doubled for a short statement."""
QUESTION_BONUS = 0.15
"""The bonus that ranks a match on a question above a match on a statement."""
MISMATCH_PENALTY = 0.1
"""The penalty to an example's similarity for each way in which its form differs from the learner's sentence."""
SAME_QUESTION_SIMILARITY = 0.72
"""The similarity from which two questions count as the same."""
SIMILARITY_PENALTY = 0.12
"""The penalty on every match by meaning. A specific reply to the wrong situation is worse than a general one."""
MIN_FIT = 0.5
"""The minimum fit, after penalties, of a match by meaning."""
STEM_LETTERS = 4
FOREIGN_WORDS = 3
"""The minimum number of words in a line without kana before it is tested for being Chinese."""
FOREIGN_ZIPF = 2.0
"""The Zipf frequency below which a word in such a line shows that the line is not Japanese."""
LATER_BONUS = 0.003
"""The bonus to a match on each later clause, since a reply best answers what was said last."""
REASON_PENALTY = 0.06
"""The penalty to a match on a reason, which only supports the main point."""
STOCK_FIT = 0.5
"""The fit at or below which a match is only a stock reaction, which suits any line."""


class LearnerSentence(NamedTuple):
    """One sentence of a learner's line or of a pack's example, with the features by which they are compared."""

    text: str
    normal: str
    asks: Asks | None
    """The question word, or None in a statement."""
    negated: bool
    wishes: bool
    stems: frozenset[str]
    words: Mapping[str, str]
    """The phrases of its last clause that a reply may repeat."""


class SituationMatch(NamedTuple):
    """A situation of the pack that matches the learner's line, with a score for how well it fits."""

    fit: float
    situation: Situation
    asked: bool
    """Whether the sentence that matched is a question."""
    words: Mapping[str, str] = {}
    """Phrases from the learner's line that a reply may repeat, keyed by template variable."""


@dataclass(frozen=True)
class MessageAnalysis:
    """The analysis of a learner's line: the situations that it matches, its subject and its embedding."""

    matches: tuple[SituationMatch, ...] = ()
    """The matching situations, best first."""
    subject: Subject | None = None
    names_subject: bool = False
    """Whether the line itself is about `subject`. If not, the subject is carried over from earlier turns."""
    vector: np.ndarray | None = None
    reading: Reading = field(default_factory=Reading)


def _variables(statement: Statement | None) -> dict[str, str]:
    """Return a statement's quotable phrases, keyed by the template variable that each fills."""
    if not statement:
        return {}
    verbs = {"base": statement.verb, "ing": statement.gerund, "past": statement.past, "ta": statement.past}
    role = with_article(statement.noun) if statement.kind == "job" and statement.noun else ""
    return {
        "noun": statement.noun,
        "who": statement.who,
        "place": statement.place,
        "role": role,
        **verbs,
        **statement.forms,
    }


class MessageAnalyzer:
    """The analyzer of learners' lines in one language, which matches their reading to the pack's situations."""

    def __init__(self, pack: Pack, practice: PracticePack, embed: Callable[[Sequence[str]], np.ndarray]) -> None:
        self._pack, self._practice, self._embed = pack, practice, embed
        self._language, self._normal, self._cues = pack.language, pack.language.tokeniser.normal, practice.manner.cues
        self._vectors: dict[str, np.ndarray] = {}

    @cached_property
    def _examples(self) -> list[tuple[LearnerSentence, Situation]]:
        return [(self._sentence(text), each) for each in self._practice.situations for text in each.like]

    def warm_up(self) -> None:
        """Read and embed the pack's example sentences now, so that the first reply does not wait for them."""
        self._vectors_of([example.text for example, _ in self._examples])

    def _vectors_of(self, written: Sequence[str]) -> np.ndarray:
        # Small batches keep the shared encoder available to interviews, and a BusyError loses no finished work.
        fresh = sorted({text for text in written if text not in self._vectors}, key=len)
        for start in range(0, len(fresh), BATCH):
            batch = fresh[start : start + BATCH]
            self._vectors.update(zip(batch, self._embed(batch), strict=True))
        return np.array([self._vectors[text] for text in written])

    def similarity(self, vector: np.ndarray, written: Sequence[str]) -> np.ndarray:
        """Return a vector's cosine similarity to each of some lines from the pack, whose embeddings are cached."""
        return self._vectors_of(written) @ vector

    def word_asked_about(self, text: str) -> str | None:
        """Return the word whose meaning a line asks for, or None if it does not ask for one."""
        return next((each.word.strip() for each in self._language.read(text).questions if each.word), None)

    def move(self, text: str) -> PracticeMove:
        """Classify a line as a request, as unusable, as a sign of distress, or as ordinary conversation ("talk")."""
        practice_cues, interview_cues = self._cues, self._pack.cues
        if matches(practice_cues.distress, self._normal(text[: 20 * MAX_LINE_CHARS])):
            return "distress"
        if len(text) > MAX_LINE_CHARS:
            return "too_long"
        if not (normal := self._normal(text)):
            return "empty"
        if is_unsuitable(text, self._language):
            return "unsuitable"
        if self.word_asked_about(text):
            return "meaning"
        cues: dict[PracticeMove, Patterns] = {
            "exercise": practice_cues.exercise,
            "harder": practice_cues.harder,
            "easier": practice_cues.easier,
            "slower": interview_cues.slower,
            "goodbye": practice_cues.goodbye,
            "repeat": interview_cues.repeat,
            "decline": (*practice_cues.decline, *interview_cues.decline),
            "dont_know": practice_cues.dont_know,
        }
        brief = len(self._language.tokeniser.tokens(text)) <= MAX_CUE_WORDS
        move = next((move for move, cue in cues.items() if brief and matches(cue, normal)), None)
        # In a test, "Excuse me." asks for the question again, but in practice it may open a scene.
        if move and not (move == "repeat" and matches(practice_cues.courtesy, normal) and "?" not in text):
            return move
        if not (any(map(str.isalpha, text)) and self._is_foreign(text)):
            return "talk"
        return (
            "dont_know"
            if matches((*interview_cues.not_understood, *interview_cues.dont_know), normal)
            else "other_language"
        )

    def _is_foreign(self, text: str) -> bool:
        """Return whether a line is in another language.

        Chinese shares its script with Japanese, so it is detected by having no kana, and words that are rare in
        Japanese.
        """
        language = self._language
        if not language.tokeniser.gap and not language.own_script.search(text):
            words = [token for token in language.tokeniser.tokens(text) if language.script.search(token.surface)]
            if len(words) >= FOREIGN_WORDS and min(map(language.frequency, words)) < FOREIGN_ZIPF:
                return True
        return in_other_language(text, language)

    def read(self, text: str, talk: Talk) -> MessageAnalysis:
        """Find a line's subject and matching situations. Pass the corrected text, since replies repeat parts of it."""
        parts = self._sentences(text)
        whole = self._sentence(self._language.tokeniser.gap.join(part.text for part in parts))
        views = [*parts, whole] if len(parts) > 1 else [whole]
        vectors = self._embed([view.text for view in views])
        short = len(self._language.tokeniser.tokens(whole.text)) <= SHORT_WORDS
        reading = self._language.read(whole.text)
        subject, names_subject = self._subject(whole, vectors[-1], talk, short)
        if subject and any(map(subject.words.search, reading.denied_words)) and not reading.told():
            subject, names_subject = None, False
        same_subject = bool(subject and subject.id == talk.subject)
        found, clauses = list[SituationMatch](), list(self._clauses(reading))
        line, question = whole._replace(normal=self._normal(text)), self._normal(talk.question)
        for each in self._practice.situations:
            if each.after in (None, talk.scene) and (not each.answers or each.answers.search(question)):
                found += [*self._by_reading(clauses, each), *self._by_wording([line] if each.answers else parts, each)]
        for view, vector in zip(views, vectors, strict=True):
            # A plain answer to the partner's question can resemble the first line of a scene, so it is penalised more.
            penalty = SIMILARITY_PENALTY
            if same_subject and not view.asks:
                penalty += MISMATCH_PENALTY * (3 if short else 1)
            found += self._by_meaning(view, vector, penalty)
            found += self._own_answers(view, vector, subject) if subject and view.asks else []
        if reading.feeling in ("loss", "illness"):
            found = [each for each in found if each.asked or each.situation.mood == "bad" or each.fit < STOCK_FIT]
        found.sort(key=lambda match: -match.fit - (QUESTION_BONUS if match.asked else 0))
        return MessageAnalysis(tuple(found), subject, names_subject, vectors[-1], reading)

    def _sentence(self, text: str) -> LearnerSentence:
        reading, tokens = self._language.read(text), self._language.tokeniser.tokens(text)
        question, statements = next(reversed(reading.questions), None), reading.statements
        asks: Asks | None = question.asks if question else "whether" if "?" in text else None
        negated = not asks and any(each.denied or each.kind == "dislike" for each in statements)
        wishes = not asks and any(each.kind in ("wish", "proposal") for each in statements)
        stems = frozenset(token.lemma[:STEM_LETTERS] for token in tokens if token.content)
        words = _variables(question.about if question else next(reversed(statements), None))
        return LearnerSentence(text, self._normal(text), asks, negated, wishes, stems, words)

    def _sentences(self, text: str) -> list[LearnerSentence]:
        tidied = text = unicodedata.normalize("NFKC", text)
        for pattern, replacement in self._cues.tidy.items():
            tidied = pattern.sub(replacement, tidied)
        parts = [self._sentence(part.strip()) for part in SENTENCE.findall(tidied) if self._normal(part)]
        informative = [part for part in parts if not matches(self._cues.courtesy, part.normal)]
        return (informative or parts or [self._sentence(text)])[-LAST_SENTENCES:]

    def _clauses(self, reading: Reading) -> Iterator[tuple[Statement, Asks | None, float]]:
        """Yield each statement or question that a reply may be built on, with what it asks and a penalty on its fit."""
        asked = [(each.about, each.asks) for each in reading.questions if each.about]
        clauses: list[tuple[Statement, Asks | None]] = [*((each, None) for each in reading.statements), *asked]
        for index, (statement, asks) in enumerate(clauses):
            if statement.conceded and not statement.feeling and statement is not reading.statements[-1] and not asks:
                continue  # What follows "but" is the point.
            if not (statement.feeling or asks) and matches(self._cues.unfinished, self._normal(statement.text)):
                continue
            for_reason = REASON_PENALTY if statement.reason and len(clauses) > 1 else 0
            yield statement, asks, LATER_BONUS * (len(clauses) - 1 - index) + for_reason

    def _by_reading(
        self, clauses: Sequence[tuple[Statement, Asks | None, float]], situation: Situation
    ) -> Iterator[SituationMatch]:
        """Yield a match for each statement or question that a situation is for."""
        if not situation.reads:
            return
        for statement, asks, penalty in clauses:
            worded = not situation.when or situation.when.search(self._normal(statement.text))
            if worded and situation.reads.accepts(statement, asks):
                yield SituationMatch(situation.fit - penalty, situation, bool(asks), _variables(statement))

    def _by_wording(self, parts: Sequence[LearnerSentence], situation: Situation) -> Iterator[SituationMatch]:
        """Yield a match for each sentence that a situation's pattern finds, the last first."""
        if situation.reads or not situation.when:
            return
        for part in reversed(parts):
            denies = part.negated and situation.affirmed and not situation.answers
            fits = situation.question in (None, bool(part.asks)) and not denies
            if fits and (found := situation.when.search(part.normal)):
                thing = self._repeatable(found.groupdict().get("thing") or "", part.text)
                yield SituationMatch(situation.fit, situation, bool(part.asks), {**part.words, "thing": thing})

    def _mismatch_penalty(self, one: LearnerSentence, other: LearnerSentence) -> float:
        """Return the penalty for the ways in which two sentences differ in form.

        The encoder hardly distinguishes "where" from "when", or a sentence from its negation.
        """
        shared = not one.stems.isdisjoint(other.stems)
        if one.negated != other.negated or bool(one.asks) != bool(other.asks) or not (shared or one.asks):
            return 1
        return MISMATCH_PENALTY * ((one.asks != other.asks) + (other.wishes and not one.wishes) + (not shared))

    def _by_meaning(self, part: LearnerSentence, vector: np.ndarray, penalty: float) -> Iterator[SituationMatch]:
        """Yield the situations that have an example close in meaning to the sentence."""
        similarity = self.similarity(vector, [example.text for example, _ in self._examples])
        for index in np.argsort(-similarity)[:BATCH]:
            example, situation = self._examples[index]
            if (fit := similarity[index] - self._mismatch_penalty(part, example) - penalty) >= MIN_FIT:
                yield SituationMatch(float(fit), situation, bool(part.asks))

    def _own_answers(self, part: LearnerSentence, vector: np.ndarray, subject: Subject) -> Iterator[SituationMatch]:
        """Yield a match with the partner's own answer, if the learner asks one of the subject's questions."""
        back = self._practice.manner.phrases.and_you
        for row, similarity in zip(
            subject.ask, self.similarity(vector, [row.text for row in subject.ask]), strict=True
        ):
            if similarity < SAME_QUESTION_SIMILARITY:
                continue
            if (
                fit := float(similarity) - self._mismatch_penalty(part, self._sentence(row.text))
            ) >= SAME_QUESTION_SIMILARITY:
                situation = Situation.model_construct(fit=fit, question=True, say=(ReplyRow(row.answer),), ask=back)
                yield SituationMatch(fit, situation, True)

    def _repeatable(self, phrase: str, sentence: str) -> str:
        """Return a phrase that a pattern found, as the listener says it, or an empty string if it is not safe."""
        reader = self._language.reader
        if not (phrase and self._language.tokeniser.stands_alone(phrase, sentence)):
            return ""
        relative = any(token.lemma in reader.words.persons for token in self._language.tokeniser.tokens(phrase))
        return reader.words.persons.get(phrase, "") if relative else reader.quotable(phrase)

    def _subject(
        self, whole: LearnerSentence, vector: np.ndarray, talk: Talk, short: bool
    ) -> tuple[Subject | None, bool]:
        """Return the line's subject and True, or else the current subject and False if the line shows none."""
        subjects = list(self._practice.subjects.values())
        words = [len(each.words.findall(whole.normal)) for each in subjects]
        scores = self.similarity(vector, [each.about for each in subjects]) + KEYWORD_BONUS * np.minimum(words, 2)
        is_current = np.array([each.id == talk.subject for each in subjects])
        best = int(np.argmax(scores + CURRENT_SUBJECT_BONUS * (2 if short and not whole.asks else 1) * is_current))
        if scores[best] >= SUBJECT_THRESHOLD:
            return subjects[best], True
        return self._practice.subjects.get(str(talk.subject)), False
